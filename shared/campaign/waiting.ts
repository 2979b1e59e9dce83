// A waiting command is finished or dropped on purpose. Other commands may run while it waits, but none that would move
// its turn or its time, make it impossible, or put a second question of its kind in its place.
import { isEqual } from 'es-toolkit';
import { createDraft } from 'immer';
import { diceFrom } from '../engine/dice';
import { Refusal, refuse } from '../engine/refusal';
import { Table } from '../engine/table';
import { FormulaError } from '../formula/parse';
import { rulesetFor } from '../house-rules/registry';
import type { State } from '../model/state';
import { perform } from './commands';
import { draftStep, momentOf, snapshot, type Played } from './play';
import type { Session, Waiting } from './session';

function refuseFor({ asks: [ask] }: Waiting): never {
  return refuse(
    `A question is still open${ask?.who ? ` for ${ask.who}` : ''}: “${ask?.label}”. Answer or cancel it first.`,
  );
}

/** For what rewrites the past under a question, such as redo. */
export function assertNoneWaiting({ waiting }: Session): void {
  const open = waiting.at(-1);
  if (open) refuseFor(open);
}

/** Where a command that is still asking would lead, if every question took its default. */
function likelyOutcome(state: State, { command }: Waiting): State {
  const draft = createDraft(state) as State;
  try {
    perform(new Table(draft, rulesetFor(state), { dice: diceFrom(state.generator), snapshot }), command);
    return draft;
  } catch (thrown) {
    if (thrown instanceof Refusal || thrown instanceof FormulaError) return state;
    throw thrown;
  }
}

/** A waiting command after something else has happened, with its question as it now stands. */
function reconsider(session: Session, waiting: Waiting): Waiting {
  if (waiting.amends !== undefined) refuseFor(waiting);
  const [, result] = draftStep(session, waiting);
  if (result.kind === 'refused') refuseFor(waiting);
  if (result.kind === 'ask' && result.asks.every(({ key }) => waiting.asks.some((ask) => ask.key === key))) {
    return { ...waiting, asks: result.asks, lines: result.lines };
  }
  // Dice rolled just now are not kept, so nothing that follows from them is shown.
  const options = [{ id: 'go-on', label: 'Go on' }];
  const label = 'Things have changed since this question was asked.';
  return { ...waiting, lines: [], asks: [{ kind: 'choice', key: 'go-on', label, creature: null, who: null, options }] };
}

/** Every command that waits once one has been played on `before`, the one being asked last. Refuses if it harms `others`. */
export function stillWaiting(before: State, others: Waiting[], { session, done, asking }: Played): Waiting[] {
  const open = others.at(-1);
  if (open) {
    const outcome = asking ? likelyOutcome(session.state, asking) : session.state;
    if (!isEqual(momentOf(outcome), momentOf(before))) refuseFor(open);
    const rival = asking && others.find(({ command, amends }) => amends || command.type === asking.command.type);
    if (rival) refuseFor(rival);
  }
  const changed = done?.undoable && done.forward.length > 0;
  return [...(changed ? others.map((each) => reconsider(session, each)) : others), ...(asking ? [asking] : [])];
}
