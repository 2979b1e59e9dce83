import { carryingCapacity } from './tables/carrying-capacity';
import type { Item, Owned } from './item';
import { bySize, type Size } from './vocabulary';
import { sentenceCase } from './words';

/** What follows from an item's figures. Free of zod and the engine, so that pages can import it. */

export const isMasterwork = ({ masterwork, enhancement, material }: Item): boolean =>
  Boolean(masterwork || enhancement || (material && material !== 'cold iron' && material !== 'silver'));

export const canEquip = ({ kind }: Item): boolean => ['weapon', 'armor', 'shield', 'worn'].includes(kind);

/** A staff is taken up as it is needed. Anything else that can be equipped works only while it is. */
export const isInUse = (item: Owned): boolean => item.equipped || !canEquip(item) || !!item.staff;

/** The words for its special abilities. A weapon's and a missile's are its built-in features. */
export const qualitiesOf = ({ qualities = [], features = [], weapon, ammunition }: Item): string[] => [
  ...(weapon || ammunition ? features.flatMap(({ id, name }) => (id && name) || []) : []),
  ...qualities,
];

/** Such as “+1 flaming cold iron longsword”. */
export function titleOf(item: Item): string {
  const { name, enhancement, masterwork, material, weapon, magic, base } = item;
  if (base) return name;
  const grade = enhancement ? `+${enhancement}` : masterwork && 'masterwork';
  const before = [grade, ...qualitiesOf(item), material].filter(Boolean).join(' ');
  const title = before ? sentenceCase(`${before} ${name.toLowerCase()}`) : name;
  const after = weapon?.rating ? `+${weapon.rating} Str` : magic;
  return (after ? `${title} (${after})` : title).slice(0, 180);
}

export const timesText = (title: string, quantity: number): string => (quantity > 1 ? `${title} ×${quantity}` : title);

/** What the players call it. */
export const knownTitle = (item: Item & Pick<Owned, 'unidentified'>): string => item.unidentified ?? titleOf(item);

/** What an item looks like to someone who knows nothing of its magic. */
export function guiseOf({ name, base, cursed, kind, staff, weapon, armor, ammunition }: Item): string {
  if (cursed?.seems) return cursed.seems;
  if (staff) return 'Staff';
  if (weapon || armor || ammunition) return `Masterwork ${base?.replaceAll('-', ' ') ?? name.toLowerCase()}`;
  const thing = /(\p{L}+)(?= of | \+| \(|$)/u.exec(name)?.[1];
  return sentenceCase(['potion', 'scroll', 'wand'].includes(kind) ? kind : (thing ?? 'item'));
}

export const SHIELD_BASH = 'shield bash';

/** A light or a heavy shield as a weapon. */
export function bashOf({ armor }: Item): Item['weapon'] {
  if (armor?.class !== 'shield') return undefined;
  const figures = { training: 'martial', threat: 20, multiplier: 2 } as const;
  const kind =
    armor.bonus > 1
      ? ({ like: 'heavy steel shield', use: 'one-handed', damage: '1d4' } as const)
      : ({ like: 'light steel shield', use: 'light', damage: '1d3' } as const);
  return { ...figures, ...kind, types: ['bludgeoning'], properties: [SHIELD_BASH] };
}

/** Money is counted in gold pieces, with its change in silver and copper. Fifty coins weigh a pound. */
export function coinsCarried({ coins = 0, coinsStowed }: { coins?: number; coinsStowed?: boolean }): Owned[] {
  const pieces = coinsStowed ? 0 : Math.floor(coins / 100) + Math.floor((coins % 100) / 10) + (coins % 10);
  return pieces > 0
    ? [{ id: 'coins', name: 'Coins', kind: 'goods', quantity: 1, equipped: false, weight: pieces / 50 }]
    : [];
}

/** Armour as its making leaves it. */
export function armorOf(item: Item): Item['armor'] {
  const { armor, material } = item;
  if (!armor) return undefined;
  const mithral = material === 'mithral';
  const eased = mithral ? 3 : material === 'darkwood' && item.kind === 'shield' ? 2 : Number(isMasterwork(item));
  const lighter = armor.class === 'heavy' ? 'medium' : armor.class === 'medium' ? 'light' : armor.class;
  return {
    ...armor,
    checkPenalty: Math.max(0, armor.checkPenalty - eased),
    ...(mithral && {
      class: lighter,
      spellFailure: Math.max(0, armor.spellFailure - 10),
      maxDex: armor.maxDex === undefined ? undefined : armor.maxDex + 2,
    }),
  };
}

const ARMS_WEIGHT = [0.1, 0.1, 0.1, 0.5, 1, 2, 5, 8, 12];

export function weightOf({ weight = 0, material, weapon, armor, sized, quantity }: Owned, size: Size): number {
  const light = material === 'mithral' || material === 'darkwood' ? 0.5 : 1;
  return (
    weight * quantity * light * (weapon || armor ? bySize(ARMS_WEIGHT, size) : sized && size === 'Small' ? 0.25 : 1)
  );
}

export const totalWeight = (gear: readonly Owned[], size: Size): number =>
  Math.round(gear.reduce((sum, item) => sum + (item.stowed ? 0 : weightOf(item, size)), 0) * 100) / 100;

export function loadOf(gear: readonly Owned[], strength: number, size: Size) {
  const weight = totalWeight(gear, size);
  const { light, medium, heavy } = carryingCapacity(strength, size);
  const load = weight <= light ? 'light' : weight <= medium ? 'medium' : 'heavy';
  return { weight, limits: [light, medium, heavy], load, overloaded: weight > heavy } as const;
}

/** The kind of magic of one of the book's class or domain lists. */
export const magicOf = (list: string): NonNullable<Item['magic']> =>
  /^(wizard|sorcerer|bard)$/i.test(list) ? 'arcane' : 'divine';
