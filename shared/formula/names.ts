import { FormulaError, parseFormula, type Formula } from './parse';

/** What a formula may name, each with its meaning. A name that ends in `_`, such as `feat_`, takes any ending. */
export type Names = Readonly<Record<string, string>>;

export const functionNames: Names = {
  min: 'The lowest: min(a, b)',
  max: 'The highest: max(a, b)',
  floor: 'Round down: floor(a)',
  ceil: 'Round up: ceil(a)',
  round: 'Round to the nearest: round(a)',
  abs: 'Without its sign: abs(a)',
  not: 'The opposite: not(test)',
  if: 'One or the other: if(test, then, otherwise)',
  mod: 'What is left after dividing: mod(level, 2)',
  pick: 'One of a list, by its place: pick(level, 2, 4, 7)',
  maximum: 'Dice at their highest faces: maximum(2d6)',
  explode: 'Dice that are rolled again and added on their highest face: explode(2d6)',
  reroll: 'Dice that are rolled again, once, on this face or lower: reroll(2d6, 1)',
  highest: 'The best few of some dice: highest(4d6, 3)',
  lowest: 'The worst few of some dice: lowest(2d20, 1)',
  dice_of: 'So many dice with so many sides: dice_of(2, 6)',
};

/** How a formula names something that the DM has titled: “Hero points” is `hero_points`. */
export const formulaName = (title: string): string =>
  title
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{Diacritic}'’]/gu, '')
    .replace(/[^a-z0-9]+/g, '_')
    .replace(/^_|_$/g, '');

export function partsOf(formula: Formula): Formula[] {
  if (formula.kind === 'dice') return [formula, ...partsOf(formula.count)];
  if (formula.kind === 'operation') return [formula, ...partsOf(formula.left), ...partsOf(formula.right)];
  return formula.kind === 'call' ? [formula, ...formula.inputs.flatMap(partsOf)] : [formula];
}

/** Before any name of a creature's, it makes that the other creature's. */
export const OPPONENT = 'opponent_';

function isKnown(name: string, names: Names): boolean {
  if (Object.hasOwn(names, name)) return !name.endsWith('_');
  if (name.startsWith(OPPONENT)) return OPPONENT in names && isKnown(name.slice(OPPONENT.length), names);
  return Object.keys(names).some((known) => known.endsWith('_') && name.startsWith(known));
}

/** What is wrong with a formula and where, short of working it out. Without `names`, any name passes. */
export function formulaFault(text: string, names?: Names, dice = true): FormulaError | null {
  try {
    for (const part of partsOf(parseFormula(text))) {
      if (part.kind === 'name' && names && !isKnown(part.name, names))
        return new FormulaError(`“${part.name}” means nothing here`, part.position);
      if (!dice && (part.kind === 'dice' || (part.kind === 'call' && part.name === 'dice_of')))
        return new FormulaError('this number is never rolled, so it takes no dice', text.search(/d[\d%]|dice_of/i));
    }
    return null;
  } catch (error) {
    if (error instanceof FormulaError) return error;
    throw error;
  }
}

/** Writes numbers in place of a formula's names, and leaves its dice to be rolled. */
export function withValues(text: string, value: (name: string) => number | undefined): string {
  const named = partsOf(parseFormula(text)).filter((part) => part.kind === 'name');
  return named.reduceRight((bound, { name, position }) => {
    const amount = value(name);
    return amount === undefined
      ? bound
      : `${bound.slice(0, position)}(${amount})${bound.slice(position + name.length)}`;
  }, text);
}
