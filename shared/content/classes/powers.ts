// The powers of class features. In their formulas `cl` is the level in the class.
import { featuresFrom } from '../../model/feature-text';
import { modifying } from '../../model/passive-features';
import type { Power } from '../../model/power';
import { bonus, condition, damage, heal, HOURS, lasting, only, penalty, power } from '../spells/notation';

const RAGE = '(2 + (cl >= 11) + (cl >= 20))';
const raging = {
  name: 'Raging',
  features: [
    ...featuresFrom('no spellcasting'),
    modifying([
      ...bonus(`2 * ${RAGE}`, 'untyped', 'str', 'con'),
      ...bonus(RAGE, 'morale', 'will'),
      ...penalty(-2, 'ac'),
    ]),
  ],
};
const RAGE_ROUNDS = `3 + con + ${RAGE}`;

const song = (aim: 'ally' | 'allies', lingers = 5) => ({
  aim,
  ...(aim === 'allies' && { targets: 'any' }),
  lingers,
  affects: 'not(deafened)',
  origin: 'supernatural' as const,
  pool: 'bardic-music',
  tags: ['mind-affecting'],
});
const COURAGE = '1 + floor(max(0, cl - 2) / 6)';
const ownPower = { aim: 'self', origin: 'supernatural' } as const;

// prettier-ignore
export const rage = power('Barbarian rage', '+4 Strength and Constitution, +2 Will and −2 AC, more at 11th and 20th level; fatigued afterwards.',
  { aim: 'self', origin: 'extraordinary', action: 'free', affects: 'not(raging)', oncePerFight: true, cases: [{ when: 'cl >= 17', outcomes: [lasting(RAGE_ROUNDS, raging)] }] },
  lasting(RAGE_ROUNDS, { ...raging, afterwards: [{ ...condition('fatigued'), encounter: true }] }));

// prettier-ignore
export const wildShape = power('Wild shape', 'Takes an animal’s body for an hour a level, and heals as for a night’s rest.', ownPower, { kind: 'form', rounds: HOURS, wild: 'beast' }, heal('hd'));

// prettier-ignore
export const elementalWildShape = power('Elemental wild shape', 'Takes an elemental’s body, with all its powers and feats, for an hour a level.', ownPower, { kind: 'form', rounds: HOURS, wild: 'elemental' }, heal('hd'));

// prettier-ignore
export const layOnHands = power('Lay on hands', 'Heals the paladin’s level times her Charisma bonus each day, in any portions; burns the undead.',
  { aim: 'ally', origin: 'supernatural', range: 'touch', touch: 'melee', portioned: true, cases: [{ when: 'undead', outcomes: [damage('points', 'positive')] }] }, heal('points'));

// prettier-ignore
export const stunningFist = power('Stunning fist', 'After an unarmed hit: stunned for a round.',
  { origin: 'extraordinary', action: 'free', tags: ['critical hits'], save: { kind: 'fort', dc: '10 + floor(level / 2) + wis' } }, condition('stunned', '1'));

// prettier-ignore
export const wholenessOfBody = power('Wholeness of body', 'Heals twice the monk’s level each day, in any portions.', { ...ownPower, portioned: true }, heal('points'));

// prettier-ignore
export const defensiveStance = power('Defensive stance', '+2 Strength, +4 Constitution, +2 on saves and +4 AC while standing still.', { aim: 'self', origin: 'extraordinary', action: 'free', affects: 'not(defensive_stance)' },
  lasting('5 + con', [...bonus(2, 'untyped', 'str'), ...bonus(4, 'untyped', 'con'), ...bonus(2, 'resistance', 'saves'), ...bonus(4, 'dodge', 'ac')]));

// prettier-ignore
export const songs = [
  { from: 1, song: power('Inspire courage', '+1 on attacks, weapon damage and saves against fear and charms, more at 8th, 14th and 20th level. It outlasts the song by five rounds.', song('allies'),
    lasting(null, [...bonus(COURAGE, 'morale', 'attack', 'damage'), ...only('fear', bonus(COURAGE, 'morale', 'saves')), ...only('charm', bonus(COURAGE, 'morale', 'saves'))])) },
  { from: 3, song: power('Inspire competence', '+2 on one skill for up to two minutes.', { ...song('ally', 0), range: { feet: 30 } }, lasting('20', bonus(2, 'competence', 'skills'))) },
  { from: 9, song: power('Inspire greatness', 'The hit points of two more Hit Dice, +2 on attacks and +1 Fortitude.', { ...song('ally'), range: { feet: 30 }, targets: '1 + floor((cl - 9) / 3)',
    leftToDm: ['The two Hit Dice also count against spells that go by Hit Dice.'] },
    lasting(null, [...bonus(2, 'competence', 'attack'), ...bonus(1, 'competence', 'fort')]), { kind: 'temporary-hp', amount: '2d10 + 2 * (floor(constitution / 2) - 5)' }) },
  { from: 15, song: power('Inspire heroics', '+4 on saves and AC.', { ...song('ally'), range: { feet: 30 }, targets: '1 + floor((cl - 15) / 3)', action: 'full-round' }, lasting(null, [...bonus(4, 'morale', 'saves'), ...bonus(4, 'dodge', 'ac')])) },
];

export const classPowers: Power[] = [
  rage,
  ...songs.map(({ song }) => song),
  wildShape,
  elementalWildShape,
  layOnHands,
  stunningFist,
  wholenessOfBody,
  defensiveStance,
];
