import type { Duration } from '../../model/power';
import { timeUnits } from '../../model/time';

/** In the usual words, such as `1 round/level (D)`, or in any words with the figures beside them. */
export type WrittenDuration = string | (Duration & { text: string; instantaneous?: true });

const SPAN = /^(\d+(?:d\d+(?:\+\d+)?)?) (round|min|hour|day)(?:ute)?s?(\/level)?$/;

/** A formula for the rounds in `10 min/level` or `1d4+1 rounds`. */
function readSpan(words: string): string | undefined {
  const [, amount, unit, perLevel] = SPAN.exec(words) ?? [];
  if (!amount) return undefined;
  const size = timeUnits[unit === 'min' ? 'minute' : (unit as keyof typeof timeUnits)];
  if (amount.includes('d')) return size === 1 ? amount : `${size} * (${amount})`;
  const rounds = size * Number(amount);
  return !perLevel ? `${rounds}` : rounds === 1 ? 'cl' : `${rounds} * cl`;
}

/** Null if the words are not the usual ones. */
export function readDuration(text: string): Duration | 'instantaneous' | 'see text' | null {
  const words = text.toLowerCase().replace(/; see text| \(d\)| (or )?until discharged/g, '');
  if (words === 'instantaneous' || words === 'see text') return words;
  const marks = {
    ...(text.includes('(D)') && { dismissible: true }),
    ...(text.includes('discharged') && { discharged: true }),
  };
  if (words === 'permanent') return marks;
  if (words === 'concentration') return { concentration: true, ...marks };
  const [, joint, span = words] = /^concentration(, up to| \+) (.*)/.exec(words) ?? [];
  const rounds = readSpan(span);
  if (!rounds) return null;
  return { ...(joint && { concentration: true }), ...(joint === ' +' ? { after: rounds } : { rounds }), ...marks };
}
