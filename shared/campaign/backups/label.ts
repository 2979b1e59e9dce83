import { attempt } from 'es-toolkit';
import { LIBRARY } from '../../model/document-owner';
import { formatDate } from '../../model/time';
import { id, z } from '../../model/zod';
import { fileNameFor } from '../write-file';
import { FORMAT_VERSION } from '../format';
import type { Snapshot } from '../snapshot';

/** What a backup says of itself on its first line. */
const labelSchema = z.object({
  /** The name that it was written under. A copy under another is the DM's own, and is never thinned. */
  file: z.string(),
  campaign: id.refine((text) => text !== LIBRARY),
  /** Once the campaign has been restored under its id: the branch that it came from, and how far that had got. */
  branch: z.object({ id, parent: id, parentSeq: z.int() }).optional(),
  seq: z.int(),
  at: z.int().min(0).max(8e15),
  occasion: z.enum(['timer', 'quit', 'import', 'restore', 'delete', 'migration', 'asked']),
  name: z.string(),
  /** The campaign's own date, party and last logged step. */
  date: z.string(),
  party: z.array(z.string()),
  last: z.string(),
  /** How many files of the folder it links to, if any. */
  pictures: z.int().optional(),
});
export type BackupLabel = z.infer<typeof labelSchema>;
export type Occasion = BackupLabel['occasion'];

const NAMES_SHOWN = 12;

export function labelFor(
  { id, seq, state, version, newestLog }: Snapshot,
  occasion: Occasion,
  at: number,
): BackupLabel {
  // Swedish dates are written from the year down, so the files sort by age.
  const time = new Intl.DateTimeFormat('sv', { dateStyle: 'short', timeStyle: 'medium' }).format(at);
  const current = version === FORMAT_VERSION;
  return {
    file: fileNameFor(state.name, ` ${time.replaceAll(':', '.')} ${id.replace(/\W/g, '').slice(0, 8)}-${seq}`),
    campaign: id,
    seq,
    at,
    occasion,
    name: state.name,
    date: current ? formatDate(state.now, state.calendar) : '',
    party: current
      ? state.party.slice(0, NAMES_SHOWN).map((member) => state.creatures[member]?.name.slice(0, 40) ?? '')
      : [],
    last: (current && newestLog.find(({ undone }) => !undone)?.label.slice(0, 200)) || '',
  };
}

export function labelIn(head: string): BackupLabel | undefined {
  const [, header] = attempt(() => JSON.parse(head.split('\n', 1)[0]?.replace(/,\s*$/, '}') ?? ''));
  return labelSchema.safeParse(header?.backup).data;
}
