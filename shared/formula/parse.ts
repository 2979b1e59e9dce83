/** One small grammar for dice and formulas: `2d6+3`, `min(cl, 10)d6`, `10 + floor(level / 2)`, `hp < 0 and con >= 12`. */

export type Operator = '+' | '-' | '*' | '/' | '<' | '<=' | '>' | '>=' | '=' | '!=' | 'and' | 'or';

export type Formula =
  | { kind: 'number'; value: number }
  | { kind: 'name'; name: string; position: number }
  | { kind: 'dice'; count: Formula; sides: number }
  | { kind: 'operation'; operator: Operator; left: Formula; right: Formula }
  | { kind: 'call'; name: FunctionName; inputs: Formula[] };

export class FormulaError extends Error {
  /** `position` counts characters from 0. */
  constructor(
    message: string,
    readonly position = 0,
  ) {
    super(message);
  }

  get sentence(): string {
    return `A formula failed: ${this.message}.`;
  }
}

/** The fewest and the most inputs of each function. */
const arities = {
  min: [2, 20],
  max: [2, 20],
  floor: [1, 1],
  ceil: [1, 1],
  round: [1, 1],
  abs: [1, 1],
  not: [1, 1],
  if: [3, 3],
  mod: [2, 2],
  pick: [2, 41],
  dice_of: [2, 2],
  maximum: [1, 1],
  explode: [1, 1],
  reroll: [2, 2],
  highest: [2, 2],
  lowest: [2, 2],
} as const;
export type FunctionName = keyof typeof arities;

const levels: Operator[][] = [['or'], ['and'], ['<', '<=', '>', '>=', '=', '!='], ['+', '-'], ['*', '/']];
export const MOST_SIDES = 1000;

/** The functions whose first input is dice, which they roll in a way of their own. */
export const diceFunctions = ['maximum', 'explode', 'reroll', 'highest', 'lowest'] as const;

/** Where a rule changes a roll, this name stands for its dice. */
export const ROLL = 'roll';

const isDice = (formula?: Formula) =>
  formula?.kind === 'dice' ||
  (formula?.kind === 'name' && formula.name === ROLL) ||
  (formula?.kind === 'call' && formula.name === 'dice_of');

interface Token {
  text: string;
  position: number;
}

function tokenize(source: string): Token[] {
  const text = source.toLowerCase().replace(/[−–—]/g, '-').replaceAll('×', '*');
  const tokens = text.matchAll(/d(?:\d+(?![a-z_])|%)|\d+(?:\.\d+)?|[a-z_][a-z_0-9]*|[<>!]=|\S/g);
  return Array.from(tokens, (match) => ({ text: match[0], position: match.index }));
}

function read(source: string): Formula {
  const tokens = tokenize(source);
  let next = 0;
  const peek = (): Token => tokens[next] ?? { text: '', position: source.length };
  const take = (text: string): boolean => peek().text === text && ++next > 0;
  const unexpected = (wanted: string): FormulaError => {
    const { text, position } = peek();
    return new FormulaError(text ? `expected ${wanted}, not “${text}”` : `expected ${wanted} at the end`, position);
  };
  const close = () => {
    if (!take(')')) throw unexpected('a closing bracket');
  };
  const atDie = () => /^d(\d+|%)$/.test(peek().text);

  function operations(level: number): Formula {
    const operators = levels[level];
    if (!operators) return signedTerm();
    let left = operations(level + 1);
    for (let operator; (operator = operators.find(take));) {
      left = { kind: 'operation', operator, left, right: operations(level + 1) };
    }
    return left;
  }

  function signedTerm(): Formula {
    if (take('-')) return { kind: 'operation', operator: '-', left: { kind: 'number', value: 0 }, right: signedTerm() };
    if (take('+')) return signedTerm();
    const count: Formula = atDie() ? { kind: 'number', value: 1 } : atom();
    if (!atDie()) return count;
    const { text, position } = peek();
    next++;
    const sides = text === 'd%' ? 100 : Number(text.slice(1));
    if (sides < 1 || sides > MOST_SIDES) throw new FormulaError(`a die has 1 to ${MOST_SIDES} sides`, position);
    return { kind: 'dice', count, sides };
  }

  function atom(): Formula {
    if (take('(')) {
      const inner = operations(0);
      close();
      return inner;
    }
    const { text, position } = peek();
    if (!/^\w/.test(text)) throw unexpected('a number, dice or a name');
    next++;
    if (/^\d/.test(text)) return { kind: 'number', value: Number(text) };
    if (!take('(')) return { kind: 'name', name: text, position };
    if (!Object.hasOwn(arities, text)) throw new FormulaError(`there is no function “${text}”`, position);
    const name = text as FunctionName;
    const inputs = [operations(0)];
    while (take(',')) inputs.push(operations(0));
    close();
    const [fewest, most] = arities[name];
    if (inputs.length < fewest || inputs.length > most) {
      throw new FormulaError(
        `“${name}” takes ${fewest}${most > fewest ? (inputs.length > most ? ` to ${most}` : ' or more') : ''} in its brackets`,
        position,
      );
    }
    if (diceFunctions.some((each) => each === name) && !isDice(inputs[0]))
      throw new FormulaError(`“${name}” takes dice first, such as 4d6`, position);
    return { kind: 'call', name, inputs };
  }

  const formula = operations(0);
  if (next < tokens.length) throw unexpected('+, −, × or /');
  return formula;
}

const parsed = new Map<string, Formula>();

/** Throws a `FormulaError`. Each text is parsed once. */
export function parseFormula(text: string): Formula {
  let formula = parsed.get(text);
  if (!formula) parsed.set(text, (formula = read(text)));
  return formula;
}

export function formulaProblem(text: string): string | null {
  try {
    parseFormula(text);
    return null;
  } catch (error) {
    if (error instanceof FormulaError) return `cannot read “${text}”: ${error.message}`;
    throw error;
  }
}
