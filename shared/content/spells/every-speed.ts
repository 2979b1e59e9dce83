import { stage } from '../../engine/points';
import type { FeatureDefinition } from '../../features/definition';
import type { Feature } from '../../model/feature';
import { otherSpeedFound } from '../../rules/points/statistics';

const ID = 'every-speed';

/** Flying, swimming, climbing and burrowing gain `amount` feet, but no more than `percent` of what they were. */
export const fasterInEveryWay = (amount = 30, percent = 100): Feature => ({
  id: ID,
  name: 'Every speed is faster',
  params: { amount, percent },
});

export const everySpeed: FeatureDefinition = {
  id: ID,
  name: 'Every speed is faster',
  changes: ({ amount = 30, percent = 100 }) => [
    stage(otherSpeedFound, 'raise', (speed) => {
      speed.feet += Math.min(Number(amount), Math.floor((speed.feet * Number(percent)) / 100));
    }),
  ],
};
