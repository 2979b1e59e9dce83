import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { sampleParty } from '#shared/content/sample-campaign';
import { writeRoster } from '#shared/import/roster-csv';
import { sheetSchema } from '#shared/model/sheet';
import { readRoster } from '../support/sheets';

const party = sampleParty.map(({ name, xp, sheet }, index) => ({
  id: `c${index}`,
  name,
  player: '',
  role: 'pc',
  xp,
  sheet: sheetSchema.parse(sheet),
}));

test('a roster read back into its own party changes nothing', () => {
  const rows = party.map(({ id, ...details }) => ({ ...details, creature: id }));
  expect(readRoster(writeRoster(party), party)).toEqual({
    rows,
    previews: rows.map(() => ({ changes: [], remarks: [] })),
    problems: [],
    ignored: [],
  });
});

test('a roster read into an empty party gives the same sheets, but for spell lists', () => {
  const written = party.map(({ id, sheet, ...details }) => ({ ...details, sheet: { ...sheet, spellcasting: [] } }));
  expect(readRoster(writeRoster(party)).rows).toMatchObject(written);
});

test.each(['=SUM(A1)', '@home', '-Dash', "'Tis", '1/2', 'Zoë "Z", the\nbold'])('%j stays text', (name) => {
  const csv = writeRoster([{ ...party[0], name }]);
  expect(Papa.parse(csv).data[1][0]).not.toMatch(/^[-=@+\d]/);
  expect(readRoster(csv).rows[0].name).toBe(name);
});

const clean = readRoster('Name,Classes,HP,XP\nZoë,Fighter 3,28,3000\n');

test.each(
  Object.entries({
    'a byte-order mark and CRLF': '\uFEFFName,Classes,HP,XP\r\nZoë,Fighter 3,28,3000\r\n',
    semicolons: 'sep=;\nName;Classes;HP;XP\nZoë;Fighter 3;28;3.000',
    tabs: 'Name\tClasses\tHP\tXP\nZoë\tFighter 3\t28\t3,000',
    'a title, blank rows and spare columns':
      'Our party,,,,\n,,,,\n NAME ,Class,Hit Points,Experience,\n"Zoë", Fighter 3 ,28,"3,000",\n,,,,\n',
    'a level column, in another order': 'xp,level,class,Character Name,hp\n3000,3,Fighter,Zoë,28',
    'a row of dashes': 'Name,Classes,HP,XP\n,---,-,-\nZoë,Fighter 3,28,3000',
    'wide digits': 'Name,Classes,HP,XP\nZoë,Fighter ３,２８,３０００',
    'an exponent': 'Name,Classes,HP,XP\nZoë,Fighter 3,28,3.00E+03',
    'cells that do not apply': 'Name,Classes,HP,XP,Gold,SR\nZoë,Fighter 3,28,3000,n/a,#N/A',
    'a level with a decimal zero': 'Name,Class,Level,HP,XP\nZoë,Fighter,3.0,28,3000',
  }),
)('a file with %s reads as a clean one', (_, text) => {
  expect(clean.rows).toMatchObject([{ name: 'Zoë', xp: 3000, sheet: { hp: 28, bab: 3 } }]);
  expect(readRoster(text)).toEqual(clean);
});

test('a member’s row changes only the cells that it fills', () => {
  const { rows, ignored } = readRoster('Name,HP,AC,Spot,Snacks\nPip Underbough,33,,9,crisps', party);
  const { sheet } = party[2];
  expect(rows).toMatchObject([{ creature: 'c2', sheet: { ...sheet, hp: 33, skills: { ...sheet.skills, spot: 9 } } }]);
  expect(ignored).toEqual(['Snacks']);
});

test('a level alone is the level of a member’s only class', () => {
  const [{ sheet }] = readRoster('Name,Level\nPip Underbough,9', party).rows;
  expect(sheet.classes).toEqual([{ name: 'Rogue', level: 9 }]);
});

test.each([
  ['', /empty/],
  ['Who,HP\nAda,12', /headed “Name”/],
  ['Name,Gold\nAda,about 12', /Gold: “about 12” is not a number of gold pieces/],
  ['Name,HP\n', /no characters/],
  ['Name,HP\nAda,12\nBo,lots', /^Row 3 \(Bo\), Hit points: “lots”/],
  ['Name,HP\n"Ada,12', /Row 2 has a quotation mark/],
  ['Name,Class,Level\nAda,Fighter,about 5', /^Row 2 \(Ada\), Level: “about 5”/],
  ['Name,Level\nAda,5', /Level: Give the classes too/],
  ['Name,XP\nAda,3,000', /more cells/],
  ['Name,HP,Hit points\nAda,1,2', /twice/],
  ['Name\nZo\uFFFD', /CSV UTF-8/],
])('%j is refused with its cause', (text, cause) => {
  expect(readRoster(text).problems).toEqual([expect.stringMatching(cause)]);
});

test('a spreadsheet’s decimal zeros and its row of totals make no difference', () => {
  const plain = readRoster('Name,Hit points,XP\nTordek,42,6500\n');
  expect(plain.rows).toMatchObject([{ xp: 6500, sheet: { hp: 42 } }]);
  expect(readRoster('Name,Hit points,XP\nTordek,42.0,"6,500.00"\nTotal,42,6500\n')).toEqual(plain);
});

const classes = (...pairs) => ({ classes: pairs.map(([name, level]) => ({ name, level })) });

test.each([
  ['Class\nBarb 6', { ...classes(['Barbarian', 6]), bab: 6, fort: 5 }],
  ['Class\nSorceror 6', { ...classes(['Sorcerer', 6]), casterLevel: 6 }],
  ['Class\nRng 2', classes(['Ranger', 2])],
  ['Class,Lvl\nDwarf Fighter,4th', { race: 'Dwarf', ...classes(['Fighter', 4]), speed: 20 }],
  ['Class,Lvl\nFighter/Cleric,4/3', { ...classes(['Fighter', 4], ['Cleric', 3]), bab: 6 }],
  ['Class\nFighter 4 Cleric 3', classes(['Fighter', 4], ['Cleric', 3])],
  ['HP,Str,Con\n45/66,16 (+3),-', { hp: 66, abilities: { str: 16, con: null } }],
  [
    'Fort Save,Align,SR,DR,Spot,Exp,Weapon,Attack,Damage\n+7,CG,-,-,-,-,-,-,-',
    { fort: 7, alignment: 'CG', attacks: [] },
  ],
  [
    'Weapon,Attack,Damage\nGreataxe,+9/+4,1d12+4',
    { attacks: [{ name: 'Greataxe', bonus: 9, damage: '1d12+4', multiplier: 3 }] },
  ],
  ['Attack,Damage\n+9,1d8', { attacks: [{ name: 'Weapon', bonus: 9 }] }],
])('%j is read', (text, sheet) => {
  const reading = readRoster(`Name,${text.replace('\n', '\nAda,')}`);
  expect(reading).toMatchObject({ problems: [], ignored: [], previews: [{ remarks: [] }], rows: [{ sheet }] });
});

test.each([
  ['Ada,Hexer 6,6', /“Hexer” is not a class here/],
  ['Ada,Fighter 4 / Cleric 3,8', /add up to level 7, and not 8/],
  ['Ada,Fighter,1\nAda,Fighter,1', /earlier row has this name/],
])('%j is marked', (rows, remark) => {
  expect(readRoster(`Name,Class,Level\n${rows}`).previews.at(-1).remarks).toEqual([expect.stringMatching(remark)]);
});
