import { clamp, sumBy } from 'es-toolkit';
import { stack, term } from '../../engine/stacking';
import { formulaName } from '../../formula/names';
import { ROLL } from '../../formula/parse';
import type { Term } from '../../model/breakdown';
import type { CharacterClass } from '../../model/content';
import { abilities, abilityModifier, saves, statNames, type Ability } from '../../model/vocabulary';
import { sentenceCase } from '../../model/words';
import { bookPurchase } from '../../rules/character/building/point-buy';
import { sum } from '../../rules/character/building/steps';
import {
  abilityAdjustments,
  abilityDice,
  abilityPurchase,
  baseAttackTerms,
  baseSaveTerms,
  buildProblems,
  classSkills,
  contentInForce,
  epicTerms,
  featStanding,
  hitDieRoll,
  hitPoints,
  rankCost,
  skillPointTerms,
  skillsInForce,
  synergyTerms,
  type Building,
  type ClassLevels,
  type Step,
} from '../../rules/points/building';
import { characterValues } from './common';
import { describe, listedIn, numberField, question, type ContextValues, type FieldUsage } from './description';

const built: ContextValues<Building> = {
  ...characterValues,
  level: ['The character’s level', ({ build }) => build.levels.length],
};

const levelsIn = (classes: readonly ClassLevels[], test: (each: CharacterClass) => boolean) =>
  sumBy(classes, ({ characterClass, level }) => (test(characterClass) ? level : 0));

const atLevel: ContextValues<Building & { step: Step }> = {
  ...built,
  level: ['The character level in question', ({ step }) => step.level],
  class_level: ['The level in its class', ({ step }) => step.classLevel],
  class_: [
    'The level is in this class: class_fighter',
    ({ step }, _, rest) => formulaName(step.characterClass.name) === rest,
  ],
  ...Object.fromEntries(
    abilities.map((ability) => [
      ability,
      [`${statNames[ability]} modifier`, ({ step }: { step: Step }) => abilityModifier(step.scores[ability])],
    ]),
  ),
};

/** The book's terms stay, and one more brings them to the formula's total. */
const total = <C extends { terms: Term[] }>(name: string, label: string, book: string): FieldUsage<C> => ({
  case: 'total',
  label,
  book,
  start: name,
  values: { [name]: ['The number so far', ({ terms }) => sum(terms)] },
  stage: 'adjust',
  set: ({ terms }, amount, { why }) => amount !== sum(terms) && terms.push(term(amount - sum(terms), why)),
});

const skills = { label: 'Skills', start: 'Listen, Spot' };
const ROLLED_SCORES = 'Each ability score is the best three of 4d6.';
const alone = { sees: 'values' } as const;

export const building = [
  describe(abilityPurchase, {
    ...alone,
    values: built,
    numbers: [
      {
        label: 'Points with which ability scores must be bought',
        book: ROLLED_SCORES,
        start: '32',
        result: ({ total: budget }, { build }) => ({ ...bookPurchase(build.scores), required: true, budget }),
      },
    ],
  }),
  describe(abilityDice, {
    ...alone,
    values: built,
    fields: [
      numberField('dice', 'alter', 'How many d6s are rolled for an ability score', ROLLED_SCORES, {
        least: 1,
        most: 12,
        start: '5',
      }),
      numberField('kept', 'alter', 'How many of the best dice make an ability score', ROLLED_SCORES, {
        least: 1,
        most: 12,
        start: '3',
      }),
      numberField('lowestFace', 'alter', 'Lowest face that is not rerolled for an ability score', ROLLED_SCORES, {
        least: 1,
        most: 6,
        start: '2',
      }),
      numberField('bonus', 'alter', 'Bonus on the roll for an ability score', ROLLED_SCORES, { most: 20, start: '6' }),
    ],
  }),
  describe(abilityAdjustments, {
    ...alone,
    values: {
      ...built,
      for_: ['It is this ability: for_str, for_con', ({ ability }, _, rest) => ability === rest],
      score: ['The score as it was rolled or bought', ({ build, ability }) => build.scores[ability]],
    },
    fields: [
      {
        case: 'bonus',
        label: 'Adjustment to a built character’s starting ability score',
        book: 'Only race adjusts the starting scores.',
        start: '2',
      },
    ],
  }),
  describe(hitDieRoll, {
    values: {
      hit_die_roll: [
        'A roll of the Hit Die, made anew each time that it is named',
        ({ sides }, book) => book() ?? sides,
      ],
      [ROLL]: ['The Hit Die, for other ways to roll it: reroll(roll, 1), explode(roll)', () => 0],
      hit_die: ['The Hit Die’s sides', ({ sides }) => sides],
      new_level: ['The level being gained', ({ level }) => level],
    },
    numbers: [
      {
        label: 'What a new level’s Hit Die counts as, up to its sides',
        book: 'Each level after the first rolls its class’s Hit Die, and adds the Constitution modifier.',
        start: 'hit_die_roll',
        worked: 'with dice',
        applies: ({ level }) => level > 1,
        roll: ({ creature, sides, level }) => ({ by: creature, label: `Hit points for level ${level}`, sides }),
        result: ({ total: face }, { sides }) => clamp(face, 1, sides),
      },
    ],
  }),
  describe(hitPoints, {
    ...alone,
    values: {
      ...built,
      hit_points: ['The hit points by the book', (_, book) => stack(book()).total],
      all_sides: ['The sides of all its Hit Dice, added up', ({ dice }) => sumBy(dice, ({ sides }) => sides)],
      first_sides: ['The sides of its first Hit Die', ({ dice }) => dice[0]?.sides ?? 0],
      con: ['Constitution modifier', ({ constitution }) => abilityModifier(constitution)],
      con_score: ['Constitution score', ({ constitution }) => constitution],
    },
    numbers: [
      {
        label: 'A built character’s hit points from its Hit Dice and Constitution',
        book: 'Each Hit Die adds the Constitution modifier, and the first is full.',
        start: 'hit_points',
      },
    ],
  }),
  describe(baseAttackTerms, {
    ...alone,
    values: {
      ...built,
      full_levels: ['Levels that give +1 each', ({ classes }) => levelsIn(classes, ({ attack }) => attack === 1)],
      middle_levels: ['Levels that give +¾ each', ({ classes }) => levelsIn(classes, ({ attack }) => attack === 0.75)],
      half_levels: ['Levels that give +½ each', ({ classes }) => levelsIn(classes, ({ attack }) => attack === 0.5)],
    },
    fields: [
      total(
        'base_attack',
        'A built character’s base attack bonus',
        'Each class’s base attack bonus is rounded down, and then they are added.',
      ),
    ],
  }),
  describe(baseSaveTerms, {
    ...alone,
    values: {
      ...built,
      for_: [`It is this save: ${saves.map((save) => `for_${save}`).join(', ')}`, ({ save }, _, rest) => save === rest],
      good_levels: [
        'Levels in which the save is good',
        ({ classes, save }) => levelsIn(classes, ({ goodSaves }) => goodSaves.includes(save)),
      ],
      poor_levels: [
        'Levels in which it is poor',
        ({ classes, save }) => levelsIn(classes, ({ goodSaves }) => !goodSaves.includes(save)),
      ],
      good_classes: [
        'Classes in which it is good',
        ({ classes, save }) => classes.filter(({ characterClass }) => characterClass.goodSaves.includes(save)).length,
      ],
    },
    fields: [
      total(
        'base_save',
        'A built character’s base save',
        'Each class’s base saves are rounded down, and then they are added.',
      ),
    ],
  }),
  describe(epicTerms, {
    ...alone,
    values: {
      ...built,
      level: ['The character level in question', ({ level }) => level],
      for_: ['It is this figure: for_bab, for_fort', ({ stat }, _, rest) => stat === rest],
    },
    fields: [
      total(
        'epic_bonus',
        'Epic bonus to base attack or to a save',
        'Past 20th level, base attack and saves rise by 1 for every two levels.',
      ),
    ],
  }),
  describe(skillPointTerms, {
    ...alone,
    values: atLevel,
    fields: [
      total(
        'skill_points',
        'Skill points that a level brings',
        'A level gives the class’s skill points plus the Intelligence modifier, and the first gives four times that.',
      ),
    ],
  }),
  describe(rankCost, {
    ...alone,
    values: { ...atLevel, is_class_skill: ['It is a class skill', ({ classSkill }) => classSkill] },
    fields: [
      numberField(
        'cost',
        'change',
        'Skill points that a rank costs',
        'A rank costs 1 point, or 2 in a cross-class skill.',
        { least: 1 },
      ),
    ],
  }),
  describe(classSkills, {
    ...alone,
    values: atLevel,
    fields: [
      question(
        'listed',
        'change',
        'Class skills include …',
        'Each class has its own list of class skills.',
        ({ skills: held }, yes, { subject }) =>
          listedIn(subject).forEach((skill) => (yes ? held.add(skill) : held.delete(skill))),
        { subject: skills },
      ),
    ],
  }),
  describe(skillsInForce, {
    ...alone,
    values: built,
    fields: [
      {
        case: 'listed',
        label: 'The skill list has …',
        book: 'The skills are those in the book.',
        subject: { ...skills, start: 'Perception' },
        options: {
          none: 'no',
          ...Object.fromEntries(abilities.map((ability) => [ability, `yes, by ${statNames[ability]}`])),
        },
        start: 'wis',
        stage: 'change',
        set({ skills: held }, _, { subject, option }) {
          for (const skill of listedIn(subject))
            if (option === 'none') held.delete(skill);
            else held.set(skill, option as Ability);
        },
      },
    ],
  }),
  describe(synergyTerms, {
    ...alone,
    values: { ...built, ranks: ['The ranks in the skill that gives it', ({ ranks }) => ranks] },
    fields: [
      total('synergy', 'Synergy bonus from one skill to another', 'Five ranks in a skill give +2 on related ones.'),
    ],
  }),
  describe(featStanding, {
    ...alone,
    values: {
      ...built,
      taking_: [
        'It is this feat: taking_weapon_focus',
        ({ standing }, _, rest) => formulaName(standing.taken.name) === rest,
      ],
    },
    fields: [
      question(
        'stacks',
        'change',
        'A feat can be taken again, and adds up',
        'Taking a feat twice gives nothing, unless the feat says so.',
        ({ standing }, yes) => (standing.stacks = yes),
      ),
      question(
        'waived',
        'change',
        'A feat can be taken without its prerequisites',
        'A feat needs its prerequisites.',
        ({ standing }, yes) => (standing.early = yes),
      ),
    ],
  }),
  describe(buildProblems, {
    ...alone,
    values: {
      ...built,
      classes: ['How many classes it has', ({ steps }) => steps.at(-1)?.classes.length ?? 0],
      prestige_classes: [
        'How many of them are prestige classes',
        ({ steps }) =>
          steps.at(-1)?.classes.filter(({ characterClass }) => characterClass.kind === 'prestige').length ?? 0,
      ],
      levels_: [
        'Levels in a class: levels_fighter',
        ({ steps }, _, rest) => levelsIn(steps.at(-1)?.classes ?? [], ({ name }) => formulaName(name) === rest),
      ],
      taken_: [
        'Feats of a group that it has: taken_flaw',
        ({ feats }, _, rest) =>
          feats.filter(({ feat }) => feat?.groups?.some((group) => formulaName(group) === rest)).length,
      ],
      began_as_: [
        'Its first level was in a class: began_as_barbarian',
        ({ build }, _, rest) => formulaName(build.levels[0]?.className ?? '') === rest,
      ],
      taken_later_: [
        'Those of them that were taken after 1st level',
        ({ feats }, _, rest) =>
          feats.filter(({ feat, level }) => level > 1 && feat?.groups?.some((group) => formulaName(group) === rest))
            .length,
      ],
    },
    fields: [
      {
        case: 'objection',
        label: 'The builder says “…”',
        book: 'The builder holds a character to the book.',
        subject: { label: 'What it says', start: 'This table allows two classes at most.' },
        options: { illegal: 'the DM must allow it', note: 'it is only a note' },
        start: 'illegal',
        stage: 'add',
        set({ problems }, _, { subject, option }) {
          problems.push({
            id: `rule:${subject}`,
            kind: option as 'illegal' | 'note',
            level: 0,
            text: sentenceCase(subject),
          });
        },
      },
    ],
  }),
  describe(contentInForce, {
    ...alone,
    fields: [
      {
        case: 'forbidden',
        label: 'The DM’s leave is needed for …',
        book: 'Everything in the book is open to all.',
        subject: { label: 'Names', start: 'Leadership' },
        options: {
          feats: 'they are feats',
          classes: 'they are classes',
          races: 'they are races',
          spells: 'they are spells',
        },
        start: 'feats',
        stage: 'change',
        set({ content }, _, { subject, option }) {
          const entries = content[option as 'feats'];
          for (const name of listedIn(subject))
            entries.change(name, (entry) => ({ forbidden: `${entry.name} is not allowed at this table.` }));
        },
      },
    ],
  }),
];
