import { offer, stage, type Change } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import type { Params } from '../../../model/feature';
import type { Power } from '../../../model/power';
import type { Stats } from '../../../rules/creature/statistics/stats';
import {
  attackDeclared,
  attackSwitches,
  swingPrepared,
  unarmedDice,
  type Declaration,
} from '../../../rules/points/attacks';
import { scalingPowers } from '../../../rules/points/powers';
import { readyBlow } from '../../../rules/resolution/attacks/blows';
import { takeStance } from '../../../rules/resolution/attacks/stances';
import { stunningFist, wholenessOfBody } from '../powers';
import { dailyPower, effective, levelOf, once } from './levels';
import { castsAs, declaredBlow, feature, GROUP, spendSlowUse } from './notation';
import { DAY, WEEK } from '../../../model/time';
import { after } from '../../../rules/creature/agenda';
import { addEffect, detach } from '../../../rules/creature/effects';
import { fallBegun } from '../../../rules/points/hazards';
import { fall } from '../../../rules/resolution/hazards/falls';
import { countUse, overrule } from '../../../rules/fight/acting';
import { actionOnOne } from '../../../rules/fight/offers';
import { actions, type Action } from '../../../rules/points/offers';
import { usePower } from '../../../rules/resolution/powers/powers';
import { spendUse } from '../../../rules/resolution/powers/spending';
import { death, lasting, penalty, power } from '../../spells/notation';
import { modifying } from '../../../model/passive-features';

function flurry(declared: Declaration, params: Params): void {
  const { table, creature, switches, blows } = declared;
  const [first] = blows;
  if (!switches.flurry || !first) return;
  if (!declared.full) refuse('A flurry of blows needs a full attack.');
  if (!first.weapon.traits.includes('monk')) refuse('A flurry is made unarmed, or with a monk’s weapon.');
  const level = levelOf(table.stats(creature), params);
  if (level < 9)
    takeStance(table, creature, 'flurry', 'Flurry of blows', [{ stat: 'attack', amount: level < 5 ? -2 : -1 }]);
  // Two hands on a quarterstaff add no more Strength in a flurry.
  const { toDamage } =
    first.strength > 1
      ? readyBlow(table.stats(creature), { attack: first.index, bonus: first.attack.bonus }, { share: 1 })
      : first;
  const flurried = level >= 11 ? [first, first, ...blows] : [first, ...blows];
  declared.blows = first.strength > 1 ? flurried.map((blow) => ({ ...blow, toDamage })) : flurried;
}

const carriesKi = ({ situation }: { situation: (tag: string) => boolean }) =>
  situation('unarmed') || situation('ki focus');

/** A use for each of a monk's levels, and one for every four others. */
function stunningFistOf(stats: Stats): Power {
  const monk = stats.features.paramsOf('stunning-attacks')[0]?.level ?? 0;
  const level = effective(stats, stats.level);
  const own = effective(stats, monk);
  return {
    ...stunningFist,
    uses: own + Math.floor((level - own) / 4) + Number(stats.features.has('monks-belt')),
    save: { kind: 'fort', dc: `${10 + Math.floor(level / 2)} + wis` },
  };
}

/** A paper sheet that lists neither of the monk's first bonus feats is taken to have chosen Stunning Fist. */
const isPresumedToStun = ({ creature, features }: Stats) => !creature.build && !features.has('improved-grapple');

export const stunningAttacks = (has: (stats: Stats) => boolean = () => true): Change[] => [
  offer(scalingPowers, (stats) => (has(stats) ? stunningFistOf(stats) : null)),
  declaredBlow(
    { id: 'stunning fist', label: 'Stunning Fist', range: 'melee', common: true, when: has },
    {
      declare({ table, creature }, blow) {
        if (!carriesKi(blow)) refuse('Stunning Fist needs an unarmed strike.');
        if (countUse(table, creature, 'stunning fist') > 1)
          overrule(table, creature, `${creature.name} has tried to stun once this round.`);
        spendUse(table, creature, stunningFistOf(table.stats(creature)));
      },
      wound: ({ table, creature, target }) =>
        usePower(table, creature, stunningFistOf(table.stats(creature)), [target]),
    },
  ),
];

const PALM = 'quivering-palm';

const quiveringPalm = (params: Params): Change[] => [
  declaredBlow(
    { id: 'quivering palm', label: 'Quivering palm', range: 'melee' },
    {
      declare({ table, creature }, blow) {
        if (!carriesKi(blow)) refuse('A quivering palm needs an unarmed strike.');
        spendSlowUse(table, creature, 'quivering palm', 1, WEEK);
      },
      wound({ table, creature, target }) {
        const victim = table.stats(target);
        if (victim.immuneTo('critical hits') || victim.is('incorporeal'))
          return table.log?.('plain', `${target.name} has no body that a quivering palm can shake.`);
        const ends = after(table, DAY * levelOf(table.stats(creature), params));
        addEffect(table, target, {
          key: PALM,
          name: 'Quivering palm',
          summary: 'The monk can will it to die.',
          source: creature.id,
          ends,
        });
      },
    },
  ),
  offer(
    actions,
    actionOnOne(
      {
        id: 'will-to-die',
        label: 'Will the victim to die',
        group: GROUP,
        summary: 'A free action, on one who has felt the quivering palm.',
      },
      (table, monk, target) => {
        const isHers = ({ key, source }: (typeof target.effects)[number]) => key === PALM && source === monk.id;
        if (!target.effects.some(isHers)) refuse(`${target.name} has not felt ${monk.name}’s quivering palm.`);
        detach(table, target, isHers);
        const stats = table.stats(monk);
        const dc = `${10 + Math.floor(effective(stats, levelOf(stats, params)) / 2)} + wis`;
        usePower(
          table,
          monk,
          power('Quivering palm', 'Fortitude or die.', { origin: 'supernatural', save: { kind: 'fort', dc } }, death),
          [target],
        );
      },
    ),
  ),
];

const fallBesideWall: Action = {
  id: 'slow-fall',
  label: 'Fall beside a wall',
  group: GROUP,
  summary: 'Takes the damage of a fall, less what slow fall saves.',
  run: ({ table, creature }) =>
    fall(table, creature, { feet: table.number(creature, 'Feet fallen', 30), besideWall: true }),
};

const slowFall = (params: Params) =>
  stage(fallBegun, 'shorten', (falling) => {
    const level = levelOf(falling.table.stats(falling.creature), params);
    const spared = params.amount ?? (level >= 20 ? Infinity : 10 * Math.floor(level / 2));
    if (falling.besideWall) falling.feet = Math.max(0, falling.feet - spared);
  });

const emptyBody = power(
  'Empty body',
  'Ethereal, for as many rounds as it spends points.',
  { aim: 'self', origin: 'supernatural', portioned: true },
  lasting('points', {
    name: 'Ethereal',
    features: [{ id: 'ethereal' }, modifying(penalty('-5 * ceil(speed / 10)', 'speed'))],
  }),
);

export const monkStates = [
  { id: 'stunning-attacks', name: 'Stunning attacks', changes: () => stunningAttacks(isPresumedToStun) },
];

const applied = true;
export const monkFeatures = [
  feature(
    'Monk AC bonus',
    'She adds her Wisdom bonus to Armor Class, and 1 more for every five monk levels. It counts against touch attacks and while she is flat-footed. It is lost in any armor, with a shield, under more than a light load, and while she is helpless or held still.',
    { applied },
  ),
  feature(
    'Flurry of blows',
    'In a full attack she may make one more blow at her highest bonus, or two more from 11th level. Every attack until her next turn is then at −2, or −1 from 5th level, and with no penalty from 9th. It needs unarmed strikes, or a kama, nunchaku, quarterstaff, sai, shuriken or siangham, and each blow adds exactly her Strength bonus. She cannot do it in armor, with a shield or under more than a light load.',
    {
      combine: once,
      changes: (params) => [
        offer(attackSwitches, { id: 'flurry', label: 'Flurry of blows' }),
        stage(attackDeclared, 'stance', (declared) => flurry(declared, params)),
      ],
    },
  ),
  feature(
    'Unarmed strike',
    'She has Improved Unarmed Strike, can strike with her hands full, has no off hand, and chooses freely between lethal and nonlethal damage. For spells, her strike is both a natural and a manufactured weapon.\n\n|Level|Small|Medium|Large\n|1–3|1d4|1d6|1d8\n|4–7|1d6|1d8|2d6\n|8–11|1d8|1d10|2d8\n|12–15|1d10|2d6|3d6\n|16–19|2d6|2d8|3d8\n|20|2d8|2d10|4d8',
    {
      id: 'unarmed-damage',
      covers: ['Unarmed damage'],
      combine: once,
      changes: ({ dice }) => (dice ? [offer(unarmedDice, dice)] : []),
    },
  ),
  feature('Still mind', '+2 on saves against enchantment spells and effects.', { applied }),
  feature(
    'Ki strike',
    'Against damage reduction her unarmed strikes count as magic from 4th level, as lawful too from 10th, and as adamantine too from 16th, when they also ignore hardness as that metal does.',
    {
      changes: ({ choice = 'magic' }) => [
        stage(swingPrepared, 'circumstances', (swing) => {
          if (carriesKi(swing.blow)) swing.countsAs = [...swing.countsAs, ...choice.split(/,\s*|\s+and\s+/)];
        }),
      ],
      left: ['From 16th level her fists ignore an object’s hardness of less than 20.'],
    },
  ),
  feature(
    'Slow fall',
    'Within arm’s reach of a wall, a fall counts as 20 feet shorter at 4th level, and 10 feet shorter again for every two levels after that. At 20th level no such fall hurts her.',
    { combine: once, changes: (params) => [offer(actions, fallBesideWall), slowFall(params)] },
  ),
  feature('Purity of body', 'No natural disease affects her. Supernatural and magical ones still do.', { applied }),
  feature(
    'Wholeness of body',
    'Each day she can heal twice her monk level in her own hit points, in as many portions as she likes.',
    {
      combine: once,
      changes: (params) => [dailyPower(wholenessOfBody, params, (stats, level) => 2 * effective(stats, level))],
    },
  ),
  feature('Diamond body', 'No poison affects her.', { applied }),
  feature(
    'Abundant step',
    'Once a day she can move as by *dimension door*, with half her monk level as the caster level. It is supernatural.',
    {
      changes: castsAs('Dimension door', (level) => ({
        key: 'abundant-step',
        name: 'Abundant step',
        origin: 'supernatural',
        uses: 1,
        casterLevel: Math.floor(level / 2),
      })),
    },
  ),
  feature('Diamond soul', 'She has spell resistance of 10 + her monk level.', { applied }),
  feature(
    'Quivering palm',
    'Once a week, announced before the roll. If her unarmed strike deals damage, she can later will the victim to die, as a free action, within a day for each monk level. A Fortitude save of DC 10 + half her monk level + her Wisdom modifier ends the danger. It does nothing to constructs, oozes, plants, the undead, the incorporeal, or anything else that is immune to critical hits.',
    { combine: once, changes: quiveringPalm },
  ),
  feature('Tongue of the sun and moon', 'She can talk with any living creature.'),
  feature(
    'Empty body',
    'She can be ethereal, as by *etherealness*, for a round a day for each monk level, in as many stretches as she likes.',
    {
      changes: (params) => [dailyPower(emptyBody, params, effective)],
    },
  ),
  feature(
    'Perfect self',
    'She counts as an outsider for spells and magic, yet can be raised from the dead as before. She has damage reduction 10/magic.',
    { applied },
  ),
];
