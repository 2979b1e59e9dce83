import { readArea } from '../../import/power-extent';
import type { RecordStep } from './records';

/** An effect that the DM made and kept went to everyone who was selected. */
const isKeptEffect = (key: string) => /^own-(?!power-\d)/.test(key);

/** Version 1's powers had their area in words, and no number of targets. */
export const typedPowers: RecordStep = (record) => {
  const { key, outcomes, area, aim, targets, missiles } = record;
  if (typeof key !== 'string' || !Array.isArray(outcomes)) return record;
  if (typeof area === 'string') {
    const { area: _, ...rest } = record;
    return area.trim() ? { ...rest, area: readArea(area.trim()) } : rest;
  }
  const takesMany = aim === 'allies' || aim === 'foes' || isKeptEffect(key);
  return takesMany && !area && !targets && !missiles ? { ...record, targets: 'any' } : record;
};
