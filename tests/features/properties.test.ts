import { chunk, uniqBy } from 'es-toolkit';
import { expect, test } from 'vitest';
import { Table } from '#shared/engine/table';
import { presets } from '#shared/house-rules/presets';
import { usages } from '#shared/features/usages';
import { variants } from '#shared/house-rules/variants';
import { creatureSchema } from '#shared/model/creature';
import { creatureView } from '#shared/views/creature-view';
import { randomFight } from '../support/random-fight';

const FIGHTS = Number(process.env.PROPERTY_RUNS ?? 14);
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

function playWatched(seed, added) {
  for (const table of randomFight(seed, 'by-the-book', { TableClass: WatchfulTable, added, commands: 40 })) {
    if (!table) continue;
    watch(table);
    expect(JSON.stringify(table.lines)).not.toMatch(/was stopped|NaN|undefined/);
    for (const creature of Object.values(table.state.creatures)) creatureSchema.parse(creature);
  }
}

test.each(variants.map(({ id }, seed) => [id, seed]))('a random fight stays sound under %s', (id, seed) => {
  playWatched(seed, { [id]: { on: true } });
});

/** A part that reads every value of its point, and then does what its form starts out with. */
function readingAll(kind, { point, case: usage, names, start, subject }) {
  const rolled = ['roll', 'second_roll_hits', 'confirmed'];
  const all = Object.keys(names).flatMap((name) =>
    rolled.includes(name) ? [] : name.endsWith('_') ? `${name}level` : name,
  );
  const conditions = chunk(all, 18).map((some) => `max(1, 1, ${some.join(', ')})`);
  const does = start ? { formula: start, subject: subject?.counter ? 'luck' : subject?.start } : { steps: [] };
  return (kind === 'stage' || kind === 'trigger' ? conditions : conditions.slice(0, 1)).map((condition) => ({
    kind,
    point: point.id,
    case: usage,
    condition,
    ...does,
  }));
}

test.each([0, 1, 2])('every number and event that the editor lists can be played, in fight %i', (seed) => {
  const parts = ['stage', 'trigger'].flatMap((kind) => usages()[kind].flatMap((usage) => readingAll(kind, usage)));
  const slots = ['number', 'instead'].flatMap((kind) => usages()[kind].flatMap((usage) => readingAll(kind, usage)));
  const open = parts.filter(
    ({ point, case: usage }) => point !== 'build-problems' && !['stands', 'lost'].includes(usage),
  );
  const lists = [
    [{ kind: 'pool', name: 'Luck', size: '5' }],
    uniqBy(seed % 2 ? slots.toReversed() : slots, ({ point }) => point),
    ...chunk(open, 60),
  ];
  playWatched(
    seed,
    Object.fromEntries(lists.map((parts, at) => [`own-${at}`, { on: true, own: { title: `Rule ${at}`, parts } }])),
  );
});
