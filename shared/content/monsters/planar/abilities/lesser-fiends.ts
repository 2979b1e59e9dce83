import { asOther, on, stage } from '../../../../engine/points';
import { refuse } from '../../../../engine/refusal';
import { adjusted } from '../../../../engine/stacking';
import type { Table } from '../../../../engine/table';
import type { Creature } from '../../../../model/creature';
import { defending, modifying } from '../../../../model/passive-features';
import { HOUR } from '../../../../model/time';
import { plural } from '../../../../model/words';
import { addEffect, detach, endEffects } from '../../../../rules/creature/effects';
import { isGone } from '../../../../rules/creature/injury/life';
import { rollSave } from '../../../../rules/creature/statistics/checks';
import { healCheck } from '../../../../rules/fight/heal-skill';
import { attackDeclared, attackEnded, strikeResolved, swingPrepared } from '../../../../rules/points/attacks';
import { healingIncoming } from '../../../../rules/points/injury';
import type { ReadyBlow } from '../../../../rules/resolution/attacks/blows';
import { usePower } from '../../../../rules/resolution/powers/powers';
import { condition, cone, damage } from '../../../spells/notation';
import { ability } from '../../abilities/ability';
import { radius, sparesItsKind, whenUsed } from '../../abilities/targets';
import { actionOn, effectOn, fromTheStart, toggle, whenKilled } from '../../abilities/toolkit';
import {
  abilityDamage,
  abilityDrain,
  effect,
  ex,
  inflicts,
  penalty,
  power,
  presence,
  save,
} from '../../special-attacks';
import { makeSafe, release } from './helpers';

export const feed = ability({
  name: 'Feed',
  nature: 'Su',
  description:
    'In a full round the barghest devours a humanoid that it has slain. No magic that needs part of the body can then raise the victim. A wish, a miracle or true resurrection has one chance in two, once.\n\nFor every three victims with at least its own Hit Dice, it gains a Hit Die and +1 to Strength, Constitution and natural armor. At 9 it is a greater barghest, and it stops at 18.',
  leftToDm: ['Count its victims, and advance it by a Hit Die for every three.'],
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
  leftToDm: ['If she loses the stone, take away her etherealness and 2 from her saves.'],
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
