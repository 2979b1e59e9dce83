import { clamp, sum } from 'es-toolkit';
import {
  FormulaError,
  MOST_SIDES,
  parseFormula,
  type diceFunctions,
  type Formula,
  type FunctionName,
  type Operator,
} from './parse';

const MOST_DICE = 1000;
/** The most that the state can store. */
const LARGEST_RESULT = 1_000_000;
/** A million rounds are under ten weeks, so a span of time may be far more: about two thousand years. */
const LONGEST_SPAN = 1e10;

export type Quantity = 'amount' | 'span';

export interface Scope {
  /** Undefined for a name that means nothing here. */
  value(name: string): number | undefined;
  /** The sum of the dice. */
  roll(count: number, sides: number): number;
  /** Each die by itself. Without this they are rolled one after another. */
  faces?(count: number, sides: number): number[];
}

const operators: Record<Operator, (left: number, right: number) => number | boolean> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => {
    if (right === 0) throw new FormulaError('it divides by zero');
    return left / right;
  },
  '<': (left, right) => left < right,
  '<=': (left, right) => left <= right,
  '>': (left, right) => left > right,
  '>=': (left, right) => left >= right,
  '=': (left, right) => left === right,
  '!=': (left, right) => left !== right,
  and: (left, right) => left !== 0 && right !== 0,
  or: (left, right) => left !== 0 || right !== 0,
};

type DiceFunction = (typeof diceFunctions)[number];

const functions: Record<Exclude<FunctionName, 'if' | 'dice_of' | DiceFunction>, (...inputs: number[]) => number> = {
  min: Math.min,
  max: Math.max,
  floor: Math.floor,
  ceil: Math.ceil,
  round: Math.round,
  abs: Math.abs,
  not: (value) => Number(value === 0),
  mod: (value, by) => value - by * Math.floor(Number(operators['/'](value, by))),
  pick: (place, ...list) => list[clamp(Math.floor(place), 1, list.length) - 1] as number,
};

/** A die with one side would explode for ever. */
const MOST_EXPLOSIONS = 20;

const rollers: Record<DiceFunction, (dice: Dice, faces: (count: number) => number[], number: number) => number> = {
  maximum: ({ count, sides }) => count * sides,
  explode({ count, sides }, faces) {
    let total = 0;
    for (let left = count, times = 0; left > 0 && times <= MOST_EXPLOSIONS; times++) {
      const shown = faces(left);
      total += sum(shown);
      left = shown.filter((face) => face === sides).length;
    }
    return total;
  },
  reroll({ count }, faces, upTo) {
    const kept = faces(count).filter((face) => face > upTo);
    return sum(kept) + sum(faces(count - kept.length));
  },
  highest: ({ count }, faces, kept) =>
    sum(
      faces(count)
        .sort((one, other) => other - one)
        .slice(0, Math.max(0, kept)),
    ),
  lowest: ({ count }, faces, kept) =>
    sum(
      faces(count)
        .sort((one, other) => one - other)
        .slice(0, Math.max(0, kept)),
    ),
};

function diceIn(formula: Formula, scope: Scope): Dice {
  if (formula.kind !== 'dice' && formula.kind !== 'call') throw new FormulaError('there is no roll here to change');
  const [count = 0, sides = 0] =
    formula.kind === 'dice'
      ? [exact(formula.count, scope), formula.sides]
      : formula.inputs.map((input) => exact(input, scope));
  if (count >= MOST_DICE + 1) throw new FormulaError(`a roll has at most ${MOST_DICE} dice`);
  if (sides < 1 || sides > MOST_SIDES) throw new FormulaError(`a die has 1 to ${MOST_SIDES} sides`);
  return { count: Math.max(0, Math.floor(count)), sides: Math.floor(sides) };
}

function rolled(formula: Formula, scope: Scope): number {
  const { count, sides } = diceIn(formula, scope);
  return count > 0 ? scope.roll(count, sides) : 0;
}

function called(formula: Extract<Formula, { kind: 'call' }>, scope: Scope): number {
  const { name, inputs } = formula;
  const [first, second, third] = inputs as [Formula, Formula, Formula];
  if (name === 'if') return exact(exact(first, scope) ? second : third, scope);
  if (name === 'dice_of') return rolled(formula, scope);
  if (name in functions)
    return functions[name as keyof typeof functions](...inputs.map((input) => exact(input, scope)));
  const dice = diceIn(first, scope);
  const faces = (length: number) =>
    scope.faces?.(length, dice.sides) ?? Array.from({ length }, () => scope.roll(1, dice.sides));
  return rollers[name as DiceFunction](dice, faces, inputs.length > 1 ? exact(second, scope) : 0);
}

function exact(formula: Formula, scope: Scope): number {
  switch (formula.kind) {
    case 'number':
      return formula.value;
    case 'name': {
      const value = scope.value(formula.name);
      if (value === undefined) throw new FormulaError(`“${formula.name}” means nothing here`, formula.position);
      return value;
    }
    case 'dice':
      return rolled(formula, scope);
    case 'operation':
      return Number(operators[formula.operator](exact(formula.left, scope), exact(formula.right, scope)));
    case 'call':
      return called(formula, scope);
  }
}

/** Fractions round down, once, at the end. Throws a `FormulaError`. */
export function evaluate(text: string, scope: Scope, kind: Quantity = 'amount'): number {
  const result = Math.floor(exact(parseFormula(text), scope)) || 0;
  if (kind === 'span' && Math.abs(result) > LONGEST_SPAN) throw new FormulaError('it lasts for thousands of years');
  if (kind === 'amount' && Math.abs(result) > LARGEST_RESULT) throw new FormulaError('it comes to more than a million');
  return result;
}

export const average = (text: string, value: Scope['value'] = () => undefined): number =>
  evaluate(text, { value, roll: (count, sides) => (count * (sides + 1)) / 2 });

export interface Dice {
  count: number;
  sides: number;
}

/** Takes `2d6+7` apart into its dice and its fixed part. */
export function splitDice(text: string): { dice: Dice[]; fixed: number } {
  const dice: Dice[] = [];
  const fixed = evaluate(text, { value: () => undefined, roll: (count, sides) => dice.push({ count, sides }) * 0 });
  return { dice, fixed };
}

export const diceText = ({ count, sides }: Dice): string => `${count}d${sides}`;
