import { describe, expect, test } from 'vitest';
import { monsters } from '#shared/content/monsters';
import { blankAttack } from '#shared/import/attack-draft';
import { draftOf } from '#shared/import/sheet-draft';
import { defaultClass } from '#shared/model/defaults';
import { sheetSchema } from '#shared/model/sheet';
import { bookRules, readDraft, readRoster } from '../support/sheets';

function typed(fields, ...attacks) {
  const draft = draftOf();
  Object.assign(draft.fields, { name: 'Tordek', ...fields });
  draft.attacks = attacks.map((attack) => ({ ...blankAttack(), ...attack }));
  return readDraft(draft);
}
const creature = (name, sheet) => ({ name, player: '', role: 'monster', xp: 0, sheet: sheetSchema.parse(sheet) });

describe('blanks', () => {
  test('follow a class of the campaign’s own', () => {
    const draft = draftOf();
    Object.assign(draft.fields, { name: 'Grell', classes: 'reaver 4' });
    const reaver = { ...defaultClass(), name: 'Reaver', hitDie: 12, attack: 1, goodSaves: ['fort'] };
    const rules = bookRules.withContent({ classes: [reaver] });
    const totals = { hp: 31, bab: 4, fort: 4, ref: 1, will: 1 };
    expect(readDraft(draft, undefined, rules).details.sheet).toMatchObject(totals);
    expect(readRoster('Name,Classes\nGrell,Reaver 4', [], rules).rows[0].sheet).toMatchObject(totals);
  });

  test.each([
    [{ name: '+1 flaming keen dwarven waraxe' }, 20, 3],
    [{ name: 'Masterwork rapier' }, 18, 2],
    [{ name: 'Widow', kind: 'scythe' }, 20, 4],
    [{ name: 'Bite' }, 20, 2],
    [{ name: 'Greataxe', critical: 'x2' }, 20, 2],
  ])('give %j the critical of its kind, unless one is typed', (attack, threat, multiplier) => {
    expect(typed({}, { ...attack, damage: '1d6' }).details.sheet.attacks[0]).toMatchObject({ threat, multiplier });
  });

  test('follow from classes, abilities and feats', () => {
    const { details } = typed({
      classes: 'Fighter 3 / Rogue 2',
      dex: '14',
      con: '14',
      wis: '8',
      feats: 'Toughness, Iron Will, Improved Initiative',
    });
    // 10 + 2 × 5.5 + 2 × 3.5, with 10 for Constitution and 3 for Toughness.
    expect(details.sheet).toMatchObject({ hp: 41, bab: 4, fort: 5, ref: 6, will: 2, initiative: 6, ac: 12 });
    expect(details.xp).toBe(10_000);
    expect(sheetSchema.parse(details.sheet)).toEqual(details.sheet);
  });

  test.each([
    // Base saves of 4, 1 and 1, and divine grace.
    [
      { classes: 'Paladin 4', cha: '16' },
      { fort: 7, ref: 4, will: 4 },
    ],
    // Wisdom and a fifth of her level count against touches too, and she is 10 feet faster.
    [
      { classes: 'Monk 5', dex: '14', wis: '16' },
      { ac: 16, touch: 16, flatFooted: 14, speed: 40 },
    ],
    [
      { race: 'Halfling', classes: 'Rogue 4', dex: '16' },
      { fort: 2, ref: 8, will: 2, ac: 14, flatFooted: 14 },
    ],
    [{ race: 'Dwarf', classes: 'Barbarian 1' }, { speed: 30 }],
    [
      { race: 'Hill dwarf', classes: 'Fighter 1', feats: 'Toughness, Toughness' },
      { speed: 20, hp: 16 },
    ],
  ])('hold the features of %j', (fields, totals) => {
    expect(typed(fields).details.sheet).toMatchObject(totals);
    const csv = [Object.keys(fields), Object.values(fields)].map((row) => row.join(';'));
    expect(readRoster(`Name;${csv[0]}\nTordek;${csv[1]}`).rows[0].sheet).toMatchObject(totals);
  });

  test('follow what a feat does, whatever it is called', () => {
    const feats = [
      { name: 'Quick Wrist', features: [{ id: 'weapon-finesse' }] },
      { name: 'Iron Will', features: [] },
    ];
    const draft = draftOf();
    Object.assign(draft.fields, { name: 'Lidda', classes: 'Rogue 4', dex: '18' });
    draft.fields.feats = 'Quick Wrist, Iron Will, Weapon Focus (rapier)';
    draft.attacks = ['Rapier', 'Dagger', 'Club'].map((name) => ({ ...blankAttack(), name, damage: '1d6' }));
    const { sheet } = readDraft(draft, undefined, bookRules.withContent({ feats })).details;
    expect([sheet.will, ...sheet.attacks.map(({ bonus }) => bonus)]).toEqual([1, 8, 7, 3]);
  });

  test.each([
    [{ label: 'Bracers of armor', amount: '2' }, 16, 40],
    [{ label: 'Leather', amount: '2' }, 12, 30],
    [{ amount: '4' }, 14, 30],
    [{ amount: '4', heft: 'none' }, 18, 40],
    [{ label: 'Scale mail', amount: '4' }, 14, 20],
    [{ label: 'Mithral breastplate', amount: '5' }, 15, 30],
    [{ type: 'shield', amount: '1' }, 11, 30],
  ])('give a monk who declares %j AC %i and a speed of %i', (bonus, ac, speed) => {
    const draft = draftOf();
    Object.assign(draft.fields, { name: 'Ember', classes: 'Monk 5', wis: '16' });
    draft.included = [{ stat: 'ac', type: 'armor', ...bonus }];
    expect(readDraft(draft).details.sheet).toMatchObject({ ac, speed });
  });

  test('touch and flat-footed follow a typed AC and a halfling’s size', () => {
    const { sheet } = typed({ race: 'Halfling', dex: '18', ac: '19' }).details;
    expect(sheet).toMatchObject({ size: 'Small', speed: 20, touch: 15, flatFooted: 15 });
  });

  test.each([
    ['Paladin 3', 0],
    ['Paladin 4', 2],
    ['Fighter 2 / Wizard 5', 5],
  ])('%s has caster level %i', (classes, level) => {
    expect(typed({ classes }).details.sheet.casterLevel).toBe(level);
  });

  test('an attack takes its range, enhancement, damage type and bonus from its name and the sheet', () => {
    const { sheet } = typed(
      { classes: 'Ranger 6', dex: '16' },
      { name: '+1 longbow', damage: '1d8+1', critical: 'x3' },
      {},
    ).details;
    expect(sheet.attacks).toMatchObject([
      { range: 'ranged', enhancement: 1, types: ['piercing'], bonus: 10, threat: 20, multiplier: 3 },
    ]);
  });
});

test.each(['Fighter 3 / Rogue 2', 'ftr3/rog2', ' fighter 3, ROGUE 2 '])('“%s” is two classes', (classes) => {
  expect(typed({ classes }).details.sheet.classes).toEqual([
    { name: 'Fighter', level: 3 },
    { name: 'Rogue', level: 2 },
  ]);
});

test('figures are read as sheets print them', () => {
  const { details } = typed(
    {
      xp: '11,200',
      will: '−1',
      con: '—',
      speed: '40 ft.',
      skills: 'Sense Motive +4; Knowledge (arcana, planes) -1',
      reduction: '10/cold iron and good, 2/-',
    },
    { name: 'Falchion', bonus: '+11/+6', damage: '2d4+6', critical: '18–20/×2' },
  );
  expect(details).toMatchObject({
    xp: 11_200,
    sheet: { will: -1, speed: 40, abilities: { con: null }, attacks: [{ bonus: 11, threat: 18 }] },
  });
  expect(details.sheet.skills).toEqual({ 'sense motive': 4, 'knowledge (arcana, planes)': -1 });
  expect(details.sheet.defenses.reduction).toEqual([
    { amount: 10, bypass: [['cold iron', 'good']] },
    { amount: 2, bypass: [] },
  ]);
});

test('each mistake is named at its field', () => {
  const reading = typed(
    { name: ' ', classes: 'Fighter', hp: '0', ac: '1O', str: '12.5' },
    { name: 'Axe', damage: 'lots', critical: '3' },
  );
  expect(reading.sound).toBe(false);
  expect(Object.keys(reading.problems)).toEqual(['name', 'classes', 'str', 'hp', 'ac']);
  expect(Object.keys(reading.attacks[0].problems)).toEqual(['damage', 'critical']);
});

describe('editing', () => {
  test('changing a monster’s hit points changes nothing else, for every monster', () => {
    for (const { name, sheet } of monsters) {
      const before = creature(name, sheet);
      const draft = draftOf(before);
      draft.fields.hp = '999';
      expect(readDraft(draft, before).details).toEqual({ ...before, sheet: { ...before.sheet, hp: 999 } });
    }
  });

  test('a printed full attack and a rider follow their attack when another is removed', () => {
    const riders = [{ key: 'venom', name: 'Venom', outcomes: [] }];
    const before = creature('Beast', {
      hp: 30,
      attacks: [
        { name: 'Claw', bonus: 9, damage: '1d6' },
        { name: 'Bite', bonus: 9, damage: '1d8', riders },
      ],
      routines: [
        [
          { attack: 0, bonus: 9 },
          { attack: 1, bonus: 4 },
        ],
        [{ attack: 0, bonus: 9 }],
      ],
    });
    const draft = draftOf(before);
    draft.attacks = [{ ...draft.attacks[1], bonus: '11' }];
    const { sheet } = readDraft(draft, before).details;
    expect(sheet.attacks).toMatchObject([{ name: 'Bite', riders }]);
    expect(sheet.routines).toEqual([[{ attack: 0, bonus: 6 }]]);
  });
});

test('a power and a rider that are added in the form reach the sheet', () => {
  const poison = { key: 'own-power-1', name: 'Venom', outcomes: [{ kind: 'ability', ability: 'con', amount: '1d4' }] };
  const draft = draftOf();
  draft.fields.name = 'Viper';
  draft.attacks.push({ ...blankAttack(), name: 'Bite', damage: '1d2', riders: [poison] });
  draft.powers = [{ ...poison, name: 'Spit' }];
  const { sheet } = readDraft(draft).details;
  expect([sheet.attacks[0].riders, sheet.powers]).toMatchObject([[{ name: 'Venom' }], [{ name: 'Spit' }]]);
});
