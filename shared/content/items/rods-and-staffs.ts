import type { Item } from '../../model/item';
import { modifying } from '../../model/passive-features';
import { weapons } from './arms';
import { marketPrice } from './making';

/** Each spell is followed by its level and the charges that it takes. */
const staff = (kind: string, casterLevel: number, price: number, spells: string): Item => ({
  name: `Staff of ${kind}`,
  kind: 'goods',
  price,
  weight: 5,
  charges: 50,
  staff: {
    casterLevel,
    spells: Array.from(spells.matchAll(/(\w[^,]*) (\d)\/(\d)/g), ([, name = '', level, charges]) => ({
      name,
      level: Number(level),
      charges: Number(charges),
    })),
  },
});

/** It is a magic weapon too. The book's price holds the enhancement already. */
function striking(like: string, enhancement: number, { price = 0, ...rest }: Item): Item {
  const item: Item = {
    ...rest,
    kind: 'weapon',
    weapon: weapons.find(({ name }) => name === like)?.weapon,
    enhancement,
  };
  return { ...item, price: price - marketPrice(item) };
}

// prettier-ignore
export const staffs: Item[] = [
  staff('abjuration', 13, 65_000, 'Shield 1/1, Resist energy 2/1, Dispel magic 3/1, Lesser globe of invulnerability 4/2, Dismissal 5/2, Repulsion 6/3'),
  staff('charming', 8, 16_500, 'Charm person 1/1, Charm monster 4/2'),
  staff('conjuration', 13, 65_000, 'Unseen servant 1/1, Summon swarm 2/1, Stinking cloud 3/1, Minor creation 4/2, Cloudkill 5/2, Summon monster VI 6/3'),
  staff('defense', 15, 58_250, 'Shield 1/1, Shield of faith 1/1, Shield other 2/1, Shield of law 8/3'),
  staff('divination', 13, 73_500, 'Detect secret doors 1/1, Locate object 2/1, Tongues 3/1, Locate creature 4/2, Prying eyes 5/2, True seeing 6/3'),
  staff('earth and stone', 11, 80_500, 'Passwall 5/1, Move earth 6/1'),
  staff('enchantment', 13, 65_000, 'Sleep 1/1, Hideous laughter 2/1, Suggestion 3/1, Crushing despair 4/2, Mind fog 5/2, Mass suggestion 6/3'),
  staff('evocation', 13, 65_000, 'Magic missile 1/1, Shatter 2/1, Fireball 3/1, Ice storm 4/2, Wall of force 5/2, Chain lightning 6/3'),
  staff('fire', 8, 17_750, 'Burning hands 1/1, Fireball 3/1, Wall of fire 4/2'),
  staff('frost', 10, 56_250, 'Ice storm 4/1, Wall of ice 4/1, Cone of cold 5/2'),
  staff('healing', 8, 27_750, 'Lesser restoration 2/1, Cure serious wounds 3/1, Remove blindness/deafness 3/2, Remove disease 3/3'),
  staff('illumination', 15, 48_250, 'Dancing lights 0/1, Flare 0/1, Daylight 3/2, Sunburst 8/3'),
  staff('illusion', 13, 65_000, 'Disguise self 1/1, Mirror image 2/1, Major image 3/1, Rainbow pattern 4/2, Persistent image 5/2, Mislead 6/3'),
  staff('life', 11, 155_750, 'Heal 6/1, Raise dead 5/5'),
  staff('necromancy', 13, 65_000, 'Cause fear 1/1, Ghoul touch 2/1, Halt undead 3/1, Enervation 4/2, Waves of fatigue 5/2, Circle of death 6/3'),
  staff('passage', 17, 170_500, 'Dimension door 4/1, Passwall 5/1, Phase door 7/2, Greater teleport 7/2, Astral projection 9/2'),
  striking('Quarterstaff', 2, {
    ...staff('power', 15, 211_000, 'Magic missile 1/1, Ray of enfeeblement 5/1, Continual flame 2/1, Levitate 2/1, Lightning bolt 5/1, Fireball 5/1, Cone of cold 5/2, Hold monster 5/2, Wall of force 5/2, Globe of invulnerability 6/2'),
    features: [modifying([{ stat: 'ac', type: 'luck', amount: 2 }, { stat: 'saves', type: 'luck', amount: 2 }])],
  }),
  staff('size alteration', 8, 29_000, 'Enlarge person 1/1, Reduce person 1/1, Shrink item 3/1, Mass enlarge person 4/1, Mass reduce person 4/1'),
  staff('swarming insects', 9, 24_750, 'Summon swarm 2/1, Insect plague 5/3'),
  staff('transmutation', 13, 65_000, 'Expeditious retreat 1/1, Alter self 2/1, Blink 3/1, Polymorph 4/2, Baleful polymorph 5/2, Disintegrate 6/3'),
  striking('Quarterstaff', 2, staff('the woodlands', 13, 101_250, 'Charm animal 1/1, Speak with animals 1/1, Barkskin 2/2, Wall of thorns 5/3, Summon nature’s ally VI 6/3, Animate plants 7/4, Pass without trace 1/0')),
];

const rod = (name: string, price: number, gives?: Partial<Item>): Item => ({
  name,
  kind: 'goods',
  price,
  weight: 5,
  ...gives,
});

/** The prices of the lesser, the normal and the greater rod. */
const METAMAGIC = [
  ['empower', [9000, 32_500, 73_000]],
  ['enlarge', [3000, 11_000, 24_500]],
  ['extend', [3000, 11_000, 24_500]],
  ['maximize', [14_000, 54_000, 121_500]],
  ['quicken', [35_000, 75_500, 170_000]],
  ['silent', [3000, 11_000, 24_500]],
] as const;

// prettier-ignore
export const rods: Item[] = [
  ...METAMAGIC.flatMap(([feat, prices]) => prices.map((price, grade) =>
    rod(`${['Lesser rod', 'Rod', 'Greater rod'][grade]} of ${feat} spell`, price, { rod: { feat, level: 3 + 3 * grade } }))),
  rod('Rod of splendor', 25_000, { kind: 'worn', features: [modifying([{ stat: 'cha', type: 'enhancement', amount: 4 }])] }),
  striking('Light mace', 1, rod('Rod of alertness', 85_000, { features: [modifying([{ stat: 'initiative', type: 'insight', amount: 1 }])], summary: 'Its senses and its daily prayer are left to you.' })),
  striking('Light mace', 2, rod('Rod of thunder and lightning', 33_000, { summary: 'Its daily powers are left to you.' })),
  striking('Heavy mace', 2, rod('Rod of the viper', 19_000, { summary: 'For an evil wielder. Ten minutes a day it poisons, which is left to you: DC 14, 1d10 Con twice.' })),
];
