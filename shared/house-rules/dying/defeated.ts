import { defineHouseRule, memory } from '../../engine/house-rule';
import { on, replace, stage } from '../../engine/points';
import { formula, integer } from '../../engine/settings';
import { term } from '../../engine/stacking';
import { creatureChanged } from '../../engine/table';
import { figure } from '../../model/words';
import { markMilestone } from '../../rules/creature/milestones';
import { changePoints, pointsText, progressOf } from '../../rules/character/experience/progress';
import { strain } from '../../rules/points/fight';
import { stabilize } from '../../rules/creature/injury/dying';
import { chronicle, die, setLife } from '../../rules/creature/injury/life';
import {
  pastDeathThreshold,
  type TableContext,
  slowRecovery,
  deathThreshold,
  dyingThreshold,
  fateAtThreshold,
} from '../../rules/points/injury';
import { deadAt, hitPoints } from '../../rules/creature/injury/thresholds';
import { nonZero, saveBonus } from '../../rules/creature/statistics/numbers';
import { endOfRound, schedule, unschedule } from '../../rules/creature/agenda';

const ID = 'defeated';
const fall = memory(ID, { paid: false as boolean });

function payForFall({ table, creature }: TableContext, cause: string, percent: number): void {
  if (fall.of(creature).paid) return;
  fall.set(table, creature, { paid: true });
  const { points, unit } = progressOf(table.rules, creature);
  const lost = Math.floor((points * percent) / 100);
  changePoints(table, creature, -lost, 'Defeated');
  const price = pointsText({ points: lost, unit });
  table.log?.('death', `${creature.name} is defeated (from `, deadAt(table.stats(creature)), `), and loses ${price}.`);
  markMilestone(table, 'death');
  chronicle(table, creature, 'level', `Defeated, and lost ${price}: ${cause}`);
}

function lieDefeated({ table, creature }: TableContext): void {
  if (creature.stable) {
    if (creature.life !== 'stable') table.log?.('heal', `${creature.name} is stable.`);
    return setLife(table, creature, 'stable');
  }
  if (creature.life === 'defeated') return;
  setLife(table, creature, 'defeated');
  unschedule(creature, ({ kind }) => kind === ID);
  schedule(table, creature, { kind: ID, label: 'Becomes stable', due: endOfRound(table) });
}

export const defeated = defineHouseRule({
  id: ID,
  title: 'Defeated, not dead',
  kind: 'auto',
  presets: ['young-lords'],
  book: 'A creature is disabled at 0 hit points, dying from −1 and dead at −10.',
  says: ({ dying, base, exertion, percent }) =>
    `You are disabled from 0 to ${figure(1 - dying)} hit points, where a standard action costs you ${exertion} hp, and dying from ${figure(-dying)}. At −(${base} + your Fortitude bonus) a player character is defeated: you lose ${percent}% of your XP and are stable at the end of the round. Anyone else is dead.`,
  ruling:
    'The XP is lost once for each fall, and no level goes with it. The threshold always lies below the start of dying. The defeated stay unconscious until they are above it again. Death effects, massive damage and drain still kill.',
  settings: {
    dying: integer('Dying starts this far below 0', 6, { min: 1 }),
    base: integer('Defeat comes this far below 0, plus the Fortitude bonus', 11),
    exertion: formula('Hit points that acting while disabled costs', '1d6'),
    percent: integer('XP lost (%)', 10, { max: 100 }),
  },
  changes: ({ dying, base, exertion, percent }) => [
    replace(dyingThreshold, () => [term(-dying, 'Disabled until here')]),
    replace(fateAtThreshold, ({ creature }) => (creature.role === 'pc' ? 'defeated' : 'dead')),
    replace(deathThreshold, ({ stats }) => {
      const fortitude = saveBonus(stats, 'fort').total;
      return nonZero(
        term(-base, 'Base'),
        term(-fortitude, 'Fortitude bonus'),
        term(Math.min(0, base + fortitude - dying - 1), `Never above ${figure(-dying - 1)}`),
      );
    }),
    replace(pastDeathThreshold, (context) => {
      if (context.creature.role !== 'pc') return die(context.table, context.creature, context.cause);
      payForFall(context, context.cause, percent);
      lieDefeated(context);
    }),
    stage(strain, 'amount', (effort) => {
      effort.loss = exertion;
    }),
    stage(slowRecovery, 'alter', (recovery) => {
      const { table, creature } = recovery;
      if (hitPoints(table, creature) <= deadAt(table.stats(creature)).total) recovery.rolls = false;
    }),
    on(creatureChanged, ({ table, creature }) => {
      const standing = creature.life === 'up' || creature.life === 'disabled';
      if (standing && fall.of(creature).paid) fall.set(table, creature, { paid: false });
    }),
  ],
  timers: () => ({
    [ID]({ table, creature }) {
      if (creature.life === 'defeated' || creature.life === 'dying') stabilize(table, creature, true);
    },
  }),
});
