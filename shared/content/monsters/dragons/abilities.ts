// What true dragons do, as a kind and by color.
import { asOther, on, stage, type Change } from '../../../engine/points';
import { modifying } from '../../../model/passive-features';
import type { Area, Power } from '../../../model/power';
import { HOUR } from '../../../model/time';
import { grappleBonus } from '../../../rules/creature/statistics/numbers';
import { powerArriving } from '../../../rules/points/abilities';
import { grappleWon } from '../../../rules/points/manoeuvres';
import { isGrappling, opponentsOf, pin, takeHold } from '../../../rules/resolution/manoeuvres/holds';
import { isSolid } from '../../../rules/resolution/manoeuvres/opposed';
import { ability, isOfEntry, type AbilityEntry } from '../abilities/ability';
import { callForHelp } from '../abilities/calling';
import { effectOn, inflict, isSmallEnough } from '../abilities/toolkit';
import { playsAsSpell } from '../abilities/as-spell';
import { slow } from '../slow';
import { abilityDamage, condition, damage, effect, ex, inflicts, power, reflexHalf, save } from '../special-attacks';

const of = 'Dragon';

/** The power of this entry passes over whoever is not so many sizes smaller. */
const onlySmaller = (id: string, sizes: number): Change =>
  asOther(
    stage(powerArriving, 'answer', (arrival) => {
      const { table, creature: target, use } = arrival;
      if (!use.user || !isOfEntry(use.power, id) || isSmallEnough({ table, creature: use.user, target }, '', sizes))
        return;
      arrival.stopped = true;
      table.log?.('plain', `${target.name} is too big for the ${use.power.name.toLowerCase()}.`);
    }),
  );

const CRUSHING = 'crushing';

export const crush = ability({
  name: 'Crush',
  of,
  nature: 'Ex',
  figures: { dc: 24, dice: '2d8+15' },
  dcAbility: 'con',
  description:
    'As a standard action a flying or leaping dragon of at least Huge size lands on all who fit under it and are three or more sizes smaller. Whoever fails a Reflex save takes the damage and is pinned. The dragon keeps up the pin with grapple checks, and deals the damage again in each round that it does.',
  powers: ({ dc, dice }) =>
    power('Crush', [damage(dice, 'bludgeoning')], { ...save('ref', dc), area: { shape: 'other', note: 'under it' } }),
  landed({ table, creature, target, saved }) {
    const victim = table.stats(target);
    if (
      saved ||
      victim.is('unconscious') ||
      !isSolid(victim) ||
      grappleBonus(victim) === null ||
      victim.hasFlag('cannot-be-held')
    )
      return;
    if (!isGrappling(table.stats(creature), target)) takeHold(table, creature, target, [CRUSHING]);
    pin(table, creature, target);
  },
  changes: ({ dice }) => [
    onlySmaller('dragon-crush', 3),
    on(grappleWon, (hold) => {
      const { table, creature, target } = hold;
      const isUnder = creature.effects.some(({ source, tags }) => source === target.id && tags?.includes(CRUSHING));
      if (isUnder && effectOn(target, 'pin') && opponentsOf(table, table.stats(target), 'pin').includes(creature))
        inflict(hold, ex(power('Crushing weight', [damage(dice, 'bludgeoning')])));
    }),
  ],
});

export const tailSweep = ability({
  name: 'Tail sweep',
  of,
  nature: 'Ex',
  figures: { dc: 31, dice: '2d6+18', feet: 30 },
  dcAbility: 'con',
  description:
    'As a standard action a dragon of at least Gargantuan size sweeps a half circle with its tail, from any corner of its space. All in it who are four or more sizes smaller take the damage, or half on a Reflex save.',
  powers: ({ dc, dice, feet }) =>
    power('Tail sweep', [damage(dice, 'bludgeoning')], {
      ...reflexHalf(dc),
      area: { shape: 'radius', feet, note: 'half circle' },
    }),
  changes: () => [onlySmaller('dragon-tail-sweep', 4)],
});

export const keenSenses = ability({
  name: 'Keen senses',
  of,
  nature: 'Ex',
  kind: 'sense',
  description: 'A dragon sees twice as far as a human in good light, and four times as far in dim light.',
});

/** A second breath weapon, which shares the wait of the first. `age` is the age category. */
const gas = (name: string, does: string, made: (dc: number, age: number, rounds: string) => Power) =>
  ability({
    name,
    of,
    nature: 'Su',
    figures: { dc: 13, age: 1, feet: 15 },
    dcAbility: 'con',
    description: `In place of its other breath, and with the same wait of 1d4 rounds, the dragon breathes a cone of gas. ${does}`,
    powers({ dc, age, feet }) {
      const area: Area = { shape: 'cone', feet };
      return { ...made(dc, age, `1d6+${age}`), name, area, recharge: '1d4', pool: 'breath' };
    },
  });

const A_WHILE = 'for 1d6 rounds, and one more for each of the dragon’s age categories';

export const sleepBreath = gas(
  'Sleep breath',
  `Whoever fails a Will save falls asleep, whatever its Hit Dice, ${A_WHILE}. A wound wakes it.`,
  (dc, _, rounds) =>
    power(
      'Sleep breath',
      [effect('Asleep', { conditions: ['unconscious'], tags: ['sleep', 'until harmed'] }, rounds)],
      { ...save('will', dc), tags: ['sleep'] },
    ),
);

export const repulsionBreath = gas(
  'Repulsion breath',
  `Whoever fails a Will save can do nothing but move away from the dragon, ${A_WHILE}. It is a mind-affecting compulsion.`,
  (dc, _, rounds) =>
    power(
      'Repulsion breath',
      [
        effect(
          'Repelled',
          {
            summary: 'It can only move away from the dragon.',
            features: [{ id: 'cannot-attack' }, { id: 'no-spellcasting' }],
          },
          rounds,
        ),
      ],
      {
        ...save('will', dc),
        tags: ['enchantment', 'compulsion', 'mind-affecting'],
      },
    ),
);

export const slowBreath = gas(
  'Slow breath',
  `Whoever fails a Fortitude save is slowed, as by the spell, ${A_WHILE}.`,
  (dc, _, rounds) => slow('fort', dc, rounds),
);

export const weakeningBreath = gas(
  'Weakening breath',
  'Whoever fails a Fortitude save takes 1 Strength damage for each of the dragon’s age categories.',
  (dc, age) => abilityDamage('Weakening breath', `${age} str`, save('fort', dc)),
);

export const paralyzingBreath = gas(
  'Paralyzing breath',
  `Whoever fails a Fortitude save is paralyzed, ${A_WHILE}.`,
  (dc, _, rounds) => inflicts('Paralyzing breath', 'fort', dc, 'paralyzed', rounds, 'paralysis'),
);

const SPOILED = ['A magic liquid, or one that a creature carries, is spoiled only if it fails the Will save.'];
const spoiling = (name: string, uses: number, description: string) =>
  ability({
    name,
    nature: 'Sp',
    figures: { dc: 13 },
    dcAbility: 'cha',
    description,
    leftToDm: SPOILED,
    powers: ({ dc }) => power(name, [], { ...save('will', dc), uses, level: 1, targets: 'any' }),
  });

export const corruptWater = spoiling(
  'Corrupt water',
  1,
  'Once a day the dragon fouls 10 cubic feet of water within the range of its frightful presence, so that nothing can live in it or drink it. Potions and other watery liquids are spoiled too, unless they are magic or carried and make a Will save. It counts as a 1st-level spell.',
);

export const createOrDestroyWater = spoiling(
  'Create/destroy water',
  3,
  'Three times a day the dragon makes 2 gallons of water for each caster level, as by *create water*, or dries up as much. That spoils potions and other watery liquids, unless they are magic or carried and make a Will save. It counts as a 1st-level spell.',
);

export const charmReptiles = ability({
  name: 'Charm reptiles',
  nature: 'Sp',
  description:
    'Three times a day the dragon charms reptiles of the animal type, as by *mass charm monster*, and can then speak with them. It counts as a 1st-level spell.',
  leftToDm: ['Choose only animals that are reptiles.'],
  powers: () => power('Charm reptiles', [], { uses: 3, level: 1, targets: 'any', affects: 'animal' }),
  changes: () => [playsAsSpell('charm-reptiles', 'Mass charm monster')],
});

export const soundImitation = ability({
  name: 'Sound imitation',
  of,
  nature: 'Ex',
  figures: { dc: 19 },
  dcAbility: 'cha',
  description:
    'The dragon copies any voice or sound that it has heard, whenever it likes. A listener sees through that with a Will save.',
  powers: ({ dc }) => power('Sound imitation', [], { ...save('will', dc), action: 'free', targets: 'any' }),
});

const walking = (name: string, nature: 'Ex' | 'Su', description: string) =>
  ability({ name, of, nature, kind: 'quality', description });

export const icewalking = walking(
  'Icewalking',
  'Ex',
  'The dragon climbs any icy wall or ceiling as by *spider climb*, at 20 feet and with no check, and never slips on ice.',
);
export const stoneClimbing = walking(
  'Spider climb',
  'Ex',
  'The dragon climbs any wall or ceiling of stone as by *spider climb*, at 20 feet and with no check.',
);
export const cloudwalking = walking(
  'Cloudwalking',
  'Su',
  'The dragon walks on cloud or fog as on solid ground, whenever it wishes.',
);

export const freezingFog = ability({
  name: 'Freezing fog',
  nature: 'Sp',
  description:
    'Three times a day the dragon makes a *solid fog* that coats whatever it touches with ice, as slippery as *grease*: whoever fails a Reflex save falls, and moving takes a DC 10 Balance check. The dragon itself does not slip. It counts as a 5th-level spell.',
  leftToDm: ['Whoever moves on the ice makes a DC 10 Balance check, and falls on a failure by 5 or more.'],
  powers: () => power('Freezing fog', [], { uses: 3, level: 5, targets: 'any' }),
  changes: () => [playsAsSpell('freezing-fog', 'Solid fog')],
  landed: (landed) =>
    void (
      landed.target !== landed.creature &&
      inflict(landed, power('Rime', [condition('prone')], { save: { kind: 'ref', dc: '15 + cha' } }))
    ),
});

export const summonDjinni = ability({
  name: 'Summon djinni',
  nature: 'Sp',
  description:
    'Once a day the dragon summons one djinni, as by a *summon monster* spell, for a round for each caster level. It counts as a 7th-level spell.',
  powers: () => power('Summon djinni', [], { aim: 'self', uses: 1, level: 7, tags: ['conjuration', 'summoning'] }),
  landed: (landed) => callForHelp(landed, '1 Djinni', landed.use.casterLevel),
});

export const luckBonus = ability({
  name: 'Luck bonus',
  of,
  nature: 'Sp',
  figures: { age: 6 },
  brief: ({ age }) => `${10 * age} ft., for 1d3+${3 * age} hours`,
  description:
    'Once a day the dragon enchants a gem, most often one in its hide. It and every good creature within 10 feet for each of its age categories then has a +1 luck bonus on saves, ability checks and skill checks. If it gives the gem away, only the bearer has that. It lasts 1d3 hours and 3 more for each age category, or until the gem is destroyed, and counts as a 2nd-level spell.',
  powers: ({ age }) =>
    power(
      'Luck bonus',
      [
        effect(
          'Lucky gem',
          {
            features: [
              modifying((['saves', 'checks', 'skills'] as const).map((stat) => ({ stat, type: 'luck', amount: 1 }))),
            ],
          },
          `(1d3 + ${3 * age}) * ${HOUR}`,
        ),
      ],
      {
        aim: 'allies',
        area: { shape: 'radius', feet: 10 * age },
        uses: 1,
        level: 2,
      },
    ),
});

export const detectGems = ability({
  name: 'Detect gems',
  nature: 'Sp',
  description:
    'Three times a day the dragon searches a 60-degree arc for gems, as by *detect magic*. One round of concentration tells whether there are any, two how many, and three where each is, its kind and its worth. It counts as a 2nd-level spell.',
  powers: () => power('Detect gems', [], { aim: 'self', uses: 3, level: 2, tags: ['divination'] }),
});

// prettier-ignore
export const dragonAbilities: AbilityEntry[] = [
  crush, tailSweep, keenSenses, sleepBreath, repulsionBreath, slowBreath, weakeningBreath, paralyzingBreath, corruptWater, createOrDestroyWater, charmReptiles,
  soundImitation, icewalking, stoneClimbing, cloudwalking, freezingFog, summonDjinni, luckBonus, detectGems,
];
