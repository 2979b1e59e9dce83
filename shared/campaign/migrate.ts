import { refuse } from '../engine/refusal';
import { FORMAT_VERSION } from './format';
import { migrations, type Migration } from './migrations';

type Parts = Record<string, unknown>;

function migrateOnce(file: Parts, migration: Migration): Parts {
  const through = (part: keyof Migration, old: unknown) => (migration[part] ? migration[part](old as never) : old);
  const monster = ({ id, ...value }: Parts) => {
    const document = through('document', { kind: 'monster', id, value }) as { id: string; value: Parts };
    return { id: document.id, ...document.value };
  };
  const { state, rules, log, documents } = file as { state?: Parts; rules?: Parts; log?: Parts[]; documents?: Parts[] };
  const drafts = Array.isArray(file.drafts) ? file.drafts.map((draft) => through('draft', draft)) : undefined;
  const parts = {
    ...file,
    ...(state && { state: through('state', { ...state, rules: through('rules', state.rules) }) }),
    ...(rules && { rules: through('rules', rules) }),
    ...(Array.isArray(file.monsters) && { monsters: file.monsters.map(monster) }),
    ...(log && { log: log.map((entry) => through('logEntry', entry)) }),
    ...(documents && { documents: documents.map((document) => through('document', document)) }),
    ...(drafts && { drafts }),
  };
  if (!state || !documents) return parts;
  return {
    ...parts,
    ...(through('campaign', { state: parts.state, documents: parts.documents, ...(drafts && { drafts }) }) as Parts),
  };
}

/** Brings whichever parts of a file are there up to this release's format, still unchecked. */
export function migrate(file: Parts, version: number): Parts {
  try {
    return migrations
      .slice(version - 1)
      .flat()
      .reduce(migrateOnce, file);
  } catch (error) {
    refuse(`That could not be brought from format ${version} to ${FORMAT_VERSION} (${(error as Error).message}).`);
  }
}
