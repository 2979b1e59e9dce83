import { clamp } from 'es-toolkit';
import { diceName } from '../../engine/interview';
import { adjusted, term } from '../../engine/stacking';
import { formulaName } from '../../formula/names';
import { ROLL } from '../../formula/parse';
import type { Term } from '../../model/breakdown';
import { skillTitle } from '../../model/tables/skills';
import { succeeds } from '../../rules/creature/statistics/checks';
import type { Strike } from '../../rules/points/attacks';
import { tieRanked } from '../../rules/points/fight';
import { diceRolled, skillDcSet, type Dice } from '../../rules/points/rolls';
import { d20Rolled, skillAttempted, skillChosen, type D20Roll } from '../../rules/points/statistics';
import { spellValues, swingValues } from './common';
import {
  describe,
  listedIn,
  numberField,
  question,
  through,
  type ContextValues,
  type FieldUsage,
  type Given,
} from './description';

const kindValues: ContextValues<{ kind: string }> = {
  is_attack: ['It is an attack roll', ({ kind }) => kind === 'attack'],
  is_save: ['It is a saving throw', ({ kind }) => kind === 'save'],
  is_check: ['It is a skill, ability or caster level check', ({ kind }) => kind === 'check'],
  is_initiative: ['It is an initiative roll', ({ kind }) => kind === 'initiative'],
};

const isD20 = ({ kind }: Dice) => kind !== 'damage' && kind !== 'healing';
const multiplierOf = ({ swing }: Dice) => (swing as Strike | undefined)?.multiplier ?? 1;

function standIn({ roll: { count = 1, sides }, table }: Dice, { breakdown: { total, terms } }: Given): Term {
  const dice = terms.filter(({ label }) => /^\d*d[\d%]/.test(label));
  const shown = dice.map(({ amount, label }) => `${label}: ${amount}`).join(', ');
  const label =
    dice.length === 1 && dice[0]?.amount === total
      ? dice[0].label
      : `${diceName(count, sides)}${shown && ` (${shown})`}`;
  return { amount: total, label: label.slice(0, 200), ...(table.rule && { rule: table.rule }) };
}

/** Of two rules that change the same dice, the first decides. */
const otherDice = (id: string, label: string, book: string, applies: (dice: Dice) => boolean): FieldUsage<Dice> => ({
  case: id,
  label,
  book,
  start: ROLL,
  worked: 'with dice',
  stage: 'dice',
  applies: (dice) => !dice.rolled && applies(dice),
  values: {
    [ROLL]: ['The book’s dice, rolled anew each time that they are named: max(roll, roll)', () => 0],
    dice: ['How many dice the book rolls', ({ roll }) => roll.count ?? 1],
    sides: ['How many sides they have', ({ roll }) => roll.sides],
  },
  roll: ({ roll }) => roll,
  set: (dice, _, given) => (dice.rolled = standIn(dice, given)),
});

const natural = (face: number, kind: D20Roll['kind']) => ({
  case: `natural-${face}-${kind}`,
  label: `rolls a natural ${face} on a ${kind}`,
  stage: 'bonus',
  applies: (roll: D20Roll) => roll.kind === kind && roll.natural === face,
});

const skillValues: ContextValues<{ skill: string }> = {
  rolling_: [
    'The check is of this skill: rolling_tumble, rolling_knowledge',
    ({ skill }, _, rest) => [skill, skill.replace(/\s*\(.*/, '')].some((name) => formulaName(name) === rest),
  ],
};

export const dice = [
  describe(diceRolled, {
    other: 'the opponent',
    values: {
      ...kindValues,
      ...through(swingValues, ({ swing }: Dice) => swing),
      ...spellValues,
      is_weapon: ['They are rolled for a weapon', ({ swing }) => !!swing],
      is_extra: ['They are a blow’s extra dice, as from a sneak attack', ({ extra }) => !!extra],
      is_critical: ['They are the damage of a critical hit', (rolled) => !isD20(rolled) && multiplierOf(rolled) > 1],
      multiplier: ['The multiplier of that critical hit, or 1', multiplierOf],
    },
    fields: [
      otherDice('d20', 'Dice that are rolled in place of a d20', 'Attacks, saves and checks roll a d20.', isD20),
      otherDice(
        'damage',
        'Dice that are rolled for damage',
        'Damage dice are rolled once, and count as they fall.',
        ({ kind }) => kind === 'damage',
      ),
      otherDice(
        'healing',
        'Dice that are rolled for healing',
        'Healing dice are rolled once, and count as they fall.',
        ({ kind }) => kind === 'healing',
      ),
      {
        case: 'score',
        label: 'Base of the score against which the opponent rolls in a creature’s place',
        book: 'Whoever attacks, saves or makes a check rolls the die.',
        start: '11',
        stage: 'roller',
        applies: ({ opponent, creature, needs }) => !!opponent && opponent !== creature && typeof needs === 'number',
        set(turned, score, { why }) {
          const { roll, opponent = null, creature, needs } = turned;
          const what =
            turned.kind === 'attack' ? 'Defense check' : turned.kind === 'save' ? 'Magic check' : 'Resistance check';
          const against = `a score of ${score + (roll.modifier ?? 0)}`;
          turned.roll = {
            ...roll,
            by: opponent,
            label: `${what} against ${creature.name}`,
            modifier: Number(needs) - 10,
            against,
          };
          turned.turned = { score, why };
        },
      },
      question(
        'automatic',
        'roller',
        'The app rolls, even where a player would',
        'Players roll their own dice.',
        (rolled, automatic) => (rolled.roll = { ...rolled.roll, automatic }),
      ),
    ],
  }),

  describe(d20Rolled, {
    other: 'the opponent',
    opponent: ({ opponent }) => opponent,
    values: {
      ...kindValues,
      natural: ['What the die shows', (roll) => roll.natural],
      total: ['The roll with its modifiers', ({ result }) => result.total],
      needs: ['The DC or Armor Class, or 0 if there is none', ({ needs }) => needs ?? 0],
    },
    events: [
      natural(1, 'save'),
      natural(20, 'save'),
      natural(1, 'check'),
      natural(20, 'check'),
      {
        case: 'failed-save',
        label: 'fails a save',
        stage: 'bonus',
        applies: (roll) => roll.kind === 'save' && !succeeds(roll),
      },
      { case: 'any', label: 'makes any d20 roll', stage: 'bonus' },
    ],
    fields: [
      {
        case: 'natural',
        label: 'The natural roll that a d20 roll counts as',
        book: 'A natural 1 or 20 is what the die shows.',
        start: 'natural',
        stage: 'reroll',
        set: (roll, counted) =>
          Object.assign(roll, { face: roll.face ?? roll.natural, natural: clamp(counted, 1, 20) }),
      },
      {
        case: 'again',
        label: 'A d20 that has been seen is replaced with',
        book: 'A roll stands once it is made.',
        start: 'd20',
        worked: 'with dice',
        stage: 'reroll',
        set(roll, face, { why }) {
          roll.result = adjusted(
            roll.result,
            roll.result.total - (roll.face ?? roll.natural) + face,
            `${why}: ${face} instead`,
          );
          Object.assign(roll, { natural: face, face });
        },
      },
      {
        case: 'total',
        label: 'Total of a d20 roll',
        book: 'A roll’s total is the die plus its modifiers.',
        start: 'total',
        worked: 'with dice',
        stage: 'bonus',
        set: (roll, total, { why }) => (roll.result = adjusted(roll.result, total, why)),
      },
      {
        case: 'verdict',
        label: 'How a d20 roll turns out',
        book: 'On attacks and saves a natural 20 succeeds and a natural 1 fails. Checks go by the total.',
        options: { succeeds: 'it succeeds', fails: 'it fails', total: 'only the total counts' },
        start: 'total',
        stage: 'bonus',
        set: (roll, _, { option }) => (roll.verdict = option as D20Roll['verdict']),
      },
    ],
  }),
];

export const checks = [
  describe(tieRanked, {
    fields: [
      numberField(
        'rank',
        'alter',
        'What wins a tie in initiative, from −20 to 79',
        'The higher initiative modifier wins a tie.',
        { name: 'tie_rank', least: -20 },
      ),
    ],
  }),
  describe(skillDcSet, {
    values: skillValues,
    fields: [
      numberField('dc', 'alter', 'DC of a skill check', 'The skill or the DM sets the DC.', { worked: 'with dice' }),
    ],
  }),
  describe(skillAttempted, {
    values: skillValues,
    fields: [
      question(
        'untrained',
        'allow',
        'A skill that needs training can be tried without it',
        'Some skills cannot be tried untrained.',
        (attempt, yes) => (attempt.untrained &&= !yes),
      ),
      {
        case: 'bonus',
        label: 'Bonus on a skill check that the DM calls for',
        book: 'A skill check adds the skill’s modifier.',
        start: '2',
        worked: 'with dice',
        stage: 'circumstances',
        set: ({ circumstances }, amount, { why }) => amount !== 0 && circumstances.push(term(amount, why)),
      },
    ],
  }),
  describe(skillChosen, {
    sees: 'statistics',
    fields: [
      {
        case: 'merged',
        label: 'A check of any one of … uses',
        book: 'Each skill stands by itself.',
        subject: { label: 'Skills', start: 'Hide, Move Silently' },
        options: { best: 'the best of them', first: 'the first of them' },
        start: 'best',
        stage: 'swap',
        set(choice, _, { subject, option }) {
          const skills = listedIn(subject);
          if (!skills.includes(choice.skill)) return;
          choice.candidates = skills.slice(0, option === 'first' ? 1 : undefined).map((skill) => ({ skill }));
          if (option === 'first') choice.title = skillTitle(skills[0] ?? choice.skill);
        },
      },
    ],
  }),
];
