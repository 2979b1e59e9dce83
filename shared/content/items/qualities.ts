// What the special abilities of magic weapons and of magic armor have in common.
import type { Activation } from '../../model/activation';
import { described, type Described } from '../../model/entry';
import type { Feature } from '../../model/feature';
import type { Item } from '../../model/item';
import { magicFields, type Magic } from './notation';

export interface Quality extends Described, Pick<Item, 'aura' | 'casterLevel' | 'crafting' | 'stores'> {
  /** It is priced as so much more enhancement, or in gold pieces. */
  plus?: number;
  gold?: number;
  feature?: Feature;
  activations?: Activation[];
  /** What it can be put on, in words and as a test. Absent: any weapon, or any armor or shield. */
  fits?: [says: string, test: (item: Item) => boolean];
}

export type QualityDetails = Pick<Quality, 'feature' | 'activations' | 'fits' | 'stores'> & { left?: string[] };

/** Without `magic` it is plain smith's work. */
export const quality = (
  name: string,
  price: Pick<Quality, 'plus' | 'gold'>,
  magic: Magic | null,
  description: string,
  { left, ...details }: QualityDetails = {},
): [string, Quality] => [
  name,
  {
    ...price,
    ...(magic && magicFields('Craft Magic Arms and Armor', magic)),
    ...details,
    ...described(description, !!(details.feature ?? details.activations), left),
  },
];
