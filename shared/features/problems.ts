import { formulaFault, formulaName, functionNames, type Names } from '../formula/names';
import { byFormulaName, isNamed, namesOf, rememberedIn } from '../model/named-parts';
import type { Part, PartOf } from '../model/part';
import type { Outcome } from '../model/power';
import type { RollTable } from '../model/roll-table';
import type { Reference } from '../model/part-fields';
import type { Step } from '../model/step';
import { branchNames } from '../model/step-choices';
import { abilities } from '../model/vocabulary';
import { mapFormulas } from './steps';
import { eventOf, usageOf, wordsOf } from './usages';
import { creatureNames, type Counters } from './values';

export function* formulaProblems(text: string | undefined, names: Names, dice: boolean): Generator<string> {
  const fault = text !== undefined && formulaFault(text, names, dice);
  if (fault) yield text.trim() ? `“${text}” cannot be used: ${fault.message}` : 'a formula is empty';
}

function* counterProblems(key: string | undefined, counters: Counters): Generator<string> {
  if (key === undefined || ['counter', 'pool'].includes(counters.get(key)?.kind ?? '')) return;
  yield key ? `no rule keeps a counter called “${key}”` : 'a counter must be chosen';
}

function* eventProblems(event: Reference | undefined): Generator<string> {
  if (event && !eventOf(event)) yield 'it waits for an event that this release does not know';
}

function* nameProblems(name: string, of: string): Generator<string> {
  if (!/^(?!d\d)[a-z]/.test(formulaName(name)))
    yield `a ${of}’s name must start with a letter from A to Z, so that formulas can use it`;
}

function* outcomeProblems(outcome: Outcome, names: Names): Generator<string> {
  const formulas: string[] = [];
  mapFormulas(outcome, (formula) => (formulas.push(formula), formula));
  for (const formula of formulas) yield* formulaProblems(formula, names, true);
}

const outcomesOn = (table: RollTable): Outcome[] =>
  [table, ...(table.variants ?? [])].flatMap(({ rows }) => rows).flatMap(({ outcomes = [] }) => outcomes);

const STEP_FORMULAS = ['amount', 'dc', 'condition', 'rounds', 'modifier', 'most'];

function* stepProblems(step: Step, names: Names, counters: Counters): Generator<string> {
  for (const [field, text] of Object.entries(step))
    if (STEP_FORMULAS.includes(field)) yield* formulaProblems(text as string, names, true);
  if ('until' in step) yield* eventProblems(step.until);
  if (step.kind === 'counter') yield* counterProblems(step.counter, counters);
  if (step.kind === 'outcome') yield* outcomeProblems(step.outcome, names);
  if (step.kind === 'remember') {
    yield* nameProblems(step.name, 'number');
    if (counters.has(formulaName(step.name))) yield `a counter is called “${step.name}” already`;
  }
  if (step.kind === 'undo' && (step.what === 'condition' || step.what === 'item') && !step.name)
    yield `the ${step.what} to take away must be named`;
  if (step.kind === 'table') {
    const kept = counters.get(step.shared ?? '');
    const table = kept?.kind === 'table' ? kept.table : step.shared === undefined && step.table;
    if (!table) return yield `no rule keeps a table called “${step.shared ?? ''}”`;
    for (const outcome of outcomesOn(table)) yield* outcomeProblems(outcome, names);
  }
  if (step.kind === 'later') yield* stepsProblems(step.steps, names, counters);
  if ('success' in step)
    for (const branch of [step.failure, step.success])
      yield* stepsProblems(branch, step.kind === 'if' ? names : { ...names, ...branchNames }, counters);
}

function* stepsProblems(steps: readonly Step[], names: Names, counters: Counters): Generator<string> {
  for (const [index, step] of steps.entries())
    yield* stepProblems(step, { ...names, ...rememberedIn(steps.slice(0, index)) }, counters);
}

/** Words that formulas already use, which a counter would hide. */
const reserved = (): Names => ({ ...creatureNames(new Map()), ...functionNames, and: '', or: '' });

/** Checked only as parts are saved. A name that a later release gives to formulas must not stop a campaign that has it. */
export function counterNameProblem(parts: readonly Part[], counters: Counters = new Map()): string | null {
  const own = byFormulaName(parts).map(([key]) => key);
  const ofPoints = parts.flatMap((part) => ('point' in part ? Object.keys(usageOf(part)?.names ?? {}) : []));
  const hiding =
    own.find((key) => key in reserved()) ?? ofPoints.find((name) => own.includes(name) || counters.has(name));
  return hiding ? `formulas already use “${hiding}”, so the counter needs another name` : null;
}

function* pointProblems(
  part: PartOf<'number' | 'stage' | 'trigger' | 'instead'>,
  own: Names,
  counters: Counters,
  held: boolean,
): Generator<string> {
  const usage = usageOf(part);
  if (!usage)
    return yield `it ${'formula' in part ? 'changes a number' : 'waits for an event'} that this release does not know`;
  const { label, dice, options, subject, sees } = wordsOf(usage);
  if (held && sees === 'values') yield `only a house rule can change “${label}”`;
  const plain = namesOf([...counters.values()].filter(({ kind }) => kind === 'counter'));
  const names = { ...(sees === 'values' ? plain : own), ...usage.names };
  yield* formulaProblems(part.condition, names, dice);
  if ('formula' in part) {
    if (!options) yield* formulaProblems(part.formula, names, dice);
    else if (!Object.hasOwn(options, part.formula)) yield `an answer must be chosen for “${label}”`;
    if (subject?.counter) yield* counterProblems(part.subject ?? '', counters);
    else if (subject && !part.subject?.trim()) yield `“${subject.label}” is empty`;
  }
  if (part.kind === 'number' && part.steps?.length && !part.ask) yield `steps at “${label}” need a question to follow`;
  if ((part.kind === 'number' ? !dice : sees) && (part.ask || part.steps?.length))
    yield `nothing can be asked or done at “${label}”`;
  yield* stepsProblems(part.steps ?? [], names, counters);
}

const named = (...keys: string[]): Names => Object.fromEntries(keys.map((key) => [key, key]));

/** `params` are the names that a feature adds to the creature's. A house rule has none. */
function* partProblems(part: Part, counters: Counters, params?: Names): Generator<string> {
  const names = { ...creatureNames(counters), ...params };
  if (params && (part.kind === 'feat' || part.kind === 'award' || (part.kind === 'switch' && part.on === 'fight')))
    yield `only a house rule can add “${part.name}”`;
  if (isNamed(part) || part.kind === 'switch')
    yield* nameProblems(part.name, part.kind === 'value' ? 'number' : part.kind);
  switch (part.kind) {
    case 'number':
    case 'stage':
    case 'trigger':
    case 'instead':
      return yield* pointProblems(part, names, counters, !!params);
    case 'modifier':
      yield* formulaProblems(`${part.modifier.amount}`, names, false);
      return yield* formulaProblems(part.condition, names, false);
    case 'defense':
    case 'reduction':
      return yield* formulaProblems(part.amount, names, false);
    case 'power':
      return yield* formulaProblems(part.uses, names, false);
    case 'action':
      yield* counterProblems(part.spends, counters);
      yield* formulaProblems(part.condition, names, false);
      yield* formulaProblems(part.price, names, false);
      return yield* stepsProblems(part.steps, { ...names, opponent_: '' }, counters);
    case 'counter':
      if (part.start > (part.most ?? Infinity)) yield `“${part.name}” starts above its most`;
      return;
    case 'pool':
      for (const formula of [part.size, part.condition])
        yield* formulaProblems(formula, creatureNames(counters), false);
      return yield* eventProblems(part.refill);
    case 'value':
      return yield* formulaProblems(part.formula, creatureNames(counters), false);
    case 'award':
      return yield* formulaProblems(part.amount, named('level'), false);
    case 'feat':
      yield* formulaProblems(part.prerequisite, named('level', ...abilities), false);
      for (const each of part.parts)
        yield* partProblems(each, new Map([...byFormulaName(part.parts), ...counters]), {});
  }
}

/** Two parts that replace one decision, such as two costs of coming back, cannot both be heard. */
function* doubleReplacements(parts: readonly Part[]): Generator<string> {
  const points = parts.flatMap(
    (part) => ((part.kind === 'number' || part.kind === 'instead') && usageOf(part)?.point) || [],
  );
  for (const [index, point] of points.entries())
    if (point.kind === 'slot' && points.indexOf(point) < index) yield `two parts replace “${point.title}”`;
}

/** The first thing that keeps some parts from being played, as a clause, or null. */
export function partsProblem(parts: readonly Part[], counters: Counters, params?: Names): string | null {
  for (const part of parts) for (const problem of partProblems(part, counters, params)) return problem;
  const [problem = null] = doubleReplacements(parts);
  return problem;
}
