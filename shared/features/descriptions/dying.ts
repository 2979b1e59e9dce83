import { replace } from '../../engine/points';
import type { Life } from '../../model/vocabulary';
import { rollSave } from '../../rules/creature/statistics/checks';
import { strain } from '../../rules/points/fight';
import {
  aboutToBleed,
  deathEffect,
  deathThreshold,
  droppedBelowZero,
  dyingRound,
  dyingThreshold,
  earliestDeath,
  earliestDying,
  fateAtThreshold,
  firstAid,
  lifeChanged,
  lifeJudged,
  lowestHitPoints,
  massiveApplies,
  massiveDc,
  massiveFailure,
  massiveThreshold,
  pastDeathThreshold,
  slowRecovery,
  stabilizationRoll,
  stableHour,
  type TableContext,
} from '../../rules/points/injury';
import { describe, numberField, question, YES_OR_NO, type ContextValues } from './description';
import { die } from '../../rules/creature/injury/life';
import { deadAt, hitPoints } from '../../rules/creature/injury/thresholds';

const always = { worked: 'always' } as const;
const blow: ContextValues<{ damage: number }> = { damage: ['The damage taken', ({ damage }) => damage] };

const becomes = (life: Life, label: string) => ({
  case: life,
  label,
  applies: ({ creature }: TableContext) => creature.life === life,
});

export const dying = [
  describe(droppedBelowZero, { events: [{ label: 'drops below 0 hp' }] }),
  describe(lifeChanged, {
    events: [
      becomes('disabled', 'becomes disabled'),
      becomes('dying', 'starts dying'),
      becomes('stable', 'becomes stable'),
      becomes('dead', 'dies'),
      {
        case: 'up',
        label: 'gets back on its feet',
        applies: ({ creature, from }) => creature.life === 'up' && from !== 'dead',
      },
    ],
  }),
  describe(deathThreshold, {
    sees: 'statistics',
    numbers: [
      {
        label: 'Hit points at which a creature dies',
        book: 'Death comes at −10.',
        start: '-10',
        ...always,
        also: [replace(earliestDeath, () => 0)],
      },
    ],
  }),
  describe(dyingThreshold, {
    sees: 'statistics',
    numbers: [{ label: 'Hit points at which dying starts', book: 'Dying starts at −1.', start: '-1', ...always }],
  }),
  describe(earliestDying, {
    sees: 'statistics',
    numbers: [
      {
        label: 'Dying can start as early as 0 hp',
        book: 'A creature at exactly 0 hp is disabled.',
        options: YES_OR_NO,
        start: 'yes',
        result: (_, __, { option }) => (option === 'yes' ? 0 : -1),
      },
    ],
  }),
  describe(lowestHitPoints, {
    sees: 'statistics',
    numbers: [
      {
        label: 'The lowest that hit points go',
        book: 'Hit points go below 0.',
        start: '0',
        ...always,
        result: ({ total }) => Math.min(0, total),
      },
    ],
  }),
  describe(pastDeathThreshold, {
    outcomes: [
      {
        label: 'reaches its death threshold',
        book: 'A creature at its death threshold dies.',
        // One that the steps leave there dies all the same.
        instead({ table, creature, cause }, { take }) {
          take();
          if (hitPoints(table, creature) <= deadAt(table.stats(creature)).total) die(table, creature, cause);
        },
      },
    ],
  }),
  describe(fateAtThreshold, {
    sees: 'statistics',
    numbers: [
      {
        label: 'What a creature at its death threshold is called',
        book: 'A creature at its death threshold is dead.',
        options: { dead: 'dead', defeated: 'defeated', 'in peril': 'in peril' },
        start: 'dead',
        result: (_, __, { option }) => option,
      },
    ],
  }),
  describe(lifeJudged, {
    fields: [
      {
        case: 'state',
        label: 'What a creature is between 0 hp and death',
        book: 'A creature is disabled at 0 hp, and dying below that.',
        options: { up: 'unhindered', disabled: 'disabled', stable: 'unconscious and stable' },
        start: 'disabled',
        stage: 'judge',
        applies: ({ life }) => life !== 'up' && life !== 'out',
        set(verdict, _, { option }) {
          verdict.life = option as Life;
          if (option === 'stable') verdict.creature.stable ??= { tended: false, conscious: false };
        },
      },
    ],
  }),
  describe(strain, {
    fields: [
      {
        case: 'loss',
        label: 'Hit points that acting costs a disabled creature',
        book: 'A standard action costs a disabled creature 1 hp.',
        start: '1',
        worked: 'with dice',
        stage: 'amount',
        set: (effort, loss) => (effort.loss = `${Math.max(0, loss)}`),
      },
    ],
    outcomes: [
      {
        label: 'exerts itself while disabled',
        book: 'A standard action costs a disabled creature 1 hp.',
        stage: 'relief',
        instead(effort, { take }) {
          effort.loss = '0';
          take();
        },
      },
    ],
  }),
  describe(aboutToBleed, { events: [{ label: 'is about to roll to become stable' }] }),
  describe(dyingRound, {
    fields: [
      numberField(
        'loss',
        'timing',
        'Hit points that a dying creature loses in a round',
        'A dying creature that does not become stable loses 1 hp each round.',
      ),
    ],
  }),
  describe(stabilizationRoll, {
    numbers: [
      {
        case: 'dc',
        label: 'Fortitude DC to become stable',
        book: 'A dying creature has a 10% chance each round to become stable.',
        start: '10 - hp',
        worked: 'with dice',
        result: (dc, { table, creature }) => rollSave(table, creature, 'fort', dc, 'bleeding'),
      },
      {
        case: 'test',
        label: 'A dying creature becomes stable if this is true',
        book: 'A dying creature has a 10% chance each round to become stable.',
        start: 'd% <= 10',
        worked: 'with dice',
        result: ({ total }) => total !== 0,
      },
    ],
    outcomes: [
      {
        label: 'would roll to become stable',
        book: 'A dying creature has a 10% chance each round to become stable.',
        instead: (_, { take }) => (take(), false),
      },
    ],
  }),
  describe(stableHour, {
    outcomes: [
      {
        label: 'has lain stable for another hour',
        book: 'A stable creature has a 10% chance each hour to wake, and loses 1 hp if it fails untended.',
      },
    ],
  }),
  describe(slowRecovery, {
    fields: [
      question(
        'rolls',
        'alter',
        'A stable creature rolls by the hour and the day to recover',
        'A stable creature rolls each hour to wake.',
        (recovery, yes) => (recovery.rolls = yes),
        { start: 'no' },
      ),
    ],
  }),
  describe(firstAid, {
    fields: [
      numberField('dc', 'alter', 'DC of first aid', 'First aid is a DC 15 Heal check.', { worked: 'with dice' }),
    ],
  }),
  describe(massiveApplies, {
    sees: 'statistics',
    numbers: [
      {
        label: 'There is such a thing as massive damage',
        book: 'A blow of 50 or more is massive damage.',
        options: YES_OR_NO,
        start: 'no',
        result: (_, __, { option }) => option === 'yes',
      },
    ],
  }),
  describe(massiveThreshold, {
    sees: 'statistics',
    numbers: [
      { label: 'Massive damage threshold', book: 'A blow of 50 or more is massive damage.', start: '50', ...always },
    ],
  }),
  describe(massiveDc, {
    values: { ...blow, threshold: ['The massive damage threshold', ({ threshold }) => threshold] },
    numbers: [
      {
        label: 'Save DC against massive damage',
        book: 'The save against massive damage is DC 15.',
        start: '15',
        worked: 'with dice',
      },
    ],
  }),
  describe(massiveFailure, {
    values: blow,
    outcomes: [{ label: 'fails a save against massive damage', book: 'A failed save against massive damage kills.' }],
  }),
  describe(deathEffect, {
    values: { caster_level: ['The caster level of the death effect', ({ casterLevel }) => casterLevel] },
    outcomes: [
      {
        label: 'succumbs to a death effect',
        book: 'A death effect kills outright.',
        stage: 'alter',
        applies: ({ kills }) => kills,
        instead(effect, { take }) {
          effect.kills = false;
          take();
        },
      },
    ],
  }),
];
