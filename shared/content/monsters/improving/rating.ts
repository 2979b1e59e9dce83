// The Challenge Rating of a creature with more Hit Dice or with class levels.
import { sumBy } from 'es-toolkit';
import { evaluate } from '../../../formula/evaluate';
import type { CharacterClass, Template } from '../../../model/content';
import type { Improvement } from '../../../model/improvement';
import { sheetSchema, type Sheet } from '../../../model/sheet';
import { hitDiceOf } from '../../../model/vocabulary';
import { templatesOf } from '../../../rules/creature/lineage';
import type { SheetDraft } from '../../../rules/points/building';
import { monsterNamed } from '..';
import { crFromLevels, isAssociated } from './class-levels';
import { crFromHitDice, crFromSize, sizeAt } from './hit-dice';

export interface Taken {
  characterClass: CharacterClass;
  count: number;
  associated: boolean;
}

export type Rating = [reason: string, amount: number][];

/** With `replaced`, its first class level took the place of its one Hit Die. */
export function ratingOf(base: Sheet, plan: Improvement, taken: Taken[], replaced: boolean): Rating {
  const { hitDice = base.racialHitDice, size = sizeAt(base, hitDice) } = plan;
  if (replaced) {
    const levels = sumBy(taken, ({ count }) => count);
    const isHumble = taken.every(({ characterClass }) => characterClass.kind === 'npc');
    return [
      ['Class levels', isHumble ? Math.max(levels - 1, Math.min(base.cr ?? 0, 0.5)) : levels],
      ['Its race', Number((base.cr ?? 0) >= 1)],
    ];
  }
  return [
    ['As printed', base.cr ?? 0],
    ['Hit Dice', crFromHitDice(base, hitDice)],
    ['Size', crFromSize(base, size)],
    ['Elite scores', Number(plan.scores === 'elite' && taken.length === 0)],
    ...taken.map(({ characterClass, count, associated }): [string, number] => [
      characterClass.name,
      crFromLevels(base, characterClass, count, associated),
    ]),
  ];
}

export function totalRating(rating: Rating): number {
  const total = sumBy(rating, ([, amount]) => amount);
  return total < 1 ? total : Math.floor(total);
}

export function crWithTemplate(base: Sheet, { crGain = '0' }: Template): Sheet['cr'] {
  const numbers = new Map(Object.entries({ hd: hitDiceOf(base), cr: Math.floor(base.cr ?? 0) }));
  const gain = evaluate(crGain, { value: (name) => numbers.get(name) ?? 0, roll: () => 0 });
  return base.cr === null || gain === 0 ? base.cr : Math.max(0, Math.floor(base.cr) + gain);
}

/** A built creature is rated as its race's entry in the bestiary would be with those levels. With none, half its Hit Dice stand in. */
export function builtRating({ sheet, build, content, classes }: SheetDraft): Sheet['cr'] {
  const { racialHitDice } = sheet;
  const base = monsterNamed(build.race)?.sheet ?? {
    ...sheetSchema.parse({ hp: 1 }),
    racialHitDice,
    cr: Math.max(1, racialHitDice) / 2,
  };
  const taken = classes.flatMap(({ characterClass, level: count }) =>
    characterClass.kind === 'racial' ? [] : { characterClass, count, associated: isAssociated(base, characterClass) },
  );
  const cr = totalRating(ratingOf(base, {}, taken, racialHitDice === 0));
  return templatesOf(build, content).reduce<Sheet['cr']>(
    (cr, template) => crWithTemplate({ ...sheet, cr }, template),
    cr,
  );
}
