// A century on the clock is tens of thousands of sequels. They are played on a plain copy of the state, and only what
// they changed in all reaches the draft, so the step's patches are no larger than its result.
import { refuse } from '../engine/refusal';
import type { Ruleset } from '../engine/ruleset';
import { step, type Attempt, type StepResult } from '../engine/step';
import { rulesetFor } from '../house-rules/registry';
import type { LogLine } from '../model/log';
import type { State } from '../model/state';
import { plural } from '../model/words';
import { diffViews } from '../views/diff';
import { perform } from './commands';
import type { Waiting } from './session';

type Finished = Extract<StepResult, { kind: 'done' }>;

export interface Sequels extends Pick<Finished, 'lines' | 'documents' | 'answers' | 'ids' | 'generator'> {
  state: State;
  /** The time of the first sequel that was not played, if there was one. */
  stoppedAt?: number;
  asking?: Waiting;
}

/** If a sequel asks a question, `state` is left half changed. */
function playUntil(until: number, state: State, rules: Ruleset, first: Finished, attempt: Attempt): Sequels {
  const all: Sequels = { state, lines: [], documents: [], answers: {}, ids: {}, generator: first.generator };
  for (let next = first.sequel; next;) {
    const [command, stoppedAt] = [next, state.now];
    if (stoppedAt >= until) return { ...all, stoppedAt };
    const sent = { scope: `@${stoppedAt}`, ...(attempt.mode && { mode: attempt.mode }) };
    const result = step(state, rules, (table) => perform(table, command), {
      ...attempt,
      ...sent,
      generator: all.generator,
    });
    if (result.kind === 'refused') refuse(result.reason);
    all.generator = result.generator;
    if (result.kind === 'ask') {
      const { answers, asks, lines } = result;
      return { ...all, stoppedAt, asking: { command, ...sent, answers, asks, lines } };
    }
    for (const line of result.lines) all.lines.push(line);
    for (const write of result.documents) all.documents.push(write);
    Object.assign(all.answers, result.answers);
    Object.assign(all.ids, result.ids);
    next = result.sequel;
  }
  return all;
}

/** Plays what follows a command on `draft`, as far as a question or round `until`. `before` is the draft as it stands. */
export function playSequels(draft: State, before: State, first: Finished, attempt: Attempt, until = Infinity): Sequels {
  const rules = rulesetFor(before);
  const text = JSON.stringify(before);
  const playTo = (end: number) => playUntil(end, JSON.parse(text), rules, first, attempt);
  const played = playTo(until);
  // The dice fall the same way again, so a second run gives the state just before the question.
  const { state } = played.asking ? playTo(played.stoppedAt as number) : played;
  for (const patch of diffViews(JSON.parse(text), state)) {
    type Branch = Record<string, unknown>;
    const parent = patch.path.slice(0, -1).reduce((branch, key) => branch[key] as Branch, draft as Branch);
    const key = patch.path.at(-1) as string;
    if ('value' in patch) parent[key] = patch.value;
    else delete parent[key];
  }
  return { ...played, state, lines: abridged(played.lines) };
}

const LINES_AT_EACH_END = 500;

/** Nobody reads years of daily rolls, and showing them would stall the window. Deaths are kept, with their dates. */
function abridged(lines: LogLine[]): LogLine[] {
  if (lines.length <= 4 * LINES_AT_EACH_END) return lines;
  const middle = lines.slice(LINES_AT_EACH_END, -LINES_AT_EACH_END);
  const kept = new Set<LogLine>();
  let date: LogLine | undefined;
  for (const line of middle) {
    if (line.tone === 'turn') date = line;
    if (line.tone === 'death') kept.add(date ?? line).add(line);
  }
  const gap = `The log leaves out ${plural(middle.length - kept.size, 'line')} here, none of them a death.`;
  return [
    ...lines.slice(0, LINES_AT_EACH_END),
    { tone: 'cue', parts: [gap] },
    ...kept,
    ...lines.slice(-LINES_AT_EACH_END),
  ];
}
