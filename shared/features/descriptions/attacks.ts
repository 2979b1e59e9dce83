import { clamp } from 'es-toolkit';
import { succeeds } from '../../rules/creature/statistics/checks';
import {
  attackDeclared,
  attackEnded,
  attackTerms,
  criticalHit,
  damageTerms,
  defenseTerms,
  hitScored,
  keenRange,
  missChanceRolled,
  naturalOne,
  opportunityAllowance,
  stanceChosen,
  strikeResolved,
  swingPrepared,
  threatFigured,
  type Declaration,
  type Strike,
  type Swing,
} from '../../rules/points/attacks';
import { knockedDown, manoeuvrePrepared } from '../../rules/points/manoeuvres';
import { criticalResult } from '../../rules/points/rolls';
import { weaponsCombined } from '../../rules/points/weapons';
import { rollAgain } from '../../rules/resolution/attacks/critical';
import { formulaName } from '../../formula/names';
import { term } from '../../engine/stacking';
import { strikeTags, swingValues, switchValues, weaponValues } from './common';
import { describe, numberField, question, through, type ContextValues, type Description } from './description';

const other = 'the target';

const strikeValues: ContextValues<Strike> = {
  ...swingValues,
  natural: ['What the attack’s die shows', ({ roll }) => roll.natural],
  margin: ['The attack roll less the Armor Class', ({ roll, armorClass }) => roll.result.total - armorClass.total],
  second_roll_hits: [
    'The attack is rolled again, and that hits',
    (strike) => succeeds(rollAgain(strike, 'second roll')),
  ],
};

const inStrike = { other, opponent: ({ target }: Swing) => target, values: strikeValues, tags: strikeTags };

const declared: Pick<Description<Declaration>, 'other' | 'values'> = {
  other,
  values: {
    ...through(weaponValues, ({ blows: [blow] }: Declaration) => blow && { blow }),
    ...switchValues,
    is_full_attack: ['It is a full attack', ({ full }) => full],
  },
};

const bonusTo = (label: string, book: string) => ({
  other,
  values: swingValues,
  fields: [{ case: 'bonus', label, book, start: '2' }],
});

export const attacks = [
  describe(strikeResolved, {
    ...inStrike,
    values: { ...strikeValues, damage: ['The damage dealt', ({ dealt }) => dealt] },
    events: [
      { case: 'critical', label: 'scores a critical hit', applies: ({ multiplier }) => multiplier > 1 },
      { case: 'hit', label: 'hits with an attack', applies: ({ hit }) => hit },
      { case: 'miss', label: 'misses with an attack', applies: ({ hit }) => !hit },
      {
        case: 'kill',
        label: 'kills with an attack',
        applies: ({ dealt, target }) => dealt > 0 && target.life === 'dead',
      },
      { case: 'natural-1', label: 'rolls a natural 1 on an attack', applies: ({ roll }) => roll.natural === 1 },
      { case: 'natural-20', label: 'rolls a natural 20 on an attack', applies: ({ roll }) => roll.natural === 20 },
    ],
  }),
  describe(attackDeclared, {
    ...declared,
    events: [{ label: 'declares an attack', stage: 'permission' }],
    fields: [
      {
        case: 'blows',
        label: 'Most blows in a full attack',
        book: 'A full attack has all the blows that the creature can make.',
        start: 'blows',
        values: { blows: ['The blows so far', ({ blows }) => blows.length] },
        stage: 'blows',
        applies: ({ full }) => full,
        set: (attack, most) => (attack.blows = attack.blows.slice(0, Math.max(1, most))),
      },
    ],
  }),
  describe(stanceChosen, { ...declared, events: [{ label: 'attacks with a switch on' }] }),
  describe(attackEnded, { ...declared, events: [{ label: 'ends an attack action' }] }),
  describe(
    attackTerms,
    bonusTo('Bonus on an attack roll against a target', 'An attack roll has the book’s modifiers.'),
  ),
  describe(damageTerms, bonusTo('Bonus to weapon damage against a target', 'Weapon damage has the book’s modifiers.')),
  describe(
    defenseTerms,
    bonusTo('Bonus to the Armor Class of a creature’s target', 'Armor Class has the book’s modifiers.'),
  ),
  describe(threatFigured, {
    sees: 'statistics',
    values: weaponValues,
    fields: [
      numberField(
        'threat',
        'alter',
        'Lowest roll with which a weapon threatens, as its sheet shows it',
        'A weapon has its own threat range.',
        { least: 2, most: 20 },
      ),
    ],
  }),
  describe(swingPrepared, {
    other,
    values: swingValues,
    fields: [
      numberField(
        'threat',
        'critical range',
        'Lowest roll with which a creature threatens a critical hit',
        'A weapon has its own threat range.',
        { least: 2, most: 20 },
      ),
      numberField(
        'criticalMultiplier',
        'critical range',
        'Multiplier of a creature’s critical hits',
        'A weapon has its own critical multiplier.',
        { name: 'multiplier', least: 1, most: 10 },
      ),
      {
        case: 'critical-rolls',
        label: 'Times that a critical hit rolls its damage',
        book: 'A critical hit rolls its damage as often as its multiplier says.',
        start: '1',
        stage: 'critical range',
        set: (swing, times) => (swing.criticalRolls = clamp(times, 1, 10)),
      },
      question(
        'vital',
        'critical range',
        'A creature can score critical hits on its target',
        'Some kinds of creature are immune to critical hits.',
        (swing, yes) => (swing.criticalProof = !yes),
      ),
      question(
        'touch',
        'circumstances',
        'An attack is made against touch Armor Class',
        'Only touch attacks ignore armor.',
        (swing, yes) => (swing.touch = yes),
      ),
      question(
        'nonlethal',
        'circumstances',
        'An attack deals nonlethal damage',
        'Most weapons deal lethal damage.',
        (swing, yes) => (swing.nonlethal = yes),
      ),
      numberField(
        'cover',
        'circumstances',
        'Bonus that a creature’s target has for cover',
        'Cover gives +4 to Armor Class.',
      ),
    ],
  }),
  describe(missChanceRolled, {
    other,
    values: weaponValues,
    fields: [
      numberField(
        'percent',
        'alter',
        'Percentage chance that a creature misses a concealed target',
        'Concealment gives a 20% miss chance, and total concealment 50%.',
        { name: 'miss_chance', most: 100 },
      ),
    ],
  }),
  describe(hitScored, {
    ...inStrike,
    values: { ...strikeValues, is_critical: ['It is a critical hit', ({ multiplier }) => multiplier > 1] },
    fields: [
      question(
        'stands',
        'negate',
        'A hit stands',
        'A roll that reaches the Armor Class hits.',
        (strike, yes) => (strike.hit = yes),
        { start: 'no' },
      ),
      {
        case: 'extra',
        label: 'Extra damage on a hit, which is never multiplied',
        book: 'A hit deals its weapon’s damage.',
        start: '1d6',
        worked: 'with dice',
        stage: 'damage',
        applies: ({ hit }) => hit,
        set: (strike, amount, { why }) =>
          (strike.extra = [...strike.extra, { name: why, dice: `${Math.max(0, amount)}` }]),
      },
    ],
  }),
  describe(criticalHit, {
    ...inStrike,
    values: {
      ...strikeValues,
      multiplier: ['The weapon’s multiplier', ({ criticalMultiplier }) => criticalMultiplier],
    },
    numbers: [
      {
        label: 'Multiplier of a hit that threatens, or 1 for an ordinary hit',
        book: 'A threat is a critical hit if a second attack roll confirms it.',
        start: 'if(confirmed, multiplier, 1)',
        worked: 'with dice',
        values: { confirmed: ['A roll to confirm is made, and hits', (_, book) => book() > 1] },
        result: ({ total }) => clamp(total, 1, 10),
      },
    ],
    outcomes: [
      {
        label: 'confirms a critical hit',
        book: 'A critical hit multiplies the damage.',
        instead(strike, { take }) {
          if (strike.table.rules.book(criticalHit)(strike) > 1) take();
          return 1;
        },
      },
    ],
  }),
  describe(criticalResult, {
    values: {
      is_head: ['The result strikes the head or the face', ({ part }) => !!part],
      rerolls: ['How often it has been rolled again already', ({ rerolls }) => rerolls],
    },
    fields: [
      question(
        'reroll',
        'protection',
        'The result that a creature suffers on the table of critical effects is rolled again',
        'The book has no table of critical effects.',
        (result, yes) => (result.reroll = yes),
        { applies: ({ rerolls }) => rerolls < 3 },
      ),
    ],
  }),
  describe(keenRange, {
    sees: 'statistics',
    values: {
      own_range: ['How many faces threaten with the weapon alone', ({ own }) => own],
      trained_range: ['How many with Improved Critical, if the wielder has it', ({ trained }) => trained],
    },
    numbers: [
      {
        label: 'Faces of the d20 that threaten with a keen weapon',
        book: 'A keen weapon has twice the threat range, which does not add to Improved Critical.',
        start: 'own_range * 2',
        result: ({ total }) => Math.max(1, total),
      },
    ],
  }),
  describe(naturalOne, {
    ...inStrike,
    outcomes: [{ label: 'misses with a natural 1', book: 'A natural 1 only misses.' }],
  }),
  describe(opportunityAllowance, {
    sees: 'statistics',
    fields: [
      numberField(
        'count',
        'alter',
        'Attacks of opportunity in a round',
        'A creature has one attack of opportunity in a round.',
        { name: 'opportunities' },
      ),
    ],
  }),
  describe(weaponsCombined, {
    sees: 'statistics',
    fields: [
      numberField(
        'mainHandPenalty',
        'alter',
        'Penalty on the main hand with two weapons, neither of them light',
        'The main hand takes −6, or −4 with Two-Weapon Fighting.',
        { least: -20 },
      ),
      numberField(
        'offHandPenalty',
        'alter',
        'Penalty on the off hand with two weapons, neither of them light',
        'The off hand takes −10, or −4 with Two-Weapon Fighting.',
        { least: -20 },
      ),
      numberField(
        'offHandBlows',
        'alter',
        'Blows with the off hand in a full attack',
        'The off hand has one blow, and more with feats.',
        { least: 1, most: 4 },
      ),
    ],
  }),
  describe(manoeuvrePrepared, {
    other,
    values: {
      trying_: [
        'It is this maneuver: trying_trip, trying_bull_rush',
        ({ kind }, _, rest) => formulaName(kind) === rest,
      ],
    },
    fields: [
      question(
        'provokes',
        'alter',
        'A maneuver provokes an attack of opportunity',
        'Most maneuvers provoke an attack of opportunity.',
        (manoeuvre, yes) => (manoeuvre.provokes = yes),
        { start: 'no' },
      ),
      {
        case: 'bonus',
        label: 'Bonus on a maneuver’s opposed roll',
        book: 'A maneuver has the book’s modifiers.',
        start: '2',
        stage: 'alter',
        set: ({ terms }, amount, { why }) => terms.push(term(amount, why)),
      },
    ],
  }),
  describe(knockedDown, { other, events: [{ label: 'trips or overruns a foe' }] }),
];
