// What giants, humanoids and monstrous humanoids can do.
import { add } from '../../../../engine/points';
import { stack, term } from '../../../../engine/stacking';
import { flagged } from '../../../../model/flags';
import { DAY } from '../../../../model/time';
import type { Ability } from '../../../../model/vocabulary';
import { after, schedule } from '../../../../rules/creature/agenda';
import { addCondition } from '../../../../rules/creature/effects';
import { harmAbility } from '../../../../rules/creature/injury/abilities';
import { rollSave } from '../../../../rules/creature/statistics/checks';
import { statistic } from '../../../../rules/points/statistics';
import { safetyKey } from '../../../../rules/resolution/powers/targeting';
import { ability } from '../../abilities/ability';
import { action, answersSpells, inflict } from '../../abilities/toolkit';
import { abilityDamage, abilityDrain, aura, effect, inflicts, power, save } from '../../special-attacks';
import { radius, sparesItsKind } from '../../abilities/targets';

export const rockThrower = ability({
  name: 'Rock throwing',
  nature: 'Ex',
  playedBy: 'feature',
  description:
    'A giant has a racial +1 on attacks with thrown rocks, out to five range increments. The increment is 120 feet, or 140 for a cloud giant and 180 for a stone giant. A Large giant’s rocks weigh 40 to 50 pounds, and a Huge one’s 60 to 80.',
});

export const oversizedWeapon = ability({
  name: 'Oversized weapon',
  nature: 'Ex',
  kind: 'quality',
  playedBy: 'book',
  description: 'The giant swings a weapon made for a creature one size larger, with no penalty.',
});

export const superiorTwoWeaponFighting = ability({
  name: 'Superior two-weapon fighting',
  nature: 'Ex',
  kind: 'quality',
  playedBy: 'book',
  description: 'Each head works one arm, so the creature fights with two weapons at no penalty to attack or damage.',
});

export const naturalCunning = ability({
  name: 'Natural cunning',
  nature: 'Ex',
  kind: 'quality',
  description: 'The creature is never flat-footed and never lost, can track, and is immune to the maze spell.',
  parts: () => [...flagged('keeps-dexterity'), { kind: 'defense', defenses: { immunities: ['flat-footed'] } }],
  changes: () => [
    answersSpells(['maze'], ({ table, creature }) => table.log?.('plain', `No maze can hold ${creature.name}.`)),
  ],
});

export const freeze = ability({
  name: 'Freeze',
  nature: 'Ex',
  kind: 'quality',
  description: 'While the creature keeps still it passes for a statue. A DC 20 Spot check shows that it is alive.',
});

export const mimicry = ability({
  name: 'Mimicry',
  nature: 'Ex',
  description: 'The hag can make the sounds of nearly any animal that lives near her lair.',
});

export const madness = ability({
  name: 'Madness',
  nature: 'Ex',
  kind: 'quality',
  description:
    'A derro’s Will save rests on Charisma in place of Wisdom, and it is immune to confusion and insanity. Only a miracle or a wish makes it sane, which adds 6 to its Wisdom and takes 6 from its Charisma.',
  parts: () => [{ kind: 'defense', defenses: { immunities: ['confused'] } }],
  changes: () => [
    add(statistic.will, ({ stats }) => {
      const moved = (score: Ability) => stats.modifier(score) - stats.printed.modifier(score);
      return term(moved('cha') - moved('wis'), 'Madness');
    }),
  ],
});

export const vulnerabilityToSunlight = ability({
  name: 'Vulnerability to sunlight',
  of: 'Derro',
  nature: 'Ex',
  kind: 'quality',
  description:
    'Each hour in the sun deals the creature 1 point of Constitution damage. It regains a point for each day in shelter.',
  changes: () => [
    action('Spend hours in the sun', { cost: 'free' }, ({ table, creature }) => {
      const hours = table.number(creature, 'Hours in the sun', 1, { min: 1, max: 24 });
      harmAbility(table, creature, 'con', stack([term(hours, 'Sunlight')]));
    }),
  ],
});

export const freshwaterSensitivity = ability({
  name: 'Freshwater sensitivity',
  nature: 'Ex',
  kind: 'quality',
  description:
    'On entering fresh water, and every 10 minutes that it stays in, the creature makes a DC 15 Fortitude save or is fatigued.',
  changes: () => [
    action('Endure fresh water', { cost: 'free' }, ({ table, creature }) => {
      if (!rollSave(table, creature, 'fort', 15, 'fresh water')) addCondition(table, creature, 'fatigued', null);
    }),
  ],
});

export const waterDependent = ability({
  name: 'Water dependent',
  nature: 'Ex',
  kind: 'quality',
  description:
    'A sahuagin lasts an hour out of water for every 2 points of Constitution, and an aquatic elf an hour for each point. It then begins to suffocate.',
});

export const speakWithSharks = ability({
  name: 'Speak with sharks',
  nature: 'Ex',
  kind: 'quality',
  description:
    'The creature passes simple thoughts, such as food or danger, to and from sharks within 150 feet, and can train them with Handle Animal.',
});

export const weakness = ability({
  name: 'Weakness',
  dcAbility: 'cha',
  figures: { dc: 16, dice: '2d4' },
  description:
    'A victim of the touch makes a Fortitude save or takes the Strength damage given. A hag’s is supernatural, and its DC rests on Charisma. A roper’s is extraordinary, and rests on Constitution.',
  powers: ({ dc, dice }) => abilityDamage('Weakness', `${dice} str`, save('fort', dc)),
});

export const wisdomDrain = ability({
  name: 'Wisdom drain',
  of: 'Lamia',
  nature: 'Su',
  description:
    'Each touch drains 1d4 points of Wisdom. The lamia gains nothing by it but a victim that is easier to charm.',
  powers: () => abilityDrain('Wisdom drain', '1d4 wis', {}, 0),
});

export const horrificAppearance = ability({
  name: 'Horrific appearance',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 13 },
  description:
    'Anyone but a hag who sees her makes a Fortitude save or takes 2d6 Strength damage. Either way it is then safe from that hag for a day. The DC rests on Charisma.',
  powers: ({ dc }) => ({
    ...abilityDamage('Horrific appearance', '2d6 str', save('fort', dc)),
    passive: 'aura',
    onceADay: true,
    area: { shape: 'other', note: 'all who see her' },
  }),
  landed({ table, creature, target, saved, use }) {
    if (!saved)
      schedule(table, target, {
        kind: 'safe',
        label: `Used to the sight of ${creature.name}`,
        due: after(table, DAY),
        data: safetyKey(creature, use.power),
      });
  },
});

export const evilEye = ability({
  name: 'Evil eye',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 13 },
  description:
    'Three times a day the hag glares at one creature within 30 feet, which makes a Will save or is dazed for three days. Remove curse or dispel evil ends that. A victim must also make a Fortitude save or die of fright. It does nothing to those who are immune to fear. The DCs rest on Charisma.',
  powers: ({ dc }) =>
    power('Evil eye', [effect('Evil eye', { conditions: ['dazed'], tags: ['curse'] }, `${3 * DAY}`)], {
      ...save('will', dc),
      uses: 3,
      range: { feet: 30 },
      tags: ['fear'],
    }),
  landed: (landed, { dc }) =>
    void (
      landed.saved ||
      inflict(landed, power('Deadly fright', [{ kind: 'death' }], { ...save('fort', dc), tags: ['fear'] }))
    ),
});

export const covey = ability({
  name: 'Hag covey',
  nature: 'Sp',
  kind: 'quality',
  description:
    'Three hags within 10 feet of one another can each spend a full round to use these together, three times a day each, at caster level 9: animate dead, bestow curse (DC 17), control weather, dream, forcecage, mind blank, mirage arcana (DC 18), polymorph, veil (DC 19) and vision. Four coveys in five are guarded by 1d8 ogres and 1d4 evil giants.\n\nOnce a month a covey that has none can make a hag eye from a gem worth 20 gp, and see through it anywhere on the plane. It has hardness 5 and 10 hit points. Breaking it deals 1d10 damage to each hag, and blinds the worst hurt for a day.',
});

export const captivatingSong = ability({
  name: 'Captivating song',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 16 },
  description:
    'Everyone within 300 feet but her own kind makes a Will save. One that fails walks straight to the harpy and does nothing but defend itself, and within 5 feet of her does not even resist. That lasts while she sings and for 1 round more. A path into danger, or a countersong, allows another save. Whoever saves is safe from that harpy for a day. It is a sonic, mind-affecting charm, and its DC rests on Charisma.',
  leftToDm: ['A victim saves again if its path leads into danger, and does not resist her once it is within 5 feet.'],
  powers: ({ dc }) =>
    power(
      'Captivating song',
      [effect('Captivated', { features: [{ parts: flagged('cannot-attack', 'cannot-cast', 'defends-only') }] })],
      {
        ...save('will', dc),
        area: radius(300),
        onceADay: true,
        lingers: 1,
        tags: ['sonic', 'charm', 'mind-affecting'],
      },
    ),
  changes: () => [sparesItsKind('captivating-song')],
});

export const troglodyteStench = ability({
  name: 'Stench',
  of: 'Troglodyte',
  nature: 'Ex',
  dcAbility: 'con',
  figures: { dc: 13 },
  description:
    'Every living creature within 30 feet but a troglodyte makes a Fortitude save or is sickened for 10 rounds. Whoever saves is safe from that troglodyte for a day. It counts as a poison, so delay poison and neutralize poison end it. The DC rests on Constitution.',
  powers: ({ dc }) => aura(30, { ...inflicts('Stench', 'fort', dc, 'sickened', '10', 'poison'), affects: 'living' }),
  changes: () => [sparesItsKind('troglodyte-stench')],
});

export const derroPoisonUse = ability({
  name: 'Poison use',
  of: 'Derro',
  nature: 'Ex',
  description: 'A derro never poisons itself by accident as it coats a weapon or strikes with it.',
});
