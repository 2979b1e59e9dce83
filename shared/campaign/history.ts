import { isEqual } from 'es-toolkit';
import { refuse } from '../engine/refusal';
import type { DocumentWrite } from '../model/documents';
import type { OpenCampaign } from './open-campaign';
import { documentName, type Direction, type Transaction } from './transaction';

/** Some documents are stored as JSON, which drops a field that is undefined. */
const isSame = (one: unknown, other: unknown) =>
  isEqual(one, other) || isEqual(JSON.parse(JSON.stringify(one)), JSON.parse(JSON.stringify(other)));

/**
 * Takes steps back or does them again. `seqs` is oldest first. Another campaign may have changed one of their
 * documents since; each of those is left as it is, and returned.
 */
export async function applySteps(
  campaign: OpenCampaign,
  transaction: Transaction,
  direction: Direction,
  seqs: number[],
): Promise<DocumentWrite[]> {
  const back = direction === 'undo';
  const inOrder = <Item>(items: Item[]) => (back ? items.toReversed() : items);
  const steps = await Promise.all(seqs.map(async (seq) => ({ seq, record: await campaign.stepRecord(seq) })));
  for (const { seq, record } of inOrder(steps)) transaction.apply(direction, seq, record);

  const changes = inOrder(steps.flatMap(({ record }) => record.documents));
  const values = await campaign.storedValues(changes);
  for (const write of transaction.documents) values.set(documentName(write), write.value);
  const kept = new Map<string, DocumentWrite>();
  for (const change of changes) {
    const { kind, id } = change;
    const name = documentName(change);
    const held = values.get(name) ?? null;
    const [from, to] = back ? [change.value, change.before] : [change.before, change.value];
    if (isSame(held, from)) {
      transaction.documents.push({ kind, id, value: to });
      values.set(name, to);
    } else if (!isSame(held, to)) kept.set(name, { kind, id, value: held ?? from ?? to });
  }
  return [...kept.values()];
}

/** Says which documents `applySteps` left alone. */
export function describeKept([first, ...others]: DocumentWrite[]): string | null {
  if (!first) return null;
  const name = first.value && 'name' in first.value ? `“${first.value.name}”` : `A ${first.kind}`;
  return others.length === 0
    ? `${name} has been changed elsewhere since that step, so it stays as it is.`
    : `${name} and ${others.length} more have been changed elsewhere since that step, so they stay as they are.`;
}

/** Undoes the last step, or does the last undone step again. Returns the documents that it left alone. */
export async function travel(
  campaign: OpenCampaign,
  transaction: Transaction,
  direction: Direction,
): Promise<DocumentWrite[]> {
  const step = campaign.session[direction].at(-1) ?? refuse(`There is nothing to ${direction}.`);
  const played = (step.amendment?.played ?? [step]).map(({ seq }) => seq);
  const takenBack = step.amendment?.takenBack ?? [];
  const [leaving, returning] = direction === 'undo' ? [played, takenBack] : [takenBack, played];
  const kept = [
    ...(await applySteps(campaign, transaction, 'undo', leaving)),
    ...(await applySteps(campaign, transaction, 'redo', returning)),
  ];
  transaction.shift(direction);
  return kept;
}
