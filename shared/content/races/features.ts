import type { FeatureDefinition } from '../../features/definition';
import { flagged } from '../../model/flags';

export const racialFeatures: FeatureDefinition[] = [
  { id: 'steady-pace', name: 'Steady pace', parts: flagged('keeps-speed-under-load') },
];
