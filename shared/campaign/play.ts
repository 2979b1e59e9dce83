import { createDraft, current, enablePatches, finishDraft, isDraft, type Patch } from 'immer';
import { refuse } from '../engine/refusal';
import { step, type Attempt, type StepResult } from '../engine/step';
import { rulesetFor } from '../house-rules/registry';
import type { DocumentWrite } from '../model/documents';
import type { LogLine } from '../model/log';
import type { Answers } from '../model/questions';
import type { State } from '../model/state';
import { perform } from './commands';
import { playSequels } from './sequels';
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
  return [draft, step(draft.state, rulesetFor(session.state), play, { ...attempt, snapshot })];
}

/** Plays a command and its sequels, as far as the first that asks a question. Throws a `Refusal`. */
export function play(start: Session, first: Attempted, replay?: Replay): Played {
  const { command, mode, scope } = first;
  const sent = { command, ...(mode && { mode }), ...(scope && { scope }) };
  const attempt = { ...first, generator: start.state.generator, ids: replay?.ids };
  const [draft, result] = draftStep(start, attempt, replay?.nextId);
  if (result.kind === 'refused') refuse(result.reason);
  const { generator, answers, lines } = result;
  if (result.kind === 'ask')
    return { session: start, generator, done: null, asking: { ...sent, answers, asks: result.asks, lines } };
  const given = { ...attempt, answers: replay ? first.answers : {} };
  const later = result.sequel && playSequels(draft.state, snapshot(draft.state), result, given, replay?.stoppedAt);
  const done: Done = {
    label: result.label,
    undoable: result.undoable,
    script: {
      ...sent,
      began: momentOf(start.state),
      answers,
      sequelAnswers: later?.answers ?? {},
      ids: Object.assign(later?.ids ?? {}, result.ids),
      ...(later?.stoppedAt !== undefined && { stoppedAt: later.stoppedAt }),
    },
    lines: lines.concat(later?.lines ?? []),
    documents: result.documents.concat(later?.documents ?? []),
    forward: [],
    inverse: [],
  };
  const session = finishDraft(draft, (forward, inverse) => void Object.assign(done, { forward, inverse })) as Session;
  return { session, generator: later?.generator ?? generator, done, asking: later?.asking ?? null };
}
