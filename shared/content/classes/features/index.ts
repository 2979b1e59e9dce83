import type { FeatureDefinition } from '../../../features/definition';
import { prestigeFeatures } from '../prestige';
import { barbarianFeatures } from './barbarian';
import { bardFeatures, bardStates } from './bard';
import { clericFeatures } from './cleric';
import { domainFeatures } from './domain-powers';
import { druidFeatures } from './druid';
import { monkFeatures, monkStates } from './monk';
import type { ClassFeature } from './notation';
import { paladinFeatures, paladinStates } from './paladin';
import { rangerFeatures } from './ranger';
import { rogueFeatures } from './rogue';
import { smiteFeatures } from './smite';
import { turningFeatures } from './turning';
import { wizardFeatures } from './wizard';
import { psionicClassFeatures } from '../../psionics/class-features';

export const describedFeatures: ClassFeature[] = [
  ...barbarianFeatures,
  ...bardFeatures,
  ...clericFeatures,
  ...druidFeatures,
  ...monkFeatures,
  ...paladinFeatures,
  ...rangerFeatures,
  ...rogueFeatures,
  ...smiteFeatures,
  ...turningFeatures,
  ...wizardFeatures,
  ...prestigeFeatures,
  ...psionicClassFeatures,
];

export const classFeatures: FeatureDefinition[] = [
  ...describedFeatures.filter(({ parts, changes }) => parts ?? changes),
  ...bardStates,
  ...domainFeatures,
  ...monkStates,
  ...paladinStates,
];
