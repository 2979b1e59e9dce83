// What angels, archons and the other creatures of the good planes can do.
import { abilityModifier } from '../../../../model/vocabulary';
import { presentForm } from '../../../../rules/creature/forms';
import { layOnHands, songs } from '../../../classes/powers';
import { condition, cone, damage, line } from '../../../spells/notation';
import { ability } from '../../abilities/ability';
import { leavingForm, takeForm } from '../../abilities/shapes';
import { radius } from '../../abilities/targets';
import { action, effectOn, inflict, toggle } from '../../abilities/toolkit';
import { gaze, inflicts, power, reflexHalf, save } from '../../special-attacks';
import { inflictSpell, onlyWhen, weaponsByForm, whenTwoHit } from './helpers';

export const maceStun = ability({
  name: 'Stun',
  of: 'Astral Deva',
  nature: 'Su',
  dcAbility: 'str',
  figures: { dc: 22 },
  description:
    'A foe that the deva’s mace hits twice in one round makes a Fortitude save or is stunned for 1d6 rounds. The DC rests on Strength.',
  changes: ({ dc }) => [
    whenTwoHit('heavy mace', (attack) => inflict(attack, inflicts('Stun', 'fort', dc, 'stunned', '1d6', 'stunning'))),
  ],
});

export const slayingArrows = ability({
  name: 'Slaying arrows',
  nature: 'Su',
  dcAbility: 'fixed',
  description:
    'The solar’s bow makes whatever slaying arrow it needs. A creature that is hit makes a DC 20 Fortitude save or is slain, even if it is undead or a construct.',
  powers: () =>
    power('Slaying arrow', [{ kind: 'death' }], {
      ...save('fort', 20),
      cases: [{ when: 'not(living)', ...save('fort', 20), outcomes: [{ kind: 'death', outright: true }] }],
    }),
});

export const trumpet = ability({
  name: 'Trumpet',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 19 },
  description:
    'At the blast, everyone within 100 feet but an archon makes a Fortitude save or is paralyzed for 1d4 rounds. As a free action the trumpet becomes a +4 greatsword. In a thief’s hands it is a lump of metal. The DC rests on Charisma.',
  powers: ({ dc }) => ({
    ...inflicts('Trumpet', 'fort', dc, 'paralyzed', '1d4', 'paralysis'),
    area: radius(100),
    affects: 'not(archon)',
  }),
});

export const lightRay = ability({
  name: 'Light ray',
  nature: 'Ex',
  playedBy: 'book',
  description:
    'The rays are ranged touch attacks that no damage reduction stops. A lantern archon’s reach 30 feet, and a ghaele’s 300.',
});

export const healingHands = ability({
  name: 'Lay on hands',
  of: 'Avoral',
  nature: 'Su',
  kind: 'quality',
  figures: { amount: 66 },
  brief: ({ amount }) => `${amount} hp a day`,
  description:
    'Each day the creature heals as many hit points as its own full total, by touch and in any portions. They harm the undead instead.',
  powers: ({ amount }) => ({ ...layOnHands, uses: amount }),
});

export const speakWithAnimals = ability({
  name: 'Speak with animals',
  of: 'Avoral',
  nature: 'Su',
  kind: 'quality',
  description: 'The creature converses with animals as by the spell, silently and as a free action.',
});

export const leonalRoar = ability({
  name: 'Roar',
  of: 'Leonal',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 20 },
  description:
    'Three times a day the leonal fills a 60-foot cone with the effects of holy word, and with 2d6 sonic damage that a Fortitude save negates. The DC rests on Charisma.',
  powers: ({ dc }) =>
    power('Roar', [damage('2d6', 'sonic')], { ...save('fort', dc), area: cone(60), uses: 3, tags: ['sonic'] }),
  landed: (landed, { dc }) =>
    inflictSpell(landed, 'Holy word', { dc, casterLevel: landed.table.stats(landed.creature).level }),
});

const ZEPHYR = 'whirlwind-form';

export const zephyrForm = ability({
  name: 'Alternate form',
  of: 'Bralani',
  nature: 'Su',
  kind: 'quality',
  description:
    'As a standard action the bralani becomes a whirlwind of dust, snow or sand, or takes its own shape again. Only the whirlwind flies, slams and blasts, and only the humanoid uses weapons. Both have its spell-like abilities. The change cannot be dispelled, and true seeing shows both forms.',
  changes: () => [
    ...toggle('Become a whirlwind', 'Take humanoid form', { key: ZEPHYR, name: 'Whirlwind form' }),
    weaponsByForm(ZEPHYR, 'a whirlwind', ({ attack }) => attack.natural),
  ],
});

export const whirlwindBlast = ability({
  name: 'Whirlwind blast',
  nature: 'Su',
  dcAbility: 'con',
  figures: { dc: 16, dice: '3d6' },
  description:
    'As a whirlwind, the bralani scours a 20-foot line for the damage given, or half on a Reflex save. The DC rests on Constitution.',
  powers: ({ dc, dice }) => power('Whirlwind blast', [damage(dice)], { ...reflexHalf(dc), area: line(20) }),
  changes: () => [
    onlyWhen('whirlwind-blast', ({ creature }) => !!effectOn(creature, ZEPHYR), 'blasts only as a whirlwind.'),
  ],
});

export const globeForm = ability({
  name: 'Alternate form',
  of: 'Ghaele',
  nature: 'Su',
  kind: 'quality',
  description:
    'As a standard action the ghaele becomes an incorporeal globe of light 5 feet across, or takes its own shape again. The globe has AC 14 (touch 14, flat-footed 13) and no Strength. It flies and shoots rays, but has no gaze and casts no spells. The humanoid cannot fly or shoot rays. Both have its spell-like abilities. The change cannot be dispelled, and true seeing shows both forms.',
  changes: () => [
    action('Become a globe of light', { when: ({ creature }) => !presentForm(creature) }, (context) => {
      const own = context.table.snapshot(context.creature.sheet);
      const deflection = Math.max(1, abilityModifier(own.abilities.cha));
      const included = [
        ...own.included.filter(({ stat }) => stat !== 'ac'),
        { stat: 'ac', type: 'deflection', amount: deflection } as const,
      ];
      const ac = own.touch + deflection;
      const globe = {
        ...own,
        subtypes: [...own.subtypes, 'incorporeal'],
        abilities: { ...own.abilities, str: null },
        ac,
        touch: ac,
        flatFooted: ac - abilityModifier(own.abilities.dex),
        included,
        spellcasting: [],
        powers: own.powers.filter(({ passive }) => passive !== 'gaze'),
      };
      takeForm(context, 'globe of light', globe, 'whole');
    }),
    leavingForm(),
    weaponsByForm('form', 'a globe', ({ attack }) => attack.range === 'ranged'),
  ],
});

export const ghaeleGaze = ability({
  name: 'Gaze',
  of: 'Ghaele',
  nature: 'Su',
  dcAbility: 'cha',
  figures: { dc: 18 },
  description:
    'Whoever meets the gaze within 60 feet makes a Will save. An evil creature of 5 Hit Dice or fewer dies if it fails, and is panicked for 2d10 rounds even if it saves. Any other is panicked that long only if it fails. The DC rests on Charisma.',
  powers({ dc }) {
    const fright = condition('panicked', '2d10');
    return {
      ...gaze(
        power('Gaze', [fright], {
          ...save('will', dc),
          cases: [{ when: 'evil and hd <= 5', ...save('will', dc), outcomes: [{ kind: 'death' }], onSave: [fright] }],
        }),
      ),
      area: radius(60),
    };
  },
});

export const bardicMusic = ability({
  name: 'Bardic music',
  of: 'Lillend',
  nature: 'Su',
  description:
    'Six times a day the lillend makes music as a bard of level 6 does: to inspire courage or competence, or for countersong, fascinate or suggestion.',
  leftToDm: ['For countersong, fascinate and suggestion, roll its Perform check and count the use.'],
  powers: () => songs.filter(({ from }) => from <= 6).map(({ song }) => ({ ...song, uses: 6, casterLevel: 6 })),
});
