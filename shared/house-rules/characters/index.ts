import type { HouseRule } from '../../engine/house-rule';
import { flatXp } from './flat-xp';
import { freeMulticlassing } from './free-multiclassing';
import { roleplayPoints } from './roleplay-points';

export const charactersRules: HouseRule[] = [
  // One rule to a line.
  flatXp,
  freeMulticlassing,
  roleplayPoints,
];
