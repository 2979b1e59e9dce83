// The items as the Reference shows them.
import { described, type Described, type Entry } from '../../model/entry';
import { featureId } from '../../model/feature-text';
import type { Item } from '../../model/item';
import { armorOf } from '../../model/item-figures';
import { gold, grouped, plural, sentenceCase, signed } from '../../model/words';
import { armorQualities } from './armor-qualities';
import { bookItems } from './catalogue';
import { materialTexts } from './catalogue/mundane';
import { marketPrice } from './making';
import type { ItemGroup } from './notation';
import type { Quality } from './qualities';
import { recipeOf } from './recipe';
import { weaponQualities } from './weapon-qualities';

type Figure = [label: string, value: string | number | false | undefined | null];

function entryOf(
  group: ItemGroup,
  id: string,
  name: string,
  about: Described,
  figures: Figure[],
  facts: object = {},
): Entry {
  const { description, plays, leftToDm } = about;
  const shown = figures.flatMap(([label, value]): Entry['figures'] => (value ? [[label, `${value}`]] : []));
  const slot = shown.find(([label]) => label === 'Worn on')?.[1];
  return {
    kind: 'items',
    id,
    name,
    description,
    plays,
    leftToDm,
    figures: [['Kind', sentenceCase(group)], ...shown],
    filters: [group, ...(slot ? [slot] : [])],
    facts: () => ({ group, ...facts }),
  };
}

const magicOf = ({ aura, casterLevel, crafting }: Pick<Item, 'aura' | 'casterLevel' | 'crafting'>): Figure[] => [
  ['Aura', aura && sentenceCase(aura)],
  ['Caster level', casterLevel],
  [
    'Making needs',
    crafting &&
      [
        ...crafting.feats,
        ...(crafting.spells ?? []).map((names) => names.join(' or ')),
        ...(crafting.maker ?? []).map(({ says }) => `the maker ${says}`),
        ...(crafting.casterLevel ? [`caster level ${crafting.casterLevel}`] : []),
      ].join(', '),
  ],
];

function figuresOf(item: Item): Figure[] {
  const { weapon, price, weight, slot, charges, cursed } = item;
  const armor = armorOf(item);
  const recipe = item.crafting && recipeOf(item);
  return [
    ['Price', price !== undefined && gold(Math.round(marketPrice(item) * 100))],
    ['Weight', weight && `${weight * (item.material === 'mithral' || item.material === 'darkwood' ? 0.5 : 1)} lb.`],
    ['Worn on', slot],
    [
      'Damage',
      weapon?.damage &&
        `${weapon.damage} ${weapon.types.join(' or ')}, ${weapon.threat < 20 ? `${weapon.threat}–20/` : ''}×${weapon.multiplier}`,
    ],
    ['Range increment', weapon?.range && `${weapon.range} ft.`],
    ['Armor Class', armor && signed(armor.bonus + (item.enhancement ?? 0))],
    ['Maximum Dexterity', armor?.maxDex !== undefined && signed(armor.maxDex)],
    ['Check penalty', armor?.checkPenalty && signed(-armor.checkPenalty)],
    ['Spell failure', armor?.spellFailure && `${armor.spellFailure}%`],
    ['Charges', charges],
    ['Passes for', cursed?.seems],
    ['Removed only by', cursed?.freedBy],
    ...magicOf(item),
    [
      'Making costs',
      recipe &&
        `${gold(Math.round(recipe.cost.gold * 100))}, ${grouped(recipe.cost.xp)} XP and ${plural(recipe.days, 'day')}`,
    ],
  ];
}

const abilities = (group: ItemGroup, all: ReadonlyMap<string, Quality>) =>
  [...all].map(([name, quality]) => {
    const { plus, gold: price, fits, casterLevel } = quality;
    const figures: Figure[] = [
      ['Price', plus ? `as +${plus} of enhancement` : gold(100 * (price ?? 0))],
      ['For', fits?.[0]],
      ...magicOf(quality),
    ];
    return entryOf(group, featureId(`${name} ${group}`), `${sentenceCase(name)} (${group})`, quality, figures, {
      plus,
      price,
      casterLevel,
    });
  });

// prettier-ignore
const STORES: [ItemGroup, string, string][] = [
  ['potion', 'Potions and oils', 'A potion holds one targeted spell of up to 3rd level, at its maker’s choices, and works on its drinker. An oil is smeared on instead. Either is a standard action that provokes attacks; trickling a potion into someone unconscious takes a full round. Spellcraft at DC 25 identifies one. It costs 50 gp × spell level × caster level, and takes Brew Potion and a day.'],
  ['scroll', 'Scrolls', 'Reading a scroll is casting its spell, with the same time, risks and spell failure, and blanks it. It must first be deciphered, by read magic or Spellcraft at DC 20 + the spell’s level. The reader needs the right kind of magic, the spell on a class list, and a score of 10 + its level. Below the scroll’s caster level that also takes a check at DC 1 + that level; after a failure, a failed DC 5 Wisdom check is a mishap. Use Magic Device serves at DC 20 + the caster level. It costs 25 gp × spell level × caster level, plus components.'],
  ['wand', 'Wands', 'A wand holds 50 charges of one spell of up to 4th level. Using it is a standard action, or the spell’s longer time, and provokes no attack. The spell must be on the user’s class list, at any level; Use Magic Device serves at DC 20. Its save DC is the lowest for the spell’s level. It costs 750 gp × spell level × caster level, plus fifty times the components, and less as its charges go.'],
];

export const itemEntries = (): Entry[] => [
  ...bookItems().map(({ group, item, ...about }) => {
    const { price, casterLevel, aura, slot, weight, charges } = item;
    return entryOf(group, item.stock, item.name, about, figuresOf(item), {
      price,
      casterLevel,
      aura,
      slot,
      weight,
      charges,
    });
  }),
  ...abilities('weapon ability', weaponQualities),
  ...abilities('armor ability', armorQualities),
  ...Object.entries(materialTexts).map(([name, text]) =>
    entryOf('special material', featureId(name), sentenceCase(name), described(text, true), []),
  ),
  ...STORES.map(([group, name, text]) =>
    entryOf(
      group,
      featureId(name),
      name,
      described(
        text,
        true,
        group === 'scroll' ? ['See that it has been deciphered, and choose what a mishap does.'] : [],
      ),
      [],
    ),
  ),
];
