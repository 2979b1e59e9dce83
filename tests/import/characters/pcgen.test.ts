import { expect, test } from 'vitest';
import { readCharacter } from '#shared/campaign/read-character';
import { rulesetFor } from '#shared/house-rules/registry';
import { itemSchema } from '#shared/model/item';
import { pcgenElf } from '../../support/character-files';
import { readReference, referenceTest, sampleBlocks } from '../../support/reference';
import { imported } from './support';

const sample = (name) => imported(readReference(`samples/pcgen/${name}.pcg`));

test('a character arrives built, with its gear, coins, spells and notes', () => {
  const { creature, reading } = imported(pcgenElf);
  expect(creature).toMatchObject({ name: 'Ilvane & owl', player: 'Zoë', xp: 1200, coins: 1250, hp: 11 });
  expect(creature.figures).toMatchObject({ dex: 16, con: 12, ac: 15, ref: 5, will: 2, speed: 30 });
  expect(creature.figures).toEqual(reading.built.view.figures);
  expect(creature.build.levels.map(({ skills }) => skills)).toEqual([{ hide: 4 }, { hide: 0.5 }]);
  expect(creature.attacks[0]).toMatchObject({ name: '+1 flaming short sword', bonus: 1, damage: '1d6+1' });
  expect(creature.sheet.spellcasting[0].spells).toEqual([{ name: 'Magic missile', level: 1, prepared: 2 }]);
  expect(creature.sheet).toMatchObject({
    alignment: 'Chaotic good',
    notes: expect.stringContaining('sea: unlucky.\nTwice.'),
  });
});

test('what is unknown is listed and kept, and counts once the DM adds it', () => {
  const { table, creature, reading } = imported(pcgenElf);
  expect(reading.unknown).toEqual([
    'Feat: Moonlit Step',
    'Wizard: Evoker',
    'Part of Emberthorn: SINGING',
    'Item: Anvil',
  ]);
  expect(creature.sheet.notes).toContain('Wizard: Evoker');
  expect(creature.gear).toMatchObject([
    { text: 'Emberthorn: SINGING' },
    { name: 'Leather armor' },
    { name: 'Anvil', weight: 0 },
  ]);
  table.run('content.put', {
    content: { feats: [{ name: 'Moonlit Step', modifiers: [{ stat: 'speed', amount: 5 }] }] },
  });
  expect(table.get(creature.id).figures.speed).toBe(35);
});

test('the table’s rules apply, and what they object to is listed and allowed', () => {
  const { creature, reading } = imported(pcgenElf, 'second-chances');
  expect(reading.problems).toContain('Scores are bought at this table.');
  expect(creature.gear).toHaveLength(3);
  expect(imported(pcgenElf, 'young-lords').creature.figures).toMatchObject({ int: 18, maxHp: 8 + 6 + 3 + 1 });
});

test('line endings and stray spaces make no difference', () => {
  expect(imported(pcgenElf.replaceAll('\n', ' \r\n\r\n')).reading).toEqual(imported(pcgenElf).reading);
});

test.each([
  ['', 'the file is empty'],
  ['Name,HP', 'neither a PCGen character'],
  [pcgenElf.replace('SCORE:16', 'SCORE:many'), 'Line 9: SCORE should be a number, but is “many”.'],
  [pcgenElf.slice(0, pcgenElf.indexOf('STAT:WIS')), 'no line for WIS'],
  [pcgenElf.replace(/.*Wizard=1.*/, ''), 'Line 15 gives 1 levels of Wizard, but the file records 0'],
  [pcgenElf + pcgenElf, 'more than one character'],
  [pcgenElf.replace('SCORE:16', 'SCORE:1600'), /cannot be used\. “Intelligence” must be a whole number from/],
])('bad file %# is refused with its cause', (text, cause) => {
  expect(() => imported(text)).toThrow(cause);
});

referenceTest('the human fighter’s totals match its stat block', () => {
  const { creature, reading } = sample('human-fighter10');
  const block = sampleBlocks('other-layouts').find(({ name }) => name === creature.name);
  // A character has no Challenge Rating here, and the block's first attack is a shield bash, which gear does not offer.
  const { size, type, hp, cr, firstAttackBonus, firstAttackDamage, ...figures } = block.expect;
  expect(creature).toMatchObject({ size, hp, sheet: { type }, figures: { ...figures, speed: 30 } });

  const printed = (name) => {
    const [, bonus, damage] = new RegExp(`${name} \\+(\\d+)/[^(]*\\((\\S+)`).exec(block.text);
    return [Number(bonus), damage];
  };
  const attack = (name) =>
    creature.attacks.filter((each) => each.name === name).flatMap(({ bonus, damage }) => [bonus, damage]);
  expect(attack('+3 morningstar')).toEqual(printed('morningstar'));
  expect(attack('Composite longbow (+4 Str)')).toEqual(printed('Str\\)'));
  expect(attack('Dagger')).toEqual(printed('Dagger'));
  expect(attack('Dagger (thrown)')).toEqual(printed('Thrown\\)'));

  const skill = (name) => Number(new RegExp(`${name} \\+(\\d+)`, 'i').exec(block.text)[1]);
  expect(creature.sheet.skills).toEqual({
    ...Object.fromEntries(['handle animal', 'intimidate', 'jump', 'swim'].map((name) => [name, skill(name)])),
    // PCGen always counts the climber's kit, as it does the healer's kit for Heal. Here the DM adds them when they are used.
    climb: skill('climb') - 2,
    // +4 Dexterity, +5 from the cloak of the bat, and −6 for armor and shield.
    hide: 3,
    // 8 ranks, +4 Dexterity and +2 from Handle Animal. The block has +9, but by the book armor does not hinder Ride.
    ride: 14,
  });
  // The file spends ten of the eleven feats that a human fighter has by 10th level.
  expect(creature.sheet.feats).toHaveLength(10);
  expect(reading.problems).toEqual(['Level 10: Fighter bonus feat to choose.']);
});

referenceTest('the dwarf has both classes, its domains and its prepared spells', () => {
  const { creature, reading } = sample('dwarf-fighter7-cleric3');
  expect(creature.sheet.classes).toEqual([
    { name: 'Cleric', level: 3 },
    { name: 'Fighter', level: 7 },
  ]);
  expect(creature.figures).toMatchObject({ con: 18, cha: 18, maxHp: 63 + 40, bab: 9, fort: 12, ac: 21 });
  expect(creature.build.levels[0].domains).toEqual(['Chaos', 'Luck']);
  expect(creature.sheet.spellcasting[0].spells).toHaveLength(11);
  expect(reading.unknown).toEqual([]);
  expect(creature.gear).toContainEqual(expect.objectContaining({ stock: 'dwarven-thrower' }));
  expect(creature.gear).toHaveLength(23);
});

referenceTest('the half-dragon cloud giant has its racial Hit Dice and its template', () => {
  const { creature, reading } = sample('half-dragon-cloud-giant');
  expect(reading.incomplete).toBe(false);
  expect(creature.sheet).toMatchObject({
    race: 'Half-dragon (brass) cloud giant',
    type: 'Dragon',
    size: 'Huge',
    classes: [],
    racialHitDice: 17,
    // The file's 18, 16, 14, 12, 10, 8; the giant's 35, 13, 23, 12, 16, 13; and the template's +8, 0, +2, +2, 0, +2.
    abilities: { str: 50, dex: 18, con: 28, int: 16, wis: 16, cha: 12 },
    // The file's dice come to 74, but the first is a full d10 and not 8.
    hp: 76 + 17 * 9,
    ac: 10 - 2 + 4 + 12 + 4,
    bab: 12,
    fort: 10 + 9,
    ref: 5 + 4,
    will: 5 + 3 + 2,
  });
  expect(creature.defenses.immunities).toContain('fire');
  expect(creature.sheet.attacks.map(({ name, bonus, damage }) => `${name} ${bonus} ${damage}`)).toEqual([
    'Claw 30 1d8+20',
    'Claw 30 1d8+20',
    'Bite 30 2d6+20',
    'Rock 15 2d8+20',
  ]);
});

test('the DM’s own items are found, and a kept magic one does not stand in for the plain one', () => {
  const items = [
    { name: 'Anvil', enhancement: 2 },
    { name: 'Leather armor', kind: 'armor', enhancement: 5 },
  ];
  const { built, unknown } = readCharacter(
    pcgenElf,
    rulesetFor({ content: { items: items.map((item) => itemSchema.parse(item)) } }),
  );
  expect(unknown).not.toContain('Item: Anvil');
  expect(built.character.gear.map(({ enhancement }) => enhancement)).toEqual([1, undefined, 2]);
});

test('bookkeeping templates are left out, however many there are', () => {
  const lines = Array.from({ length: 12 }, (_, index) => `TEMPLATESAPPLIED:[NAME:Class ${index} ~ Is the Bard]`);
  const { creature } = imported([pcgenElf, ...lines].join('\n'));
  expect(creature.sheet.race).toBe('Elf');
});
