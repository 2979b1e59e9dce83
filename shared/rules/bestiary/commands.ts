import { command } from '../../engine/step';
import { filedMonstersSchema } from '../../model/monster';
import { plural } from '../../model/words';
import { id, z } from '../../model/zod';

export const bestiaryCommands = {
  'monster.save': command({ monsters: filedMonstersSchema.min(1) }, (table, { monsters }) => {
    for (const { id, ...monster } of monsters) table.put('monster', id, monster);
    return `Save ${monsters.length === 1 ? monsters[0]?.name : plural(monsters.length, 'monster')} in the bestiary`;
  }),
  'monster.delete': command({ ids: z.array(id).min(1) }, (table, { ids }) => {
    for (const each of ids) table.put('monster', each, null);
    return `Delete ${plural(ids.length, 'monster')} from the bestiary`;
  }),
};
