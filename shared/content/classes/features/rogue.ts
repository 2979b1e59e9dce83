import { groupBy, maxBy, partition, sumBy } from 'es-toolkit';
import { asOther, stage } from '../../../engine/points';
import type { FeatureDefinition } from '../../../features/definition';
import { diceText, splitDice } from '../../../formula/evaluate';
import type { Params } from '../../../model/feature';
import type { Stats } from '../../../rules/creature/statistics/stats';
import { swingPrepared, type Swing } from '../../../rules/points/attacks';

/** The dice of several classes add up. Dice that no class gave are a total already, so the greatest alone counts. */
export function addSneakAttacks(all: Params[]): Params[] {
  const [ofClasses, totals] = partition(all, ({ level }) => level !== undefined);
  const options = [ofClasses, ...totals.map((each) => [each])].map((group) =>
    group.flatMap(({ dice }) => (dice && /^\d+d\d+/.test(dice) ? splitDice(dice).dice : [])),
  );
  const best = maxBy(options, (dice) => sumBy(dice, ({ count, sides }) => count * sides)) ?? [];
  const pooled = Object.entries(groupBy(best, ({ sides }) => sides)).map(([sides, same]) =>
    diceText({ count: sumBy(same, ({ count }) => count), sides: Number(sides) }),
  );
  return best.length > 0 ? [{ dice: pooled.join('+') }] : [];
}

/** An attack that lists precision dice of its own holds the sneak attack already. */
const sneakAttack = (dice: string) => (swing: Swing) => {
  if (!swing.extra.some(({ precision }) => precision))
    swing.extra = [...swing.extra, { name: 'sneak attack', dice, precision: true }];
};

const levelsWith = ({ features }: Stats, id: string) => sumBy(features.paramsOf(id), ({ level = 0 }) => level);

/** It yields only to a rogue four levels higher. The levels of every class that gives uncanny dodge count. */
const denyFlanking = asOther(
  stage(swingPrepared, 'circumstances', (swing) => {
    if (!swing.switches.flanking) return;
    const defender = swing.table.stats(swing.target);
    const level = levelsWith(defender, 'uncanny-dodge') || defender.level;
    if (levelsWith(swing.table.stats(swing.creature), 'sneak-attack') < level + 4)
      swing.switches = { ...swing.switches, flanking: 0 };
  }),
);

export const rogueFeatures: FeatureDefinition[] = [
  {
    id: 'sneak-attack',
    name: 'Sneak attack',
    combine: addSneakAttacks,
    parts: [{ kind: 'flag', flag: 'aims-precisely' }],
    changes: ({ dice = '0' }) => [stage(swingPrepared, 'circumstances', sneakAttack(dice))],
  },
  { id: 'evasion', name: 'Evasion', parts: [{ kind: 'flag', flag: 'avoids-damage-on-save' }] },
  {
    id: 'improved-evasion',
    name: 'Improved evasion',
    parts: [
      { kind: 'flag', flag: 'avoids-damage-on-save' },
      { kind: 'flag', flag: 'halves-damage-on-failure' },
    ],
  },
  {
    id: 'uncanny-dodge',
    name: 'Uncanny dodge',
    combine: (all) => [{ classes: all.filter(({ level }) => level !== undefined).length }],
    parts: [{ kind: 'flag', flag: 'keeps-dexterity' }],
    // From a second class it is improved uncanny dodge.
    changes: ({ classes }) => (Number(classes) > 1 ? [denyFlanking] : []),
  },
  {
    id: 'improved-uncanny-dodge',
    name: 'Improved uncanny dodge',
    parts: [{ kind: 'flag', flag: 'keeps-dexterity' }],
    changes: () => [denyFlanking],
  },
];
