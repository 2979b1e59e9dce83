import { timeUnits } from '#shared/model/time';
import { damageTypes, type DamageType } from '#shared/model/vocabulary';

export type Change =
  | { kind: 'damage'; amount: string; damageType: DamageType; nonlethal: boolean; properties: string[] }
  | { kind: 'heal'; amount: string }
  | { kind: 'set'; hp: number };

const properties = ['magic', 'silver', 'adamantine', 'cold iron', 'good', 'evil', 'lawful', 'chaotic', 'epic'];
/** A word stands for the first of these that it begins, so the commoner come first. */
const words = ['heal', 'nonlethal', 'slashing', ...damageTypes, ...properties];
const synonyms: Record<string, string> = { healing: 'heal', iron: 'cold iron', lightning: 'electricity' };

function meaning(word: string): string | undefined {
  return words.find((each) => each.startsWith(word)) ?? (Object.hasOwn(synonyms, word) ? synonyms[word] : undefined);
}

/** Reads `12`, `12 fire`, `2d6+3 slashing magic`, `12n`, `+8` or `=20`. */
export function readChange(typed: string): Change | { kind: 'unclear'; reason: string } {
  const text = typed.trim().toLowerCase().replaceAll('−', '-');
  const set = /^=\s*(-?\d+)$/.exec(text);
  if (set) return { kind: 'set', hp: Number(set[1]) };
  const [, sign, amount, rest = ''] = /^([+-]?)\s*(\d+(?:\s*(?:[-+*/]\s*d?|d)\s*\d+)*)(.*)$/.exec(text) ?? [];
  if (amount === undefined) return { kind: 'unclear', reason: 'Start with a number, such as 12, +8 or =20.' };

  const meant: string[] = [];
  for (const word of rest.replace('cold iron', 'iron').match(/[^\s,]+/g) ?? []) {
    const found = meaning(word);
    if (!found) return { kind: 'unclear', reason: `“${word}” is not a kind of damage.` };
    meant.push(found);
  }
  if (sign === '+' || meant.includes('heal')) {
    if (meant.every((word) => word === 'heal')) return { kind: 'heal', amount };
    return { kind: 'unclear', reason: 'Healing has no damage type.' };
  }
  const [damageType = 'untyped', other] = damageTypes.filter((type) => meant.includes(type));
  if (other) return { kind: 'unclear', reason: `Enter the ${damageType} and the ${other} damage one after the other.` };
  const qualities = properties.filter((property) => meant.includes(property));
  if (qualities.length > 0 && damageType === 'untyped') {
    return { kind: 'unclear', reason: 'Add slashing, piercing or bludgeoning, for damage reduction to apply.' };
  }
  return { kind: 'damage', amount, damageType, nonlethal: meant.includes('nonlethal'), properties: qualities };
}

export function describeChange(change: Change): string {
  if (change.kind === 'set') return `Set hit points to ${change.hp}`;
  if (change.kind === 'heal') return `Heal ${change.amount}`;
  const type = change.damageType === 'untyped' ? [] : change.damageType;
  return [change.amount, change.nonlethal ? 'nonlethal' : [], change.properties, type, 'damage'].flat().join(' ');
}

export interface Arrival {
  name: string;
  count: number;
  /** Set where a number follows the name. */
  hp: number | null;
  /** `goblin 6` may as well mean six goblins. */
  mayBeCount: boolean;
}

/** Reads `6 gob`, `6gob`, `goblin x6`, `Bandit 11` or `3 bandits 11 hp`. */
export function readArrival(typed: string): Arrival {
  const [, before, rest = ''] = /^(\d+)?\s*(?:[x×]\s+)?(.*)$/is.exec(typed.trim()) ?? [];
  const [, name = rest, times, after, unit] = /^(.*?)\s+([x×]\s*)?(\d+)\s*(hp)?$/i.exec(rest) ?? [];
  return {
    name,
    count: Number((times ? after : before) ?? 1),
    hp: after && !times ? Number(after) : null,
    mayBeCount: Boolean(after) && !times && !before && !unit,
  };
}

const AMOUNT = String.raw`((?:\d+|\b)d\d+(?:\s*[-+]\s*\d+)?|\d+)`;
const amountAlone = new RegExp(AMOUNT, 'i');
const amountWithUnit = new RegExp(
  String.raw`(?<=[a-z].*)${AMOUNT}\s*(r(?:ounds?)?|m(?:in(?:utes?)?)?|h(?:ours?)?|d(?:ays?)?)\s*$`,
  'i',
);

/** Reads `stun 3`, `stu3`, `3 stunned`, `blind 2m` or `sick 1d4`, as what to look for and its rounds, or their dice. */
export function readTimed(typed: string): { name: string; rounds: number | string | null } {
  const [whole = '', amount, unit = 'r'] = amountWithUnit.exec(typed) ?? amountAlone.exec(typed) ?? [];
  const [, size = 1] = Object.entries(timeUnits).find(([name]) => name[0] === unit[0]?.toLowerCase()) ?? [];
  const name = typed
    .replace(whole, ' ')
    .replace(/\sfor\s*$/i, '')
    .trim();
  if (!amount) return { name, rounds: null };
  const dice = amount.toLowerCase();
  if (!dice.includes('d')) return { name, rounds: Number(amount) * size };
  return { name, rounds: size === 1 ? dice : `(${dice}) * ${size}` };
}
