// What every formula may name of a creature.
import { maxBy, sum, sumBy } from 'es-toolkit';
import { stack } from '../engine/stacking';
import { formulaName } from '../formula/names';
import type { CharacterClass } from '../model/content';
import type { Creature } from '../model/creature';
import type { Spellcasting } from '../model/power';
import { bonusSpells, rowAt } from '../model/tables/spell-tables';
import {
  abilities,
  abilityModifier,
  conditionIds,
  creatureTypes,
  lives,
  magicKinds,
  saves,
  sizes,
  statNames,
} from '../model/vocabulary';
import { characterLevel } from '../rules/character/experience/character-level';
import { progressOf } from '../rules/character/experience/progress';
import { castingLevels } from '../rules/character/spells/advancement';
import { tablesOf } from '../rules/character/spells/slots';
import { classCalled, classesOf, levelsAs } from '../rules/creature/classes';
import { contentFor } from '../rules/creature/content';
import { temporaryHp } from '../rules/creature/effects';
import { isLiving } from '../rules/creature/injury/thresholds';
import { bookArmor } from '../rules/creature/statistics/armor-class';
import { presentLoad } from '../rules/creature/statistics/load';
import { maxHp } from '../rules/creature/statistics/numbers';
import { skillBonus } from '../rules/creature/statistics/skills';
import type { Stats } from '../rules/creature/statistics/stats';
import { drainPenalties } from '../rules/points/drain';
import { figures, type FigureKey } from '../rules/resolution/figures';
import { slotsOf } from '../rules/resolution/powers/resources';
import { typeProgressions } from '../model/tables/progressions';

/** `creature` is the live one: the statistics may hold a copy from before its latest wounds. */
type Value = [means: string, of: (stats: Stats, creature: Creature) => number | boolean];

const figure = (key: FigureKey, means = figures[key].label): Value => [
  means,
  (stats) => figures[key].of(stats)?.total ?? 0,
];
const each = <Key extends string>(keys: readonly Key[], entry: (key: Key) => [string, Value]) =>
  Object.fromEntries(keys.map(entry));

/** Monsters keep no history, so for them it is only the death in hand. */
const deathsOf = ({ history, life }: Creature): number =>
  history.filter(({ kind }) => kind === 'return').length + Number(life === 'dead');

const heaviestArmor = ({ proficiencies }: CharacterClass) =>
  ['light', 'medium', 'heavy'].findLastIndex((heft) => proficiencies.includes(`${heft} armor`)) + 1;

function averageHitDie(stats: Stats): number {
  const { racialHitDice, type } = stats.sheet;
  const dice = classesOf(stats).map(({ characterClass, level }) => ({ sides: characterClass.hitDie, count: level }));
  const racial = { sides: typeProgressions[type].hitDie, count: racialHitDice };
  const count = sumBy([racial, ...dice], (each) => each.count);
  return count > 0 ? Math.floor(sumBy([racial, ...dice], (each) => each.sides * each.count) / count) : racial.sides;
}

/** These change with a wound alone, for which statistics are not worked out again. */
export const WOUND_NAMES = ['hp', 'damage_taken', 'nonlethal_taken', 'temporary_hp'];

export const creatureValues: Record<string, Value> = {
  level: ['Level, or Hit Dice', (stats) => stats.level],
  ...each(abilities, (key) => [key, [`${statNames[key]} modifier`, (stats) => stats.modifier(key)]]),
  ...each(abilities, (key) => [`${key}_score`, figure(key, `${statNames[key]} score`)]),
  ...each(saves, (key) => [key, figure(key, `${statNames[key]} save bonus`)]),
  bab: figure('bab'),
  ac: figure('ac'),
  cl: figure('casterLevel'),
  speed: figure('speed'),
  base_speed: [
    'Its race’s land speed, or else its sheet’s',
    ({ rules, creature, sheet }) => contentFor(rules, creature).races.get(sheet.race)?.speed ?? sheet.speed,
  ],
  hp: ['Current hit points', (stats, { wounds }) => maxHp(stats).total - wounds],
  max_hp: figure('maxHp'),
  base_hp: [
    'Hit points from Hit Dice and Constitution alone',
    (stats) =>
      stats.sheet.hp -
      stats.printed.ofFeatures('hp') +
      (abilityModifier(stats.score('con')) - stats.printed.modifier('con')) * stats.level,
  ],
  drained_hp: [
    'Hit points that negative levels take',
    (stats, { negativeLevels }) => -negativeLevels.length * (stats.rules.decide(drainPenalties, stats).hp ?? 0),
  ],
  damage_taken: ['Lethal damage that it has taken', (_, { wounds }) => wounds],
  nonlethal_taken: ['Nonlethal damage that it has taken', (_, { nonlethal }) => nonlethal],
  temporary_hp: ['Temporary hit points', (_, creature) => temporaryHp(creature)],
  fast_healing: ['Its fast healing', ({ defenses }) => defenses.fastHealing],
  regeneration: ['Its regeneration', ({ defenses }) => defenses.regeneration?.amount ?? 0],
  size: [
    'Size: 0 for Medium, −1 for Small, 1 for Large',
    (stats) => sizes.indexOf(stats.size) - sizes.indexOf('Medium'),
  ],
  armor_worn: ['Armor worn: 0 for none, 1 light, 2 medium, 3 heavy', ({ printed }) => printed.carried.armor],
  armor_bonus: ['The bonus of the armor worn, before its enhancement', ({ printed }) => bookArmor(printed).armor],
  armor_enhancement: [
    'The enhancement bonus of the armor worn',
    ({ printed }) => stack(printed.included('ac').filter(({ type }) => type === 'armor enhancement')).total,
  ],
  natural_armor: ['Its natural armor bonus, before any enhancement', ({ printed }) => bookArmor(printed).natural],
  class_armor: [
    'The heaviest armor that one of its classes teaches, from 0 to 3',
    (stats) => Math.max(0, ...classesOf(stats).map(({ characterClass }) => heaviestArmor(characterClass))),
  ],
  has_shield: ['It carries a shield', ({ printed }) => printed.carried.shield],
  has_two_weapons: ['It holds two weapons, or a double one', ({ printed }) => printed.carried.twoWeapons],
  load_carried: ['Load: 0 for light, 1 medium, 2 heavy, 3 more than it can carry', presentLoad],
  xp: ['Experience points', ({ rules }, creature) => progressOf(rules, creature).points],
  ecl: ['Effective character level, with any level adjustment', ({ sheet }) => characterLevel(sheet)],
  level_adjustment: ['Level adjustment', ({ sheet }) => sheet.levelAdjustment],
  class_levels: [
    'Levels in classes, without racial Hit Dice',
    ({ sheet, level }) => (sheet.classes.length > 0 ? level - Math.floor(sheet.racialHitDice) : 0),
  ],
  npc_levels: [
    'Levels in NPC classes, such as warrior',
    (stats) => sumBy(classesOf(stats), ({ characterClass, level }) => (characterClass.kind === 'npc' ? level : 0)),
  ],
  hit_die_sides: ['The sides of its Hit Dice, on average', averageHitDie],
  deaths: ['Times it has died', (_, creature) => deathsOf(creature)],
  negative_levels: ['Negative levels', (_, { negativeLevels }) => negativeLevels.length],
  ...each(['good', 'evil', 'lawful', 'chaotic'], (leaning) => [
    `is_${leaning}`,
    [`It is ${leaning}`, (stats) => stats.answersTo(`vs ${leaning}`)],
  ]),
  ...each(magicKinds, (magic) => [
    `casts_${magic}`,
    [
      `It casts ${magic} spells`,
      (stats) => stats.sheet.spellcasting.some(({ className }) => classCalled(stats, className)?.magic === magic),
    ],
  ]),
  is_pc: ['It is a player character', (_, { role }) => role === 'pc'],
  is_npc: ['It is a named NPC', (_, { role }) => role === 'npc'],
  is_monster: ['It is a monster', (_, { role }) => role === 'monster'],
  is_living: ['It is living', isLiving],
  is_tended: ['It is stable through another’s care', (_, { stable }) => !!stable?.tended],
  ...each(conditionIds, (id) => [`is_${formulaName(id)}`, [`It is ${id}`, (stats) => stats.is(id)]]),
  ...each(lives, (life) => [`is_${life}`, [`It is ${life}`, (_, creature) => creature.life === life]]),
  ...each(creatureTypes, (type) => [
    `is_${formulaName(type)}`,
    [`Its type is ${type}`, ({ sheet }) => sheet.type === type],
  ]),
};

const casterIn = (stats: Stats, className: string) =>
  castingLevels(classesOf(stats), stats.creature.build?.levels ?? []).find(
    ({ characterClass }) => formulaName(characterClass.name) === className,
  );

/** By spell level, for the levels that the class has reached. Passing magic and items count for nothing. */
function bonusSpellsIn(stats: Stats, className: string): number[] {
  const caster = casterIn(stats, className);
  if (!caster) return [];
  const modifier = abilityModifier(
    (stats.sheet.abilities[caster.ability] ?? 0) - stats.printed.declared(caster.ability),
  );
  return rowAt(tablesOf(caster.characterClass).perDay, caster.level).map((count, level) =>
    count === null ? 0 : bonusSpells(modifier, level),
  );
}

/** Negative levels take from the class that has the highest spells, or from the first of several. */
function drainedLevelIn({ sheet, creature }: Stats, className: string): number {
  const highest = (casting: Spellcasting) => slotsOf(casting).findLastIndex((count) => count > 0);
  const drained = creature.negativeLevels.length > 0 && maxBy(sheet.spellcasting, highest);
  return drained && formulaName(drained.className) === className ? Math.max(0, highest(drained)) : 0;
}

const spaced = (name: string) => name.replaceAll('_', ' ');

/** Names that take any ending. */
export const creatureFamilies: Record<string, [means: string, of: (stats: Stats, rest: string) => number | boolean]> = {
  feat_: [
    'Times it has a feat: feat_toughness',
    ({ sheet }, feat) => sheet.feats.filter((name) => formulaName(name) === feat).length,
  ],
  levels_: ['Levels in a class: levels_fighter', levelsAs],
  subtype_: ['It has a subtype: subtype_elf', (stats, subtype) => stats.answersTo(`vs ${subtype}`)],
  race_: ['It is of a race: race_dwarf', ({ sheet }, race) => formulaName(sheet.race) === race],
  immune_: ['It is immune to something: immune_poison, immune_nonlethal', (stats, tag) => stats.immuneTo(spaced(tag))],
  under_: [
    'It is under an effect: under_haste',
    ({ creature }, effect) => creature.effects.some(({ key }) => formulaName(key) === effect),
  ],
  skill_: [
    'Its modifier in a skill: skill_tumble',
    (stats, skill) =>
      skillBonus(stats, Object.keys(stats.sheet.skills).find((name) => formulaName(name) === skill) ?? spaced(skill))
        .total,
  ],
  casting_level_: [
    'Its level on a class’s table of spells, with prestige classes: casting_level_wizard',
    (stats, className) => casterIn(stats, className)?.level ?? 0,
  ],
  drained_slot_: [
    'The level of the spells that negative levels take from a class, or 0: drained_slot_wizard',
    drainedLevelIn,
  ],
  bonus_spells_: [
    'How many bonus spells its score gives in a class: bonus_spells_wizard',
    (stats, className) => sum(bonusSpellsIn(stats, className)),
  ],
  bonus_levels_: [
    'The levels of those bonus spells, added up: bonus_levels_wizard',
    (stats, className) => sum(bonusSpellsIn(stats, className).map((count, level) => count * level)),
  ],
};
