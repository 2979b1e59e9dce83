import { partition, pick } from 'es-toolkit';
import type { Fields, RecordStep } from './records';

const KEPT = [
  'name',
  'summary',
  'text',
  'source',
  'forbidden',
  'own',
  'subtypes',
  'adjustments',
  'levelAdjustment',
  'traits',
];

/** Its size, speed and the rest of a race's fields never counted, and nor did the type Humanoid. */
export const templateFrom = (race: Fields): Fields => ({
  ...pick(race, KEPT),
  ...(race.template as Fields),
  ...(race.type !== undefined && race.type !== 'Humanoid' && { type: race.type }),
});

/** In version 1 a template was one of the DM's races, with a mark on it. */
export const ownTemplates: RecordStep = (record) => {
  if (!Array.isArray(record.races)) return record;
  const [marked, races] = partition(record.races as Fields[], (race) => !!race?.template);
  return marked.length > 0 ? { ...record, races, templates: marked.map(templateFrom) } : record;
};
