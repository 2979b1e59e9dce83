import { isEqual, partition } from 'es-toolkit';
import type { Preview } from '#shared/campaign/preview';

type Rows = Preview['creatures'];

/** The rows of a preview, with whatever happens alike to every member of the party said once, at the top. */
export function withSharedChanges(creatures: Rows, party: readonly string[]): Rows {
  const [members, others] = partition(creatures, ({ id }) => party.includes(id));
  if (members.length < Math.max(2, party.length)) return creatures;
  const isShared = (change: unknown) => members.every(({ changes }) => changes.some((each) => isEqual(each, change)));
  return [
    { id: 'party', name: 'The whole party', changes: members[0]?.changes.filter(isShared) ?? [] },
    ...members.map((member) => ({ ...member, changes: member.changes.filter((change) => !isShared(change)) })),
    ...others,
  ].filter(({ changes }) => changes.length > 0);
}
