// The closed lists that steps choose from. Free of zod, so that pages can import them.
import type { Step } from './step';

export const fallenStates = { disabled: 'Disabled', dying: 'Dying', stable: 'Unconscious and stable', dead: 'Dead' };

/** What a step can take back. Experience, coins and counters go back with a negative amount. */
export const undoable = {
  damage: 'Damage, as natural healing does',
  nonlethal: 'Nonlethal damage',
  'temporary-hp': 'Temporary hit points',
  condition: 'A condition',
  effect: 'A bonus, a penalty or another effect',
  'negative-levels': 'Negative levels',
  'ability-damage': 'Ability damage',
  'ability-drain': 'Ability drain',
  'ability-lost': 'Ability points lost for good',
  level: 'A lost level',
  item: 'An item',
  weapon: 'A dropped or broken weapon',
  held: 'What this rule left until an event',
  later: 'What this rule was to do later',
  death: 'Death',
};
export type Undoable = keyof typeof undoable;

/** Those of them that come in amounts. */
export const undoneByAmount: Undoable[] = [
  'damage',
  'nonlethal',
  'negative-levels',
  'ability-damage',
  'ability-drain',
  'ability-lost',
  'item',
];

/** What the steps that follow a save or a check may name. */
export const branchNames = { margin: 'The roll less its DC', natural: 'What the die shows' };

/** Every step, at any depth. */
export const allSteps = (steps: readonly Step[]): Step[] =>
  steps.flatMap((step) => [
    step,
    ...allSteps('success' in step ? [...step.failure, ...step.success] : 'steps' in step ? step.steps : []),
  ]);

/** Whether what a step does can be held until an event. */
export const canLast = (step: Step): boolean =>
  step.kind === 'outcome'
    ? ['condition', 'effect', 'temporary-hp', 'negative-levels', 'ability'].includes(step.outcome.kind)
    : step.kind === 'counter' || step.kind === 'lose';
