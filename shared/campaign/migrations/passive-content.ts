import { chunk } from 'es-toolkit';
import { upTo } from '../../model/armor-limits';
import type { Feature } from '../../model/feature';
import { featureId } from '../../model/feature-text';
import type { Defenses } from '../../model/modifier';
import type { Part } from '../../model/part';
import { defending, modifierParts, type ModifierRecipe } from '../../model/passive-features';
import type { Power } from '../../model/power';
import type { Fields, RecordStep } from './records';

/** The fields in which version 1's traits, feats and items said what they gave. */
interface Giver {
  reduction?: { amount: string; bypass: string[][] };
  spellResistance?: string;
  modifiers?: ModifierRecipe[];
  defenses?: Defenses;
  powers?: Power[];
  armor?: Parameters<typeof upTo>[0];
  load?: Parameters<typeof upTo>[1];
  features?: Feature[];
}

/** One for each defense, as an armor's special abilities give them, so that each can be taken off again. */
const singly = ({ resistances = {}, ...others }: Defenses = {}): Defenses[] =>
  [
    ...Object.entries(others).map(([kind, value]) => value !== undefined && { [kind]: value }),
    ...Object.entries(resistances).map(([type, amount]) => ({ resistances: { [type]: amount } })),
  ].filter((each) => !!each);

function partsOf({ modifiers, defenses, reduction, spellResistance, powers = [] }: Giver): Part[] {
  const defense = (given: Defenses, amount?: string) => defending(given, amount).parts ?? [];
  return [
    ...modifierParts(modifiers),
    ...singly(defenses).flatMap((each) => defense(each)),
    ...(reduction ? defense({ reduction: [{ ...reduction, amount: 0 }] }, reduction.amount) : []),
    ...(spellResistance ? defense({ spellResistance: 0 }, spellResistance) : []),
    ...powers.map((power): Part => ({ kind: 'power', power })),
  ];
}

/** A feature holds at most this many parts. */
const MOST_PARTS = 100;

const featuresOf = (giver: Giver): { features?: Feature[] } => {
  const added = chunk(partsOf(giver), MOST_PARTS).map((parts) => ({ parts }));
  return added.length > 0 ? { features: [...(giver.features ?? []), ...added] } : {};
};

/** Version 1's house rules knew these items by their names. */
const STOCK: [kind: string, name: RegExp, stock: string][] = [
  ['shield', /buckler/i, 'buckler'],
  ['shield', /^(small|light) /i, 'small-shield'],
  ['shield', /^(medium|heavy) /i, 'medium-shield'],
  ['shield', /^large /i, 'large-shield'],
  ['shield', /tower|kite|scutum/i, 'tower-shield'],
  ['armor', /^Small helmet$/, 'small-helmet'],
  ['armor', /^Full helm$/, 'full-helm'],
  ['goods', /^Pavise$/, 'pavise'],
  ['goods', /^acid flask$/i, 'acid-flask'],
  ['goods', /^alchemist['’]s fire$/i, 'alchemists-fire'],
  ['goods', /^holy water$/i, 'holy-water'],
  ['goods', /^tanglefoot bag$/i, 'tanglefoot-bag'],
  ['goods', /^thunderstone$/i, 'thunderstone'],
  ['worn', /boots of striding/i, 'boots-of-striding'],
];

function typedItem(item: Fields): Fields {
  const { modifiers, defenses, ...rest } = item;
  const found = STOCK.find(([kind, name]) => kind === (item.kind ?? 'goods') && name.test(`${item.name}`));
  return { ...(found && { stock: found[2] }), ...rest, ...featuresOf(item) };
}

/** Version 1 knew what a feat did by its name, also where the DM had changed the book's. */
function withBuiltIn(feat: Fields): Fields {
  const { name, features = [] } = feat as { name?: string; features?: Feature[] };
  // A level's choice of a feat has only these fields.
  const isEntry = Object.keys(feat).some((field) => !['name', 'choice', 'note'].includes(field));
  if (!isEntry || typeof name !== 'string') return feat;
  const id = featureId(name) || 'feat';
  // The qualities that the DM gave it keep the words that they were typed as.
  const hasOwn = features.some((each) => each.id === id || (each.id && !each.name));
  return hasOwn ? feat : { ...feat, features: [...features, { id }] };
}

export const passiveContent: RecordStep = (record, key) => {
  // Coins weighed nothing in version 1.
  if (record.coins && record.sheet) return { coinsStowed: true, ...record };
  if (['gear', 'item', 'items'].includes(key) && typeof record.name === 'string') return typedItem(record);
  if (key !== 'traits' && key !== 'feats') return record;
  const { modifiers, defenses, reduction, spellResistance, powers, armor, load, ...rest } = record as Giver;
  const limit = upTo(armor, load);
  const isMonks = limit && rest.features?.some(({ id }) => id === 'monk-ac-bonus');
  const condition = isMonks ? `${limit} and not(is_helpless or is_pinned)` : limit;
  const typed = { ...rest, ...featuresOf(record), ...(condition && { condition }) };
  return key === 'feats' ? withBuiltIn(typed) : typed;
};
