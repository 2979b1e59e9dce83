import { bookItems } from '#shared/content/items/catalogue';
import { buildingIn, built, levels } from './builds';

export const bookItem = (name) => bookItems().find(({ item }) => item.name === name)?.item;

/** Each is a name, or a name and what differs from the list's item. */
export function equip(table, creature, ...items) {
  for (const [name, changes] of items.map((item) => [item].flat())) {
    const listed = (table.get(creature).build && buildingIn(table, creature).content.items.get(name)) || bookItem(name);
    table.run('gear.add', { creature, item: { name, ...listed, equipped: true, ...changes } });
  }
}

export const member = (className, level = 1, scores = {}, more = {}) => ({
  ...built(levels(className, level), { scores, ...more }),
  allow: true,
});

/** Each spell is a name and a level. */
export function choose(table, creature, className, { known = [], prepared = [], ...rest }) {
  const spells = (list) => list.map(([name, level]) => ({ name, level }));
  table.run('spells.choose', {
    creature,
    choices: { [className]: { known: spells(known), prepared: spells(prepared), ...rest } },
  });
}

export function castListed(table, creature, className, [name, level], ...targets) {
  table.run('power.use', {
    creature,
    targets,
    listing: { className, name, level },
  });
}
