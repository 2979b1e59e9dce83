import type { Chapter } from '../../../engine/house-rule';
import { stage } from '../../../engine/points';
import type { Defenses } from '../../../model/modifier';
import { defensesIn } from '../../../model/passive-features';
import { weaponTypes } from '../../../model/vocabulary';
import { endEffect, temporaryHp } from '../effects';
import { reductionText } from '../../../model/words';
import type { Stats } from '../statistics/stats';
import { alter } from './damage';
import { damageIncoming, type DamagePart, type Harm } from '../../points/injury';
import { hitPoints } from './thresholds';

export const isWeaponDamage = ({ types }: DamagePart): boolean =>
  types.some((type) => (weaponTypes as readonly string[]).includes(type));

const getsThrough = ({ properties }: Harm, { types }: DamagePart, bypass: readonly (readonly string[])[]) =>
  bypass.some((needs) => needs.every((tag) => properties.includes(tag) || (types as readonly string[]).includes(tag)));

function scale(harm: Harm): void {
  const { immunities, vulnerabilities } = harm.table.stats(harm.creature).defenses;
  if (immunities.length + vulnerabilities.length === 0) return;
  for (const part of harm.parts) {
    const weakness = part.types.find((type) => vulnerabilities.includes(type));
    if (part.types.every((type) => immunities.includes(type) && !harm.waived?.includes(type)))
      alter(harm, part, 0, `Immune to ${part.types.join(' and ')}`);
    else if (part.nonlethal && immunities.includes('nonlethal')) alter(harm, part, 0, 'Immune to nonlethal damage');
    else if (weakness) alter(harm, part, part.amount.total * 1.5, `Vulnerable to ${weakness}`);
  }
}

const reachesSpirits = ({ types }: DamagePart) =>
  types.some((type) => type === 'force' || type === 'positive' || type === 'negative');

function passThrough(harm: Harm): void {
  const { table, creature, source, properties, strike } = harm;
  // Damage that the DM typed with no word of its source has already found its mark.
  if (!table.stats(creature).is('incorporeal') || (!strike && properties.length === 0)) return;
  if (properties.includes('ghost touch') || (source && table.stats(source).is('incorporeal'))) return;
  const parts = harm.parts.filter((part) => !reachesSpirits(part));
  if (parts.length === 0) return;
  let why = 'Only magic harms the incorporeal';
  if (properties.includes('magic')) {
    const label = `Harming the incorporeal ${creature.name}`;
    const { amount } = table.roll({ by: source, label, sides: 100, against: 'above 50' });
    if (amount > 50) return;
    why = `Passes through the incorporeal (${amount} on d%)`;
  }
  table.log?.('plain', `${why}.`);
  for (const part of parts) alter(harm, part, 0, why);
}

export const isWeaponProof = ({ sheet, size }: Stats): boolean =>
  sheet.subtypes.includes('swarm') && (size === 'Fine' || size === 'Diminutive');

function scatter(harm: Harm): void {
  const stats = harm.table.stats(harm.creature);
  if (!stats.sheet.subtypes.includes('swarm')) return;
  for (const part of harm.parts) {
    if (harm.properties.includes('area')) alter(harm, part, part.amount.total * 1.5, 'An area effect on a swarm');
    else if (!isWeaponDamage(part)) continue;
    else if (isWeaponProof(stats)) alter(harm, part, 0, 'Weapons cannot harm this swarm');
    else if (!part.types.includes('bludgeoning')) alter(harm, part, part.amount.total / 2, 'A blade against a swarm');
  }
}

interface Ward {
  amount: number;
  why: string;
  isIn(defenses: Defenses): boolean;
}

/** The damage reduction or the resistance that would stop the most of this part. */
function bestWard(harm: Harm, part: DamagePart): Ward | undefined {
  const { reduction, resistances } = harm.table.stats(harm.creature).defenses;
  if (!isWeaponDamage(part)) {
    const [type = 'untyped'] = part.types;
    const amount = resistances[type];
    if (!amount) return;
    return { amount, why: `Resistance to ${type} ${amount}`, isIn: (each) => each.resistances?.[type] === amount };
  }
  if (reduction.length === 0 || harm.properties.includes('spell') || harm.properties.includes('ignores reduction'))
    return;
  const [best] = reduction
    .filter(({ bypass }) => !getsThrough(harm, part, bypass))
    .sort((one, other) => other.amount - one.amount);
  if (!best) return;
  const text = reductionText(best);
  const isIn = (defenses: Defenses) => !!defenses.reduction?.some((each) => reductionText(each) === text);
  return { amount: best.amount, why: `Damage reduction ${text}`, isIn };
}

/**
 * A ward that can stop only so much is worn down. Wards overlap, so once it is spent the next best stops whatever more
 * it would have stopped alone. `stopped` is what the spent ones took.
 */
function reduce(harm: Harm, part: DamagePart, stopped = 0): void {
  const ward = bestWard(harm, part);
  if (!ward || ward.amount <= stopped) return;
  const { table, creature } = harm;
  const spell = creature.effects.find(
    ({ points, features }) => points !== undefined && defensesIn(features).some(ward.isIn),
  );
  const more = Math.min(ward.amount - stopped, part.amount.total, spell?.points ?? Infinity);
  alter(harm, part, part.amount.total - more, spell?.name ?? ward.why);
  if (spell?.points === undefined) return;
  spell.points -= more;
  if (spell.points > 0) return;
  endEffect(table, creature, spell.id);
  reduce(harm, part, stopped + more);
}

function spare(harm: Harm): void {
  if (!harm.spares) return;
  let room = Math.max(0, hitPoints(harm.table, harm.creature) + temporaryHp(harm.creature) - 1);
  for (const part of harm.parts.filter(({ nonlethal }) => !nonlethal)) {
    alter(harm, part, Math.min(room, part.amount.total), 'It leaves 1 hit point');
    room -= part.amount.total;
  }
}

export const damageDefenses: Chapter = {
  changes: [
    stage(damageIncoming, 'save', (harm) => {
      if (harm.halved) for (const part of harm.parts) alter(harm, part, part.amount.total / 2, harm.halved);
    }),
    stage(damageIncoming, 'scaling', (harm) => {
      passThrough(harm);
      scatter(harm);
      scale(harm);
    }),
    stage(damageIncoming, 'reduction', (harm) => {
      for (const part of harm.parts) reduce(harm, part);
    }),
    stage(damageIncoming, 'conversion', (harm) => {
      const { regeneration } = harm.table.stats(harm.creature).defenses;
      if (!regeneration) return;
      for (const part of harm.parts) {
        if (!part.nonlethal && !getsThrough(harm, part, regeneration.bypass)) part.nonlethal = part.regenerated = true;
      }
    }),
    stage(damageIncoming, 'conversion', spare),
  ],
};
