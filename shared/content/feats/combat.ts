import { archeryFeats } from './archery';
import { defenseFeats } from './defense';
import type { FeatEntry } from './fighter-feat';
import { manoeuvreFeats } from './manoeuvres';
import { meleeFeats } from './melee';
import { mountedFeats } from './mounted';

export const combatFeats: FeatEntry[] = [
  ...meleeFeats,
  ...defenseFeats,
  ...manoeuvreFeats,
  ...archeryFeats,
  ...mountedFeats,
];
