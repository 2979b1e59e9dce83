import { formulaName, type Names } from '../formula/names';
import type { Creature } from '../model/creature';
import type { PartOf } from '../model/part';
import {
  abilities,
  conditionIds,
  creatureTypes,
  lives,
  magicKinds,
  saves,
  sizes,
  statNames,
} from '../model/vocabulary';
import { progressOf } from '../rules/character/experience/progress';
import { classCalled, levelsAs } from '../rules/creature/classes';
import { presentLoad } from '../rules/creature/statistics/load';
import { maxHp } from '../rules/creature/statistics/numbers';
import type { Stats } from '../rules/creature/statistics/stats';
import { figures, type FigureKey } from '../rules/resolution/figures';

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

const values: Record<string, Value> = {
  level: ['Level, or Hit Dice', (stats) => stats.level],
  ...each(abilities, (key) => [key, [`${statNames[key]} modifier`, (stats) => stats.modifier(key)]]),
  ...each(abilities, (key) => [`${key}_score`, figure(key, `${statNames[key]} score`)]),
  ...each(saves, (key) => [key, figure(key, `${statNames[key]} save bonus`)]),
  bab: figure('bab'),
  ac: figure('ac'),
  cl: figure('casterLevel'),
  speed: figure('speed'),
  hp: ['Current hit points', (stats, { wounds }) => maxHp(stats).total - wounds],
  max_hp: figure('maxHp'),
  size: [
    'Size: 0 for Medium, −1 for Small, 1 for Large',
    (stats) => sizes.indexOf(stats.size) - sizes.indexOf('Medium'),
  ],
  armor_worn: ['Armor worn: 0 for none, 1 light, 2 medium, 3 heavy', ({ printed }) => printed.carried.armor],
  has_shield: ['It carries a shield', ({ printed }) => printed.carried.shield],
  has_two_weapons: ['It holds two weapons, or a double one', ({ printed }) => printed.carried.twoWeapons],
  load_carried: ['Load: 0 for light, 1 medium, 2 heavy, 3 more than it can carry', presentLoad],
  xp: ['Experience points', ({ rules }, creature) => progressOf(rules, creature).points],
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
  ...each(conditionIds, (id) => [`is_${formulaName(id)}`, [`It is ${id}`, (stats) => stats.is(id)]]),
  ...each(lives, (life) => [`is_${life}`, [`It is ${life}`, (_, creature) => creature.life === life]]),
  ...each(creatureTypes, (type) => [
    `is_${formulaName(type)}`,
    [`Its type is ${type}`, ({ sheet }) => sheet.type === type],
  ]),
};

const families: Record<string, [means: string, of: (stats: Stats, rest: string) => number]> = {
  feat_: [
    'Times it has a feat: feat_toughness',
    ({ sheet }, feat) => sheet.feats.filter((name) => formulaName(name) === feat).length,
  ],
  levels_: ['Levels in a class: levels_fighter', levelsAs],
  subtype_: ['It has a subtype: subtype_elf', (stats, subtype) => Number(stats.answersTo(`vs ${subtype}`))],
  race_: ['It is of a race: race_dwarf', ({ sheet }, race) => Number(formulaName(sheet.race) === race)],
};

/** The counters of all the DM's rules, by their names in formulas. Any rule may read or change any of them. */
export type Counters = ReadonlyMap<string, PartOf<'counter'>>;

/** Counters are kept together under this id in each creature's rule data. */
export const COUNTERS = 'counters';

export const counterOf = (creature: Creature, name: string, counters: Counters): number =>
  Number(creature.ruleData[COUNTERS]?.[name] ?? counters.get(name)?.start ?? 0) || 0;

export const creatureNames = (counters: Counters): Names => ({
  ...Object.fromEntries([...counters].map(([key, { name }]) => [key, name])),
  ...Object.fromEntries(Object.entries({ ...values, ...families }).map(([name, [means]]) => [name, means])),
});

export type Values = Readonly<Record<string, number>>;

/** `extra` holds what the feature and the moment add, such as the damage just taken. */
export const valuesFor =
  (stats: Stats, creature: Creature, counters: Counters, extra: Values = {}) =>
  (name: string): number | undefined => {
    if (Object.hasOwn(extra, name)) return extra[name];
    if (counters.has(name)) return counterOf(creature, name, counters);
    if (Object.hasOwn(values, name)) return Number(values[name]?.[1](stats, creature));
    const [prefix, family] = Object.entries(families).find(([start]) => name.startsWith(start)) ?? [''];
    return family?.[1](stats, name.slice(prefix.length));
  };
