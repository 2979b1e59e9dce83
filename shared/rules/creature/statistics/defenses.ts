import { mindless, subtypeDefenses, typeDefenses } from '../../../model/tables/type-traits';
import type { Defenses } from '../../../model/modifier';
import type { Sheet } from '../../../model/sheet';
import { damageTypes } from '../../../model/vocabulary';

export type AllDefenses = Required<Omit<Defenses, 'regeneration'>> & Pick<Defenses, 'regeneration'>;

/** Like defences overlap: the best counts. */
export function mergeDefenses(sources: readonly (Defenses | undefined)[]): AllDefenses {
  const all: AllDefenses = {
    reduction: [],
    resistances: {},
    immunities: [],
    vulnerabilities: [],
    spellResistance: 0,
    fastHealing: 0,
    missChance: 0,
  };
  for (const source of sources) {
    if (!source) continue;
    if (source.reduction) all.reduction.push(...source.reduction);
    if (source.immunities) all.immunities.push(...source.immunities);
    if (source.vulnerabilities) all.vulnerabilities.push(...source.vulnerabilities);
    if (source.regeneration) all.regeneration = source.regeneration;
    for (const key of ['spellResistance', 'fastHealing', 'missChance'] as const)
      all[key] = Math.max(all[key], source[key] ?? 0);
    for (const type of source.resistances ? damageTypes : []) {
      const amount = source.resistances?.[type];
      if (amount) all.resistances[type] = Math.max(all.resistances[type] ?? 0, amount);
    }
  }
  return all;
}

/** Those of the sheet, the creature's type and its features. */
export const gatherDefenses = (sheet: Sheet, added: readonly Defenses[]): AllDefenses =>
  mergeDefenses([
    sheet.defenses,
    typeDefenses[sheet.type],
    sheet.abilities.int === null ? mindless : undefined,
    ...sheet.subtypes.map((subtype) => subtypeDefenses.get(subtype)),
    ...added,
  ]);
