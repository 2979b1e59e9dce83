import { featureFrom } from '../../model/feature-text';
import { passiveContent } from './passive-content';
import type { RecordStep } from './records';

/** Version 1 listed features by name. A prerequisite still does. */
const namedFeatures: RecordStep = (record, key) =>
  Array.isArray(record.features) && key !== 'prerequisites'
    ? { ...record, features: record.features.map((each) => (typeof each === 'string' ? featureFrom(each) : each)) }
    : record;

export const typedFeatures: RecordStep = (record, key) => passiveContent(namedFeatures(record, key), key);
