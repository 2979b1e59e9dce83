import { isEqual } from 'es-toolkit';
import { applyPatches, enablePatches, produceWithPatches, type Patch } from 'immer';
import type { DocumentWrite } from '../model/documents';
import type { Done, Played } from './play';
import type { Attempted, Session, Step } from './session';
import type { JournalRecord } from './store';

enablePatches();

/** At least this many steps can be undone. The list is cut back in blocks, since each cut rewrites it. */
const UNDO_STEPS = 500;
const UNDO_SLACK = 100;

/** A change to a session, gathered in memory. It counts only once the store has it. */
export class Transaction {
  patches: Patch[] = [];
  readonly documents: DocumentWrite[] = [];
  /** The step that it adds to the history. */
  done: Done | null = null;
  /** The log entry that it marks as undone, or as done again. */
  marks: { seq: number; undone: boolean } | null = null;

  constructor(
    public session: Session,
    readonly seq: number,
  ) {}

  private edit(recipe: (session: Session) => void): void {
    const [session, patches] = produceWithPatches(this.session, recipe);
    this.session = session;
    this.patches = this.patches.concat(patches);
  }

  /** Takes in a command that was played on this transaction's session. */
  record(attempted: Attempted, { session, generator, done, waiting: queue }: Played): void {
    this.session = session;
    this.done = done;
    this.patches = this.patches.concat(done?.forward ?? []);
    this.documents.push(...(done?.documents ?? []));
    this.edit((draft) => {
      if (!isEqual(generator, session.state.generator)) draft.state.generator = generator;
      if (queue.length + session.waiting.length > 0) draft.waiting = queue;
      if (!done) return;
      if (session.undo.length >= UNDO_STEPS + UNDO_SLACK) draft.undo = session.undo.slice(-UNDO_STEPS);
      draft.undo.push({ seq: this.seq, label: done.label });
      if (session.redo.length > 0) draft.redo = [];
      const { command, mode } = attempted;
      // A casting with no dice can still be amended in its circumstances.
      draft.last =
        Object.keys(done.answers).length > 0 || 'switches' in command
          ? { seq: this.seq, command, answers: done.answers, ...(mode && { mode }) }
          : null;
    });
  }

  switchOff(rules: string[]): void {
    this.edit(({ state }) => {
      for (const [id, choice] of Object.entries(state.rules)) if (rules.includes(id)) choice.on = false;
    });
  }

  cancel(): void {
    this.edit((draft) => void draft.waiting.pop());
  }

  /** Takes a step back or does it again, from its recorded patches. A waiting command is dropped, as its moment has gone. */
  travel(direction: 'undo' | 'redo', step: NonNullable<JournalRecord['step']>): void {
    const back = direction === 'undo';
    const patches = back ? step.inverse : step.forward;
    this.session = applyPatches(this.session, patches);
    this.patches = this.patches.concat(patches);
    const documents = back ? step.documents.toReversed() : step.documents;
    this.documents.push(
      ...documents.map(({ kind, id, before, value }) => ({ kind, id, value: back ? before : value })),
    );
    const moved = this.session[direction].at(-1) as Step;
    this.marks = { seq: moved.seq, undone: back };
    this.edit((draft) => {
      draft[direction].pop();
      draft[back ? 'redo' : 'undo'].push(moved);
      draft.waiting = [];
      draft.last = null;
    });
  }
}
