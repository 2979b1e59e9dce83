// Short ways to write the editor's parts and steps, for the built-in rules that are made of them.
import type { Part, PartOf } from '../model/part';
import type { Reference } from '../model/part-fields';
import type { Step } from '../model/step';
import type { ConditionId, Modifiable } from '../model/vocabulary';
import type { ModifierRecipe } from '../model/passive-features';

/** A point's id, and after a slash which of its usages. */
export function at(place: string): Reference {
  const [point = '', usage] = place.split('/');
  return usage ? { point, case: usage } : { point };
}

const only = (condition?: string) => (condition === undefined ? {} : { condition });

export const replacing = (place: string, formula: string, condition?: string): Part => ({
  kind: 'number',
  ...at(place),
  formula,
  ...only(condition),
});

export const adjusting = (place: string, formula: string, condition?: string, subject?: string): PartOf<'stage'> => ({
  kind: 'stage',
  ...at(place),
  formula,
  ...only(condition),
  ...(subject && { subject }),
});

export const when = (place: string, steps: Step[], condition?: string): Part => ({
  kind: 'trigger',
  ...at(place),
  steps,
  ...only(condition),
});

export const instead = (place: string, steps: Step[], condition?: string): Part => ({
  kind: 'instead',
  ...at(place),
  steps,
  ...only(condition),
});

export const modifier = (stat: Modifiable, amount: string, more?: Partial<ModifierRecipe>): PartOf<'modifier'> => ({
  kind: 'modifier',
  modifier: { stat, amount, ...more },
});

/** A count that a rule keeps for itself. */
export const hiddenCounter = (name: string): Part => ({ kind: 'counter', name, start: 0, shown: 'nobody' });

export const addTo = (counter: string, amount: string): Step => ({ kind: 'counter', counter, amount });
export const setTo = (counter: string, amount: string): Step => ({ kind: 'counter', counter, amount, set: true });
export const onlyIf = (condition: string, success: Step[], failure: Step[] = []): Step => ({
  kind: 'if',
  condition,
  success,
  failure,
});
export const fortitude = (dc: string, success: Step[], failure: Step[]): Step => ({
  kind: 'save',
  save: 'fort',
  dc,
  success,
  failure,
});
export const becomes = (state: Extract<Step, { kind: 'life' }>['state']): Step => ({ kind: 'life', state });
export const remember = (name: string, amount: string): Step => ({ kind: 'remember', name, amount });
export const remind = (text: string): Step => ({ kind: 'outcome', outcome: { kind: 'cue', text } });

export const suffers = (condition: ConditionId, rounds?: string): Extract<Step, { kind: 'outcome' }> => ({
  kind: 'outcome',
  outcome: { kind: 'condition', condition, ...(rounds && { rounds }) },
});
