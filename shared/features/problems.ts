import { formulaFault, formulaName, functionNames, type Names } from '../formula/names';
import type { OwnRule } from '../model/own-rule';
import type { Part, Step } from '../model/part';
import type { Outcome } from '../model/power';
import { ownEvents } from './events';
import { ownNumbers } from './numbers';
import { mapFormulas } from './steps';
import { creatureNames, type Counters } from './values';

const entry = <Entry>(table: Record<string, Entry>, key: string) =>
  Object.hasOwn(table, key) ? table[key] : undefined;

export function* formulaProblems(text: string | undefined, names: Names, dice: boolean): Generator<string> {
  const fault = text !== undefined && formulaFault(text, names, dice);
  if (fault) yield text.trim() ? `“${text}” cannot be used: ${fault.message}` : 'a formula is empty';
}

function* counterProblems(key: string | undefined, counters: Counters): Generator<string> {
  if (key === undefined || counters.has(key)) return;
  yield key ? `no rule keeps a counter called “${key}”` : 'a counter must be chosen';
}

function* outcomeProblems(outcome: Outcome, names: Names): Generator<string> {
  const formulas: string[] = [];
  mapFormulas(outcome, (formula) => (formulas.push(formula), formula));
  for (const formula of formulas) yield* formulaProblems(formula, names, true);
}

function* stepProblems(step: Step, names: Names, counters: Counters): Generator<string> {
  if ('amount' in step) yield* formulaProblems(step.amount, names, true);
  if (step.kind === 'counter') yield* counterProblems(step.counter, counters);
  if (step.kind === 'outcome') yield* outcomeProblems(step.outcome, names);
  if (step.kind === 'table') {
    const rows = [step.table, ...(step.table.variants ?? [])].flatMap(({ rows }) => rows);
    for (const outcome of rows.flatMap(({ outcomes = [] }) => outcomes)) yield* outcomeProblems(outcome, names);
  }
  if (step.kind === 'save') {
    yield* formulaProblems(step.dc, names, true);
    for (const next of [...step.failure, ...step.success]) yield* stepProblems(next, names, counters);
  }
}

/** Words that formulas already use, which a counter would hide. */
const reserved = (): Names => ({
  ...creatureNames(new Map()),
  ...functionNames,
  ...Object.assign(
    { and: '', or: '' },
    ...[...Object.values(ownEvents), ...Object.values(ownNumbers)].map(({ names }) => names),
  ),
});

/** `params` are the names that a feature adds to the creature's. */
export function* partProblems(part: Part, counters: Counters, params?: Names): Generator<string> {
  const names = { ...creatureNames(counters), ...params };
  switch (part.kind) {
    case 'number': {
      const number = entry(ownNumbers, part.number);
      if (!number) return yield 'it replaces a number that this release does not know';
      return yield* formulaProblems(part.formula, { ...names, ...number.names }, number.worked === 'with dice');
    }
    case 'modifier':
      yield* formulaProblems(`${part.modifier.amount}`, names, false);
      return yield* formulaProblems(part.condition, names, false);
    case 'defense':
      return yield* formulaProblems(part.amount, names, false);
    case 'trigger': {
      const event = entry(ownEvents, part.event);
      if (!event) return yield 'it waits for an event that this release does not know';
      yield* formulaProblems(part.condition, { ...names, ...event.names }, true);
      for (const step of part.steps) yield* stepProblems(step, { ...names, ...event.names }, counters);
      return;
    }
    case 'action':
      yield* counterProblems(part.spends, counters);
      yield* formulaProblems(part.condition, names, false);
      for (const step of part.steps) yield* stepProblems(step, names, counters);
      return;
    case 'counter': {
      const key = formulaName(part.name);
      if (!/^(?!d\d)[a-z]/.test(key))
        yield 'a counter’s name must start with a letter from A to Z, so that formulas can use it';
      else if (key in reserved()) yield `formulas already use “${key}”, so the counter needs another name`;
      else if (part.start > (part.most ?? Infinity)) yield `“${part.name}” starts above its most`;
    }
  }
}

/** Two parts that replace one decision, such as two costs of coming back, cannot both be heard. */
function* doubleReplacements({ parts }: OwnRule): Generator<string> {
  const taken = new Set<string>();
  for (const part of parts) {
    const changes =
      part.kind === 'number' ? ownNumbers[part.number]?.changes({ shown: () => null, now: () => null }) : [];
    for (const { point } of changes ?? []) {
      if (point.kind === 'slot' && taken.has(point.title)) yield `two parts replace “${point.title}”`;
      taken.add(point.title);
    }
  }
}

/** The first thing that keeps a rule from being played, as a clause, or null. */
export function ownRuleProblem(rule: OwnRule, counters: Counters): string | null {
  for (const part of rule.parts) for (const problem of partProblems(part, counters)) return problem;
  const [problem = null] = doubleReplacements(rule);
  return problem;
}
