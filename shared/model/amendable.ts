// Which steps Amend reaches, and what it can change in them.
import type { Session, Step } from '../campaign/session';
import type { Answers } from './questions';

const targetFields = ['target', 'targets', 'creatures'];
const amountLabels = { amount: 'Amount', hp: 'Hit points', rounds: 'Rounds', count: 'How many' };

/** The fields of a command that say whom it was done to, and how much. They go by the same names in every command. */
export function amendableFields(command: object) {
  const fields = command as Record<string, unknown>;
  const amount = Object.entries(amountLabels).find(([field]) => ['string', 'number'].includes(typeof fields[field]));
  // Beside a target, `creature` is whoever acts.
  const target = [...targetFields, ...(amount ? ['creature'] : [])].find((field) => fields[field] != null);
  return { target, amount: target && amount ? { field: amount[0], label: amount[1] } : undefined };
}

export const isAmendable = ({ command, answers }: { command: object; answers: Answers }): boolean =>
  Object.keys(answers).length > 0 || amendableFields(command).target !== undefined;

/** How many steps Amend reaches when no fight is under way. */
const REACH_OUT_OF_A_FIGHT = 20;

/** The steps that led to the present state, newest first: an amendment's stand in place of those that it took back. */
function* stepsInForce(undo: Step[]): Generator<Step> {
  const takenBack = new Set<number>();
  for (let index = undo.length - 1; index >= 0; index--) {
    const step = undo[index] as Step;
    for (const each of step.amendment?.played.toReversed() ?? [step]) if (!takenBack.has(each.seq)) yield each;
    for (const seq of step.amendment?.takenBack ?? []) takenBack.add(seq);
  }
}

/** The steps that Amend reaches, oldest first. In a fight they are those of this round and the last. */
export function stepsInReach({ undo, state: { fight } }: Session): Step[] {
  const steps: Step[] = [];
  for (const step of stepsInForce(undo)) {
    if (fight?.started ? (step.round ?? -Infinity) < fight.round - 1 : steps.length === REACH_OUT_OF_A_FIGHT) break;
    steps.push(step);
  }
  return steps.reverse();
}
