import type { Table } from '../../engine/table';
import { evaluate } from '../../formula/evaluate';

/** A d% table: each result with its chances in a hundred, from the low rolls to the high. */
export type Chances<Result = string> = readonly (readonly [chances: number, result: Result])[];

/** Reads `14 none; 15 1d6 gems`. With a `column`, each row has chances for several, as `4/10/10 armor`. */
export const chances = (text: string, column = 0): Chances =>
  text.split(';').flatMap((row) => {
    const [shares = '', ...words] = row.trim().split(' ');
    const share = Number(shares.split('/')[column]);
    return share > 0 ? [[share, words.join(' ')] as const] : [];
  });

export const grades = ['minor', 'medium', 'major'] as const;
export type Grade = (typeof grades)[number];

export const byGrade = (text: string, grade: Grade): Chances => chances(text, grades.indexOf(grade));

/** The dice of one hoard. There can be hundreds, so only those that are given a label are ever asked for. */
export class HoardDice {
  constructor(private readonly table: Table) {}

  die(sides: number, label?: string): number {
    return this.table.roll({ by: null, label: label ?? 'Treasure', sides, automatic: !label }).amount;
  }

  total(formula: string): number {
    return evaluate(formula, {
      value: () => undefined,
      roll: (count, sides) => this.table.roll({ by: null, label: 'Treasure', count, sides, automatic: true }).amount,
    });
  }

  on<Result>(rows: Chances<Result>, label?: string): Result {
    let left = this.die(100, label);
    return (rows.find(([share]) => (left -= share) <= 0) as Chances<Result>[number])[1];
  }

  any<Result>(results: readonly Result[]): Result {
    return results[results.length > 1 ? this.die(results.length) - 1 : 0] as Result;
  }
}
