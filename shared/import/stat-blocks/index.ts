import { refuse } from '../../engine/refusal';
import type { OwnMonster, Remark } from '../../model/monster';
import { listed } from '../../model/words';
import { findBlocks } from './blocks';
import { columnsOf, type Column } from './columns';
import { fieldTitle, readCreature, type Stock } from './creature';
import { descriptionsOf } from './descriptions';
import { readFields } from './fields';
import { familyDescriptions } from './size-tables';
import { withTabs } from './spreadsheet';
import { flat } from './text';

export type { Stock };

const doubts = ({ doubtful }: Column): Remark[] =>
  doubtful.length === 0
    ? []
    : [
        {
          kind: 'unread',
          text: `The table has lost its tabs, so check its ${listed(doubtful.map(fieldTitle))}. Copying it from a web page keeps them.`,
        },
      ];

/** Reads every stat block in some text, whatever its layout. Throws a `Refusal` if there is none. */
export function readStatBlocks(text: string, stock?: Stock): OwnMonster[] {
  const { blocks, lead } = findBlocks(withTabs(text));
  const whole = blocks
    .map(({ original, text }) => ({ original, ...readFields(text) }))
    .filter(({ fields }) =>
      [fields.armorClass, fields.hitDice, fields.hp].some((value = '') => /^.{0,12}\d/.test(value)),
    );
  const tables = whole.map(({ fields, ...rest }) => {
    const columns = columnsOf(fields);
    const names = columns.map((column) => column.fields.header?.trim().split('\n')[0] ?? '');
    return { ...rest, columns, names, name: names[0] ?? '' };
  });
  const creatures = tables.flatMap(({ columns, names, original, strays }, table) => {
    const descriptions = familyDescriptions(tables, table);
    return columns.map((column, index) =>
      readCreature({
        original,
        strays,
        stock,
        ...descriptionsOf(descriptions, names, index),
        fields: column.fields,
        remarks: doubts(column),
      }),
    );
  });
  const [first] = creatures;
  if (!first)
    refuse('That does not read as a stat block: it has no initiative with Hit Dice, hit points or an Armor Class.');
  const letters = (words: string) => words.toLowerCase().replace(/\P{L}/gu, '');
  const leftOut = (text: string) => first.remarks.push({ kind: 'unread', text });
  // A page's heading only repeats the name.
  if (!letters(first.name).includes(letters(lead)))
    leftOut(`The text before the first stat block is left out: “${flat(lead).slice(0, 60)}”.`);
  if (whole.length < blocks.length)
    leftOut('Some text gave an initiative and no hit points or Armor Class, and is left out.');
  return creatures;
}
