import { uniqBy } from 'es-toolkit';
import { command } from '../../../engine/step';
import { powersKnownSchema } from '../../../model/power';
import { id } from '../../../model/zod';
import { rebuild } from '../building/rebuild';

export const knownPowerCommands = {
  /** They are kept even where there is no room for them, so that a level that comes back brings them back. */
  'powers.choose': command({ creature: id, powers: powersKnownSchema }, (table, input) => {
    const creature = table.creature(input.creature);
    const powersKnown = uniqBy(input.powers, ({ className, name }) => `${className} ${name.toLowerCase()}`);
    if (creature.build) {
      creature.build.powersKnown = powersKnown;
      rebuild(table, creature);
    } else creature.sheet = { ...table.snapshot(creature.sheet), powersKnown };
    table.changed(creature);
    return `Choose ${creature.name}’s powers`;
  }),
};
