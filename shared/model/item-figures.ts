import { carryingCapacity } from './tables/carrying-capacity';
import type { Item, Owned } from './item';
import { bySize, type Size } from './vocabulary';
import { sentenceCase } from './words';

/** What follows from an item's figures. Free of zod and the engine, so that pages can import it. */

export const isMasterwork = ({ masterwork, enhancement, material }: Item): boolean =>
  Boolean(masterwork || enhancement || (material && material !== 'cold iron' && material !== 'silver'));

export const canEquip = ({ kind }: Item): boolean => ['weapon', 'armor', 'shield', 'worn'].includes(kind);

/** The words for its special abilities. A weapon's and a missile's are its built-in features. */
export const qualitiesOf = ({ qualities = [], features = [], weapon, ammunition }: Item): string[] => [
  ...(weapon || ammunition ? features.flatMap(({ id, name }) => (id && name) || []) : []),
  ...qualities,
];

/** Such as “+1 flaming cold iron longsword”. */
export function titleOf(item: Item): string {
  const { name, enhancement, masterwork, material, weapon, magic } = item;
  const grade = enhancement ? `+${enhancement}` : masterwork && 'masterwork';
  const before = [grade, ...qualitiesOf(item), material].filter(Boolean).join(' ');
  const title = before ? sentenceCase(`${before} ${name.toLowerCase()}`) : name;
  const after = weapon?.rating ? `+${weapon.rating} Str` : magic;
  return (after ? `${title} (${after})` : title).slice(0, 180);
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
  Math.round(gear.reduce((sum, item) => sum + weightOf(item, size), 0) * 100) / 100;

export function loadOf(gear: readonly Owned[], strength: number, size: Size) {
  const weight = totalWeight(gear, size);
  const { light, medium, heavy } = carryingCapacity(strength, size);
  const load = weight <= light ? 'light' : weight <= medium ? 'medium' : 'heavy';
  return { weight, limits: [light, medium, heavy], load, overloaded: weight > heavy } as const;
}

/** The kind of magic of one of the book's class or domain lists. */
export const magicOf = (list: string): NonNullable<Item['magic']> =>
  /^(wizard|sorcerer|bard)$/i.test(list) ? 'arcane' : 'divine';
