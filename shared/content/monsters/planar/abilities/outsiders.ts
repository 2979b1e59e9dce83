// What the outsiders that belong to no larger family can do.
import { asOther, on, stage } from '../../../../engine/points';
import { refuse } from '../../../../engine/refusal';
import { adjusted, stack, term } from '../../../../engine/stacking';
import type { Table } from '../../../../engine/table';
import type { Creature } from '../../../../model/creature';
import { flagged } from '../../../../model/flags';
import { defending, modifying } from '../../../../model/passive-features';
import { DAY, HOUR } from '../../../../model/time';
import { plural } from '../../../../model/words';
import { after } from '../../../../rules/creature/agenda';
import { addEffect, detach, endEffects } from '../../../../rules/creature/effects';
import { harmAbility } from '../../../../rules/creature/injury/abilities';
import { isGone } from '../../../../rules/creature/injury/life';
import { rollSave } from '../../../../rules/creature/statistics/checks';
import { rollAbilityCheck } from '../../../../rules/creature/statistics/skills';
import { healCheck } from '../../../../rules/fight/heal-skill';
import { YET_TO_ACT } from '../../../../rules/fight/surprise';
import { powerArriving } from '../../../../rules/points/abilities';
import { attackDeclared, attackEnded, strikeResolved, swingPrepared } from '../../../../rules/points/attacks';
import { effectEnded } from '../../../../rules/points/effects';
import { turnStarted } from '../../../../rules/points/fight';
import { healingIncoming } from '../../../../rules/points/injury';
import { pick } from '../../../../rules/resolution/attacks/arms';
import type { ReadyBlow } from '../../../../rules/resolution/attacks/blows';
import { usePower } from '../../../../rules/resolution/powers/powers';
import { condition, cone, damage } from '../../../spells/notation';
import { ability } from '../../abilities/ability';
import { callForHelp } from '../../abilities/calling';
import { etherealState } from '../../abilities/states';
import { radius, sparesItsKind, whenUsed } from '../../abilities/targets';
import {
  action,
  actionOn,
  effectOn,
  fromTheStart,
  inflict,
  othersInFight,
  toggle,
  whenKilled,
} from '../../abilities/toolkit';
import {
  abilityDamage,
  abilityDrain,
  domination,
  effect,
  ex,
  gaze,
  inflicts,
  paralysis,
  penalty,
  power,
  presence,
  save,
} from '../../special-attacks';
import { makeSafe, release, whileHolding } from './helpers';

export const feed = ability({
  name: 'Feed',
  nature: 'Su',
  description:
    'In a full round the barghest devours a humanoid that it has slain. No magic that needs part of the body can then raise the victim. A wish, a miracle or true resurrection has one chance in two, once.\n\nFor every three victims with at least its own Hit Dice, it gains a Hit Die and +1 to Strength, Constitution and natural armor. At 9 it is a greater barghest, and it stops at 18.',
  changes: () => [
    actionOn('Feed', { cost: 'full-round' }, ({ table, creature, target }) => {
      if (!target.death || target.death.body || target.sheet.type !== 'Humanoid')
        refuse(`${creature.name} feeds only on the body of a humanoid.`);
      target.death.body = 'destroyed';
      const roll = table.rollFormula(creature, 'The soul escapes (50%)', '1d100');
      table.log?.(
        'cue',
        `${creature.name} devours ${target.name}: `,
        roll,
        roll.total <= 50
          ? '. A wish, a miracle or true resurrection can still work.'
          : '. No mortal magic can bring the victim back.',
      );
    }),
  ],
});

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

export const formianHiveMind = ability({
  name: 'Hive mind',
  of: 'Formian',
  nature: 'Ex',
  kind: 'quality',
  description:
    'Within 50 miles of their queen, formians know whatever one of them knows of a danger. None in a group is flat-footed unless all are, nor flanked unless all are.',
  leftToDm: ['Switch on flanking only if every formian in the group is flanked.'],
  changes: () => [
    on(turnStarted, (turn) => {
      for (const other of othersInFight(turn))
        if (turn.table.stats(other).features.has('formian-hive-mind'))
          detach(turn.table, other, ({ key }) => key === YET_TO_ACT);
    }),
  ],
});

export const workersCure = ability({
  name: 'Cure serious wounds',
  of: 'Formian Worker',
  nature: 'Sp',
  kind: 'quality',
  description: 'Eight workers that each spend a full round heal a creature of 3d8+7 damage.',
  powers: () =>
    power('Cure serious wounds, by eight workers', [{ kind: 'heal', amount: '3d8+7' }], {
      aim: 'ally',
      range: 'touch',
      action: 'full-round',
      level: 3,
      casterLevel: 7,
      tags: ['healing'],
    }),
});

export const workersMend = ability({
  name: 'Make whole',
  of: 'Formian Worker',
  nature: 'Sp',
  kind: 'quality',
  description: 'Three workers that each spend a full round mend an object, as by the spell at caster level 7.',
});

export const taskmasterRule = ability({
  name: 'Dominate monster',
  of: 'Formian Taskmaster',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 17 },
  description:
    'The taskmaster dominates any creature up to Large size, as by the spell at caster level 10, and holds four at a time. Whoever saves is safe from it for a day. The DC rests on Charisma.',
  powers: ({ dc }) => ({ ...domination(dc, 10), range: { feet: 50 }, affects: 'size <= 1', onceADay: true }),
});

export const dominatedCreature = ability({
  name: 'Dominated creature',
  nature: 'Ex',
  description: 'A taskmaster always has a slave with it: any creature of CR 4 that is no formian.',
});

export const fieryBite = ability({
  name: 'Fiery bite',
  nature: 'Su',
  playedBy: 'book',
  description: 'Each bite deals the fire damage given as well, as a flaming weapon does.',
});

export const quills = ability({
  name: 'Quills',
  nature: 'Ex',
  dcAbility: 'dex',
  figures: { dc: 16 },
  description:
    'As it bites in a full attack, the howler also strikes with 1d4 quills. A victim makes a Reflex save or the quill lodges, and each that does gives −1 on attacks, saves and checks. Pulling one out deals 1d6 damage, unless a DC 20 Heal check is made. The DC rests on Dexterity.',
  changes: ({ dc }) => [
    stage(attackDeclared, 'blows', (declared) => {
      const quill = declared.blows.find(({ weapon }) => weapon.kind === 'quill');
      if (quill && declared.full)
        declared.blows = [
          ...declared.blows,
          ...Array<ReadyBlow>(declared.table.rollFormula(declared.creature, 'Quills', '1d4').total - 1).fill(quill),
        ];
    }),
    on(strikeResolved, ({ table, target, blow, hit }) => {
      if (hit && blow.weapon.kind === 'quill' && !isGone(target) && !rollSave(table, target, 'ref', dc, 'the quill'))
        setQuills(table, target, 1);
    }),
  ],
});

function setQuills(table: Table, creature: Creature, change: number): void {
  const count = (effectOn(creature, 'quills')?.points ?? 0) + change;
  detach(table, creature, ({ key }) => key === 'quills');
  const hindrances = modifying(
    (['attack', 'saves', 'skills', 'checks'] as const).map((stat) => ({ stat, amount: -count })),
  );
  if (count > 0)
    addEffect(table, creature, {
      key: 'quills',
      name: plural(count, 'lodged quill'),
      points: count,
      features: [hindrances, { id: 'lodged-quills' }],
      ends: null,
    });
}

export const lodgedQuills = ability({
  name: 'Lodged quills',
  kind: 'quality',
  description: 'Pulling out a howler’s quill deals 1d6 damage, unless a DC 20 Heal check is made.',
  changes: () => [
    actionOn(
      'Have a quill pulled out',
      { cost: 'free', summary: 'Select who pulls it.' },
      ({ table, creature, target }) => {
        setQuills(table, creature, -1);
        if (!healCheck(table, target, creature, 20))
          usePower(table, null, ex(power('The quill', [damage('1d6')])), [creature]);
      },
    ),
  ],
});

export const howl = ability({
  name: 'Howl',
  of: 'Howler',
  nature: 'Ex',
  dcAbility: 'cha',
  figures: { dc: 12 },
  description:
    'For each full hour that it hears the howling, anyone but an outsider makes a Will save or takes 1 Wisdom damage. It is a sonic, mind-affecting effect, and its DC rests on Charisma.',
  powers: ({ dc }) =>
    abilityDamage('An hour of howling', '1 wis', {
      ...save('will', dc),
      affects: 'not(outsider)',
      area: { shape: 'other', note: 'all who hear it' },
      tags: ['sonic', 'mind-affecting'],
    }),
});

export const blackCloud = ability({
  name: 'Black cloud',
  nature: 'Ex',
  dcAbility: 'con',
  figures: { dc: 15 },
  description:
    'Three times a day, everyone within 10 feet but its own kind takes 2d6 damage, and makes a Fortitude save or is confused for 3 hours as by insanity. The DC rests on Constitution.',
  powers: ({ dc }) =>
    power('Black cloud', [damage('2d6'), condition('confused', `${3 * HOUR}`)], {
      ...save('fort', dc),
      onSave: [damage('2d6')],
      area: radius(10),
      uses: 3,
      casterLevel: 16,
    }),
  changes: () => [sparesItsKind('black-cloud')],
});

export const dreamHaunting = ability({
  name: 'Dream haunting',
  nature: 'Su',
  description:
    'While ethereal, the hag rides a chaotic or evil sleeper until dawn, which drains 1 Constitution. Only someone on the Ethereal Plane can stop her.',
  powers: () => abilityDrain('Dream haunting', '1 con', { affects: 'chaotic or evil' }, 0),
});

export const heartstone = ability({
  name: 'Heartstone',
  kind: 'quality',
  description:
    'Her charm cures its holder of any disease, and gives the +2 resistance bonus that her saves hold. Without it she has no etherealness, and a new one takes a month to make. For anyone else it works ten times and shatters, and gives no etherealness. It sells for 1,800 gp.',
  parts: () => [{ kind: 'defense', defenses: { immunities: ['disease'] } }],
});

export const flamingHooves = ability({
  name: 'Flaming hooves',
  nature: 'Su',
  playedBy: 'book',
  description: 'Each hoof deals 1d4 fire damage as well, and lights whatever can burn.',
});

export const smoke = ability({
  name: 'Smoke',
  of: 'Nightmare',
  nature: 'Su',
  dcAbility: 'con',
  figures: { dc: 16 },
  description:
    'Once in each turn, as a free action, the nightmare fills a 15-foot cone with smoke. Whoever fails a Fortitude save has −2 on attack and damage rolls for 1d6 minutes after leaving it. The smoke gives the nightmare concealment at 5 feet and total concealment beyond, and does not hinder its own sight. The DC rests on Constitution.',
  powers: ({ dc }) =>
    power('Smoke', [penalty('Choked by smoke', -2, ['attack', 'damage'], '1d6 * 10')], {
      ...save('fort', dc),
      area: cone(15),
      action: 'free',
      recharge: '1',
    }),
  changes: () => [
    asOther(
      stage(swingPrepared, 'circumstances', (swing) => {
        if (swing.table.stats(swing.creature).hasFlag('needs-no-sight')) return;
        swing.missChance = Math.max(
          swing.missChance,
          swing.blow.attack.range === 'ranged' || swing.blow.situation('reach') ? 50 : 20,
        );
      }),
    ),
  ],
});

export const planarSteed = ability({
  name: 'Astral projection',
  of: 'Nightmare',
  aliases: ['Etherealness'],
  nature: 'Su',
  kind: 'quality',
  description:
    'The creature uses astral projection and etherealness at will, as supernatural abilities of caster level 20.',
  changes: () => ['astral-projection', 'etherealness'].map((key) => whenUsed(key, () => ({ origin: 'supernatural' }))),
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

export const bay = ability({
  name: 'Bay',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 13 },
  description:
    'Everyone within 300 feet but an evil outsider makes a Will save or is panicked for 2d4 rounds. Either way it is then safe from that hound for a day. It is a sonic, mind-affecting fear effect, and its DC rests on Charisma.',
  powers: ({ dc }) =>
    presence(radius(300), {
      ...inflicts('Bay', 'will', dc, 'panicked', '2d4', 'sonic', 'fear', 'mind-affecting'),
      affects: 'not(outsider and evil)',
    }),
  landed: (landed) => void (landed.saved || makeSafe(landed)),
});

const shadowed = { key: 'shadow-blend', name: 'Shadow blend', features: [defending({ missChance: 50 })] };

export const shadowBlend = ability({
  name: 'Shadow blend',
  nature: 'Su',
  kind: 'quality',
  description: 'In anything but full daylight or a daylight spell, the creature has total concealment.',
  changes: () => [
    fromTheStart(shadowed),
    ...toggle('Slip into the shadows', 'Be caught in daylight', shadowed, 'free'),
  ],
});

export const shriek = ability({
  name: 'Shriek',
  of: 'Vargouille',
  nature: 'Su',
  dcAbility: 'con',
  figures: { dc: 12 },
  description:
    'Everyone within 60 feet who sees and hears it, but its own kind, makes a Fortitude save or is paralyzed for 2d4 rounds. That ends if the vargouille attacks the victim, or leaves its sight or range. Whoever saves is safe from that vargouille for a day. It is a mind-affecting fear effect, and its DC rests on Constitution.',
  powers: ({ dc }) =>
    presence(
      radius(60),
      power('Shriek', [effect('Frozen by the shriek', { conditions: ['paralyzed'] }, '2d4')], {
        ...save('fort', dc),
        tags: ['fear', 'mind-affecting', 'paralysis'],
      }),
    ),
  changes: () => [
    sparesItsKind('vargouille-shriek'),
    on(attackEnded, ({ table, target }) => endEffects(table, target, ['frozen-by-the-shriek'])),
    whenKilled((death) => release(death, 'frozen-by-the-shriek')),
  ],
});

export const vargouilleKiss = ability({
  name: 'Kiss',
  of: 'Vargouille',
  nature: 'Su',
  dcAbility: 'con',
  figures: { dc: 15 },
  description:
    'With a touch attack it kisses a paralyzed victim, who makes a Fortitude save or begins to change in four stages of 1d6 hours each. First the hair falls out. Then come wings, tendrils and fangs. In the third stage each hour drains 1 Intelligence and 1 Charisma, down to 3. After the fourth, the head flies off as a vargouille and the body dies. Sunlight or daylight halts the change, and remove disease undoes it. The DC rests on Constitution.',
  leftToDm: [
    'Drain the Intelligence and Charisma of the third stage, and lengthen the effect for hours spent in sunlight.',
  ],
  powers: ({ dc }) =>
    power(
      'Kiss',
      [
        effect(
          'Turning into a vargouille',
          { tags: ['disease'], summary: 'If this runs out, the victim dies and its head flies off.' },
          `4d6 * ${HOUR}`,
        ),
      ],
      { ...save('fort', dc), touch: 'melee', affects: 'paralyzed' },
    ),
});

export const festeringBite = ability({
  name: 'Poison',
  of: 'Vargouille',
  nature: 'Ex',
  dcAbility: 'con',
  figures: { dc: 12 },
  description:
    'A victim that fails a Fortitude save cannot heal the bite’s damage in any way. Neutralize poison or heal ends that, and delay poison lets magic work. The DC rests on Constitution.',
  changes: ({ dc }) => [
    on(strikeResolved, ({ table, target, dealt }) => {
      if (
        dealt === 0 ||
        table.stats(target).immuneTo('poison') ||
        rollSave(table, target, 'fort', dc, 'the poison', ['poison'])
      )
        return;
      const points = dealt + (effectOn(target, 'festering-bites')?.points ?? 0);
      detach(table, target, ({ key }) => key === 'festering-bites');
      addEffect(table, target, {
        key: 'festering-bites',
        name: 'Festering bites',
        points,
        tags: ['poison'],
        features: [{ id: 'festering-bites' }],
        ends: null,
      });
    }),
  ],
});

export const festeringBites = ability({
  name: 'Festering bites',
  kind: 'quality',
  description: 'The damage of a vargouille’s poisoned bites does not heal.',
  changes: () => [
    stage(healingIncoming, 'alter', (healing) => {
      const { table, creature, amount, magical } = healing;
      const most = Math.max(0, creature.wounds - (effectOn(creature, 'festering-bites')?.points ?? 0));
      if (amount.total > most && !(magical && table.stats(creature).hasFlag('delays-poison')))
        healing.amount = adjusted(amount, most, 'Festering bites');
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
