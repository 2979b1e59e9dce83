import { isEqual } from 'es-toolkit';
import { entriesOf } from '../../content/entries';
import { refuse } from '../../engine/refusal';
import { bookEntrySchema } from '../../model/book-entry';
import { entryKinds, type ListedEntry } from '../../model/entry';
import { LIBRARY } from '../../model/document-owner';
import type { OwnMonster } from '../../model/monster';
import { z } from '../../model/zod';
import type { CampaignRepository } from '../campaign-repository';
import { reader } from '../handler';
import { houseRulesOn } from '../reference/house-rules';
import { ownEntries, type OwnEntry } from '../reference/own-entries';
import { listed, shown, type ShownEntry } from '../reference/show';

const kind = z.enum(entryKinds);

let editions = 0;
const latest = new WeakMap<
  CampaignRepository,
  { from: unknown[]; documents: unknown; edition: number; entries: OwnEntry[] }
>();

/** Made again only when what they come from has changed. */
async function ownEntriesIn(repository: CampaignRepository) {
  const { current, host } = repository;
  const from = [current, current.rules, current.books, current.libraryChange];
  const effects = await host.store.documents(current.id, 'power');
  const traps = await host.store.documents(current.id, 'trap');
  const documents = [effects, traps];
  let held = latest.get(repository);
  if (!held?.from.every((each, index) => each === from[index]) || !isEqual(held.documents, documents))
    latest.set(
      repository,
      (held = {
        from,
        documents,
        edition: ++editions,
        entries: await ownEntries(current, effects, await host.store.monsters(), traps),
      }),
    );
  return held;
}

export const referenceHandlers = {
  builtInEntries: reader({ kind }, async (_, { kind }) => (await entriesOf(kind)).map(listed)),
  /** Null if the window's edition is still the newest. */
  ownEntries: reader({ known: z.number().optional() }, async (repository, { known }) => {
    const { edition, entries } = await ownEntriesIn(repository);
    if (edition === known) return null;
    const attached = repository.current.books.entries.flatMap(({ kind, attachedTo }) =>
      attachedTo ? `${kind}/${attachedTo}` : [],
    );
    return { edition, attached, entries: entries.map(({ entry }): ListedEntry => ({ ...listed(entry), own: true })) };
  }),
  entry: reader({ kind, id: z.string() }, async (repository, params): Promise<ShownEntry> => {
    const { session, books } = repository.current;
    const isIt = (entry: { kind: string; id: string }) => entry.kind === params.kind && entry.id === params.id;
    const builtIn = (await entriesOf(params.kind)).find(isIt);
    const own = builtIn ? undefined : (await ownEntriesIn(repository)).entries.find(({ entry }) => isIt(entry));
    const entry = builtIn ?? own?.entry ?? refuse('That entry is no longer here.');
    const pasted = books.entries.filter((each) =>
      builtIn ? isIt({ kind: each.kind, id: each.attachedTo ?? '' }) : isIt(each),
    );
    const monster =
      own && entry.kind === 'monsters'
        ? await repository.host.store.document({ owner: LIBRARY, kind: 'monster', id: entry.id })
        : undefined;
    return {
      ...shown(entry),
      monster: monster?.value as OwnMonster | undefined,
      source: own?.source,
      houseRules: houseRulesOn(session.state, entry),
      filed: pasted.map(({ filed }) => filed),
      ...(builtIn
        ? { attached: pasted.map(({ id, filed, description }) => ({ id, source: filed.source, text: description })) }
        : { guesses: pasted[0]?.guesses }),
    };
  }),
  /** What saving would make of pasted text, or of entries that are being edited. */
  readEntries: reader(
    { texts: z.array(z.string().max(20_000_000)).default([]), entries: z.array(bookEntrySchema).default([]) },
    async ({ current: { books } }, { texts, entries }) => {
      const { filed, readEntries, splitEntries } = await import('../../import/entries');
      const splits = texts.map(splitEntries);
      const all = [...entries, ...splits.flatMap((split) => split.entries)].map(filed);
      const last = [...new Map(all.map((entry) => [entry.id, entry])).values()];
      const held = books.entries.map(({ filed }) => filed);
      const heldIds = new Set(held.map(({ id }) => id));
      return {
        entries: (await readEntries(last, held)).map((entry) => ({
          shown: { ...shown(entry), guesses: entry.attachedTo === undefined ? entry.guesses : [] },
          filed: entry.filed,
          attaches: entry.attachedTo !== undefined,
          replaces: heldIds.has(entry.id),
        })),
        repeated: all.length - last.length,
        skipped: splits.flatMap(({ skipped }) => skipped),
      };
    },
  ),
};
