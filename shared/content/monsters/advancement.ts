import { sumBy } from 'es-toolkit';
import { extentOf, unusualExtent } from '../../model/movement';
import {
  abilities,
  bySize,
  saveSources,
  sizes,
  type Ability,
  type CreatureType,
  type Save,
  type Size,
} from '../../model/vocabulary';
import { baseAttack, baseSave, typeProgressions } from '../../model/tables/progressions';
import { largerDice } from '../../model/tables/sized-dice';
import { modifierOf, naturalArmor, reshape } from './reshape';
import { withFollowingDcs } from './save-dcs';
import { hitDiceLine, type MonsterSheet } from './stat-block';

export interface Advancement {
  /** The new number of racial Hit Dice. */
  hitDice: number;
  size?: Size;
  /** The points that every fourth Hit Die earns, as the DM spends them. */
  increases?: Partial<Record<Ability, number>>;
}

/** What growing into each size brings, from Fine to Colossal. */
const GROWTH = {
  str: [0, 0, 2, 4, 4, 8, 8, 8, 8],
  dex: [0, -2, -2, -2, -2, -2, -2, 0, 0],
  con: [0, 0, 0, 0, 2, 4, 4, 4, 4],
  natural: [0, 0, 0, 0, 0, 2, 3, 4, 5],
};
const CONSTRUCT_HIT_POINTS = [0, 0, 0, 10, 20, 30, 40, 60, 80];

// prettier-ignore
const hitDiceForEachCr: Partial<Record<CreatureType, number>> = { Animal: 3, 'Magical Beast': 3, 'Monstrous Humanoid': 3, Dragon: 2, Outsider: 2 };

/** Good saves vary within a type, as for dire animals and elementals, so the printed figure decides. */
function saveGain(sheet: MonsterSheet, save: Save, hitDice: number): number {
  const [ability, feat] = saveSources[save];
  const usual = typeProgressions[sheet.type];
  const good = { ...usual, goodSaves: [save] };
  const from = Math.max(1, sheet.racialHitDice);
  const base = sheet[save] - modifierOf(sheet, ability) - (sheet.feats.includes(feat) ? 2 : 0);
  const varies = ['Animal', 'Elemental', 'Humanoid'].includes(sheet.type);
  const progression = !varies ? usual : base >= baseSave(good, save, from) ? good : { ...usual, goodSaves: [] };
  return baseSave(progression, save, hitDice) - baseSave(progression, save, from);
}

/** Why a creature cannot be advanced so, if it cannot. */
export function advancementProblem(
  sheet: MonsterSheet,
  { hitDice, size = sheet.size }: Advancement,
): string | undefined {
  if (sheet.classes?.length) return 'It advances by class levels, not by Hit Dice.';
  if (!Number.isInteger(hitDice) || hitDice <= sheet.racialHitDice)
    return `Give a whole number of Hit Dice above ${sheet.racialHitDice}.`;
  if (sizes.indexOf(size) < sizes.indexOf(sheet.size)) return 'Advancing cannot make it smaller.';
}

/** New feats and skill ranks, and the dice of special attacks, are left to the DM. */
export function advance(sheet: MonsterSheet, advancement: Advancement): MonsterSheet {
  const problem = advancementProblem(sheet, advancement);
  if (problem) throw new RangeError(problem);
  const { hitDice, size = sheet.size, increases = {} } = advancement;
  const steps = sizes.slice(sizes.indexOf(sheet.size) + 1, sizes.indexOf(size) + 1);
  const grown = (row: number[] = []) => sumBy(steps, (step) => bySize(row, step));
  const scores = { ...sheet.abilities };
  for (const ability of abilities) {
    const score = scores[ability];
    const growth = ability === 'str' || ability === 'dex' || ability === 'con' ? grown(GROWTH[ability]) : 0;
    if (score !== null) scores[ability] = Math.max(1, score + growth + (increases[ability] ?? 0));
  }
  const progression = typeProgressions[sheet.type];
  const hideless = sheet.type === 'Ooze' || sheet.subtypes.includes('incorporeal');
  const after = reshape(
    sheet,
    {
      size,
      abilities: scores,
      racialHitDice: hitDice,
      bab: sheet.bab + baseAttack(progression, hitDice) - baseAttack(progression, sheet.racialHitDice),
      fort: sheet.fort + saveGain(sheet, 'fort', hitDice),
      ref: sheet.ref + saveGain(sheet, 'ref', hitDice),
      will: sheet.will + saveGain(sheet, 'will', hitDice),
    },
    naturalArmor(sheet) + (hideless ? 0 : grown(GROWTH.natural)),
    (dice) => steps.reduce((old) => largerDice(old), dice),
  );

  const bulk = (of: MonsterSheet) =>
    Math.floor(of.racialHitDice) * modifierOf(of, 'con') +
    (of.type === 'Construct' ? bySize(CONSTRUCT_HIT_POINTS, of.size) : 0);
  const [, rolled] = hitDiceLine(sheet.racialHitDice, progression.hitDie, 0);
  const [hpDice, hp] = hitDiceLine(hitDice, progression.hitDie, sheet.hp - rolled + bulk(after) - bulk(sheet));
  const { space, reach } = unusualExtent(after, extentOf(sheet, size));
  const crGain =
    Math.floor((hitDice - sheet.racialHitDice) / (hitDiceForEachCr[sheet.type] ?? 4)) +
    (steps.length > 0 && sizes.indexOf(size) >= sizes.indexOf('Large') ? 1 : 0);
  return {
    ...withFollowingDcs(sheet, after),
    space,
    reach,
    hp,
    hpDice,
    cr: sheet.cr === null || crGain === 0 ? sheet.cr : Math.floor(sheet.cr) + crGain,
  };
}
