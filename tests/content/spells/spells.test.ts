import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { newState } from '#shared/campaign/session';
import { classPowers, hazards, potions, spellNamed, spells, thrownItems } from '#shared/content/spells';
import { diceFrom } from '#shared/engine/dice';
import { Table } from '#shared/engine/table';
import { average } from '#shared/formula/evaluate';
import { rulesetFor } from '#shared/house-rules/registry';
import { powerSchema } from '#shared/model/power';
import { sheetSchema } from '#shared/model/sheet';
import { stateSchema } from '#shared/model/state';
import { addCreature } from '#shared/rules/creature/new-creature';
import { usePower } from '#shared/rules/resolution/powers/powers';
import { cast, spell } from '../../support/casting';
import { scene } from '../../support/scene';

const everything = [...spells, ...classPowers, ...potions, ...thrownItems, ...hazards];

test('there are at least 120, each under a key of its own', () => {
  expect(new Set(everything.map(({ key }) => key)).size).toBe(everything.length);
  expect(everything.length).toBeGreaterThanOrEqual(120);
});

/** Between them, these meet every spell's conditions. */
const subjects = [
  { alignment: 'Lawful evil', racialHitDice: 1, hp: 45, attacks: [{ name: 'Blade', bonus: 1, damage: '1d8' }] },
  { alignment: 'Chaotic good', type: 'Outsider', racialHitDice: 5, hp: 140 },
  { type: 'Undead', racialHitDice: 8, hp: 90 },
  { type: 'Animal', racialHitDice: 3, hp: 30 },
].map((sheet) => sheetSchema.parse({ fort: -10, ref: -10, will: -10, ...sheet }));
const ailments = ['paralyzed', 'petrified', 'blinded'];
const wasting = powerSchema.parse({
  key: 'wasting',
  name: 'Wasting',
  outcomes: [
    { kind: 'ability', ability: 'str', amount: '2' },
    { kind: 'affliction', affliction: { type: 'disease', name: 'Wasting', dc: 30, incubation: '1', damage: [] } },
  ],
});

test.each(everything.map((power) => [power.name, power]))('%s does something at every caster level', (_, entry) => {
  const power = powerSchema.parse(entry);
  for (const casterLevel of [3, 9, 20]) {
    const state = newState('Spells', {}, casterLevel);
    const table = new Table(state, rulesetFor({}), {
      dice: { ...diceFrom(state.generator), die: (sides) => Math.ceil(0.7 * sides) },
      record: true,
    });
    const add = (sheet) => addCreature(table, { name: 'Subject', role: 'npc', side: 'party', sheet });
    const user = add(sheetSchema.parse({ hp: 50, bab: 20, abilities: { cha: 18 } }));
    const targets = [...subjects, subjects[0]].map(add);
    for (const target of targets) target.wounds = 20;
    targets[4].effects.push(
      { id: 'hex', key: 'hex', name: 'Hex', origin: 'spell', conditions: ailments, ends: null },
      { id: 'curse', key: 'cursed', name: 'Curse', origin: 'spell', tags: ['curse'], ends: null },
    );
    usePower(table, null, wasting, [targets[0]]);
    table.settle();
    const before = structuredClone(targets);
    // Shared among several, it only allows new saves.
    const aimed = power.key === 'remove-paralysis' ? [targets[4]] : targets;
    usePower(table, user, { ...power, casterLevel }, aimed, { form: { name: 'Wolf', sheet: subjects[3] } });
    table.settle();
    expect(targets, `at caster level ${casterLevel}`).not.toEqual(before);
    expect(stateSchema.safeParse(state).error).toBeUndefined();
  }
});

// prettier-ignore
test.each([
  ['fireball', 5, '5d6'], ['fireball', 15, '10d6'], ['burning hands', 9, '5d4'], ['cone of cold', 20, '15d6'],
  ['cure light wounds', 9, '1d8+5'], ['cure moderate wounds', 7, '2d8+7'], ['cure serious wounds', 20, '3d8+15'],
  ['Cure Critical Wounds, Mass', 17, '4d8+17'], ['searing light', 7, '3d8'], ['disintegrate', 11, '22d6'], ['harm', 20, '150'],
  ['potion of cure light wounds', 1, '1d8+1'], ['potion of cure moderate wounds', 3, '2d8+3'], ['potion of cure serious wounds', 5, '3d8+5'],
])('%s at caster level %i comes to %s', (name, level, dice) => {
  expect(average(spellNamed(name).outcomes[0].amount, () => level)).toBe(average(dice));
});

// prettier-ignore
test.each([
  ['haste', 7, 7, { ac: 11, ref: 1, speed: 40 }], ['mage armor', 5, 3000, { ac: 14, touch: 10 }],
  ['shield of faith', 12, 120, { ac: 14, touch: 14 }], ['barkskin', 5, 500, { ac: 12 }], ['barkskin', 12, 1200, { ac: 15, touch: 10 }],
  ['enlarge person', 3, 30, { str: 12, dex: 8, ac: 8, grapple: 5 }], ['heroism', 5, 500, { will: 2 }],
  ['bear’s endurance', 3, 30, { con: 14, fort: 2, maxHp: 116 }], ['divine power', 8, 8, { bab: 8, str: 16 }],
])('%s at caster level %i lasts %i rounds and gives %j', (name, level, rounds, figures) => {
  const table = scene({ dwarf: { speed: 20, classes: [{ name: 'Cleric', level: 8 }] } });
  table.use('dwarf', spell(name, level), 'dwarf');
  expect(table.get('dwarf').figures).toMatchObject(figures);
  expect(table.get('dwarf').effects[0].ends.at - table.state.now).toBe(rounds);
});

test.each([
  [1, 1, 14],
  [11, 3, 16],
  [20, 6, 18],
])('a barbarian of level %i rages %i times a day at Strength %i', (level, uses, str) => {
  const table = scene({ barbarian: { classes: [{ name: 'Barbarian', level }] } });
  const [rage] = table.get('barbarian').grantedPowers;
  cast(table, rage, 'barbarian');
  expect([rage.uses, table.get('barbarian').figures.str]).toEqual([uses, str]);
});

const folder = '../shared/srd/spells';

describe.skipIf(!existsSync(folder))('against the SRD, where a copy lies beside the repository', () => {
  const classes = { 'Sor/Wiz': 'wiz', Wiz: 'wiz', Clr: 'clr', Drd: 'drd', Brd: 'brd', Pal: 'pal', Rgr: 'rgr' };
  const saveNames = { fort: 'Fortitude', ref: 'Reflex', will: 'Will' };
  const text = existsSync(folder)
    ? readdirSync(folder)
        .filter((file) => file.startsWith('spells-'))
        .map((file) => readFileSync(`${folder}/${file}`, 'utf8'))
        .join('\n')
    : '';
  const entries = new Map(text.split('\n## ').map((entry) => [entry.split('\n')[0].trim().toLowerCase(), entry]));

  test.each(spells.map((each) => [each.name, each]))(
    '%s has its school, levels, save and spell resistance',
    (name, each) => {
      const entry =
        entries.get(
          name
            .toLowerCase()
            .replace(/ \(.*/, '')
            .replace(/^(mass|greater|lesser) (.*)/, '$2, $1'),
        ) ?? entries.get(name.toLowerCase());
      const field = (label) => new RegExp(`\\*\\*${label}:\\*\\* *(.*)`).exec(entry)?.[1];
      expect(entry.split('\n').filter(Boolean)[1].toLowerCase()).toContain(each.tags[0]);
      const levels = [...field('Level').matchAll(/([\w/]+) (\d)/g)].flatMap(([, list, level]) =>
        list in classes ? [[classes[list], Number(level)]] : [],
      );
      const { domain, ...listed } = each.levels;
      expect(listed).toEqual(Object.fromEntries(levels));
      if (domain) expect(field('Level')).toContain(domain);
      if (['self', 'ally', 'allies'].includes(each.aim)) return;
      const [save, resistance] = [field('Saving Throw'), field('Spell Resistance')];
      // Silence is cast at a point in space, which has no save and no resistance.
      if (each.key === 'silence') return;
      if (save && each.save && save !== 'See text') expect(save).toContain(saveNames[each.save.kind]);
      if (save && !each.save) expect(save).toMatch(/^No|enervation/);
      if (resistance) expect(each.spellResistance).toBe(resistance.startsWith('Yes'));
    },
  );
});
