import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { addCondition, endEffects } from '../../creature/effects';

/** Ends fatigue, and turns exhaustion into fatigue. */
export function easeExhaustion(table: Table, creature: Creature): void {
  const exhausted = table.stats(creature).is('exhausted');
  endEffects(table, creature, ['fatigued', 'exhausted']);
  if (exhausted) addCondition(table, creature, 'fatigued', null);
}
