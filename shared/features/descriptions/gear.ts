import { clamp } from 'es-toolkit';
import { formulaName } from '../../formula/names';
import type { Item } from '../../model/item';
import { isMasterwork } from '../../model/item-figures';
import { itemStruck } from '../../rules/points/attacks';
import { sheetDerived } from '../../rules/points/building';
import { itemInForce, itemUsed, treasureTaken } from '../../rules/points/gear';
import { armorCounted } from '../../rules/points/statistics';
import { characterValues } from './common';
import { describe, numberField, question, type ContextValues, type FieldUsage } from './description';
import type { Creature } from '../../model/creature';
import { characterLevel } from '../../rules/character/experience/character-level';
import { itemsStudied, purseDivided, wealthCounted } from '../../rules/points/treasure';

type Held = { item: Item };

const itemValues: ContextValues<Held> = {
  is_masterwork: ['The item is masterwork', ({ item }) => isMasterwork(item)],
  enhancement: ['Its enhancement bonus', ({ item }) => item.enhancement ?? 0],
  item_: [
    'The item is of a kind: item_armor, item_shield, item_heavy, item_mithral, item_wand',
    ({ item }, _, rest) =>
      [item.kind, item.armor?.class, item.material].some((word) => formulaName(word ?? '') === rest),
  ],
};

const ofArmor = (
  key: Exclude<keyof NonNullable<Item['armor']>, 'class'>,
  name: string,
  label: string,
): FieldUsage<Held> => ({
  case: name.replaceAll('_', '-'),
  label: `${label} of a piece of armor or a shield`,
  book: 'Each piece of armor has the figures in the book’s table.',
  start: name,
  values: { [name]: ['The number so far', ({ item }) => item.armor?.[key] ?? 0] },
  stage: 'adjust',
  applies: ({ item }) => item.armor?.[key] !== undefined,
  set(held, amount) {
    const { armor } = held.item;
    if (armor && armor[key] !== amount) held.item = { ...held.item, armor: { ...armor, [key]: clamp(amount, 0, 100) } };
  },
});

export const gear = [
  describe(itemUsed, {
    values: itemValues,
    events: [{ label: 'activates an item', applies: ({ donned }) => !donned }],
  }),
  describe(treasureTaken, {
    values: { gp: ['The gold pieces in it', ({ copper }) => Math.min(1_000_000, copper / 100)] },
    events: [{ label: 'is in the party as it takes treasure' }],
  }),
  describe(purseDivided, {
    sees: 'values',
    fields: [
      {
        case: 'shares',
        label: 'Shares that each character has when the purse is divided',
        book: 'The purse is divided evenly.',
        start: 'shares',
        values: {
          level: ['The character’s level', () => 1],
          is_pc: ['It is a player character', () => 1],
          shares: ['Its shares so far', () => 1],
        },
        stage: 'agree',
        repeated: true,
        set(division, _, { again }) {
          const shareOf = ({ sheet, role }: Creature, at: number) =>
            again({ level: characterLevel(sheet), is_pc: Number(role === 'pc'), shares: division.shares[at] ?? 1 }, 1);
          const shares = division.members.map((member, at) => Math.max(0, shareOf(member, at)));
          if (shares.some(Boolean)) division.shares = shares;
        },
      },
    ],
  }),
  describe(wealthCounted, {
    sees: 'values',
    values: characterValues,
    fields: [
      question(
        'common',
        'count',
        'A character’s wealth counts its share of the purse and the stash',
        'A character’s wealth is what it owns.',
        (wealth, yes) => yes && Object.assign(wealth, { copper: wealth.copper + wealth.common, common: 0 }),
      ),
    ],
  }),
  describe(itemsStudied, {
    values: { items: ['How many items are studied', ({ items }) => items.length] },
    fields: [
      numberField(
        'castings',
        'study',
        'Pearls that identifying some items uses up',
        'Each item takes a casting, and a pearl worth 100 gp.',
        { name: 'pearls', worked: 'with dice' },
      ),
    ],
  }),
  describe(armorCounted, {
    sees: 'statistics',
    fields: [
      numberField(
        'armor',
        'alter',
        'What worn armor adds to Armor Class, before its enhancement',
        'Armor adds its whole bonus to Armor Class.',
        { name: 'armor_bonus' },
      ),
      numberField(
        'natural',
        'alter',
        'What natural armor adds to Armor Class',
        'Natural armor adds its whole bonus to Armor Class.',
        { name: 'natural_armor' },
      ),
    ],
  }),
  describe(itemInForce, {
    sees: 'values',
    values: { ...characterValues, ...itemValues },
    fields: [
      ofArmor('bonus', 'bonus', 'Bonus'),
      ofArmor('maxDex', 'max_dex', 'Maximum Dexterity bonus'),
      ofArmor('checkPenalty', 'check_penalty', 'Check penalty'),
      ofArmor('spellFailure', 'spell_failure', 'Arcane spell failure'),
    ],
  }),
  describe(sheetDerived.finish, {
    sees: 'values',
    values: characterValues,
    fields: [
      {
        case: 'spell-failure',
        label: 'A built …’s percentage chance of arcane spell failure',
        book: 'Armor and shields can spoil arcane spells.',
        subject: { label: 'Class', start: 'Sorcerer' },
        start: 'spell_failure',
        values: { spell_failure: ['The chance so far', () => 0] },
        stage: 'adjust',
        repeated: true,
        set({ sheet }, _, { subject, again }) {
          for (const casting of sheet.spellcasting)
            if (formulaName(casting.className) === formulaName(subject))
              casting.failure = clamp(again({ spell_failure: casting.failure ?? 0 }, casting.failure ?? 0), 0, 100);
        },
      },
    ],
  }),
  describe(itemStruck, {
    sees: 'values',
    values: characterValues,
    fields: [
      numberField(
        'hardnessPerPlus',
        'magic',
        'Hardness that each +1 gives a weapon or a shield',
        'Each +1 adds 2 hardness.',
      ),
      numberField(
        'hpPerPlus',
        'magic',
        'Hit points that each +1 gives a weapon or a shield',
        'Each +1 adds 10 hit points.',
      ),
      question(
        'equal-magic',
        'magic',
        'Only a weapon with as high a bonus can sunder a magic one',
        'Only a weapon with as high a bonus can sunder a magic one.',
        (item, yes) => (item.needsEqualMagic = yes),
        { start: 'no' },
      ),
    ],
  }),
];
