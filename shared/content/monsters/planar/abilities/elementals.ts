import { add, asOther, offer, on, stage, type Change } from '../../../../engine/points';
import { term } from '../../../../engine/stacking';
import { flagged } from '../../../../model/flags';
import { modifying } from '../../../../model/passive-features';
import type { Power } from '../../../../model/power';
import { after } from '../../../../rules/creature/agenda';
import { addCondition } from '../../../../rules/creature/effects';
import { rollSave } from '../../../../rules/creature/statistics/checks';
import { castingDisturbed, powerArriving } from '../../../../rules/points/abilities';
import {
  attackDeclared,
  attackSwitches,
  attackTerms,
  damageTerms,
  type Swing,
  type Switches,
} from '../../../../rules/points/attacks';
import { effectEnded } from '../../../../rules/points/effects';
import { manoeuvrePrepared } from '../../../../rules/points/manoeuvres';
import { damage } from '../../../spells/notation';
import { ability } from '../../abilities/ability';
import { answersSpells, effectOn, inflict, isSmallEnough, whenKilled, whenStruck } from '../../abilities/toolkit';
import { effect, ex, lingering, power, save } from '../../special-attacks';
import { burns, canFly, onlyWhen, release } from './helpers';

/** The same on attack rolls and on damage. */
const onBlows = (amountOf: (swing: Swing) => number, why: string): Change[] =>
  [attackTerms, damageTerms].map((terms) => add(terms, (swing) => amountOf(swing) !== 0 && term(amountOf(swing), why)));

export const airMastery = ability({
  name: 'Air mastery',
  nature: 'Ex',
  description: 'A foe in the air has −1 on its attack and damage rolls against the creature.',
  changes: () =>
    [
      stage(attackDeclared, 'stance', (declared) => {
        const { table, creature } = declared;
        if (
          canFly(table.stats(creature)) &&
          table.choose(creature, `Is ${creature.name} in the air?`, { yes: 'Yes', no: 'No' }) === 'yes'
        )
          declared.switches = { ...declared.switches, airborne: 1 };
      }),
      ...onBlows(({ switches }) => (switches.airborne ? -1 : 0), 'Air mastery'),
    ].map(asOther),
});

const footing = (switches: Switches) => (switches['foe-off-the-ground'] ? -4 : 1);

export const earthMastery = ability({
  name: 'Earth mastery',
  nature: 'Ex',
  description:
    'The elemental has +1 on attack and damage rolls while it and its foe both touch the ground, and −4 if the foe is in the air or the water. The +1 is added unless you switch on “Foe off the ground”.',
  changes: () => [
    offer(attackSwitches, { id: 'foe-off-the-ground', label: 'Foe off the ground', common: true }),
    ...onBlows(({ switches }) => footing(switches), 'Earth mastery'),
  ],
});

export const push = ability({
  name: 'Push',
  nature: 'Ex',
  description:
    'The elemental’s bull rush provokes no attack of opportunity, and its earth mastery counts on the Strength check.',
  changes: () => [
    stage(manoeuvrePrepared, 'alter', (manoeuvre) => {
      if (manoeuvre.kind !== 'bull rush') return;
      manoeuvre.provokes = false;
      manoeuvre.terms.push(term(footing(manoeuvre.switches), 'Earth mastery'));
    }),
  ],
});

export const waterMastery = ability({
  name: 'Water mastery',
  nature: 'Ex',
  description:
    'The elemental has −4 on attack and damage rolls if it or its foe touches the ground, and +1 if both touch water. The −4 is taken unless you switch on “Both in the water”.\n\nFor each Hit Die it overturns 5 feet of boat, stops 10 feet of ship, and slows 20 feet to half speed.',
  leftToDm: ['Judge by its Hit Dice whether it overturns, stops or slows a vessel.'],
  changes: () => [
    offer(attackSwitches, { id: 'both-in-the-water', label: 'Both in the water', common: true }),
    ...onBlows(({ switches }) => (switches['both-in-the-water'] ? 1 : -4), 'Water mastery'),
  ],
});

export const earthGlide = ability({
  name: 'Earth glide',
  nature: 'Ex',
  kind: 'quality',
  description:
    'The creature swims through stone and soil, but not metal, and leaves no trace. Move earth throws it back 30 feet while it does, and stuns it for 1 round unless it makes a DC 15 Fortitude save.',
  changes: () => [
    answersSpells(
      ['move-earth'],
      ({ table, creature }) =>
        void (
          rollSave(table, creature, 'fort', 15, 'move earth') ||
          addCondition(table, creature, 'stunned', after(table, 1))
        ),
    ),
  ],
});

export const drench = ability({
  name: 'Drench',
  nature: 'Ex',
  description:
    'The elemental’s touch puts out any ordinary flame up to Large size. It dispels magical fire as dispel magic does, with its Hit Dice as the caster level.',
  leftToDm: ['Against magical fire, roll d20 + its Hit Dice (at most +10) against 11 + the caster level.'],
  powers: () => power('Drench', [{ kind: 'remove', what: ['on-fire'] }], { range: 'touch', aim: 'ally' }),
});

const spinning = (name: string, medium: string, distraction: number, escapes: string) => {
  const id = name.toLowerCase();
  const [form, caught] = [`spinning-as-a-${id}`, `caught-in-a-${id}`];
  return ability({
    name,
    nature: 'Su',
    dcAbility: 'str',
    figures: { dc: 16, dice: '2d6', held: '', rounds: 4, feet: 40 },
    brief: ({ dc, dice, feet }) => `DC ${dc}, ${dice}, up to ${feet} ft. tall`,
    description: `Once in 10 minutes the creature can spin into a ${id} in the ${medium}, for a round for every 2 Hit Dice, or 7 rounds for a djinni. That is 5 feet wide at the foot, up to 30 at the top, and from 10 feet tall to the height given. It moves at full speed and provokes nothing, but neither strikes nor threatens.\n\nA smaller creature that it touches makes a Reflex save or takes the damage, and another or is swept up. One that is swept up takes damage each round, has −4 Dexterity and −2 on attacks, and casts only with a Concentration check at DC ${distraction} + the spell’s level. ${escapes} The ${id} drops whom it likes.\n\nIf its foot touches the ground it raises a cloud half as wide as it is tall. That gives concealment at 5 feet and total concealment beyond, and casting in it takes a Concentration check at DC 15 + the spell’s level. The DC rests on Strength.`,
    leftToDm: ['If its foot touches the ground, apply the concealment and the Concentration checks of the cloud.'],
    powers: ({ dc, dice, rounds }) => [
      power(
        `Become a ${id}`,
        [
          effect(
            `Spinning as a ${id}`,
            { features: [{ parts: flagged('cannot-attack', 'defends-only') }] },
            `${rounds}`,
          ),
        ],
        { aim: 'self', recharge: '100' },
      ),
      power(name, [damage(dice, 'bludgeoning')], {
        ...save('ref', dc),
        action: 'move',
        area: { shape: 'other', note: 'all that it touches' },
      }),
    ],
    changes: () => [
      onlyWhen(id, ({ creature }) => !!effectOn(creature, form), `has not become a ${id}.`),
      asOther(
        stage(powerArriving, 'answer', (arrival) => {
          const {
            table,
            creature: target,
            use: { user, power: used },
          } = arrival;
          if (used.key !== id || !user || isSmallEnough({ table, creature: user, target })) return;
          arrival.stopped = true;
          table.log?.('plain', `${target.name} is too big for the ${id}.`);
        }),
      ),
      on(effectEnded, (ended) => void (ended.effect.key === form && release(ended, caught))),
      whenKilled((death) => release(death, caught)),
    ],
    landed(landed, { dc, dice, held }) {
      if (landed.use.power.key !== id) return;
      const features = [
        modifying([
          { stat: 'dex', amount: -4 },
          { stat: 'attack', amount: -2 },
        ]),
        { id: 'buffeted', params: { amount: distraction } },
      ];
      const canLeave = medium === 'water' || canFly(landed.table.stats(landed.target));
      const swept = lingering(`Caught in a ${id}`, [damage(held || dice, 'bludgeoning')], undefined, {
        features,
        tags: ['fight'],
        ...(canLeave && { escape: { action: 'free', test: { kind: 'ref', dc } } }),
      });
      inflict(landed, power('The pull', [swept], save('ref', dc)));
    },
  });
};

export const whirlwind = spinning('Whirlwind', 'air', 15, 'If it can fly, it has a Reflex save each round to get out.');
export const vortex = spinning('Vortex', 'water', 10, 'It has a Reflex save each round to get out.');

export const buffeted = ability({
  name: 'Buffeted',
  kind: 'quality',
  figures: { amount: 15 },
  description: 'Whoever is carried by a whirlwind or a vortex casts only with a Concentration check.',
  changes: ({ amount }) => [stage(castingDisturbed, 'add', ({ dcs }) => void dcs.push(amount))],
});

const kindling = (dc: number, slow: boolean): Power =>
  ex(
    power(
      'Burn',
      [lingering('On fire', [damage('1d6', 'fire')], '1d4', { escape: { action: slow ? 'full-round' : 'move' } })],
      { ...save('ref', dc), tags: ['fire'] },
    ),
  );

export const burn = ability({
  name: 'Burn',
  nature: 'Ex',
  dcAbility: 'con',
  figures: { dc: 11, slow: 0 },
  description:
    'A foe that the creature hits makes a Reflex save or catches fire, and takes 1d6 fire damage in each of 1d4 rounds. A move action puts out an elemental’s fire, and a full round a thoqqua’s. The DC rests on Constitution.',
  powers: ({ dc, slow }) => kindling(dc, slow > 0),
});

export const bodyOfFlame = ability({
  name: 'Body of flame',
  nature: 'Ex',
  kind: 'quality',
  dcAbility: 'con',
  figures: { dc: 11, dice: '1d4' },
  description:
    'Whoever hits the elemental unarmed or with a natural weapon takes the fire damage given, and makes a Reflex save or catches fire. It cannot enter water or any other liquid that does not burn.',
  changes: ({ dc, dice }) => [
    whenStruck('body', (struck) =>
      [burns('Body of flame', dice), kindling(dc, false)].forEach((each) => inflict(struck, each)),
    ),
  ],
});
