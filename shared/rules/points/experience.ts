import { sumBy } from 'es-toolkit';
import { trigger, list, pipeline, slot } from '../../engine/points';
import { stack } from '../../engine/stacking';
import type { Term } from '../../model/breakdown';
import { encounterLevel, type Foes } from '../../model/challenge';
import type { Creature } from '../../model/creature';
import type { TableContext } from './injury';

/** Fired once for each level that a creature advances. A drained level that is restored is not a gain. */
export const levelGained = trigger<TableContext>('level-gained', 'A creature gained a level', {
  description: { chapter: 'Advancement', events: [{ label: 'gains a level' }] },
});

/** `amount` is in the campaign's own points. */
export const xpAwarded = trigger<TableContext & { amount: number; reason: string }>(
  'xp-awarded',
  'A creature earned XP',
  {
    description: {
      chapter: 'Advancement',
      values: { award: ['The award', ({ amount }) => amount] },
      events: [{ label: 'earns experience' }],
    },
  },
);

export interface LevelTable {
  /** What its points are called. */
  unit: string;
  /** The points that a level needs. No level may be more points wide than the book's. */
  at(level: number): number;
}

export interface AwardContext extends TableContext {
  /** Everyone who shares in it. */
  characters: Creature[];
  /** Their average level. */
  partyLevel: number;
  foes: Foes[];
}

/** An award that the DM can give by name, apart from any fight. */
export interface StoryAward {
  label: string;
  amount(level: number): number;
}
export const storyAwards = list<StoryAward>('story-awards', 'Story awards');

/** The share of each award that uneven classes cost. `rule` names the house rule that changed it. */
export const multiclassPenalty = pipeline<TableContext & { percent: number; rule?: string }>(
  'multiclass-penalty',
  'The multiclass penalty',
  {
    description: {
      chapter: 'Advancement',
      values: { percent: ['The penalty so far', ({ percent }) => percent] },
      fields: [
        {
          case: 'percent',
          label: 'Percentage of XP that uneven classes cost',
          book: 'Each class that lags by more than a level costs 20% of each award.',
          start: 'percent',
          stage: 'alter',
          set: (penalty, percent) =>
            Object.assign(penalty, { percent: Math.max(0, percent), rule: penalty.table.rule }),
        },
      ],
    },
  },
)('alter');

export const levelTable = slot<{ creature: Creature | null }, LevelTable>('level-table', 'The level table', {
  group: 'awards',
});

/** One character's award for a fight. A term of 0 says what the DM must judge. */
export const fightAward = slot<AwardContext, Term[]>('fight-award', 'The award for a fight', {
  group: 'awards',
  description: {
    chapter: 'Advancement',
    values: {
      award: ['The award by the book', (_, book) => stack(book()).total],
      encounter_level: ['The Encounter Level of the foes overcome', ({ foes }) => encounterLevel(foes) ?? 0],
      total_cr: ['Their Challenge Ratings, added up', ({ foes }) => sumBy(foes, ({ cr, count }) => (cr ?? 0) * count)],
      foes: ['How many they were', ({ foes }) => sumBy(foes, ({ count }) => count)],
      party_size: ['How many characters share the award', ({ characters }) => characters.length],
      party_level: ['Their average level', ({ partyLevel }) => partyLevel],
    },
    numbers: [
      {
        label: 'XP that a character gains from a fight',
        book: 'Each foe is worth XP by its Challenge Rating against the character’s level, shared among the party.',
        start: 'award',
      },
    ],
  },
});
