import { uniqBy } from 'es-toolkit';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Power, Spellcasting } from '../../../model/power';
import { hindrance } from '../../fight/acting';
import { combatantOf } from '../../fight/order';
import { nextTurn } from '../../fight/turns';
import { stepIn } from '../../fight/waiting';
import { rollSkill } from '../../creature/statistics/skills';
import { dispellingSpells, spellListed } from '../../points/powers';
import { dispelCheck } from './dispelling';
import { castingsLeft, type ListedSpell } from './resources';
import { castingOf, spendSlot } from './spending';
import { casterLevelOf } from './use';

interface Counter {
  spell: ListedSpell;
  key: string;
  school?: string;
  /** Absent for a caster whose sheet lists no spells, so that nothing is spent. */
  casting?: Spellcasting;
}

const dispels = (table: Table) => table.rules.list(dispellingSpells).map(({ item }) => item);

/** A caster whose sheet lists no spells is taken to have the same one, and the least of those that dispel. */
function spellsLeft(table: Table, creature: Creature, cast: Power): Counter[] {
  const { spellcasting } = table.stats(creature).sheet;
  if (spellcasting.every(({ spells }) => spells.length === 0)) {
    const guessed = [{ name: cast.name, key: cast.counteredBy?.[0] ?? cast.key }, ...dispels(table).slice(0, 1)];
    return uniqBy(guessed, ({ key }) => key).map(({ name, key }) => ({ spell: { name, level: 0 }, key }));
  }
  return spellcasting.flatMap((casting) =>
    casting.spells
      .filter((spell) => castingsLeft(creature, casting, spell).left > 0)
      .map((spell) => {
        const { key, entry } = table.rules.decide(spellListed, { table, creature, name: spell.name });
        return { spell, key, school: entry?.school, casting };
      }),
  );
}

/** The same spell, its opposite, or for some casters a higher one of its school. */
function cancels(table: Table, creature: Creature, { spell, key, school }: Counter, cast: Power): boolean {
  if (key === cast.key || cast.counteredBy?.includes(key)) return true;
  const isHigher = spell.level > (cast.level ?? 0);
  return isHigher && !!school && !!cast.tags?.includes(school) && table.stats(creature).hasFlag('counters-by-school');
}

/** The readied action goes off, so its taker moves ahead of the caster, whose turn then goes on. */
function interrupt(table: Table, creature: Creature, caster: Creature): void {
  if (table.state.fight?.active !== caster.id) return void delete combatantOf(table, creature).waiting;
  stepIn(table, creature);
  nextTurn(table);
}

function counters(table: Table, creature: Creature, caster: Creature, cast: Power, castAt: () => number): boolean {
  const known = rollSkill(table, creature, 'spellcraft', 15 + (cast.level ?? 0)).made;
  const left = spellsLeft(table, creature, cast);
  const sure = known ? left.filter((each) => cancels(table, creature, each, cast)) : [];
  const dispelling = ({ key }: Counter) => dispels(table).find((each) => each.key === key);
  const ways = [...sure, ...left.filter((each) => dispelling(each) && !sure.includes(each))];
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
  const { spell, key, casting } = way;
  const power: Power = {
    key,
    name: spell.name,
    origin: 'spell',
    level: spell.level,
    outcomes: [],
  };
  if (casting)
    spendSlot(table, creature, power, castingOf(table, creature, { className: casting.className, ...spell }), 0);
  const level = () => Math.min(casterLevelOf(table, creature, power, casting), dispelling(way)?.most ?? 0);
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
