import { id } from '../../model/zod';
import { gearOf } from '../../rules/creature/gear';
import { query } from '../handler';

export const gearHandlers = {
  /** What a creature owns, with the figures that the table's rules give it. */
  gear: query({ creature: id }, ({ state, rules }, input) => {
    const creature = state.creatures[input.creature];
    return creature ? gearOf(rules, creature) : [];
  }),
};
