// What ordinary animals and vermin can do.
import { asOther, on, stage, type Change } from '../../../../engine/points';
import type { Table } from '../../../../engine/table';
import type { Creature } from '../../../../model/creature';
import { featureId } from '../../../../model/feature-text';
import { defending, modifying } from '../../../../model/passive-features';
import type { Power } from '../../../../model/power';
import { HOUR } from '../../../../model/time';
import { after, runningFight, schedule } from '../../../../rules/creature/agenda';
import { addEffect, attach, detach, endEffect } from '../../../../rules/creature/effects';
import { harmAbility } from '../../../../rules/creature/injury/abilities';
import { die, isGone } from '../../../../rules/creature/injury/life';
import { hitPoints } from '../../../../rules/creature/injury/thresholds';
import { powerArriving } from '../../../../rules/points/abilities';
import { strikeResolved, swingPrepared } from '../../../../rules/points/attacks';
import type { NewEffect } from '../../../../rules/points/effects';
import { turnStarted } from '../../../../rules/points/fight';
import { damaged, type TableContext } from '../../../../rules/points/injury';
import { grappleWon } from '../../../../rules/points/manoeuvres';
import { readyBlow, singleBlows } from '../../../../rules/resolution/attacks/blows';
import { prepareSwing, strikeAt } from '../../../../rules/resolution/attacks/strike';
import { dealWeaponDamage } from '../../../../rules/resolution/attacks/weapon-damage';
import { spend, spentOf, usesKey } from '../../../../rules/resolution/powers/resources';
import { damage } from '../../../spells/notation';
import { ability } from '../../abilities/ability';
import { action, effectOn, inflict } from '../../abilities/toolkit';
import { abilityDamage, effect, lingering, power, reflexHalf, save } from '../../special-attacks';
import { whenUsed } from '../../abilities/targets';

const raging = (name: string, gain: number): NewEffect => ({
  key: featureId(name),
  name,
  tags: ['encounter'],
  features: [
    modifying([
      { stat: 'str', amount: gain },
      { stat: 'con', amount: gain },
      { stat: 'ac', amount: -2 },
    ]),
  ],
  ends: null,
});

/** A creature that is hurt goes into a frenzy as its next turn starts, if `agrees`. */
function frenzy(name: string, gain: number, agrees: (context: TableContext) => boolean = () => true): Change[] {
  const isRaging = (creature: Creature) => effectOn(creature, featureId(name));
  return [
    on(damaged, ({ table, creature, lethal, nonlethal }) => {
      if (lethal + nonlethal > 0 && runningFight(table.state) && !isRaging(creature) && !effectOn(creature, 'provoked'))
        attach(table, creature, { key: 'provoked', name: 'Provoked', tags: ['fight'], ends: null });
    }),
    on(turnStarted, ({ table, creature }) => {
      if (!effectOn(creature, 'provoked')) return;
      detach(table, creature, ({ key }) => key === 'provoked');
      if (creature.life === 'up' && agrees({ table, creature })) addEffect(table, creature, raging(name, gain));
    }),
  ];
}

export const animalRage = ability({
  name: 'Rage',
  of: 'Badger',
  nature: 'Ex',
  description:
    'Once it has been hurt in a fight, the creature goes berserk on its next turn: +4 Strength, +4 Constitution and −2 AC. It cannot stop until it or its foe is dead.',
  changes: () => frenzy('Rage', 4),
});

export const bloodFrenzy = ability({
  name: 'Blood frenzy',
  description:
    'Once a day, in the round after it has been hurt, the creature may go into a frenzy: +2 Strength, +2 Constitution and −2 AC. It cannot stop until it or its foe is dead.',
  changes: () =>
    frenzy('Blood frenzy', 2, ({ table, creature }) => {
      const key = usesKey({ key: 'blood-frenzy' });
      if (
        spentOf(creature, key) > 0 ||
        table.choose(creature, `Does ${creature.name} go into a frenzy?`, { yes: 'Yes', no: 'No' }) === 'no'
      )
        return false;
      spend(creature, key);
      return true;
    }),
});

const ATTACHED = 'attached';

function letGoOfHost({ table, creature }: TableContext): void {
  const held = effectOn(creature, ATTACHED);
  if (held) endEffect(table, creature, held.id);
}

function feed(context: TableContext, { drain, sated }: { drain: string; sated: number }): void {
  const { table, creature } = context;
  const held = effectOn(creature, ATTACHED);
  if (!held) return;
  const host = table.state.creatures[held.source ?? ''];
  if (!host || host.life === 'dead' || table.stats(creature).is('pinned') || creature.life !== 'up')
    return letGoOfHost(context);
  const [bite] = singleBlows(table.stats(creature));
  if (!drain) return void (bite && dealWeaponDamage(prepareSwing(table, creature, host, bite)));
  const before = host.abilityDamage.con ?? 0;
  inflict({ table, creature, target: host }, abilityDamage('Blood drain', `${drain} con`, { origin: 'extraordinary' }));
  const key = usesKey({ key: 'blood-drain' });
  spend(creature, key, Math.max(0, (host.abilityDamage.con ?? 0) - before));
  if (!sated || spentOf(creature, key) < sated) return;
  letGoOfHost(context);
  table.log?.('cue', `${creature.name} has drunk its fill, and flies off.`);
}

export const latchOn = ability({
  name: 'Attach',
  nature: 'Ex',
  /** With no `drain` it deals its bite each round. It leaves once it has taken `sated` points, if that is above 0. */
  figures: { drain: '', sated: 0, grip: 0 },
  description:
    'A creature that hits clings to its victim, and loses its Dexterity bonus to AC while it does. As each of its turns starts it deals its bite damage, or drinks if it has blood drain. It can be struck or grappled, and a pin pulls it off. A stirge has +12 on grapple checks while it clings, and needs a victim that is Small or larger.',
  changes: (figures) => [
    on(strikeResolved, ({ table, creature, target, hit }) => {
      if (!hit || target.life === 'dead' || effectOn(creature, ATTACHED)) return;
      const features = figures.grip ? [modifying([{ stat: 'grapple', amount: figures.grip, type: 'racial' }])] : [];
      addEffect(table, creature, {
        key: ATTACHED,
        name: 'Attached',
        source: target.id,
        features,
        tags: ['fight'],
        ends: null,
      });
    }),
    asOther(
      stage(
        swingPrepared,
        'circumstances',
        (swing) => void (effectOn(swing.target, ATTACHED) && (swing.denied ||= 'Attached')),
      ),
    ),
    on(turnStarted, (turn) => feed(turn, figures)),
    action('Let go', { cost: 'free', when: ({ creature }) => !!effectOn(creature, ATTACHED) }, letGoOfHost),
  ],
});

export const bloodDrain = ability({
  name: 'Blood drain',
  of: 'Stirge',
  nature: 'Ex',
  playedBy: 'book',
  description:
    'In each round that it begins attached, the creature deals 1d4 Constitution damage. A stirge flies off once it has dealt 4 points, and looks for another victim if the first dies sooner.',
});

export const bitesWhatItHolds = ability({
  name: 'Holding bite',
  nature: 'Ex',
  figures: { weapon: 'bite', rolls: 0 },
  description:
    'On winning a grapple check, the creature also uses the weapon that its arms or claws have made way for. An octopus or a squid simply deals its bite damage. A mantis, a soldier ant or a wyvern attacks at its full bonus.',
  brief: ({ weapon }) => weapon,
  changes: ({ weapon, rolls }) => [
    on(grappleWon, ({ table, creature, target }) => {
      const blows = singleBlows(table.stats(creature));
      const blow = blows.find((each) => each.weapon.kind === weapon);
      if (!blow || isGone(target)) return;
      if (!rolls) return void dealWeaponDamage(prepareSwing(table, creature, target, blow));
      // The −4 for attacking in a grapple is made good.
      const bonus = Math.max(...blows.map(({ attack }) => attack.bonus)) + 4;
      strikeAt(table, creature, target, readyBlow(table.stats(creature), { attack: blow.index, bonus }));
    }),
  ],
});

export const inkCloud = ability({
  name: 'Ink cloud',
  nature: 'Ex',
  kind: 'quality',
  figures: { feet: 10 },
  description:
    'Once a minute, as a free action, the creature blackens the water around it to the width given. Nothing can be seen in the cloud, so whoever is inside has total concealment. End the effect when it leaves.',
  powers: () =>
    power('Ink cloud', [effect('Hidden in ink', { tags: ['encounter'], features: [defending({ missChance: 50 })] })], {
      aim: 'self',
      action: 'free',
      recharge: '10',
    }),
});

export const jet = ability({
  name: 'Jet',
  nature: 'Ex',
  kind: 'quality',
  figures: { feet: 200 },
  description:
    'As a full-round action the creature shoots backward in a straight line, as far as is given. That provokes no attacks of opportunity.',
  changes: ({ feet }) => [
    action('Jet away', { cost: 'full-round' }, ({ table, creature }) =>
      table.log?.('cue', `${creature.name} jets ${feet} feet backward.`),
    ),
  ],
});

const burst = (name: string, gain: number, recharge: string): Power =>
  power(name, [effect(name, { features: [modifying([{ stat: 'speed', amount: gain }])] }, '1')], {
    aim: 'self',
    action: 'free',
    recharge,
  });

export const sprint = ability({
  name: 'Sprint',
  nature: 'Ex',
  kind: 'quality',
  description:
    'Once an hour the creature can charge ten times its speed, which is 500 feet for a cheetah. Its speed shows as half of that for the round.',
  powers: () => burst('Sprint', 200, `${HOUR}`),
});

export const rush = ability({
  name: 'Rush',
  nature: 'Ex',
  description: 'For one round in each minute, the creature’s speed is 150 feet.',
  powers: () => burst('Rush', 130, '10'),
});

export const stampede = ability({
  name: 'Stampede',
  nature: 'Ex',
  dcAbility: 'str',
  figures: { dc: 18 },
  description:
    'A frightened herd runs from the danger as one, over anything of Large size or less. That deals 1d12 damage for every five animals, or half on a Reflex save. The DC rests on Strength.',
  powers: ({ dc }) =>
    power('Stampede', [damage('1d12', 'bludgeoning')], {
      ...reflexHalf(dc),
      affects: 'size <= 1',
      action: 'full-round',
      area: { shape: 'other', note: 'the herd’s path' },
    }),
  changes: () => [
    whenUsed('stampede', (_, { table, creature }) => {
      const herd = table.number(creature, 'How many are in the herd?', 5, { min: 5, max: 500 });
      return { outcomes: [damage(`${Math.floor(herd / 5)}d12`, 'bludgeoning')] };
    }),
  ],
});

export const keenScent = ability({
  name: 'Keen scent',
  nature: 'Ex',
  kind: 'sense',
  description: 'In water the creature smells others at 180 feet, and blood at a mile.',
});

export const swarmWounding = ability({
  name: 'Wounding',
  of: 'Bat Swarm',
  nature: 'Ex',
  description:
    'A living victim loses 1 hit point in each later round, however often it is bitten. A DC 10 Heal check or any healing magic stops that.',
  powers: () =>
    power(
      'Wounding',
      [
        lingering('Bleeding', [damage('1')], undefined, {
          escape: { action: 'standard', test: { kind: 'heal', dc: 10 } },
          features: [
            {
              parts: [
                {
                  kind: 'trigger',
                  point: 'healed',
                  condition: 'is_magical',
                  steps: [{ kind: 'outcome', outcome: { kind: 'remove', what: ['bleeding'] } }],
                },
              ],
            },
          ],
        }),
      ],
      { affects: 'living and not(bleeding)' },
    ),
});

export const hiveMind = ability({
  name: 'Hive mind',
  nature: 'Ex',
  kind: 'quality',
  description:
    'While it has at least a hit point for each Hit Die, the swarm has one mind, with Intelligence 6. Below that it is mindless, and nothing mind-affecting works on it.',
  changes: () => [
    stage(powerArriving, 'answer', (arrival) => {
      const { table, creature, use } = arrival;
      if (!use.power.tags?.includes('mind-affecting') || hitPoints(table, creature) >= table.stats(creature).level)
        return;
      arrival.stopped = true;
      table.log?.('plain', `${creature.name} is too thin to have a mind.`);
    }),
  ],
});

const CONSUMING = 'consumed-from-within';
const consumeLater = (table: Table, host: Creature) =>
  schedule(table, host, { kind: CONSUMING, label: 'Eaten from within', due: after(table, HOUR) });

export const inhabit = ability({
  name: 'Inhabit',
  nature: 'Ex',
  description:
    'In a minute the swarm crawls into a helpless or dead creature of Small to Large size; four together can fill a Huge one. It leaves in a full round. It moves a corpse as a zombie. It rules a living host as by dominate monster, holds back its own poison, and deals it 2d4 Constitution damage each hour. Remove disease or heal drives it out.\n\nThe host’s skin crawls, which a Disguise check can hide, at −4 in a Small body.',
  leftToDm: ['The swarm takes half of any damage done to its host.', 'Add a zombie for a dead host.'],
  powers: () =>
    power('Inhabit', [effect('Inhabited', { tags: ['disease'], visible: false })], {
      affects: 'helpless and size >= -1 and size <= 1',
      action: 'full-round',
    }),
  landed: ({ table, target }) => void (effectOn(target, 'inhabited') && consumeLater(table, target)),
  timers: {
    [CONSUMING]({ table, creature }) {
      if (!effectOn(creature, 'inhabited')) return;
      harmAbility(table, creature, 'con', table.rollFormula(null, 'Eaten from within', '2d4'));
      consumeLater(table, creature);
    },
  },
});

export const acidSting = ability({
  name: 'Acid sting',
  nature: 'Ex',
  playedBy: 'book',
  description: 'In each round that it holds a foe in its jaws, the ant can sting it for piercing damage and 1d4 acid.',
});

export const beetleSpray = ability({
  name: 'Acid spray',
  of: 'Beetle',
  nature: 'Ex',
  dcAbility: 'con',
  figures: { dc: 13 },
  description:
    'Once a round the beetle fills a 10-foot cone with vapor, which deals 1d4+2 acid damage to all who fail a Fortitude save. The DC rests on Constitution.',
  powers: ({ dc }) =>
    power('Acid spray', [damage('1d4+2', 'acid')], {
      ...save('fort', dc),
      area: { shape: 'cone', feet: 10 },
      tags: ['acid'],
    }),
});

export const barbedSting = ability({
  name: 'Barbed sting',
  kind: 'quality',
  description: 'The sting tears out and stays in the victim, and the bee dies.',
  changes: () => [
    on(
      strikeResolved,
      ({ table, creature, hit }) => void (hit && creature.life !== 'dead' && die(table, creature, 'losing its sting')),
    ),
  ],
});
