import { clamp, sumBy } from 'es-toolkit';
import { stack } from '../../engine/stacking';
import { formulaName } from '../../formula/names';
import { encounterLevel } from '../../model/challenge';
import { experienceFor } from '../../model/tables/progressions';
import { levelCap, levelGives } from '../../rules/points/advancement';
import { fightAward, levelGained, levelTable, multiclassPenalty, xpAwarded } from '../../rules/points/experience';
import { characterJoined } from '../../rules/points/gear';
import { characterValues } from './common';
import { describe, numberField } from './description';

const RANKS = 'A class skill can have level + 3 ranks, and any other half of that.';

export const advancement = [
  describe(levelGained, { events: [{ label: 'gains a level' }] }),
  describe(xpAwarded, {
    values: { award: ['The award', ({ amount }) => amount] },
    events: [{ label: 'earns experience' }],
  }),
  describe(characterJoined, { events: [{ label: 'joins the party as a new character' }] }),
  describe(levelGives, {
    sees: 'values',
    values: {
      ...characterValues,
      level: ['The character level in question', ({ level }) => level],
      level_adjustment: ['The character’s level adjustment', ({ levelAdjustment }) => levelAdjustment],
      taken_: [
        'Feats of a group that were taken at this level: taken_flaw',
        ({ taken }, _, rest) => taken.filter((groups) => groups.some((group) => formulaName(group) === rest)).length,
      ],
    },
    fields: [
      numberField(
        'feats',
        'alter',
        'Feats that a level brings',
        'A feat comes at 1st level and at every third level.',
        { most: 80 },
      ),
      {
        case: 'optional-feats',
        label: 'Feats of the group … that may be taken at a level, beside the others',
        book: 'A character has only the feats that its levels bring.',
        subject: { label: 'Group of feats', start: 'flaw' },
        start: 'if(level = 1, 2, 0)',
        stage: 'alter',
        set: ({ optionalFeats }, count, { subject }) =>
          optionalFeats.push(...Array<string>(clamp(count, 0, 10)).fill(subject.trim().toLowerCase())),
      },
      numberField(
        'increases',
        'alter',
        'Ability scores that a level raises',
        'One ability score rises at every fourth level.',
        { most: 6 },
      ),
      numberField('increase', 'alter', 'Points by which a level raises an ability score', 'The score rises by 1.', {
        most: 10,
      }),
      numberField('classes', 'alter', 'Classes in which a level is taken, 1 or 2', 'Each level is in one class.', {
        least: 1,
        most: 2,
      }),
      numberField('classRanks', 'alter', 'Most ranks in a class skill', RANKS),
      numberField('otherRanks', 'alter', 'Most ranks in a cross-class skill', RANKS),
    ],
  }),
  describe(levelCap, {
    sees: 'values',
    values: characterValues,
    fields: [
      numberField('level', 'alter', 'The highest level that a character can reach', 'There is no highest level.', {
        name: 'highest_level',
        least: 1,
        start: '20',
      }),
    ],
  }),
  describe(levelTable, {
    sees: 'values',
    numbers: [
      {
        label: 'The … that it takes to leave a level, up to the book’s XP',
        book: 'It takes 1,000 XP for each level that a character has to reach the next.',
        subject: { label: 'What the points are called', start: 'XP' },
        start: '1000 * level',
        repeated: true,
        values: { level: ['The level that is left', () => 1] },
        result(_, __, { subject, again }) {
          const totals = [0, 0];
          const width = (level: number) =>
            clamp(again({ level }, Infinity), 1, experienceFor(level + 1) - experienceFor(level));
          function at(level: number): number {
            while (totals.length <= level) totals.push((totals.at(-1) ?? 0) + width(totals.length - 1));
            return totals[level] ?? 0;
          }
          return { unit: subject.trim(), at };
        },
      },
    ],
  }),
  describe(fightAward, {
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
  }),
  describe(multiclassPenalty, {
    fields: [
      numberField(
        'percent',
        'alter',
        'Percentage of XP that uneven classes cost',
        'Each class that lags by more than a level costs 20% of each award.',
        {
          set: (penalty, percent) =>
            Object.assign(penalty, { percent: Math.max(0, percent), rule: penalty.table.rule }),
        },
      ),
    ],
  }),
];
