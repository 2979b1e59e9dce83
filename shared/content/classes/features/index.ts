import type { FeatureDefinition } from '../../../features/definition';
import { barbarianFeatures } from './barbarian';
import { bardFeatures } from './bard';
import { domainFeatures } from './domain-powers';
import { druidFeatures } from './druid';
import { monkFeatures } from './monk';
import { paladinFeatures } from './paladin';
import { rangerFeatures } from './ranger';
import { rogueFeatures } from './rogue';
import { smiteFeatures } from './smite';
import { turningFeatures } from './turning';

export const classFeatures: FeatureDefinition[] = [
  ...barbarianFeatures,
  ...bardFeatures,
  ...domainFeatures,
  ...druidFeatures,
  ...monkFeatures,
  ...paladinFeatures,
  ...rangerFeatures,
  ...rogueFeatures,
  ...smiteFeatures,
  ...turningFeatures,
];
