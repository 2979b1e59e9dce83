import type { Feature } from '../../model/feature';
import type { RecordStep } from './records';

/** Version 1 noted a use of Cleave in a field of its own. */
export const usesInATurn: RecordStep = (record) => {
  if (typeof record.cleaved !== 'boolean' || !('lastRound' in record)) return record;
  const { cleaved, ...combatant } = record;
  return cleaved ? { ...combatant, uses: { cleave: 1 } } : combatant;
};

/** Version 1 took any race with “dwarf” in its name to have a dwarf's footing. */
export const dwarvenStability: RecordStep = (record, key) => {
  const { race, features = [] } = record as { race?: unknown; features?: Feature[] };
  if (key !== 'sheet' || typeof race !== 'string' || !/dwarf/i.test(race) || /^dwarf$/i.test(race)) return record;
  if (features.some(({ id }) => id === 'stability')) return record;
  return { ...record, features: [...features, { id: 'stability', name: 'stability' }] };
};
