import { omit } from 'es-toolkit';
import { documentKind } from '../../model/documents';
import { ownerOf } from '../../model/document-owner';
import { id, label, z } from '../../model/zod';
import { reader } from '../handler';
import { withoutOwner } from '../open-campaign';
import { Projector } from '../projector';

export const recordHandlers = {
  document: reader({ kind: documentKind, id }, async ({ host, current }, { kind, id }) => {
    return (await host.store.document({ owner: ownerOf(kind, current.id), kind, id }))?.value ?? null;
  }),
  documents: reader({ kind: documentKind }, async ({ host, current }, { kind }) =>
    (await host.store.documents(ownerOf(kind, current.id), kind)).map(({ id, value }) => ({ id, value })),
  ),
  /** The open campaign's, by key. */
  drafts: reader({}, async ({ host, current }) =>
    Object.fromEntries((await host.store.drafts(current.id)).map(({ key, fields }) => [key, fields])),
  ),
  /**
   * Sets `fields` and forgets those `dropped`, so what another window keeps under the same key stays. It names its
   * campaign, since an editor that is closing may outlast a switch to another.
   */
  keepDraft: reader(
    { campaign: id, key: label, fields: z.record(z.string(), z.unknown()), dropped: z.array(z.string()).default([]) },
    async ({ host }, { campaign, key, fields, dropped }) => {
      const held = (await host.store.drafts(campaign)).find((draft) => draft.key === key)?.fields ?? {};
      await host.store.write({ drafts: [{ campaign, key, fields: { ...omit(held, dropped), ...fields } }] });
    },
  ),
  /** A page of older entries, newest first. */
  log: reader({ before: z.number(), limit: z.int().min(1).max(1000) }, async ({ host, current }, { before, limit }) =>
    (await host.store.log(current.id, before, limit)).map(withoutOwner),
  ),
  /** For the DM's preview of the players' screen. */
  playersView: reader({}, ({ host, current }) => new Projector(host.store).view(current)),
};
