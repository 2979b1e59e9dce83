import { refuse } from '../engine/refusal';
import { rulesetFor } from '../house-rules/registry';
import { storedDocumentSchema } from '../model/documents';
import { logEntrySchema } from '../model/log';
import { stateSchema, type Fight, type State } from '../model/state';
import { z } from '../model/zod';
import { FORMAT_VERSION } from './format';
import { parseOrRefuse } from './problems';

const headerSchema = z.looseObject({ format: z.literal('rulezero'), version: z.int().min(1), kind: z.string() });
const campaignSchema = z.object({
  state: stateSchema,
  log: z.array(logEntrySchema),
  documents: z.array(storedDocumentSchema),
});
export type CampaignContents = z.infer<typeof campaignSchema>;

export type FileKind = 'campaign' | 'rules' | 'bestiary';

export const writeFile = (kind: FileKind, contents: object): string =>
  JSON.stringify({ format: 'rulezero', version: FORMAT_VERSION, kind, ...contents });

/** A name that every file system takes. */
export const fileNameFor = (name: string): string =>
  `${
    name
      .replace(/[^\p{L}\p{N} '’()_-]+/gu, ' ')
      .replace(/ +/g, ' ')
      .trim()
      .slice(0, 80) || 'Campaign'
  }.rulezero`;

function parseJson(text: string): unknown {
  if (text === '') refuse('That file is empty.');
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!/"format"\s*:\s*"rulezero"/.test(text.slice(0, 1000))) refuse('That is not a Rule Zero file.');
    refuse(
      text.endsWith('}')
        ? `That file is damaged: ${(error as Error).message}.`
        : 'That file is cut short: its end is missing.',
    );
  }
}

/** Reads as far as the header. Throws a `Refusal` that names the cause. */
export function readFile(text: string): z.infer<typeof headerSchema> {
  const file = headerSchema.safeParse(parseJson(text.trim())).data ?? refuse('That is not a Rule Zero file.');
  if (file.version > FORMAT_VERSION) {
    refuse(`That file is from a newer release of Rule Zero (format ${file.version}). Update the app to open it.`);
  }
  return file;
}

function inconsistency(state: State): string | undefined {
  const strangers = (fight: Fight | null, own: State['creatures'] = {}) =>
    fight &&
    [...Object.keys(fight.combatants), fight.active ?? []].flat().some((id) => !state.creatures[id] && !own[id]);
  const everyone = [state.creatures, ...Object.values(state.paused).map(({ creatures }) => creatures)].flatMap(
    Object.entries<State['creatures'][string]>,
  );
  const misfiled = everyone.find(([id, creature]) => id !== creature.id || Number(id.slice(1)) >= state.nextId);
  const undead = everyone.find(([, { life, death }]) => (life === 'dead') !== (death !== null));
  if (misfiled) return `${misfiled[1].name} is filed under the wrong id`;
  if (undead) return `${undead[1].name}’s death record does not match their state`;
  if (state.party.some((id) => !state.creatures[id])) return 'the party names a character who is not in the file';
  if (new Set(state.party).size < state.party.length) return 'the party names a character twice';
  if (
    strangers(state.fight) ||
    Object.values(state.paused).some(({ fight, creatures }) => strangers(fight, creatures))
  ) {
    return 'a fight names a creature that is not in the file';
  }
}

/** Validates the whole file. Throws a `Refusal` that names the cause. */
export function readCampaign(text: string): CampaignContents {
  const file = readFile(text);
  if (file.kind !== 'campaign')
    refuse(`That file holds ${file.kind === 'rules' ? 'house rules' : `a ${file.kind.slice(0, 40)}`}, not a campaign.`);
  const contents = parseOrRefuse(campaignSchema, file, 'That file is damaged');
  const problem = inconsistency(contents.state);
  if (problem) refuse(`That file is damaged: ${problem}.`);
  if (new Set(contents.log.map(({ seq }) => seq)).size < contents.log.length)
    refuse('That file is damaged: two log entries share a number.');
  rulesetFor(contents.state.rules);
  return contents;
}
