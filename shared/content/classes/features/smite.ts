import { offer, stage, type Change } from '../../../engine/points';
import { term } from '../../../engine/stacking';
import type { FeatureDefinition } from '../../../features/definition';
import type { Stats } from '../../../rules/creature/statistics/stats';
import { attackDeclared, attackSwitches, type Declaration } from '../../../rules/points/attacks';
import { spendDailyUse } from '../../../rules/resolution/attacks/features';
import { effective, effectiveLevel, isOfClass, levelOf, once } from './levels';

interface Smite {
  /** The alignment that it works against. Absent: any foe. */
  foe?: string;
  toHit: number;
  damage: number;
  uses: number;
}

/** There is one switch for smiting, and it belongs to the first of these that a creature has. */
const SMITES = ['smite-evil', 'smite-good', 'destruction-domain'] as const;

/** It goes into the first blow, and is used up whether or not the target deserves it. */
function smite(declared: Declaration, { foe, toHit, damage, uses }: Smite): void {
  const { table, creature, target, blows } = declared;
  const [first] = blows;
  if (first?.attack.range !== 'melee') return;
  spendDailyUse(table, creature, foe ? `smite ${foe}` : 'smite', uses);
  if (foe && !table.stats(target).answersTo(`vs ${foe}`))
    return table.log?.('plain', `${target.name} is not ${foe}, and the smite is wasted.`);
  declared.blows = blows.with(0, {
    ...first,
    toHit: toHit > 0 ? [...first.toHit, term(toHit, 'Smite')] : first.toHit,
    toDamage: [...first.toDamage, term(damage, 'Smite')],
  });
}

export function smiting(id: (typeof SMITES)[number], figures: (stats: Stats) => Smite): Change[] {
  const isFirst = ({ features }: Stats) => SMITES.find((each) => features.has(each)) === id;
  return [
    offer(attackSwitches, { id: 'smite', label: 'Smite', range: 'melee', firstBlowOnly: true, when: isFirst }),
    stage(attackDeclared, 'blows', (declared) => {
      if (!declared.switches.smite) return;
      const stats = declared.table.stats(declared.creature);
      if (isFirst(stats)) smite(declared, figures(stats));
    }),
  ];
}

/** From a class it is a paladin's smite, and otherwise a celestial or a fiendish creature's. */
export const smiteFeatures = (['evil', 'good'] as const).map((foe): FeatureDefinition => ({
  id: `smite-${foe}`,
  name: `Smite ${foe}`,
  combine: once,
  changes: (params) =>
    smiting(`smite-${foe}`, (stats) =>
      isOfClass(stats, `smite-${foe}`)
        ? {
            foe,
            toHit: Math.max(0, stats.modifier('cha')),
            damage: effectiveLevel(stats, params),
            uses: 1 + Math.floor(levelOf(stats, params) / 5),
          }
        : { foe, toHit: 0, damage: Math.min(20, effective(stats, stats.level)), uses: 1 },
    ),
}));
