import { expect, test } from 'vitest';
import { Table } from '#shared/engine/table';
import { presets } from '#shared/house-rules/presets';
import { creatureView } from '#shared/views/creature-view';
import { randomFight } from '../support/random-fight';

const FIGHTS = Number(process.env.PROPERTY_RUNS ?? 21);
const fights = Array.from({ length: FIGHTS }, (_, seed) => [seed, presets[seed % presets.length].id]);

function numbersOf(creature, rules) {
  const { hp, nonlethal, temporaryHp, life, size, figures, conditions, attacks, fullAttacks } = creatureView(
    { ...creature },
    rules,
  );
  const blows = [attacks, ...fullAttacks].map((routine) => routine.map(({ bonus, damage }) => [bonus, damage]));
  return { hp, nonlethal, temporaryHp, life, size, figures, conditions, blows };
}

/** Names that would once have meant something, and that tell their bearers apart as the true ones do. */
function misleadingNames() {
  const given = new Map();
  const lures = ['Lance of the monk', 'Skeletal bite', 'Dwarf claw', 'Unarmed rapier', 'Bard’s shield'];
  return (name) => given.get(name) ?? given.set(name, `${lures[given.size % lures.length]} ${given.size}`).get(name);
}

test.each(fights)('renaming and copying everything changes no number in fight %i, under %s', (seed, preset) => {
  const twin = randomFight(seed, preset, { rename: misleadingNames() });
  const outcome = (table) =>
    table && {
      rolled: table.lines.flatMap(({ parts }) => parts.flatMap((part) => part.total ?? [])),
      creatures: Object.values(table.state.creatures).map((creature) => numbersOf(creature, table.rules)),
    };
  let played = 0;
  for (const table of randomFight(seed, preset)) {
    const other = twin.next().value;
    const said = [table, other].map((each) =>
      each?.lines.map(({ parts }) => parts.map((part) => part.total ?? part).join('')),
    );
    expect(outcome(other), JSON.stringify(said)).toEqual(outcome(table));
    if (table) played++;
  }
  expect(played).toBeGreaterThan(40);
});

/** Fails when it hands out statistics that a change to their creature has outdated. */
class WatchfulTable extends Table {
  derivedFrom = new Map();

  stats(creature) {
    const stats = super.stats(creature);
    const effects = creature.effects.map(({ temporaryHp, ...effect }) => effect);
    const text = JSON.stringify({ ...creature, effects, wounds: 0, nonlethal: 0, timers: [], history: [] });
    const before = this.derivedFrom.get(stats) ?? text;
    this.derivedFrom.set(stats, text);
    if (before !== text)
      expect(numbersOf(JSON.parse(before), this.rules), creature.name).toEqual(numbersOf(JSON.parse(text), this.rules));
    return stats;
  }
}

const watch = (table) => Object.values(table.state.creatures).forEach((creature) => table.stats(creature));

test.each(fights)('no statistics go stale in fight %i, under %s', (seed, preset) => {
  for (const table of randomFight(seed, preset, { TableClass: WatchfulTable })) if (table) watch(table);
});

test('a change that is not followed by `changed` is caught', () => {
  const table = [...randomFight(0, 'by-the-book', { commands: 0, TableClass: WatchfulTable })].at(-1);
  watch(table);
  table.creature(table.state.party[0]).abilityDamage.dex = 4;
  expect(() => watch(table)).toThrow();
});
