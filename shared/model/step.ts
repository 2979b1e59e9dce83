// What a rule or a feature can do when its moment comes.
import { outcomeSchema, type Outcome } from './power';
import { rollTableSchema, type RollTable } from './roll-table';
import { fallenStates, undoable, type Undoable } from './step-choices';
import { abilities, saves, type Ability, type Save } from './vocabulary';
import { formula, key, question, referenceSchema, title, type Reference } from './part-fields';
import { z } from './zod';

type Branches = { success: Step[]; failure: Step[] };

export type Step = {
  /** Done to the other creature in the event, such as the victim of a critical, or to an action's target. */
  other?: boolean;
} & (
  | { kind: 'outcome'; outcome: Outcome; until?: Reference }
  /** On its own table, or on the one that some rule keeps under the name `shared`. */
  | { kind: 'table'; table?: RollTable; shared?: string; modifier?: string }
  /** Adds to a counter or a pool, or with `set` replaces it. */
  | { kind: 'counter'; counter: string; amount: string; set?: boolean; until?: Reference }
  | { kind: 'lose'; ability: Ability; amount: string; until?: Reference }
  | { kind: 'xp' | 'hp' | 'coins' | 'lose-level' | 'adjustment' | 'initiative'; amount: string }
  | { kind: 'stabilize' | 'provoke' | 'reroll-initiative' }
  | { kind: 'life'; state: keyof typeof fallenStates }
  /** Without an amount, all of it. `name` is the condition, the effect or the item. */
  | { kind: 'undo'; what: Undoable; amount?: string; ability?: Ability; name?: string }
  | { kind: 'item'; name: string; amount: string }
  | { kind: 'weapon'; broken?: boolean }
  /** The DM is told, and may go ahead anyway. */
  | { kind: 'object'; text: string }
  /** Works a number out once, for the steps that follow to name. With `most`, it is only suggested, and is asked for. */
  | { kind: 'remember'; name: string; amount: string; most?: string }
  | { kind: 'later'; rounds: string; steps: Step[] }
  | ({ kind: 'save'; save: Save; dc: string } & Branches)
  /** `skill` is a skill's name or an ability's. */
  | ({ kind: 'check'; skill: string; dc: string } & Branches)
  /** With `ask`, the DM must also answer yes to that. */
  | ({ kind: 'if'; condition: string; ask?: string } & Branches)
);
export type StepOf<Kind extends Step['kind']> = Step & { kind: Kind };

const until = referenceSchema.optional();
const keysOf = <Key extends string>(names: Record<Key, string>) => z.enum(Object.keys(names) as [Key]);

export const stepsSchema: z.ZodType<Step[], Step[]> = z.lazy(() => {
  const step = <Kind extends string, Shape extends z.ZodRawShape>(kind: Kind | Kind[], shape: Shape) =>
    z.object({ kind: z.literal([kind].flat() as Kind[]), other: z.boolean().optional(), ...shape });
  const branches = { success: stepsSchema, failure: stepsSchema };
  return z
    .array(
      z.discriminatedUnion('kind', [
        step('outcome', { outcome: outcomeSchema, until }),
        step('table', { table: rollTableSchema.optional(), shared: key.optional(), modifier: formula.optional() }),
        step('counter', { counter: key, amount: formula, set: z.boolean().optional(), until }),
        step('lose', { ability: z.enum(abilities), amount: formula, until }),
        step(['xp', 'hp', 'coins', 'lose-level', 'adjustment', 'initiative'], { amount: formula }),
        step(['stabilize', 'provoke', 'reroll-initiative'], {}),
        step('life', { state: keysOf(fallenStates) }),
        step('undo', {
          what: keysOf(undoable),
          amount: formula.optional(),
          ability: z.enum(abilities).optional(),
          name: key.optional(),
        }),
        step('item', { name: title, amount: formula }),
        step('weapon', { broken: z.boolean().optional() }),
        step('object', { text: question }),
        step('remember', { name: title, amount: formula, most: formula.optional() }),
        step('later', { rounds: formula, steps: stepsSchema }),
        step('save', { save: z.enum(saves), dc: formula, ...branches }),
        step('check', { skill: title, dc: formula, ...branches }),
        step('if', { condition: formula, ask: question.optional(), ...branches }),
      ]),
    )
    .max(20);
});
