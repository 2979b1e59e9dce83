import { isEqual } from 'es-toolkit';
import { refuse } from '../../engine/refusal';
import { diceModes, type DiceMode } from '../../model/questions';
import { z } from '../../model/zod';
import { amend, amendableStep } from '../amendment';
import { amended, answered } from '../answers';
import { commandSchema, handler, reader } from '../handler';
import { describeKept, travel } from '../history';
import { assertValid } from '../assert-valid';
import { assertViewable, type OpenCampaign } from '../open-campaign';
import { play } from '../play';
import { preview } from '../preview';
import { tieLinks } from '../renaming';
import type { Attempted, Session, Waiting } from '../session';
import type { CampaignRepository } from '../campaign-repository';
import type { Direction, Transaction } from '../transaction';
import { assertNoneWaiting, stillWaiting } from '../waiting';

async function commit({ host, current }: CampaignRepository, transaction: Transaction): Promise<void> {
  await tieLinks(host.store, current, transaction);
  await current.commit(transaction, host.now());
}

/** `resumed` is the waiting command that this carries on, if any. */
function played(campaign: OpenCampaign, attempted: Attempted, resumed?: Waiting): Transaction {
  const { session } = campaign;
  const result = play(session, attempted);
  const others = session.waiting.filter((waiting) => waiting !== resumed);
  const waiting = stillWaiting(session.state, others, result);
  assertValid(session.state, result);
  const transaction = campaign.begin();
  transaction.record(result);
  transaction.finish(waiting);
  return transaction;
}

/** Commands played on a session and not committed, the latest of each type. The dice are in the session, so they hold. */
const rehearsals = new WeakMap<Session, Map<string, { text: string; transaction: Transaction }>>();

/** Sending a command that is already waiting keeps its dice. */
function rehearse({ current }: CampaignRepository, command: { type: string }, mode?: DiceMode): Transaction {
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

function dropQuestion(repository: CampaignRepository): Promise<void> {
  const transaction = repository.current.begin();
  transaction.finish(repository.current.session.waiting.slice(0, -1));
  return commit(repository, transaction);
}

async function move(repository: CampaignRepository, direction: Direction): Promise<void> {
  assertNoneWaiting(repository.current.session);
  const transaction = repository.current.begin();
  const kept = await travel(repository.current, transaction, direction);
  await commit(repository, transaction);
  repository.notice = describeKept(kept) ?? repository.notice;
}

export const playHandlers = {
  /** `dice` says who rolls this once. Replies whether the open question, if there is one, is this command's. */
  run: handler(
    { command: commandSchema, dice: z.enum(diceModes).optional() },
    async (repository, { command, dice }) => {
      await commit(repository, rehearse(repository, command, dice));
      return { asks: isEqual(repository.current.session.waiting.at(-1)?.command, command) };
    },
  ),
  /** Works out a command that is likely to come next, so that running it has only to write it. Nothing is kept or shown. */
  expect: reader({ command: commandSchema }, (repository, { command }) =>
    assertViewable(rehearse(repository, command).session),
  ),
  /** With `dice: 'app'` the app also rolls whatever else the command comes to need. */
  answer: handler(
    { answers: z.record(z.string(), z.union([z.number(), z.string(), z.null()])), dice: z.enum(diceModes).optional() },
    async (repository, { answers, dice }) => {
      const { current } = repository;
      const waiting = current.session.waiting.at(-1) ?? refuse('No question is open.');
      const attempted = { ...answered(waiting, answers), ...(dice && { mode: dice }) };
      const { amends } = waiting;
      return commit(repository, amends ? await amend(current, attempted, amends) : played(current, attempted, waiting));
    },
  ),
  cancel: handler({}, dropQuestion),
  /** While a question is open, it is all that undo takes back. */
  undo: handler({}, (repository) =>
    repository.current.session.waiting.length > 0 ? dropQuestion(repository) : move(repository, 'undo'),
  ),
  redo: handler({}, (repository) => move(repository, 'redo')),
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
    async (repository, { dice, ...params }) => {
      const { current } = repository;
      assertNoneWaiting(current.session);
      const seq = params.seq ?? current.session.last?.seq ?? refuse('The last step has no roll to amend.');
      const { script } = await amendableStep(current, seq);
      const command = params.command ?? script.command;
      const attempted = { command, answers: amended(script.answers, dice), rollForMe: Object.keys(dice) };
      return commit(repository, await amend(current, attempted, seq));
    },
  ),
  preview: reader({ command: commandSchema }, ({ current }, { command }) => preview(current.session.state, command)),
};
