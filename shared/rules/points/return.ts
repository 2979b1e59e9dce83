import type { ContextValues } from '../../engine/description';
import { pipeline, trigger, slot } from '../../engine/points';
import { term } from '../../engine/stacking';
import type { Term } from '../../model/breakdown';
import type { ReturnSpell } from '../../model/return-spell';
import type { TableContext } from './injury';

export interface ReturnContext extends TableContext {
  spell: ReturnSpell;
}

const spellValues: ContextValues<ReturnContext, unknown> = {
  true_resurrection: ['The spell is true resurrection', ({ spell }) => !spell.costsLevel],
};

/** Weighs a return without changing anything. Stages add obstacles, and terms of the percentage chance of failure. */
export const returnWeighed = pipeline<ReturnContext & { obstacles: string[]; failure: Term[] }>(
  'return-weighed',
  'Whether a return can work',
  {
    description: {
      chapter: 'Negative levels and coming back',
      values: spellValues,
      fields: [
        {
          case: 'failure',
          label: 'Percentage chance that coming back fails',
          book: 'A return to life never fails.',
          start: '10 * (deaths - 1)',
          stage: 'weigh',
          set({ table, failure }, chance) {
            if (chance > 0) failure.push({ ...term(chance, 'Chance of failure'), rule: table.rule });
          },
        },
      ],
    },
  },
)('weigh');
/** The spell makes a new body, and a listener says which. The cost is paid afterwards. */
export const newBodyMade = trigger<ReturnContext>('new-body-made', 'A creature comes back in a new body');
export const returnFailed = trigger<ReturnContext>('return-failed', 'A return to life failed', {
  description: { chapter: 'Negative levels and coming back', events: [{ label: 'fails to come back to life' }] },
});
export const returned = trigger<ReturnContext>('returned', 'A creature came back to life', {
  description: {
    chapter: 'Negative levels and coming back',
    values: {
      earlier_deaths: [
        'Deaths before this one',
        ({ creature }) => Math.max(0, creature.history.filter(({ kind }) => kind === 'return').length - 1),
      ],
    },
    events: [{ label: 'returns to life' }],
  },
});

/** What coming back takes from a creature. Deciding it changes nothing; `pay` does. */
export interface ReturnCost {
  /** For the DM to read beforehand: "loses a level". */
  says: string;
  /** Why the creature cannot bear it, if it cannot. */
  obstacle?: string;
  /** The levels that it takes for good. */
  levels?: number;
  pay(): void;
}

const costIn = (id: string, unit: string, start: string) => ({
  case: id,
  label: `Cost of coming back, in ${unit}`,
  book: 'Coming back costs a level, or 2 Constitution at 1st level.',
  start: `if(true_resurrection, 0, ${start})`,
});

export const returnCost = slot<ReturnContext, ReturnCost>('return-cost', 'The cost of coming back', {
  group: 'return-cost',
  description: {
    chapter: 'Negative levels and coming back',
    values: spellValues,
    numbers: [
      costIn('levels', 'levels', '1'),
      costIn('constitution', 'Constitution', '2'),
      costIn('xp', 'XP', '500 * level'),
    ],
  },
});
