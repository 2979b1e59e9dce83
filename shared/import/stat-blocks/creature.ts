import { mapValues, omit, remove } from 'es-toolkit';
import { featuresFrom } from '../../model/feature-text';
import type { OwnMonster, Remark } from '../../model/monster';
import { sheetSchema, type Sheet, type SheetInput } from '../../model/sheet';
import { withReachRead } from '../weapon-reach';
import { readAttacks } from './attacks';
import { readDefenses } from './defenses';
import { readEcology, type Stock } from './ecology';
import { takeKnownAbilities } from './known-abilities';
import type { Fields } from './fields';
import { readFigures } from './figures';
import { readIdentity } from './identity';
import type { Reading } from './reading';
import { readSpells } from './spells';
import { flat } from './text';

/** Far beyond any real field, and short enough that no pattern can labour over it. */
const LONGEST_FIELD = 6000;
const MOST_REMARKS = 200;

export const fieldTitle = (key: string): string =>
  key === 'header' ? 'names' : key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

/** Leaves out whatever no creature could have, such as a die with no sides, and says so. */
function validated(reading: Reading, input: Partial<SheetInput>): Sheet {
  const { data, error } = sheetSchema.safeParse({ hp: 1, ...input });
  if (data) return data;
  const field = error.issues[0]?.path[0] as keyof SheetInput;
  reading.remark('unread', `What it gives as its ${fieldTitle(field)} makes no sense, and is left out.`);
  return validated(reading, omit(input, [field]));
}

export interface Source extends Omit<Reading, 'remark' | 'forget'>, Pick<OwnMonster, 'original' | 'remarks'> {
  /** Text among the fields that belongs to none. */
  strays: string[];
  /** Absent: the book's. */
  stock?: Stock;
}

/** Makes a creature of a stat block's fields and paragraphs, whatever they were read from. */
export function readCreature({
  fields,
  descriptions,
  variant,
  shared,
  strays,
  original,
  ...source
}: Source): OwnMonster {
  const remarks: Remark[] = [...source.remarks];
  const reading: Reading = {
    fields: mapValues(fields, (value = '') => flat(value).slice(0, LONGEST_FIELD)) as Fields,
    descriptions: descriptions.map((each) => ({ ...each, text: each.text.slice(0, LONGEST_FIELD) })),
    shared,
    variant: variant?.slice(0, LONGEST_FIELD),
    remark(kind, text, quote) {
      if (remarks.length < MOST_REMARKS && !remarks.some((remark) => remark.text === text))
        remarks.push({ kind, text: text.slice(0, 500), ...(quote && { quote: quote.slice(0, 200) }) });
    },
    forget: (words) => void remove(remarks, ({ quote }) => quote === words),
  };
  const { name, summary, ...identity } = readIdentity(reading, fields.header?.slice(0, LONGEST_FIELD) ?? '');
  const figures = readFigures(reading, identity);
  const attacks = readAttacks(reading, { ...figures, size: identity.size });
  const { defenses, features } = readDefenses(reading);
  const spellLists = (fields.spells?.split(/\n(?=(?:typical )?(?:\w+ )?spells (?:prepared|known))/i) ?? []).map(
    (list) => flat(list).slice(0, LONGEST_FIELD),
  );
  for (const stray of strays.slice(0, 3))
    reading.remark('unread', `Text that is no field is kept in the notes: “${stray.slice(0, 60)}”.`, stray);
  const paragraphs = descriptions.map((each) => (each.name ? `${each.name}: ${each.text}` : each.text));
  const { ecology, unread } = readEcology(reading, source.stock);
  const sheet = validated(reading, {
    ...identity,
    ...ecology,
    ...figures,
    ...attacks,
    attacks: withReachRead(attacks.attacks, reading.fields.space),
    ...readSpells(reading, spellLists, figures.classes),
    defenses,
    features: featuresFrom(...new Set([...features, ...attacks.features])).slice(0, 200),
    notes: [...(fields.other?.split('\n\n').map(flat) ?? []), ...unread, ...strays, ...paragraphs]
      .filter(Boolean)
      .join('\n\n')
      .slice(0, 100_000),
  });
  takeKnownAbilities(reading, name, sheet);
  const environment = reading.fields.environment?.slice(0, 200) ?? '';
  return {
    name,
    summary,
    environment,
    sheet: validated(reading, sheet),
    portrait: null,
    original: original.slice(0, 200_000),
    remarks,
  };
}
