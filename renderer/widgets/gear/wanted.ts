import { titleOf } from '#shared/model/item-figures';
import { armorQualities, withQuality } from '#shared/content/items/making';
import { weaponQualities } from '#shared/content/items/weapon-qualities';
import type { Item } from '#shared/model/item';
import { materials } from '#shared/model/vocabulary';
import { search } from '../../ui/search';

export type Wanted = Item & { quantity: number };

/** Longest first, so that “flaming burst” is not taken for “flaming”. */
const MAKINGS = ['masterwork', ...materials, ...weaponQualities.keys(), ...armorQualities.keys()].sort(
  (one, other) => other.length - one.length,
);

function made(item: Item, making: string): Item | null {
  const material = materials.find((each) => each === making);
  if (material) return { ...item, material };
  if (making === 'masterwork') return { ...item, masterwork: true };
  return (item.armor ? armorQualities : weaponQualities).has(making) ? withQuality(item, making) : null;
}

/** Weapons, ammunition and armour as the words before their name make them, or none if there are no such words. */
function enchanted(stock: readonly Item[], text: string): Item[] {
  const [, enhancement, tail = text] = /^\+(\d) +(.*)/.exec(text) ?? [];
  const makings: string[] = [];
  let rest = tail;
  for (let found; (found = MAKINGS.find((each) => rest.startsWith(`${each} `))); rest = rest.slice(found.length).trim())
    makings.push(found);
  if (!enhancement && makings.length === 0) return [];
  const arms = stock.filter((item) => (item.weapon || item.armor || item.ammunition) && titleOf(item) === item.name);
  return search(arms, rest, titleOf).flatMap((item) => {
    const plain: Item | null = enhancement ? { ...item, enhancement: Number(enhancement) } : item;
    return makings.reduce<Item | null>((sofar, making) => sofar && made(sofar, making), plain) ?? [];
  });
}

/** What answers a search such as “20 arrows” or “+1 flaming cold iron longsword”. */
export function wantedFrom(stock: readonly Item[], query: string): Wanted[] {
  const typed = query.toLowerCase().trimStart();
  const [, count = '1', text = typed] = /^([1-9]\d{0,3}) +(.*)/.exec(typed) ?? [];
  const quantity = Number(count);
  const singular = text.replace(/(?:(?<=ch)e)?s\b(?= of |\s*$)/, '');
  return [...search(stock, singular, titleOf), ...enchanted(stock, singular)].map((item) => ({ ...item, quantity }));
}
