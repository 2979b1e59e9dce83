import { formulaFault, formulaName, functionNames, type Names } from '../formula/names';
import type { Part, Step, PartOf } from '../model/part';
import type { Outcome } from '../model/power';
import { mapFormulas } from './steps';
import { usageOf } from './usages';
import { creatureNames, type Counters } from './values';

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
const reserved = (): Names => ({ ...creatureNames(new Map()), ...functionNames, and: '', or: '' });

const taken = (key: string) => `formulas already use “${key}”, so the counter needs another name`;

/** Checked only as parts are saved. A name that a later release gives to formulas must not stop a campaign that has it. */
export function counterNameProblem(parts: readonly Part[]): string | null {
  const keys = parts.flatMap((part) => (part.kind === 'counter' ? formulaName(part.name) : []));
  const hiding = keys.find((key) => key in reserved());
  return hiding ? taken(hiding) : null;
}

function* pointProblems(
  part: PartOf<'number' | 'stage' | 'trigger'>,
  own: Names,
  counters: Counters,
): Generator<string> {
  const usage = usageOf(part);
  if (!usage)
    return yield `it ${part.kind === 'trigger' ? 'waits for an event' : 'changes a number'} that this release does not know`;
  const hidden = Object.keys(usage.names).find((name) => counters.has(name));
  if (hidden) yield taken(hidden);
  const names = { ...own, ...usage.names };
  const dice = part.kind === 'trigger' || ('worked' in usage && usage.worked === 'with dice');
  if (part.kind !== 'number') yield* formulaProblems(part.condition, names, dice);
  if (part.kind !== 'trigger') yield* formulaProblems(part.formula, names, dice);
  else for (const step of part.steps) yield* stepProblems(step, names, counters);
}

/** `params` are the names that a feature adds to the creature's. */
function* partProblems(part: Part, counters: Counters, params?: Names): Generator<string> {
  const names = { ...creatureNames(counters), ...params };
  switch (part.kind) {
    case 'number':
    case 'stage':
    case 'trigger':
      return yield* pointProblems(part, names, counters);
    case 'modifier':
      yield* formulaProblems(`${part.modifier.amount}`, names, false);
      return yield* formulaProblems(part.condition, names, false);
    case 'defense':
      return yield* formulaProblems(part.amount, names, false);
    case 'power':
      return yield* formulaProblems(part.uses, names, false);
    case 'action':
      yield* counterProblems(part.spends, counters);
      yield* formulaProblems(part.condition, names, false);
      for (const step of part.steps) yield* stepProblems(step, names, counters);
      return;
    case 'counter': {
      const key = formulaName(part.name);
      if (!/^(?!d\d)[a-z]/.test(key))
        yield 'a counter’s name must start with a letter from A to Z, so that formulas can use it';
      else if (part.start > (part.most ?? Infinity)) yield `“${part.name}” starts above its most`;
    }
  }
}

/** Two parts that replace one decision, such as two costs of coming back, cannot both be heard. */
function* doubleReplacements(parts: readonly Part[]): Generator<string> {
  const slots = parts.flatMap((part) => (part.kind === 'number' && usageOf(part)?.point) || []);
  for (const [index, slot] of slots.entries())
    if (slots.indexOf(slot) < index) yield `two parts replace “${slot.title}”`;
}

/** The first thing that keeps some parts from being played, as a clause, or null. */
export function partsProblem(parts: readonly Part[], counters: Counters, params?: Names): string | null {
  for (const part of parts) for (const problem of partProblems(part, counters, params)) return problem;
  const [problem = null] = doubleReplacements(parts);
  return problem;
}
