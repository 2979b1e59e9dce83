import { command } from '../../engine/step';
import { documentKind, noteSchema } from '../../model/documents';
import { curtainSchema, optionsSchema } from '../../model/state';
import { gold } from '../../model/words';
import { id, label, name, z } from '../../model/zod';

export const campaignCommands = {
  'campaign.rename': command({ name }, ({ state }, input) => {
    state.name = input.name;
    return 'Rename the campaign';
  }),
  'campaign.options': command(optionsSchema.partial().shape, (table, options) => {
    Object.assign(
      table.state.options,
      Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)),
    );
    for (const creature of Object.values(table.state.creatures)) table.changed(creature);
    return 'Change the campaign’s options';
  }),
  /** The DM covers the screen in order to mend a mistake, so it is the mistake that undo takes back. */
  'campaign.curtain': command({ curtain: curtainSchema.nullable() }, (table, { curtain }) => {
    table.undoable = false;
    table.state.curtain = curtain;
    if (!curtain) return 'Show the fight to the players';
    return curtain.kind === 'blank' ? 'Blank the players’ screen' : `Show the players a ${curtain.kind}`;
  }),
  'purse.change': command(
    { copper: z.int().min(-1e12).max(1e12), reason: label.default('') },
    (table, { copper, reason }) => {
      const { purse } = table.state;
      if (copper < 0 && purse + copper < 0)
        table.choose(null, `The purse holds ${gold(purse)}, short of ${gold(-copper)}.`, {
          debt: 'The party goes into debt',
        });
      table.state.purse += copper;
      const change = `${gold(Math.abs(copper))} ${copper < 0 ? 'out of' : 'into'} the purse`;
      table.log?.('plain', `${change}${reason && ` (${reason})`}, which now holds ${gold(table.state.purse)}.`);
      return change;
    },
  ),
  'note.save': command({ id, ...noteSchema.shape }, (table, { id, ...note }) => {
    table.put('note', id, note);
    return `Edit “${note.title}”`;
  }),
  'document.delete': command({ kind: documentKind.exclude(['picture']), id }, (table, { kind, id }) => {
    table.put(kind, id, null);
    return `Delete the ${kind}`;
  }),
};
