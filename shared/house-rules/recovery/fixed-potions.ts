import { defineHouseRule } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { integer } from '../../engine/settings';
import type { Outcome } from '../../model/power';
import { powerPrepared } from '../../rules/points/powers';

const healing = (outcomes: Outcome[], amount: number): Outcome[] =>
  outcomes.map((outcome) => (outcome.kind === 'heal' ? { ...outcome, amount: `${amount}` } : outcome));

export const fixedPotions = defineHouseRule({
  id: 'fixed-potions',
  title: 'Potions heal a fixed amount',
  kind: 'auto',
  presets: ['second-chances'],
  scoped: false,
  book: 'Potions of cure light, moderate and serious wounds heal 1d8+1, 2d8+3 and 3d8+5.',
  says: ({ light, moderate, serious }) =>
    `A potion of cure light wounds heals ${light} hit points, one of cure moderate wounds ${moderate}, and one of cure serious wounds ${serious}. The spells still roll.`,
  settings: {
    light: integer('Cure light wounds', 9),
    moderate: integer('Cure moderate wounds', 19),
    serious: integer('Cure serious wounds', 29),
  },
  changes: (amounts) => [
    stage(powerPrepared, 'power', (use) => {
      const { power } = use;
      if (power.origin !== 'potion') return;
      const [, amount] = Object.entries(amounts).find(([kind]) => power.key.endsWith(`cure-${kind}-wounds`)) ?? [];
      if (amount === undefined) return;
      use.power = { ...power, outcomes: healing(power.outcomes, amount) };
    }),
  ],
});
