import { describe, expect, test } from 'vitest';
import { followUps } from '#shared/campaign/follow-ups';
import { sheetRules } from '#shared/campaign/sheet-rules';
import { monsters } from '#shared/content/monsters';
import { abilityWithId } from '#shared/content/monsters/abilities';
import { abilityChoices, withAbility, withFigures, withoutAbility } from '#shared/content/monsters/granting';
import { rulesetFor } from '#shared/house-rules/registry';
import { blankAttack } from '#shared/import/attack-draft';
import { readGrowth, readHoard } from '#shared/import/ecology-text';
import { readRoutines, writeRoutines } from '#shared/import/routine-text';
import { draftOf, readDraft } from '#shared/import/sheet-draft';
import { readSymptoms, writeSymptoms } from '#shared/import/symptom-text';
import { growthText, hoardText, possessionsText } from '#shared/model/ecology-text';
import { sheetSchema } from '#shared/model/sheet';
import { sheetOf } from '../content/monsters/reference';

const rules = rulesetFor({});
const monsterRules = sheetRules(rules, { role: 'monster' });

function edit(sheet, change) {
  const before = { name: 'It', player: '', role: 'monster', xp: 0, sheet };
  const draft = draftOf(before);
  change(draft);
  const reading = readDraft(draft, before, monsterRules);
  return { ...reading, sheet: reading.details.sheet };
}

describe('full attacks', () => {
  const troll = () => sheetOf('Troll');

  test('a new natural weapon joins the others, and a sword has its own with the iterative attacks', () => {
    const { sheet } = edit({ ...troll(), bab: 6 }, ({ attacks }) =>
      attacks.push(
        { ...blankAttack(), name: 'Gore', bonus: '4', damage: '1d8+3' },
        { ...blankAttack(), name: 'Greatsword', bonus: '11', damage: '3d6+9' },
      ),
    );
    expect(writeRoutines(sheet)).toBe(
      '2 × Claw +9 (1d6+6) and Bite +4 (1d6+3) and Gore +4 (1d8+3)\nGreatsword +11/+6 (3d6+9)',
    );
  });

  test.each([
    '4 claws and bite +5 (2d6)',
    '4x CLAW +9 melee (1d6+6), Bite +5 (2d6)\n\n',
    '4 claws +9 & bite +5 (2d6 plus poison)',
  ])('“%s” is read', (text) => {
    const { sheet } = edit(troll(), (draft) => (draft.routines = text));
    expect(writeRoutines(sheet)).toBe('4 × Claw +9 (1d6+6) and Bite +5 (2d6)');
  });

  test('a weapon that it lacks is named', () => {
    expect(edit(troll(), (draft) => (draft.routines = 'sting +3'))).toMatchObject({
      sound: false,
      routineProblem: '“sting” is not one of its weapons: Claw or Bite. Add it above first.',
    });
  });
});

test('every built-in monster’s lines read back as they are written', () => {
  for (const { name, sheet } of monsters) {
    const lines = writeRoutines(sheet);
    expect(writeRoutines({ ...sheet, routines: readRoutines(lines, { ...sheet, routines: [] }) }), name).toBe(lines);
    if (sheet.advancement) expect(readGrowth(growthText(sheet.advancement)), name).toEqual(sheet.advancement);
    if (sheet.treasure) expect(hoardText(readHoard(hoardText(sheet.treasure))), name).toBe(hoardText(sheet.treasure));
  }
});

test('a wyvern typed up to 10d12+20 is offered the hit points, attacks, saves and DC of 10 Hit Dice', () => {
  const before = sheetOf('Wyvern');
  const { sheet } = followUps(before, edit(before, ({ fields }) => (fields.hpDice = '10d12 + 20')).sheet, rules);
  expect(sheet).toMatchObject({
    hpDice: '10d12+20',
    hp: 85,
    racialHitDice: 10,
    bab: 10,
    grapple: 18,
    fort: 9,
    ref: 8,
    will: 8,
  });
  expect(sheet.routines[0].map(({ bonus }) => bonus)).toEqual([13, 11, 11, 11, 11, 11]);
  expect(sheet.attacks[0].riders[0].outcomes[0].affliction.dc).toBe(19);
});

test('an aranea’s web follows its Hit Dice too', () => {
  const before = sheetOf('Aranea');
  const { sheet } = followUps(before, edit(before, ({ fields }) => (fields.racialHitDice = '8')).sheet, rules);
  expect(sheet).toMatchObject({ hpDice: '8d10+16', hp: 60 });
  expect(sheet.features.find(({ id }) => id === 'web').params.dc).toBe(16);
});

test('typed possessions become items, and those left alone keep what was done to them', () => {
  const typed = (sheet, text) => edit(sheet, ({ fields }) => (fields.possessions += text)).sheet;
  const first = typed(sheetOf('Troll'), '+1 flaming cold iron longsword, 2 potions of haste, a stuffed owl');
  expect(first.possessions).toMatchObject([
    { enhancement: 1, material: 'cold iron', weapon: { like: 'longsword' }, equipped: true },
    { kind: 'potion', quantity: 2, spell: { name: 'Haste' } },
    { name: 'Stuffed owl', kind: 'goods' },
  ]);
  first.possessions[2].price = 40;
  const { possessions } = typed(first, ', chainmail');
  expect(possessionsText(possessions)).toBe(
    '+1 flaming cold iron longsword, 2 × Potion of haste, Stuffed owl, Chainmail',
  );
  expect(possessions[2].price).toBe(40);
  expect(new Set(possessions.map(({ id }) => id)).size).toBe(4);
});

describe('special abilities', () => {
  const nothing = { features: [], powers: [] };

  test('each can be given to a creature, and leaves a sheet that can be saved', () => {
    const ogre = sheetOf('Ogre');
    for (const { id } of abilityChoices()) {
      const given = withAbility(nothing, abilityWithId(id), ogre);
      expect(given, id).not.toEqual(nothing);
      expect(sheetSchema.safeParse({ hp: 1, ...given }).error, id).toBeUndefined();
    }
  });

  test('a web takes its DC from its new holder, follows its figures, and keeps other changes', () => {
    const web = abilityWithId('web');
    const given = withAbility(nothing, web, sheetOf('Troll'));
    // 10, half of 6 Hit Dice, and +6 for Constitution 23.
    expect(given.features[0].params.dc).toBe(19);
    given.powers[0].name = 'Snare';
    const changed = withFigures(given, web, { uses: 2 });
    expect(changed).toMatchObject({
      features: [{ params: { dc: 19, uses: 2 } }],
      powers: [{ name: 'Snare', uses: 2 }],
    });
    expect(withoutAbility(changed, web)).toEqual(nothing);
  });

  test('what a poison does is typed as text', () => {
    const symptoms = readSymptoms('2d6 con; paralysis for 1d4 minutes, death');
    expect(symptoms).toEqual([
      { kind: 'ability', ability: 'con', amount: '2d6' },
      { kind: 'condition', condition: 'paralyzed', rounds: '(1d4)*10' },
      { kind: 'death' },
    ]);
    expect(readSymptoms(writeSymptoms(symptoms))).toEqual(symptoms);
  });
});
