import { expect, test } from 'vitest';
import { readStatBlocks } from '#shared/import/stat-blocks';
import { featureNames } from '#shared/model/feature-text';
import { adventure, late } from '../../support/stat-blocks';

const read = (text) => readStatBlocks(text)[0];
const drake = (rows) =>
  read(`## Fen Drake
Large Dragon
Hit Dice: 8d12+24 (76 hp)
Initiative: +0
Speed: 40 ft.
AC: 20, touch 9, flat-footed 20
Base Atk/Grapple: +8/+17
${rows}
Saves: Fort +9, Ref +6, Will +7
Abilities: Str 21, Dex 10, Con 17, Int 10, Wis 12, Cha 12
CR: 6`);
const blows = ({ attacks, routines }) =>
  routines.map((routine) => routine.map(({ attack, bonus }) => `${attacks[attack].name} ${bonus}`));

test('the late layout’s repeated Melee label and its “each”', () => {
  const { sheet } = read(late.replace('and\nbite +2', 'or\nMelee 2 claws +7 each'));
  expect(blows(sheet).slice(0, 2)).toEqual([['+1 scimitar 8'], ['Claw 7', 'Claw 7']]);
});

test('an attack whose bonus is not understood is flagged', () => {
  const { remarks } = drake('Attack: Bite +12 to hit (2d6+5)');
  expect(remarks).toMatchObject([{ kind: 'unread', quote: 'Bite +12 to hit (2d6+5)' }]);
});

test('energy dice added with a sign leave the weapon’s own damage as it is', () => {
  expect(drake('Attack: Longsword +12 melee (2d6+5+1d6 fire/19-20)').sheet.attacks).toMatchObject([
    { damage: '2d6+5', types: ['slashing'], threat: 19, extra: [{ dice: '1d6', type: 'fire' }] },
  ]);
});

test('a table with short labels under a Markdown heading', () => {
  const { name, sheet, remarks } = drake('Full Atk: 2 claws +12 melee (1d8+5)\nSA: Pounce\nSQ: Scent');
  expect({ name, remarks }).toEqual({ name: 'Fen Drake', remarks: [] });
  expect(sheet).toMatchObject({ bab: 8, grapple: 17, cr: 6 });
  expect(sheet.features.map(({ id }) => id).sort()).toEqual(['pounce', 'scent']);
  expect(blows(sheet)).toEqual([['Claw 12', 'Claw 12']]);
});

test('defences in rows of their own', () => {
  const rows = 'Special Qualities: Scent\nDamage Reduction: 5/magic\nSR: 18\nImmunities: acid, sleep\nResist: fire 10';
  expect(drake(rows).sheet.defenses).toEqual({
    reduction: [{ amount: 5, bypass: [['magic']] }],
    spellResistance: 18,
    immunities: ['acid', 'sleep'],
    resistances: { fire: 10 },
  });
});

test('a block with no line of attacks is flagged', () => {
  expect(drake('SQ: Scent').remarks).toEqual([{ kind: 'unread', text: 'No line of attacks was found.' }]);
});

test('what only the full attack says of a weapon is kept', () => {
  const { sheet } = drake('Attack: Bite +12 melee (2d6+5)\nFull Attack: Bite +12 melee (2d6+5/19-20 plus poison)');
  expect(sheet.attacks).toMatchObject([{ threat: 19, riders: [{ name: 'Poison' }] }]);
});

test('two criticals for one weapon are flagged', () => {
  const { remarks } = drake('Attack: Bite +12 melee (2d6+5/x3)\nFull Attack: Bite +12 melee (2d6+5/19-20)');
  expect(remarks).toMatchObject([{ kind: 'inconsistent', quote: 'Bite' }]);
});

test('a paragraph with one label for both attacks, and hit points before the type', () => {
  const text = adventure
    .replace(/Atk \+6[^;]*; Full Atk/, 'Atk/Full Atk')
    .replace('hp 24, 21, 19; ', '')
    .replace('Medium humanoid', 'hp 24; Small fey');
  const { sheet } = read(text);
  expect(sheet).toMatchObject({ hp: 24, size: 'Small', type: 'Fey' });
  expect(blows(sheet)).toEqual([['Masterwork heavy flail 6'], ['Longbow 4']]);
});

test('an immunity that the rules do not know is kept, and hides none after it', () => {
  const { sheet } = read(late.replace('Immune poison', 'Immune gaze attacks, poison'));
  expect(sheet.defenses.immunities).toEqual(['poison', 'sleep']);
  expect(featureNames(sheet.features)).toContain('immunity to gaze attacks');
  const immunities = (list) => drake(`Special Qualities: Immunity to ${list}`).sheet.defenses.immunities;
  expect(immunities('gaze attacks, acid, and cold, scent')).toEqual(['acid', 'cold']);
  expect(immunities('poison, resistance to acid, cold, and fire 10')).toEqual(['poison']);
});

test('a count in words, and an ampersand between attacks', () => {
  const { sheet } = drake('Full Attack: Two claws +12 melee (1d8+5) & bite +7 melee (2d6+2)');
  expect(blows(sheet)).toEqual([['Claw 12', 'Claw 12', 'Bite 7']]);
});

test('a spell prepared “×2”, and the footnote on domain spells', () => {
  const { sheet } = read(late.replace('guidance (2), light', 'guidance ×2, light\nD: Domain spell. Domains: Plant.'));
  expect(sheet.spellcasting[0].spells.slice(-2)).toMatchObject([{ name: 'Guidance', prepared: 2 }, { name: 'Light' }]);
});

test('“melee” after the damage starts no new attack', () => {
  const { sheet } = drake('Attack: Club +12 (1d8+5) melee or slam +12 (1d6+5) melee');
  expect(blows(sheet)).toEqual([['Club 12'], ['Slam 12']]);
});

test('a single attack with no damage takes that of the full attack', () => {
  const { sheet } = drake('Attack: Bite +12 melee\nFull Attack: Bite +12 melee (2d6+5)');
  expect(sheet.attacks).toMatchObject([{ damage: '2d6+5' }]);
});

test('a base attack bonus that is left out comes from the classes', () => {
  const omitted = adventure.replace('Base Atk +2; Grp +4; ', '');
  const babOf = (levels) => read(omitted.replace('Ftr2/Rog1', levels)).sheet.bab;
  expect(['War3', 'Wiz3', 'Ftr1/Rog1/Wiz1'].map(babOf)).toEqual([3, 1, 1]);
});

test('a disease that is a curse keeps its minutes, its caster level check and what it leaves', () => {
  const { sheet } = read(`## Fen Drake
Large Dragon
Hit Dice: 8d12+24 (76 hp)
Initiative: +0
Speed: 40 ft.
AC: 20, touch 9, flat-footed 20
Attack: Bite +12 melee (2d6+5 plus fen rot)
Special Attacks: Fen rot
Saves: Fort +9, Ref +6, Will +6
Abilities: Str 21, Dex 10, Con 17, Int 10, Wis 10, Cha 10

Fen Rot (Su): Supernatural disease—bite, Fortitude DC 17, incubation period 1d4 minutes; damage 1d6 Con. It is a curse, and healing its victim takes a DC 22 caster level check. Whoever dies of it crumbles to dust.`);
  expect(sheet.attacks[0].riders[0].outcomes[0].affliction).toMatchObject({
    incubation: '1d4',
    inMinutes: true,
    supernatural: true,
    curseDc: 22,
    savesToRecover: null,
    body: 'remains',
  });
});
