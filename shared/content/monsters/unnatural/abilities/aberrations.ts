// What aberrations can do from afar, or by their nature.
import { stage } from '../../../../engine/points';
import { refuse } from '../../../../engine/refusal';
import { modifying } from '../../../../model/passive-features';
import { HOUR } from '../../../../model/time';
import { after } from '../../../../rules/creature/agenda';
import { addEffect } from '../../../../rules/creature/effects';
import { rollSave } from '../../../../rules/creature/statistics/checks';
import { rollSkill } from '../../../../rules/creature/statistics/skills';
import { countUse, overrule } from '../../../../rules/fight/acting';
import { swingPrepared } from '../../../../rules/points/attacks';
import { breakables } from '../../../../rules/resolution/manoeuvres/weapon-play';
import { charmed } from '../../../spells/enchantment/charms';
import { titled } from '../../../spells/notation';
import { ability } from '../../abilities/ability';
import { etherealState } from '../../abilities/states';
import { action, actionOn, admitsSpells, answersSpells, toggle } from '../../abilities/toolkit';
import { radius, sparesItsKind, whenUsed } from '../../abilities/targets';
import {
  aura,
  condition,
  damage,
  effect,
  gaze,
  inflicts,
  penalty,
  power,
  presence,
  reflexHalf,
  save,
} from '../../special-attacks';
import { destroyItem } from './corrosion';
import { isSo } from './helpers';

export const quickness = ability({
  name: 'Quickness',
  nature: 'Su',
  kind: 'quality',
  description:
    'In each of its turns the creature has one more standard or move action. “Take its extra action” gives it back one that it has spent.',
  changes: () => [
    action('Take its extra action', { cost: 'free' }, ({ table, creature }) => {
      const spent = table.state.fight?.combatants[creature.id]?.spent ?? refuse(`${creature.name} has not acted yet.`);
      if (countUse(table, creature, 'quickness') > 1)
        overrule(table, creature, `${creature.name} has had its extra action.`);
      if (spent.standard) spent.standard = false;
      else spent.moves = Math.max(0, spent.moves - 1);
      table.log?.('plain', `${creature.name} is quick enough to act again.`);
    }),
  ],
});

const MOAN = ['sonic', 'mind-affecting'];

export const moan = ability({
  name: 'Moan',
  of: 'Cloaker',
  nature: 'Ex',
  dcAbility: 'cha',
  figures: { dc: 15 },
  description:
    'As a standard action it moans in one of four ways, which are sonic, affect the mind and spare other cloakers. Whoever saves against one, other than stupor, is safe from it for a day. The DCs rest on Charisma.\n\n- Unnerve: all within 60 feet take −2 on attacks and damage, with no save. After more than 6 rounds of it in a row, they make a Will save or stand in a defenseless trance until it stops.\n- Fear: all within 30 feet make a Will save or are panicked for 2 rounds.\n- Nausea: all in a 30-foot cone make a Fortitude save, or fall prone and are nauseated for 1d4+1 rounds.\n- Stupor: one creature within 30 feet makes a Fortitude save or is held for 5 rounds, as by hold monster.',
  leftToDm: ['After more than 6 rounds of unnerving in a row, use the trance.'],
  powers: ({ dc }) => [
    power('Unnerving moan', [penalty('Unnerved', -2, ['attack', 'damage'])], {
      area: radius(60),
      lingers: 0,
      tags: MOAN,
    }),
    presence(
      radius(60),
      power('Moan of trance', [effect('In a trance', { conditions: ['helpless'] })], {
        ...save('will', dc),
        lingers: 0,
        tags: MOAN,
      }),
    ),
    presence(radius(30), inflicts('Moan of fear', 'will', dc, 'panicked', '2', 'fear', ...MOAN)),
    presence(
      { shape: 'cone', feet: 30 },
      power('Moan of nausea', [condition('prone'), condition('nauseated', '1d4+1')], {
        ...save('fort', dc),
        tags: MOAN,
      }),
    ),
    power(
      'Moan of stupor',
      [
        effect(
          'Stupor',
          {
            conditions: ['paralyzed'],
            eachTurn: { save: { kind: 'will', ends: true, action: 'full-round' }, outcomes: [] },
          },
          '5',
        ),
      ],
      { ...save('fort', dc), range: { feet: 30 }, affects: 'living', tags: MOAN },
    ),
  ],
  changes: () => [sparesItsKind('cloaker-moan')],
});

export const shadowShift = ability({
  name: 'Shadow shift',
  nature: 'Su',
  kind: 'quality',
  description:
    'In shadow the creature can blur itself, for a 20% miss chance over 1d4 rounds. It can instead make a mirror image or a silent image at caster level 6, whose DC rests on Charisma.',
  powers: () =>
    power(
      'Obscure vision',
      [
        effect(
          'Wrapped in shadow',
          { features: [{ parts: [{ kind: 'defense', defenses: { missChance: 20 } }] }] },
          '1d4',
        ),
      ],
      { aim: 'self' },
    ),
  changes: () => ['mirror-image', 'silent-image'].map((key) => whenUsed(key, () => ({ origin: 'supernatural' }))),
});

export const softensStone = ability({
  name: 'Stone shape',
  of: 'Delver',
  nature: 'Ex',
  kind: 'quality',
  description:
    'Once in 10 minutes its slime softens up to 25 cubic feet of stone, which it molds as by stone shape at caster level 15.',
});

export const harmonics = ability({
  name: 'Destructive harmonics',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 15 },
  description:
    'It blasts an 80-foot cone, or all within 30 feet, with sound. Tuned to flesh that deals 4d6 damage, and tuned to nerves 6d6 nonlethal damage; a Reflex save halves either. Tuned to wood, stone, metal or glass, it shatters each such object of up to 30 hit points that fails a Fortitude save. The DCs rest on Charisma.',
  leftToDm: ['Roll for any objects other than held weapons and shields that it shatters.'],
  powers({ dc }) {
    const blast = { area: { shape: 'cone', feet: 80, note: 'or a 30-foot radius' } as const, tags: ['sonic'] };
    return [
      power('Harmonics: flesh', [damage('4d6', 'sonic')], { ...blast, ...reflexHalf(dc) }),
      power('Harmonics: nerves', [damage('6d6', 'sonic', { nonlethal: true })], { ...blast, ...reflexHalf(dc) }),
      ...['metal', 'wood'].map((material) => power(`Harmonics: ${material}`, [], blast)),
    ];
  },
  landed({ table, target, use }, { dc }) {
    for (const item of breakables(table.stats(target))) {
      const shatters = use.power.key.endsWith(item.build.material) && item.build.hp + 10 * item.enhancement <= 30;
      if (shatters && !rollSave(table, target, 'fort', dc, `the loss of its ${item.name.toLowerCase()}`))
        destroyItem({ table, creature: target }, item, 'shattered');
    }
  },
});

export const shutsItsEars = ability({
  name: 'Protection from sonics',
  nature: 'Ex',
  kind: 'quality',
  description:
    'It has a +4 circumstance bonus on saves against sound. It has no eyes, so nothing that works through sight touches it, and without its hearing it is blind.',
  parts: () => [
    ...(modifying([{ stat: 'saves', type: 'circumstance', amount: 4, when: ['sonic'] }]).parts ?? []),
    { kind: 'defense', defenses: { immunities: ['gaze', 'blinded', 'dazzled', 'pattern', 'figment', 'glamer'] } },
  ],
  changes: () => [
    stage(swingPrepared, 'circumstances', (swing) => {
      const stats = swing.table.stats(swing.creature);
      if (stats.is('deafened') || stats.hasFlag('cannot-be-heard')) swing.missChance = Math.max(swing.missChance, 50);
    }),
  ],
});

export const sensesMagic = ability({
  name: 'Detect magic',
  of: 'Ethereal Filcher',
  nature: 'Su',
  kind: 'quality',
  description: 'It detects magic at will, at caster level 5.',
  changes: () => [whenUsed('detect-magic', () => ({ origin: 'supernatural' }))],
});

export const briefJaunt = ability({
  name: 'Ethereal jaunt',
  of: 'Ethereal Filcher',
  nature: 'Su',
  kind: 'quality',
  description:
    'As a free action it slips onto the Ethereal Plane, as by the spell at caster level 15. It comes back as part of a move, after 1 round at most.',
  changes: () => [
    action(
      'Become ethereal',
      { cost: 'free' },
      ({ table, creature }) =>
        void addEffect(table, creature, { ...structuredClone(etherealState), ends: after(table, 1) }),
    ),
    ...toggle('', 'Become material', etherealState, 'move').slice(1),
  ],
});

export const gibbering = ability({
  name: 'Gibbering',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 13 },
  description:
    'At the sight of food it babbles without pause. All within 60 feet but its own kind make a Will save or are confused for 1d2 rounds. Whoever saves is safe from that mouther for a day. It is a sonic, mind-affecting compulsion, and its DC rests on Charisma.',
  powers: ({ dc }) => aura(60, inflicts('Gibbering', 'will', dc, 'confused', '1d2', 'compulsion', ...MOAN)),
  changes: () => [sparesItsKind('gibbering')],
});

export const spittle = ability({
  name: 'Spittle',
  nature: 'Ex',
  dcAbility: 'con',
  figures: { dc: 18 },
  description:
    'Once a round, as a free action, it spits at a foe within 30 feet. A ranged touch deals 1d4 acid damage, and a victim with eyes makes a Fortitude save or is blinded for 1d4 rounds. The DC rests on Constitution.',
  powers: ({ dc }) => ({ ...inflicts('Blindness', 'fort', dc, 'blinded', '1d4'), affects: 'not(sightless)' }),
});

export const groundManipulation = ability({
  name: 'Ground manipulation',
  nature: 'Su',
  description:
    'As a standard action it turns the squares next to it to quicksand, which takes 1 round for earth and 2 for stone. Anyone else there must spend a move action, or is mired as though pinned.',
  powers: () => power('Ground manipulation', [], { area: radius(5) }),
  landed({ table, target }) {
    if (!isSo({ table, creature: target }, `Does ${target.name} spend a move action to keep its footing?`))
      addEffect(table, target, {
        key: 'mired',
        name: 'Mired',
        conditions: ['pinned'],
        tags: ['fight'],
        escape: { action: 'move' },
        ends: null,
      });
  },
});

export const amorphous = ability({
  name: 'Amorphous',
  nature: 'Ex',
  kind: 'quality',
  description:
    'The creature has no vitals and no back, so it takes no critical hits and cannot be flanked. A phasm in its own form is also immune to poison, sleep, paralysis, polymorph and stunning.',
  parts: () => [{ kind: 'defense', defenses: { immunities: ['critical hits', 'flanking'] } }],
});

export const resilient = ability({
  name: 'Resilient',
  nature: 'Ex',
  kind: 'quality',
  playedBy: 'book',
  description: 'Its Fortitude and Reflex saves hold a racial +4.',
});

export const mimicShape = ability({
  name: 'Mimic shape',
  nature: 'Ex',
  kind: 'quality',
  description:
    'It takes the shape of any object of about 150 cubic feet, such as a chest, a bed or a door, though it always feels hard and rough. Whoever examines it pits Spot against its Disguise.',
  changes: () => [
    actionOn(
      'Be examined by',
      { cost: 'free' },
      ({ table, creature, target }) =>
        void rollSkill(table, target, 'spot', rollSkill(table, creature, 'disguise', null).result.total),
    ),
  ],
});

export const guardedThoughts = ability({
  name: 'Guarded thoughts',
  nature: 'Ex',
  kind: 'quality',
  description: 'No spell or power can read the creature’s mind.',
  changes: () => [
    answersSpells(['detect-thoughts', 'read-thoughts', 'mind-probe'], ({ table, creature }) =>
      table.log?.('plain', `${creature.name}’s mind cannot be read.`),
    ),
  ],
});

export const hearsThoughts = ability({
  name: 'Detect thoughts',
  of: 'Dark Naga',
  nature: 'Su',
  kind: 'quality',
  description: 'It reads minds at all times, as by the spell at caster level 9. The DC rests on Charisma.',
  changes: () => [whenUsed('detect-thoughts', () => ({ origin: 'supernatural', action: 'free' }))],
});

export const charmResistance = ability({
  name: 'Resistance to charm',
  kind: 'quality',
  playedBy: 'book',
  description: 'It has a racial +2 on saves against charms.',
});

export const venomSpit = ability({
  name: 'Spit',
  of: 'Guardian Naga',
  nature: 'Ex',
  playedBy: 'book',
  description:
    'As a standard action it spits its poison up to 30 feet, as a ranged touch attack with no range penalty.',
});

export const charmingGaze = ability({
  name: 'Charming gaze',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 19 },
  description:
    'A humanoid within 30 feet that meets its gaze makes a Will save or is charmed, as by charm person, for an hour for each of its Hit Dice. The DC rests on Charisma.',
  powers: ({ dc }) =>
    gaze(
      power(
        'Charming gaze',
        titled('Charmed', 'It takes the naga for a trusted friend.', [charmed(`${HOUR} * level`)]),
        { ...save('will', dc), affects: 'humanoid', tags: ['charm', 'mind-affecting'] },
      ),
    ),
});

export const wispImmunity = ability({
  name: 'Immunity to magic',
  of: 'Will-o’-Wisp',
  nature: 'Ex',
  kind: 'quality',
  description:
    'Of the spells and spell-like abilities that allow spell resistance, only magic missile and maze work on it.',
  changes: () => [admitsSpells(['magic-missile', 'maze'])],
});

export const goesDark = ability({
  name: 'Natural invisibility',
  of: 'Will-o’-Wisp',
  nature: 'Ex',
  kind: 'quality',
  description: 'When startled it puts out its glow, and is invisible until it attacks.',
  changes: () =>
    toggle('Put out its glow', 'Glow again', {
      key: 'gone-dark',
      name: 'Gone dark',
      conditions: ['invisible'],
      tags: ['until it attacks'],
    }),
});
