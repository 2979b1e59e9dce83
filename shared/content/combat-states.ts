import type { FeatureDefinition } from '../features/definition';
import { flagged } from '../model/flags';
import { whileMounted, whileRidden } from '../rules/resolution/manoeuvres/mounts';
import { whileFeinting } from '../rules/resolution/manoeuvres/tactics';

/** What the book's own actions and the house rules' mishaps leave on a creature. */
export const combatStates: FeatureDefinition[] = [
  { id: 'cannot-attack', name: 'Cannot attack', parts: flagged('cannot-attack') },
  { id: 'cannot-stand', name: 'Cannot stand', parts: flagged('cannot-stand') },
  { id: 'feinting', name: 'Feint', changes: () => whileFeinting },
  { id: 'gaseous', name: 'Gaseous', parts: flagged('gaseous') },
  { id: 'mounted', name: 'Mounted', changes: () => whileMounted },
  { id: 'ridden', name: 'Ridden', changes: () => whileRidden },
  { id: 'slow-to-rise', name: 'Slow to rise', parts: flagged('slow-to-rise') },
  { id: 'total-defense', name: 'Total defense', parts: flagged('defends-only') },
];
