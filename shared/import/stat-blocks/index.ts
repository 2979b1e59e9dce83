import { refuse } from '../../engine/refusal';
import type { OwnMonster, Remark } from '../../model/monster';
import { listed } from '../../model/words';
import { findBlocks } from './blocks';
import { columnsOf, type Column } from './columns';
import { fieldTitle, readCreature } from './creature';
import { descriptionsOf, descriptionsStart, readDescriptions } from './descriptions';
import type { Stock } from './ecology';
import { withoutMarkup } from './markup';
import { shortBlocks, shortFields } from './short-form';
import { readFields, type Fields } from './fields';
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

const hasNumber = (value = '') => /^.{0,12}\d/.test(value);

/** Its labels gave what matters most, so it was not merely jotted down with an initiative in it. */
function isLaidOut({ fields, original }: { fields: Fields; original: string }): boolean {
  const { armorClass, hitDice, hp, saves, baseAttack, attack, fullAttack, melee } = fields;
  if (/\d ?d\d.*hp/i.test(hitDice ?? '')) return true;
  if (!armorClass || !(hitDice ?? hp) || !saves) return false;
  return !!(baseAttack ?? attack ?? fullAttack ?? melee) || !shortFields(original.slice(0, 6000)).attack;
}

/** The blocks of a known layout, or else creatures that were only jotted down. */
function blocksIn(text: string) {
  const { blocks, lead } = findBlocks(text);
  const whole = blocks
    .map(({ original, text }) => ({ original, ...readFields(text) }))
    .filter(({ fields }) => [fields.armorClass, fields.hitDice, fields.hp].some(hasNumber));
  const short = whole.some(isLaidOut) ? undefined : shortBlocks(text);
  if (!short?.blocks.length) return { whole, lead, isPartial: whole.length < blocks.length };
  const jotted = short.blocks.map((original): (typeof whole)[number] => {
    const end = descriptionsStart(original, 0) ?? original.length;
    return {
      original,
      fields: shortFields(original.slice(0, end)),
      descriptions: readDescriptions(original.slice(end)),
      strays: [],
    };
  });
  return { whole: jotted, lead: short.lead, isPartial: false };
}

/** Reads every stat block in some text, whatever its layout. Throws a `Refusal` if there is none. */
export function readStatBlocks(text: string, stock?: Stock): OwnMonster[] {
  const { whole, lead, isPartial } = blocksIn(withTabs(withoutMarkup(text)));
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
    refuse(
      'That does not read as a stat block: it needs at least hit points and an Armor Class, as in “Bandit: AC 15, 9 hp”.',
    );
  const letters = (words: string) => words.toLowerCase().replace(/\P{L}/gu, '');
  const leftOut = (text: string) => first.remarks.push({ kind: 'unread', text });
  // A page's heading only repeats the name.
  if (!letters(first.name).includes(letters(lead)))
    leftOut(`The text before the first stat block is left out: “${flat(lead).slice(0, 60)}”.`);
  if (isPartial) leftOut('Some text gave an initiative and no hit points or Armor Class, and is left out.');
  return creatures;
}
