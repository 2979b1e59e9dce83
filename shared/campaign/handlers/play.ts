import { isEqual } from 'es-toolkit';
import { refuse } from '../../engine/refusal';
import { diceModes, type DiceMode } from '../../model/questions';
import { z } from '../../model/zod';
import { amend, amendableStep } from '../amendment';
import { amended, answered } from '../answers';
import { commandSchema, handler, reader } from '../handler';
import { describeKept, travel } from '../history';
import { assertKeepable } from '../keepable';
import { assertViewable, type OpenCampaign } from '../open-campaign';
import { play } from '../play';
import { preview } from '../preview';
import { tieLinks } from '../renaming';
import type { Attempted, Session, Waiting } from '../session';
import type { Shelf } from '../shelf';
import type { Direction, Transaction } from '../transaction';
import { assertNoneWaiting, stillWaiting } from '../waiting';

async function commit({ host, current }: Shelf, transaction: Transaction): Promise<void> {
  await tieLinks(host.store, current, transaction);
  await current.commit(transaction, host.now());
}

/** `resumed` is the waiting command that this carries on, if any. */
function played(campaign: OpenCampaign, attempted: Attempted, resumed?: Waiting): Transaction {
  const { session } = campaign;
  const result = play(session, attempted);
  const others = session.waiting.filter((waiting) => waiting !== resumed);
  const waiting = stillWaiting(session.state, others, result);
  assertKeepable(session.state, result);
  const transaction = campaign.begin();
  transaction.record(result);
  transaction.finish(waiting);
  return transaction;
}

/** Commands played on a session and not committed, the latest of each type. The dice are in the session, so they hold. */
const rehearsals = new WeakMap<Session, Map<string, { text: string; transaction: Transaction }>>();

/** Sending a command that is already waiting keeps its dice. */
function rehearse({ current }: Shelf, command: { type: string }, mode?: DiceMode): Transaction {
  const { session } = current;
  const text = JSON.stringify([command, mode, current.seq]);
  const held = rehearsals.get(session) ?? new Map<string, { text: string; transaction: Transaction }>();
  const rehearsal = held.get(command.type);
  if (rehearsal?.text === text) return rehearsal.transaction;
  const same = session.waiting.find((waiting) => !waiting.amends && isEqual(waiting.command, command));
  const transaction = played(current, { command, answers: same?.answers ?? {}, scope: same?.scope, mode }, same);
  rehearsals.set(session, held.set(command.type, { text, transaction }));
  return transaction;
}

function dropQuestion(shelf: Shelf): Promise<void> {
  const transaction = shelf.current.begin();
  transaction.finish(shelf.current.session.waiting.slice(0, -1));
  return commit(shelf, transaction);
}

async function move(shelf: Shelf, direction: Direction): Promise<void> {
  assertNoneWaiting(shelf.current.session);
  const transaction = shelf.current.begin();
  const kept = await travel(shelf.current, transaction, direction);
  await commit(shelf, transaction);
  shelf.notice = describeKept(kept) ?? shelf.notice;
}

export const playHandlers = {
  /** `dice` says who rolls this once. Replies whether the open question, if there is one, is this command's. */
  run: handler({ command: commandSchema, dice: z.enum(diceModes).optional() }, async (shelf, { command, dice }) => {
    await commit(shelf, rehearse(shelf, command, dice));
    return { asks: isEqual(shelf.current.session.waiting.at(-1)?.command, command) };
  }),
  /** Works out a command that is likely to come next, so that running it has only to write it. Nothing is kept or shown. */
  expect: reader({ command: commandSchema }, (shelf, { command }) => assertViewable(rehearse(shelf, command).session)),
  /** With `dice: 'app'` the app also rolls whatever else the command comes to need. */
  answer: handler(
    { answers: z.record(z.string(), z.union([z.number(), z.string(), z.null()])), dice: z.enum(diceModes).optional() },
    async (shelf, { answers, dice }) => {
      const { current } = shelf;
      const waiting = current.session.waiting.at(-1) ?? refuse('No question is open.');
      const attempted = { ...answered(waiting, answers), ...(dice && { mode: dice }) };
      const { amends } = waiting;
      return commit(shelf, amends ? await amend(current, attempted, amends) : played(current, attempted, waiting));
    },
  ),
  cancel: handler({}, dropQuestion),
  /** While a question is open, it is all that undo takes back. */
  undo: handler({}, (shelf) => (shelf.current.session.waiting.length > 0 ? dropQuestion(shelf) : move(shelf, 'undo'))),
  redo: handler({}, (shelf) => move(shelf, 'redo')),
  /** What a step offers to change, and how many steps came after it. */
  amendable: reader({ seq: z.int() }, async ({ current }, { seq }) => {
    const { label, script, later } = await amendableStep(current, seq);
    return { label, command: script.command, answers: script.answers, later };
  }),
  /** Plays a step again, by default the last, as `command` and with the same dice but for those in `dice`. */
  amend: handler(
    {
      seq: z.int().optional(),
      command: commandSchema.optional(),
      dice: z.record(z.string(), z.number().nullable()).default({}),
    },
    async (shelf, { dice, ...params }) => {
      const { current } = shelf;
      assertNoneWaiting(current.session);
      const seq = params.seq ?? current.session.last?.seq ?? refuse('The last step has no roll to amend.');
      const { script } = await amendableStep(current, seq);
      const command = params.command ?? script.command;
      const attempted = { command, answers: amended(script.answers, dice), rollForMe: Object.keys(dice) };
      return commit(shelf, await amend(current, attempted, seq));
    },
  ),
  preview: reader({ command: commandSchema }, ({ current }, { command }) => preview(current.session.state, command)),
};
