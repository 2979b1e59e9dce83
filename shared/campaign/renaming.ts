// A note ties its links when it is saved, so one that was written before its target existed goes by name alone. The step
// that renames the target ties such links first.
import type { DocumentWrite, StoredDocument } from '../model/documents';
import { hasLooseLink, targetsIn, tiesOf } from '../model/links';
import type { OpenCampaign } from './open-campaign';
import type { Store } from './store';
import { documentName, type Transaction } from './transaction';

const isLinkable = ({ kind, value }: DocumentWrite) =>
  value && ['note', 'encounter', 'table', 'monster'].includes(kind);
const nameOf = (value: DocumentWrite['value'] = null) =>
  value && ('title' in value ? value.title : 'name' in value && value.name);

async function formerNames(campaign: OpenCampaign, { session, documents }: Transaction): Promise<string[]> {
  const { party, creatures, pictures } = campaign.session.state;
  const written = documents.filter(isLinkable);
  const stored = await campaign.storedValues(written);
  return [
    ...party.map((id) => [creatures[id]?.name, session.state.creatures[id]?.name]),
    ...(pictures === session.state.pictures ? [] : Object.entries(pictures)).map(([id, { name }]) => [
      name,
      session.state.pictures[id]?.name,
    ]),
    ...written.map((write) => [nameOf(stored.get(documentName(write))), nameOf(write.value)]),
  ].flatMap(([before, after]) => (before && after && before !== after ? before : []));
}

/** Adds to the transaction's step the notes whose links it would otherwise break. */
export async function tieLinks(store: Store, campaign: OpenCampaign, transaction: Transaction): Promise<void> {
  const step = transaction.steps.at(-1);
  const names = step ? await formerNames(campaign, transaction) : [];
  if (!step || names.length === 0) return;
  const notes = (await store.documents(campaign.id, 'note')) as StoredDocument<'note'>[];
  const written = new Set(transaction.documents.map(documentName));
  const loose = notes.filter((note) => !written.has(documentName(note)) && hasLooseLink(note.value, names));
  if (loose.length === 0) return;
  const encounters = (await store.documents(campaign.id, 'encounter')) as StoredDocument<'encounter'>[];
  const tables = (await store.documents(campaign.id, 'table')) as StoredDocument<'table'>[];
  const targets = targetsIn({ ...campaign.session.state, encounters, notes, tables, monsters: await store.monsters() });
  for (const { kind, id, value } of loose) {
    const write = { kind, id, value: { ...value, links: tiesOf(value, targets) } };
    step.writes.push(write);
    transaction.documents.push(write);
  }
}
