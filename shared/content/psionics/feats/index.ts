import type { FeatEntry } from '../../feats/notation';
import { fightingFeats } from './fighting';
import { generalFeats } from './general';
import { manifestingFeats } from './manifesting';

export const psionicFeats: FeatEntry[] = [...manifestingFeats, ...fightingFeats, ...generalFeats];
