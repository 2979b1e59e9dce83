// The SRD's sample traps, by Challenge Rating.
import { once } from 'es-toolkit';
import type { Symptom } from '../../model/affliction';
import { featureId } from '../../model/feature-text';
import { trapSchema, type Trap, type TrapInput } from '../../model/trap';
import { condition, lasting, power } from '../spells/notation';
// prettier-ignore
import { allInTwo, blow, cast, crushes, device, gas, hiddenLock, hiddenSwitch, lock, pit, shoots, spikedPit, swings, tenFeet, trap, twoSquares, venom, ward } from './notation';

const ALARM = 'proximity (alarm)';
const ATTACHED = 'touch (attached)';
const SIGHT = 'visual (true seeing)';
const [triple, quadruple] = [{ multiplier: 3 }, { multiplier: 4 }];
const oneShot = { reset: 'none' } as const;
const adjacent = { reach: 'everyone within 5 feet' };
const sapping: Symptom[] = [{ kind: 'ability', ability: 'con', amount: '1d4' }];
const mundane = { origin: 'extraordinary' } as const;

// prettier-ignore
const samples = (): TrapInput[] => [
  trap('Basic arrow trap', [1, 20, 20, 2000], 'proximity', 'manual', shoots('Arrow', 10, '1d6 p', triple)),
  trap('Camouflaged pit trap', [1, 24, 20, 1800], 'location', 'manual', pit(10)),
  trap('Deeper pit trap', [1, 20, 23, 1300], 'location', 'manual', pit(20, 15), twoSquares, hiddenSwitch),
  trap('Fusillade of darts', [1, 14, 20, 500], 'location', 'manual', shoots('Dart', 10, '1d4+1 p', { count: '1d4' }), allInTwo),
  trap('Poison dart trap', [1, 20, 18, 700], 'location', 'manual', shoots('Dart', 8, '1d4 p'), venom('Bloodroot')),
  trap('Poison needle trap', [1, 22, 20, 1300], 'touch', 'manual', shoots('Needle', 8, '1 p'), venom('Greenblood oil')),
  trap('Portcullis trap', [1, 20, 20, 1400], 'location', 'manual', swings('Portcullis', 10, '3d6 p'), { reach: 'whoever is beneath it', notes: 'Once it has dropped, it bars the way.' }),
  trap('Razor-wire across hallway', [1, 22, 15, 400], 'location', 'none', swings('Wire', 10, '2d6 s'), twoSquares),
  trap('Rolling rock trap', [1, 20, 22, 1400], 'location', 'manual', swings('Rock', 10, '2d6 b')),
  trap('Scything blade trap', [1, 21, 20, 1700], 'location', 'automatic', swings('Blade', 8, '1d8 s', triple)),
  trap('Spear trap', [1, 20, 20, 1200], 'location', 'manual', shoots('Spear', 12, '1d8 p', triple), { notes: 'The spear flies up to 200 feet.', leftToDm: 'Pick its victim at random among those in its line.' }),
  trap('Swinging block trap', [1, 20, 20, 500], 'touch', 'manual', swings('Stone block', 5, '4d6 b')),
  trap('Wall blade trap', [1, 22, 22, 2500], 'touch', 'automatic', swings('Scythe', 10, '2d4 s', quadruple), hiddenSwitch),

  trap('Box of brown mold', [2, 22, 16, 3000], 'touch (lifting the lid)', 'automatic', { damage: { amount: '3d6', type: 'cold', nonlethal: true }, leftToDm: 'Spring it again for each round spent near the open box.' }, adjacent),
  trap('Bricks from ceiling', [2, 20, 20, 2400], 'touch', 'repair', swings('Brick', 12, '2d6 b'), allInTwo),
  device([2, 26, 500, 40], ALARM, cast('Burning hands', 1, 11)),
  trap('Camouflaged pit trap', [2, 24, 19, 3400], 'location', 'manual', pit(20), twoSquares),
  device([2, 26, 500, 40], 'touch', cast('Inflict light wounds', 1, 11)),
  trap('Javelin trap', [2, 20, 18, 4800], 'location', 'manual', shoots('Javelin', 16, '1d6+4 p')),
  trap('Large net trap', [2, 20, 25, 3000], 'location', 'manual', tenFeet, { leftToDm: 'The net grapples with Strength 18. Remove its hold from whoever gets free.' },
    swings('Net', 5, ' b', { rider: power('Net', 'grappled, unless a DC 14 Reflex save is made', { ...mundane, save: { kind: 'ref', dc: 14 } }, lasting(null, { name: 'In a net', conditions: ['grappling'] })) })),
  trap('Pit trap', [2, 20, 20, 2000], 'location', 'manual', pit(40)),
  trap('Poison needle trap', [2, 22, 17, 4720], 'touch', 'repair', swings('Needle', 17, '1 p'), venom('Blue whinnis'), lock),
  trap('Spiked pit trap', [2, 18, 15, 1600], 'location', 'automatic', spikedPit(20), twoSquares),
  trap('Tripping chain', [2, 15, 18, 3800], 'location', 'automatic', { notes: 'It is two traps of CR 1. The second gains +4 against a victim whom the first has thrown down.',
    attacks: [blow('melee', 'Trip', 15, ' b', { touch: true, rider: power('Trip', 'knocked prone', mundane, condition('prone')) }), blow('melee', 'Spiked chain', 15, '2d4+2 p')] }),
  trap('Well-camouflaged pit trap', [2, 27, 20, 4400], 'location', 'repair', pit(10)),

  device([3, 26, 2500, 200], ALARM, cast('Burning hands', 5, 11)),
  trap('Camouflaged pit trap', [3, 24, 18, 4800], 'location', 'manual', pit(30), twoSquares),
  trap('Ceiling pendulum', [3, 15, 27, 14_100], 'timed', 'automatic', swings('Greataxe', 15, '1d12+8 s', triple)),
  ward('Fire trap', [3, 27, 85], cast('Fire trap', 3, 13, { version: 'In air' })),
  device([3, 27, 3500, 280], 'proximity (detect good)', cast('Extended bane', 3, 13)),
  device([3, 27, 3000, 240], 'touch', cast('Ghoul touch', 3, 13)),
  trap('Hail of needles', [3, 22, 22, 5400], 'location', 'manual', shoots('Volley', 20, '2d4 p')),
  device([3, 27, 3000, 240], ALARM, cast('Acid arrow', 3, undefined, { attack: 2 })),
  trap('Pit trap', [3, 20, 20, 3000], 'location', 'manual', pit(60)),
  trap('Poisoned arrow trap', [3, 19, 15, 2900], 'touch', 'manual', shoots('Arrow', 12, '1d8 p'), venom('Large scorpion venom', { dc: 14, initial: sapping, secondary: sapping }), lock),
  trap('Spiked pit trap', [3, 21, 20, 3600], 'location', 'manual', spikedPit(20), twoSquares),
  trap('Stone blocks from ceiling', [3, 25, 20, 5400], 'location', 'repair', swings('Stone block', 10, '4d6 b')),

  device([4, 28, 8000, 640], 'touch (detect chaos)', cast('Bestow curse', 5, 14)),
  trap('Camouflaged pit trap', [4, 25, 17, 6800], 'location', 'manual', pit(40), twoSquares),
  trap('Collapsing column', [4, 20, 24, 8800], ATTACHED, 'none', swings('Stone block', 15, '6d6 b')),
  ward('Glyph of warding (blast)', [4, 28, 350], cast('Glyph of warding', 5, 14, { version: 'Blast of acid' }), adjacent),
  device([4, 28, 7500, 600], ALARM, cast('Lightning bolt', 5, 14)),
  trap('Pit trap', [4, 20, 20, 4000], 'location', 'manual', pit(80)),
  trap('Poisoned dart trap', [4, 21, 22, 12_090], 'location', 'manual', shoots('Dart', 15, '1d4+4 p'), venom('Small centipede poison', { dc: 10 }), tenFeet),
  ward('Sepia snake sigil trap', [4, 28, 650], cast('Sepia snake sigil', 5, 14)),
  trap('Spiked pit trap', [4, 20, 20, 4000], 'location', 'automatic', spikedPit(60)),
  trap('Wall scythe trap', [4, 21, 18, 17_200], 'location', 'automatic', swings('Scythe', 20, '2d4+8 s', quadruple)),
  trap('Water-filled room trap', [4, 17, 23, 11_200], 'location', 'automatic', { floods: true, delay: 5 }, tenFeet),
  trap('Wide-mouth spiked pit trap', [4, 18, 25, 7200], 'location', 'manual', spikedPit(20), twoSquares),

  trap('Camouflaged pit trap', [5, 25, 17, 8500], 'location', 'manual', pit(50), twoSquares),
  trap('Doorknob smeared with contact poison', [5, 25, 19, 9650], ATTACHED, 'manual', venom('Nitharit')),
  trap('Falling block trap', [5, 20, 25, 15_000], 'location', 'manual', swings('Block', 15, '6d6 b'), allInTwo),
  ward('Fire trap', [5, 29, 305], cast('Fire trap', 7, 16, { version: 'In air' })),
  device([5, 28, 12_000, 960], 'touch', cast('Fireball', 8, 14)),
  trap('Flooding room trap', [5, 20, 25, 17_500], 'proximity', 'automatic', { floods: true, delay: 4, reach: 'everyone in the room' }),
  trap('Fusillade of darts', [5, 19, 25, 18_000], 'location', 'manual', shoots('Dart', 18, '1d4+1 p', { count: '1d8' }), tenFeet),
  trap('Moving executioner statue', [5, 25, 18, 22_500], 'location', 'automatic', swings('Greataxe', 16, '1d12+8 s', triple), hiddenSwitch, { reach: 'one creature with each of its two arms' }),
  device([5, 29, 14_000, 1120], 'proximity (alarm, over the whole room)', cast('Phantasmal killer', 7, 16)),
  trap('Pit trap', [5, 20, 20, 5000], 'location', 'manual', pit(100)),
  trap('Poison wall spikes', [5, 17, 21, 12_650], 'location', 'manual', swings('Spike', 16, '1d8+4 p'), venom('Medium spider venom', { dc: 12 }), twoSquares),
  trap('Spiked pit trap', [5, 21, 20, 13_500], 'location', 'manual', spikedPit(40, 25), twoSquares),
  trap('Spiked pit trap (80 ft. deep)', [5, 20, 20, 5000], 'location', 'manual', spikedPit(80)),
  trap('Ungol dust vapor trap', [5, 20, 16, 9000], 'location', 'manual', gas('Ungol dust', 2)),

  trap('Built-to-collapse wall', [6, 14, 16, 15_000], 'proximity', 'none', swings('Stone block', 20, '8d6 b'), tenFeet),
  trap('Compacting room', [6, 20, 22, 25_200], 'timed', 'automatic', crushes('12d6', 4), tenFeet, hiddenSwitch),
  device([6, 30, 22_750, 1820], 'proximity (detect magic)', cast('Flame strike', 9, 17)),
  trap('Fusillade of spears', [6, 26, 20, 31_200], 'proximity', 'repair', shoots('Spear', 21, '1d8 p', { count: '1d6' }), tenFeet),
  ward('Glyph of warding (blast)', [6, 28, 680], cast('Greater glyph of warding', 16, 14, { version: 'Blast of sonic' }), { ...adjacent, notes: 'Its 8d8 is more than a common glyph can hold, so the greater one is cast, at the common one’s DCs.' }),
  device([6, 28, 15_000, 1200], ALARM, cast('Lightning bolt', 10, 14)),
  trap('Spiked blocks from ceiling', [6, 24, 20, 21_600], 'location', 'repair', swings('Spiked block', 20, '6d6 p'), tenFeet),
  trap('Spiked pit trap (100 ft. deep)', [6, 20, 20, 6000], 'location', 'manual', spikedPit(100)),
  trap('Whirling poison blades', [6, 20, 20, 30_200], 'timed', 'automatic', swings('Dagger', 10, '1d4+4 s', { threat: 19 }), venom('Purple worm poison'), hiddenLock, { reach: 'one creature in each of three set squares' }),
  trap('Wide-mouth pit trap', [6, 26, 25, 28_200], 'location', 'manual', pit(40, 25), tenFeet),
  trap('Wyvern arrow trap', [6, 20, 16, 17_400], 'proximity', 'manual', shoots('Arrow', 14, '1d8 p'), venom('Wyvern poison')),

  device([7, 31, 33_000, 2640], ALARM, cast('Acid fog', 11)),
  device([7, 31, 33_000, 2640], ALARM, cast('Blade barrier', 11, 19, { uniform: true })),
  trap('Burnt othur vapor trap', [7, 21, 21, 17_500], 'location', 'repair', gas('Burnt othur fumes', 3)),
  device([7, 31, 33_000, 2640], ALARM, cast('Chain lightning', 11, 19), { reach: 'the creature nearest its center, whom you choose first, and up to eleven more' }),
  device([7, 29, 1400, 112], ALARM, cast('Black tentacles', 7), { ...oneShot, ...allInTwo, notes: 'The SRD gives this trap an older form of the spell: 1d4+7 tentacles, up to six to a victim, at +7 for 1d6+4. The present spell is played.' }),
  trap('Fusillade of greenblood oil darts', [7, 25, 25, 33_000], 'location', 'manual', shoots('Dart', 18, '1d4+1 p', { count: '1d8' }), venom('Greenblood oil'), tenFeet),
  trap('Lock covered in dragon bile', [7, 27, 16, 11_300], ATTACHED, 'none', venom('Dragon bile')),
  device([7, 31, 3300, 264], ALARM, cast('Summon monster VI', 11), oneShot),
  trap('Water-filled room', [7, 20, 25, 21_000], 'location', 'manual', { floods: true, delay: 3 }, tenFeet),
  trap('Well-camouflaged pit trap', [7, 27, 18, 24_500], 'location', 'repair', pit(70, 25), twoSquares),

  trap('Deathblade wall scythe', [8, 24, 19, 31_400], 'touch', 'manual', swings('Scythe', 16, '2d4+8 s'), venom('Deathblade')),
  device([8, 32, 45_500, 3640], 'touch (alarm)', cast('Destruction', 13, 20)),
  device([8, 32, 45_500, 3640], ALARM, cast('Earthquake', 13), { reach: 'everyone within 65 feet' }),
  trap('Insanity mist vapor trap', [8, 25, 20, 23_900], 'location', 'repair', gas('Insanity mist', 1)),
  device([8, 27, 83_500, 4680], SIGHT, cast('Acid arrow', 18), { spells: [1, 2].map(() => cast('Acid arrow', 18, undefined, { attack: 9 })), notes: 'It is two traps of CR 6 on one trigger.' }),
  device([8, 32, 4550, 364], 'touch', cast('Power word stun', 13), oneShot),
  device([8, 32, 45_500, 3640], ALARM, cast('Prismatic spray', 13, 20)),
  device([8, 32, 45_500, 3640], 'proximity (alarm, over 10 feet)', cast('Reverse gravity', 13, 20), { notes: 'The ceiling is 60 feet up, for 6d6 on the way there and 6d6 on the way back.' }),
  trap('Well-camouflaged pit trap', [8, 27, 18, 16_000], 'location', 'repair', pit(100)),
  device([8, 32, 46_000, 3680], 'proximity (detect law)', cast('Word of chaos', 13)),

  trap('Drawer handle smeared with contact poison', [9, 18, 26, 21_600], ATTACHED, 'manual', venom('Black lotus extract')),
  trap('Dropping ceiling', [9, 20, 16, 12_600], 'location', 'repair', crushes('12d6', 1), tenFeet),
  device([9, 33, 60_000, 4800], ALARM, cast('Incendiary cloud', 15, 22)),
  trap('Wide-mouth pit trap', [9, 25, 25, 40_500], 'location', 'manual', pit(100, 25), tenFeet),
  trap('Wide-mouth spiked pit with poisoned spikes', [9, 20, 20, 11_910], 'location', 'manual', spikedPit(70), venom('Giant wasp poison', { dc: 14 }), tenFeet, hiddenLock),

  trap('Crushing room', [10, 22, 20, 29_000], 'location', 'automatic', crushes('16d6', 2), tenFeet),
  trap('Crushing wall trap', [10, 20, 25, 25_000], 'location', 'automatic', crushes('18d6')),
  device([10, 34, 124_000, 7920], SIGHT, cast('Energy drain', 17, 23, { attack: 8 })),
  device([10, 32, 241_000, 7280], ALARM, cast('Forcecage', 13), { name: 'Forcecage and summon monster VII trap', notes: 'It is two traps of CR 8, each of which works without the other. The devil appears inside the cage.',
    spells: [cast('Forcecage', 13), cast('Summon monster VII', 13, undefined, { summons: 'Barbed Devil' })] }),
  trap('Poisoned spiked pit trap', [10, 16, 25, 19_700], 'location', 'manual', spikedPit(50), venom('Purple worm poison'), twoSquares, hiddenLock),
  device([10, 34, 76_500, 6120], ALARM, cast('Wail of the banshee', 17, 23), { reach: 'up to 17 creatures' }),
];

/** Several share a name, so an id has the Challenge Rating too. */
export const sampleTraps = once((): { id: string; trap: Trap }[] =>
  samples().map((each) => ({ id: `${featureId(each.name)}-cr-${each.cr}`, trap: trapSchema.parse(each) })),
);
