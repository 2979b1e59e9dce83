import type { Sheet } from '../../model/sheet';
import type { RecordStep } from './records';

/** In version 1 an undead creature also counted as skeletal if its name said so. */
export const skeletalByName: RecordStep = (record) => {
  const sheet = record.sheet as Partial<Sheet> | undefined;
  if (typeof record.name !== 'string' || !/skelet/i.test(record.name) || sheet?.type !== 'Undead') return record;
  const { features = [], defenses } = sheet;
  const said = features.some(({ id }) => id === 'skeletal' || id === 'fleshy');
  const brittle = defenses?.reduction?.some(({ bypass }) => bypass.flat().includes('bludgeoning'));
  if (said || brittle) return record;
  return { ...record, sheet: { ...sheet, features: [...features, { id: 'skeletal', name: 'skeletal' }] } };
};
