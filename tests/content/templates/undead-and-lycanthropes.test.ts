import { describe, expect, test } from 'vitest';
import { entriesOf } from '#shared/content/entries';
import { improve } from '#shared/content/monsters/improving';
import { wereForm } from '#shared/content/monsters/templated/were-forms';
import { templates } from '#shared/content/templates';
import { rulesetFor } from '#shared/house-rules/registry';
import { sheetSchema } from '#shared/model/sheet';
import { built, levels, problemsIn } from '../../support/builds';
import { d4, d6, d8, d20, scene } from '../../support/scene';
import { answersOf, foe, powerOf, sheetOf } from '../monsters/reference';

const rules = rulesetFor({});
// prettier-ignore
const warrior = sheetSchema.parse({
  type: 'Humanoid', subtypes: ['human'], classes: [{ name: 'Warrior', level: 1 }], racialHitDice: 0, cr: 0.5, hp: 5, hpDice: '1d8+1', bab: 1, grapple: 2, fort: 3, ref: 0, will: -1,
  abilities: { str: 13, dex: 11, con: 12, int: 10, wis: 9, cha: 8 },
});
const made = (sheet, ...names) => improve({ name: 'It', sheet }, { templates: names }, rules).sheet;
const classed = (name, count, ...names) =>
  improve({ name: 'It', sheet: warrior }, { levels: [{ name, count }], templates: names, gear: false }, rules).sheet;
const asFoe = (sheet) => ({ role: 'monster', ...sheet });
const effectsOn = (table, key) => table.get(key).effects.map(({ name }) => name);

test('every template is an entry', async () => {
  const entries = await entriesOf('templates');
  expect(entries.map(({ name }) => name)).toEqual(templates.map(({ name }) => name));
  expect(entries.filter(({ description }) => description.length < 100).map(({ name }) => name)).toEqual([]);
});

describe('lycanthropes', () => {
  // The bestiary's are held to the SRD's blocks. The human forms wear armor.
  const body = (sheet, ...left) => {
    const { ac, touch, flatFooted, firstAttackBonus, firstAttackDamage, initiative, ...rest } = answersOf(sheet);
    return left.length > 0 ? rest : { ...rest, ac, touch, flatFooted };
  };

  test.each([
    ['Werewolf', 'Wolf', 'Wolf'],
    ['Werebear', 'Brown Bear', 'Bear'],
    ['Wereboar', 'Boar', 'Boar'],
  ])('a human warrior comes out as the SRD’s %s, in each form', (name, animal, beast) => {
    const human = made(warrior, name);
    const form = (which) => wereForm(human, which, { name: animal, animal: sheetOf(animal), afflicted: false }, rules);
    expect(body(human, 'armor')).toEqual(body(sheetOf(`${name}, Human Form`), 'armor'));
    expect(body(form('hybrid'))).toEqual(body(sheetOf(name)));
    expect(body(form('animal'))).toEqual(body(sheetOf(`${name}, ${beast} Form`)));
  });

  test('one made from the template changes form, and its bite carries the curse', () => {
    const table = scene({ hero: { hp: 30 }, it: asFoe(made(warrior, 'Werewolf')) });
    table.act('it', 'change-to-hybrid-form');
    expect(table.get('it').figures).toMatchObject({ str: 15, dex: 15, ac: 16 });
    table.damage('it', 12, { damageType: 'slashing' });
    expect(table.damageTo('it')).toBe(2);
    table.dice(d20(15), d6(1), d20(14));
    table.attack('it', 'hero', { attack: table.get('it').attacks.findIndex(({ name }) => name === 'Bite') });
    expect(effectsOn(table, 'hero')).toContain('Lycanthropy');
    table.act('it', 'change-to-humanoid-form');
    expect(table.get('it').figures.str).toBe(13);
  });

  test('the bestiary’s werewolf changes among its printed forms', () => {
    const table = scene({ it: foe('Werewolf') });
    table.act('it', 'change-to-animal-form');
    expect(table.get('it').figures.speed).toBe(50);
    table.act('it', 'change-to-humanoid-form');
    expect(table.get('it').figures).toMatchObject({ str: 13, ac: 17 });
  });

  test('an afflicted fighter from the builder turns when it loses a quarter of its hit points', () => {
    const table = scene({
      hero: { ...built(levels('Fighter', 2), { templates: ['Werewolf (afflicted)'] }), allow: true },
      it: foe('Orc'),
    });
    expect(table.get('hero').sheet).toMatchObject({ bab: 2 + 1, fort: 3 + 3, will: 2 + 1, levelAdjustment: 2 });
    table.start({ it: 20, hero: 10 });
    table.dice(d20(10));
    table.damage('hero', 10);
    table.next();
    expect(table.get('hero').figures).toMatchObject({ speed: 50, dex: 14 });
  });

  test('the animal must be within one size', () => {
    expect(() => made(sheetOf('Goblin'), 'Werebear')).toThrow('within one size');
    expect(() => made(sheetOf('Troll'), 'Dire werewolf', 'Werebear')).toThrow('already');
  });
});

describe('a vampire', () => {
  test('has d12s, no Constitution, and what the template lists', () => {
    const [living, sheet] = [classed('Fighter', 5), classed('Fighter', 5, 'Vampire')];
    expect(sheet).toMatchObject({
      type: 'Undead',
      hpDice: '5d12',
      hp: 32,
      fort: 4,
      cr: 7,
      levelAdjustment: 8,
      ac: living.ac + 6 + 2,
      subtypes: ['augmented humanoid', 'human'],
    });
    expect(sheet.abilities).toMatchObject({ str: living.abilities.str + 6, con: null });
    expect(sheet.defenses).toEqual(sheetOf('Vampire').defenses);
    expect(sheet.skills.bluff).toBe(8 + Math.floor(sheet.abilities.cha / 2) - 5);
    expect(sheet.powers.find(({ name }) => name === 'Dominate').save.dc).toBe(
      10 + 2 + Math.floor(sheet.abilities.cha / 2) - 5,
    );
  });

  test.each([
    ['printed', () => asFoe(classed('Sorcerer', 5, 'Vampire'))],
    ['built', () => ({ ...built(levels('Sorcerer', 5), { templates: ['Vampire'] }), allow: true, side: 'foe' })],
  ])('%s, it drains two levels with its slam, and its victim will rise', (_, vampire) => {
    const table = scene({
      hero: { type: 'Humanoid', hp: 40, classes: [{ name: 'Fighter', level: 2 }], racialHitDice: 0 },
      it: vampire(),
    });
    expect(table.get('it').sheet.abilities.con).toBeNull();
    table.start({ it: 20, hero: 10 });
    table.dice(d20(15), d6(1), d4(1));
    table.attack('it', 'hero', { attack: table.get('it').attacks.findIndex(({ name }) => name === 'Slam') });
    expect(table.get('hero').life).toBe('dead');
    table.damage('it', 12, { damageType: 'cold' });
    expect(JSON.stringify(table.state.creatures)).toContain('Rises as vampire spawn');
  });

  test('the children of the night take 2d6 rounds to come', () => {
    const table = scene({ hero: {}, it: foe('Vampire') });
    table.start({ it: 20, hero: 10 });

    table.dice(d6(1), d6(1), d6(2));
    table.use('it', powerOf(table, 'it', 'Children of the night'));
    expect(Object.values(table.state.fight.combatants).flatMap(({ arrival }) => arrival?.round ?? [])).toEqual([4, 4]);
  });

  test('sunlight destroys it in the second round', () => {
    const table = scene({ hero: {}, it: foe('Vampire') });
    table.start({ it: 20, hero: 10 });
    table.act('it', 'be-caught-in-sunlight');
    table.next(3);
    expect(table.get('it').life).toBe('dead');
  });
});

describe('a lich', () => {
  test('needs a caster level of 11, in the bestiary and in the builder', () => {
    expect(() => classed('Wizard', 10, 'Lich')).toThrow('caster level of 11');
    expect(classed('Wizard', 11, 'Lich')).toMatchObject({ hp: 71, cr: 13, defenses: sheetOf('Lich').defenses });
    const table = scene({ hero: { ...built(levels('Wizard', 2), { templates: ['Lich'] }), allow: true } });
    expect(JSON.stringify(problemsIn(table, 'hero'))).toContain('caster level of 11');
    expect(table.get('hero').figures.ac).toBe(15);
  });

  test('its touch harms, and paralyzes for good', () => {
    const table = scene({ hero: { hp: 30 }, it: asFoe(classed('Wizard', 11, 'Lich')) });
    table.dice(d20(15), d20(2), d8(3), d20(2));
    table.use('it', powerOf(table, 'it', 'Paralyzing touch'), 'hero');
    expect([table.damageTo('hero'), effectsOn(table, 'hero')]).toEqual([8, ['Paralyzed by a lich']]);
  });
});

describe('a ghost', () => {
  test('loses its hide against the material, and deflects by its Charisma', () => {
    const sheet = made(sheetOf('Minotaur'), 'Ghost', 'Ghost’s frightful moan');
    const table = scene({ it: asFoe(sheet) });
    expect(table.get('it').figures.ac).toBe(10 - 1 + 1);
    expect(sheet).toMatchObject({ hp: 39, cr: 6, otherSpeeds: { fly: 30 }, maneuverability: 'perfect' });
    expect(powerOf(table, 'it', 'Frightful moan').save.dc).toBe(10 + 3 + 1);
  });

  test('its touch harms the living, and its sword passes through them', () => {
    const table = scene({ hero: { hp: 30 }, it: foe('Ghost') });
    table.dice(d20(15), d6(4), d20(15));
    table.use('it', powerOf(table, 'it', 'Corrupting touch'), 'hero');
    table.attack('it', 'hero');
    expect(table.damageTo('hero')).toBe(4);
  });

  test('only a ghost takes a ghost’s attack', () => {
    expect(() => made(warrior, 'Ghost’s malevolence')).toThrow('ghost first');
  });
});

test('a half-fiend minotaur has wings, defences and spell-like abilities by its Hit Dice', () => {
  const sheet = made(sheetOf('Minotaur'), 'Half-fiend');
  expect(sheet).toMatchObject({
    type: 'Outsider',
    cr: 6,
    otherSpeeds: { fly: 30 },
    defenses: { spellResistance: 16, immunities: ['poison'] },
  });
  expect(sheet.spellLike).toMatchObject([
    { name: 'Darkness', uses: 3, casterLevel: 6 },
    { name: 'Desecrate' },
    { name: 'Unholy Blight' },
  ]);
  expect(sheet.routines.at(-1).map(({ attack }) => sheet.attacks[attack].name)).toEqual(['Claw', 'Claw', 'Bite']);
});

test('a half-celestial paladin flies at twice its speed', () => {
  const sheet = classed('Paladin', 11, 'Half-celestial');
  expect(sheet).toMatchObject({ cr: 14, otherSpeeds: { fly: 60 }, maneuverability: 'good', levelAdjustment: 4 });
  expect(sheet.spellLike.map(({ name }) => name)).toContain('Holy Word');
});
