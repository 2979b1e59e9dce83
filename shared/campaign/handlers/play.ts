import { refuse } from '../../engine/refusal';
import { diceModes } from '../../model/questions';
import { z } from '../../model/zod';
import { amended, answered } from '../answers';
import { commandSchema, handler, reader } from '../handler';
import { play } from '../play';
import { preview } from '../preview';
import type { Attempted } from '../session';
import type { Shelf } from '../shelf';
import type { Transaction } from '../transaction';

const commit = (shelf: Shelf, transaction: Transaction) => shelf.current.commit(transaction, shelf.host.now());

function run(shelf: Shelf, attempted: Attempted, transaction = shelf.current.begin()) {
  transaction.record(attempted, play(transaction.session, attempted));
  return commit(shelf, transaction);
}

export const playHandlers = {
  /** `dice` says who rolls this once. Sending a command that is already waiting keeps its dice. */
  run: handler({ command: commandSchema, dice: z.enum(diceModes).optional() }, (shelf, { command, dice }) => {
    const same = shelf.current.session.waiting.find(
      (waiting) => JSON.stringify(waiting.command) === JSON.stringify(command),
    );
    return run(shelf, { command, answers: same?.answers ?? {}, mode: dice });
  }),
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
