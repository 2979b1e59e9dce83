// Spells that are cast on weapons and armour, for better or worse.
import { uniqBy } from 'es-toolkit';
import type { Table } from '../../../engine/table';
import { formulaName } from '../../../formula/names';
import type { Creature } from '../../../model/creature';
import type { Feature, Params } from '../../../model/feature';
import { modifying } from '../../../model/passive-features';
import type { EffectRecipe } from '../../../model/power';
import { MINUTE } from '../../../model/time';
import type { DamageType } from '../../../model/vocabulary';
import { sentenceCase } from '../../../model/words';
import { wornBonuses } from '../../../rules/creature/statistics/worn';
import { loseWeapon, pick } from '../../../rules/resolution/attacks/arms';
import type { ReadyBlow } from '../../../rules/resolution/attacks/blows';
import { heldWeapons } from '../../../rules/resolution/manoeuvres/weapon-play';
import { applyOutcomes, leave } from '../../../rules/resolution/powers/outcomes';
import type { Use } from '../../../rules/resolution/powers/use';
import type { SpellDraft } from '../draft';
import { bonus, damage, DURATION, feature, keyOf, lasting, only, penalty, radius, remove, script } from '../notation';
import { leaveLasting } from '../standing/lasting';
import { confirms } from '../standing/spell-actions';
import { transmutedWeaponFeatures, wearDownArmor, woodenArmor } from './weapons';
import { harmless, onObject } from './words';

const onGear = { save: 'Will negates (harmless, object)', sr: 'yes (harmless, object)' };

const GREATER = 'max(1, min(floor(cl / 4), 5))';

const plus = (amount: number | string) => modifying(bonus(amount, 'enhancement', 'attack', 'damage'));

const onWeapon = (sort: EffectRecipe['onWeapon'], ...features: Feature[]) =>
  lasting(DURATION, { onWeapon: sort, features });

const onShots = (...features: Feature[]) => onWeapon('projectile', ...features, feature('enchanted-shots'));

/** The dice of each of the seven rounds. */
const TEMPERATURES = [0, 1, 2, 2, 2, 1, 0];

function temperMetal(use: Use, target: Creature, { choice = 'fire' }: Params): void {
  const exposure = use.table.choose(null, `How much metal does ${target.name} have?`, {
    full: 'Metal armor, or a fifth of its weight',
    least: 'Less than that',
    underwater: 'Metal armor, but it is underwater',
  });
  leaveLasting(use, target, '7', {
    eachTurn: { outcomes: [script('metal-bites', { choice, exposure })] },
  });
}

function metalBites(use: Use, target: Creature, { choice, exposure }: Params): void {
  const { turnsLeft = 0 } = target.effects.find(({ key }) => key === use.power.key) ?? {};
  const dice = TEMPERATURES[turnsLeft];
  const underwater = exposure === 'underwater';
  if (!dice || (underwater && choice === 'cold')) return;
  applyOutcomes(use, target, [
    damage(exposure === 'least' ? `${dice}` : `${dice}d4`, choice as DamageType, { halved: underwater }),
  ]);
}

const tempered = (
  type: 'fire' | 'cold',
  opposite: string,
  underwater: string,
): Omit<SpellDraft, 'name' | 'levels'> => ({
  tags: `${type} objects`,
  components: 'V S DF',
  range: 'close',
  target: 'The metal gear of one creature for two levels, within 30 ft. of one another, or 25 lb. of metal a level',
  targets: 'floor(cl / 2)',
  duration: '7 rounds',
  ...onObject,
  counters: [opposite],
  summary: `Over seven rounds its metal deals nothing, 1d4, 2d4 three times, 1d4 and nothing, in ${type}.`,
  text: `Metal grows bitterly ${type === 'fire' ? 'hot' : 'cold'}. Its bearer takes no damage in round 1, 1d4 ${type} in round 2, 2d4 in rounds 3 to 5, 1d4 in round 6 and none in round 7. That is for metal armor, or metal of a fifth of its own weight; with less it takes the minimum, 1 or 2 points. Carried gear saves as its bearer does, or by its own bonus if that is better. Loose metal saves only if it is magical.\n\nDamage from ${type === 'fire' ? 'cold' : 'heat'} cancels this damage point for point, and the other way round. ${underwater} It counters and dispels *${opposite.toLowerCase()}*.`,
  leftToDm: [`Damage from ${type === 'fire' ? 'cold' : 'heat'} in the same round cancels this damage point for point.`],
  timer: false,
  does: [script('temper-metal', { choice: type })],
  cases: [{ when: formulaName(opposite), outcomes: [remove(keyOf(opposite))] }],
});

/** Weapons with no magic. */
const plainWeapons = (table: Table, creature: Creature) =>
  uniqBy(heldWeapons(table.stats(creature)), ({ id }) => id).filter(({ attack }) => attack.enhancement === 0);

const spoil = (use: Use, target: Creature, { id, attack: { name } }: ReadyBlow, state: string, features: Feature[]) =>
  leave(use, target, {
    key: keyOf(state),
    name: `${name.slice(0, 150)} ${state}`,
    item: { id, name },
    features,
    ends: null,
  });

function rust(use: Use, target: Creature): void {
  const { table, user } = use;
  const part = table.choose(user, 'What does the touch corrode?', {
    armor: 'Metal armor with no magic',
    body: 'A creature of iron',
    weapon: 'A metal weapon with no magic',
  });
  if (part === 'body') return void applyOutcomes(use, target, [damage('3d6 + min(cl, 15)')]);
  if (part === 'armor')
    return wearDownArmor(table, target, 'Rusted armor', use.roll('armor lost', '1d6', target).total);
  const weapon = pick(table, user, 'Which weapon?', plainWeapons(table, target), ({ attack }) => attack.name);
  if (weapon) loseWeapon(table, target, weapon, 'rusted away', 'never');
  else table.log?.('plain', `${target.name} holds no weapon that can rust.`);
}

function warp(use: Use, target: Creature): void {
  const { table, user } = use;
  const weapon = pick(
    table,
    user,
    `Which of ${target.name}’s weapons is warped?`,
    uniqBy(heldWeapons(table.stats(target)), ({ id }) => id),
    ({ attack }) => attack.name,
  );
  if (!weapon) table.log?.('plain', `${target.name} holds no weapon to warp.`);
  else if (weapon.attack.range === 'ranged') loseWeapon(table, target, weapon, 'warped', 'never');
  else spoil(use, target, weapon, 'warped', [modifying(penalty(-4, 'attack'))]);
}

function turnToWood(use: Use, target: Creature): void {
  const { table } = use;
  for (const weapon of plainWeapons(table, target).filter(({ weapon }) => weapon.material !== 'wood'))
    spoil(use, target, weapon, 'turned to wood', [
      feature('wooden-weapon'),
      modifying(penalty(-2, 'attack', 'damage')),
    ]);
  if (
    confirms(
      table,
      `Does ${target.name} wear metal armor with no magic?`,
      wornBonuses(table.stats(target).printed).armor > 3,
    )
  )
    woodenArmor(table, target, 2);
}

// prettier-ignore
export const arms: SpellDraft[] = [
  { name: 'Magic weapon', features: transmutedWeaponFeatures, levels: { clr: 1, pal: 1, wiz: 1, war: 1, blackguard: 1 }, components: 'V S DF', range: 'touch', target: 'The weapon touched', duration: '1 min/level', ...onGear, summary: 'A weapon becomes +1.',
    text: 'A weapon gains a +1 enhancement bonus on attack and damage rolls, which does not add to a masterwork bonus. It cannot be a natural weapon or a fist, except a monk’s.', does: [onWeapon('manufactured', feature('magic-weapon'), plus(1))] },
  { name: 'Greater magic weapon', like: 'Magic weapon', levels: { clr: 4, pal: 3, wiz: 3 }, components: 'V S M/DF', range: 'close', target: 'One weapon, or fifty projectiles kept together', duration: '1 hour/level', summary: 'A weapon gains +1 for four levels, at most +5.',
    text: 'As *magic weapon*, but the bonus is +1 for every four levels, at most +5. It may instead go on up to fifty arrows, bolts, bullets or shuriken of one kind in one container, each of which loses it when used.',
    does: [onWeapon('manufactured', feature('magic-weapon'), plus(GREATER))],
    versions: [{ name: 'One weapon', outcomes: [onWeapon('manufactured', feature('magic-weapon'), plus(GREATER))] }, { name: 'Fifty projectiles', outcomes: [onShots(feature('magic-weapon'), plus(GREATER))] }] },
  { name: 'Magic fang', levels: { drd: 1, rgr: 1 }, components: 'V S DF', range: 'touch', target: 'The living creature touched', duration: '1 min/level', ...harmless, summary: 'A natural weapon becomes +1.',
    text: 'One natural weapon, such as a bite, a slam or a fist, gains a +1 enhancement bonus on attack and damage rolls. A fist’s damage stays nonlethal. *Permanency* can fix the spell.', affects: 'living', does: [onWeapon('natural', feature('magic-fang'), plus(1))] },
  { name: 'Greater magic fang', like: 'Magic fang', levels: { drd: 3, rgr: 3 }, range: 'close', target: 'One living creature', duration: '1 hour/level', summary: 'One natural weapon gains +1 for four levels, or all of them gain +1.',
    text: 'As *magic fang*, but one natural weapon gains +1 for every four levels, at most +5, or else all of the creature’s natural weapons gain +1.',
    does: [onWeapon('natural', feature('magic-fang'), plus(GREATER))],
    versions: [{ name: 'One natural weapon', outcomes: [onWeapon('natural', feature('magic-fang'), plus(GREATER))] },
      { name: 'All natural weapons', outcomes: [lasting(DURATION, { features: [feature('magic-fang'), modifying(['natural', 'unarmed'].flatMap((tag) => only(tag, bonus(1, 'enhancement', 'attack', 'damage'))))] })] }] },
  { name: 'Magic vestment', levels: { clr: 3, strength: 3, war: 3 }, components: 'V S DF', range: 'touch', target: 'The armor or shield touched', duration: '1 hour/level', ...onGear, summary: 'Armor or a shield gains +1 for four levels, at most +5.',
    text: 'A suit of armor or a shield gains an enhancement bonus of +1 for every four levels, at most +5. Ordinary clothes count as armor with a bonus of +0.',
    does: [lasting(DURATION, bonus(GREATER, 'armor enhancement', 'ac'))],
    versions: [{ name: 'Armor', outcomes: [lasting(DURATION, bonus(GREATER, 'armor enhancement', 'ac'))] },
      { name: 'Shield', outcomes: [lasting(DURATION, { name: 'Magic vestment (shield)', features: [modifying(bonus(GREATER, 'shield enhancement', 'ac'))] })] }] },
  { name: 'Keen edge', levels: { wiz: 3 }, components: 'V S', range: 'close', target: 'One weapon, or fifty projectiles kept together', duration: '10 min/level', ...onGear, summary: 'A slashing or piercing weapon’s threat range doubles.',
    text: 'A piercing or slashing weapon’s threat range doubles: 20 to 19–20, 19–20 to 17–20, 18–20 to 15–20. That does not stack with Improved Critical or the like, and does not work on natural weapons. An arrow, bolt or shuriken loses it after one shot, hit or miss.',
    does: [onWeapon('edged', feature('keen'), feature('enchanted-shots'))] },
  { name: 'Align weapon', levels: { clr: 2 }, components: 'V S DF', range: 'touch', target: 'The weapon touched, or fifty projectiles kept together', duration: '1 min/level', ...onGear, summary: 'A weapon counts as good, evil, lawful or chaotic.',
    text: 'A weapon counts as good, evil, lawful or chaotic against damage reduction, and the spell has that descriptor. It does nothing to a weapon that is already aligned, and cannot go on a natural weapon or a fist.',
    versions: ['good', 'evil', 'lawful', 'chaotic'].map((choice) => ({ name: sentenceCase(choice), tags: ['transmutation', choice], outcomes: [lasting(DURATION, { name: `Aligned: ${choice}`, onWeapon: 'manufactured', features: [feature('aligned-weapon', {}, { choice })] })] })) },
  { name: 'Bless weapon', levels: { pal: 1 }, components: 'V S', range: 'touch', target: 'The weapon touched', aim: 'ally', duration: '1 min/level', summary: 'A weapon counts as good, and against evil as magic, with every threat confirmed.',
    text: 'The weapon counts as good, in place of any alignment that it had. Against evil creatures it counts as +1 for damage reduction and for striking the incorporeal, with no actual bonus. Every threat against an evil foe is a critical hit, unless the weapon already has magic that bears on critical hits, such as keen or vorpal. Single arrows or bolts can be blessed, but a bow does not pass the blessing on.',
    does: [onWeapon('manufactured', feature('blessed-weapon'))] },
  { name: 'Corrupt weapon', like: 'Bless weapon', levels: { blackguard: 1 }, summary: 'A weapon counts as evil, and against the good as magic, with every threat confirmed.',
    text: 'The blackguard’s mirror of *bless weapon*: read good for evil in it, and evil for good.', does: [onWeapon('manufactured', feature('corrupt-weapon'))] },
  { name: 'Disrupting weapon', levels: { clr: 5 }, components: 'V S', range: 'touch', target: 'One melee weapon', duration: '1 round/level', ...onGear, save: 'Will negates (harmless, object); see text', summary: 'Undead that it hits must make a Will save or be destroyed.',
    text: 'Whenever the weapon hits an undead creature with no more Hit Dice than your caster level, that creature is destroyed unless it makes a Will save. Spell resistance is no help against that.', does: [onWeapon('melee', feature('disrupting-weapon', { amount: 'cl', dc: 'dc' }))] },
  { name: 'Flame arrow', tags: 'fire', levels: { wiz: 3 }, components: 'V S M', range: 'close', target: 'Fifty projectiles kept together', aim: 'ally', duration: '10 min/level', summary: 'Fifty shots deal 1d6 more fire damage.',
    text: 'Up to fifty arrows, bolts, shuriken or stones each deal an extra 1d6 fire damage on a hit. They can set objects and buildings alight, but not creatures.', does: [onShots(feature('flaming-shots'))] },
  { name: 'Shillelagh', levels: { drd: 1 }, components: 'V S DF', range: 'touch', target: 'One oak club or quarterstaff with no magic', aim: 'self', duration: '1 min/level', ...onObject, rolls: false, summary: 'A club or quarterstaff is +1, and deals damage as if two sizes larger.',
    text: 'In your hands only, your plain club or quarterstaff (both ends) gains a +1 enhancement bonus on attack and damage rolls, and hits as if two sizes larger: 1d8 if Small, 2d6 if Medium, 3d6 if Large.', does: [onWeapon('cudgel', feature('shillelagh'), plus(1))] },
  { name: 'Magic stone', levels: { clr: 1, drd: 1, earth: 1 }, components: 'V S DF', range: 'touch', target: 'Up to three pebbles touched', duration: '30 minutes or until discharged', ...onGear, summary: 'Three stones at +1 to hit, for 1d6+1, or 2d6+2 against the undead.',
    text: 'Three pebbles the size of sling bullets gain a +1 enhancement bonus. Anyone can throw them (range increment 20 feet) or sling them (50 feet) as a ranged attack. A hit deals 1d6+1 in all, or 2d6+2 to the undead. Cast it on whoever is to carry them.',
    does: [lasting(DURATION, { points: '3', features: [feature('magic-stones')] })] },
  { name: 'Heat metal', levels: { drd: 2, sun: 2 }, ...tempered('fire', 'Chill metal', 'Underwater it deals half damage, and the water boils.'), scripts: { 'temper-metal': temperMetal, 'metal-bites': metalBites } },
  { name: 'Chill metal', levels: { drd: 2 }, ...tempered('cold', 'Heat metal', 'Underwater it deals none, but ice forms on the metal and buoys it up.') },
  { name: 'Rusting grasp', levels: { drd: 4 }, components: 'V S DF', range: 'touch', target: 'One iron object with no magic, or as much as is within 3 ft. of the touch, or one creature of iron', duration: 'see text',
    summary: 'A touch each round destroys iron: 1d6 of armor, a weapon, or 3d6 + 1 a level to a creature.',
    text: 'For a round a level you may make one melee touch each round that turns iron and its alloys to rust, out to 3 feet. Magic items are immune.\n\n- Metal armor loses 1d6 points of its bonus, up to all of it.\n- A metal weapon is destroyed. You must hit the weapon itself, which provokes an attack of opportunity.\n- A creature of iron takes 3d6 damage + 1 a level, at most +15.',
    leftToDm: ['A grab at a weapon provokes an attack of opportunity, and must hit the weapon’s own Armor Class.'],
    does: [script('rust')], again: { label: 'Touch with rusting grasp', action: 'standard', rounds: 'cl' }, scripts: { rust } },
  { name: 'Warp wood', levels: { drd: 2 }, tags: 'objects', components: 'V S', range: 'close', target: 'One Small wooden object a level, within a 20-ft. radius', targets: 'cl', duration: 'instantaneous', ...onObject,
    summary: 'A wooden melee weapon takes −4 to hit, and a ranged one is useless.',
    text: 'Wood twists for good. A door springs open or jams, as you choose, and a boat leaks. A ranged weapon is useless, and a melee weapon takes −4 on attack rolls. You affect one Small object a level; a Medium one counts as two, and each size up doubles that again. Castings in a row can add up on something larger, which is unharmed until it is wholly warped. The spell can also straighten warped wood, as *make whole* cannot.',
    does: [script('warp')], scripts: { warp } },
  { name: 'Transmute metal to wood', levels: { drd: 7 }, components: 'V S DF', range: 'long', area: radius(40, 'burst'), duration: 'instantaneous', sr: 'yes (object; see text)', spellResistance: false,
    summary: 'Metal weapons take −2 and may splinter, and metal armor loses 2 and may crack.',
    text: 'All metal objects in the burst, carried or not, become wood. Magic items have spell resistance of 20 + their caster level, and artifacts are immune. A changed weapon takes −2 on attack and damage rolls, and breaks on a natural 1 or 2. Changed armor loses 2 from its bonus, and 1 more whenever a natural 19 or 20 hits it. Only *limited wish*, *miracle*, *wish* or the like turns it back.',
    leftToDm: ['A magic weapon or armor changes too, on a caster level check against 20 + its own caster level.'], does: [script('turn-to-wood')], scripts: { 'turn-to-wood': turnToWood } },
  { name: 'Ironwood', levels: { drd: 6 }, components: 'V S M', time: MINUTE, timeText: '1 minute for each pound made', range: 0, effect: 'An ironwood object of up to 5 lb. a level', aim: 'nobody', duration: '1 day/level (D)',
    summary: 'Wood becomes as strong as steel, and druids may use it.',
    text: 'A shaped wooden object becomes as strong and heavy as steel, and does not burn. Spells treat it as wood and not as metal. With *wood shape* or a Craft check you can so make swords or plate armor that a druid may use. If you make no more than half the weight allowed, a weapon, shield or suit of armor is +1.',
    leftToDm: ['Add the item to its owner’s gear, as +1 if it weighs no more than half the limit.'] },
];
