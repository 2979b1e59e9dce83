import { omit } from 'es-toolkit';
import { LIBRARY } from '../../model/documents';
import type { OwnMonster } from '../../model/monster';
import { id, z } from '../../model/zod';
import { reader } from '../handler';

export const libraryHandlers = {
  /** The DM's own monsters, or those of `ids` that exist. The texts that they were read from stay behind. */
  monsters: reader({ ids: z.array(id).optional() }, async ({ host: { store } }, { ids }) => {
    const records = await (ids
      ? Promise.all(ids.map((id) => store.document({ owner: LIBRARY, kind: 'monster', id })))
      : store.documents(LIBRARY, 'monster'));
    return records.flatMap((record) =>
      record ? { id: record.id, ...omit(record.value as OwnMonster, ['original', 'remarks']) } : [],
    );
  }),
};
