import { valuesOf } from '../engine/settings';
import { rangeText } from '../formula/table-text';
import type { RollTable } from '../model/roll-table';
import { forWhom } from '../model/rule-words';
import type { RuleChoice, RuleChoices } from '../model/state';
import { figure } from '../model/words';
import { catalogue, type CatalogueEntry } from './catalogue';
import { rowInWords } from '../features/step-words';
import { stepsIn } from '../model/named-parts';

export interface PrintedTable {
  caption: string;
  /** A table of figures has headings and one row. A roll table has only rows. */
  headings?: readonly string[];
  rows: string[][];
}

const printed = (label: string, { die, rows, variants = [] }: RollTable): PrintedTable[] =>
  [{ when: '', rows }, ...variants].map(({ when, rows }) => ({
    caption: `${label}${when && `: ${when}`} (d${die})`,
    rows: rows.map((row) => [rangeText(row), row.title, rowInWords(row.text, row.outcomes)]),
  }));

/** The settings that a sentence cannot hold. */
export function tablesOf({ title, settings }: CatalogueEntry, choice?: RuleChoice): PrintedTable[] {
  const values = valuesOf(settings, choice?.settings);
  const parts = choice?.own?.parts ?? [];
  return [
    ...parts.flatMap((part) => (part.kind === 'table' ? printed(part.name, part.table) : [])),
    ...stepsIn(parts).flatMap((step) => (step.kind === 'table' && step.table ? printed(title, step.table) : [])),
    ...Object.entries(settings).flatMap(([key, setting]) => {
      if (setting.kind === 'rollTable') return printed(setting.label, values[key] as RollTable);
      if (setting.kind !== 'row') return [];
      return { caption: setting.label, headings: setting.columns, rows: [(values[key] as number[]).map(figure)] };
    }),
  ];
}

/** The rules in force, as the players should read them. */
export const handout = (choices: RuleChoices) =>
  catalogue(choices).flatMap((rule) => {
    const choice = choices[rule.id];
    if (!choice?.on) return [];
    const { id, group, title, says, ruling } = rule;
    return {
      id,
      group,
      title,
      says,
      ruling,
      whom: rule.scoped ? forWhom(choice.scope) : '',
      tables: tablesOf(rule, choice),
    };
  });
