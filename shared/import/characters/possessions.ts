import { omit, sortBy } from 'es-toolkit';
import { armorQualities } from '../../content/items/armor-qualities';
import { withQuality } from '../../content/items/making';
import { weaponQualities } from '../../content/items/weapon-qualities';
import { stockOf } from '../../content/items/stock';
import { spellListings } from '../../content/spells/listings';
import type { Item, Owned, SpellChoices } from '../../model/item';
import { materials } from '../../model/vocabulary';
import type { Content } from '../../rules/points/building';
import { canEquip, titleOf } from '../../model/item-figures';
import { withAmmunitionRead } from '../weapon-name';
import type { CharacterRecord, Thing } from './record';

const FILLERS = new Set(['of', 'and', 'armor', 'common', 'ft', 'per', 'day', 'pt', 'flask', 'masterwork']);
const SPELLINGS: Record<string, string> = { metal: 'steel', wood: 'wooden' };

/** Names agree if their words do, in any order: "Shield (Heavy/Metal)" is a heavy steel shield. */
const keyOf = (name: string) =>
  (
    name
      .toLowerCase()
      .replace(/['’]/g, '')
      .replace(/^\+\d+/, '')
      .match(/\+\d+|\p{L}+/gu) ?? []
  )
    .flatMap((word) =>
      FILLERS.has(word) ? [] : (Object.hasOwn(SPELLINGS, word) ? `${SPELLINGS[word]}` : word).replace(/s$/, ''),
    )
    .sort()
    .join(' ');

/** The first entry with a name has it. */
function finder<Named extends { name: string }>(entries: readonly Named[]): (name: string) => Named | undefined {
  const byKey = new Map(entries.toReversed().map((entry) => [keyOf(entry.name), entry]));
  return (name) => byKey.get(keyOf(name));
}

/** The item as the file says that it was made, and the words of that which mean nothing here. */
function made(item: Item, { masterwork, enhancement, rating, extras = [] }: Thing): { item: Item; left: string[] } {
  const { weapon, armor } = item;
  if (!weapon && !armor && !item.ammunition) return { item, left: extras };
  const names = [...materials, ...(weapon || !armor ? weaponQualities : armorQualities).keys()];
  const left: string[] = [];
  let result: Item = {
    ...item,
    ...(enhancement ? { enhancement } : masterwork && { masterwork }),
    ...(weapon && rating && { weapon: { ...weapon, rating } }),
  };
  for (const extra of extras) {
    const name = names.find((each) => keyOf(each) === keyOf(extra));
    const material = materials.find((each) => each === name);
    if (material) result = { ...result, material };
    else if (name) result = withQuality(result, name);
    else left.push(extra);
  }
  return { item: result, left };
}

/** Other programs leave a tool kit's bonus out of their totals. */
const isKit = ({ kind, stock, aura }: Item) => kind === 'worn' && !!stock && !aura;

/** A magic longsword that the DM has kept is named Longsword too, and is not what a file means by one. */
export const itemFinder = (stock: readonly Item[]) =>
  finder(sortBy(stock, [(item) => Number(titleOf(item) !== item.name)]));

export function ownedOf(thing: Thing, id: string, findItem: (name: string) => Item | undefined) {
  const { name, base, weight, price, equipped, place, hand } = thing;
  const found = findItem(name) ?? (base ? findItem(base) : undefined) ?? findItem(name.replace(/\/.*/, ''));
  const { item, left } = made(found ?? withAmmunitionRead<Item>({ name, kind: 'goods', weight, price }), thing);
  // PCGen counts ammunition by the bundle.
  const bundle = found ? Number(/s \((\d+)\)$/.exec(name)?.[1] ?? 1) : 1;
  const owned: Owned = {
    // A file's name for a scroll does not say which kind it is.
    ...omit(item, ['magic']),
    ...(left.length > 0 && { text: `${name}: ${left.join(', ')}` }),
    id,
    quantity: thing.quantity * bundle,
    // A weapon that is to hand gives an attack, unless drawing it would mean dropping a shield.
    equipped:
      canEquip(item) &&
      !isKit(item) &&
      (equipped || (place === 'to hand' && !!item.weapon && item.weapon.use !== 'two-handed')),
    ...(place === 'left behind' && { weight: 0, summary: 'Not carried.' }),
    ...(hand && item.weapon && { hand }),
  };
  return { owned, isKnown: !!found, left };
}

export interface Possessions {
  gear: Owned[];
  spellChoices: Record<string, SpellChoices>;
  unknown: string[];
}

/** An item that the campaign lacks is kept as plain goods, with its name, weight and price. */
export function possessionsOf({ things, spells }: CharacterRecord, content: Content): Possessions {
  const allSpells = [...content.spells.all, ...spellListings()];
  const findItem = itemFinder(stockOf(content.items.all, allSpells));
  const findSpell = finder(allSpells);
  const unknown: string[] = [];

  const gear = things.map((thing, index) => {
    const { owned, isKnown, left } = ownedOf(thing, `item${index}`, findItem);
    if (!isKnown) unknown.push(`Item: ${thing.name}`);
    else if (left.length > 0) unknown.push(`Part of ${thing.name}: ${left.join(', ')}`);
    return owned;
  });

  const spellChoices = new Map<string, SpellChoices>();
  for (const { name: given, level, prepared, ...from } of spells) {
    const className = content.classes.get(from.className)?.name ?? (from.className || 'Other');
    const { known, prepared: ready } = spellChoices.get(className) ?? { known: [], prepared: [] };
    const name = findSpell(given)?.name ?? given;
    if (!findSpell(given)) unknown.push(`Spell: ${name}`);
    else if (!content.classes.get(className)) unknown.push(`Spell with no known class: ${name}`);
    if (!known.some((spell) => spell.name === name)) known.push({ name, level });
    for (let times = Math.min(prepared, 100); times > 0; times--) ready.push({ name, level });
    spellChoices.set(className, { known, prepared: ready });
  }
  return { gear, spellChoices: Object.fromEntries(spellChoices), unknown: [...new Set(unknown)] };
}
