import { titleOf } from '#shared/model/item-figures';
import { armorQualities } from '#shared/content/items/armor-qualities';
import { qualitiesFor, withQuality } from '#shared/content/items/making';
import { atCasterLevel } from '#shared/content/items/spell-items';
import { weaponQualities } from '#shared/content/items/weapon-qualities';
import type { Item } from '#shared/model/item';
import { materials } from '#shared/model/vocabulary';
import { search } from '../../ui/search';

export type Wanted = Item & { quantity: number };

/** Longest first, so that “flaming burst” is not taken for “flaming”. */
const MAKINGS = ['masterwork', ...materials, ...weaponQualities.keys(), ...armorQualities.keys()].sort(
  (one, other) => other.length - one.length,
);

const titles = new WeakMap<Item, string>();

/** Thousands of items are searched at every key. */
function nameOf(item: Item): string {
  let title = titles.get(item);
  if (title === undefined) titles.set(item, (title = titleOf(item)));
  return title;
}

function made(item: Item, making: string): Item | null {
  const material = materials.find((each) => each === making);
  if (material) return { ...item, material };
  if (making === 'masterwork') return { ...item, masterwork: true };
  return qualitiesFor(item).has(making) ? withQuality(item, making) : null;
}

/** Weapons, ammunition and armour as the words before their name make them, or none if there are no such words. */
function enchanted(stock: readonly Item[], text: string): Item[] {
  const [, enhancement, tail = text] = /^\+(\d) +(.*)/.exec(text) ?? [];
  const makings: string[] = [];
  let rest = tail;
  for (
    let found;
    (found = MAKINGS.find((each) => rest.startsWith(`${each} `) && !rest.startsWith('throwing ax')));
    rest = rest.slice(found.length).trim()
  )
    makings.push(found);
  if (!enhancement && makings.length === 0) return [];
  const arms = stock.filter(
    (item) => (item.weapon || item.armor || item.ammunition) && !item.base && nameOf(item) === item.name,
  );
  return search(arms, rest, nameOf).flatMap((item) => {
    const plain: Item | null = enhancement ? { ...item, enhancement: Number(enhancement) } : item;
    return makings.reduce<Item | null>((sofar, making) => sofar && made(sofar, making), plain) ?? [];
  });
}

/** What answers a search such as “20 arrows”, “wand of fireball cl 9” or “+1 flaming cold iron longsword”. */
export function wantedFrom(stock: readonly Item[], query: string): Wanted[] {
  const typed = query.toLowerCase().trimStart();
  const [, count = '1', text = typed] = /^([1-9]\d{0,3}) +(.*)/.exec(typed) ?? [];
  const quantity = Number(count);
  const [, what = text, level] = /^(.*?) +\(?(?:cl|caster level) ?([1-9]\d?)\)?\s*$/.exec(text) ?? [];
  const singular = what.replace(/(?:(?<=ch)e)?s\b(?= of |\s*$)/, '');
  const named = search(stock, singular, nameOf);
  const found = level ? named.map((item) => atCasterLevel(item, Number(level))) : named;
  return [...found, ...enchanted(stock, singular)].map((item) => ({ ...item, quantity }));
}
