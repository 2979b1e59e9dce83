// What the undead can do, apart from the devourer and the nightshades.
import { on, stage } from '../../../../engine/points';
import { flagged } from '../../../../model/flags';
import { DAY, MINUTE, timeOfDay } from '../../../../model/time';
import { hitDiceOf } from '../../../../model/vocabulary';
import { harmAbility } from '../../../../rules/creature/injury/abilities';
import { isLiving } from '../../../../rules/creature/injury/thresholds';
import { powerArriving } from '../../../../rules/points/abilities';
import { strikeResolved } from '../../../../rules/points/attacks';
import { rotting } from '../../../afflictions';
import { ability, isOfEntry } from '../../abilities/ability';
import { awaitRising, riseLater } from '../../abilities/calling';
import { actionOn, whenItKills, whenKilled, type Occasion } from '../../abilities/toolkit';
import * as attacks from '../../special-attacks';
import { aura, condition, damage, gaze, inflicts, power, presence, save } from '../../special-attacks';
import { inSunlight, worksOnlyOnce } from './helpers';

export const ghoulFever = ability({
  name: 'Ghoul fever',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 12 },
  description:
    'Whoever is bitten makes a Fortitude save or catches a disease, which after a day deals 1d3 Constitution and 1d3 Dexterity damage. A humanoid that dies of it rises at the next midnight as a ghoul, or as a ghast if it had 4 Hit Dice or more. It keeps nothing of its old life, and serves nobody. The DC rests on Charisma.',
  powers: ({ dc }) => attacks.ghoulFever(dc),
  changes: () => [
    on(strikeResolved, ({ table, target }) => {
      const fever = target.effects.find((effect) => effect.power === 'ghoul-fever');
      if (!fever || fever.features) return;
      fever.features = [{ id: 'ghoul-fevered' }];
      table.changed(target);
    }),
  ],
});

export const fevered = ability({
  name: 'Ghoul-fevered',
  kind: 'quality',
  description: 'A humanoid whose Constitution this fever takes to 0 rises at the next midnight, as a ghoul or a ghast.',
  changes: () => [
    whenKilled(({ table, creature }) => {
      const stats = table.stats(creature);
      if (stats.sheet.type !== 'Humanoid' || stats.score('con') !== 0) return;
      const spawn = hitDiceOf(stats.sheet) >= 4 ? 'Ghast' : 'Ghoul';
      const wait = DAY - timeOfDay(table.state.now, table.state.calendar);
      if (awaitRising({ table, creature }, spawn, `${wait}`, 'foe'))
        table.log?.('cue', `${creature.name} will rise at midnight as a ${spawn.toLowerCase()}.`);
    }),
  ],
});

export const ghastStench = ability({
  name: 'Stench',
  of: 'Ghast',
  nature: 'Ex',
  dcAbility: 'cha',
  figures: { dc: 15 },
  description:
    'Every living creature within 10 feet makes a Fortitude save or is sickened for 1d6+4 minutes. Whoever saves is safe from that ghast for a day. It counts as a poison, so delay poison and neutralize poison end it. The DC rests on Charisma.',
  powers: ({ dc }) =>
    aura(10, { ...inflicts('Stench', 'fort', dc, 'sickened', `(1d6+4) * ${MINUTE}`, 'poison'), affects: 'living' }),
});

export const sappingTouch = ability({
  name: 'Strength damage',
  of: 'Shadow',
  nature: 'Su',
  figures: { dice: '1d6' },
  description:
    'Its touch is negative energy, which deals a living creature the Strength damage given, with no save. Whoever it brings to Strength 0 dies.',
  powers: ({ dice }) => attacks.deadlyWeakness(`${dice} str`),
});

export const unnaturalAura = ability({
  name: 'Unnatural aura',
  nature: 'Su',
  kind: 'quality',
  description:
    'No animal, wild or tame, comes within 30 feet of the creature by choice. One that is forced to is panicked for as long as it stays there, with no save.',
  powers: () => aura(30, power('Unnatural aura', [condition('panicked', '1')], { affects: 'animal' })),
});

const powerlessness = (name: string) =>
  ability({
    name,
    nature: 'Ex',
    kind: 'quality',
    description:
      'In the light of the real sun, though not in a daylight spell, the creature cannot attack, takes only one action in a turn, and flees.',
    changes: () =>
      inSunlight({
        summary: 'It cannot attack, and takes one action in a turn.',
        features: [{ parts: flagged('cannot-attack', 'single-actions') }],
      }),
  });

export const daylightPowerlessness = powerlessness('Daylight powerlessness');
export const sunlightPowerlessness = powerlessness('Sunlight powerlessness');

export const burnsInSunlight = ability({
  name: 'Vulnerability to sunlight',
  nature: 'Ex',
  kind: 'quality',
  description: 'The creature takes 1 damage in each round that it spends in the direct rays of the sun.',
  changes: () => inSunlight({ eachTurn: { outcomes: [damage('1', 'untyped')] } }),
});

export const lifesense = ability({
  name: 'Lifesense',
  nature: 'Su',
  kind: 'sense',
  figures: { feet: 60 },
  description:
    'The creature finds every living thing in range as though by blindsight, and knows how near each is to death, as by deathwatch.',
  parts: () => flagged('needs-no-sight'),
});

export const babble = ability({
  name: 'Babble',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 16 },
  description:
    'It never stops muttering. Every sane creature within 60 feet makes a Will save or is fascinated for 2d4 rounds, as by hypnotism. Whoever saves is safe from that allip for a day. It is a sonic, mind-affecting compulsion, and its DC rests on Charisma.',
  powers: ({ dc }) =>
    aura(60, {
      ...inflicts('Babble', 'will', dc, 'fascinated', '2d4', 'sonic', 'compulsion', 'mind-affecting'),
      affects: 'not(confused or deafened)',
    }),
});

const REACH_THE_MIND = [
  'charm',
  'compulsion',
  'detect-thoughts',
  'telepathic-bond',
  'command-undead',
  'control-undead',
];

const madden = ({ table, target }: Occasion) =>
  void harmAbility(table, target, 'wis', table.rollFormula(null, 'Madness: Wisdom damage', '1d4'));

export const allipMadness = ability({
  name: 'Madness',
  of: 'Allip',
  nature: 'Su',
  description:
    'Whoever tries to read its thoughts, control it or speak to it by telepathy takes 1d4 Wisdom damage. For any such contact that is not a spell, select the victim and use “Share its madness with”.',
  changes: () => [
    stage(powerArriving, 'answer', ({ table, creature, use: { user, power: used } }) => {
      if (user && !used.passive && [used.key, ...(used.tags ?? [])].some((word) => REACH_THE_MIND.includes(word)))
        madden({ table, creature, target: user });
    }),
    actionOn('Share its madness with', { cost: 'free' }, madden),
  ],
});

export const deathGaze = ability({
  name: 'Death gaze',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 15 },
  description:
    'Whoever meets its gaze within 30 feet makes a Fortitude save or dies. A humanoid that dies so is a bodak a day later. The DC rests on Charisma.',
  powers: ({ dc }) => gaze(power('Death gaze', [{ kind: 'death' }], { ...save('fort', dc), tags: ['death'] })),
  changes: () =>
    whenItKills((kill) => {
      if (kill.power && isOfEntry(kill.power, 'death-gaze') && kill.target.sheet.type === 'Humanoid')
        riseLater(kill, 'Bodak', `${DAY}`);
    }),
});

export const paralyzingTongue = ability({
  name: 'Paralyzing touch',
  of: 'Mohrg',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 17 },
  description:
    'Whoever its tongue touches makes a Fortitude save or is paralyzed for 1d4 minutes. The DC rests on Charisma.',
  powers: ({ dc }) => inflicts('Paralyzing touch', 'fort', dc, 'paralyzed', `1d4 * ${MINUTE}`, 'paralysis'),
});

export const raisesZombies = ability({
  name: 'Create spawn',
  of: 'Mohrg',
  nature: 'Su',
  description:
    'Any creature that it kills rises 1d4 days later as a zombie that obeys it, and keeps nothing of what it could do in life.',
  changes: () =>
    whenItKills((kill) => void (isLiving(kill.table.stats(kill.target)) && riseLater(kill, 'Zombie', `1d4 * ${DAY}`))),
});

export const despair = ability({
  name: 'Despair',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 16 },
  description:
    'Whoever sees the mummy makes a Will save or is paralyzed with fear for 1d4 rounds. However the save goes, it is then safe from that mummy for a day. The DC rests on Charisma.',
  powers: ({ dc }) => ({
    ...presence(
      { shape: 'other', note: 'in sight' },
      inflicts('Despair', 'will', dc, 'paralyzed', '1d4', 'fear', 'mind-affecting'),
    ),
    passive: 'aura',
    affects: 'not(sightless)',
  }),
  changes: () => [worksOnlyOnce('despair')],
});

export const mummyRot = ability({
  name: 'Mummy rot',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 16 },
  description:
    'Whoever its slam hits makes a Fortitude save or catches a disease that sets in after a minute. It deals 1d6 Constitution and 1d6 Charisma damage then, and on each day that the save fails. No run of saves ends it, and those that it kills crumble to dust. The DC rests on Charisma.\n\nIt is also a curse. A healing spell works on the victim only after a DC 20 caster level check. Remove curse or break enchantment lifts the curse with the same check, and magic can then cure the disease.',
  powers: ({ dc }) => attacks.disease('Mummy rot', dc, '1', ['1d6 con', '1d6 cha'], { ...rotting, inMinutes: true }),
});
