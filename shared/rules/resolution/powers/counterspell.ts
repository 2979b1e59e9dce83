import { lowerFirst, omit, uniqBy } from 'es-toolkit';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Power, Spellcasting } from '../../../model/power';
import { schools } from '../../../model/vocabulary';
import { hindrance } from '../../fight/acting';
import { combatantOf } from '../../fight/order';
import { nextTurn } from '../../fight/turns';
import { stepIn } from '../../fight/waiting';
import { rollSkill } from '../../creature/statistics/skills';
import { dispellingSpells } from '../../points/powers';
import { dispelCheck } from './dispelling';
import { catalogueOf, powersOf } from './repertoire';
import { castingsLeft, usesLeft } from './resources';
import { castingOf, spendSlot, spendUse, type Listing } from './spending';
import { casterLevelOf } from './use';

interface Counter {
  power: Power;
  /** Absent for one of its own powers, and for a caster whose sheet lists no spells. */
  listing?: Listing;
  casting?: Spellcasting;
}

/** The most that a spell adds to a dispel check, if it can dispel. */
const dispelLimit = ({ outcomes, versions = [] }: Power): number | undefined =>
  [...outcomes, ...versions.flatMap((version) => version.outcomes)].find((outcome) => outcome.kind === 'dispel')?.most;

/** A caster whose sheet lists no spells is taken to have the same one, and one that dispels. */
function spellsLeft(table: Table, creature: Creature, cast: Power): Counter[] {
  const stats = table.stats(creature);
  const known = powersOf(stats).filter(({ power }) => power.origin === 'spell');
  if (known.length > 0)
    return known.filter((each) =>
      each.from === 'spell'
        ? castingsLeft(creature, each.casting, each.spell).left > 0
        : usesLeft(creature, each.power) !== 0,
    );
  const dispels = table.rules.list(dispellingSpells).flatMap(({ item }) => catalogueOf(stats).spellNamed(item) ?? []);
  return uniqBy([cast, ...dispels], ({ key }) => key).map((power) => ({ power: omit(power, ['casterLevel', 'uses']) }));
}

/** The same spell or a copy of it, its opposite, or for some casters a higher one of its school. */
function cancels(table: Table, creature: Creature, { power }: Counter, cast: Power): boolean {
  const [key = power.key] = power.counteredBy ?? [];
  if (key === cast.key || cast.counteredBy?.includes(key) || power.counteredBy?.includes(cast.key)) return true;
  const school = schools.find((each) => power.tags?.includes(each));
  const isHigher = (power.level ?? 0) > (cast.level ?? 0);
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
  const ways = [...sure, ...left.filter((each) => dispelLimit(each.power) !== undefined && !sure.includes(each))];
  if (ways.length === 0) {
    table.log?.(
      'plain',
      `${creature.name} ${known ? 'has no spell to counter it with' : 'cannot tell what to counter'}.`,
    );
    return false;
  }
  const options = {
    ...Object.fromEntries(ways.map(({ power }, index) => [`#${index}`, power.name])),
    pass: 'Let it pass',
  };
  const way = ways[Number(table.choose(creature, `Counter ${caster.name}’s spell with what?`, options).slice(1))];
  if (!way) return false;
  const { power, listing, casting } = way;
  if (listing) spendSlot(table, creature, power, castingOf(table, creature, listing), 0);
  else spendUse(table, creature, power);
  const level = () => Math.min(casterLevelOf(table, creature, power, casting), dispelLimit(power) ?? 0);
  const works = sure.includes(way) || dispelCheck(table, creature, level(), cast.name, castAt());
  const verb = works ? 'counters' : 'fails to counter';
  table.log?.(
    works ? 'harm' : 'plain',
    `${creature.name} ${verb} ${lowerFirst(cast.name)} with ${lowerFirst(power.name)}.`,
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
