// The parts that other rules refer to by name. Free of zod, so that pages can import it.
import { formulaName, type Names } from '../formula/names';
import type { Part, PartOf } from './part';
import type { Step } from './step';
import { allSteps } from './step-choices';

export type NamedPart = PartOf<'counter' | 'pool' | 'value' | 'table'>;

export const isNamed = (part: Part): part is NamedPart => ['counter', 'pool', 'value', 'table'].includes(part.kind);

export const byFormulaName = (parts: readonly Part[]): [string, NamedPart][] =>
  parts.filter(isNamed).map((part) => [formulaName(part.name), part]);

/** What they add to the names that formulas can use. */
export const namesOf = (parts: readonly Part[]): Names =>
  Object.fromEntries(
    byFormulaName(parts).flatMap(([key, { kind, name }]) =>
      kind === 'table' ? [] : [[key, name], ...(kind === 'pool' ? [[`max_${key}`, `Full ${name}`]] : [])],
    ),
  );

/** The same for the numbers that some steps remember. */
export const rememberedIn = (steps: readonly Step[]): Names =>
  Object.fromEntries(steps.flatMap((step) => (step.kind === 'remember' ? [[formulaName(step.name), step.name]] : [])));

export const stepsIn = (parts: readonly Part[]): Step[] =>
  allSteps(parts.flatMap((part) => ('steps' in part && part.steps) || []));

export const audiences = { everyone: 'The DM and the players', dm: 'Only the DM', nobody: 'Nobody' };
