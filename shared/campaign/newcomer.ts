import type { Creature } from '../model/creature';
import { sheetSchema } from '../model/sheet';
import type { CreatureRole } from '../model/vocabulary';
import { freshCreature } from '../rules/creature/new-creature';

/** Stands in for a creature that is still being entered, so that the rules can be asked about it. */
export const newcomer = (role: CreatureRole): Creature =>
  freshCreature('new', { name: 'New', role, side: 'party', sheet: sheetSchema.parse({ hp: 1 }) });
