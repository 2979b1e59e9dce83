import type { Feature } from '../../model/feature';
import { flagged } from '../../model/flags';
import type { RecordStep } from './records';

/** A vampire that is fleeing as mist is conscious, which its effect now says for itself. */
export const fleeingMist: RecordStep = (record) => {
  if (record.key !== 'forced-mist' || !Array.isArray(record.features)) return record;
  const features = record.features as Feature[];
  const flags = features.some(({ parts }) => parts?.some(({ kind }) => kind === 'flag'));
  return flags ? record : { ...record, features: [...features, { parts: flagged('fights-while-dying') }] };
};
