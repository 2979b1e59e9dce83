import { asOther, stage } from '../../../../engine/points';
import { stack, term } from '../../../../engine/stacking';
import { flagged } from '../../../../model/flags';
import { modifierParts } from '../../../../model/passive-features';
import { abilities, statNames } from '../../../../model/vocabulary';
import { heal } from '../../../../rules/creature/injury/healing';
import { powerArriving } from '../../../../rules/points/abilities';
import { hitScored, swingPrepared, type Strike } from '../../../../rules/points/attacks';
import { damageIncoming } from '../../../../rules/points/injury';
import { isCast } from '../../../../rules/resolution/powers/use';
import { ability } from '../../abilities/ability';
import { etherealState, isEthereal } from '../../abilities/states';
import { playsAsSpell } from '../../abilities/as-spell';
import { toggle, whenKilled } from '../../abilities/toolkit';
import { condition, damage, effect, gaze, power, presence, save } from '../../special-attacks';

const of = 'Ghost';
const withDc = { nature: 'Su', figures: { dc: 13 }, dcAbility: 'cha' } as const;
const sapping = (key: (typeof abilities)[number]) => ({ kind: 'ability', ability: key, amount: '1d4' }) as const;

/** What it strikes with is ethereal, so only a magic weapon can touch the material, and only half of the time. */
function passThrough(strike: Strike): 'stop' | void {
  const { table, creature, target, blow } = strike;
  const { touch, enhancement, properties, name } = blow.attack;
  if (
    touch ||
    isEthereal(table, target) ||
    table.stats(target).is('incorporeal') ||
    properties.includes('ghost touch') ||
    blow.features?.has('ghost-touch')
  )
    return;
  if (
    enhancement > 0 &&
    table.roll({ by: creature, label: 'An ethereal weapon', sides: 100, against: 'above 50' }).amount > 50
  )
    return;
  table.log?.('plain', `${creature.name}’s ${name.toLowerCase()} passes through ${target.name}.`);
  strike.hit = false;
  return 'stop';
}

export const manifestation = ability({
  name: 'Manifestation',
  nature: 'Su',
  description:
    'A ghost lives on the Ethereal Plane, where it is solid and nothing material can reach it. It is shown here as it manifests: visible and incorporeal on the Material Plane, and open to attack from both.\n\nAgainst the material its armor and natural armor count for nothing, and it has a deflection bonus equal to its Charisma bonus, at least +1. It aims its touches with Dexterity. Its weapons and natural attacks pass through them, but a magic weapon works half of the time and a ghost touch weapon always. Its spells work, except for those that need a touch. Against the ethereal it fights as it did in life.',
  parts: () => [
    ...flagged('wears-ethereal-armor'),
    ...modifierParts([
      { stat: 'ac', type: 'deflection', amount: 'max(1, cha)', label: 'Manifestation' },
      {
        stat: 'attack',
        amount: 'dex - str',
        when: ['melee', 'touch', 'spell'],
        label: 'Dexterity in place of Strength',
      },
    ]),
  ],
  changes: () => [
    ...toggle('Withdraw to the Ethereal Plane', 'Manifest', etherealState),
    stage(hitScored, 'negate', passThrough),
    asOther(
      stage(
        swingPrepared,
        'circumstances',
        ({ table, creature, tags }) => void (isEthereal(table, creature) && tags.push('ethereal')),
      ),
    ),
    asOther(
      stage(powerArriving, 'answer', (arrival) => {
        const { table, creature, use } = arrival;
        if (!isCast(use.power) || use.power.touch !== 'melee' || creature === use.user || isEthereal(table, creature))
          return;
        arrival.stopped = true;
        table.log?.('plain', `A ghost’s touch spell does nothing to ${creature.name}.`);
      }),
    ),
    stage(
      damageIncoming,
      'save',
      (harm) => void (isEthereal(harm.table, harm.source) && (harm.properties = [...harm.properties, 'ghost touch'])),
    ),
  ],
});

export const corruptingTouch = ability({
  name: 'Corrupting touch',
  nature: 'Su',
  description:
    'The ghost’s incorporeal touch deals 1d6 damage to a living creature. Against an ethereal foe it aims with Strength, and adds that to the damage.',
  powers: () =>
    power('Corrupting touch', [damage('1d6 + str * ethereal_creature')], { touch: 'melee', affects: 'living' }),
});

export const corruptingGaze = ability({
  name: 'Corrupting gaze',
  ...withDc,
  description:
    'A living creature within 30 feet that meets the ghost’s gaze takes 2d10 damage and 1d4 Charisma damage, unless it makes a Fortitude save.',
  powers: ({ dc }) =>
    gaze(power('Corrupting gaze', [damage('2d10'), sapping('cha')], { ...save('fort', dc), affects: 'living' })),
});

export const drainingTouch = ability({
  name: 'Draining touch',
  nature: 'Su',
  description:
    'The ghost’s incorporeal touch drains 1d4 points from whichever ability score of a living creature it chooses, and heals the ghost of 5 damage.',
  powers: () =>
    power('Draining touch', [], {
      touch: 'melee',
      affects: 'living',
      tags: ['ability drain'],
      versions: abilities.map((key) => ({ name: statNames[key], outcomes: [{ ...sapping(key), drain: true }] })),
    }),
  landed: ({ table, creature }) => heal(table, creature, stack([term(5, 'Draining touch')])),
});

export const frightfulMoan = ability({
  name: 'Frightful moan',
  ...withDc,
  description:
    'As a standard action the ghost moans. Each living creature within a 30-foot spread makes a Will save or is panicked for 2d4 rounds. Whoever saves is safe from that ghost’s moan for a day. It is a sonic, necromantic, mind-affecting fear effect.',
  powers: ({ dc }) =>
    presence(
      { shape: 'radius', feet: 30 },
      power('Frightful moan', [condition('panicked', '2d4')], {
        ...save('will', dc),
        affects: 'living',
        tags: ['sonic', 'necromancy', 'mind-affecting', 'fear'],
      }),
    ),
});

export const horrificAppearance = ability({
  name: 'Horrific appearance',
  of,
  ...withDc,
  description:
    'A living creature within 60 feet that looks at the ghost takes 1d4 damage to each of Strength, Dexterity and Constitution, unless it makes a Fortitude save. Whoever saves is safe from the sight of that ghost for a day.',
  powers: ({ dc }) => ({
    ...presence(
      { shape: 'radius', feet: 60 },
      power('Horrific appearance', [sapping('str'), sapping('dex'), sapping('con')], save('fort', dc)),
    ),
    passive: 'aura',
    affects: 'living and not(blinded)',
  }),
});

export const malevolence = ability({
  name: 'Malevolence',
  nature: 'Su',
  description:
    'Once a round a manifested ghost can step into a material creature’s space, which provokes nothing, and take over its body as by *magic jar*, with no receptacle. Its caster level is its Hit Dice, and at least 10, and it stays for up to an hour for each level. The victim resists with a Will save at DC 15 + the ghost’s Charisma modifier, and is then safe from that ghost for a day.',
  leftToDm: ['The ghost vanishes into its victim, and you play the body with the ghost’s mind.'],
  powers: () =>
    power('Malevolence', [effect('Possessed', { tags: ['possession'], visible: false }, '600 * max(10, level)')], {
      save: { kind: 'will', dc: '15 + cha' },
      onceADay: true,
      tags: ['necromancy'],
    }),
});

export const telekinesis = ability({
  name: 'Telekinesis',
  of,
  ...withDc,
  description:
    'As a standard action the ghost uses *telekinesis*, and must then wait 1d4 rounds. Its caster level is its Hit Dice, and at least 12.',
  powers: ({ dc }) => power('Telekinesis', [], { ...save('will', dc), recharge: '1d4', targets: 'any' }),
  changes: () => [playsAsSpell('ghost-telekinesis', 'Telekinesis', ({ level }) => Math.max(12, level))],
});

export const rejuvenation = ability({
  name: 'Rejuvenation',
  of,
  nature: 'Su',
  kind: 'quality',
  description:
    'A ghost that is destroyed is back in its old haunts in 2d4 days, if d20 + its Hit Dice reaches 16. The only sure end of it is to find out what keeps it from its rest, and put that right.',
  changes: () => [
    whenKilled(({ table, creature }) => {
      const check = table.rollFormula(null, 'Rejuvenation', `1d20 + ${table.stats(creature).level}`);
      if (check.total < 16) table.log?.('cue', `${creature.name} does not come back: `, check, ' against DC 16.');
      else
        table.log?.(
          'cue',
          `The days until ${creature.name} comes back are `,
          table.rollFormula(null, 'Days until it returns', '2d4'),
          '.',
        );
    }),
  ],
});
