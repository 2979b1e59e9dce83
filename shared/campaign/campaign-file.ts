import { refuse } from '../engine/refusal';
import { checkSettings } from '../house-rules/catalogue';
import { storedDocumentSchema, type StoredDocument } from '../model/documents';
import { logEntrySchema, type LogEntry } from '../model/log';
import { pictureId } from '../model/picture-id';
import { stateSchema, type State } from '../model/state';
import { z } from '../model/zod';
import { firstRepeat, inconsistency } from './consistency';
import { bodyOf, readFile, readPart, type OnUnknownField, type RuleZeroFile } from './file';
import { FORMAT_VERSION } from './format';
import { LOG_PAGE } from './limits';
import { caughtUp } from './migrations/catch-up';
import { assertViewable } from './open-campaign';
import { describeMissing, followLinks } from './picture-links';
import { causeOf } from './problems';
import { newSession } from './session';

export interface CampaignContents {
  state: State;
  log: LogEntry[];
  documents: StoredDocument[];
}

/** Takes the share of some long work that is done, from 0 to 1. */
export type OnProgress = (share: number) => void;

const outlineSchema = z.object({
  backup: z.unknown().optional(),
  state: stateSchema,
  log: z.array(z.unknown()),
  documents: z.array(storedDocumentSchema),
});

function repeatedRecord({ log, documents }: CampaignContents): string | undefined {
  const seq = firstRepeat(log.map((entry) => entry.seq));
  if (seq !== undefined) return `two log entries share the number ${seq}`;
  const document = firstRepeat(documents.map(({ kind, id }) => `${kind} “${id}”`));
  if (document) return `it holds the ${document} twice`;
}

function misfiledPicture({ state: { pictures }, documents }: CampaignContents): string | undefined {
  const held = documents.filter((document): document is StoredDocument<'picture'> => document.kind === 'picture');
  const wrong = held.find(({ id, value: { url } }) => pictures[id]?.size !== url.length || pictureId(url) !== id);
  if (wrong) return `the picture “${pictures[wrong.id]?.name ?? wrong.id}” is not the one that was saved`;
  if (held.length < Object.keys(pictures).length) return 'it lists a picture that it does not hold';
}

interface Reading {
  onProgress?: OnProgress;
  onUnknownField?: OnUnknownField;
  /** What a backup's links stand for, by file name. */
  pictures?: Map<string, string>;
  /** Without this, a backup whose pictures are not all found is refused. */
  onMissingPictures?(message: string): void;
}

/** Validates all of a campaign. Throws a `Refusal` that names the cause and the place. */
export function checkCampaign(body: unknown, { onProgress, onUnknownField }: Reading = {}): CampaignContents {
  const { state, documents, log: entries } = readPart(outlineSchema, body, [], onUnknownField);
  const log = entries.map((entry, index) => {
    if (index % LOG_PAGE === LOG_PAGE - 1) onProgress?.(index / entries.length);
    const checked = readPart(logEntrySchema, entry, ['log', index], onUnknownField);
    // An entry that has passed equals its checked copy, unless fields may be dropped. Keeping both doubles the memory.
    return onUnknownField ? checked : (entry as z.input<typeof logEntrySchema>);
  });
  const contents = { state, log, documents };
  const problem = inconsistency(state) ?? repeatedRecord(contents) ?? misfiledPicture(contents);
  if (problem) refuse(`That file is damaged: ${problem}.`);
  try {
    checkSettings(state.rules);
    assertViewable(newSession(state));
  } catch (error) {
    refuse(`That file cannot be played as it stands: ${causeOf(error)}.`);
  }
  return contents;
}

const elsewhere: Record<string, string> = {
  rules: 'That file holds house rules, not a campaign. Import it on the House rules screen.',
  content: 'That file holds races, classes, feats or items, not a campaign. Import it under Your own content.',
  bestiary: 'That file holds a bestiary, not a campaign. Import it on the Bestiary screen.',
};

export function campaignIn(file: RuleZeroFile, reading?: Reading): CampaignContents {
  if (Object.hasOwn(elsewhere, file.kind)) refuse(elsewhere[file.kind] as string);
  if (file.kind !== 'campaign')
    refuse(`That file is of a kind, “${file.kind.slice(0, 40)}”, that this release does not know.`);
  const contents = checkCampaign(bodyOf(file), reading);
  return file.version < FORMAT_VERSION ? { ...contents, state: caughtUp(contents.state) } : contents;
}

/** Parsing this many characters takes long enough to be noticed. */
const LONG_TEXT = 1_000_000;

/** As `readFile`, for a file that may be a backup. */
export const readLinkedFile = (text: string, { pictures = new Map(), onMissingPictures = refuse }: Reading = {}) =>
  readFile(text, (file) => {
    const missing = followLinks(file, pictures);
    if (missing.length > 0) onMissingPictures(describeMissing(missing));
  });

export function readCampaign(text: string, reading?: Reading): CampaignContents {
  if (text.length > LONG_TEXT) reading?.onProgress?.(0);
  return campaignIn(readLinkedFile(text, reading), reading);
}
