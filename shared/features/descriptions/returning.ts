import { term } from '../../engine/stacking';
import { plural } from '../../model/words';
import { award } from '../../rules/character/experience/awards';
import { pointsText, progressOf } from '../../rules/character/experience/progress';
import { lowerAbility } from '../../rules/creature/injury/abilities';
import { removeNegativeLevels } from '../../rules/creature/injury/negative-levels';
import { loseLevel } from '../../rules/downtime/drain/level-loss';
import { saveAgainstLevelsDue } from '../../rules/downtime/drain/negative-levels';
import { lastingConstitution } from '../../rules/downtime/return/return-to-life';
import {
  drainDc,
  drainFallsDue,
  drainPenalties,
  negativeLevelsGained,
  restorationReach,
} from '../../rules/points/drain';
import {
  returnCost,
  returned,
  returnFailed,
  returnWeighed,
  type ReturnContext,
  type ReturnCost,
} from '../../rules/points/return';
import { characterValues } from './common';
import { describe, numberField, type ContextValues, type NumberUsage } from './description';

const values: ContextValues<ReturnContext> = {
  true_resurrection: ['The spell is true resurrection', ({ spell }) => !spell.costsLevel],
};

const BOOK_COST = 'Coming back costs a level, or 2 Constitution at 1st level.';

const costIn = (
  id: string,
  unit: string,
  start: string,
  cost: (amount: number, context: ReturnContext) => ReturnCost,
): NumberUsage<ReturnContext, ReturnCost> => ({
  case: id,
  label: `Cost of coming back, in ${unit}`,
  book: BOOK_COST,
  start: `if(true_resurrection, 0, ${start})`,
  result: ({ total }, context) => (total > 0 ? cost(total, context) : { says: 'loses nothing', pay() {} }),
});

export const returning = [
  describe(negativeLevelsGained, {
    values: { gained: ['Negative levels just gained', ({ count }) => count] },
    events: [{ label: 'gains negative levels' }],
  }),
  describe(drainDc, {
    fields: [
      numberField(
        'dc',
        'alter',
        'Save DC against a negative level',
        'The save against a negative level is DC 10 + half the drainer’s Hit Dice + its Charisma modifier.',
        { worked: 'with dice' },
      ),
    ],
  }),
  describe(drainPenalties, {
    sees: 'statistics',
    numbers: [
      {
        label: 'Hit points that each negative level takes',
        book: 'Each negative level takes 5 hit points.',
        start: '5',
        worked: 'always',
        result: ({ total }, context) => ({
          ...context.stats.rules.book(drainPenalties)(context),
          hp: -Math.max(0, total),
        }),
      },
    ],
  }),
  describe(drainFallsDue, {
    outcomes: [
      {
        label: 'fails the save against a negative level a day later',
        book: 'A failed save turns a negative level into a lost level.',
        instead(context, { take }) {
          const failed = saveAgainstLevelsDue(context);
          removeNegativeLevels(context.table, context.creature, (level) => failed.includes(level));
          failed.forEach(take);
        },
      },
    ],
  }),
  describe(restorationReach, {
    sees: 'values',
    values: characterValues,
    fields: [
      numberField(
        'levels',
        'alter',
        'Permanent negative levels that one restoration lifts',
        'The book has no permanent negative levels.',
        { name: 'lifted' },
      ),
    ],
  }),
  describe(returnWeighed, {
    values,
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
  }),
  describe(returnCost, {
    values,
    numbers: [
      costIn('levels', 'levels', '1', (levels, { table, creature }) => ({
        says: `loses ${plural(levels, 'level')}`,
        obstacle:
          levels >= table.stats(creature).level ? `${creature.name} has too few levels to lose ${levels}` : undefined,
        pay() {
          for (let lost = 0; lost < levels; lost++) loseLevel(table, creature, false);
        },
      })),
      costIn('constitution', 'Constitution', '2', (points, { table, creature }) => ({
        says: `loses ${points} Constitution`,
        obstacle:
          points >= lastingConstitution(table, creature)
            ? `${creature.name} has too little Constitution to lose ${points} more`
            : undefined,
        pay: () => lowerAbility(table, creature, 'con', points),
      })),
      costIn('xp', 'XP', '500 * level', (xp, { table, creature }) => ({
        says: `loses ${pointsText({ ...progressOf(table.rules, creature), points: xp })}`,
        pay: () => award(table, creature, -xp, 'Came back to life'),
      })),
    ],
    outcomes: [
      {
        label: 'pays the price of coming back',
        book: BOOK_COST,
        instead({ table }, { take, says }) {
          const { rule } = table;
          return { says, pay: () => (rule ? table.underRule(rule, take) : take()) };
        },
      },
    ],
  }),
  describe(returnFailed, { values, events: [{ label: 'fails to come back to life' }] }),
  describe(returned, {
    values: {
      ...values,
      earlier_deaths: [
        'Deaths before this one',
        ({ creature }) => Math.max(0, creature.history.filter(({ kind }) => kind === 'return').length - 1),
      ],
    },
    events: [{ label: 'returns to life' }],
  }),
];
