import { classes } from '../../content/classes/classes';
import { dwarvenDefender } from '../../content/classes/prestige/dwarven-defender';
import type { Fields, RecordStep } from './records';

const WARD = 'protective-ward';

const SPELL_FIELDS = [
  'spellTable',
  'spellList',
  'magic',
  'castsInLightArmor',
  'alwaysVerbal',
  'spontaneous',
  'swapsSpells',
] as const;

/** The features that version 1 gave to any class of one of the book's names, whatever its traits said. */
const BY_NAME = [
  'rage',
  'bardic-music',
  'turning-level',
  'wild-shape',
  'unarmed-damage',
  'wholeness-of-body',
  'smite-evil',
  'lay-on-hands',
  'defensive-stance',
];

const isClass = (record: Fields) =>
  typeof record.name === 'string' && 'hitDie' in record && !('magic' in record) && !('countsAs' in record);

/** Version 1 took the spell table of the book's class that it most resembled, and all but Wisdom for arcane. */
function resembled({ casting, castingAbility }: Fields): Fields {
  const table = castingAbility === 'cha' ? 'Sorcerer' : castingAbility === 'wis' ? 'Druid' : 'Wizard';
  return { spellTable: casting === 0.5 ? 'Ranger' : table, magic: castingAbility === 'wis' ? 'divine' : 'arcane' };
}

const typedChoice = (choice: Fields): Fields =>
  /^favou?red enemy/i.test(String(choice.name)) ? { favoredEnemy: true, ...choice } : choice;

/** Version 1 knew a class's powers and its way of casting by its name. */
export const typedClasses: RecordStep = (record, key) => {
  if (key !== 'classes' || !isClass(record)) return record;
  const name = String(record.name).toLowerCase();
  const traits = (Array.isArray(record.traits) ? record.traits : []) as { features?: { id?: string }[] }[];
  const has = (id?: string) => traits.some(({ features }) => features?.some((feature) => feature.id === id));
  const book = [...classes, dwarvenDefender].find((each) => each.name.toLowerCase() === name);
  const implied = (book?.traits ?? []).filter(({ features }) => BY_NAME.includes(features?.[0]?.id ?? ''));
  const missing = implied.filter(({ features }) => !has(features?.[0]?.id));
  const spells = book?.casting
    ? Object.fromEntries(SPELL_FIELDS.flatMap((field) => (field in book ? [[field, book[field]]] : [])))
    : record.casting
      ? resembled(record)
      : {};
  return {
    ...spells,
    ...record,
    ...(Array.isArray(record.choices) && { choices: record.choices.map(typedChoice) }),
    ...(book && { countsAs: book.countsAs }),
    ...(missing.length > 0 && { traits: [...traits, ...structuredClone(missing)] }),
  };
};

/** Version 1 knew by its key that a protective ward ends with one save. */
export const typedWards: RecordStep = (record, key) => {
  const features = (record.features ?? []) as { id?: string }[];
  if (key !== 'effects' || record.key !== WARD || features.some(({ id }) => id === WARD)) return record;
  return { ...record, features: [{ id: WARD }, ...features] };
};
