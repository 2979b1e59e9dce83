import type { Chapter } from '../../engine/house-rule';
import type { FeatureDefinition } from '../../features/definition';
import { codeOf } from '../spells/schools';
import { psionicBuilding } from './building';
import { focusFeatures, focusing } from './focus';
import { manifesting } from './manifesting';
import { imbuedBlade } from './mind-blade';
import { powerDrafts } from './powers';
import { enervated } from './wilder';
import { antipsionicMagic } from './feats/general';
import { psionicRaceFeatures } from './races';
import { addFeatTotals } from './feats/manifesting';

export const psionics: Chapter[] = [
  codeOf(powerDrafts),
  manifesting,
  focusing,
  psionicBuilding,
  { changes: [antipsionicMagic, addFeatTotals] },
];

export const psionicFeatures: FeatureDefinition[] = [
  ...powerDrafts.flatMap(({ features = [] }) => features),
  ...focusFeatures,
  ...psionicRaceFeatures,
  enervated,
  imbuedBlade,
];
