import { defineHouseRule, memory } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { integer } from '../../engine/settings';
import { plural } from '../../model/words';
import { dyingRound } from '../../rules/points/injury';
import { endOfRound, runningFight } from '../../rules/creature/agenda';

const ID = 'delayed-bleeding';
const reprieve = memory(ID, { until: 0 });

export const delayedBleeding = defineHouseRule({
  id: ID,
  title: 'Bleeding starts late',
  kind: 'auto',
  presets: ['second-chances'],
  book: 'A dying creature rolls to become stable on each of its turns, and loses 1 hp each time that it fails.',
  says: ({ rounds }) =>
    `You lose no hit points to bleeding in the round of your fall${rounds > 1 ? ` or the next ${plural(rounds - 1, 'round')}` : ''}, though you still roll to become stable. After that you bleed at the end of each round.`,
  ruling: 'Where a Fortitude save stabilizes, one that fails in the round of the fall costs nothing.',
  settings: { rounds: integer('Rounds without bleeding, counting that of the fall', 1, { min: 1 }) },
  changes: ({ rounds }) => [
    stage(dyingRound, 'timing', (round) => {
      const { table, creature, first } = round;
      if (first) reprieve.set(table, creature, { until: table.state.now + rounds });
      // Outside a fight, the clock has already moved on when a round's end falls due.
      round.due = endOfRound(table, !first && runningFight(table.state) ? 1 : 0);
      if (round.due.at < reprieve.of(creature).until) round.loss = 0;
    }),
  ],
});
