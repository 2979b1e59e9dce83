import type { Chapter } from '../../engine/house-rule';
import type { FeatureDefinition } from '../../features/definition';
import { codeOf } from '../spells/schools';
import { manifesting } from './manifesting';
import { powerDrafts } from './powers';

export const psionics: Chapter[] = [codeOf(powerDrafts), manifesting];

export const psionicFeatures: FeatureDefinition[] = powerDrafts.flatMap(({ features = [] }) => features);
