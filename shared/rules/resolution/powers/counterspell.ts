import { bareKey, entryOf } from '../../../content/spells/listings';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Power, Spellcasting } from '../../../model/power';
import { hindrance } from '../../fight/acting';
import { combatantOf } from '../../fight/order';
import { nextTurn } from '../../fight/turns';
import { stepIn } from '../../fight/waiting';
import { rollSkill } from '../../creature/statistics/skills';
import { dispelCheck } from './dispelling';
import { castingsLeft, type ListedSpell } from './resources';
import { castingOf, spendSlot } from './spending';
import { casterLevelOf } from './use';

/** The most caster levels that each adds to its check. */
const DISPELS = new Map([
  ['dispel-magic', 10],
  ['greater-dispel-magic', 20],
]);

// prettier-ignore
const OPPOSITES = [
  ['haste', 'slow'], ['bless', 'bane'], ['cause-fear', 'remove-fear'], ['enlarge-person', 'reduce-person'], ['good-hope', 'crushing-despair'],
];

interface Counter {
  spell: ListedSpell;
  /** Absent for a caster whose sheet lists no spells, so that nothing is spent. */
  casting?: Spellcasting;
}

function spellsLeft(table: Table, creature: Creature, cast: Power): Counter[] {
  const { spellcasting } = table.stats(creature).sheet;
  if (spellcasting.every(({ spells }) => spells.length === 0))
    return [...new Set([cast.name, 'Dispel magic'])].map((name) => ({ spell: { name, level: 0 } }));
  return spellcasting.flatMap((casting) =>
    casting.spells
      .filter((spell) => castingsLeft(creature, casting, spell).left > 0)
      .map((spell) => ({ spell, casting })),
  );
}

/** The same spell, its opposite, or with Improved Counterspell a higher one of its school. */
function cancels(
  table: Table,
  creature: Creature,
  { name, level }: ListedSpell,
  cast: Power,
  castName: string,
): boolean {
  const [key, castKey] = [bareKey(name), bareKey(castName)];
  if (key === castKey || OPPOSITES.some((pair) => pair.includes(key) && pair.includes(castKey))) return true;
  const school =
    table.stats(creature).has('improved counterspell') && level > (cast.level ?? 0) && entryOf(name)?.school;
  return !!school && school === entryOf(castName)?.school;
}

/** The readied action goes off, so its taker moves ahead of the caster, whose turn then goes on. */
function interrupt(table: Table, creature: Creature, caster: Creature): void {
  if (table.state.fight?.active !== caster.id) return void delete combatantOf(table, creature).waiting;
  stepIn(table, creature);
  nextTurn(table);
}

function counters(table: Table, creature: Creature, caster: Creature, cast: Power, castAt: () => number): boolean {
  // A scroll's power has the scroll's name, and the spell's key.
  const castName = cast.origin === 'spell' ? cast.name : cast.key;
  const known = rollSkill(table, creature, 'spellcraft', 15 + (cast.level ?? 0)).made;
  const left = spellsLeft(table, creature, cast);
  const sure = known ? left.filter(({ spell }) => cancels(table, creature, spell, cast, castName)) : [];
  const ways = [...sure, ...left.filter((each) => DISPELS.has(bareKey(each.spell.name)) && !sure.includes(each))];
  if (ways.length === 0) {
    table.log?.(
      'plain',
      `${creature.name} ${known ? 'has no spell to counter it with' : 'cannot tell what to counter'}.`,
    );
    return false;
  }
  const options = {
    ...Object.fromEntries(ways.map(({ spell }, index) => [`#${index}`, spell.name])),
    pass: 'Let it pass',
  };
  const way = ways[Number(table.choose(creature, `Counter ${caster.name}’s spell with what?`, options).slice(1))];
  if (!way) return false;
  const { spell, casting } = way;
  const power: Power = {
    key: bareKey(spell.name),
    name: spell.name,
    origin: 'spell',
    level: spell.level,
    outcomes: [],
  };
  if (casting)
    spendSlot(table, creature, power, castingOf(table, creature, { className: casting.className, ...spell }), 0);
  const level = () => Math.min(casterLevelOf(table, creature, power, casting), DISPELS.get(power.key) ?? 0);
  const works = sure.includes(way) || dispelCheck(table, creature, level(), cast.name, castAt());
  const verb = works ? 'counters' : 'fails to counter';
  table.log?.(
    works ? 'harm' : 'plain',
    `${creature.name} ${verb} ${cast.name.toLowerCase()} with ${spell.name.toLowerCase()}.`,
  );
  interrupt(table, creature, caster);
  return works;
}

/** Gives whoever has readied a counterspell against this caster the chance to use it. */
export function isCountered(table: Table, caster: Creature, power: Power, casting?: Spellcasting): boolean {
  const combatants = table.snapshot(table.state.fight?.combatants ?? {});
  for (const id in combatants) {
    if (combatants[id]?.waiting?.counters !== caster.id) continue;
    const creature = table.creature(id);
    if (hindrance(table.stats(creature), 'standard')) continue;
    if (counters(table, creature, caster, power, () => casterLevelOf(table, caster, power, casting))) return true;
  }
  return false;
}
