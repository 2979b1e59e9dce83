import { described, type Entry, type EntryKind } from '../../model/entry';
import { keyOf } from '../spells/notation';

interface Details extends Partial<Pick<Entry, 'aliases' | 'figures' | 'filters' | 'points' | 'brief'>> {
  /** What the app does not apply. An empty list says that it applies everything. Absent: it is only for reading. */
  left?: string[];
}

export type Rule = Omit<Entry, 'kind'>;

/** The text is indented as code is, and each of its lines is a paragraph, an item of a list or a row of a table. */
export function rule(name: string, { left, ...details }: Details, text: string): Rule {
  const description = text
    .trim()
    .replace(/\n +/g, '\n')
    .replace(/^(?!\||- )(.+)\n/gm, '$1\n\n')
    .replace(/^((?:\||- ).*)\n(?!\||- |\n)/gm, '$1\n\n');
  return { id: keyOf(name), name, figures: [], filters: [], ...details, ...described(description, !!left, left) };
}

/** Something that a creature does, with the action that it takes and whether that provokes. */
export const action = (name: string, cost: string, provokes: string, details: Details, text: string): Rule =>
  rule(
    name,
    {
      ...details,
      brief: cost,
      figures: [['Provokes', provokes]],
      filters: cost.toLowerCase().match(/standard|move|full-round|free/g) ?? [],
    },
    text,
  );

export const ofKind = (kind: EntryKind, rules: Rule[]): Entry[] => rules.map((each) => ({ ...each, kind }));
