import { id, z } from '../../model/zod';
import { MOST_COMBATANTS } from './selection';

export const creatureIds = z.array(id).min(1, 'needs a target').max(MOST_COMBATANTS);
