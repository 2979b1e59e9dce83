import type { Chapter } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { weaponTypes } from '../../model/vocabulary';
import { alter, damageIncoming, type DamagePart, type Harm } from './damage';

export const isWeaponDamage = ({ types }: DamagePart): boolean =>
  types.some((type) => (weaponTypes as readonly string[]).includes(type));

const getsThrough = ({ properties }: Harm, { types }: DamagePart, bypass: readonly (readonly string[])[]) =>
  bypass.some((needs) => needs.every((tag) => properties.includes(tag) || (types as readonly string[]).includes(tag)));

export const reductionText = ({ amount, bypass }: { amount: number; bypass: string[][] }): string =>
  `${amount}/${bypass.map((needs) => needs.join(' and ')).join(' or ') || '—'}`;

function scale(harm: Harm): void {
  const { immunities, vulnerabilities } = harm.table.stats(harm.creature).defenses;
  if (immunities.length + vulnerabilities.length === 0) return;
  for (const part of harm.parts) {
    const weakness = part.types.find((type) => vulnerabilities.includes(type));
    if (part.types.every((type) => immunities.includes(type)))
      alter(harm, part, 0, `Immune to ${part.types.join(' and ')}`);
    else if (part.nonlethal && immunities.includes('nonlethal')) alter(harm, part, 0, 'Immune to nonlethal damage');
    else if (weakness) alter(harm, part, part.amount.total * 1.5, `Vulnerable to ${weakness}`);
  }
}

function reduce(harm: Harm): void {
  const { reduction, resistances } = harm.table.stats(harm.creature).defenses;
  for (const part of harm.parts) {
    if (isWeaponDamage(part)) {
      if (reduction.length === 0 || harm.properties.includes('spell')) continue;
      const [best] = reduction
        .filter(({ bypass }) => !getsThrough(harm, part, bypass))
        .sort((one, other) => other.amount - one.amount);
      if (best) alter(harm, part, part.amount.total - best.amount, `Damage reduction ${reductionText(best)}`);
    } else {
      const [type = 'untyped'] = part.types;
      const resistance = resistances[type];
      if (resistance) alter(harm, part, part.amount.total - resistance, `Resistance to ${type} ${resistance}`);
    }
  }
}

export const damageDefenses: Chapter = {
  changes: [
    stage(damageIncoming, 'save', (harm) => {
      if (harm.halved) for (const part of harm.parts) alter(harm, part, part.amount.total / 2, harm.halved);
    }),
    stage(damageIncoming, 'scaling', scale),
    stage(damageIncoming, 'reduction', reduce),
    stage(damageIncoming, 'conversion', (harm) => {
      const { regeneration } = harm.table.stats(harm.creature).defenses;
      if (!regeneration) return;
      for (const part of harm.parts) {
        if (!part.nonlethal && !getsThrough(harm, part, regeneration.bypass)) part.nonlethal = part.regenerated = true;
      }
    }),
  ],
};
