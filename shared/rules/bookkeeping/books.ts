import { command } from '../../engine/step';
import { filedBookEntrySchema } from '../../model/book-entry';
import { plural } from '../../model/words';
import { id, name, z } from '../../model/zod';

export const bookEntryCommands = {
  'entry.save': command({ entries: z.array(filedBookEntrySchema).min(1).max(5000) }, (table, { entries }) => {
    for (const { id, ...entry } of entries) table.put('entry', id, entry);
    return `Save ${entries.length === 1 ? entries[0]?.name : plural(entries.length, 'entry', 'entries')} in your books`;
  }),
  'entry.delete': command({ ids: z.array(id).min(1), name }, (table, { ids, name }) => {
    for (const each of ids) table.put('entry', each, null);
    return `Delete ${name} from your books`;
  }),
};
