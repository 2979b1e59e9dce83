import type { Power } from '#shared/model/power';
import { saves, statNames } from '#shared/model/vocabulary';
import { describeChange, readChange } from '../table/shorthand';

export type AreaReading = { power: Power; words: string } | { reason: string };

/** Reads `28 14`, `8d6 fire dc 17` or `6d6 acid fort 15 negates`. The save is Reflex for half unless it says otherwise. */
export function readArea(typed: string): AreaReading {
  const text = typed.trim().toLowerCase().replace(/[−–]/g, '-');
  const [, amount, rest = ''] = /^(\d[\d\s+*/d-]*?(?<=\d)|\d)(?=\s+[a-z\d]|[a-ce-z,]|dc|$)(.*)$/.exec(text) ?? [];
  if (amount === undefined) return { reason: 'Start with the damage, such as 28 or 8d6.' };
  const words: string[] = rest.match(/\d+|[a-z]+/g) ?? [];
  const [dc, another] = words.filter((word) => /\d/.test(word));
  if (another) return { reason: `Is the DC ${dc} or ${another}?` };
  const saveOf = (word: string) =>
    saves.find((save) => word.length >= save.length && statNames[save].toLowerCase().startsWith(word));
  const kind = words.map(saveOf).find(Boolean);
  const negates = words.some((word) => word.startsWith('negat') && 'negates'.startsWith(word));
  if ((kind || negates) && !dc) return { reason: 'Add the DC.' };
  const others = words.filter((word) => !saveOf(word) && !/^(\d+|dc|half|for|negates?)$/.test(word));
  const change = readChange([amount, ...others].join(' '));
  if (change.kind === 'unclear') return change;
  if (change.kind !== 'damage') return { reason: 'Area damage cannot heal.' };
  const save = dc ? { kind: kind ?? ('ref' as const), dc: Number(dc), half: !negates } : undefined;
  const { damageType: type, nonlethal } = change;
  return {
    power: {
      key: 'area-damage',
      name: 'Area damage',
      area: { shape: 'other' },
      save,
      outcomes: [{ kind: 'damage', amount: change.amount, type, nonlethal }],
    },
    words: `${describeChange(change)}, ${save ? `${statNames[save.kind]} DC ${dc} ${negates ? 'negates' : 'for half'}` : 'no save'}`,
  };
}
