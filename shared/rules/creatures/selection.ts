import type { Creature } from '../../model/creature';
import { listed } from '../../model/words';
import { id, z } from '../../model/zod';

export const MOST_COMBATANTS = 2000;

export const creatureIds = z.array(id).min(1, 'needs a target').max(MOST_COMBATANTS);

export const named = (creatures: readonly Creature[]): string =>
  creatures.length > 3 ? `${creatures.length} creatures` : listed(creatures.map(({ name }) => name));
