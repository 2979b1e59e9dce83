import { FormulaError, parseFormula, type Formula, type FunctionName, type Operator } from './parse';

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

const functions: Record<Exclude<FunctionName, 'if'>, (...inputs: number[]) => number> = {
  min: Math.min,
  max: Math.max,
  floor: Math.floor,
  ceil: Math.ceil,
  round: Math.round,
  abs: Math.abs,
  not: (value) => Number(value === 0),
};

function exact(formula: Formula, scope: Scope): number {
  switch (formula.kind) {
    case 'number':
      return formula.value;
    case 'name': {
      const value = scope.value(formula.name);
      if (value === undefined) throw new FormulaError(`“${formula.name}” means nothing here`, formula.position);
      return value;
    }
    case 'dice': {
      const count = Math.floor(exact(formula.count, scope));
      if (count > MOST_DICE) throw new FormulaError(`a roll has at most ${MOST_DICE} dice`);
      return count > 0 ? scope.roll(count, formula.sides) : 0;
    }
    case 'operation':
      return Number(operators[formula.operator](exact(formula.left, scope), exact(formula.right, scope)));
    case 'call': {
      if (formula.name !== 'if') return functions[formula.name](...formula.inputs.map((input) => exact(input, scope)));
      const [test, then, otherwise] = formula.inputs as [Formula, Formula, Formula];
      return exact(exact(test, scope) ? then : otherwise, scope);
    }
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
