import { once } from 'es-toolkit';
import type { BookItem } from '../notation';
import { artifacts } from './artifacts';
import { consumables } from './consumables';
import { cursedItems } from './cursed';
import { headAndLimbItems } from './head-and-limbs';
import { mundaneItems } from './mundane';
import { rings } from './rings';
import { rods } from './rods';
import { specificArmor } from './specific-armor';
import { specificWeapons } from './specific-weapons';
import { staffs } from './staffs';
import { tools } from './tools';
import { wornItems } from './worn';

export const plainItems = once(mundaneItems);

// prettier-ignore
const magicItems = once(() => [wornItems, headAndLimbItems, rings, tools, consumables, rods, staffs, specificWeapons, specificArmor, cursedItems, artifacts].flatMap((shelf) => shelf()));

/** Every built-in item but the potions, scrolls and wands, which follow from the spells. */
export const bookItems = once((): BookItem[] => [...plainItems(), ...magicItems()]);

const indexOf = (items: () => BookItem[]) => once(() => new Map(items().map((each) => [each.item.stock, each])));
const [plainIndex, magicIndex] = [indexOf(plainItems), indexOf(magicItems)];

/** A campaign with no magic item never builds those. */
export const bookItem = (id: string): BookItem | undefined => plainIndex().get(id) ?? magicIndex().get(id);
