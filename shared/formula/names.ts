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

const isKnown = (name: string, names: Names) =>
  Object.keys(names).some((known) => (known.endsWith('_') ? name !== known && name.startsWith(known) : name === known));

/** What is wrong with a formula and where, short of working it out. Without `names`, any name passes. */
export function formulaFault(text: string, names?: Names, dice = true): FormulaError | null {
  try {
    for (const part of partsOf(parseFormula(text))) {
      if (part.kind === 'name' && names && !isKnown(part.name, names))
        return new FormulaError(`“${part.name}” means nothing here`, part.position);
      if (part.kind === 'dice' && !dice)
        return new FormulaError('this number is never rolled, so it takes no dice', text.search(/d[\d%]/i));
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
