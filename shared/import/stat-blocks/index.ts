import { mapValues, omit } from 'es-toolkit';
import { refuse } from '../../engine/refusal';
import { sheetSchema, type Sheet, type SheetInput } from '../../model/sheet';
import { listed } from '../../model/words';
import { readAttacks } from './attacks';
import { findBlocks, type Block } from './blocks';
import { columnsOf, type Column } from './columns';
import { readDefenses } from './defenses';
import { readFields, type Fields } from './fields';
import { readFigures } from './figures';
import { readIdentity } from './identity';
import type { Reading, Remark } from './reading';
import { readSpells } from './spells';
import { flat } from './text';

export type { Remark };

export interface ReadCreature {
  name: string;
  environment: string;
  sheet: Sheet;
  /** The block as it was pasted. Creatures side by side share one. */
  original: string;
  remarks: Remark[];
}

/** Far beyond any real field, and short enough that no pattern can labour over it. */
const LONGEST_FIELD = 6000;

const spaced = (key: string) =>
  key === 'header' ? 'names' : key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

/** Leaves out whatever no creature could have, such as a die with no sides, and says so. */
function validated(reading: Reading, input: Partial<SheetInput>): Sheet {
  const { data, error } = sheetSchema.safeParse({ hp: 1, ...input });
  if (data) return data;
  const field = error.issues[0]?.path[0] as keyof SheetInput;
  reading.remark('unread', `What it gives as its ${spaced(field)} makes no sense, and is left out.`);
  return validated(reading, omit(input, [field]));
}

function readCreature(
  block: Block,
  column: Column,
  { descriptions, prose }: Omit<ReturnType<typeof readFields>, 'fields'>,
): ReadCreature {
  const remarks: Remark[] = [];
  const reading: Reading = {
    fields: mapValues(column.fields, (value = '') => flat(value).slice(0, LONGEST_FIELD)) as Fields,
    descriptions: descriptions.map(({ name, text }) => ({ name, text: text.slice(0, LONGEST_FIELD) })),
    remark(kind, text) {
      if (!remarks.some((remark) => remark.text === text)) remarks.push({ kind, text });
    },
  };
  if (column.doubtful.length > 0) {
    reading.remark(
      'unread',
      `The table has lost its tabs, so check its ${listed(column.doubtful.map(spaced))}. Copying it from a web page keeps them.`,
    );
  }
  const { name, ...identity } = readIdentity(reading, column.fields.header?.slice(0, LONGEST_FIELD) ?? '');
  const figures = readFigures(reading, identity);
  const attacks = readAttacks(reading, figures);
  const { defenses, features } = readDefenses(reading);
  const spellLists = [
    ...(column.fields.spells?.split(/\n(?=(?:typical )?(?:\w+ )?spells (?:prepared|known))/i) ?? []),
    ...descriptions.filter((each) => each.name.startsWith('Typical')).map(({ text }) => text),
  ];
  const kept = [reading.fields.other, ...prose, ...descriptions.map((each) => `${each.name}: ${each.text}`)];
  if (prose.length > 0)
    reading.remark('unread', `Text that is no field is kept in the notes: “${prose[0]?.slice(0, 60)}”.`);
  const sheet = validated(reading, {
    ...identity,
    ...figures,
    ...attacks,
    ...readSpells(
      reading,
      spellLists.map((list) => flat(list).slice(0, LONGEST_FIELD)),
    ),
    defenses,
    features: [...new Set([...features, ...attacks.features])].slice(0, 200),
    notes: kept.filter(Boolean).join('\n\n').slice(0, 100_000),
  });
  return {
    name,
    environment: reading.fields.environment?.slice(0, 200) ?? '',
    sheet,
    original: block.original,
    remarks,
  };
}

/** Reads every stat block in some text, whatever its layout. Throws a `Refusal` if there is none. */
export function readStatBlocks(text: string): ReadCreature[] {
  const { blocks, lead } = findBlocks(text);
  const whole = blocks
    .map((block) => ({ block, ...readFields(block.text) }))
    .filter(({ fields }) => fields.armorClass || fields.hitDice || fields.hp);
  const creatures = whole.flatMap(({ block, fields, ...rest }) =>
    columnsOf(fields).map((column) => readCreature(block, column, rest)),
  );
  const [first] = creatures;
  if (!first)
    refuse('That does not read as a stat block: it has no initiative with Hit Dice, hit points or an Armor Class.');
  if (lead)
    first.remarks.push({
      kind: 'unread',
      text: `The text before the first stat block is left out: “${flat(lead).slice(0, 60)}”.`,
    });
  if (whole.length < blocks.length)
    first.remarks.push({
      kind: 'unread',
      text: 'Some text gave an initiative and no hit points or Armor Class, and is left out.',
    });
  return creatures;
}
