import { itemById } from '#shared/content/items/makers';
import { member } from './gear';
import { scene } from './scene';

export const SWORD = { name: 'Sword', bonus: 10, damage: '1d8', weapon: { kind: 'longsword' } };

/** Each item is a built-in one's name, or an item. */
export function outfit(hero, items, foe = {}) {
  const table = scene({ hero, foe: { role: 'monster', attacks: [SWORD], ...foe } });
  for (const item of items)
    table.run('gear.add', { creature: 'hero', item: { equipped: true, ...(item.name ? item : itemById(item)) } });
  const gear = () => table.get('hero').gear;
  const use = (place = 0, ...targets) => table.run('gear.use', { creature: 'hero', id: gear()[0].id, place, targets });
  const change = (changes) =>
    table.run('gear.change', { creature: 'hero', id: gear()[0].id, item: { ...gear()[0], ...changes } });
  return { table, gear, use, change, hero: () => table.get('hero') };
}
export const fighter = (level = 1, scores = {}) => member('Fighter', level, scores);
