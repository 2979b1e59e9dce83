// What magical beasts and the lesser dragons can do.
import { asOther, offer, on, stage, type Change } from '../../../../engine/points';
import { stack, term } from '../../../../engine/stacking';
import { modifying } from '../../../../model/passive-features';
import type { Power } from '../../../../model/power';
import { DAY, HOUR } from '../../../../model/time';
import { after, schedule } from '../../../../rules/creature/agenda';
import { addCondition, endEffect } from '../../../../rules/creature/effects';
import { rollSave } from '../../../../rules/creature/statistics/checks';
import { abilityTerm } from '../../../../rules/creature/statistics/numbers';
import { rollCheck } from '../../../../rules/creature/statistics/skills';
import { overrule } from '../../../../rules/fight/acting';
import { powerArriving } from '../../../../rules/points/abilities';
import { attackDeclared, attackEnded, hitScored, strikeResolved } from '../../../../rules/points/attacks';
import type { TableContext } from '../../../../rules/points/injury';
import { grappleWon } from '../../../../rules/points/manoeuvres';
import { actions } from '../../../../rules/points/offers';
import { loseWeapon } from '../../../../rules/resolution/attacks/arms';
import { usePower } from '../../../../rules/resolution/powers/powers';
import { rechargedAt, spend, spentOf, usesKey } from '../../../../rules/resolution/powers/resources';
import { condition, cue, damage } from '../../../spells/notation';
import { ability, isOfEntry } from '../../abilities/ability';
import { follow } from '../../abilities/follow-ups';
import { action, effectOn, inflict, whenStruck } from '../../abilities/toolkit';
import { effect, power, reflexHalf, save } from '../../special-attacks';
import { isWithin, radius, sparesItsKind, whenUsed } from '../../abilities/targets';

/** A spell among its spell-like abilities that is in truth supernatural. */
const innate = (key: string, action: Power['action']): Change =>
  whenUsed(key, () => ({ origin: 'supernatural', action }));

export const blinking = ability({
  name: 'Blink',
  of: 'Blink Dog',
  nature: 'Su',
  kind: 'quality',
  description: 'As a free action the creature starts or stops blinking, as by the spell at caster level 8.',
  changes: () => [innate('blink', 'free')],
});

export const shortHop = ability({
  name: 'Dimension door',
  of: 'Blink Dog',
  nature: 'Su',
  kind: 'quality',
  description:
    'Once a round, as a free action, the creature alone moves as by the spell at caster level 8. It never arrives inside anything, and can act at once.',
  changes: () => [
    whenUsed('dimension-door', () => ({
      origin: 'supernatural',
      action: 'free',
      outcomes: [cue('it moves up to 720 feet, and may act.')],
    })),
  ],
});

export const innateDarkness = ability({
  name: 'Darkness',
  of: 'Darkmantle',
  nature: 'Su',
  description:
    'Once a day the creature makes darkness as by the spell at caster level 5, usually just before it drops.',
  changes: () => [innate('darkness', 'standard')],
});

export const readsThoughts = ability({
  name: 'Detect thoughts',
  of: 'Doppelganger',
  nature: 'Su',
  description:
    'The creature reads minds as by the spell at caster level 18, and stops or starts as a free action. It has +4 on Bluff and Disguise against someone whose mind it reads. The DC rests on Charisma.',
  leftToDm: ['Add 4 to its Bluff and Disguise checks against someone whose mind it reads.'],
  changes: () => [innate('detect-thoughts', 'free')],
});

export const leap = ability({
  name: 'Leap',
  nature: 'Ex',
  playedBy: 'book',
  description:
    'The creature jumps and comes down with all four claws at its full attack bonus. It cannot bite in that round.',
});

export const acidSpray = ability({
  name: 'Acid spray',
  nature: 'Ex',
  dcAbility: 'con',
  figures: { dc: 17 },
  description:
    'Once in 1d4 rounds the creature sprays a 20-foot cone for 4d8 acid damage, or one foe within 5 feet for 8d8. A Reflex save halves either. The DC rests on Constitution.',
  powers({ dc }) {
    const shared = { ...reflexHalf(dc), recharge: '1d4', pool: 'acid-spray', tags: ['acid'] };
    return [
      power('Acid spray', [damage('4d8', 'acid')], { ...shared, area: { shape: 'cone', feet: 20 } }),
      power('Acid stream', [damage('8d8', 'acid')], { ...shared, range: { feet: 5 } }),
    ];
  },
});

export const spitAcid = ability({
  name: 'Spit acid',
  nature: 'Ex',
  dcAbility: 'con',
  figures: { dc: 14 },
  description:
    'The creature spits a 30-foot line for 4d4 acid damage, or half on a Reflex save. It then has no acid for 6 hours, not even in its bite. The DC rests on Constitution.',
  powers: ({ dc }) =>
    power('Spit acid', [damage('4d4', 'acid')], {
      ...reflexHalf(dc),
      area: { shape: 'line', feet: 30 },
      recharge: `${6 * HOUR}`,
      tags: ['acid'],
    }),
  changes: () => [
    stage(hitScored, 'damage', (strike) => {
      const spit = strike.creature.sheet.powers.find((each) => isOfEntry(each, 'spit-acid'));
      if (spit && rechargedAt(strike.creature, spit) !== null)
        strike.extra = strike.extra.filter(({ type }) => type !== 'acid');
    }),
  ],
});

export const dragonneRoar = ability({
  name: 'Roar',
  of: 'Dragonne',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 15 },
  description:
    'Once in 1d4 rounds, everyone within 120 feet but its own kind makes a Will save or is fatigued. Those within 30 feet who fail are exhausted. The DC rests on Charisma.',
  powers: ({ dc }) => power('Roar', [], { ...save('will', dc), area: radius(120), recharge: '1d4' }),
  changes: () => [sparesItsKind('dragonne-roar')],
  landed: (landed) =>
    void (
      landed.saved || addCondition(landed.table, landed.target, isWithin(landed, 30) ? 'exhausted' : 'fatigued', null)
    ),
});

export const sphinxRoar = ability({
  name: 'Roar',
  of: 'Androsphinx',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 19 },
  description:
    'Three times a day the sphinx can roar, and each roar in one fight is worse than the last. Its own kind are immune, and the DCs rest on Charisma.\n\nFirst: all within 500 feet make a Will save or are panicked for 2d6 rounds. Those who save are shaken for 1 round.\n\nSecond: all within 250 feet make a Fortitude save or are paralyzed for 1d4 rounds. All within 90 feet are deafened for 2d6 rounds, with no save.\n\nThird: all within 250 feet make a Fortitude save or lose 2d4 Strength for 2d4 rounds. Within 90 feet, Medium and smaller creatures make another or are thrown down for 2d8 damage, and stone and crystal take 50 damage.',
  leftToDm: [
    'The third roar deals 50 damage to stone and crystal within 90 feet; magic or carried things have a Reflex save.',
  ],
  powers({ dc }) {
    const shared = { pool: 'roar', uses: 3 };
    const weakened = effect(
      'Weakened by the roar',
      { features: [modifying([{ stat: 'str', amount: '-(2d4)' }])] },
      '2d4',
    );
    return [
      power('First roar', [condition('panicked', '2d6')], {
        ...shared,
        ...save('will', dc),
        area: radius(500),
        onSave: [condition('shaken', '1')],
        tags: ['fear', 'mind-affecting'],
      }),
      power('Second roar', [condition('paralyzed', '1d4')], { ...shared, ...save('fort', dc), area: radius(250) }),
      power('Third roar', [weakened], { ...shared, ...save('fort', dc), area: radius(250) }),
    ];
  },
  changes: () => [sparesItsKind('androsphinx-roar')],
  landed(landed, { dc }) {
    const { key } = landed.use.power;
    if (key === 'first-roar' || !isWithin(landed, 90)) return;
    if (key === 'second-roar') return inflict(landed, power('The din', [condition('deafened', '2d6')]));
    inflict(
      landed,
      power('The blast', [condition('prone'), damage('2d8', 'bludgeoning')], {
        ...save('fort', dc),
        affects: 'size <= 0',
      }),
    );
  },
});

export const trill = ability({
  name: 'Trill',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 17 },
  description:
    'Everyone within 100 feet but its own kind makes a Will save, or stands stunned while the worm trills and for 1d4 rounds more. A victim saves again when it is attacked, or shaken for a full round. Whoever saves or breaks free is safe from that worm for a day. Its victims have no save against its breath. It is a sonic, mind-affecting compulsion, at caster level 14, and its DC rests on Charisma.',
  powers: ({ dc }) =>
    power('Trill', [effect('Trill', { conditions: ['stunned'], features: [{ id: 'entranced', params: { dc } }] })], {
      ...save('will', dc),
      area: radius(100),
      onceADay: true,
      lingers: 1,
      casterLevel: 14,
      tags: ['sonic', 'mind-affecting', 'compulsion'],
    }),
  changes: () => [
    sparesItsKind('trill'),
    whenUsed('trill', (_, { table, creature }) => ({
      lingers: table.rollFormula(creature, 'Rounds that the trill lingers', '1d4').total,
    })),
  ],
});

export const entranced = ability({
  name: 'Entranced',
  kind: 'quality',
  figures: { dc: 17 },
  description:
    'A victim of a trill saves again whenever it is attacked, or when someone spends a full round shaking it.',
  changes({ dc }) {
    function struggle({ table, creature }: TableContext): void {
      const held = effectOn(creature, 'trill');
      if (!held || !rollSave(table, creature, 'will', dc, 'the trill', ['mind-affecting', 'compulsion'])) return;
      schedule(table, creature, {
        kind: 'safe',
        label: 'Safe from the trill',
        due: after(table, DAY),
        data: `${held.source} ${held.power}`,
      });
      endEffect(table, creature, held.id);
    }
    return [
      asOther(on(attackEnded, ({ table, target }) => struggle({ table, creature: target }))),
      offer(actions, { id: 'shaken-awake', label: 'Be shaken by an ally', group: 'Special abilities', run: struggle }),
    ];
  },
});

export const wormCold = ability({
  name: 'Cold',
  of: 'Frost Worm',
  nature: 'Ex',
  description:
    'Its bite deals 1d8 more damage as cold, and whoever hits it unarmed or with a natural weapon takes the same.',
  changes: () => [
    whenStruck('body', (struck) =>
      inflict(struck, power('Cold', [damage('1d8', 'cold')], { origin: 'extraordinary' })),
    ),
  ],
});

export const remorhazHeat = ability({
  name: 'Heat',
  of: 'Remorhaz',
  nature: 'Ex',
  kind: 'quality',
  dcAbility: 'con',
  figures: { dc: 18 },
  description:
    'Whoever touches the creature, or hits it unarmed or with a natural weapon, takes 8d6 fire damage. A weapon that hits it is destroyed unless it makes a Fortitude save, for which it uses its wielder’s bonus. The DC rests on Constitution.',
  leftToDm: ['Deal the fire damage to anyone who touches it without striking it, as in a grapple.'],
  changes: ({ dc }) => [
    whenStruck('body', (struck) =>
      inflict(struck, power('Heat', [damage('8d6', 'fire')], { origin: 'extraordinary' })),
    ),
    whenStruck('weapon', ({ table, target, strike }) => {
      if (rollSave(table, target, 'fort', dc, `the heat, for the ${strike.blow.attack.name.toLowerCase()}`)) return;
      loseWeapon(table, target, strike.blow, 'melted', 'never');
      strike.endsRoutine = true;
    }),
  ],
});

export const freezingBite = ability({
  name: 'Freezing bite',
  nature: 'Su',
  playedBy: 'book',
  description: 'Each bite deals 1d6 more damage as cold, as a frost weapon does.',
});

export const holdingRend = ability({
  name: 'Rend',
  of: 'Gray Render',
  nature: 'Ex',
  figures: { dice: '2d6+9' },
  description: 'When the creature wins a grapple check on a foe in its jaws, it tears it for the damage given.',
  changes: ({ dice }) => [on(grappleWon, (hold) => follow(hold, 'rend', 'slashing', () => dice))],
});

export const krensharScare = ability({
  name: 'Scare',
  of: 'Krenshar',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 13 },
  description:
    'As a standard action the creature bares its skull, which counts as a Bluff check at +3. With a screech as well, one foe with fewer than 6 Hit Dice makes a Will save. It is frightened for 3 rounds if it fails. If it saves it is shaken for 1 round, and safe from that krenshar for a day. It is a sonic, mind-affecting fear effect that spares its own kind, and its DC rests on Charisma.',
  powers: ({ dc }) =>
    power('Scare', [condition('frightened', '3')], {
      ...save('will', dc),
      onSave: [condition('shaken', '1')],
      affects: 'living and hd < 6',
      range: { feet: 130 },
      onceADay: true,
      casterLevel: 3,
      tags: ['sonic', 'fear', 'mind-affecting'],
    }),
  changes: () => [sparesItsKind('krenshar-scare')],
});

export const spikes = ability({
  name: 'Spikes',
  nature: 'Ex',
  description:
    'As a standard action the creature looses six spikes, out to 180 feet with no range penalty, at targets within 30 feet of one another. It has 24 a day.',
  changes: () => [
    stage(attackDeclared, 'permission', (declared) => {
      const {
        table,
        creature,
        blows: [first],
      } = declared;
      if (first?.weapon.kind !== 'spike') return;
      if (spentOf(creature, usesKey({ key: 'spikes' })) >= 24)
        overrule(table, creature, `${creature.name} has no spikes left today.`);
      declared.cost = 'standard';
    }),
    on(
      strikeResolved,
      ({ creature, blow }) => void (blow.weapon.kind === 'spike' && spend(creature, usesKey({ key: 'spikes' }))),
    ),
  ],
});

export const stunningShock = ability({
  name: 'Stunning shock',
  nature: 'Su',
  dcAbility: 'con',
  figures: { dc: 12 },
  description:
    'Once a round the lizard shocks one living foe within 5 feet for 2d8 nonlethal electricity damage, or half on a Reflex save. The DC rests on Constitution.',
  powers: ({ dc }) =>
    power('Stunning shock', [damage('2d8', 'electricity', { nonlethal: true })], {
      ...reflexHalf(dc),
      range: { feet: 5 },
      affects: 'living',
      tags: ['electricity'],
    }),
});

export const lethalShock = ability({
  name: 'Lethal shock',
  nature: 'Su',
  dcAbility: 'fixed',
  description:
    'Two or more lizards within 20 feet of each other can shock all within 20 feet of one of them. That deals 2d8 electricity damage for each, up to 12d8. A Reflex save halves it, at DC 10 + their number.',
  powers: () =>
    power('Lethal shock', [damage('4d8', 'electricity')], {
      ...reflexHalf(12),
      area: radius(20),
      tags: ['electricity'],
    }),
  changes: () => [
    whenUsed('lethal-shock', (_, { table, creature }) => {
      const count = table.number(creature, 'How many lizards join in?', 2, { min: 2, max: 100 });
      return { ...reflexHalf(10 + count), outcomes: [damage(`${Math.min(12, 2 * count)}d8`, 'electricity')] };
    }),
  ],
});

export const electricitySense = ability({
  name: 'Electricity sense',
  nature: 'Ex',
  kind: 'sense',
  description: 'The creature feels any discharge of electricity within 100 feet.',
});

export const superiorLowLightVision = ability({
  name: 'Superior low-light vision',
  aliases: ['Superior lowlight vision'],
  nature: 'Ex',
  kind: 'sense',
  description: 'In weak light a giant owl sees five times as far as a human, and an aquatic elf four times.',
});

export const implant = ability({
  name: 'Implant',
  nature: 'Ex',
  description:
    'A female lays her eggs in a paralyzed creature of Large size or more. In about six weeks the young eat their way out, and it dies.',
  powers: () =>
    power(
      'Implant',
      [
        effect(
          'Eggs within',
          { tags: ['disease'], visible: false, afterwards: [cue('the eggs hatch, and the young devour their host.')] },
          `${42 * DAY}`,
        ),
      ],
      { affects: 'paralyzed and size >= 1' },
    ),
});

export const augmentedCritical = ability({
  name: 'Augmented critical',
  nature: 'Ex',
  playedBy: 'book',
  description: 'Its bite threatens a critical hit on 18 to 20, and then deals triple damage.',
});

export const carapace = ability({
  name: 'Carapace',
  nature: 'Ex',
  kind: 'quality',
  description:
    'The shell stops every ray, line and cone, and magic missiles. Three times in ten it throws the effect back at its user. That comes before spell resistance.',
  changes: () => [
    stage(powerArriving, 'answer', (arrival) => {
      const {
        table,
        creature,
        use: { power: used, user, casterLevel },
      } = arrival;
      const isBeam =
        used.touch === 'ranged' || !!used.missiles || used.area?.shape === 'line' || used.area?.shape === 'cone';
      if (arrival.stopped || !isBeam || user === creature) return;
      arrival.stopped = true;
      const roll = table.rollFormula(creature, 'Reflection (30%)', '1d100');
      const isThrownBack = !!user && roll.total <= 30;
      table.log?.(
        'plain',
        `${creature.name}’s carapace ${isThrownBack ? 'throws back' : 'stops'} ${used.name.toLowerCase()}: `,
        roll,
        '.',
      );
      if (isThrownBack)
        usePower(table, user, { ...used, casterLevel }, [user], { delivered: true, casting: arrival.use.casting });
    }),
  ],
});

export const sonicLance = ability({
  name: 'Sonic lance',
  nature: 'Su',
  description:
    'In every second round the creature can make a ranged touch attack with a ray of sound, out to 60 feet, for 6d6 sonic damage.',
  powers: () =>
    power('Sonic lance', [damage('6d6', 'sonic')], {
      touch: 'ranged',
      range: { feet: 60 },
      recharge: '2',
      pool: 'sonic-lance',
      tags: ['sonic'],
    }),
});

export const explosion = ability({
  name: 'Explosion',
  of: 'Yrthak',
  nature: 'Su',
  description:
    'In place of a foe, the sonic lance can strike rock. The shards deal 2d6 piercing damage to all within 10 feet of the spot.',
  powers: () =>
    power('Explosion', [damage('2d6', 'piercing')], {
      area: radius(10),
      range: { feet: 60 },
      recharge: '2',
      pool: 'sonic-lance',
    }),
});

export const sightless = ability({
  name: 'Immunities',
  of: 'Grimlock',
  kind: 'quality',
  description:
    'The creature has no eyes, so gazes, illusions and whatever else works through sight do nothing to it. Beyond the reach of its blindsight everything has total concealment.',
  leftToDm: [
    'If it is deafened or silenced, a yrthak is blind. A grimlock that loses its hearing or its smell fights as with Blind-Fight, and is blind without both.',
  ],
  parts: () => [
    { kind: 'defense', defenses: { immunities: ['gaze', 'blinded', 'dazzled', 'pattern', 'figment', 'glamer'] } },
  ],
});

export const capsize = ability({
  name: 'Capsize',
  nature: 'Ex',
  description:
    'By surfacing beneath it, the creature overturns a boat under 20 feet long 95% of the time, a ship of up to 60 feet half of the time, and a longer one 20% of the time.',
  changes: () => [
    action('Capsize a vessel', { cost: 'move' }, ({ table, creature }) => {
      const length = table.choose(creature, 'How long is the vessel?', {
        boat: 'Under 20 feet',
        ship: '20 to 60 feet',
        great: 'Over 60 feet',
      });
      const chance = { boat: 95, ship: 50, great: 20 }[length];
      const roll = table.rollFormula(creature, `Capsizing (${chance}%)`, '1d100');
      table.log?.('cue', `The vessel ${roll.total <= chance ? 'capsizes' : 'stays upright'}: `, roll, '.');
    }),
  ],
});

export const unicornEmpathy = ability({
  name: 'Wild empathy',
  of: 'Unicorn',
  nature: 'Ex',
  kind: 'quality',
  description:
    'The creature sways an animal as a druid does, with d20 + its Charisma modifier + a racial 6 in place of a Diplomacy check.',
  changes: () => [
    action('Calm an animal', { cost: 'full-round' }, ({ table, creature }) => {
      const bonus = stack([abilityTerm(table.stats(creature), 'cha'), term(6, 'Race')]);
      rollCheck(table, creature, 'Wild empathy', bonus, null);
    }),
  ],
});
