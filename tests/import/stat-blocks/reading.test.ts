import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '#shared/engine/refusal';
import { rulesetFor } from '#shared/house-rules/registry';
import { readStatBlocks } from '#shared/import/stat-blocks';
import { describeCreature } from '../../../build/inspect/statblock';
import { late } from '../../support/stat-blocks';

const table = `Fen Lurker
\tLarge Aberration (Aquatic)
Hit Dice:\t128d8+576 (1,152 hp)
Initiative:\t+1
Speed:\t20 ft. (4 squares), swim 40 ft.
Armor Class:\t17 (–1 size, +1 Dex, +7 natural), touch 10, flat-footed 16
Base Attack/Grapple:\t+6/—
Attack:\tScythe +9 melee (2d6+6/19–20/×3 plus 1d6 cold)
Full Attack:\tScythe +9/+4 melee (2d6+6/19–20/×3 plus 1d6 cold) and sting +4 melee (1d4+2 plus poison)
Special Attacks:\tBreath weapon, poison, spell-like abilities
Special Qualities:\tDamage reduction 10/cold iron and good, immunity to acid, sleep, and paralysis, resistance to cold 10 and fire 5, spell resistance 18
Saves:\tFort +5, Ref +3, Will +7
Abilities:\tStr 18, Dex 12, Con 16, Int Ø, Wis 12, Cha 9
Feats:\tToughness (2), Improved InitiativeB
Challenge Rating:\t½

Breath Weapon (Su): 30-foot cone, once every 1d4 rounds, damage 6d8 cold, Reflex DC 17 half.

Poison (Ex): Injury, Fortitude DC 16, initial damage 1d4 Dex, secondary damage 1d6 Con.

Spell-Like Abilities: At will—fog cloud; 3/day—hold person (DC 13), darkness. Caster level 8th.`;

const pathfinder = `Barrow Reaver CR 4
XP 1,200
Human fighter 2/cleric 3
NE Medium humanoid (human)
Init +5; Senses Perception +6
DEFENSE
AC 18, touch 11, flat-footed 17 (+6 armor, +1 Dex, +1 shield)
hp 38 (5 HD; 2d10+3d8+10)
Fort +8, Ref +2, Will +5; +1 vs. fear
DR 2/—; Immune fear, poison; Resist fire 5; SR 12
OFFENSE
Speed 20 ft.
Melee +1 longsword +8 (1d8+4/19–20)
Ranged mwk light crossbow +6 (1d8/19–20)
Cleric Spells Prepared (CL 3rd; concentration +5)
2nd—hold person (DC 14)
1st—bless, cure light wounds (2)
STATISTICS
Str 16, Dex 12, Con 14, Int 10, Wis 14, Cha 8
Base Atk +4; CMB +7; CMD 18
Feats Improved Initiative, Power Attack
Skills Perception +6, Stealth −3`;

const sheetOf = (text) => readStatBlocks(text)[0].sheet;

test('a table gives a working creature', () => {
  const sheet = sheetOf(table);
  expect(sheet).toMatchObject({
    hp: 1152,
    cr: 0.5,
    grapple: null,
    subtypes: ['aquatic'],
    abilities: { con: 16, int: null },
    feats: ['Toughness', 'Toughness', 'Improved Initiative'],
    attacks: [
      {
        name: 'Scythe',
        bonus: 9,
        damage: '2d6+6',
        threat: 19,
        multiplier: 3,
        strength: 1.5,
        extra: [{ dice: '1d6', type: 'cold' }],
      },
      { name: 'Sting', natural: true, strength: 0.5 },
    ],
    routines: [[{ bonus: 9 }, { bonus: 4 }, { attack: 1, bonus: 4 }]],
    powers: [
      { save: { kind: 'ref', dc: 17, half: true }, recharge: '1d4', outcomes: [{ amount: '6d8', type: 'cold' }] },
    ],
    spellLike: [
      { name: 'Fog cloud', casterLevel: 8 },
      { name: 'Hold person', dc: 13, uses: 3 },
      { name: 'Darkness', uses: 3 },
    ],
  });
  expect(sheet.defenses).toEqual({
    reduction: [{ amount: 10, bypass: [['cold iron', 'good']] }],
    immunities: ['acid', 'sleep', 'paralysis'],
    resistances: { cold: 10, fire: 5 },
    spellResistance: 18,
  });
  expect(sheet.attacks[1].riders[0].outcomes[0].affliction).toMatchObject({
    dc: 16,
    initial: [{ ability: 'dex', amount: '1d4' }],
    secondary: [{ ability: 'con', amount: '1d6' }],
  });
});

test('Pathfinder’s layout gives one too', () => {
  const [{ name, sheet, remarks }] = readStatBlocks(pathfinder);
  expect({ name, remarks }).toEqual({ name: 'Barrow Reaver', remarks: [] });
  expect(sheet).toMatchObject({
    classes: [
      { name: 'Fighter', level: 2 },
      { name: 'Cleric', level: 3 },
    ],
    racialHitDice: 0,
    alignment: 'Neutral evil',
    hp: 38,
    ac: 18,
    fort: 8,
    bab: 4,
    skills: { spot: 6, hide: -3 },
    attacks: [
      { bonus: 8, enhancement: 1, threat: 19 },
      { range: 'ranged', properties: ['masterwork'] },
    ],
    defenses: {
      reduction: [{ amount: 2, bypass: [] }],
      immunities: ['fear', 'poison'],
      resistances: { fire: 5 },
      spellResistance: 12,
    },
    spellcasting: [
      {
        className: 'Cleric',
        casterLevel: 3,
        slots: [0, 3, 1],
        spells: [{ name: 'Hold person', dc: 14 }, { name: 'Bless' }, { prepared: 2 }],
      },
    ],
  });
});

test('a block from a PDF is the same creature as the clean one', () => {
  const fromPdf = table
    .replaceAll('\t', ' ')
    .replace('flat-footed 16', 'ﬂat-\nfooted\n16')
    .replace('resistance to', 'resis\u00AD\ntance to')
    .replace('fire 5', 'ﬁre 5')
    .replace('\nSaves', '\n\n212\n\nSaves');
  expect(sheetOf(fromPdf)).toEqual(sheetOf(table));
});

test.each(['Con —', 'Con -', 'Con Ø'])('%s is no score', (written) => {
  expect(sheetOf(table.replace('Con 16', written)).abilities.con).toBeNull();
});

test('a quarter of a Hit Die stays a quarter', () => {
  expect(sheetOf(table.replace('128d8+576 (1,152 hp)', '1/4 d8 (1 hp)'))).toMatchObject({ racialHitDice: 0.25, hp: 1 });
});

test('an ability that is only named gets the rulebook’s DC, marked as derived', () => {
  const [{ sheet, remarks }] = readStatBlocks(table.replace('128d8+576', '8d8+24').replace(/Poison \(Ex\).*/, ''));
  expect(sheet.attacks[1].riders).toMatchObject([{ derived: true, outcomes: [{ affliction: { dc: 10 + 4 + 3 } }] }]);
  expect(remarks).toContainEqual({ kind: 'derived', text: expect.stringContaining('Poison'), quote: 'Poison' });
});

test('a block that disagrees with itself is flagged', () => {
  expect(readStatBlocks(table.replace('+7 natural', '+9 natural'))[0].remarks).toMatchObject([
    { kind: 'inconsistent' },
  ]);
});

test.each(['', 'Roll for initiative: it is a trap!', '{"name":"Goblin"}'])('%j is no stat block', (text) => {
  expect(() => readStatBlocks(text)).toThrow('does not read as a stat block');
});

test('a mutated block is read or refused, and whatever is read can be played', () => {
  const junk = fc.oneof(
    fc.string(),
    fc.constantFrom(
      '(',
      ')',
      '\n',
      '\t',
      '9'.repeat(30),
      '/0',
      '1d0',
      ' or '.repeat(2000),
      '('.repeat(9000),
      '__proto__ +3',
    ),
  );
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat(1100)), fc.nat(30), junk), { minLength: 1, maxLength: 6 });
  const property = fc.property(fc.constantFrom(table, pathfinder), edits, (block, cuts) => {
    const text = cuts.reduce((sofar, [at, length, put]) => sofar.slice(0, at) + put + sofar.slice(at + length), block);
    try {
      for (const creature of readStatBlocks(text))
        expect(describeCreature(creature, rulesetFor({})).hp).toBeGreaterThan(0);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  });
  fc.assert(property, { seed: 35, numRuns: 900 });
});

test('a DC with no save to go with it is flagged', () => {
  const [{ remarks }] = readStatBlocks(table.replace('Breath weapon, poison', 'Reek (DC 17), breath weapon, poison'));
  expect(remarks).toMatchObject([{ kind: 'unread', text: expect.stringContaining('Reek') }]);
});

test('racial skill bonuses and bonus feats are kept for whoever takes the form, unless they have a condition', () => {
  const [{ sheet }] = readStatBlocks(
    `${late.replace('Multiattack', 'MultiattackB')}
Skills: A mire priestess has a +4 racial bonus on Hide and Move Silently checks and a +8 racial bonus on Balance checks. She has a +2 racial bonus on Survival checks when tracking. *In reeds, she has a +6 racial bonus on Spot checks.`,
  );
  expect(sheet.racial).toEqual({ skills: { hide: 4, 'move silently': 4, balance: 8 }, feats: ['Multiattack'] });
});
