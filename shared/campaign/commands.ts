import { recoveryCommands } from '../content/spells/commands';
import { craftingCommands } from '../content/items/crafting';
import { treasureCommands } from '../content/treasure/commands';
import { rollTableCommands } from '../content/roll-tables/commands';
import { trapCommands } from '../content/traps/commands';
import { refuse } from '../engine/refusal';
import { command, type CommandDefinition } from '../engine/step';
import type { Table } from '../engine/table';
import { houseRuleCommands } from '../house-rules/commands';
import { label, z } from '../model/zod';
import { bookCommands } from '../rules/commands';
import { spendReroll } from '../rules/fight/offers';
import { parseOrRefuse } from './problems';
import { checkFeatures } from '../features/reading';
import { countersIn } from '../house-rules/own-rules';

/** Several commands as one step, for a gesture that one undo must take back. If one is refused, none is done. */
const together = command(
  { commands: z.array(z.looseObject({ type: z.string() })).min(1), label: label.optional() },
  (table, input): string => {
    const labels = input.commands.map((each) => perform(table, each));
    table.undoable = true;
    return input.label ?? (labels.at(-1) as string);
  },
);

const commands = {
  ...bookCommands,
  ...craftingCommands,
  ...recoveryCommands,
  ...treasureCommands,
  ...trapCommands,
  ...rollTableCommands,
  ...houseRuleCommands,
  together,
};
type Commands = typeof commands;

export type Command = {
  [Type in keyof Commands]: { type: Type } & Loosened<z.input<Commands[Type]['input']>>;
}[keyof Commands] & {
  /** The creature whose reroll paid for a die of an amended command. */
  fortune?: string;
};
/** zod types an empty object as one that can have no keys, which would forbid `type`. */
type Loosened<Input> = Input extends Record<string, never> ? unknown : Input;

/** These parse their input piece by piece, and its features are checked then. */
const PARSED_LATER = ['together', 'rules.set'];

/** Validates a command and plays it. Returns its label. */
export function perform(table: Table, command: { type: string; fortune?: unknown }): string {
  if (!Object.hasOwn(commands, command.type)) refuse('Rule Zero does not know that command.');
  const definition = commands[command.type as keyof Commands] as unknown as CommandDefinition;
  if (typeof command.fortune === 'string') spendReroll(table, table.creature(command.fortune));
  const input = parseOrRefuse(definition.input, command);
  if (!PARSED_LATER.includes(command.type)) checkFeatures(input, () => countersIn(table.state.rules));
  return definition.run(table, input);
}
