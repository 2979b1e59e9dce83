import type { Chapter } from '../../../engine/house-rule';
import { add, offer, stage } from '../../../engine/points';
import { term } from '../../../engine/stacking';
import { cached } from '../../creature/statistics/numbers';
import type { Stats } from '../../creature/statistics/stats';
import { cannotSee } from './sight';
import { classLevel, featuresLike, spendDailyUse } from './features';
import { attackDeclared, attackSwitches, damageTerms, type Declaration } from '../../points/attacks';
import { ifEither, ifSwitched } from './rarities';

const FAVORED_ENEMY = /^favou?red enemy\W+([a-z][a-z ]*[a-z])[^+]*(?:\+(\d+))?/;

/** Whether a creature is of a kind as people write it: `giants`, `undead`, `elves`. */
export const isOfKind = (stats: Stats, kind: string): boolean =>
  [kind, kind.replace(/s$/, ''), kind.replace(/ves$/, 'f')].some((word) => stats.answersTo(`vs ${word}`));

/** The bonus from a feature such as `favored enemy (undead) +4`, or 0. */
export function favoredEnemyBonus(stats: Stats, foe: Stats): number {
  let best = 0;
  for (const [, kind = '', bonus = 2] of featuresLike(stats, FAVORED_ENEMY)) {
    if (isOfKind(foe, kind)) best = Math.max(best, Number(bonus));
  }
  return best > 0 && (foe.is('incorporeal') || (foe.is('invisible') && cannotSee(stats, foe))) ? 0 : best;
}

const SMITE = /^smite (good|evil)/;

/** A paladin's smite, or else that of the Destruction domain, which takes any foe, or of a celestial or fiendish creature. */
const smiteOf = cached((stats) => {
  const paladin = classLevel(stats, 'paladin');
  if (paladin > 0) {
    return {
      foe: 'evil',
      toHit: Math.max(0, stats.modifier('cha')),
      damage: paladin,
      uses: 1 + Math.floor(paladin / 5),
    };
  }
  if (stats.has('destruction domain')) return { foe: '', toHit: 4, damage: classLevel(stats, 'cleric'), uses: 1 };
  const foe = featuresLike(stats, SMITE)[0]?.[1];
  return foe ? { foe, toHit: 0, damage: Math.min(20, stats.level), uses: 1 } : null;
});

/** It goes into the first blow, and is used up whether or not the target deserves it. */
function smite(declared: Declaration): void {
  const { table, creature, target, blows } = declared;
  const [first] = blows;
  const found = declared.switches.smite && smiteOf(table.stats(creature));
  if (!found || first?.attack.range !== 'melee') return;
  spendDailyUse(table, creature, `smite ${found.foe}`.trim(), found.uses);
  if (found.foe && !table.stats(target).answersTo(`vs ${found.foe}`)) {
    return table.log?.('plain', `${target.name} is not ${found.foe}, and the smite is wasted.`);
  }
  const toHit = found.toHit > 0 ? [...first.toHit, term(found.toHit, 'Smite')] : first.toHit;
  declared.blows = blows.with(0, { ...first, toHit, toDamage: [...first.toDamage, term(found.damage, 'Smite')] });
}

export const chosenFoes: Chapter = {
  changes: [
    offer(attackSwitches, {
      id: 'smite',
      label: 'Smite',
      range: 'melee',
      firstBlowOnly: true,
      when: (stats) => smiteOf(stats) !== null,
    }),
    ifSwitched(stage(attackDeclared, 'blows', smite)),
    ifEither(
      (stats) => featuresLike(stats, FAVORED_ENEMY).length > 0,
      add(damageTerms, ({ table, creature, target }) =>
        term(favoredEnemyBonus(table.stats(creature), table.stats(target)), 'Favored enemy'),
      ),
    ),
  ],
};
