import { command } from '../../../engine/step';
import { refillDaily } from '../../../model/item-uses';
import { powerSchema } from '../../../model/power';
import { sheetSchema } from '../../../model/sheet';
import { count, id, name, z } from '../../../model/zod';
import { MOST_COMBATANTS } from '../../creature/selection';
import { activate, announcePower, inVersion, remindDm, useLabel } from './casting';
import { asSwitched } from './metamagic';
import { usePower } from './powers';
import { powerMeant, referenceSchema } from './reference';
import { castingOf } from './spending';
import { chooseTargets } from './target-limit';
import { powerChosen, powerUsed } from '../../points/powers';

export const powerCommands = {
  /** With no creature it is the DM's doing, and costs nothing. */
  'power.use': command(
    {
      creature: id.nullable(),
      /** Absent where `listing` or `reference` says which it is. */
      power: powerSchema.optional(),
      reference: referenceSchema.optional(),
      casterLevel: count.min(1).max(100).optional(),
      targets: z.array(id).max(MOST_COMBATANTS),
      listing: z.object({ className: name, name, level: count, swapped: z.boolean().optional() }).optional(),
      form: z.object({ name, sheet: sheetSchema }).optional(),
      switches: z.record(id, count).default({}),
    },
    (table, { listing, form, casterLevel, ...input }) => {
      const user = input.creature === null ? null : table.creature(input.creature);
      const meant = { ...powerMeant(table, user, { ...input, listing }), ...(casterLevel && { casterLevel }) };
      const selected = [...new Set(input.targets)].map((each) => table.creature(each));
      const chosen = table.rules.pipe(powerChosen, {
        table,
        creature: user,
        power: meant,
        selected,
        switches: input.switches,
        lost: false as boolean,
      });
      if (chosen.lost) return useLabel(meant, selected);
      const { switches } = chosen;
      const switched = asSwitched(table, user, inVersion(table, user, chosen.power), switches);
      const casting = user && listing ? castingOf(table, user, listing).casting : undefined;
      const { power, targets } = chooseTargets(
        table,
        user,
        switched,
        chosen.selected.map((each) => each.id),
        casting,
      );
      announcePower(table, user, power, targets);
      if (user) {
        const worked = activate(table, user, power, targets, { listing, form, switches });
        table.rules.fire(powerUsed, { table, creature: user, power, targets, switches, worked });
      } else {
        usePower(table, null, power, targets, { form });
        remindDm(table, power);
      }
      return useLabel(power, targets);
    },
  ),
  /** Gives back all of a creature's uses and slots, as rest does. */
  'power.refill': command({ creature: id }, (table, input) => {
    const creature = table.creature(input.creature);
    delete creature.spent;
    creature.gear?.forEach(refillDaily);
    table.log?.('plain', `${creature.name} has all its spells and uses back.`);
    return `Refill ${creature.name}’s spells and uses`;
  }),
  'power.keep': command({ power: powerSchema }, (table, { power }) => {
    table.put('power', power.key, power);
    return `Keep “${power.name}”`;
  }),
};
