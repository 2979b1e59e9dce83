// An amendment takes back a step and all that came after it, plays the step with its change, and plays the others again
// with their own dice and ids. It is worked out afresh after each answer, and changes nothing until the last is done.
import { isEqual, mapKeys } from 'es-toolkit';
import { Refusal, refuse } from '../engine/refusal';
import { stepsInReach } from '../model/amendable';
import type { LogLine } from '../model/log';
import type { Answers } from '../model/questions';
import type { State } from '../model/state';
import { plural } from '../model/words';
import { applySteps, describeKept } from './history';
import { assertValid } from './assert-valid';
import type { OpenCampaign } from './open-campaign';
import { momentOf, play, type Moment, type Played, type Script } from './play';
import type { Attempted, Session, Step, Waiting } from './session';
import type { StepRecord } from './store';
import type { Transaction } from './transaction';

type Replayable = Step & StepRecord & { script: Script };

/** The step with this `seq` and those after it, if Amend reaches it. */
function stepsFrom(session: Session, seq: number): [Step, ...Step[]] {
  const steps = stepsInReach(session);
  const index = steps.findIndex((step) => step.seq === seq && step.amendable);
  if (index < 0) refuse('That step is out of Amend’s reach, or has been undone or amended already.');
  return steps.slice(index) as [Step, ...Step[]];
}

export async function amendableStep(campaign: OpenCampaign, seq: number) {
  const [{ label }, ...later] = stepsFrom(campaign.session, seq);
  const { script } = await campaign.stepRecord(seq);
  return { label, script: script ?? refuse('That step cannot be amended.'), later: later.length };
}

/** While an amendment waits it holds the answers of all its steps. A later step's keys end with a mark of their own. */
function keysOf(mark: string) {
  const marked = (key: string) => key + mark;
  const unmarked = (key: string) => (key.endsWith(mark) ? [key.slice(0, key.length - mark.length)] : []);
  return {
    marked,
    unmarked,
    markAll: (answers: Answers) => mapKeys(answers, (_, key) => marked(key)),
    unmarkAll: (answers: Answers): Answers =>
      Object.fromEntries(Object.entries(answers).flatMap(([key, answer]) => unmarked(key).map((own) => [own, answer]))),
  };
}

function assertSameMoment(state: State, began: Moment): void {
  const { now, turn } = momentOf(state);
  if (isEqual({ now, turn }, began)) return;
  if (turn?.fight !== began.turn?.fight) refuse(turn ? 'A fight would still be going on.' : 'The fight would be over.');
  const active = state.creatures[turn?.active ?? ''];
  refuse(active ? `It would fall on ${active.name}’s turn in round ${turn?.round}.` : 'It would fall at another time.');
}

/** Plays a step on the transaction's session as it was played before, or refuses. */
function replay(transaction: Transaction, step: Replayable, attempted: Attempted, nextId: number): Played {
  const { session } = transaction;
  const { began, ids, stoppedAt } = step.script;
  assertSameMoment(session.state, began);
  const played = play(session, attempted, { ids, stoppedAt, nextId });
  if (played.asking) return played;
  if (played.done?.script.stoppedAt !== stoppedAt) refuse('The clock would stop at another time.');
  if (played.session.state === session.state && played.done?.lines.length === 0)
    refuse('What it changed would no longer be there.');
  assertValid(session.state, played);
  return played;
}

function blaming<Result>({ label }: Step, run: () => Result): Result {
  try {
    return run();
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    return refuse(`A later step, “${label}”, cannot be played again. ${thrown.message} Nothing has changed.`);
  }
}

const heading = (text: string): LogLine => ({ tone: 'cue', parts: [text] });

/** Leaves the state as it is, but for the dice generator, since the dice that were rolled are kept with the question. */
function suspended(campaign: OpenCampaign, waiting: Waiting, generator: number[]): Transaction {
  const transaction = campaign.begin();
  transaction.record({ session: campaign.session, generator, done: null, asking: null });
  transaction.finish([waiting]);
  return transaction;
}

/** `amendment.mode` says who rolls any new die, in place of each step's own way. */
export async function amend(campaign: OpenCampaign, amendment: Attempted, seq: number): Promise<Transaction> {
  const reached = stepsFrom(campaign.session, seq);
  const recorded = await Promise.all(
    reached.map(async (step) => ({ ...step, ...(await campaign.stepRecord(step.seq)) })),
  );
  const steps = recorded.filter((step): step is Replayable => step.script !== undefined);
  const takenBack = steps.map((step) => step.seq);
  const transaction = campaign.begin();
  const conflict = describeKept(await applySteps(campaign, transaction, 'undo', takenBack));
  if (conflict) refuse(`${conflict} Nothing has changed.`);

  const answers = { ...amendment.answers };
  for (const step of steps) {
    const { script } = step;
    const isLater = step.seq !== seq;
    const keys = keysOf(isLater ? `#${step.seq}` : '');
    const attempted: Attempted = {
      command: isLater ? script.command : amendment.command,
      mode: amendment.mode ?? script.mode,
      scope: script.scope,
      answers: { ...script.sequelAnswers, ...(isLater && script.answers), ...keys.unmarkAll(answers) },
      rollForMe: amendment.rollForMe?.flatMap(keys.unmarked),
    };
    const run = () => replay(transaction, step, attempted, campaign.session.state.nextId);
    const played = isLater ? blaming(step, run) : run();
    const { done, asking } = played;
    const used = { ...done?.script.answers, ...done?.script.sequelAnswers, ...asking?.answers };
    Object.assign(answers, keys.markAll(used));
    if (asking) {
      const asks = asking.asks.map((ask) => ({ ...ask, key: keys.marked(ask.key) }));
      const lines = isLater ? [...asking.lines, heading(`Playing “${step.label}” again.`)] : asking.lines;
      return suspended(campaign, { ...amendment, amends: seq, answers, asks, lines }, played.generator);
    }
    if (!isLater && steps.length > 1)
      done?.lines.unshift(heading(`Amended, and ${plural(steps.length - 1, 'later step')} played again.`));
    transaction.record(played);
  }
  const played = transaction.steps.map(({ step }) => step);
  transaction.finish([], {
    seq: transaction.seq,
    label: `Amend “${reached[0].label}”`,
    amendment: { takenBack, played },
  });
  return transaction;
}
