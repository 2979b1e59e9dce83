import type { Item } from '../../../model/item';
import { modifying, type ModifierRecipe } from '../../../model/passive-features';
import { ammunitionNamed, weaponNamed } from '../arms';
import { bonus, condition, damage, only as when } from '../../spells/notation';
import {
  casts,
  daily,
  deed,
  has,
  once,
  rejects,
  upTo,
  works,
  counted,
  type BookItem,
  type Magic,
  type More,
} from '../notation';
import { designatedFoes } from '../weapon-qualities';
import { madeFrom } from './specific-armor';

const specific = (name: string, plain: string, price: number, magic: Magic | null, description: string, more: More) =>
  madeFrom('specific weapon', weaponNamed(plain), name, price, magic, description, more);
const missile = (name: string, plain: string, price: number, magic: Magic, description: string, more: More) =>
  madeFrom('specific weapon', ammunitionNamed(plain), name, price, magic, description, more);

/** A weapon of the book's, with some figures changed. */
export const weaponLike = (plain: string, changes: Partial<NonNullable<Item['weapon']>>): Pick<Item, 'weapon'> => ({
  weapon: { ...(weaponNamed(plain).weapon as NonNullable<Item['weapon']>), ...changes },
});

const enhancedAgainst = (foe: string, amount: number): ModifierRecipe[] =>
  when(`vs ${foe}`, bonus(amount, 'enhancement', 'attack', 'damage'));

const WHILE_WIELDED = 'while wielding it, which never become permanent and which no spell lifts';
const DWARF = 'subtype_dwarf';
const PALADIN = 'levels_paladin';

// prettier-ignore
const luckBlades = () => [0, ...upTo(3)].map((wishes) =>
  specific(`Luck blade (${wishes} wish${wishes === 1 ? '' : 'es'})`, 'Short sword', 22_060 + 40_300 * wishes, ['strong evocation', 17, 'wish|miracle'],
    `A +2 short sword that gives its owner a +1 luck bonus on saves. Once a day the owner can roll again any one die just rolled, and must keep the second result. This one holds ${wishes || 'no'} wish${wishes === 1 ? '' : 'es'}; its other powers outlast them.`,
    { enhancement: 2, features: [has('lucky-reroll')], gives: bonus(1, 'luck', 'saves'), cost: [11_030 + 20_150 * wishes, 882 + 1612 * wishes], ...(wishes > 0 && { charges: wishes, does: [casts('Wish', 9, { charges: 1 })] }) }));

// prettier-ignore
const slayingArrows = () => ([['Slaying arrow', 2282, 20, 1144.5, 91, ''], ['Greater slaying arrow', 4057, 23, 2032, 162, ', Heighten Spell']] as const).flatMap(([name, price, amount, gold, xp, feat]) =>
  designatedFoes.map((choice) => missile(`${name} (${choice})`, 'Arrow', price, ['strong necromancy', 13, `finger of death${feat}`],
    `Any ${choice} that this +1 arrow strikes must make a DC ${amount} Fortitude save or die at once. That is a death effect against the living. Undead and constructs must save too, and are destroyed if they fail.`,
    { enhancement: 1, features: [has('slaying', { choice, amount })], cost: [gold, xp] })));

// prettier-ignore
export const specificWeapons = (): BookItem[] => [
  specific('Adamantine battleaxe', 'Battleaxe', 3010, null, 'A battleaxe of adamantine, with no magic. Being masterwork, it has +1 on attack rolls.', { material: 'adamantine' }),
  specific('Adamantine dagger', 'Dagger', 3002, null, 'A dagger of adamantine, with no magic. Being masterwork, it has +1 on attack rolls.', { material: 'adamantine' }),
  specific('Assassin’s dagger', 'Dagger', 18_302, ['moderate necromancy', 9, 'slay living'], 'A curved +2 dagger. An assassin’s death attack with it has a save DC that is 1 higher.',
    { enhancement: 2, features: [has('assassins-dagger')], cost: [9302, 720] }),
  specific('Dagger of venom', 'Dagger', 8302, ['faint necromancy', 5, 'poison'], 'A black, saw-edged +1 dagger. Once a day, as a free action in the round in which it has struck a creature, its wielder can poison that creature as the spell does (Fortitude DC 14).',
    { enhancement: 1, does: [casts('Poison', 3, { dc: 14, action: 'free', ...daily(1), ...deed('delivered') })], cost: [4302, 320] }),
  specific('Dwarven thrower', 'Warhammer', 60_312, ['moderate evocation', 10, 'be a dwarf'], 'A +2 warhammer. For a dwarf it is a +3 returning warhammer that can be thrown with a range increment of 30 feet. So thrown, it deals 2d8 more damage to a giant and 1d8 more to anything else.',
    { enhancement: 2, ...weaponLike('Warhammer', { range: 30 }), features: [has('enhanced', { amount: 3 }, DWARF), has('returning', undefined, DWARF), has('dwarven-thrower', undefined, DWARF),
      { ...modifying([{ stat: 'attack', amount: -4, when: ['thrown'], label: 'Not made to be thrown' }]), condition: `not(${DWARF})` }], cost: [30_312, 2400] }),
  specific('Flame tongue', 'Longsword', 20_715, ['moderate evocation', 12, 'scorching ray, flame blade|flame strike|fireball'], 'A +1 flaming burst longsword. Once a day it shoots a ray at a target within 30 feet, as a ranged touch attack that deals 4d6 fire damage.',
    { enhancement: 1, features: [has('flaming-burst')], does: [works('Fiery ray', 'A ranged touch for 4d6 fire damage.', { range: { feet: 30 }, touch: 'ranged', tags: ['fire'] }, [damage('4d6', 'fire')], daily(1))], cost: [10_515, 816] }),
  specific('Frost brand', 'Greatsword', 54_475, ['strong evocation', 14, 'ice storm, dispel magic, protection from energy'], 'A +3 frost greatsword that shines as a torch below 0°F. It absorbs the first 10 points of fire damage that its wielder would take in each round, and puts out ordinary fires around it. As a standard action it can dispel lasting fire spells, with a check of 1d20 + 14 against 11 + each spell’s caster level.',
    { enhancement: 3, features: [has('frost'), has('absorbs-fire', { amount: 10 })], does: [{ name: 'Dispel fire', ...deed('dispel-fire') }], cost: [27_375.5, 2179] }),
  specific('Holy avenger', 'Longsword', 120_630, ['strong abjuration', 18, 'holy aura, be good'], 'A +2 cold iron longsword, which a paladin wields as a +5 holy one. It then gives spell resistance of 5 + the paladin’s level to the paladin and to anyone adjacent, and once a round, as a standard action, it casts an area greater dispel magic at the paladin’s class level.',
    { enhancement: 2, material: 'cold iron', features: [has('enhanced', { amount: 5 }, PALADIN), has('holy', undefined, PALADIN), has('avenging-dispel', undefined, PALADIN),
      { parts: [{ kind: 'defense', defenses: { spellResistance: 0 }, amount: `5 + ${PALADIN}` }], condition: PALADIN }], cost: [60_630, 4800],
      left: ['Whoever is adjacent to the paladin shares the spell resistance.'] }),
  madeFrom('specific weapon', { name: 'Javelin', kind: 'goods', stock: 'javelin', weight: 2 }, 'Javelin of lightning', 1500, ['faint evocation', 5, 'lightning bolt'], 'When it is thrown it turns into a lightning bolt for 5d6 damage (Reflex DC 14 for half), and is gone.',
    { does: [casts('Lightning bolt', 3, { dc: 14, ...once })], cost: [750, 30] }),
  specific('Life-drinker', 'Greataxe', 40_320, ['strong necromancy', 13, 'enervation'], 'Whenever this +1 greataxe deals damage, the victim gains two negative levels, each with a DC 16 Fortitude save a day later against losing a level. The wielder gains one too, which lasts an hour. Undead and constructs are spared that.',
    { enhancement: 1, features: [has('life-drinker')], cost: [20_320, 1600] }),
  ...luckBlades(),
  specific('Mace of smiting', 'Heavy mace', 75_312, ['moderate transmutation', 11, 'disintegrate'], 'A +3 adamantine heavy mace, which is +5 against constructs. A critical hit destroys a construct, with no save, and deals ×4 damage to an outsider.',
    { enhancement: 3, material: 'adamantine', features: [has('smiting-mace')], gives: enhancedAgainst('construct', 5), cost: [39_312, 2880] }),
  specific('Mace of terror', 'Heavy mace', 38_552, ['strong necromancy', 13, 'fear'], 'Three times a day, on command, the wielder of this +2 heavy mace seems a thing of horror. Living creatures in a 30-foot cone panic as if by fear (Will DC 16 partial): they flee, at −2 on saves.',
    { enhancement: 2, does: [casts('Fear', 4, { dc: 16, ...daily(3) })], cost: [19_276, 1542] }),
  specific('Masterwork cold iron longsword', 'Longsword', 330, null, 'A longsword of cold iron, with no magic. Being masterwork, it has +1 on attack rolls.', { material: 'cold iron', masterwork: true }),
  specific('Masterwork silver dagger', 'Dagger', 322, null, 'A dagger of alchemical silver, with no magic. Being masterwork, it has +1 on attack rolls, and like all silver it deals 1 less damage.', { material: 'silver', masterwork: true }),
  specific('Nine lives stealer', 'Longsword', 23_057, ['strong necromancy [evil]', 13, 'finger of death'], `A +2 longsword. The victim of a critical hit with it must make a DC 20 Fortitude save or die, unless it is proof against critical hits. It can kill nine times in this way, and a made save uses none of them. A good creature has two negative levels ${WHILE_WIELDED}.`,
    { enhancement: 2, charges: 9, features: [has('steals-lives'), rejects('is_good', 2)], cost: [11_528.5, 922] }),
  specific('Oathbow', 'Composite longbow', 25_600, ['strong evocation', 15, 'be an elf'], 'A white +2 composite longbow for a Strength bonus of +2. Once in 24 hours, as a free action, its wielder can swear to slay one foe. Against that foe the bow is +5, deals 2d6 more damage, and has a ×4 critical. Against all others it is only masterwork, and the wielder has −1 on attacks with any other weapon. This lasts for seven days or until the wielder kills the foe, and no new oath can be sworn before then.',
    { enhancement: 2, ...weaponLike('Composite longbow', { rating: 2 }), features: [has('oathbow')], does: [{ name: 'Swear to slay a foe', action: 'free', ...daily(1), ...deed('swear-oath') }], cost: [13_100, 1000] }),
  specific('Rapier of puncturing', 'Rapier', 50_320, ['strong necromancy', 13, 'harm'], 'A +2 wounding rapier. Three times a day its wielder can make a touch attack with it that draws blood for 1d6 Constitution damage. Whatever is immune to critical hits is immune to this.',
    { enhancement: 2, features: [has('wounding')], does: [works('Puncture', 'A touch with the rapier for 1d6 Constitution damage.', { tags: ['critical hits'] }, [{ kind: 'ability', ability: 'con', amount: '1d6' }], { ...daily(3), ...deed('weapon-touch') })], cost: [25_320, 2000] }),
  missile('Screaming bolt', 'Crossbow bolt', 267, ['faint enchantment', 5, 'doom'], 'This +2 bolt shrieks in flight. Each of the shooter’s enemies within 20 feet of its path must make a DC 14 Will save or be shaken. That is a mind-affecting fear effect.',
    { enhancement: 2, does: [works('Scream', 'For the foes within 20 feet of its path, as it is shot.', { targets: 'any', tags: ['fear', 'mind-affecting'], save: { kind: 'will', dc: 14 } }, [condition('shaken', '50')], { action: 'free' })], cost: [128.5, 10] }),
  specific('Shatterspike', 'Longsword', 4315, ['strong evocation', 13, 'Power Attack, Improved Sunder, shatter, have Strength 13'], 'A +1 longsword. A wielder who has Improved Sunder counts it as +4 when striking at a foe’s weapon: on the opposed roll, for its damage of 1d8 + 4 + Strength, and for which magic weapons it can harm. Hardness still applies.',
    { enhancement: 1, left: ['With Improved Sunder, count it as +4 against a weapon.'], cost: [2315, 160] }),
  specific('Shifter’s sorrow', 'Two-bladed sword', 12_780, ['strong transmutation', 15, 'baleful polymorph'], 'A +1/+1 two-bladed sword of alchemical silver, which deals 2d6 more damage to shapechangers. A shapechanger that it strikes, or any creature in another form such as a wild shape, must make a DC 15 Will save or go back to its own form.',
    { enhancement: 1, material: 'silver', ...weaponLike('Two-bladed sword', { bothEnds: true }), features: [has('shifters-sorrow')], cost: [6780, 480] }),
  ...slayingArrows(),
  missile('Sleep arrow', 'Arrow', 132, ['faint enchantment', 5, 'sleep'], 'A white +1 arrow whose damage is nonlethal. Whoever it harms must make a DC 11 Will save or fall asleep.',
    { enhancement: 1, features: [has('sleep-arrow')], cost: [69.5, 5] }),
  specific('Sun blade', 'Bastard sword', 50_335, ['moderate evocation', 10, 'daylight, be good'], `A +2 bastard sword that handles as a short sword: it is a light weapon, and proficiency, Weapon Focus and Weapon Specialization in either sword apply, though not both at once. It is +4 against evil creatures. It deals double damage to undead and to creatures of the Negative Energy Plane, and triple on a critical hit.\n\nOnce a day it can be whirled overhead to shed daylight, in a 10-foot radius that grows by 5 feet a round to 60 feet, and that fades over a minute once the whirling stops. An evil creature has one negative level while wielding it, which never becomes permanent and which no spell lifts.`,
    { enhancement: 2, weight: 2, ...weaponLike('Short sword', { damage: '1d10', types: ['slashing'], properties: ['with bastard sword'] }), features: [has('sun-blade'), rejects('is_evil')], gives: enhancedAgainst('evil', 4),
      does: [counted('Sunlight', 'Daylight spreads from 10 to 60 feet while the blade is whirled.', daily(1))], cost: [25_335, 2000],
      left: ['Double its damage against a creature of the Negative Energy Plane that is not undead.'] }),
  specific('Sword of life stealing', 'Longsword', 25_715, ['strong necromancy', 17, 'enervation'], 'A critical hit with this black +2 longsword bestows a negative level, with a DC 16 Fortitude save a day later against losing a level. Each time it does, the wielder gains 1d6 temporary hit points for 24 hours.',
    { enhancement: 2, features: [has('life-stealing')], cost: [12_857.5, 1029] }),
  specific('Sword of the planes', 'Longsword', 22_315, ['strong evocation', 15, 'plane shift'], 'This longsword is +1 on the Material Plane. It is +2 on an Elemental Plane or against elementals, +3 on the Astral or the Ethereal Plane or against their natives, and +4 on any other plane or against any outsider.',
    { enhancement: 1, gives: [...enhancedAgainst('elemental', 2), ...enhancedAgainst('outsider', 4)], cost: [11_157.5, 893],
      left: ['Away from the Material Plane, and against Astral or Ethereal natives, raise its enhancement yourself.'] }),
  specific('Sword of subtlety', 'Short sword', 22_310, ['moderate illusion', 7, 'blur'], 'A dull gray +1 short sword. A sneak attack with it has +4 on its attack and damage rolls.',
    { enhancement: 1, features: [has('subtle', { amount: 4 })], cost: [11_155, 892] }),
  specific('Sylvan scimitar', 'Scimitar', 47_315, ['moderate evocation', 11, 'divine power'], 'Out of doors in a temperate climate, this +3 scimitar deals 1d6 more damage and lets its wielder use Cleave. A druid of 7th level can make one without the spell.',
    { enhancement: 3, features: [has('sylvan')], does: [works('Outdoors, in a temperate land', 'The scimitar deals 1d6 more damage, and gives Cleave.', { aim: 'self', origin: 'extraordinary' },
      [{ kind: 'effect', effect: { key: '', name: '', features: [has('cleave'), has('in-the-wild')] } }], { sustained: true, action: 'free' })], cost: [23_657.5, 1893] }),
  specific('Trident of fish command', 'Trident', 18_650, ['moderate enchantment', 7, 'speak with animals'], 'Three times a day this +1 trident charms up to 14 Hit Dice of aquatic animals, no two of them more than 30 feet apart (Will DC 16 negates, at +5 if the wielder’s side is attacking them). Its wielder can talk with them as by speak with animals. Those that save will not come within 10 feet of the trident.',
    { enhancement: 1, does: [casts('Charm animal', 1, { name: 'Command fish', dc: 16, ...daily(3), ...deed('on-each', { many: 1, amount: 14, choice: 'aquatic' }) })], cost: [9325, 746] }),
  specific('Trident of warning', 'Trident', 10_115, ['moderate divination', 7, 'locate creature'], 'A +2 trident. Held and pointed for a round, it tells the place, depth, kind and number of the aquatic predators in a hemisphere of 680 feet.',
    { enhancement: 2, cost: [5057.5, 405] }),
];
