import { range } from 'es-toolkit';
import { carryingCapacity } from '../../model/tables/carrying-capacity';
import { grouped } from '../../model/words';
import { rule } from './rule';

const loads = range(1, 30).map(
  (score) => `|${[score, ...Object.values(carryingCapacity(score, 'Medium'))].map(grouped).join('|')}`,
);
const material = { filters: ['special material'], brief: 'Special material' };

// prettier-ignore
export const explorationRules = [
  rule('Carrying capacity', { aliases: ['Encumbrance', 'Medium load', 'Heavy load', 'Lifting and dragging'], left: ['Rule on lifting and dragging, and on what four legs can bear.'] }, `
    |Load|Most Dexterity bonus|Check penalty|Speed 30, 20|Run
    |Medium|+3|−3|20, 15|×4
    |Heavy|+1|−6|20, 15|×3
    Of armor and load, the worse figure counts, and a load counts as armor of its weight for what armor hinders. Other speeds fall to two thirds, rounded up to 5 feet.
    A creature can raise its heavy load overhead, and drag five times as much. With up to twice as much it staggers 5 feet a round, without its Dexterity bonus to AC.
    |Size|Two legs|Four legs
    |Fine, Diminutive, Tiny|⅛, ¼, ½|¼, ½, ¾
    |Small, Medium|¾, 1|1, 1½
    |Large, Huge|2, 4|3, 6
    |Gargantuan, Colossal|8, 16|12, 24
    Multiply these pounds by that. Each 10 more points of Strength multiply them by 4.
    |Strength|Light|Medium|Heavy
    ${loads.join('\n')}`),
  rule('Overland movement', { aliases: ['Forced march', 'Hustle', 'Travel'], left: ['Travel, in the top bar, plays all of this but boats and the damage to mounts.'] }, `
    Each 10 feet of speed walks 100 feet a minute, 1 mile an hour, or 8 miles in a day of 8 hours. A hustle is twice as fast.
    |Terrain|Highway|Road|Trackless
    |Plains or moor|1|1|¾
    |Forest|1|1|½
    |Tundra|1|¾|¾
    |Hills or swamp|1|¾|½
    |Jungle|1|¾|¼
    |Sandy desert|1|½|½
    |Mountains|¾|¾|½
    Hustling: The first hour between sleeps is free. The second deals 1 nonlethal damage, and each further hour twice the last.
    Forced march: Each hour past the eighth takes a Constitution check, of DC 10 + 2 for each extra hour, or deals 1d6 nonlethal damage.
    Either kind of damage leaves a traveler fatigued until it heals. A mount fails these checks, and its damage is lethal.
    |By|Miles a day, and laden
    |Light horse|48, 32
    |Heavy horse|40, 28
    |Pony or riding dog|32, 24
    |Donkey or mule|24, 16
    |Cart or wagon|16
    |Raft, keelboat, rowboat|5, 10, 15
    |Sailing ship, warship|48, 60
    |Longship, galley|72, 96
    A river’s current adds about 3 miles an hour downstream, and 42 miles more if the boat drifts through the night.`),
  rule('Flying', { aliases: ['Maneuverability', 'Aerial movement'] }, `
    |Class|Least speed|Turn|Most in one square|Climb|Level flight after a dive
    |Perfect|Hovers|Any|Any|Any, full speed|0
    |Good|Hovers|90° in 5 ft.|Any|Any|0
    |Average|Half|45° in 5 ft.|90°|60°|5 ft.
    |Poor|Half|45° in 5 ft.|45°|45°|10 ft.
    |Clumsy|Half|45° in 10 ft.|45°|45°|20 ft.
    All but perfect fliers climb at half speed. All dive at double speed, the poor and the clumsy at 45° at most. Perfect and good fliers can go backward, which costs a good one 5 feet. For 5 feet of movement a good flier turns 90° on the spot, and an average one 45°.
    Stalling: A flier that goes less than its least speed must land, or falls 150 feet. On each later turn it makes a DC 20 Reflex save to recover, or falls 300 more.`),
  rule('Chases', { aliases: ['Pursuit'] }, `
    The faster creature wins. At equal speeds, opposed Dexterity checks settle a chase of some rounds, and opposed Constitution checks one of a day. If the quarry wins it gets away, and otherwise it is caught.`),
  rule('Light and vision', { aliases: ['Illumination', 'Shadowy illumination', 'Light sources'], left: ['Judge the light, and light the switch for concealment.'] }, `
    In bright light, hiding takes cover or invisibility. Shadowy light gives concealment. In the dark, a creature without darkvision is as good as blinded.
    Low-light vision doubles both distances below. Within darkvision’s range, darkness conceals nothing.
    |Source|Bright|Shadowy|Lasts
    |Candle|—|5 ft.|1 hour
    |Lamp|15 ft.|30 ft.|6 hours a pint
    |Torch|20 ft.|40 ft.|1 hour
    |Hooded lantern|30 ft.|60 ft.|6 hours a pint
    |Bullseye lantern, a cone|60 ft.|120 ft.|6 hours a pint
    |Sunrod|30 ft.|60 ft.|6 hours
    |*light*|20 ft.|40 ft.|10 min. a level
    |*dancing lights*|20 ft.|40 ft.|1 minute
    |*continual flame*|20 ft.|40 ft.|For good
    |*daylight*|60 ft.|120 ft.|10 min. a level`),
  rule('Breaking objects', { aliases: ['Hardness', 'Break DC', 'Smashing an object', 'Doors'], left: ['Keep an object’s hit points, unless it is a weapon or shield being sundered.'] }, `
    Smashing: An unattended object has AC 3 + its size modifier. A full round’s aim hits for certain in melee, or gives +5 at range. It generally takes a slashing or bludgeoning weapon. Take the hardness off each blow; at 0 hit points it is ruined, and until then it works.
    Before hardness, halve fire, electricity and missiles, and quarter cold. Acid and sound count in full. What it is especially weak to deals double, and may ignore hardness. Critical hits and nonlethal damage do nothing.
    |Substance|Hardness|Hit points an inch
    |Paper, cloth or rope|0|2
    |Ice|0|3
    |Glass|1|1
    |Leather|2|5
    |Wood|5|10
    |Stone|8|15
    |Iron or steel|10|30
    |Mithral|15|30
    |Adamantine|20|40
    Bursting: Make a Strength check. The DC is 2 lower at half hit points. Against a door, each size above Medium gives +4 and each below −4; *hold portal* adds 5 to the DC, or *arcane lock* 10.
    |Object|Hardness|Hit points|DC
    |Simple, good, strong wooden door|5|10, 15, 20|13, 18, 23
    |Barred door|5|—|25
    |Iron door|10|60|28
    |Small chest, treasure chest|5|1, 15|17, 23
    |Rope|0|2|23
    |Iron bars, to bend|10|—|24
    |Chain|10|5|26
    |Manacles, masterwork ones|10|10|26, 28
    |Masonry, 1 foot|8|90|35
    |Hewn stone, 3 feet|8|540|50
    Saves: A mundane object gets none unless it is held or worn, when it uses its bearer’s. A magic one has 2 + half its caster level, or its bearer’s if that is better.`),
  rule('Adamantine', { ...material, left: ['Apply it to objects other than a weapon or shield being sundered.'] }, `
    A weapon of it ignores hardness below 20, and passes damage reduction that calls for adamantine. Light, medium or heavy armor of it gives damage reduction 1/—, 2/— or 3/—. It is always masterwork, and only what is usually metal can be made of it.
    It has hardness 20 and 40 hit points an inch; an item has a third more hit points than in steel.
    Added price: 60 gp for a piece of ammunition, 3,000 gp for a weapon, and 5,000, 10,000 or 15,000 gp for armor.`),
  rule('Cold iron', { ...material, left: [] }, `
    A weapon of it passes the damage reduction of fey and many demons. It costs double, or half as much again for one end of a double weapon, and enchanting it costs 2,000 gp more. It has hardness 10 and 30 hit points an inch.`),
  rule('Alchemical silver', { ...material, aliases: ['Silvered'], left: [] }, `
    Silver bonded to a steel weapon passes the damage reduction of lycanthropes and many devils, at −1 damage. It cannot be put on another special metal. It has hardness 8 and 10 hit points an inch.
    Added price: 2 gp for a piece of ammunition, and 20, 90 or 180 gp for a light, one-handed or two-handed weapon.`),
  rule('Mithral', { ...material, left: [] }, `
    It weighs half as much as steel, and is always masterwork. Armor of it counts as one class lighter, allows 2 more Dexterity bonus, and has a check penalty lower by 3 and a spell failure chance lower by 10%. A weapon is no easier to wield. It has hardness 15 and 30 hit points an inch.
    Added price: 1,000, 4,000 or 9,000 gp for light, medium or heavy armor, 1,000 gp for a shield, and 500 gp a pound for anything else.`),
  rule('Darkwood', { ...material, left: [] }, `
    A wooden item of it weighs half as much and is masterwork, and a shield’s check penalty is lower by 2. It costs the masterwork price, and 10 gp for each pound of the usual weight. It has hardness 5 and 10 hit points an inch.`),
  rule('Dragonhide', { ...material, left: ['Judge what one dragon yields.'] }, `
    It makes masterwork armor that a druid may wear, at twice the masterwork price. It has hardness 10 and 10 hit points an inch.
    One dragon yields hide armor for a creature one size smaller, banded mail for two sizes smaller, half-plate for three, or a breastplate or full plate for four. A Large or bigger dragon yields a shield too.`),
];
