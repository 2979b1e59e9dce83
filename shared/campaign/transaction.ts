import { isEqual } from 'es-toolkit';
import { applyPatches, enablePatches, produceWithPatches, type Patch } from 'immer';
import { isAmendable } from '../model/amendable';
import type { BookContent } from '../model/content';
import type { DocumentWrite } from '../model/documents';
import type { LogLine } from '../model/log';
import { keyOrders, reordering } from './key-order';
import type { Done, Played } from './play';
import type { Session, Step, Waiting } from './session';
import type { StepRecord } from './store';

enablePatches();

/** At least this many steps can be undone. The list is cut back in blocks, since each cut rewrites it. */
const UNDO_STEPS = 500;
const UNDO_SLACK = 100;

export type Direction = 'undo' | 'redo';

export const documentName = ({ kind, id }: DocumentWrite): string => `${kind} ${id}`;

/** Whichever step moved the curtain, neither undo nor redo moves it again, so they never uncover the players' screen. */
const withoutCurtain = (patches: Patch[]): Patch[] => patches.filter(({ path }) => path[1] !== 'curtain');

interface NewStep {
  step: Step;
  record: Omit<StepRecord, 'documents'>;
  writes: DocumentWrite[];
  lines: LogLine[];
  at: number;
}

/** A change to a session, gathered in memory. It counts only once the store has it. */
export class Transaction {
  patches: Patch[] = [];
  readonly documents: DocumentWrite[] = [];
  /** The steps that it plays: one for a command, and for an amendment one for each that is played again. */
  readonly steps: NewStep[] = [];
  /** Whether each log entry that it marks is now undone, by `seq`. */
  readonly marks = new Map<number, boolean>();

  constructor(
    public session: Session,
    private readonly firstSeq: number,
  ) {}

  /** Of its last journal record. */
  get seq(): number {
    return this.steps.at(-1)?.step.seq ?? this.firstSeq;
  }

  private edit(recipe: (session: Session) => void): void {
    const [session, patches] = produceWithPatches(this.session, recipe);
    this.session = session;
    this.patches = this.patches.concat(patches);
  }

  private patch(patches: Patch[]): void {
    this.session = applyPatches(this.session, patches);
    this.patches = this.patches.concat(patches);
  }

  private addStep({ label, lines, script, documents, forward, inverse }: Done, before: Session): void {
    const { fight, now } = this.session.state;
    const replayable = forward.length > 0 || lines.length > 0;
    const step: Step = { seq: this.firstSeq + this.steps.length, label };
    if (fight?.started) step.round = fight.round;
    if (replayable && isAmendable(script)) step.amendable = true;
    const orders = keyOrders(before, forward);
    const record = {
      forward: withoutCurtain(forward),
      inverse: withoutCurtain(inverse),
      ...(orders.length > 0 && { orders }),
      ...(replayable && { script }),
    };
    this.steps.push({ step, record, writes: documents, lines, at: now });
  }

  /** Takes in a command that was played on this transaction's session. */
  record({ session, generator, done }: Played): void {
    const before = this.session;
    this.session = session;
    this.patches = this.patches.concat(done?.forward ?? []);
    this.documents.push(...(done?.documents ?? []));
    if (done?.undoable) this.addStep(done, before);
    if (!isEqual(generator, session.state.generator)) this.edit((draft) => void (draft.state.generator = generator));
  }

  /** Makes what was played one step of the history: `step`, or else the one command's own. */
  finish(waiting: Waiting[], step = this.steps[0]?.step): void {
    const { session } = this;
    this.edit((draft) => {
      if (waiting.length + session.waiting.length > 0) draft.waiting = waiting;
      if (!step) return;
      if (session.undo.length >= UNDO_STEPS + UNDO_SLACK) draft.undo = session.undo.slice(-UNDO_STEPS);
      draft.undo.push(step);
      if (session.redo.length > 0) draft.redo = [];
      const script = this.steps.at(-1)?.record.script;
      // A casting with no dice can still be amended in its circumstances.
      const rolled = script && (Object.keys(script.answers).length > 0 || 'switches' in script.command);
      draft.last = rolled ? { seq: step.seq, command: script.command, answers: script.answers } : null;
    });
  }

  /** It is no part of any step, so it stands whatever is undone. */
  setBooks(books: BookContent | undefined): void {
    if (isEqual(this.session.state.content?.books, books)) return;
    this.edit(({ state }) => {
      if (books) (state.content ??= {}).books = books;
      else if (Object.keys(state.content ?? {}).length > 1) delete state.content?.books;
      else delete state.content;
    });
  }

  switchOff(rules: string[]): void {
    this.edit(({ state }) => {
      for (const [id, choice] of Object.entries(state.rules)) if (rules.includes(id)) choice.on = false;
    });
  }

  /** Takes a step's changes to the state back, or makes them again, from its recorded patches. */
  apply(direction: Direction, seq: number, { forward, inverse, orders = [] }: StepRecord): void {
    this.patch(direction === 'undo' ? inverse : forward);
    if (direction === 'undo') for (const order of orders) this.patch(reordering(this.session, order));
    this.marks.set(seq, direction === 'undo');
  }

  /** Moves the newest step of one of the history's lists to the other. */
  shift(direction: Direction): void {
    const moved = this.session[direction].at(-1) as Step;
    this.edit((draft) => {
      draft[direction].pop();
      draft[direction === 'undo' ? 'redo' : 'undo'].push(moved);
      draft.last = null;
    });
  }
}
