// More Hit Dice of a creature's own kind, and the size that comes with them.
import { sumBy } from 'es-toolkit';
import type { Ruleset } from '../../../engine/ruleset';
import type { Sheet } from '../../../model/sheet';
import { baseAttack, baseSave, typeProgressions, type Progression } from '../../../model/tables/progressions';
import {
  abilities,
  bySize,
  creatureTypes,
  saves,
  saveSources,
  sizes,
  type Ability,
  type CreatureType,
  type Save,
  type Size,
} from '../../../model/vocabulary';
import { featureBonuses } from '../../../rules/creature/statistics/basis';
import { withChanges } from '../following';
import { modifierOf, naturalArmor } from '../reshape';
import { withDice } from './dice';

/** What growing into each size brings, from Fine to Colossal. */
const GROWTH = {
  str: [0, 0, 2, 4, 4, 8, 8, 8, 8],
  dex: [0, -2, -2, -2, -2, -2, -2, 0, 0],
  con: [0, 0, 0, 0, 2, 4, 4, 4, 4],
  natural: [0, 0, 0, 0, 0, 2, 3, 4, 5],
};
const CONSTRUCT_HIT_POINTS = [0, 0, 0, 10, 20, 30, 40, 60, 80];

/** A template changes a creature's type, and leaves it the Hit Dice of the old one. */
export const typeOfHitDice = ({ type, subtypes }: Sheet): CreatureType =>
  creatureTypes.find((each) => subtypes.includes(`augmented ${each.toLowerCase()}`)) ?? type;

/** Good saves vary within a type, as for dire animals and elementals, so the printed figures decide. */
export function racialProgression(sheet: Sheet, rules: Ruleset): Progression {
  const type = typeOfHitDice(sheet);
  const usual = typeProgressions[type];
  if (!['Animal', 'Elemental', 'Humanoid'].includes(type) || sheet.classes.length > 0) return usual;
  const bonuses = featureBonuses(sheet, rules).filter(({ when }) => !when);
  const isGood = (save: Save) =>
    sheet[save] -
      modifierOf(sheet, saveSources[save][0]) -
      sumBy(bonuses, ({ stat, amount }) => (stat === save || stat === 'saves' ? amount : 0)) >=
    baseSave({ ...usual, goodSaves: [save] }, save, Math.max(1, sheet.racialHitDice));
  return { ...usual, goodSaves: saves.filter(isGood) };
}

/** The base attack bonus and base saves of a sheet whose levels in one progression go from one number to another. */
export function progressed(
  sheet: Sheet,
  progression: Progression,
  from: number,
  to: number,
): Pick<Sheet, 'bab' | Save> {
  const save = (kind: Save) =>
    sheet[kind] + baseSave(progression, kind, Math.ceil(to)) - baseSave(progression, kind, Math.ceil(from));
  return {
    bab: sheet.bab + baseAttack(progression, to) - baseAttack(progression, from),
    fort: save('fort'),
    ref: save('ref'),
    will: save('will'),
  };
}

/** The size that its stat block gives it at so many Hit Dice. */
export function sizeAt({ advancement, size }: Sheet, hitDice: number): Size {
  const listed = advancement?.hitDice.findLast(({ from }) => from <= hitDice)?.size ?? size;
  return sizes.indexOf(listed) > sizes.indexOf(size) ? listed : size;
}

const stepsTo = (sheet: Sheet, size: Size) => sizes.slice(sizes.indexOf(sheet.size) + 1, sizes.indexOf(size) + 1);

/** Its scores and its hide follow the size. */
export function withHitDice(sheet: Sheet, hitDice: number, size: Size, rules: Ruleset): Sheet {
  const grown = (row: number[]) => sumBy(stepsTo(sheet, size), (step) => bySize(row, step));
  const growth: Partial<Record<Ability, number>> = {
    str: grown(GROWTH.str),
    dex: grown(GROWTH.dex),
    con: grown(GROWTH.con),
  };
  const scores = { ...sheet.abilities };
  for (const ability of abilities)
    if (scores[ability] !== null) scores[ability] = Math.max(1, scores[ability] + (growth[ability] ?? 0));
  const progression = racialProgression(sheet, rules);
  const bulk =
    sheet.type === 'Construct' ? bySize(CONSTRUCT_HIT_POINTS, size) - bySize(CONSTRUCT_HIT_POINTS, sheet.size) : 0;
  const sides = sheet.type === 'Undead' ? 12 : progression.hitDie;
  const older = withChanges(
    withDice(sheet, { from: sheet.racialHitDice, to: hitDice, sides, bonus: bulk }),
    { racialHitDice: hitDice, ...progressed(sheet, progression, sheet.racialHitDice, hitDice) },
    rules,
  );
  const hideless = sheet.type === 'Ooze' || sheet.subtypes.includes('incorporeal');
  return withChanges(
    older,
    { size, abilities: scores },
    rules,
    naturalArmor(sheet) + (hideless ? 0 : grown(GROWTH.natural)),
  );
}

// prettier-ignore
const hitDiceForEachCr: Partial<Record<CreatureType, number>> = { Animal: 3, 'Magical Beast': 3, 'Monstrous Humanoid': 3, Dragon: 2, Outsider: 2 };

export const crFromHitDice = (sheet: Sheet, hitDice: number): number =>
  Math.floor((hitDice - sheet.racialHitDice) / (hitDiceForEachCr[typeOfHitDice(sheet)] ?? 4));

export const crFromSize = (sheet: Sheet, size: Size): number =>
  Number(size !== sheet.size && sizes.indexOf(size) >= sizes.indexOf('Large'));
