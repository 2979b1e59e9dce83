// The values that several points have: those of a fight, a weapon and a spell.
import { formulaName } from '../../formula/names';
import type { Power } from '../../model/power';
import { runningFight } from '../../rules/creature/agenda';
import type { Swing } from '../../rules/points/attacks';
import type { TableContext } from '../../rules/points/injury';
import type { ReadyBlow } from '../../rules/resolution/attacks/blows';
import { through, type ContextValues } from './description';

const among = (words: readonly (string | undefined)[], rest: string) =>
  words.some((word) => word !== undefined && formulaName(word) === rest);

/** Every point that has a table has these. */
export const fightValues: ContextValues<TableContext> = {
  in_fight: ['A fight is going on', ({ table }) => !!runningFight(table.state)],
  fight_round: ['The round of the fight', ({ table }) => runningFight(table.state)?.round ?? 0],
  is_its_turn: [
    'It is the creature’s own turn',
    ({ table, creature }) => runningFight(table.state)?.active === creature.id,
  ],
  where_: [
    'A switch on the fight is on: where_underwater',
    ({ table }, _, rest) => among(table.state.fight?.switches ?? [], rest),
  ],
};

/** The words in which the book's kinds of weapon end. */
const WEAPON_FAMILIES = ['sword', 'axe', 'hammer', 'spear', 'mace', 'flail', 'pick', 'club'];

export const weaponValues: ContextValues<{ blow: ReadyBlow }> = {
  is_melee: ['It is a melee attack', ({ blow }) => blow.attack.range === 'melee'],
  is_ranged: ['It is a ranged attack', ({ blow }) => blow.attack.range === 'ranged'],
  weapon_enhancement: ['The weapon’s enhancement bonus', ({ blow }) => blow.attack.enhancement],
  weapon_multiplier: ['The weapon’s own critical multiplier', ({ blow }) => blow.attack.multiplier],
  weapon_: [
    'The weapon is of a kind: weapon_longsword, weapon_sword, weapon_bow, weapon_slashing, weapon_two_handed, weapon_natural, weapon_silver',
    ({ blow: { attack, weapon, grip, situation } }, _, rest) =>
      among(
        [attack.weapon.kind, grip, attack.hand && 'off hand', ...attack.types, ...attack.properties, ...weapon.traits],
        rest,
      ) ||
      (WEAPON_FAMILIES.includes(rest) && attack.weapon.kind.endsWith(rest)) ||
      (rest === 'natural' ? attack.natural : situation(rest.replaceAll('_', ' '))),
  ],
};

export const switchValues: ContextValues<Pick<Swing, 'switches'>> = {
  using_: [
    'A switch on the attack, or its number: using_charge, using_flanking, using_power_attack',
    ({ switches }, _, rest) => Object.entries(switches).find(([id]) => formulaName(id) === rest)?.[1] ?? 0,
  ],
};

export const swingValues: ContextValues<Swing> = {
  ...weaponValues,
  ...switchValues,
  is_touch: ['It is a touch attack', ({ touch }) => touch],
  denied_dexterity: ['The target has no Dexterity bonus against it', ({ denied }) => denied !== ''],
};

/** What chooses among a table's rows. */
export const strikeTags = ({ blow: { attack } }: Swing): string[] => [
  attack.range,
  ...attack.types,
  ...(attack.natural ? ['natural'] : []),
];

const ofPower: ContextValues<Power> = {
  spell_level: ['The spell’s level', ({ level }) => level ?? 0],
  is_spell: ['It is a spell that is cast', ({ origin }) => origin === 'spell'],
  is_spell_like: ['It is a spell-like ability', ({ origin }) => origin === 'spell-like'],
  is_potion: ['It comes from a potion', ({ origin }) => origin === 'potion'],
  from_item: ['It comes from a wand, a scroll or another item', ({ origin }) => origin === 'item'],
  has_metamagic: ['There is metamagic in it', ({ metamagic }) => !!metamagic?.length],
  spell_: [
    'It is this spell, or of this school or kind: spell_fireball, spell_evocation, spell_fire',
    ({ key, tags = [] }, _, rest) => among([key, ...tags], rest),
  ],
};

export const spellValues = through(ofPower, ({ power }: { power?: Power }) => power);

/** A character's own values, at a point that sees no statistics. */
export const characterValues: ContextValues<{ creature: TableContext['creature'] | null }> = {
  is_pc: ['It is a player character', ({ creature }) => creature?.role === 'pc'],
  xp: ['Experience points', ({ creature }) => creature?.xp ?? 0],
  race_: [
    'It is of a race: race_dwarf',
    ({ creature }, _, rest) => among([creature?.build?.race ?? creature?.sheet.race], rest),
  ],
};
