import { createDraft, current, enablePatches, finishDraft, isDraft, type Patch } from 'immer';
import { refuse } from '../engine/refusal';
import { step, type Attempt, type StepResult } from '../engine/step';
import { rulesetFor } from '../house-rules/registry';
import type { DocumentWrite } from '../model/documents';
import type { LogLine } from '../model/log';
import type { Answers } from '../model/questions';
import type { State } from '../model/state';
import { perform } from './commands';
import type { Attempted, Session, Waiting } from './session';

enablePatches();

export const snapshot = <Part>(part: Part): Part => (isDraft(part) ? (current(part as never) as Part) : part);

/** The time on the clock, and in a fight that is under way whose turn it is. */
export interface Moment {
  now: number;
  turn: { fight: string; round: number; active: string | null } | null;
}

export const momentOf = ({ now, fight }: State): Moment => ({
  now,
  turn: fight?.started ? { fight: fight.id, round: fight.round, active: fight.active } : null,
});

/** All that it takes to play a step again. */
export interface Script extends Pick<Attempted, 'command' | 'answers' | 'mode' | 'scope'> {
  began: Moment;
  sequelAnswers: Answers;
  ids: Record<string, string>;
  /** The time at which a sequel's question ended the step. What came of the question is another step. */
  stoppedAt?: number;
}

export interface Done {
  label: string;
  undoable: boolean;
  lines: LogLine[];
  script: Script;
  documents: DocumentWrite[];
  forward: Patch[];
  inverse: Patch[];
}

export interface Played {
  /** With the state as `done` left it, but for the dice generator. */
  session: Session;
  generator: number[];
  done: Done | null;
  /** The command, or its sequel, if it asks a question. */
  asking: Waiting | null;
}

/** For a step that is played again. New ids start at `nextId`, above any that a later step may name. */
export type Replay = Pick<Script, 'ids' | 'stoppedAt'> & { nextId: number };

export function draftStep(
  session: Session,
  attempt: Attempt & Attempted,
  nextId = session.state.nextId,
): [Session, StepResult] {
  const draft = createDraft(session) as Session;
  if (nextId > session.state.nextId) draft.state.nextId = nextId;
  const play = (table: Parameters<typeof perform>[0]) => perform(table, attempt.command);
  return [draft, step(draft.state, rulesetFor(session.state.rules), play, { ...attempt, snapshot })];
}

/** Plays a command and its sequels, as far as the first that asks a question. Throws a `Refusal`. */
export function play(start: Session, first: Attempted, replay?: Replay): Played {
  const played: Played = { session: start, generator: start.state.generator, done: null, asking: null };
  for (let attempted = first; ;) {
    const { command, mode, scope } = attempted;
    const sent = { command, ...(mode && { mode }), ...(scope && { scope }) };
    const attempt = { ...attempted, generator: played.generator, ids: replay?.ids };
    const [draft, result] = draftStep(played.session, attempt, replay?.nextId);
    if (result.kind === 'refused') refuse(result.reason);
    played.generator = result.generator;
    if (result.kind === 'ask') {
      if (played.done) played.done.script.stoppedAt = played.session.state.now;
      return { ...played, asking: { ...sent, answers: result.answers, asks: result.asks, lines: result.lines } };
    }
    if (played.done) Object.assign(played.done.script.sequelAnswers, result.answers);
    const done = (played.done ??= {
      label: result.label,
      undoable: result.undoable,
      script: { ...sent, began: momentOf(start.state), answers: result.answers, sequelAnswers: {}, ids: {} },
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
    Object.assign(done.script.ids, result.ids);
    if (!result.sequel) return played;
    const { now } = played.session.state;
    if (now >= (replay?.stoppedAt ?? Infinity)) {
      done.script.stoppedAt = now;
      return played;
    }
    attempted = { ...first, command: result.sequel, answers: replay ? first.answers : {}, scope: `@${now}` };
  }
}
