import { FormulaError } from '../formula/parse';
import type { DocumentWrite } from '../model/documents';
import type { LogLine } from '../model/log';
import type { Answers, Ask, DiceMode } from '../model/questions';
import type { State } from '../model/state';
import { z } from '../model/zod';
import { diceFrom, type DiceSource } from './dice';
import { Interview, Question, type Given } from './interview';
import { Refusal } from './refusal';
import type { Ruleset } from './ruleset';
import { Table, type TableOptions } from './table';

export interface CommandDefinition<Shape extends z.ZodRawShape = z.ZodRawShape> {
  input: z.ZodObject<Shape>;
  /** Returns what it did in a few words, which undo and the log show: "Goblin 2 takes 5". */
  run(table: Table, input: z.output<z.ZodObject<Shape>>): string;
}

export const command = <Shape extends z.ZodRawShape>(
  shape: Shape,
  run: CommandDefinition<Shape>['run'],
): CommandDefinition<Shape> => ({ input: z.object(shape), run });

export interface Attempt extends Given {
  /** Who rolls, if not as the campaign's options say. */
  mode?: DiceMode;
  /** Where the campaign's generator stands, if it has moved on from the state's. */
  generator?: readonly number[];
  /** In place of the generator. */
  dice?: DiceSource;
  snapshot?: TableOptions['snapshot'];
}

export type StepResult =
  | {
      kind: 'done';
      label: string;
      lines: LogLine[];
      answers: Answers;
      ids: Interview['ids'];
      undoable: boolean;
      generator: number[];
      documents: DocumentWrite[];
      sequel: Table['sequel'];
    }
  | { kind: 'ask'; asks: Ask[]; lines: LogLine[]; answers: Answers; generator: number[] }
  | { kind: 'refused'; reason: string };

/** Plays one command on `state`. Unless it is done, the state is left half changed and must be thrown away. */
export function step(state: State, rules: Ruleset, play: (table: Table) => string, attempt: Attempt = {}): StepResult {
  const { mode = state.options.dice, dice = diceFrom(attempt.generator ?? state.generator), snapshot } = attempt;
  const interview = new Interview(dice, mode, attempt);
  const table = new Table(state, rules, { dice, interview, snapshot, record: true });
  try {
    const label = play(table);
    table.settle();
    const { lines, documents, sequel, undoable } = table;
    const { used: answers, ids } = interview;
    return { kind: 'done', label, lines, answers, ids, undoable, generator: dice.save(), documents, sequel };
  } catch (thrown) {
    if (thrown instanceof Question) {
      const kept = { ...attempt.answers, ...interview.used };
      return { kind: 'ask', asks: thrown.asks, lines: table.lines, answers: kept, generator: dice.save() };
    }
    if (thrown instanceof Refusal) return { kind: 'refused', reason: thrown.message };
    if (thrown instanceof FormulaError) return { kind: 'refused', reason: thrown.sentence };
    throw thrown;
  }
}
