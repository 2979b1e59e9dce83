import { createDraft, current, enablePatches, finishDraft, isDraft, type Patch } from 'immer';
import { refuse } from '../engine/refusal';
import { step, type StepResult } from '../engine/step';
import { rulesetFor } from '../house-rules/registry';
import type { DocumentWrite } from '../model/documents';
import type { LogLine } from '../model/log';
import type { Answers } from '../model/questions';
import { perform } from './commands';
import type { Attempted, Session, Waiting } from './session';

enablePatches();

export const snapshot = <Part>(part: Part): Part => (isDraft(part) ? (current(part as never) as Part) : part);

export interface Done {
  label: string;
  lines: LogLine[];
  answers: Answers;
  documents: DocumentWrite[];
  forward: Patch[];
  inverse: Patch[];
}

export interface Played {
  /** With the state as `done` left it, but for the dice generator. */
  session: Session;
  generator: number[];
  done: Done | null;
  /** Every command that now waits, the one being asked last. */
  waiting: Waiting[];
}

function draftStep(session: Session, generator: number[], attempted: Attempted): [Session, StepResult] {
  const draft = createDraft(session) as Session;
  const play = (table: Parameters<typeof perform>[0]) => perform(table, attempted.command);
  return [draft, step(draft.state, rulesetFor(session.state.rules), play, { ...attempted, generator, snapshot })];
}

/**
 * Plays a command and its sequels, as far as the first that asks a question. A waiting command of the same type gives
 * way to it. Throws a `Refusal`.
 */
export function play(start: Session, first: Attempted): Played {
  const played: Played = { session: start, generator: start.state.generator, done: null, waiting: [] };
  for (let attempted: Attempted | null = first; attempted;) {
    const [draft, result] = draftStep(played.session, played.generator, attempted);
    if (result.kind === 'refused') refuse(result.reason);
    played.generator = result.generator;
    if (result.kind === 'ask') {
      const { command, mode } = attempted;
      played.waiting.push({
        command,
        ...(mode && { mode }),
        answers: result.answers,
        asks: result.asks,
        lines: result.lines,
      });
      break;
    }
    const done = (played.done ??= {
      label: result.label,
      answers: result.answers,
      lines: [],
      documents: [],
      forward: [],
      inverse: [],
    });
    played.session = finishDraft(draft, (forward, inverse) => {
      for (const patch of forward) done.forward.push(patch);
      done.inverse = inverse.concat(done.inverse);
    }) as Session;
    for (const line of result.lines) done.lines.push(line);
    done.documents.push(...result.documents);
    attempted = result.sequel && { command: result.sequel, answers: {}, mode: first.mode };
  }
  const others = start.waiting.filter(({ command }) => command.type !== first.command.type);
  played.waiting.unshift(...(played.done ? others.flatMap((each) => reconsider(played.session, each) ?? []) : others));
  return played;
}

/** A waiting command after something else has happened: its question as it now stands, or null if it no longer applies. */
function reconsider(session: Session, waiting: Waiting): Waiting | null {
  const [, result] = draftStep(session, session.state.generator, waiting);
  if (result.kind === 'refused') return null;
  if (result.kind === 'ask' && result.asks.every(({ key }) => waiting.asks.some((ask) => ask.key === key))) {
    return { ...waiting, asks: result.asks, lines: result.lines };
  }
  // Dice rolled just now are not kept, so nothing that follows from them is shown.
  const options = [{ id: 'go-on', label: 'Go on' }];
  const label = 'Things have changed since this question was asked.';
  return { ...waiting, lines: [], asks: [{ kind: 'choice', key: 'go-on', label, creature: null, who: null, options }] };
}
