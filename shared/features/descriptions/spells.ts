import { clamp, range } from 'es-toolkit';
import { formulaName } from '../../formula/names';
import type { Power, Spellcasting } from '../../model/power';
import { damageLevels, withDamageLevel } from '../damage-dice';
import { powerLanded } from '../../rules/points/abilities';
import { sheetDerived, type SheetDraft } from '../../rules/points/building';
import { metamagicAdded, slotDue, spellPriced, spellsAfforded } from '../../rules/points/costs';
import {
  concentrationDc,
  creatureSummoned,
  powerDc,
  powerLoosed,
  powerPrepared,
  resistanceCheck,
  resistanceMet,
  runningShort,
  spellsPerDay,
  spellSwaps,
} from '../../rules/points/powers';
import { abilityModifier } from '../../model/vocabulary';
import { characterValues, spellValues } from './common';
import {
  describe,
  numberField,
  question,
  through,
  type ContextValues,
  type FieldUsage,
  type Given,
} from './description';
import { slotsOf } from '../../rules/resolution/powers/resources';

const withDc = <Part extends Pick<Power, 'save'>>(part: Part, dc: number): Part =>
  part.save ? { ...part, save: { ...part.save, dc: Math.max(0, dc) } } : part;

const classValues: ContextValues<{ casting?: Spellcasting }> = {
  cast_as_: [
    'It is cast from this class’s slots: cast_as_wizard',
    ({ casting }, _, rest) => formulaName(casting?.className ?? '') === rest,
  ],
};

const castValues = { ...spellValues, ...classValues };

const ofUse = through(spellValues, ({ use }: { use: { power: Power } }) => use);

const slotValues: ContextValues<unknown> = {
  count: ['The number so far', () => 0],
  spell_level: ['The spell level', () => 0],
  class_level: ['The level in the class, or the caster level', () => 0],
};

const eachLevel = <Count extends number | null>(row: Count[], { again }: Given, more: Record<string, number>) =>
  row.map((count, level) =>
    count === null ? count : clamp(again({ ...more, count, spell_level: level }, count), 0, 100),
  );

const ofClass = (id: string, label: string, book: string, key: 'slots' | 'mostKnown'): FieldUsage<SheetDraft> => ({
  case: id,
  label,
  book,
  start: 'count',
  subject: { label: 'Class', start: 'Sorcerer' },
  stage: 'adjust',
  repeated: true,
  values: { ...slotValues, casting: ['The modifier of the class’s casting ability', () => 0] },
  set({ sheet }, _, given) {
    const casting = sheet.spellcasting.find(({ className }) => formulaName(className) === formulaName(given.subject));
    if (!casting?.[key]) return;
    const more = { class_level: casting.casterLevel ?? 0, casting: abilityModifier(sheet.abilities[casting.ability]) };
    casting[key] = eachLevel(casting[key], given, more);
  },
});

export const spells = [
  describe(powerLoosed, {
    values: castValues,
    events: [
      {
        case: 'spell',
        label: 'casts a spell',
        stage: 'fail',
        applies: ({ power, lost }) => !lost && power.origin === 'spell',
      },
      { case: 'any', label: 'uses any power, spell or potion', stage: 'fail', applies: ({ lost }) => !lost },
    ],
    fields: [
      question(
        'lost',
        'fail',
        'A spell or a power is lost as it is used',
        'A spell that is not spoiled takes effect.',
        (use, yes, { why }) => {
          if (yes) use.table.log?.('harm', `${use.power.name} comes to nothing: ${why}.`);
          use.lost ||= yes;
        },
        { worked: 'with dice' },
      ),
    ],
  }),
  describe(powerLanded, {
    other: 'the target',
    values: { ...ofUse, damage: ['The damage dealt', ({ dealt }) => dealt] },
    events: [
      { case: 'failed', label: 'affects a creature with a power', applies: ({ saved }) => !saved },
      { case: 'saved', label: 'has a power resisted by a saving throw', applies: ({ saved }) => saved },
    ],
  }),
  describe(creatureSummoned, { other: 'the summoned creature', events: [{ label: 'summons a creature' }] }),
  describe(powerPrepared, {
    values: { ...castValues, caster_level: ['The caster level so far', ({ casterLevel }) => casterLevel] },
    fields: [
      {
        case: 'dc',
        label: 'Save DC of the spells that a creature casts',
        book: 'A spell’s DC is 10 + its level + the caster’s ability modifier.',
        start: '10 + spell_level + max(int, wis, cha)',
        worked: 'with dice',
        stage: 'power',
        applies: ({ power }) => power.origin === 'spell' && power.level !== undefined && !!(power.save || power.cases),
        set(use, dc) {
          use.power = { ...withDc(use.power, dc), cases: use.power.cases?.map((each) => withDc(each, dc)) };
        },
      },
      numberField(
        'casterLevel',
        'caster level',
        'Caster level of the spells that a creature casts',
        'A spell is cast at its caster’s level in the class.',
        {
          least: 1,
          most: 100,
          applies: ({ power }) => power.origin === 'spell',
        },
      ),
      {
        case: 'damage-level',
        label: 'Caster level that a spell’s dice of damage count',
        book: 'A spell’s dice of damage follow its caster level.',
        start: 'caster_level',
        stage: 'power',
        applies: ({ power, casting }) => power.origin === 'spell' && !!casting,
        set: (use, level) => (use.power = withDamageLevel(use.power, clamp(level, 1, 100))),
      },
    ],
  }),
  describe(powerDc, {
    sees: 'statistics',
    values: spellValues,
    fields: [
      {
        case: 'bonus',
        label: 'Bonus to the save DC of a creature’s spells',
        book: 'A spell’s DC is 10 + its level + the caster’s ability modifier.',
        start: '1',
      },
    ],
  }),
  describe(resistanceCheck, {
    sees: 'statistics',
    values: spellValues,
    fields: [
      {
        case: 'bonus',
        label: 'Bonus on a check against spell resistance',
        book: 'The check is d20 + caster level.',
        start: '2',
      },
    ],
  }),
  describe(resistanceMet, {
    other: 'the caster',
    opponent: ({ use }) => use.user,
    values: ofUse,
    fields: [
      numberField(
        'needs',
        'alter',
        'Spell resistance of a creature against one spell',
        'A creature has the same spell resistance against every spell.',
        { name: 'resistance' },
      ),
    ],
  }),
  describe(concentrationDc, {
    fields: [
      numberField(
        'dc',
        'alter',
        'DC of a Concentration check, before the spell’s level and any damage',
        'A Concentration check starts from DC 10 or 15, by what distracts the caster.',
        { worked: 'with dice' },
      ),
    ],
  }),
  describe(slotDue, {
    values: {
      ...castValues,
      slot_level: ['The level of the slot, with any metamagic', ({ level }) => level],
      highest_slot: [
        'The highest level of which the class has slots',
        ({ casting }) => slotsOf(casting).findLastIndex((count) => count > 0),
      ],
      best_damage_level: [
        'The lowest caster level that gives it all the dice of damage that it can have from this caster, or 0',
        ({ table, creature, power, casting }) => {
          const dice = range(1, (casting.casterLevel ?? table.stats(creature).sheet.casterLevel) + 1).map(
            damageLevels(power),
          );
          return dice[0] === dice.at(-1) ? 0 : dice.indexOf(dice.at(-1) as number) + 1;
        },
      ],
    },
    outcomes: [
      {
        label: 'would spend a spell slot',
        book: 'A spell uses up its slot.',
        stage: 'pay',
        applies: ({ paid }) => !paid,
        instead(due, { take }) {
          due.paid = true;
          take();
        },
      },
    ],
  }),
  describe(metamagicAdded, {
    values: castValues,
    fields: [
      question(
        'free',
        'allow',
        'Metamagic can be added as a spell is cast, and takes no longer',
        'Metamagic is prepared in advance, or else makes the spell slower to cast.',
        (added, yes) => (added.free = yes),
      ),
    ],
  }),
  describe(spellsAfforded, {
    sees: 'statistics',
    values: { ...classValues, slot_level: ['The level of the slot', ({ level }) => level] },
    fields: [
      {
        case: 'count',
        label: 'Spells of a level that are shown as left, where no slot pays for them',
        book: 'A spell can be cast while it has a slot.',
        start: '1',
        stage: 'count',
        set: (afforded, count) => (afforded.count = Math.max(0, count)),
      },
    ],
  }),
  describe(runningShort, {
    values: { ...spellValues, slot_level: ['The level of the slot that is wanted', ({ slot }) => slot ?? 0] },
    outcomes: [
      {
        label: 'wants a spell or a daily use and has none left',
        book: 'What is spent is gone until the creature rests.',
        stage: 'supply',
        applies: ({ supplied }) => !supplied,
        instead(want, { take }) {
          want.supplied = true;
          take();
        },
      },
    ],
  }),
  describe(spellPriced, {
    values: spellValues,
    fields: [
      numberField('gp', 'alter', 'Gold pieces that a costly spell uses up', 'Some spells have costly components.', {
        name: 'gp_cost',
        most: 1_000_000,
        worked: 'with dice',
      }),
      numberField('xp', 'alter', 'XP that a costly spell uses up', 'Some spells cost XP.', {
        name: 'xp_cost',
        most: 1_000_000,
        worked: 'with dice',
      }),
    ],
  }),
  describe(spellsPerDay, {
    sees: 'values',
    values: {
      ...characterValues,
      class_: [
        'It is this class: class_wizard',
        ({ caster }, _, rest) => formulaName(caster.characterClass.name) === rest,
      ],
    },
    fields: [
      {
        case: 'count',
        label: 'A class’s spells a day of each spell level, before bonus spells',
        book: 'Each class has its table of spells a day.',
        start: 'count',
        values: slotValues,
        repeated: true,
        stage: 'change',
        set: (table, _, given) => (table.row = eachLevel(table.row, given, { class_level: table.caster.level })),
      },
    ],
  }),
  describe(sheetDerived.spells, {
    sees: 'values',
    values: characterValues,
    fields: [
      ofClass(
        'slots',
        'A built …’s spells a day of each spell level, with bonus spells',
        'A high ability score adds to spells a day.',
        'slots',
      ),
      ofClass(
        'known',
        'Spells that a built … knows of each spell level',
        'Each class has its table of spells known.',
        'mostKnown',
      ),
    ],
  }),
  describe(spellSwaps, {
    sees: 'statistics',
    fields: [
      numberField(
        'count',
        'change',
        'Known spells that can be swapped at a new level',
        'A sorcerer or a bard may swap one spell at some levels.',
        { name: 'swaps' },
      ),
      numberField(
        'highest',
        'change',
        'Highest level of a known spell that can be swapped',
        'It must be two levels below the highest that the character casts.',
        { name: 'highest_swap', most: 9 },
      ),
    ],
  }),
];
