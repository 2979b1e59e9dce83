// The one place where the label of a declared armor or shield bonus is read.
import { heftOf, hefts } from '../model/armor-limits';
import type { Included } from '../model/sheet';
import { weaponKinds } from '../model/tables/weapons';
import { readWeapon } from './weapon-name';

const NOT_WORN = /bracers|mage armou?r|\b(?:spell|force|robe|ring|inertial)\b/i;
/** The first that fits counts. */
const SUITS: [RegExp, heft: number][] = [
  [/padded|leather|shirt/i, 1],
  [/\bhide\b|scale|chain|breast ?plate/i, 2],
  [/splint|banded|plate/i, 3],
];

function heftIn({ type, label = '' }: Included): Included['heft'] {
  if (NOT_WORN.test(label)) return 'none';
  const heft = type === 'armor' && SUITS.find(([pattern]) => pattern.test(label))?.[1];
  return heft ? hefts[Math.max(1, heft - Number(/mithral|elven/i.test(label)))] : undefined;
}

/** An armor or shield bonus says what is worn for it, where its label does. */
export function withArmorRead<Bonus extends Included>(bonus: Bonus): Bonus {
  if (bonus.type !== 'armor' && bonus.type !== 'shield') return bonus;
  const heft = bonus.heft ?? heftIn(bonus);
  const read = heft && heft !== heftOf(bonus) ? { ...bonus, heft } : bonus;
  if (bonus.type !== 'shield' || bonus.shield) return read;
  const { kind } = readWeapon((bonus.label ?? '').replace(/(?<!light )\bwooden shield/i, 'heavy $&'));
  return weaponKinds.has(kind) && /shield|buckler/.test(kind) ? { ...read, shield: kind } : read;
}

/** “+6 +2 chain shirt” is armour of 4 with an enhancement of 2, which *magic vestment* does not add to. */
export function armorParts(bonus: Included): Included[] {
  const { type, amount, label = '' } = bonus;
  const magic = NOT_WORN.test(label) ? 0 : Number(/(?:^| )\+(\d{1,2})\b/.exec(label)?.[1] ?? 0);
  if ((type !== 'armor' && type !== 'shield') || magic === 0 || magic >= amount) return [withArmorRead(bonus)];
  return [
    withArmorRead({ ...bonus, amount: amount - magic }),
    { stat: 'ac', type: `${type} enhancement`, amount: magic, label: `${label}: magic` },
  ];
}
