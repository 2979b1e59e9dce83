import type { Creature } from '../../model/creature';
import { listed } from '../../model/words';

export const MOST_COMBATANTS = 2000;

export const named = (creatures: readonly Creature[]): string =>
  creatures.length > 3 ? `${creatures.length} creatures` : listed(creatures.map(({ name }) => name));
