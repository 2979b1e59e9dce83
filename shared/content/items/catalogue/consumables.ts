// Wondrous items that are used up: dusts, elixirs, candles, tokens, salves and books.
import { flagged } from '../../../model/flags';
import { modifying } from '../../../model/passive-features';
import { skillTitle } from '../../../model/tables/skills';
import { statNames } from '../../../model/vocabulary';
import { bonus, damage, half, lasting, negates, only as when, penalty, power, remove } from '../../spells/notation';
import {
  being,
  casts,
  charged,
  counted,
  crafting,
  deed,
  has,
  once,
  onWearer,
  self,
  skilled,
  upTo,
  wondrous,
  works,
  type BookItem,
  type Magic,
  type More,
} from '../notation';
import { summons } from './borrowed';

const thing = (name: string, price: number, magic: Magic, description: string, more: More = {}, weight = 0) =>
  wondrous(name, 'packed', price, weight, magic, description, more);
const usedUp = (name: string, summary: string): More => ({ does: [counted(name, summary, once)] });
const drunk = { aim: 'ally', origin: 'potion' } as const;

const token = (kind: string, price: number, text: string, more = usedUp(kind, text)) =>
  thing(
    `Feather token (${kind})`,
    price,
    ['moderate conjuration', 12, 'major creation'],
    `It works once. ${text}`,
    more,
  );

const BOOKS = {
  'Manual of bodily health': 'con',
  'Manual of gainful exercise': 'str',
  'Manual of quickness of action': 'dex',
  'Tome of clear thought': 'int',
  'Tome of leadership and influence': 'cha',
  'Tome of understanding': 'wis',
} as const;

// prettier-ignore
const GOLEMS = [['clay', 12_000, 11, 2, 1540, 2150, 1712, 'animate objects, commune, prayer, resurrection'], ['flesh', 8000, 8, 1, 780, 2050, 944, 'animate dead, bull’s strength, geas/quest, limited wish'],
  ['iron', 35_000, 16, 4, 5600, 3500, 5880, 'cloudkill, geas/quest, limited wish, polymorph any object'], ['stone', 22_000, 14, 3, 3400, 2500, 3600, 'antimagic field, geas/quest, symbol of stunning'],
  ['greater stone', 44_000, 16, 3, 7640, 2900, 7872, 'antimagic field, geas/quest, symbol of stunning']] as const;

// prettier-ignore
export const consumables = (): BookItem[] => [
  thing('Bead of force', 3000, ['moderate evocation', 10, 'resilient sphere'], 'Thrown up to 60 feet, it bursts for 5d6 force damage to all within 10 feet. Those who fail a DC 16 Reflex save are also shut in a resilient sphere for 10 minutes.',
    { does: [works('Burst of force', '5d6 force damage, and a sphere for 10 minutes.', { range: { feet: 60 }, area: { shape: 'radius', feet: 10 }, tags: ['force'], save: { ...negates('ref'), dc: 16 }, onSave: [damage('5d6', 'force')] },
      [damage('5d6', 'force'), lasting('100', { name: 'In a resilient sphere', features: [{ parts: flagged('cannot-attack') }] })], once)], left: ['Nothing passes into or out of the sphere.'] }),
  thing('Candle of invocation', 8400, ['strong conjuration', 17, 'gate, be of the candle’s alignment'], 'It is made for one alignment and burns for 4 hours. Those of that alignment within 30 feet have a +2 morale bonus on attacks, saves and skill checks. Such a cleric who burns it while preparing spells has the spells of two levels higher, though those beyond the cleric’s own reach last only while it burns. It can instead be consumed at once to cast gate for a being of its alignment.',
    { does: [works('Light the candle', '+2 morale on attacks, saves and skills. Select those of its alignment.', { aim: 'allies', targets: 'any' }, [lasting('2400', bonus(2, 'morale', 'attack', 'saves', 'skills'))], once), casts('Gate', 9, once)], left: ['Give a cleric of its alignment the spells of two levels higher.'] }, 0.5),
  thing('Candle of truth', 2500, ['faint enchantment', 3, 'zone of truth'], 'It burns for an hour, with a zone of truth 5 feet around it (Will DC 13). Snuffing it ruins it.', { does: [casts('Zone of truth', 2, { dc: 13, lasts: '600', ...once })] }, 0.5),
  thing('Deck of illusions', 8100, ['faint illusion', 6, 'major image'], 'Each of its 34 cards, drawn at random and thrown down, makes a major image of a creature that obeys the drawer and stays within 30 feet of the card. It lasts until it is dispelled or the card is picked up.\n\n|Card|Hearts|Diamonds|Spades|Clubs\n|Ace|Red dragon|Glabrezu|Lich|Iron golem\n|King|Fighter and four guards|Elf wizard and apprentice|Three clerics|Three halfling rogues\n|Queen|Wizard|Half-elf ranger|Medusa|Pixies\n|Jack|Druid|Harpy|Dwarf paladin|Half-elf bard\n|Ten|Cloud giant|Half-orc barbarian|Frost giant|Hill giant\n|Nine|Ettin|Ogre mage|Troll|Ogre\n|Eight|Bugbear|Gnoll|Hobgoblin|Orc\n|Two|Goblin|Kobold|Goblin|Kobold\n\nThe two jokers show the owner, one of them in the other sex. One deck in ten lacks 1d20 cards.',
    { ...charged(34), does: [casts('Major image', 3, { charges: 1 })], left: ['Draw the card, and keep its image until it is dispelled or the card is picked up.'] }, 0.5),
  thing('Dust of appearance', 1800, ['faint conjuration', 5, 'glitterdust'], 'A handful coats everything within 10 feet for 5 minutes. That shows up the invisible, undoes blur and displacement, gives away figments and images, and takes 30 off Hide checks.',
    { does: [works('Coated in dust', 'Cannot be invisible or blurred, and −30 on Hide.', { area: { shape: 'radius', feet: 10 } }, [remove('mirror-image'), lasting('50', { features: [{ parts: flagged('outlined') }, modifying(when('hide', penalty(-30, 'skills')))] })], once)] }),
  thing('Dust of disappearance', 3500, ['moderate illusion', 7, 'greater invisibility'], 'What it touches is under greater invisibility for 2d6 rounds, and does not know for how long. No magic shows it but dust of appearance, though sound and smell still can.',
    { does: [casts('Greater invisibility', 4, { lasts: '2d6', ...once })], left: ['See invisibility and invisibility purge do not reveal the dusted creature.'] }),
  thing('Dust of dryness', 850, ['moderate transmutation', 11, 'control water'], 'It turns up to 100 gallons of water into a pellet, which gives it back when hurled down. A water elemental that it is thrown at is destroyed, or takes 5d6 damage on a DC 18 Fortitude save.',
    { does: [works('Dry out', 'Destroys a water elemental, or deals it 5d6.', { affects: 'elemental and water', save: { ...negates('fort'), dc: 18 }, onSave: [damage('5d6')] }, [{ kind: 'death', outright: true }], once)] }),
  thing('Dust of illusion', 1200, ['faint illusion', 6, 'disguise self'], 'A creature that it is sprinkled on is disguised for 2 hours, as by disguise self, in the way that the sprinkler imagines. An unwilling one avoids it on a DC 11 Reflex save.',
    { does: [works('Disguised', '+10 on Disguise checks.', { aim: 'ally', cases: [{ when: 'foe', save: { ...negates('ref'), dc: 11 }, outcomes: [lasting('1200', when('disguise', penalty(10, 'skills')))] }] }, [lasting('1200', when('disguise', penalty(10, 'skills')))], once)] }),
  thing('Dust of tracelessness', 250, ['faint transmutation', 3, 'pass without trace'], 'A handful makes 100 square feet look ten years abandoned, or wipes out 250 feet of the trail of a dozen riders, which raises the DC to track them by 20. It leaves no aura.', { ...usedUp('Hide a trail', 'The DC to track is 20 higher.'), left: ['Add 20 to the DC of whoever tracks that trail.'] }),
  ...['air', 'earth', 'fire', 'water'].map((element) => thing(`Elemental gem (${element})`, 2250, ['moderate conjuration', 11, 'summon nature’s ally V'], `Breaking it, a standard action, summons a Large ${element} elemental that obeys the breaker for 11 rounds.`, { does: [summons(`Large ${element} elemental`, 'cl', once)] })),
  thing('Elixir of fire breath', 1100, ['moderate evocation', 11, 'scorching ray'], 'Three times within an hour its drinker can spit fire at one target within 25 feet, for 4d6 damage (Reflex DC 13 for half).',
    { does: [works('Fire breath', 'Can spit fire three times.', drunk, [lasting('600', { features: [{ parts: [{ kind: 'power', power: power('Spit fire', '4d6 fire damage.', { uses: 3, range: { feet: 25 }, tags: ['fire'], save: { ...half('ref'), dc: 13 } }, damage('4d6', 'fire')) }] }] })], once)] }),
  ...([['hiding', 'hide', 'illusion', 5, 'invisibility'], ['sneaking', 'move silently', 'illusion', 5, 'silence'], ['swimming', 'swim', 'illusion', 2, 'have 5 ranks in Swim'], ['vision', 'search', 'divination', 2, 'true seeing']] as const).map(([name, skill, school, level, needs]) =>
    thing(`Elixir of ${name}`, 250, [`faint ${school}`, level, needs], `Its drinker has a +10 competence bonus on ${skillTitle(skill)} checks for an hour.`, { does: [works(`Elixir of ${name}`, `+10 on ${skillTitle(skill)}.`, drunk, [lasting('600', skilled(10, skill))], once)] })),
  thing('Elixir of love', 150, ['faint transmutation', 4, 'charm person'], 'A humanoid of up to Medium size who drinks it is charmed for 1d3 hours by the first creature that it sees (Will DC 14 negates).', { does: [casts('Charm person', 1, { dc: 14, lasts: '600 * 1d3', ...once })] }),
  thing('Elixir of truth', 500, ['faint enchantment', 5, 'zone of truth'], 'For 10 minutes its drinker can tell no lie (Will DC 13 negates) and must answer one question a round, unless a new DC 13 Will save lets that question pass. It is a mind-affecting compulsion.',
    { does: [works('Truthful', 'Cannot lie, and needs a DC 13 Will save not to answer.', { tags: ['enchantment', 'compulsion', 'mind-affecting'], save: { ...negates('will'), dc: 13 } }, [lasting('100', {})], once)], left: ['Call for the save against each question.'] }),
  token('anchor', 50, 'It holds a vessel still for up to a day.'), token('bird', 300, 'It carries a short written message to anyone, without fail.'),
  token('fan', 200, 'At sea it blows a ship along at 25 mph for up to 8 hours, or calms the wind around it.'), token('swan boat', 450, 'For a day it is a boat with a speed of 60 feet, for eight horses or thirty-two people.'),
  token('tree', 400, 'An oak springs up for good, 60 feet tall with a trunk 5 feet thick.'),
  token('whip', 500, 'For up to an hour a huge whip fights by itself like a dancing weapon, at +11 for 1d6 + 1 damage. On a hit it starts a grapple at +15.',
    { does: [works('Dancing whip', 'It attacks each round at +11 for 1d6 + 1, and grapples at +15.', onWearer, [lasting('600', {})], once)], left: ['Roll the whip’s attacks and its grapple.'] }),
  ...GOLEMS.map(([kind, price, level, higher, xp, gold, own, spells]) => thing(`Golem manual (${kind})`, price, [`${level > 11 ? 'strong' : 'moderate'} varied`, level, null],
    `Its reader can build one ${kind} golem as if with Craft Construct, at a caster level ${higher} higher and with a +5 competence bonus to craft the body. It supplies the spells, by spell trigger, and the ${xp} XP, but not the body’s cost. It then burns, and its ashes wake the golem.`, { crafting: crafting('Craft Construct', spells), cost: [gold, own], left: ['Play out the building of the golem, and add it to the party.'] }, 5)),
  thing('Incense of meditation', 4900, ['moderate enchantment', 7, 'Maximize Spell, bless'], 'A divine caster who prays beside it for the 8 hours that it burns has all prepared spells maximized for 24 hours, in their usual slots. A DC 15 Spellcraft check knows its smoke.',
    { does: [works('Meditation', 'Prepared divine spells are maximized.', onWearer, [lasting('14400', { features: [has('meditated')] })], { ...once, needs: being('a divine caster') })] }, 1),
  ...Object.entries(BOOKS).flatMap(([name, choice]) => upTo(5).map((amount) => thing(`${name} +${amount}`, 27_500 * amount, ['strong evocation', 17, 'wish|miracle'],
    `Reading it takes 48 hours over at least six days, and gives a +${amount} inherent bonus to ${statNames[choice]}. It is then an ordinary book.`,
    { cost: [1250 * amount, 5100 * amount], does: [{ name: 'Read it', ...self, ...once, ...deed('study', { choice, amount }) }], ...(choice === 'int' && { left: ['Add the skill points that the higher Intelligence earns at later levels.'] }) }, 5))),
  thing('Marvelous pigments', 4000, ['strong conjuration', 15, 'major creation'], 'With 10 minutes and a DC 15 Craft (painting) check, what is painted with them becomes real for good. A pot covers 100 square feet, for 1,000 cubic feet of ordinary lifeless things worth up to 2,000 gp. Gold and gems come out as tin and paste.', { left: ['Call for the Craft check, and add what is painted to the gear.'] }),
  thing('Restorative ointment', 4000, ['faint conjuration', 5, 'cure light wounds, neutralize poison, remove disease'], 'Each of the jar’s five doses works as neutralize poison, remove disease, or cure light wounds for 1d8 + 5.',
    { ...charged(5), does: [casts('Cure light wounds', 1, { charges: 1 }), casts('Neutralize poison', 3, { charges: 1 }), casts('Remove disease', 3, { charges: 1 })] }, 0.5),
  thing('Salve of slipperiness', 1000, ['faint conjuration', 6, 'grease'], 'For 8 hours, or until alcohol wipes it off, it gives a +20 competence bonus on Escape Artist checks, and no web or magic rope can hold. On a floor it is a grease spell for as long. A flask of sovereign glue must be lined with it.',
    { does: [works('Slippery', '+20 on Escape Artist, and webs have no hold.', { aim: 'ally' }, [lasting('4800', { features: [modifying(skilled(20, 'escape artist')), has('proof-against-spells', { choice: 'web animate-rope entangling-rope' })] })], once), casts('Grease', 1, { lasts: '4800', ...once })] }),
  thing('Shrouds of disintegration', 6600, ['strong transmutation', 15, 'disintegrate'], 'On command, once, they turn the body that they wrap to dust.', {}, 10),
  thing('Silversheen', 250, ['faint transmutation', 5, ''], 'As a standard action it makes one melee weapon or 20 pieces of ammunition count as alchemical silver for an hour, in place of any other material.',
    { does: [works('Silversheen', 'The weapon counts as silver, and deals 1 less damage.', { aim: 'ally' }, [lasting('600', { onWeapon: 'manufactured', features: [has('silvered')] })], once)] }),
  thing('Sovereign glue', 2400, ['strong transmutation', 20, 'make whole'], 'An ounce joins a square foot of any two things for ever, once it has had a round to set. Only universal solvent parts them. Its flask holds 1d8 − 1 ounces, and must be lined afresh with salve of slipperiness within a round of each pouring.'),
  thing('Stone salve', 4000, ['strong abjuration and transmutation', 13, 'flesh to stone, stoneskin'], 'An ounce works as stone to flesh on the petrified, and as stoneskin on anyone else.', { does: [casts('Stoneskin', 4, once), casts('Stone to flesh', 6, once)] }),
  thing('Unguent of timelessness', 150, ['faint transmutation', 3, ''], 'Anything once alive that is coated with it ages a day in a year, and has a +1 resistance bonus on saves, until it is dispelled. A flask coats eight Medium things, four Large or two Huge.'),
  thing('Universal solvent', 50, ['strong transmutation', 20, 'disintegrate'], 'As a standard action it dissolves sovereign glue or the goo of a tanglefoot bag.', { does: [works('Dissolve', 'Frees a creature from goo.', { aim: 'ally' }, [remove('goo')], once)] }),
];
