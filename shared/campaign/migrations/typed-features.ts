import { featureFrom } from '../../model/feature-text';
import type { RecordStep } from './records';

/** Version 1 listed features by name. */
export const typedFeatures: RecordStep = (record) =>
  Array.isArray(record.features)
    ? { ...record, features: record.features.map((each) => (typeof each === 'string' ? featureFrom(each) : each)) }
    : record;
