import { omit } from 'es-toolkit';
import { LIBRARY } from '../../model/document-owner';
import type { FiledMonster, OwnMonster } from '../../model/monster';
import { sheetSchema } from '../../model/sheet';
import { id, name, z } from '../../model/zod';
import { freshCreature } from '../../rules/creatures/new-creature';
import { creatureView } from '../../views/creature-view';
import { writeBestiary } from '../bestiary-file';
import { fileNameFor } from '../write-file';
import { reader } from '../handler';
import type { Store } from '../store';

const some = { ids: z.array(id).optional() };

/** The DM's own monsters, or those of `ids` that exist. */
async function filed(store: Store, ids?: string[]): Promise<FiledMonster[]> {
  const records = await (ids
    ? Promise.all(ids.map((id) => store.document({ owner: LIBRARY, kind: 'monster', id })))
    : store.documents(LIBRARY, 'monster'));
  return records.flatMap((record) => (record ? { id: record.id, ...(record.value as OwnMonster) } : []));
}

export const libraryHandlers = {
  /** The texts that they were read from stay behind. */
  monsters: reader(some, async ({ host }, { ids }) =>
    (await filed(host.store, ids)).map((monster) => omit(monster, ['original', 'remarks'])),
  ),
  exportBestiary: reader({ name, ...some }, async ({ host }, params) => ({
    name: fileNameFor(params.name),
    text: writeBestiary(await filed(host.store, params.ids)),
  })),
  /** A sheet with its defaults filled in, and its numbers as the rules in force give them. */
  appraise: reader({ sheet: sheetSchema }, ({ current }, { sheet }) =>
    creatureView(freshCreature('new', { name: 'New', role: 'monster', side: 'foe', sheet }), current.rules),
  ),
};
