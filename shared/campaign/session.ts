import { seedGenerator } from '../engine/dice';
import type { LogLine } from '../model/log';
import type { Answers, Ask, DiceMode } from '../model/questions';
import type { RuleChoices, State } from '../model/state';
import { HOUR } from '../model/time';

/** A command as it was sent, with the answers gathered for it. */
export interface Attempted {
  command: { type: string };
  answers: Answers;
  rollForMe?: string[];
  mode?: DiceMode;
  /** What ends the keys of a sequel's questions. */
  scope?: string;
  /** The `seq` of the step whose place it takes. */
  amends?: number;
}

export interface Waiting extends Attempted {
  asks: Ask[];
  lines: LogLine[];
}

export interface Step {
  /** Of its journal record and its log entry. */
  seq: number;
  label: string;
  /** The round in which it ended, if a fight was under way. */
  round?: number;
  /** It has a die, a target, a switch or an amount to change. */
  amendable?: true;
  /** An amendment has no patches of its own: it takes some steps back and plays others. Both lists are oldest first. */
  amendment?: { takenBack: number[]; played: Step[] };
}

/** All that a restart brings back: the state, the commands that await answers, and the way back and forth. */
export interface Session {
  state: State;
  /** The last one is being asked. */
  waiting: Waiting[];
  undo: Step[];
  redo: Step[];
  /** The newest step, while its dice can be rolled again. */
  last: (Attempted & { seq: number }) | null;
}

export const newState = (name: string, rules: RuleChoices, seed: number): State => ({
  name,
  now: 8 * HOUR,
  generator: seedGenerator(seed),
  nextId: 1,
  options: { dice: 'players', monstersOutAtZero: true, plainLabels: false },
  rules,
  creatures: {},
  party: [],
  purse: 0,
  fight: null,
  paused: {},
  curtain: null,
  pictures: {},
});

export const newSession = (state: State): Session => ({ state, waiting: [], undo: [], redo: [], last: null });
