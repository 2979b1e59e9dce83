import { featuresFrom } from '../../model/feature-text';
import { modifying } from '../../model/passive-features';
import type { Power } from '../../model/power';
import { bonus, condition, damage, heal, HOURS, lasting, negates, only, penalty, power } from './notation';

/** A power that comes with a class level. Its formulas' `cl` is the level in that class. */
export interface ClassFeature extends Power {
  className: string;
  from: number;
  /** Uses a day, as a formula of `cl` and `cha`. */
  perDay: string;
}

const feature = (className: string, from: number, perDay: string, made: Power): ClassFeature => ({
  ...made,
  className,
  from,
  perDay,
});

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
  lingers,
  affects: 'not(deafened)',
  origin: 'supernatural' as const,
  pool: 'bardic-music',
  tags: ['mind-affecting'],
});
const COURAGE = '1 + floor(max(0, cl - 2) / 6)';
const ownPower = { aim: 'self', origin: 'supernatural' } as const;

// prettier-ignore
export const classFeatures: ClassFeature[] = [
  feature('barbarian', 1, '1 + floor(cl / 4)', power('Barbarian rage', '+4 Strength and Constitution, +2 Will and −2 AC, more at 11th and 20th level; fatigued afterwards.',
    { aim: 'self', origin: 'extraordinary', action: 'free', affects: 'not(raging)', cases: [{ when: 'cl >= 17', outcomes: [lasting(RAGE_ROUNDS, raging)] }] },
    lasting(RAGE_ROUNDS, { ...raging, afterwards: [{ ...condition('fatigued'), encounter: true }] }))),
  feature('bard', 1, 'cl', power('Inspire courage', '+1 on attacks, weapon damage and saves against fear and charms, more at 8th, 14th and 20th level. It outlasts the song by five rounds.', song('allies'),
    lasting(null, { features: [modifying([...bonus(COURAGE, 'morale', 'attack', 'damage'), ...only('fear', bonus(COURAGE, 'morale', 'saves')), ...only('charm', bonus(COURAGE, 'morale', 'saves'))])] }))),
  feature('bard', 3, 'cl', power('Inspire competence', '+2 on one skill for up to two minutes.', song('ally', 0), lasting('20', bonus(2, 'competence', 'skills')))),
  feature('bard', 9, 'cl', power('Inspire greatness', 'The hit points of two more Hit Dice, +2 on attacks and +1 Fortitude.', song('ally'),
    lasting(null, [...bonus(2, 'competence', 'attack'), ...bonus(1, 'competence', 'fort')]), { kind: 'temporary-hp', amount: '2d10 + 2 * (floor(constitution / 2) - 5)' })),
  feature('bard', 15, 'cl', power('Inspire heroics', '+4 on saves and AC.', { ...song('ally'), action: 'full-round' }, lasting(null, [...bonus(4, 'morale', 'saves'), ...bonus(4, 'dodge', 'ac')]))),
  feature('druid', 5, '1 + (cl >= 6) + (cl >= 7) + (cl >= 10) + (cl >= 14) + (cl >= 18)',
    power('Wild shape', 'Takes an animal’s body for an hour a level, and heals as for a night’s rest.', ownPower, { kind: 'form', rounds: HOURS, wild: 'beast' }, heal('hd'))),
  feature('druid', 16, '1 + (cl >= 18) + (cl >= 20)',
    power('Elemental wild shape', 'Takes an elemental’s body, with all its powers and feats, for an hour a level.', ownPower, { kind: 'form', rounds: HOURS, wild: 'elemental' }, heal('hd'))),
  feature('paladin', 2, 'cl * max(0, cha)', power('Lay on hands', 'Heals the paladin’s level times her Charisma bonus each day, in any portions; burns the undead.',
    { aim: 'ally', origin: 'supernatural', touch: 'melee', portioned: true, cases: [{ when: 'undead', outcomes: [damage('points', 'positive')] }] }, heal('points'))),
  feature('monk', 1, 'cl', power('Stunning fist', 'After an unarmed hit: stunned for a round.',
    { origin: 'extraordinary', action: 'free', tags: ['critical hits'], save: { ...negates('fort'), dc: '10 + floor(level / 2) + wis' } }, condition('stunned', '1'))),
  feature('monk', 7, '2 * cl', power('Wholeness of body', 'Heals twice the monk’s level each day, in any portions.', { ...ownPower, portioned: true }, heal('points'))),
  feature('dwarven defender', 1, 'ceil(cl / 2)', power('Defensive stance', '+2 Strength, +4 Constitution, +2 on saves and +4 AC while standing still.', { aim: 'self', origin: 'extraordinary', action: 'free' },
    lasting('5 + con', [...bonus(2, 'untyped', 'str'), ...bonus(4, 'untyped', 'con'), ...bonus(2, 'resistance', 'saves'), ...bonus(4, 'dodge', 'ac')]))),
];
