import { formulaName } from '../../formula/names';
import { HOUR, MINUTE } from '../../model/time';
import { actionPriced, poolSized } from '../../rules/points/costs';
import {
  actionBegun,
  actionTaken,
  enteredFight,
  fightEnding,
  turnEnded,
  turnStarted,
  type ActionCost,
} from '../../rules/points/fight';
import type { TableContext } from '../../rules/points/injury';
import { actions } from '../../rules/points/offers';
import { naturalHealing, rested, type RestContext } from '../../rules/points/rest';
import { dayStarted, rulesAdopted, rulesDropped, timePassed } from '../../rules/points/time';
import { spellValues } from './common';
import { describe, listedIn, numberField, type ContextValues, type FieldUsage } from './description';
import type { Power } from '../../model/power';

const costs = {
  free: 'a free action',
  move: 'a move action',
  standard: 'a standard action',
  'full-round': 'a full-round action',
};

const costValues: ContextValues<{ cost: ActionCost }> = Object.fromEntries(
  Object.entries(costs).map(([key, words]) => [
    `is_${formulaName(key)}_action`,
    [`It is ${words}`, ({ cost }) => cost === key],
  ]),
);

type Priced = TableContext & { cost: ActionCost; power?: Power; action?: string };

const takes = (id: string, doing: string, book: string, applies: (priced: Priced) => boolean): FieldUsage<Priced> => ({
  case: id,
  label: `The action that ${doing} takes`,
  book,
  options: costs,
  start: 'move',
  stage: 'alter',
  applies,
  set: (priced, _, { option }) => (priced.cost = option as ActionCost),
});

export const fights = [
  describe(turnStarted, { events: [{ label: 'starts its turn' }] }),
  describe(turnEnded, { events: [{ label: 'ends its turn' }] }),
  describe(enteredFight, { events: [{ label: 'enters a fight' }] }),
  describe(fightEnding, { events: [{ label: 'comes to the end of a fight' }] }),
  describe(actionBegun, { values: costValues, events: [{ label: 'begins an action' }] }),
  describe(actionTaken, { values: costValues, events: [{ label: 'has taken an action' }] }),
  describe(actionPriced, {
    values: { ...costValues, ...spellValues },
    fields: [
      takes(
        'potion',
        'drinking a potion',
        'Drinking a potion is a standard action.',
        ({ power, cost }) => power?.origin === 'potion' && cost === 'standard',
      ),
      takes(
        'spell',
        'casting a spell',
        'Most spells take a standard action.',
        ({ power }) => power?.origin === 'spell',
      ),
      takes('power', 'any power, spell or item', 'Most powers take a standard action.', ({ power }) => !!power),
      {
        ...takes('action', '…', 'Each action takes what the book says.', ({ action }) => !!action),
        subject: { label: 'Entries of the Actions menu', start: 'Stand up' },
        set(priced, _, { subject, option }) {
          const { table, creature, action } = priced;
          const entry = table.rules.list(actions, table.stats(creature)).find(({ item }) => item.id === action)?.item;
          const names = [entry?.id, entry?.label].map((name = '') => formulaName(name));
          if (listedIn(subject).some((name) => names.includes(formulaName(name)))) priced.cost = option as ActionCost;
        },
      },
    ],
  }),
  describe(poolSized, {
    sees: 'statistics',
    fields: [
      numberField(
        'size',
        'size',
        'Action points that a creature has, under the rule that gives them',
        'The book has no action points.',
        { name: 'pool_size' },
      ),
      numberField(
        'usesPerRound',
        'size',
        'Action points that a creature can use in a round',
        'The book has no action points.',
      ),
    ],
  }),
];

const restValues: ContextValues<RestContext> = {
  harsh: ['The rest is in harsh conditions', ({ rest }) => rest.harsh],
  bed_rest: ['It is a whole day in bed', ({ rest }) => rest.kind === 'bed'],
};

/** Counted on the clock's face, so that two short spans come to the same as one long one. */
const struck =
  (unit: number) =>
  ({ table, rounds }: TableContext & { rounds: number }) =>
    Math.floor(table.state.now / unit) - Math.floor((table.state.now - rounds) / unit);

const isThisRule = ({ table, titles }: TableContext & { titles: string[] }) => titles.includes(table.rule ?? '');

export const time = [
  describe(rested, { values: restValues, events: [{ label: 'finishes a rest' }] }),
  describe(naturalHealing, {
    values: restValues,
    numbers: [
      {
        label: 'Hit points healed by a night’s rest',
        book: 'A night’s rest heals 1 hp for each level.',
        start: 'level',
        worked: 'with dice',
      },
    ],
  }),
  describe(dayStarted, { events: [{ label: 'starts a new day' }] }),
  describe(rulesAdopted, { events: [{ label: 'comes under this rule, as it is switched on', applies: isThisRule }] }),
  describe(rulesDropped, { events: [{ label: 'leaves this rule, as it is switched off', applies: isThisRule }] }),
  describe(timePassed, {
    values: {
      rounds: ['The rounds that passed', ({ rounds }) => Math.min(rounds, 1_000_000)],
      minutes: ['The whole minutes that passed', struck(MINUTE)],
      hours: ['The whole hours that passed', struck(HOUR)],
    },
    events: [{ label: 'spends time outside a fight' }],
  }),
];
