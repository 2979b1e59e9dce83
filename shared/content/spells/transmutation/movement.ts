// Flying, climbing, blinking and stopping time.
import type { EffectRecipe } from '../../../model/power';
import { add, asOther, on, stage } from '../../../engine/points';
import { term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { FeatureDefinition } from '../../../features/definition';
import type { Creature, Effect } from '../../../model/creature';
import type { Params } from '../../../model/feature';
import { speedsByMode, type Movement, type MovementMode } from '../../../model/movement';
import { effectWith, endEffect, endEffects } from '../../../rules/creature/effects';
import { alter, dealDamage, harmOf } from '../../../rules/creature/injury/damage';
import { hasUncannyDodge } from '../../../rules/creature/statistics/armor-class';
import { isSlowing, presentLoad } from '../../../rules/creature/statistics/load';
import type { Stats } from '../../../rules/creature/statistics/stats';
import { powerArriving } from '../../../rules/points/abilities';
import {
  attackTerms,
  hitScored,
  spellAimed,
  strikeResolved,
  swingPrepared,
  type Swing,
} from '../../../rules/points/attacks';
import { turnEnded } from '../../../rules/points/fight';
import { damageIncoming } from '../../../rules/points/injury';
import { movementGathered } from '../../../rules/points/movement';
import { powerLoosed } from '../../../rules/points/powers';
import { seesUnseen } from '../../../rules/resolution/attacks/sight';
import { isCast, type Use } from '../../../rules/resolution/powers/use';
import { etherealState } from '../../monsters/abilities/states';
import { feature } from '../notation';
import { byChance, counted, leaveLasting, useUp } from '../standing/lasting';
import { spellAction } from '../standing/spell-actions';

/** A creature that is already faster in that way keeps its own speed. */
const moving = (mode: MovementMode, feet: (stats: Stats) => number, maneuverability?: Movement['maneuverability']) =>
  stage(movementGathered, 'grant', (gathered) => {
    const { movement, stats } = gathered;
    if ((speedsByMode(movement)[mode] ?? 0) > feet(stats) || movement.speedMode === mode) return;
    gathered.movement = {
      ...movement,
      otherSpeeds: { ...movement.otherSpeeds, [mode]: feet(stats) },
      ...(maneuverability && { maneuverability }),
    };
  });

const flight = ({ amount = 60, burdened = amount, choice }: Params) => [
  moving(
    'fly',
    (stats) => (isSlowing(stats.printed.carried, presentLoad(stats)) ? Number(burdened) : amount),
    choice as Movement['maneuverability'],
  ),
];

/** The effect's `points` count the attacks since it last steadied itself. */
const levitating = [
  add(
    attackTerms,
    ({ creature, blow }) =>
      !blow.situation('spell') &&
      term(-Math.min(5, 1 + (effectWith(creature, 'levitating')?.points ?? 0)), 'Levitating'),
  ),
  on(strikeResolved, ({ creature, blow }) => {
    const effect = effectWith(creature, 'levitating');
    if (effect && !blow.situation('spell')) effect.points = (effect.points ?? 0) + 1;
  }),
  spellAction(
    'levitating',
    { label: 'Steady itself in the air', cost: 'full-round' },
    ({ table }, creature, effect) => {
      effect.points = 0;
      table.log?.('plain', `${creature.name} is steady again.`);
    },
  ),
];

const isEthereal = (table: Table, creature: Creature) => table.stats(creature).features.has(etherealState.key);

const crossesPlanes = (tags: readonly string[] = []) => tags.includes('force') || tags.includes('abjuration');

const strikesEthereal = ({ blow }: Swing) => blow.attack.types.includes('force');

/** Half the time a blinking creature is not there, and the rest of the time it is hard to see. */
function blinkChance(
  { table, creature, target }: Pick<Swing, 'table' | 'creature' | 'target'>,
  reaches: boolean,
): number {
  const sees = seesUnseen(table.stats(creature));
  if (creature === target || (sees && reaches)) return 0;
  return sees || reaches ? 20 : 50;
}

const blinking = [
  // It is rolled apart from concealment, so that Blind-Fight and true seeing are no help.
  asOther(
    stage(hitScored, 'negate', (strike) => {
      const percent = blinkChance(strike, strikesEthereal(strike) || isEthereal(strike.table, strike.creature));
      if (
        percent === 0 ||
        !byChance(strike.table, strike.creature, `${strike.target.name} blinks`, percent, 'It misses.')
      )
        return;
      strike.hit = false;
      return 'stop';
    }),
  ),
  stage(hitScored, 'negate', (strike) => {
    const { table, creature, blow } = strike;
    if (blow.situation('spell') || !byChance(table, creature, `${creature.name} blinks`, 20, 'It misses.')) return;
    strike.hit = false;
    return 'stop';
  }),
  stage(swingPrepared, 'circumstances', (swing) => {
    const defender = swing.table.stats(swing.target);
    if (seesUnseen(defender) || swing.table.stats(swing.creature).is('invisible')) return;
    swing.tags.push('blinking');
    if (!hasUncannyDodge(defender)) swing.denied ||= 'Blinking attacker';
  }),
  add(attackTerms, ({ tags }) => tags.includes('blinking') && term(2, 'Blink')),
  asOther(
    stage(spellAimed, 'divert', (aim) => {
      if (blinkChance(aim, crossesPlanes(aim.power.tags)) > 0)
        aim.astray ||= byChance(aim.table, aim.creature, `${aim.target.name} blinks`, 50, 'The spell fails.');
    }),
  ),
  stage(powerLoosed, 'fail', (cast) => {
    const { table, creature, power } = cast;
    if (isCast(power) && power.aim !== 'self')
      cast.lost ||= byChance(
        table,
        creature,
        `${creature.name} blinks`,
        20,
        'The spell goes off on the Ethereal Plane.',
      );
  }),
  stage(damageIncoming, 'scaling', (harm) => {
    const { properties, parts } = harm;
    if (!properties.includes('falling') && (!properties.includes('area') || crossesPlanes(properties))) return;
    for (const part of parts) alter(harm, part, part.amount.total / 2, 'Blink');
  }),
  spellAction('blinking', { label: 'Walk through something solid' }, ({ table }, creature) => {
    const feet = table.number(creature, 'Feet of solid matter', 5, { min: 5, max: 200 });
    for (let steps = 1; steps <= Math.ceil(feet / 5); steps++) {
      if (!byChance(table, creature, `${5 * steps} feet in`, 50, `${creature.name} turns solid, and is shunted out.`))
        continue;
      return void dealDamage(
        harmOf(table, creature, 'being shunted', table.rollFormula(null, 'Shunted', `${steps}d6`)),
      );
    }
  }),
];

function refreshActions(table: Table, creature: Creature): void {
  const combatant = table.state.fight?.combatants[creature.id];
  if (combatant) Object.assign(combatant, { spent: undefined, uses: undefined, quickened: undefined });
}

export const stopTime = (use: Use, caster: Creature): void => holdTime(use, caster, use.roll('rounds', '1d4+1').total);

export function holdTime(use: Use, caster: Creature, total: number, afterwards?: EffectRecipe['afterwards']): void {
  const traits = {
    key: 'time-stop',
    name: counted(`${use.power.name}: rounds`, total),
    points: `${total}`,
    ...(afterwards && { afterwards }),
  };
  leaveLasting(use, caster, null, { ...traits, tags: ['fight'], features: [feature('time-stopped')] });
  refreshActions(use.table, caster);
}

/** The effect's `points` are the rounds left. The caster's own spells run down while everyone else's clock stands still. */
function nextApparentRound({ table }: Use, creature: Creature, timeStop: Effect): void {
  for (const { id, ends } of creature.effects.filter((effect) => effect.id !== timeStop.id))
    if (ends && --ends.at <= table.state.now) endEffect(table, creature, id);
  refreshActions(table, creature);
  useUp(table, creature, timeStop);
}

const timeStopped = [
  spellAction('time-stopped', { label: 'Finish a round of stopped time' }, nextApparentRound),
  stage(hitScored, 'negate', (strike) => {
    strike.hit = false;
    strike.table.log?.('plain', `Time is stopped, and nothing can harm ${strike.target.name}.`);
    return 'stop';
  }),
  asOther(
    stage(powerArriving, 'answer', (arrival) => {
      const { table, creature, use } = arrival;
      if (creature === use.user || use.power.persists) return;
      arrival.stopped = true;
      table.log?.('plain', `Time is stopped, and ${use.power.name.toLowerCase()} cannot touch ${creature.name}.`);
    }),
  ),
  on(turnEnded, ({ table, creature }) => endEffects(table, creature, ['time-stop'])),
];

export const movementFeatures: FeatureDefinition[] = [
  { id: 'magic-flight', name: 'Flight', changes: flight },
  { id: 'spider-climbing', name: 'Spider climb', changes: () => [moving('climb', () => 20)] },
  { id: 'levitating', name: 'Levitate', changes: () => levitating },
  { id: 'blinking', name: 'Blink', changes: () => blinking },
  { id: 'time-stopped', name: 'Time stop', changes: () => timeStopped },
  {
    id: 'feather-falling',
    name: 'Feather fall',
    changes: () => [
      stage(damageIncoming, 'save', (harm) => {
        if (harm.properties.includes('falling')) for (const part of harm.parts) alter(harm, part, 0, 'Feather fall');
      }),
    ],
  },
];
