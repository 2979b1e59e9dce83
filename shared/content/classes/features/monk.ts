import { offer, stage } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import type { FeatureDefinition } from '../../../features/definition';
import type { Params } from '../../../model/feature';
import type { Power } from '../../../model/power';
import type { Stats } from '../../../rules/creature/statistics/stats';
import {
  attackDeclared,
  attackSwitches,
  swingPrepared,
  unarmedDice,
  type Declaration,
} from '../../../rules/points/attacks';
import { scalingPowers } from '../../../rules/points/powers';
import { readyBlow } from '../../../rules/resolution/attacks/blows';
import { takeStance } from '../../../rules/resolution/attacks/stances';
import { stunningFist, wholenessOfBody } from '../powers';
import { dailyPower, effective, levelOf, once } from './levels';

function flurry(declared: Declaration, params: Params): void {
  const { table, creature, switches, blows } = declared;
  const [first] = blows;
  if (!switches.flurry || !first) return;
  if (!declared.full) refuse('A flurry of blows needs a full attack.');
  if (!first.weapon.traits.includes('monk')) refuse('A flurry is made unarmed, or with a monk’s weapon.');
  const level = levelOf(table.stats(creature), params);
  if (level < 9)
    takeStance(table, creature, 'flurry', 'Flurry of blows', [{ stat: 'attack', amount: level < 5 ? -2 : -1 }]);
  // Two hands on a quarterstaff add no more Strength in a flurry.
  const { toDamage } =
    first.strength > 1
      ? readyBlow(table.stats(creature), { attack: first.index, bonus: first.attack.bonus }, { share: 1 })
      : first;
  const flurried = level >= 11 ? [first, first, ...blows] : [first, ...blows];
  declared.blows = first.strength > 1 ? flurried.map((blow) => ({ ...blow, toDamage })) : flurried;
}

/** A use for each of a monk's levels, and one for every four others. */
function stunningFistOf(stats: Stats): Power {
  const monk = stats.features.paramsOf('stunning-attacks')[0]?.level ?? 0;
  const level = effective(stats, stats.level);
  const own = effective(stats, monk);
  return {
    ...stunningFist,
    uses: own + Math.floor((level - own) / 4),
    save: { kind: 'fort', dc: `${10 + Math.floor(level / 2)} + wis` },
  };
}

/** A paper sheet that lists neither of the monk's first bonus feats is taken to have chosen Stunning Fist. */
const isPresumedToStun = ({ creature, features }: Stats) => !creature.build && !features.has('improved-grapple');

export const monkFeatures: FeatureDefinition[] = [
  {
    id: 'flurry-of-blows',
    name: 'Flurry of blows',
    combine: once,
    changes: (params) => [
      offer(attackSwitches, { id: 'flurry', label: 'Flurry of blows' }),
      stage(attackDeclared, 'stance', (declared) => flurry(declared, params)),
    ],
  },
  {
    id: 'ki-strike',
    name: 'Ki strike',
    changes: ({ choice = 'magic' }) => [
      stage(swingPrepared, 'circumstances', (swing) => {
        if (swing.blow.situation('unarmed')) swing.countsAs = [...swing.countsAs, ...choice.split(/,\s*|\s+and\s+/)];
      }),
    ],
  },
  {
    id: 'unarmed-damage',
    name: 'Unarmed damage',
    combine: once,
    changes: ({ dice }) => (dice ? [offer(unarmedDice, dice)] : []),
  },
  { id: 'stunning-fist', name: 'Stunning Fist', changes: () => [offer(scalingPowers, stunningFistOf)] },
  {
    id: 'stunning-attacks',
    name: 'Stunning attacks',
    changes: () => [offer(scalingPowers, (stats) => (isPresumedToStun(stats) ? stunningFistOf(stats) : null))],
  },
  {
    id: 'wholeness-of-body',
    name: 'Wholeness of body',
    combine: once,
    changes: (params) => [dailyPower(wholenessOfBody, params, (stats, level) => 2 * effective(stats, level))],
  },
];
