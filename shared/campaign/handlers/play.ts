import { refuse } from '../../engine/refusal';
import { diceModes, type DiceMode } from '../../model/questions';
import { z } from '../../model/zod';
import { amended, answered } from '../answers';
import { commandSchema, handler, reader } from '../handler';
import { assertKeepable } from '../keepable';
import { assertViewable } from '../open-campaign';
import { play } from '../play';
import { preview } from '../preview';
import type { Attempted, Session } from '../session';
import type { Shelf } from '../shelf';
import type { Transaction } from '../transaction';

const commit = (shelf: Shelf, transaction: Transaction) => shelf.current.commit(transaction, shelf.host.now());

function played(attempted: Attempted, transaction: Transaction): Transaction {
  const result = play(transaction.session, attempted);
  assertKeepable(transaction.session.state, result);
  transaction.record(attempted, result);
  return transaction;
}

const run = (shelf: Shelf, attempted: Attempted, transaction = shelf.current.begin()) =>
  commit(shelf, played(attempted, transaction));

/** Commands played on a session and not committed, the latest of each type. The dice are in the session, so they hold. */
const rehearsals = new WeakMap<Session, Map<string, { text: string; transaction: Transaction }>>();

/** Sending a command that is already waiting keeps its dice. */
function rehearse({ current }: Shelf, command: { type: string }, mode?: DiceMode): Transaction {
  const { session } = current;
  const text = JSON.stringify([command, mode, current.seq]);
  const held = rehearsals.get(session) ?? new Map<string, { text: string; transaction: Transaction }>();
  const rehearsal = held.get(command.type);
  if (rehearsal?.text === text) return rehearsal.transaction;
  const same = session.waiting.find((waiting) => JSON.stringify(waiting.command) === JSON.stringify(command));
  const transaction = played({ command, answers: same?.answers ?? {}, mode }, current.begin());
  rehearsals.set(session, held.set(command.type, { text, transaction }));
  return transaction;
}

export const playHandlers = {
  /** `dice` says who rolls this once. */
  run: handler({ command: commandSchema, dice: z.enum(diceModes).optional() }, (shelf, { command, dice }) =>
    commit(shelf, rehearse(shelf, command, dice)),
  ),
  /** Works out a command that is likely to come next, so that running it has only to write it. Nothing is kept or shown. */
  expect: reader({ command: commandSchema }, (shelf, { command }) => assertViewable(rehearse(shelf, command).session)),
  /** With `dice: 'app'` the app also rolls whatever else the command comes to need. */
  answer: handler(
    { answers: z.record(z.string(), z.union([z.number(), z.string(), z.null()])), dice: z.enum(diceModes).optional() },
    (shelf, { answers, dice }) => {
      const waiting = shelf.current.session.waiting.at(-1) ?? refuse('No question is open.');
      return run(shelf, { ...answered(waiting, answers), mode: dice ?? waiting.mode });
    },
  ),
  cancel: handler({}, (shelf) => {
    const transaction = shelf.current.begin();
    transaction.cancel();
    return commit(shelf, transaction);
  }),
  undo: handler({}, async (shelf) => commit(shelf, await shelf.current.beginWith('undo'))),
  redo: handler({}, async (shelf) => commit(shelf, await shelf.current.beginWith('redo'))),
  /** Takes the last command back and plays it, or `command`, with the same dice but for those in `dice`. */
  amend: handler(
    { command: commandSchema.optional(), dice: z.record(z.string(), z.number().nullable()).default({}) },
    async (shelf, params) => {
      const last = shelf.current.session.last ?? refuse('Only the last roll can be amended.');
      return run(
        shelf,
        amended(last, params.command ?? last.command, params.dice),
        await shelf.current.beginWith('undo'),
      );
    },
  ),
  preview: reader({ command: commandSchema }, ({ current }, { command }) => preview(current.session.state, command)),
};
