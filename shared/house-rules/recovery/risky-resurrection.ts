import { defineHouseRule, memory } from '../../engine/house-rule';
import { offer, on, stage } from '../../engine/points';
import { integer } from '../../engine/settings';
import { term } from '../../engine/stacking';
import type { Creature } from '../../model/creature';
import { badges, rosterFields } from '../../rules/points/offers';
import { lifeChanged } from '../../rules/points/injury';
import { returnFailed, returnWeighed } from '../../rules/points/return';
import { nonZero, saveBonus } from '../../rules/creature/statistics/numbers';

const ID = 'risky-resurrection';
/** `finalDeath` is the time of the death from which a return failed. */
const fate = memory<{ modifier: number; finalDeath: number | null }>(ID, { modifier: 0, finalDeath: null });

const isBeyondMagic = (creature: Creature) => creature.death?.at === fate.of(creature).finalDeath;

export const riskyResurrection = defineHouseRule({
  id: ID,
  title: 'Risky resurrection',
  kind: 'auto',
  presets: ['high-stakes'],
  book: 'A spell that brings back a willing soul always works.',
  says: ({ chance, perPoint, most }) =>
    `Any attempt to bring you back to life fails ${chance}% of the time, and then no magic can ever do it. Each point of your Fortitude bonus, and of any modifier that the DM grants, takes off ${perPoint}%, up to ${most}% in all.`,
  ruling: 'Great Fortitude counts as part of the Fortitude bonus. A penalty adds nothing to the chance.',
  settings: {
    chance: integer('Chance of failure (%)', 25, { max: 100 }),
    perPoint: integer('Taken off for each point of bonus (%)', 1, { max: 100 }),
    most: integer('The most that can be taken off (%)', 10, { max: 100 }),
  },
  changes: ({ chance, perPoint, most }) => [
    stage(returnWeighed, 'weigh', ({ table, creature, obstacles, failure }) => {
      if (isBeyondMagic(creature)) obstacles.push(`a failed return has put ${creature.name} beyond all magic`);
      const fortitude = perPoint * Math.max(0, saveBonus(table.stats(creature), 'fort').total);
      const granted = perPoint * Math.max(0, fate.of(creature).modifier);
      const limit = Math.min(most, chance);
      const terms = nonZero(
        term(chance, 'Chance of failure'),
        term(-fortitude, 'Fortitude bonus'),
        term(-granted, 'The DM’s modifier'),
        term(Math.max(0, fortitude + granted - limit), `At most ${limit} comes off`),
      );
      failure.push(...terms.map((each) => ({ ...each, rule: table.rule })));
    }),
    on(returnFailed, ({ table, creature }) => {
      fate.set(table, creature, { finalDeath: creature.death?.at ?? null });
      table.log?.('death', `${creature.name} is now beyond all magic.`);
    }),
    on(lifeChanged, ({ table, creature, from }) => {
      if (from === 'dead' && fate.of(creature).finalDeath !== null) fate.set(table, creature, { finalDeath: null });
    }),
    offer(badges, ({ creature }) => (isBeyondMagic(creature) ? 'Beyond all magic' : null)),
    offer(rosterFields, {
      ruleId: ID,
      key: 'modifier',
      setting: integer('The DM’s modifier to coming back', 0, { max: 100 }),
    }),
  ],
});
