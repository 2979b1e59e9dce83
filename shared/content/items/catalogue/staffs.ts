import type { Activation } from '../../../model/activation';
import { listed, plural } from '../../../model/words';
import { bonus } from '../../spells/notation';
import { weaponNamed } from '../arms';
import {
  charged,
  deed,
  entry,
  has,
  magicFields,
  type BookItem,
  type ItemGroup,
  type Magic,
  type More,
} from '../notation';
import { readied } from './rods';

const USE =
  'Casting from it is a standard action that provokes no attack, or takes the spell’s own time if that is longer. The spell must be on the wielder’s class list. It has the save DC that the wielder’s own spell would have, and the wielder’s caster level if that is higher than the staff’s.';

/**
 * Each spell is followed by its level and the charges that it takes. A `*` among what its maker needs stands for all of
 * its spells.
 */
export function staff(
  name: string,
  price: number | undefined,
  [aura, casterLevel, needs]: Magic,
  list: string,
  besides = '',
  more: More = {},
  group: ItemGroup = 'staff',
): BookItem {
  const spells = Array.from(list.matchAll(/(\w[^,]*) (\d)\/(\d)/g), ([, spell = '', level, charges]) => ({
    name: spell,
    level: Number(level),
    charges: Number(charges),
  }));
  const lowered = (spell: string) => spell.charAt(0).toLowerCase() + spell.slice(1);
  const costs = spells.map(
    ({ name: spell, charges }) => `${lowered(spell)} (${charges ? plural(charges, 'charge') : 'at will'})`,
  );
  const description = [`It has 50 charges when new, and casts ${listed(costs)}.`, besides, USE]
    .filter(Boolean)
    .join('\n\n');
  const all = needs?.replace('*', spells.map((each) => lowered(each.name)).join(', ')) ?? null;
  return entry(group, name, description, {
    ...(price !== undefined && { price }),
    weight: 5,
    ...(more.weapon ? { charges: 50 } : charged(50)),
    staff: { casterLevel, spells },
    ...magicFields('Craft Staff', [aura, casterLevel, all]),
    ...more,
  });
}

const quarterstaff = (): More => ({
  kind: 'weapon',
  base: 'quarterstaff',
  weapon: weaponNamed('Quarterstaff').weapon,
  enhancement: 2,
});

export const RETRIBUTION =
  'Its wielder can break it on purpose, as a standard action, for a retributive strike. All within 10 feet take 8 damage for each charge that it held, those within 20 feet take 6 for each, and those within 30 feet take 4 (Reflex DC 17 for half). The wielder is flung to another plane half of the time, and is otherwise destroyed.';
export const retributiveStrike: Activation = {
  name: 'Retributive strike',
  summary: 'Select all within 30 feet. The staff is destroyed.',
  ...deed('retributive-strike'),
};

const ARMS = 'Craft Magic Arms and Armor';

// prettier-ignore
export const staffs = (): BookItem[] => [
  staff('Staff of abjuration', 65_000, ['strong abjuration', 13, '*'], 'Shield 1/1, Resist energy 2/1, Dispel magic 3/1, Lesser globe of invulnerability 4/2, Dismissal 5/2, Repulsion 6/3'),
  staff('Staff of charming', 16_500, ['moderate enchantment', 8, '*'], 'Charm person 1/1, Charm monster 4/2'),
  staff('Staff of conjuration', 65_000, ['strong conjuration', 13, 'cloudkill, stinking cloud, summon monster VI, summon swarm, unseen servant'], 'Unseen servant 1/1, Summon swarm 2/1, Stinking cloud 3/1, Minor creation 4/2, Cloudkill 5/2, Summon monster VI 6/3'),
  staff('Staff of defense', 58_250, ['strong abjuration', 15, '*, be lawful'], 'Shield 1/1, Shield of faith 1/1, Shield other 2/1, Shield of law 8/3'),
  staff('Staff of divination', 73_500, ['strong divination', 13, '*'], 'Detect secret doors 1/1, Locate object 2/1, Tongues 3/1, Locate creature 4/2, Prying eyes 5/2, True seeing 6/3'),
  staff('Staff of earth and stone', 80_500, ['moderate transmutation', 11, '*'], 'Passwall 5/1, Move earth 6/1'),
  staff('Staff of enchantment', 65_000, ['strong enchantment', 13, '*'], 'Sleep 1/1, Hideous laughter 2/1, Suggestion 3/1, Crushing despair 4/2, Mind fog 5/2, Mass suggestion 6/3'),
  staff('Staff of evocation', 65_000, ['strong evocation', 13, '*'], 'Magic missile 1/1, Shatter 2/1, Fireball 3/1, Ice storm 4/2, Wall of force 5/2, Chain lightning 6/3'),
  staff('Staff of fire', 17_750, ['moderate evocation', 8, '*'], 'Burning hands 1/1, Fireball 3/1, Wall of fire 4/2'),
  staff('Staff of frost', 56_250, ['moderate evocation', 10, '*'], 'Ice storm 4/1, Wall of ice 4/1, Cone of cold 5/2'),
  staff('Staff of healing', 27_750, ['moderate conjuration', 8, '*'], 'Lesser restoration 2/1, Cure serious wounds 3/1, Remove blindness/deafness 3/2, Remove disease 3/3'),
  staff('Staff of illumination', 48_250, ['strong evocation', 15, '*'], 'Dancing lights 0/1, Flare 0/1, Daylight 3/2, Sunburst 8/3'),
  staff('Staff of illusion', 65_000, ['strong illusion', 13, 'disguise self, major image, mirror image, persistent image, project image, rainbow pattern'], 'Disguise self 1/1, Mirror image 2/1, Major image 3/1, Rainbow pattern 4/2, Persistent image 5/2, Mislead 6/3'),
  staff('Staff of life', 155_750, ['moderate conjuration', 11, 'heal, resurrection'], 'Heal 6/1, Raise dead 5/5'),
  staff('Staff of necromancy', 65_000, ['strong necromancy', 13, '*'], 'Cause fear 1/1, Ghoul touch 2/1, Halt undead 3/1, Enervation 4/2, Waves of fatigue 5/2, Circle of death 6/3'),
  staff('Staff of passage', 170_500, ['strong varied', 17, '*'], 'Dimension door 4/1, Passwall 5/1, Phase door 7/2, Greater teleport 7/2, Astral projection 9/2'),
  staff('Staff of power', 211_000, ['strong varied', 15, `${ARMS}, Heighten Spell, *`], 'Magic missile 1/1, Ray of enfeeblement 5/1, Continual flame 2/1, Levitate 2/1, Lightning bolt 5/1, Fireball 5/1, Cone of cold 5/2, Hold monster 5/2, Wall of force 5/2, Globe of invulnerability 6/2',
    `The ray, the bolt and the fireball are heightened to 5th level, and the wall is only ever a dome 10 feet across around the wielder. It is a +2 quarterstaff, even when empty, and gives a +2 luck bonus to Armor Class and on saves. For one charge, as a free action, it deals double damage for a round, and triple on a critical hit.\n\n${RETRIBUTION} That needs at least one charge.`,
    { ...quarterstaff(), features: [has('smiting-staff')], gives: bonus(2, 'luck', 'ac', 'saves'),
      does: [readied('Smite', 'For a round the staff deals double damage, and triple on a critical hit.', '1', 'smite-readied', { charges: 1, action: 'free' }), retributiveStrike] }),
  staff('Staff of size alteration', 29_000, ['faint conjuration', 8, '*'], 'Enlarge person 1/1, Reduce person 1/1, Shrink item 3/1, Mass enlarge person 4/1, Mass reduce person 4/1'),
  staff('Staff of swarming insects', 24_750, ['moderate conjuration', 9, '*'], 'Summon swarm 2/1, Insect plague 5/3'),
  staff('Staff of transmutation', 65_000, ['strong transmutation', 13, '*'], 'Expeditious retreat 1/1, Alter self 2/1, Blink 3/1, Polymorph 4/2, Baleful polymorph 5/2, Disintegrate 6/3'),
  staff('Staff of the woodlands', 101_250, ['moderate varied', 13, `${ARMS}, *`], 'Charm animal 1/1, Speak with animals 1/1, Barkskin 2/2, Wall of thorns 5/3, Summon nature’s ally VI 6/3, Animate plants 7/4, Pass without trace 1/0',
    'It is a +2 quarterstaff too. That and pass without trace outlast its charges.', quarterstaff()),
];
