// Wondrous items that are carried and taken out when they are needed.
import type { Activation } from '../../../model/activation';
import { modifying } from '../../../model/passive-features';
import { bonus, condition, damage, half, lasting, negates, only as when, penalty, summon } from '../../spells/notation';
import { weaponNamed } from '../arms';
import {
  being,
  casts,
  charged,
  counted,
  daily,
  deed,
  has,
  magicFields,
  only,
  onWearer,
  rejects,
  self,
  switched,
  upTo,
  weekly,
  wondrous,
  works,
  byTheRound,
  type BookItem,
  type Magic,
  type More,
} from '../notation';
import { moves, summons } from './borrowed';
import { madeFrom } from './specific-armor';
import { weaponLike } from './specific-weapons';
import { NUMERALS } from './worn';

const thing = (name: string, price: number, weight: number, magic: Magic, description: string, more: More = {}) =>
  wondrous(name, 'packed', price, weight, magic, description, more);
const around = (feet: number) => ({ area: { shape: 'radius', feet } }) as const;
const cone = (feet: number) => ({ area: { shape: 'cone', feet } }) as const;
const will = (dc: number) => ({ save: { ...negates('will'), dc } });
const RIFT =
  'A bag of holding that is put in a portable hole is lost with it in the Astral Plane. A hole that is put in a bag drags everything within 10 feet there, and both are destroyed.';

const figurine = (
  kind: string,
  price: number,
  text: string,
  does: Activation[],
  left: string[] = [],
  magic: Magic = ['moderate transmutation', 11, 'animate objects'],
) =>
  thing(
    `Figurine of wondrous power (${kind})`,
    price,
    0,
    magic,
    `${text}\n\nIt comes to life when it is tossed down with a command word, obeys its owner and understands Common. If slain it is a statuette again, and if broken as a statuette it is ruined.`,
    { does, left },
  );

const commanding = (
  name: string,
  element: string,
  weight: number,
  level: number,
  text: string,
  greater: string,
  spell = 'VII',
  left: string[] = [],
) =>
  thing(
    name,
    100_000,
    weight,
    ['strong conjuration', level, `summon monster VI, summon monster ${spell}`],
    `${text} The words take a full round, and the elemental stays for ${level} rounds. There can be only one at a time.`,
    {
      does: ['Large', greater].map((size) => summons(`${size} ${element} elemental`, 'cl', { action: 'full-round' })),
      left: [...left, 'Allow no second elemental while the first is there.'],
    },
  );

const blasting = (
  name: string,
  price: number,
  magic: Magic,
  dice: number,
  deaf: string,
  dc: number,
  crystal: number,
  stuns = false,
) =>
  thing(
    name,
    price,
    1,
    magic,
    `Blown with its command word, it deals ${dice}d6 sonic damage in a 40-foot cone${stuns ? ', stuns for a round' : ''} and deafens for ${deaf} rounds. A DC ${dc} Fortitude save halves the damage and stops the rest. Crystalline things take ${crystal}d6, with a Will save only if they are carried. Each use after the first in a day adds a 20% chance that it explodes for 10d6 damage to the blower.`,
    {
      does: [
        works(
          'Blast',
          `${dice}d6 sonic damage, and deafness.`,
          { ...cone(40), tags: ['sonic'], save: { ...half('fort'), dc } },
          [damage(`${dice}d6`, 'sonic'), condition('deafened', deaf), ...(stuns ? [condition('stunned', '1')] : [])],
          deed('overuse', { dice: '10d6' }),
        ),
      ],
      left: [`Crystalline things take ${crystal}d6.`],
    },
  );

// prettier-ignore
const TRICKS = [['gray', 900, 3, 'II', '30 Bat, 60 Rat, 75 Cat, 90 Weasel, 100 Badger'], ['rust', 3000, 5, 'III', '30 Wolverine, 60 Wolf, 85 Boar, 100 Black bear'], ['tan', 6300, 9, 'V', '30 Brown bear, 60 Lion, 80 Heavy warhorse, 90 Tiger, 100 Rhinoceros']] as const;

const trigger = { ...daily(1), triggered: true };
const healing = ['Cure serious wounds', 'Remove blindness/deafness', 'Remove disease'].map((name) =>
  casts(name, 3, { at: 5, ...daily(1), pool: 'healing' }),
);
const karma = () =>
  works('Bead of karma', '+4 caster level.', onWearer, [lasting('100', penalty(4, 'casterLevel'))], {
    ...daily(1),
    needs: being('a divine caster'),
  });
const BEADS =
  'Each bead works once a day, from anywhere on its owner’s person, and loses its magic off the strand. The bead of healing casts cure serious wounds, remove blindness/deafness or remove disease at caster level 5.';
const KARMA = 'The bead of karma gives a divine caster +4 caster level for 10 minutes.';

// prettier-ignore
export const tools = (): BookItem[] => [
  thing('Apparatus of the crab', 90_000, 500, ['strong evocation and transmutation', 19, 'animate objects, continual flame, have 8 ranks in Knowledge (architecture and engineering)'], 'An iron barrel with a hidden hatch (Search DC 20), which unfolds into a lobster-like craft for two. It has 200 hit points, hardness 15, Armor Class 20, a speed of 20 feet on land or in water, and two pincers at +12 for 2d8. It dives to 900 feet, with air for two for 1d4 + 1 hours.\n\nEach of its ten unmarked levers takes a full round, and works once a round: 1 legs and tail, 2 front porthole, 3 side portholes, 4 pincers and feelers, 5 snap, 6 forward and back, 7 turn, 8 lamps, 9 rise and sink, 10 hatch.', { left: ['Add it to a fight as a creature, with these figures.'] }),
  ...([[2500, 15, 250, 30], [5000, 25, 500, 70], [7400, 35, 1000, 150], [10_000, 60, 1500, 250]] as const).map(([price, weight, holds, room], type) =>
    thing(`Bag of holding type ${NUMERALS[type]}`, price, weight, ['moderate conjuration', 9, 'secret chest'], `It holds ${holds} pounds or ${room} cubic feet, and always weighs ${weight} pounds. Finding something in it is a move action, or a full round if it holds more than a backpack would. It has air for 10 minutes. Overloading or piercing it ruins it and loses everything; turning it inside out only empties it.\n\n${RIFT}`, { holds })),
  ...TRICKS.map(([color, price, level, numeral, choice]) => thing(`Bag of tricks (${color})`, price, 0, [`${level > 5 ? 'moderate' : 'faint'} conjuration`, level, `summon nature’s ally ${numeral}`],
    `Ten times a week a ball of fur can be thrown from it up to 20 feet. It becomes an animal that knows every trick and serves for 10 minutes, one at a time. On d%, up to: ${choice.toLowerCase()}.`, { does: [{ name: 'Draw an animal', ...self, ...weekly(10), ...deed('draw-creature', { choice, amount: 100 }) }], left: ['Allow no second animal while the first is there.'] })),
  thing('Blessed book', 12_500, 1, ['moderate transmutation', 7, 'secret page'], 'A small, locked, waterproof book. A wizard can fill its 1,000 pages with spells without paying the 100 gp a page. It is always found blank.'),
  thing('Folding boat', 7200, 4, ['faint transmutation', 6, 'fabricate, have 2 ranks in Craft (shipmaking)'], 'Three command words make it a box a foot long, a 10-foot boat for four with oars and a sail, or a decked 24-foot ship for fifteen.'),
  thing('Bottle of air', 7250, 2, ['moderate transmutation', 7, 'water breathing'], 'It is always full of fresh air. A breath from it is a standard action, and it can be passed around.'),
  commanding('Bowl of commanding water elementals', 'water', 3, 13, 'Filled with fresh water it summons a Large water elemental, and with salt water a Huge one.', 'Huge'),
  commanding('Brazier of commanding fire elementals', 'fire', 5, 13, 'A fire in it summons a Large fire elemental, or with brimstone a Huge one.', 'Huge'),
  commanding('Censer of controlling air elementals', 'air', 1, 17, 'Incense in it summons a Large air elemental, and incense of meditation an elder one.', 'Elder', 'IX'),
  commanding('Stone of controlling earth elementals', 'earth', 5, 13, 'It summons a Huge earth elemental, or from sand or unhewn stone a Large one, which takes 1d4 rounds to appear.', 'Huge', 'VII', ['Hold the elemental back for 1d4 rounds.']),
  thing('Broom of flying', 17_000, 3, ['moderate transmutation', 9, 'overland flight, permanency'], 'It flies for 9 hours a day in any portions, with average maneuverability: at 40 feet with 200 pounds, or 30 feet with 400. It can fly alone to a place that its owner knows, and comes when called from 300 yards.',
    { does: [works('Riding the broom', 'Flies at 40 feet.', onWearer, [lasting(null, { features: [moves('fly', 40, 'average')] })], byTheRound(5400))] }),
  ...([['5 ft. by 5 ft.', 20_000, 8, 200], ['5 ft. by 10 ft.', 35_000, 15, 400], ['10 ft. by 10 ft.', 60_000, 10, 800]] as const).map(([size, price, weight, load]) =>
    thing(`Carpet of flying (${size})`, price, weight, ['moderate transmutation', 10, 'overland flight, permanency'], `It obeys spoken directions from anyone in earshot who knows its word. It carries ${load} pounds at 40 feet or twice that at 30, with average maneuverability, and can hover.`,
      { does: [works('Riding the carpet', 'Flies at 40 feet.', onWearer, [lasting(null, { features: [moves('fly', 40, 'average')] })], switched)] })),
  wondrous('Chaos diamond', 'held', 160_000, 1, ['strong varied', 19, 'cloak of chaos, magic circle against law, lesser confusion, word of chaos, be chaotic'], 'It casts lesser confusion, magic circle against law, word of chaos and cloak of chaos, each 1d4 times a day, rolled in secret. An owner who is not chaotic has a negative level.',
    { features: [rejects('not(is_chaotic)')], does: ([['Lesser confusion', 1], ['Magic circle against law', 3], ['Word of chaos', 7], ['Cloak of chaos', 8]] as const).map(([name, level]) => casts(name, level, daily(4))), left: ['Each power has only 1d4 of its four uses on any day.'] }),
  thing('Chime of interruption', 16_800, 1, ['moderate evocation', 7, 'shout'], 'It can be struck once in 10 minutes, and rings for 3. Meanwhile a spell with a verbal component within 30 feet takes a Concentration check at DC 15 + its level.',
    { does: [works('Ringing chime', 'Spells need Concentration at DC 15 + their level.', around(30), [lasting('30', { features: [has('distracted', { amount: 15 })] })], { uses: 1, per: 'ten minutes' })], left: ['A spell with no verbal component needs no check.'] }),
  thing('Chime of opening', 3000, 1, ['moderate transmutation', 11, 'knock'], 'Each of its ten notes opens, within a round, one lock, bar, shackle or secret door that its owner can see, or ends a hold portal or an arcane lock from a caster below 15th level. Silence stops it.', { ...charged(10), does: [counted('Sound the chime', 'Opens one fastening.', { charges: 1 })] }),
  ...([['', 42_000, '', '', []], [' with see invisibility', 50_000, 'see invisibility', ' Its user sees the invisible there.', []], [' with detect thoughts', 51_000, 'detect thoughts', ' Detect thoughts works through it (Will DC 13).', [casts('Detect thoughts', 2, { dc: 13 })]],
    [' with telepathy', 70_000, 'suggestion', ' Its user can talk by thought with whoever is seen, and once a day plant a suggestion (Will DC 14).', [casts('Suggestion', 3, { dc: 14, ...daily(1) })]], [' with true seeing', 80_000, 'true seeing', ' Its user has true seeing there.', []]] as const).map(([kind, price, spell, text, does]) =>
    thing(`Crystal ball${kind}`, price, 7, ['moderate divination', 10, `scrying, ${spell}`], `It casts scrying at will (Will DC 16), across any distance and into other planes.${text}`, { does: [casts('Scrying', 4, { dc: 16 }), ...does], ...(spell && does.length === 0 && { left: [`Tell its user what ${spell} shows there.`] }) })),
  thing('Cube of force', 62_000, 0, ['moderate evocation', 10, 'wall of force'], 'It raises a 10-foot cube of force that moves with its owner, and has 36 charges a day.\n\n|Keeps out|Charges a minute|Top speed\n|Gas and wind|1|30 ft.\n|Nonliving matter|2|20 ft.\n|Living matter|3|15 ft.\n|Magic|4|10 ft.\n|Everything|6|10 ft.\n\nAn attack drains a charge for each 10 damage above 30. Wall of fire drains 2, passwall 3, phase door 5, disintegrate or a horn of blasting 6 and prismatic spray 7, and none of those passes in or out.',
    { does: ([['gas and wind', 1, 30], ['nonliving matter', 2, 20], ['living matter', 3, 15], ['magic', 4, 10], ['everything', 6, 10]] as const).map(([what, takes, feet]) =>
      works(`Keep out ${what}`, `For a minute, at a speed of at most ${feet} feet.`, onWearer, [lasting('10', penalty(`min(0, ${feet} - speed)`, 'speed'))], { uses: 36, pool: 'charges', takes })), left: ['Stop what the screen keeps out, and take the charges that attacks drain.'] }),
  thing('Cube of frost resistance', 27_000, 0, ['faint abjuration', 5, 'protection from energy'], 'A press makes a 10-foot cube around it, in which it is at least 65°F and all cold is absorbed. Over 50 cold damage in a round shuts it off for an hour, and over 100 within 10 rounds destroys it.',
    { does: [works('Warm field', 'Immune to cold.', onWearer, [lasting(null, { features: [{ parts: [{ kind: 'defense', defenses: { immunities: ['cold'] } }] }] })], switched)], left: ['Others in the cube are protected too, and too much cold shuts it off or destroys it.'] }),
  thing('Cubic gate', 164_000, 0, ['strong conjuration', 13, 'plane shift'], 'Each face is keyed to a plane, one being the Material. A press opens or shuts a gate to a random spot there, one at a time, through which an outsider comes on a 10% chance each minute. A double press carries the presser there, with everyone adjacent who fails a DC 23 Will save.', { does: [casts('Plane shift', 7, { dc: 23 }), counted('Open a gate', 'An outsider comes through one minute in ten.')], left: ['Roll each minute for an outsider at an open gate.'] }),
  thing('Darkskull', 60_000, 5, ['moderate evocation [evil]', 9, 'unhallow, be evil'], 'Wherever it goes, the ground around it is under unhallow, with no spell tied to that.', { does: [casts('Unhallow', 5, { action: 'free' })] }),
  thing('Decanter of endless water', 9000, 2, ['moderate transmutation', 9, 'control water'], 'On command it pours fresh or salt water: 1 gallon a round, a 5-foot fountain of 5, or a 20-foot geyser of 30. The geyser deals 1d4 damage to one target a round, and knocks its holder down on a failed DC 12 Strength check.',
    { does: [works('Geyser', '1d4 damage.', { range: { feet: 20 } }, [damage('1d4', 'bludgeoning')], deed('recoil', { amount: 12 }))] }),
  thing('Dimensional shackles', 28_000, 5, ['moderate abjuration', 11, 'dimensional anchor'], 'They fit anyone from Small to Large, who is then under dimensional anchor with no save. Breaking or slipping them is DC 30.',
    { does: [works('Shackled', 'Cannot travel between dimensions.', {}, [lasting(null, { tags: ['dimensional anchor'], escape: { action: 'full-round', test: { kind: 'str', dc: 30, slip: 30 } } })])] }),
  thing('Drums of panic', 30_000, 10, ['moderate necromancy', 7, 'fear'], 'Once a day the pair casts fear on all within 120 feet (Will DC 16 partial), except those within 20 feet.', { does: [casts('Fear', 4, { dc: 16, ...daily(1), summary: 'Select all from 20 to 120 feet away.' })] }),
  thing('Efficient quiver', 1800, 2, ['moderate conjuration', 9, 'secret chest'], 'It holds sixty things like arrows, eighteen like javelins and six like bows or staffs, at no more weight, and hands out whichever is wanted.', { holds: 70 }),
  thing('Efreeti bottle', 145_000, 1, ['strong conjuration', 14, 'summon monster VII'], 'It can be opened once a day. On d%: 01–10 the efreeti is mad and attacks, 11–90 it serves for 10 minutes, and 91–100 it grants three wishes. After madness or wishes it is gone for good.', { does: [summons('Efreeti', '100', { ...daily(1), ...deed('efreeti') })] }),
  thing('Eversmoking bottle', 5400, 1, ['faint transmutation', 3, 'pyrotechnics'], 'Unstoppered, it blots out all sight within 50 feet in a round, and 10 feet more each round up to 100, until a command word seals it. A moderate wind then clears the smoke in 4 rounds, and a strong one in 1.', { does: [counted('Smoke', 'Nobody can see in it.', switched)], left: ['Give total concealment to those in the smoke.'] }),
  figurine('bronze griffon', 10_000, 'It is a griffon twice a week, for up to 6 hours.', [summons('Griffon', '3600', weekly(2))]),
  figurine('ebony fly', 10_000, 'Three times a week, for up to 12 hours, it is a pony-sized fly with a hippogriff’s statistics and no attacks.', [summons('Hippogriff', '7200', weekly(3))], ['The fly makes no attacks.']),
  figurine('golden lions', 16_500, 'The pair are lions once a day, for up to an hour. If slain they cannot come back for a week.', [summons('Lion', '600', daily(1), '2')], ['A slain lion rests for a week.']),
  figurine('ivory goats', 21_000, 'The goat of traveling is a heavy horse for 24 hours a week, and rests a day after each use. The goat of travail, once a month for 12 hours, is a nightmare with two horns for 1d8 + 4, or 6 more in a charge. The goat of terror, once in two weeks for 3 hours, is a light warhorse whose horns serve its rider as a +3 lance and a +5 longsword, and which spreads fear for 30 feet when ridden to the attack (Will DC 16 partial).',
    [summons('Heavy horse', '14400', weekly(1)), summons('Nightmare', '7200', { uses: 1, per: 'month' }), summons('Light warhorse', '1800', { uses: 1, per: 'two weeks' }), casts('Fear', 4, { dc: 16, action: 'free' })], ['Add the goats’ horns yourself.']),
  figurine('marble elephant', 17_000, 'It is an elephant four times a month, for up to 24 hours.', [summons('Elephant', '14400', { uses: 4, per: 'month' })]),
  figurine('obsidian steed', 28_500, 'Once a week, for up to 24 hours, it is a heavy warhorse that can use overland flight, plane shift or ethereal jaunt once a round, rider and all. One time in ten it carries a good rider to the lower planes and turns back into stone.',
    [summons('Heavy warhorse', '14400', weekly(1))], ['Cast the steed’s spells, and roll for a good rider.'], ['strong conjuration and transmutation', 15, 'animate objects, etherealness, fly, plane shift']),
  figurine('onyx dog', 15_500, 'Once a week, for up to 6 hours, it is a riding dog with Intelligence 8 that speaks Common, has +4 on Spot and Search and darkvision to 60 feet, and sees the invisible.', [summons('Riding dog', '3600', weekly(1))], ['Add the dog’s keener senses.']),
  figurine('serpentine owl', 9100, 'Once a day, for up to 8 hours, it is an owl or a giant owl that tells its owner by thought what it sees and hears. The third giant owl ends its magic.', [summons('Owl', '4800', daily(1)), summons('Giant owl', '4800', only(3))], ['A giant owl takes the day’s use too, and after the third the figurine has no magic.']),
  figurine('silver raven', 3800, 'For 24 hours a week, in any portions, it is a raven with hardness 10 that can carry a message as by animal messenger.', [summons('Raven', '14400', weekly(1))], ['The raven has hardness 10, and its hours can be split.'], ['faint enchantment and transmutation', 6, 'animal messenger, animate objects']),
  thing('Gem of brightness', 13_000, 0, ['faint evocation', 6, 'daylight'], 'It shines as a hooded lantern for nothing. For one of its 50 charges it shoots a ray 50 feet, and for five it flashes in a 30-foot cone. Either blinds for 1d4 rounds (Fortitude DC 14 negates).',
    { ...charged(50), does: ([['Blinding ray', 1, { touch: 'ranged', range: { feet: 50 } }], ['Blinding flash', 5, cone(30)]] as const).map(([name, charges, reach]) => works(name, 'Blinds for 1d4 rounds.', { ...reach, tags: ['light'], save: { ...negates('fort'), dc: 14 } }, [condition('blinded', '1d4')], { charges })) }),
  thing('Gem of seeing', 75_000, 0, ['moderate divination', 10, 'true seeing'], 'Whoever looks through it has true seeing, for 30 minutes a day in any portions.', { does: [casts('True seeing', 5, byTheRound(300))] }),
  thing('Handy haversack', 2000, 5, ['moderate conjuration', 9, 'secret chest'], 'It always weighs 5 pounds, and holds 80 pounds or 8 cubic feet, with 20 pounds or 2 cubic feet more in each of two pouches. What is wanted is always on top, and taking it out is a move action that provokes no attack.', { holds: 120 }),
  thing('Harp of charming', 7500, 5, ['faint enchantment', 5, 'suggestion'], 'Each 10 minutes of playing can carry a suggestion (Will DC 14), given a DC 14 Perform check. After a failure that audience is proof against the harpist for 24 hours.', { does: [casts('Suggestion', 3, { dc: 14, ...deed('perform', { amount: 14, choice: 'string instruments' }) })], left: ['After a failed check, allow no new try on that audience for 24 hours.'] }),
  blasting('Horn of blasting', 20_000, ['moderate evocation', 7, 'shout'], 5, '2d6', 16, 7), blasting('Greater horn of blasting', 70_000, ['strong evocation', 16, 'greater shout'], 10, '4d6', 19, 16, true),
  thing('Horn of fog', 2000, 1, ['faint conjuration', 3, 'obscuring mist'], 'Each round of blowing makes a 10-foot square of obscuring mist, which drifts straight on at 10 feet a round and lasts 3 minutes. A moderate wind clears it in 4 rounds, and a strong one in 1.', { does: [casts('Obscuring mist', 1)] }),
  thing('Horn of goodness/evil', 6500, 1, ['faint abjuration', 6, 'magic circle against good, magic circle against evil'], 'Once a day it raises a magic circle for an hour: against evil for a good owner, and against good for an evil one. It does nothing for anyone else.',
    { does: ([['evil', 'good'], ['good', 'evil']] as const).map(([foe, own]) => casts(`Magic circle against ${foe}`, 3, { ...daily(1), pool: 'horn', needs: being(own) })) }),
  thing('Horn of the tritons', 15_100, 2, ['moderate conjuration and transmutation', 8, 'fear, summon monster V, control water, be a triton or helped by one'], 'It can be blown once a day, or three times by a triton, and tritons hear it for 3 miles. It calms water for a mile, which dispels a summoned water elemental (Will DC 16); or calls obedient helpers that live there (01–30 5d4 Large sharks, 31–80 5d6 Medium sharks, 81–100 1d10 sea cats); or panics aquatic creatures of Intelligence 1 or 2 within 500 feet, which are shaken for 3d6 rounds on a DC 16 Will save.',
    { does: [counted('Calm the waters', 'For a mile around.', { ...daily(1), pool: 'horn' }), { name: 'Call sea creatures', ...self, ...daily(1), pool: 'horn', ...deed('draw-creature', { choice: '30 5d4 Large shark, 80 5d6 Medium shark, 100 1d10 Sea cat' }) },
      works('Panic sea creatures', 'Aquatic animals flee.', { ...around(500), affects: 'aquatic and intelligence > 0 and intelligence < 3', tags: ['fear', 'mind-affecting'], ...will(16), onSave: [condition('shaken', '3d6')] }, [condition('panicked', 'cl')], { ...daily(1), pool: 'horn' })], left: ['A triton can blow it three times a day.', 'Calming the water dispels a summoned water elemental that fails its save.'] }),
  ...([['silver', '2d4 + 2', '2nd', 'Anyone can use it'], ['brass', '2d4 + 1', '3rd', 'They attack a blower who casts no spells'], ['bronze', '2d4', '4th', 'They attack a blower who has neither all martial weapons nor bardic music'], ['iron', '1d4 + 1', '5th', 'They attack a blower who has neither all martial weapons nor bardic music']] as const).map(([metal, count, level, who]) =>
    thing(`Horn of Valhalla (${metal})`, 50_000, 2, ['strong conjuration', 13, 'summon monster VI'], `Once in seven days it summons ${count} human barbarians of ${level} level, with starting gear, who fight for up to an hour. They are really constructs. ${who}.`, { does: [counted('Blow the horn', `${count} barbarians of ${level} level.`, weekly(1))], left: ['Add the barbarians to the fight.'] })),
  thing('Instant fortress', 55_000, 0, ['strong conjuration', 13, 'mage’s magnificent mansion'], 'On command this cube grows in a round into an adamantine tower 20 feet square and 30 high, rooted 10 feet deep, whose door opens only for its owner. Anyone else caught as it grows takes 10d10 damage (Reflex DC 19 for half). Its walls have hardness 20 and 100 hit points, and only wish or miracle mends them, by 50. It folds up only when empty.',
    { does: [works('Raise the tower', '10d10 to those who are caught.', { targets: 'any', save: { ...half('ref'), dc: 19 } }, [damage('10d10', 'bludgeoning')])] }),
  thing('Iron bands of binding', 26_000, 1, ['strong evocation', 13, 'grasping hand'], 'Once a day this iron ball can be thrown, as a ranged touch attack, to hold a creature of up to Large size immobile until the word is spoken. A DC 30 Strength check breaks and ruins it, and a DC 30 Escape Artist check slips it.',
    { does: [works('Bound in iron', 'Cannot move.', { touch: 'ranged', affects: 'size < 2' }, [lasting(null, { conditions: ['helpless'], tags: ['hindered movement'], escape: { action: 'full-round', test: { kind: 'str', dc: 30, slip: 30 } } })], daily(1))] }),
  thing('Iron flask', 170_000, 1, ['strong conjuration', 20, 'trap the soul'], 'Once a day its word draws in a creature from another plane within 60 feet (Will DC 19 negates, at +2 if it has been in before). It holds one. Freed with the word, the captive serves for an hour; otherwise it does as it likes. Half of those found hold an elemental or an outsider.',
    { does: [works('Trapped in the flask', 'Out of the fight until it is freed.', { range: { feet: 60 }, affects: 'extraplanar', ...will(19) }, [lasting(null, { conditions: ['helpless'] })], daily(1))], left: ['Take the captive out of the fight.', 'Add 2 to the save of a creature that has been in the flask before.'] }),
  thing('Lantern of revealing', 30_000, 2, ['faint evocation', 5, 'invisibility purge'], 'A hooded lantern that, while lit, shows everything invisible within 25 feet as invisibility purge does.', { does: [casts('Invisibility purge', 3, switched)] }),
  wondrous('Lens of detection', 'held', 3500, 1, ['moderate divination', 9, 'true seeing'], 'Its user has +5 on Search checks, and on Survival checks to follow tracks.', { gives: [...when('search', penalty(5, 'skills')), ...when(['survival', 'tracking'], penalty(5, 'skills'))] }),
  thing('Lyre of building', 13_000, 5, ['faint transmutation', 6, 'fabricate'], 'Once a day it makes all buildings within 300 feet proof against any attack for 30 minutes. Once a week it builds or digs, each half hour of playing doing three days’ work of a hundred people. Each hour after the first takes a DC 18 Perform check to go on.', { does: [counted('Protect buildings', 'For 30 minutes.', daily(1)), counted('Build', '300 days’ work for each half hour.', weekly(1))] }),
  madeFrom('wondrous item', weaponNamed('Warhammer'), 'Mattock of the titans', 23_348, null, 'A digging tool 10 feet long, with which a Huge or larger creature loosens a 10-foot cube of earth in 10 minutes, or of rock in an hour. It is a Gargantuan +3 adamantine warhammer, for 4d6 damage.',
    { ...magicFields('Craft Wondrous Item', ['strong transmutation', 16, 'Craft Magic Arms and Armor, move earth']), enhancement: 3, material: 'adamantine', weight: 120, ...weaponLike('Warhammer', { damage: '4d6' }), cost: [13_348, 800], left: ['It is made for a Gargantuan wielder: apply the penalty for its size, and keep its dice at 4d6.'] }),
  madeFrom('wondrous item', weaponNamed('Greatclub'), 'Maul of the titans', 25_305, null, 'A +3 greatclub 8 feet long, which deals triple damage to objects. A wielder with Strength below 18 attacks at −4.',
    { ...magicFields('Craft Wondrous Item', ['strong evocation', 15, 'Craft Magic Arms and Armor, clenched fist']), enhancement: 3, weight: 160, features: [{ ...modifying(penalty(-4, 'attack')), condition: 'str_score < 18' }], cost: [12_305, 480], left: ['Triple its damage against objects.'] }),
  thing('Mirror of life trapping', 200_000, 50, ['strong abjuration', 17, 'imprisonment'], 'While it is active, a living creature within 30 feet that sees its reflection is drawn into one of fifteen cells, without its gear (Will DC 23 negates). One who knows better avoids it half of the time. Words for each prisoner bring it up to talk or set it free. A sixteenth frees one at random, and breaking the mirror frees all.',
    { does: [works('Trapped in the mirror', 'Out of the fight until it is freed.', { ...around(30), affects: 'living', ...will(23) }, [lasting(null, { conditions: ['helpless'] })], { action: 'free' })], left: ['Take the captives out of the fight.', 'Roll 50% to leave out a creature that knows what the mirror is.'] }),
  thing('Mirror of mental prowess', 175_000, 40, ['strong conjuration and divination', 17, 'detect thoughts, clairaudience/clairvoyance, gate, legend lore'], 'From within 25 feet its owner reads the thoughts of whoever it reflects, in any language. It shows far places as clairvoyance does, on familiar planes too, and can be stepped through to them. An unseen portal leads back for up to 24 hours, which those with Intelligence 12 may notice. Once a week it answers a short question about a creature that it shows, as legend lore would.',
    { does: [casts('Detect thoughts', 2), casts('Clairaudience/clairvoyance', 3), casts('Legend lore', 6, weekly(1))] }),
  thing('Mirror of opposition', 92_000, 45, ['strong necromancy', 15, 'clone'], 'Four times a day, while it is active, a creature that sees its reflection is attacked by an exact double with all of its gear and magic. The double and its things vanish when either of the two is beaten.', { does: [{ name: 'Make a double', ...daily(4), ...deed('double') }], left: ['Take the double out of the fight when either of the two is beaten.'] }),
  thing('Orb of storms', 48_000, 6, ['strong varied', 18, 'control weather, endure elements, storm of vengeance'], 'It casts control weather once a day and storm of vengeance once a month, and its owner is always under endure elements.', { defenses: { immunities: ['exposure'] }, does: [casts('Control weather', 7, daily(1)), casts('Storm of vengeance', 9, { uses: 1, per: 'month' })] }),
  ...upTo(9).map((amount) => thing(`Pearl of power (level ${amount})`, 1000 * amount ** 2, 0, ['strong transmutation', 17, `be able to cast spells of level ${amount}`], `Once a day, on command, its owner gets back one spell of level ${amount} that was prepared and has been cast.`, { does: [{ name: 'Recall a spell', ...self, ...daily(1), ...deed('recall-spell', { amount }) }] })),
  thing('Pearl of power (two spells)', 70_000, 0, ['strong transmutation', 17, 'be able to cast spells of level 6'], 'Each day its owner can get back two spells that were prepared and have been cast, of different levels up to 6th.', { does: [{ name: 'Recall a spell', ...self, ...daily(2), ...deed('recall-spell', { most: 6 }) }] }),
  wondrous('Pearl of the sirines', 'held', 15_300, 0, ['moderate abjuration and transmutation', 8, 'freedom of movement, water breathing'], 'Whoever holds it breathes water, swims at 60 feet, and acts and casts under water unhindered.', { features: [moves('swim', 60)], defenses: { immunities: ['drowning'] }, left: ['Spare its holder the penalties for acting and casting under water.'] }),
  thing('Pipes of haunting', 6000, 3, ['faint necromancy', 4, 'scare'], 'Twice a day, with a DC 15 Perform check, they frighten those of under 6 Hit Dice within 30 feet for 4 rounds (Will DC 13 negates).',
    { does: [works('Haunting tune', 'Frightened for 4 rounds.', { ...around(30), affects: 'hd < 6', tags: ['fear', 'mind-affecting', 'sonic'], ...will(13) }, [condition('frightened', '4')], { ...daily(2), ...deed('perform', { amount: 15, choice: 'wind instruments' }) })] }),
  thing('Pipes of pain', 12_000, 3, ['faint enchantment and evocation', 6, 'sound burst, be a bard'], 'With a DC 15 Perform check they fascinate all within 30 feet (Will DC 14 negates). When the music stops, any noise deals those 1d4 damage a round for 2d4 rounds, in which sonic damage is doubled. From then on, as a curse, they are shaken wherever it is not wholly silent.',
    { does: [works('Wondrous melody', 'End this effect when the music stops.', { ...around(30), tags: ['mind-affecting', 'sonic', 'compulsion'], ...will(14) }, [lasting(null, { conditions: ['fascinated'] })], deed('perform', { amount: 15, choice: 'wind instruments' })),
      works('Pain', 'For those who were fascinated, as the music stops.', { action: 'free', targets: 'any' }, [lasting('2d4', { eachTurn: { outcomes: [damage('1d4')] } }), lasting(null, { name: 'Pained by noise', conditions: ['shaken'], tags: ['curse'] })])], left: ['Double sonic damage while the pain lasts, and lift both in silence.'] }),
  thing('Pipes of the sewers', 1150, 3, ['faint conjuration', 2, 'charm animal, summon nature’s ally I, have wild empathy'], 'They call 1d3 rat swarms from within 400 feet, which take a round for each 50. On a DC 10 Perform check (15 for a second call in a day, plus the Hit Dice of any rival master) the rats obey while the piper plays. Otherwise they attack the piper.',
    { does: [works('Call rats', '1d3 rat swarms.', { targets: '0' }, [summon([{ creature: 'Rat swarm', count: '1d3' }], '600')], deed('perform', { amount: 10, choice: 'wind instruments' }))], left: ['On a failed check the rats come and attack the piper. They leave when the music stops.', 'Raise the DC for a second call in a day, or for a rival master.'] }),
  thing('Pipes of sounding', 1800, 3, ['faint illusion', 2, 'ghost sound'], 'Someone who can play wind instruments can make any sound with them, as by ghost sound.', { does: [casts('Ghost sound', 0)] }),
  thing('Portable hole', 20_000, 0, ['moderate conjuration', 12, 'plane shift'], `Spread on a surface, this cloth is a hole 6 feet across and 10 deep. It can be folded up from inside or out, and weighs nothing whatever it holds. It has air for one Medium creature for 10 minutes.\n\n${RIFT}`, { holds: 100_000 }),
  thing('Ring gates', 40_000, 2, ['strong conjuration', 17, 'gate'], 'What goes into one of these two 18-inch hoops comes out of the other, within 100 miles on one plane and up to 100 pounds a day. One can reach, look, strike or cast through. A Small creature slips through on a DC 13 Escape Artist check, and a smaller one freely.'),
  thing('Rope of climbing', 3000, 3, ['faint transmutation', 3, 'animate rope'], 'This 60-foot rope bears 3,000 pounds. While one end is held it snakes 10 feet a round in any direction, and ties and unties itself. Knotted on command, it is 50 feet long and lowers Climb DCs by 10.', { left: ['Lower the Climb DC when it is knotted.'] }),
  thing('Rope of entanglement', 21_000, 5, ['moderate transmutation', 12, 'animate objects, animate rope, entangle'], 'On command it lashes 20 feet forward or 10 up and entangles a victim, who gets free with a DC 20 Strength or Escape Artist check. It has Armor Class 22, hardness 10, damage reduction 5/slashing and 12 hit points, of which it regains one each 5 minutes unless it is severed.',
    { does: [works('Entangling rope', 'Entangled.', { range: { feet: 20 } }, [lasting(null, { conditions: ['entangled'], tags: ['hindered movement'], escape: { action: 'full-round', test: { kind: 'str', dc: 20, slip: 20 } } })])] }),
  thing('Scabbard of keen edges', 16_000, 1, ['faint transmutation', 5, 'keen edge'], 'It fits any blade, and three times a day casts keen edge on the one within.', { does: [casts('Keen edge', 3, { ...self, ...daily(3) })] }),
  thing('Stone of alarm', 2700, 2, ['faint abjuration', 3, 'alarm'], 'On command it sticks to an object. If anyone then touches that without the word, it shrieks for an hour, and is heard a quarter of a mile off.'),
  wondrous('Stone of good luck', 'held', 20_000, 0, ['faint evocation', 5, 'divine favor'], 'The owner of this luckstone has a +1 luck bonus on saves, ability checks and skill checks.', { gives: bonus(1, 'luck', 'saves', 'skills', 'checks') }),
  ...([['courser', 10_000, 'Heavy horse'], ['destrier', 14_800, 'Heavy warhorse']] as const).map(([kind, price, horse]) => thing(`Stone horse (${kind})`, price, 6000, ['strong transmutation', 14, 'flesh to stone, animate objects'],
    `On command this statue is a ${horse.toLowerCase()} with hardness 10, which carries 1,000 pounds and never tires or eats. It mends 1 hit point for each 50 gp of gems that it is fed, or heals as a horse after stone to flesh.`, { does: [summons(horse, null)], left: ['The horse has hardness 10, and heals only by gems or after stone to flesh.'] })),
  thing('Lesser strand of prayer beads', 9600, 0, ['faint varied', 5, 'bless, cure serious wounds|remove blindness/deafness|remove disease'], `${BEADS} The bead of blessing casts bless, by spell trigger.`, { does: [casts('Bless', 1, { at: 1, ...trigger }), ...healing] }),
  thing('Strand of prayer beads', 25_800, 0, ['moderate varied', 9, 'cure serious wounds|remove blindness/deafness|remove disease, righteous might, chaos hammer|holy smite|order’s wrath|unholy blight'], `${BEADS} ${KARMA} The bead of smiting casts chaos hammer, holy smite, order’s wrath or unholy blight at caster level 7 (Will DC 17), by spell trigger.`,
    { does: [...healing, karma(), ...['Chaos hammer', 'Holy smite', 'Order’s wrath', 'Unholy blight'].map((name) => casts(name, 4, { at: 7, dc: 17, ...trigger, pool: 'smiting' }))] }),
  thing('Greater strand of prayer beads', 95_800, 0, ['strong varied', 17, 'cure serious wounds|remove blindness/deafness|remove disease, righteous might, gate, wind walk'], `${BEADS} ${KARMA} The bead of wind walking casts wind walk at caster level 11, by spell trigger. The bead of summons, once only, brings a divine caster a mighty servant of their deity for a day; a frivolous call costs the caller’s items and a geas.`,
    { does: [...healing, karma(), casts('Wind walk', 6, { at: 11, ...trigger }), counted('Bead of summons', 'An emissary serves for a day.', { ...only(1), needs: being('a divine caster') })], left: ['Choose the emissary, and add it to the fight.'] }),
  thing('Sustaining spoon', 5400, 0, ['faint conjuration', 5, 'create food and water'], 'In an empty vessel it makes enough dull, nourishing gruel for four people a day.'),
  thing('Well of many worlds', 82_000, 0, ['strong conjuration', 17, 'gate'], 'It looks and folds like a portable hole, but is a two-way door to a random world or plane, and to another each time that it is moved.'),
  thing('Wind fan', 5500, 0, ['faint evocation', 5, 'gust of wind'], 'On command it casts gust of wind. Each use after the first in a day adds a 20% chance that it tears to rags.', { does: [casts('Gust of wind', 2, deed('overuse'))] }),
];
