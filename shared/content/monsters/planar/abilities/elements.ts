// What elementals, genies and the other creatures of the elemental planes can do.
import { add, asOther, offer, on, stage, type Change } from '../../../../engine/points';
import { adjusted, term } from '../../../../engine/stacking';
import { flagged } from '../../../../model/flags';
import { defending, modifying } from '../../../../model/passive-features';
import type { Power } from '../../../../model/power';
import { isCudgel } from '../../../../model/tables/weapons';
import { HOUR } from '../../../../model/time';
import { after, runningFight } from '../../../../rules/creature/agenda';
import { addCondition, endEffects } from '../../../../rules/creature/effects';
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
import { turnStarted } from '../../../../rules/points/fight';
import { healingIncoming } from '../../../../rules/points/injury';
import { manoeuvrePrepared } from '../../../../rules/points/manoeuvres';
import { loseWeapon } from '../../../../rules/resolution/attacks/arms';
import { spend, spentOf, usesKey } from '../../../../rules/resolution/powers/resources';
import { damage } from '../../../spells/notation';
import { mist } from '../../../spells/transmutation/bodies';
import { ability } from '../../abilities/ability';
import { radius } from '../../abilities/targets';
import {
  answersSpells,
  effectOn,
  inflict,
  isSmallEnough,
  toggle,
  whenKilled,
  whenStruck,
} from '../../abilities/toolkit';
import { effect, ex, inflicts, lingering, power, reflexHalf, save } from '../../special-attacks';
import { burns, canFly, inflictSpell, onlyWhen, release, whileHolding } from './helpers';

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

export const heat = ability({
  name: 'Heat',
  nature: 'Ex',
  figures: { dice: '1d6', when: '' },
  description:
    'The creature’s blows deal the fire damage given as well, and its metal weapons carry the heat. An efreeti also deals it in each round that it holds a foe, and a thoqqua to whoever touches it.',
  changes: ({ dice, when }) =>
    when === 'holding'
      ? [whileHolding((hold) => inflict(hold, burns('Heat', dice)))]
      : when === 'touched'
        ? [whenStruck('body', (struck) => inflict(struck, burns('Heat', dice)))]
        : [],
  playedBy: 'book',
});

export const combustion = ability({
  name: 'Combustion',
  nature: 'Ex',
  dcAbility: 'con',
  figures: { dc: 12 },
  description:
    'Whoever the magmin touches makes a Reflex save or takes 1d8 more fire damage, then and in each of 1d4+2 rounds. Its touch lights whatever can burn. The DC rests on Constitution.',
  powers: ({ dc }) =>
    power('Combustion', [damage('1d8', 'fire'), lingering('Combustion', [damage('1d8', 'fire')], '1d4+2')], {
      ...save('ref', dc),
      tags: ['fire'],
    }),
});

export const fieryAura = ability({
  name: 'Fiery aura',
  nature: 'Ex',
  dcAbility: 'con',
  figures: { dc: 12 },
  description:
    'In each round, everyone within 20 feet makes a Fortitude save or takes 1d6 fire damage. The DC rests on Constitution.',
  powers: ({ dc }) => ({ ...burns('Fiery aura', '1d6'), ...save('fort', dc), passive: 'aura', area: radius(20) }),
});

export const meltWeapons = ability({
  name: 'Melt weapons',
  nature: 'Ex',
  kind: 'quality',
  dcAbility: 'con',
  figures: { dc: 12 },
  description:
    'A metal weapon that hits the creature melts unless it makes a Fortitude save, for which it uses its wielder’s bonus. The DC rests on Constitution.',
  changes: ({ dc }) => [
    whenStruck('weapon', ({ table, target, strike }) => {
      if (
        isCudgel(strike.blow.weapon) ||
        rollSave(table, target, 'fort', dc, `the heat, for the ${strike.blow.attack.name.toLowerCase()}`)
      )
        return;
      loseWeapon(table, target, strike.blow, 'melted', 'never');
      strike.endsRoutine = true;
    }),
  ],
});

export const smokeForm = ability({
  name: 'Smoke form',
  nature: 'Su',
  kind: 'quality',
  description:
    'As a free action, once a round, the belker turns to smoke as by gaseous form or back again. It still flies at 50 feet. It has 20 rounds of that a day.',
  changes: () => [
    ...toggle(
      'Turn to smoke',
      'Turn solid',
      { key: 'smoke-form', name: 'Smoke form', features: mist().filter(({ id }) => id !== 'drifting') },
      'free',
    ),
    on(turnStarted, ({ table, creature }) => {
      const key = usesKey({ key: 'smoke-form' });
      if (!effectOn(creature, 'smoke-form')) return;
      spend(creature, key);
      if (spentOf(creature, key) >= 20) endEffects(table, creature, ['smoke-form']);
    }),
  ],
});

export const smokeClaws = ability({
  name: 'Smoke claws',
  nature: 'Ex',
  dcAbility: 'con',
  figures: { dc: 14 },
  description:
    'As smoke, the belker surrounds one Medium or smaller foe, which provokes nothing. The foe makes a Fortitude save or breathes it in, and takes 3d4 damage in each round until it coughs it out with another. The DC rests on Constitution.',
  powers: ({ dc }) =>
    power(
      'Smoke claws',
      [
        damage('3d4'),
        effect('Smoke claws', {
          tags: ['fight'],
          eachTurn: { save: { kind: 'fort', dc, ends: true }, outcomes: [damage('3d4')] },
        }),
      ],
      { ...save('fort', dc), affects: 'living and size <= 0' },
    ),
  changes: () => [
    onlyWhen('smoke-claws', ({ creature }) => !!effectOn(creature, 'smoke-form'), 'has not turned to smoke.'),
  ],
});

export const improvedTracking = ability({
  name: 'Improved tracking',
  nature: 'Ex',
  kind: 'quality',
  description: 'The creature follows a trail with Spot in place of Survival.',
});

export const changeSize = ability({
  name: 'Change size',
  nature: 'Sp',
  dcAbility: 'cha',
  figures: { dc: 13, hourly: 0 },
  description:
    'Twice a day a genie enlarges or reduces a creature, or itself, as by enlarge person or reduce person. A Fortitude save negates that, and the DC rests on Charisma. An earth mephit enlarges only itself, once an hour. It counts as a 2nd-level spell.',
  powers: ({ hourly }) =>
    power(
      'Change size',
      [],
      hourly ? { aim: 'self', recharge: `${HOUR}`, level: 2 } : { aim: 'ally', range: 'close', uses: 2, level: 2 },
    ),
  landed(landed, { dc, hourly }) {
    const { table, creature, target } = landed;
    const way = hourly ? 'Enlarge' : table.choose(creature, 'Which way?', { Enlarge: 'Larger', Reduce: 'Smaller' });
    inflictSpell(landed, `${way} person`, {
      origin: 'spell-like',
      castingTime: undefined,
      casterLevel: landed.use.casterLevel,
      ...(target === creature && { affects: undefined }),
      ...(target.side !== creature.side && { ...save('fort', dc), aim: undefined }),
    });
  },
});

export const elementalEndurance = ability({
  name: 'Elemental endurance',
  nature: 'Ex',
  kind: 'quality',
  description:
    'A janni lasts 48 hours on an elemental plane. After that it takes 1 damage in each hour until it goes home.',
});

export const electricityRay = ability({
  name: 'Electricity ray',
  nature: 'Su',
  playedBy: 'book',
  description: 'Once a round the creature shoots a ray from its tail, as a ranged touch attack out to 50 feet.',
});

export const healsInItsElement = ability({
  name: 'Fast healing',
  of: 'Mephit',
  nature: 'Ex',
  kind: 'quality',
  figures: { where: '' },
  brief: ({ where }) => `2, ${where}`,
  description:
    'A mephit heals 2 hit points a round, but only in the surroundings that its stat block names. It is taken to be in them until you say that it has left.',
  changes: () => [
    ...toggle(
      'Leave its element',
      'Return to its element',
      { key: 'out-of-its-element', name: 'Out of its element' },
      'free',
    ),
    stage(healingIncoming, 'alter', (healing) => {
      if (!healing.magical && runningFight(healing.table.state) && effectOn(healing.creature, 'out-of-its-element'))
        healing.amount = adjusted(healing.amount, 0, 'Out of its element');
    }),
  ],
});

export const lavaForm = ability({
  name: 'Lava form',
  nature: 'Sp',
  description:
    'Once an hour the mephit melts into a pool 3 feet across, with damage reduction 20/magic. It cannot attack or run, moves 10 feet, seeps through any crack and lights whatever can burn. It keeps its other spell-like abilities.',
  powers: () =>
    power(
      'Lava form',
      [
        effect('Lava form', {
          escape: { action: 'standard' },
          features: [
            defending({ reduction: [{ amount: 20, bypass: [['magic']] }] }),
            modifying([{ stat: 'speed', amount: -20 }]),
            { parts: flagged('cannot-attack') },
          ],
        }),
      ],
      { aim: 'self', recharge: `${HOUR}` },
    ),
});

export const parch = ability({
  name: 'Parch',
  nature: 'Sp',
  dcAbility: 'cha',
  figures: { dc: 14 },
  description:
    'Once a day the mephit dries out the living within 20 feet, for 2d8 damage or half on a Fortitude save. Plants and aquatic creatures save at −2. It counts as a 2nd-level spell.',
  powers: ({ dc }) =>
    power('Parch', [damage('2d8')], {
      save: {
        kind: 'fort',
        dc,
        half: true,
        modifiers: [{ amount: -2, label: 'It needs water', when: 'plant or aquatic' }],
      },
      area: radius(20),
      affects: 'living',
      uses: 1,
      level: 2,
      casterLevel: 6,
    }),
});

export const boilingRain = ability({
  name: 'Boiling rain',
  nature: 'Sp',
  dcAbility: 'cha',
  figures: { dc: 14 },
  description:
    'Once a day the mephit scalds the living in a 20-foot square, for 2d6 fire damage or half on a Reflex save. It counts as a 2nd-level spell.',
  powers: ({ dc }) =>
    power('Boiling rain', [damage('2d6', 'fire')], {
      ...reflexHalf(dc),
      area: { shape: 'other', note: 'a 20-foot square' },
      affects: 'living',
      uses: 1,
      level: 2,
      casterLevel: 6,
      tags: ['fire'],
    }),
});

export const inkStream = ability({
  name: 'Ink stream',
  nature: 'Ex',
  dcAbility: 'con',
  figures: { dc: 13 },
  description:
    'Out of water the ink is a 30-foot stream, which blinds one foe for 1 round unless it makes a Reflex save. The DC rests on Constitution.',
  powers: ({ dc }) => ({
    ...inflicts('Ink stream', 'ref', dc, 'blinded', '1'),
    range: { feet: 30 },
    action: 'free',
    recharge: '10',
    pool: 'ink-cloud',
  }),
});
