import { mapValues } from 'es-toolkit';
import { perform } from '#shared/campaign/commands';
import { newState } from '#shared/campaign/session';
import { armors, weapons } from '#shared/content/items/arms';
import { bookItems } from '#shared/content/items/catalogue';
import { monsters } from '#shared/content/monsters';
import { allSpells } from '#shared/content/spells';
import { diceFrom, seedGenerator } from '#shared/engine/dice';
import { Refusal } from '#shared/engine/refusal';
import { Table } from '#shared/engine/table';
import { presetChoices } from '#shared/house-rules/presets';
import { rulesetFor } from '#shared/house-rules/registry';
import { ruleChoicesSchema } from '#shared/model/state';
import { contentFor } from '#shared/rules/creature/content';
import { openActions } from '#shared/rules/fight/offers';
import { attackSwitches } from '#shared/rules/points/attacks';
import { featurePowers } from '#shared/rules/points/statistics';

/** Lists whose names refer to entries, and so cannot change alone. */
const references = ['classes', 'spells', 'spellLike', 'spell', 'choices'];

function renamed(value, rename, key = '') {
  if (typeof value !== 'object' || value === null || references.includes(key)) return value;
  if (Array.isArray(value)) return value.map((item) => renamed(item, rename, key));
  return mapValues(value, (field, name) => (name === 'name' ? rename(field) : renamed(field, rename, name)));
}

/**
 * Plays a seeded fight of built characters, paper characters and monsters, with attacks, switches, actions, spells and
 * powers, and yields the table after each command, or null for a refusal. With `rename`, every creature, attack, item,
 * power and feature bears another name, and the classes, races and feats are the DM's copies under other names.
 */
export function* randomFight(seed, preset, { commands = 60, rename, TableClass = Table, added = {} } = {}) {
  const choices = diceFrom(seedGenerator(seed));
  const any = (items) => items[choices.die(1000) % items.length];
  const some = (count, items) => [...new Set(Array.from({ length: count }, () => any(items)))];
  const named = (value) => (rename ? renamed(value, rename) : value);
  const dice = diceFrom(seedGenerator(seed + 1));
  let state = newState('Fight', { ...presetChoices(preset), ...ruleChoicesSchema.parse(added) }, seed);
  let rules = rulesetFor(state);

  function run(type, input = {}) {
    const table = new TableClass(structuredClone(state), rules, { dice, record: true });
    try {
      perform(table, { type, ...input });
      table.settle();
    } catch (error) {
      if (error instanceof Refusal && type !== 'content.put') return null;
      throw error;
    }
    ({ state, rules } = table);
    return table;
  }

  const content = contentFor(rules, null);
  const classes = some(4, content.classes.all);
  const races = some(2, content.races.all);
  // A prerequisite refers to another feat by its name, which a copy no longer has.
  const plainFeats = content.feats.all
    .filter(({ choice }) => !choice)
    .map((feat) => ({ ...feat, prerequisites: { ...feat.prerequisites, feats: [] } }));
  const feats = [some(12, plainFeats), some(12, plainFeats)];
  run('content.put', { content: mapValues({ classes, races, feats: [...new Set(feats.flat())] }, named) });
  const nameOf = (entry) => named({ name: entry.name }).name;
  const score = () => 8 + choices.die(10);
  const scores = () => ({ str: score(), dex: score(), con: score(), int: score(), wis: score(), cha: score() });

  for (const index of [0, 1]) {
    const levels = Array.from({ length: choices.die(12) }, (_, level) => ({
      className: nameOf(classes[index] ?? classes[0]),
      feats: level === 0 ? feats[index].map((feat) => ({ name: nameOf(feat) })) : [],
    }));
    const build = { race: nameOf(races[index] ?? races[0]), scores: scores(), levels };
    yield run('build.create', { ...named({ name: `Built ${index}` }), build, allow: true });
    for (const item of [
      ...some(2, weapons),
      any(armors),
      ...some(
        2,
        bookItems().flatMap(({ item }) => (item.kind === 'worn' && item.aura && !item.cursed ? item : [])),
      ),
    ])
      yield run('gear.add', { creature: state.party.at(-1), item: { ...named(item), equipped: true } });
    const sheet = {
      ...named(any(monsters.filter(({ sheet }) => sheet.type === 'Humanoid')).sheet),
      hp: 80,
      race: nameOf(races[index] ?? races[0]),
      classes: [{ name: nameOf(classes[index + 2] ?? classes[0]), level: choices.die(12) }],
      feats: feats[index].map(nameOf),
    };
    yield run('party.add', { ...named({ name: `Paper ${index}` }), sheet });
  }
  for (const { name, sheet } of some(4, monsters)) yield run('fight.add', named({ name, sheet }));
  yield run('fight.addParty');
  yield run('fight.start');

  for (let played = 0; played < commands; played++) {
    const [creature, other] = [any(Object.values(state.creatures)), any(Object.values(state.creatures))];
    const table = new Table(state, rules, { dice });
    const stats = table.stats(creature);
    const on = { creature: creature.id, targets: [other.id] };
    const offered = rules.list(attackSwitches, stats).filter(({ item }) => item.when?.(stats) ?? true);
    const switches = Object.fromEntries(some(2, offered).map(({ item }) => [item.id, 1]));
    const aim = { creature: creature.id, target: other.id, switches };
    const own = [...stats.sheet.powers, ...rules.list(featurePowers, stats).map(({ item }) => item)];
    yield any([
      () => run('creature.act', { ...on, action: any(openActions(table, creature))?.item.id ?? 'none' }),
      () => run('attack.full', { ...aim, routine: 0 }),
      () => run('attack.single', { ...aim, attack: any([0, 0, 1]) }),
      () => run('power.use', { ...on, power: named(any(allSpells())) }),
      () => run('power.use', { ...on, power: any(own) ?? named(any(allSpells())) }),
      () => run('fight.next'),
    ])();
  }
}
