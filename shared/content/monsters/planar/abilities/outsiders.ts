import { on, stage } from '../../../../engine/points';
import { stack, term } from '../../../../engine/stacking';
import type { Table } from '../../../../engine/table';
import type { Creature } from '../../../../model/creature';
import { flagged } from '../../../../model/flags';
import { defending, modifying } from '../../../../model/passive-features';
import { DAY, HOUR } from '../../../../model/time';
import { after } from '../../../../rules/creature/agenda';
import { addEffect, endEffects } from '../../../../rules/creature/effects';
import { harmAbility } from '../../../../rules/creature/injury/abilities';
import { rollAbilityCheck } from '../../../../rules/creature/statistics/skills';
import { powerArriving } from '../../../../rules/points/abilities';
import { swingPrepared } from '../../../../rules/points/attacks';
import { effectEnded } from '../../../../rules/points/effects';
import { turnStarted } from '../../../../rules/points/fight';
import { pick } from '../../../../rules/resolution/attacks/arms';
import { usePower } from '../../../../rules/resolution/powers/powers';
import { damage } from '../../../spells/notation';
import { ability } from '../../abilities/ability';
import { callForHelp } from '../../abilities/calling';
import { etherealState } from '../../abilities/states';
import { action, effectOn, inflict, toggle } from '../../abilities/toolkit';
import { abilityDamage, effect, ex, gaze, inflicts, paralysis, power, save } from '../../special-attacks';
import { whileHolding } from './helpers';

export const corporealInstability = ability({
  name: 'Corporeal instability',
  nature: 'Su',
  dcAbility: 'con',
  figures: { dc: 15 },
  description:
    'A living creature that is hit makes a Fortitude save, or melts into a shapeless mass. It can use no item and cast no spell, has −4 Dexterity, and moves at a quarter of its speed, or 10 feet at most. It attacks friend and foe alike, at −4 and with a 50% miss chance. Each round drains 1 Wisdom, and at 0 it becomes a chaos beast.\n\nA standard action and a DC 15 Charisma check give it its shape for a minute. Shapechange or stoneskin holds the shape while it lasts. Only restoration, greater restoration or heal cures it. The save’s DC rests on Constitution.',
  leftToDm: [
    'A shapeless victim has no use of its gear, and cannot tell friend from foe. At Wisdom 0 it becomes a chaos beast.',
  ],
  powers: ({ dc }) =>
    power('Corporeal instability', [effect('Unstable', { features: [{ id: 'unstable-body' }] }), shapeless()], {
      ...save('fort', dc),
      affects: 'living and not(unstable) and not(has_immunity_to_transformation)',
    }),
});

function shapeless() {
  const hindrances = modifying([
    { stat: 'dex', amount: -4 },
    { stat: 'attack', amount: -4 },
    { stat: 'speed', amount: 'min(10, 5 * floor(speed / 20)) - speed' },
  ]);
  return effect('Shapeless', { features: [hindrances, { parts: flagged('cannot-cast') }] });
}

export const unstableBody = ability({
  name: 'Unstable body',
  kind: 'quality',
  description: 'A chaos beast’s victim melts again whenever nothing holds it in shape.',
  changes: () => [
    on(turnStarted, ({ table, creature }) => {
      const isHeld = ['holding-its-shape', 'stoneskin', 'shapechange'].some((key) => effectOn(creature, key));
      if (isHeld) return endEffects(table, creature, ['shapeless']);
      if (!effectOn(creature, 'shapeless'))
        usePower(table, null, power('Corporeal instability', [shapeless()]), [creature]);
      harmAbility(table, creature, 'wis', stack([term(1, 'Corporeal instability')]), true);
    }),
    stage(
      swingPrepared,
      'circumstances',
      (swing) => void (effectOn(swing.creature, 'shapeless') && (swing.missChance = Math.max(swing.missChance, 50))),
    ),
    action(
      'Pull itself together',
      { summary: 'A DC 15 Charisma check.', when: ({ creature }) => !!effectOn(creature, 'shapeless') },
      ({ table, creature }) => {
        if (!rollAbilityCheck(table, creature, 'cha', 15).made) return;
        endEffects(table, creature, ['shapeless']);
        addEffect(table, creature, { key: 'holding-its-shape', name: 'Holding its shape', ends: after(table, 10) });
      },
    ),
    stage(powerArriving, 'answer', ({ table, creature, use }) => {
      if (['restoration', 'greater-restoration', 'heal', 'mass-heal'].includes(use.power.key))
        endEffects(table, creature, ['unstable', 'shapeless', 'holding-its-shape']);
    }),
  ],
});

export const immunityToTransformation = ability({
  name: 'Immunity to transformation',
  nature: 'Ex',
  kind: 'quality',
  description:
    'If it is polymorphed or turned to stone, the creature flows back to its own form as its next turn starts.',
  changes: () => [on(turnStarted, ({ table, creature }) => endEffects(table, creature, ['petrified', 'form']))],
});

export const paralyzingGaze = ability({
  name: 'Paralyzing gaze',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 13 },
  description:
    'A foe within 30 feet that meets the gaze makes a Fortitude save or is paralyzed for 1d6 rounds. The DC rests on Charisma.',
  powers: ({ dc }) => gaze(inflicts('Paralyzing gaze', 'fort', dc, 'paralyzed', '1d6', 'paralysis')),
});

export const rastBloodDrain = ability({
  name: 'Blood drain',
  of: 'Rast',
  nature: 'Ex',
  description: 'In each round that it keeps its hold, the rast deals its victim 1 Constitution damage.',
  changes: () => [whileHolding((hold) => inflict(hold, ex(abilityDamage('Blood drain', '1 con'))))],
});

export const positiveEnergyLash = ability({
  name: 'Positive energy lash',
  nature: 'Su',
  description:
    'Its blows and its touch deal 2d10 more damage to the undead, even the incorporeal. The living feel only a tingle.',
  powers: () => power('Positive energy', [damage('2d10', 'positive')], { affects: 'undead' }),
});

export const animateObjects = ability({
  name: 'Animate objects',
  of: 'Ravid',
  nature: 'Su',
  description:
    'Once a round some object within 20 feet comes to life, as by the spell at caster level 20, and defends the ravid as best it can.',
  changes: () => [
    action('Animate an object', { cost: 'free' }, (context) => {
      const size = pick(
        context.table,
        context.creature,
        'How large is it?',
        ['Tiny', 'Small', 'Medium', 'Large', 'Huge', 'Gargantuan'],
        String,
      );
      callForHelp(context, `1 ${size} Animated Object`, 20);
    }),
  ],
});

export const xillImplant = ability({
  name: 'Implant',
  of: 'Xill',
  nature: 'Ex',
  description:
    'The xill lays eggs in a paralyzed creature. In about 90 days the young eat their way out. Remove disease kills them, and so does a DC 25 Heal check, each try at which deals 1d4 damage.',
  powers: () =>
    power(
      'Implant',
      [
        effect(
          'Xill eggs',
          {
            tags: ['disease'],
            visible: false,
            escape: { action: 'full-round', test: { kind: 'heal', dc: 25 } },
            summary: 'Each Heal check deals 1d4 damage. If this runs out, the young devour their host.',
          },
          `${90 * DAY}`,
        ),
      ],
      { affects: 'paralyzed' },
    ),
});

export const xillBite = ability({
  name: 'Paralysis',
  of: 'Xill',
  nature: 'Ex',
  dcAbility: 'con',
  figures: { dc: 14 },
  description:
    'A xill that begins its turn holding a foe bites it. That deals no damage, but the victim makes a Fortitude save or is paralyzed for 1d4 hours. The DC rests on Constitution.',
  leftToDm: ['On the grapple check that follows its claws, it has +2 for each claw that hit.'],
  changes: ({ dc }) => [
    whileHolding(
      (hold) => void (hold.table.stats(hold.target).is('paralyzed') || inflict(hold, paralysis(dc, `1d4 * ${HOUR}`))),
    ),
  ],
});

export const planewalk = ability({
  name: 'Planewalk',
  nature: 'Su',
  kind: 'quality',
  description:
    'The xill comes from the Ethereal Plane as a move action. Going back takes 2 rounds without moving, with a 20% miss chance in the first and 50% in the second. It can take along a willing or helpless creature.',
  changes: () => [
    ...toggle('Lurk on the Ethereal Plane', 'Become material', etherealState, 'move'),
    action(
      'Fade away',
      { cost: 'full-round', when: ({ creature }) => !effectOn(creature, etherealState.key) },
      ({ table, creature }) => fade(table, creature, 20),
    ),
    on(effectEnded, ({ table, creature, effect: { key } }) => {
      if (creature.life !== 'up') return;
      if (key === 'fading-20') fade(table, creature, 50);
      if (key === 'fading-50') addEffect(table, creature, { ...structuredClone(etherealState), ends: null });
    }),
  ],
});

function fade(table: Table, creature: Creature, missChance: number): void {
  addEffect(table, creature, {
    key: `fading-${missChance}`,
    name: 'Fading',
    features: [defending({ missChance })],
    ends: after(table, 1),
  });
}
