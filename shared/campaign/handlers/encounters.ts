import { sampleTraps } from '../../content/traps/samples';
import { refuse } from '../../engine/refusal';
import type { DocumentKind, DocumentValue } from '../../model/documents';
import type { Encounter } from '../../model/encounter';
import type { Trap } from '../../model/trap';
import { id } from '../../model/zod';
import { reader } from '../handler';

export const encounterHandlers = {
  /** The campaign's own traps, and then the book's. */
  traps: reader({}, async ({ host, current }): Promise<{ id: string; trap: Trap; own?: true }[]> => [
    ...(await host.store.documents(current.id, 'trap')).map(({ id, value }) => ({
      id,
      trap: value as Trap,
      own: true as const,
    })),
    ...sampleTraps(),
  ]),
  /** An encounter with its sheets, or null if it is gone. */
  encounter: reader({ id }, async ({ host, current }, { id }): Promise<Encounter | null> => {
    const read = async <Kind extends DocumentKind>(kind: Kind) =>
      (await host.store.document({ owner: current.id, kind, id }))?.value as DocumentValue<Kind> | undefined;
    const [outline, kept] = await Promise.all([read('encounter'), read('encounterSheets')]);
    if (!outline) return null;
    const groups = outline.groups.map(({ cr, ...group }, index) => ({
      ...group,
      sheet: kept?.sheets[index] ?? refuse(`“${outline.name}” has lost the statistics of ${group.name}.`),
    }));
    return { ...outline, groups };
  }),
};
