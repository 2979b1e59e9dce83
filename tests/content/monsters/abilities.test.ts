import { describe, expect, test } from 'vitest';
import { entriesOf } from '#shared/content/entries';
import { abilitiesNamed, monsterAbilities } from '#shared/content/monsters/abilities';
import { web } from '#shared/content/monsters/abilities/brute-force';
import { createSpawn, summon } from '#shared/content/monsters/abilities/calling';
import { auraOfMenace, protectiveAura } from '#shared/content/monsters/abilities/celestial';
import { alternateForm, changeShape } from '#shared/content/monsters/abilities/shapes';
import {
  damage,
  deathThroes,
  frightfulPresence,
  gaze,
  petrification,
  swallowWhole,
  trample,
} from '#shared/content/monsters/special-attacks';
import { spellNamed } from '#shared/content/spells';
import { d4, d6, d8, d20, d100, scene } from '../../support/scene';
import { having, powerOf } from './reference';

const dagger = { name: 'Dagger', weapon: { kind: 'dagger' }, bonus: 10, damage: '1d4+5', types: ['piercing'] };
const jaws = { name: 'Bite', weapon: { kind: 'bite' }, natural: true, bonus: 10, damage: '1d8' };
const effectsOn = (table, key) => table.get(key).effects.map(({ name }) => name);

test('every ability has an id of its own and a description, and is an entry', async () => {
  const ids = monsterAbilities.map(({ about }) => about.id);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
  expect(monsterAbilities.filter(({ about }) => about.description.length < 40).map(({ about }) => about.id)).toEqual(
    [],
  );
  expect((await entriesOf('abilities')).map(({ id }) => id)).toEqual(ids);
  expect((await entriesOf('types')).find(({ id }) => id === 'undead').figures[0]).toEqual(['Hit Die', 'd12']);
});

test('a name from a stat block finds its ability, which takes that block’s figures', () => {
  expect(abilitiesNamed('Summon Devil')[0].about.id).toBe('summon');
  expect(abilitiesNamed('aura of menace')[0].grant({ dc: 19 }).powers[0]).toMatchObject({
    save: { dc: 19 },
    dcAbility: 'cha',
  });
});

describe('swallow whole', () => {
  function swallowed() {
    const worm = {
      size: 'Huge',
      grapple: 20,
      attacks: [jaws],
      ...having(swallowWhole('2d6', '4', 'acid', 12, 14), 'improved grab'),
    };
    const table = scene({ hero: { attacks: [dagger] }, worm });
    table.start({ worm: 20, hero: 10 });
    table.dice(d20(10), d8(1), d20(10), d20(10), d20(10), d20(10), d8(2));
    table.attack('worm', 'hero');
    table.use('worm', powerOf(table, 'worm', 'Swallow whole'), 'hero');
    table.dice(d6(1), d6(2));
    table.next();
    return table;
  }

  test('takes a grapple check, deals the bite, and then hurts each round', () => {
    const table = swallowed();
    expect(table.damageTo('hero')).toBe(1 + 2 + 3 + 4);
    expect([table.get('hero').conditions, table.get('worm').conditions]).toEqual([['grappling'], []]);
  });

  test('a light blade cuts a way out, at −4 against the gullet', () => {
    const table = swallowed();
    for (const dice of [[d20(7)], [d20(8), d4(1)]]) {
      table.dice(dice);
      table.act('hero', 'cut-a-way-out');
    }
    expect(effectsOn(table, 'hero')).toEqual(['Swallowed']);
    table.dice(d20(8), d4(1));
    table.act('hero', 'cut-a-way-out');
    expect([effectsOn(table, 'hero'), table.damageTo('worm')]).toEqual([[], 12]);
  });

  test('ends when the swallower falls', () => {
    const table = swallowed();
    table.setHp('worm', -10);
    expect(effectsOn(table, 'hero')).toEqual([]);
  });
});

test('a hold with one limb is at −20, and leaves the holder free', () => {
  const table = scene({ hero: {}, squid: { size: 'Huge', grapple: 30, attacks: [jaws], ...having('improved grab') } });
  table.reply('limb');
  table.dice(d20(10), d8(1), d20(10), d20(19));
  table.attack('squid', 'hero');
  expect(table.get('squid')).toMatchObject({ conditions: [], figures: { grapple: 10 } });
  expect(table.get('hero').conditions).toEqual(['grappling']);
});

test('a trample spares an equal in size, and whoever strikes back at −4 has no save', () => {
  const table = scene({
    hero: { attacks: [dagger] },
    ogre: { size: 'Large' },
    ox: { size: 'Large', ac: 17, ...having(trample('1d8+4', 15)) },
  });
  table.reply('attack');
  table.dice(d20(10), d8(6));
  table.use('ox', powerOf(table, 'ox', 'Trample'), 'hero', 'ogre');
  expect(['hero', 'ogre', 'ox'].map(table.damageTo)).toEqual([10, 0, 0]);
});

test('a web entangles until it is burst, at 4 above its Escape Artist DC', () => {
  const table = scene({ hero: {}, spider: having(web({ dc: 13 })) });
  table.dice(d20(15));
  table.use('spider', powerOf(table, 'spider', 'Web'), 'hero');
  table.dice(d20(16));
  table.act('hero', 'burst-the-web');
  expect(table.get('hero').conditions).toEqual(['entangled']);
  table.dice(d20(17));
  table.act('hero', 'burst-the-web');
  expect(table.get('hero').conditions).toEqual([]);
});

test('whoever shuts its eyes to a gaze needs no save, and misses the gazer half of the time', () => {
  const table = scene({ hero: { attacks: [dagger] }, medusa: having(gaze(petrification('Gaze', 15))) });
  table.reply('shuts');
  table.start({ hero: 20, medusa: 10 });
  table.dice(d20(15), d100(50));
  table.attack('hero', 'medusa');
  expect(table.damageTo('medusa')).toBe(0);
});

test('frightful presence meets foes as the creature attacks', () => {
  const hero = { classes: [{ name: 'Fighter', level: 5 }] };
  const table = scene({ hero, wyrm: { racialHitDice: 12, attacks: [jaws], ...having(frightfulPresence(20, 90)) } });
  table.start({ wyrm: 20, hero: 10 });
  table.dice(d20(5), [1, 1, 1, 1].map(d6), d20(1));
  table.attack('wyrm', 'hero');
  expect(table.get('hero').conditions).toContain('shaken');
});

test('death throes go off as the creature falls', () => {
  const table = scene({ hero: { hp: 200 }, fiend: having(deathThroes(30, damage('40'))) });
  table.start({ hero: 20, fiend: 10 });
  table.dice(d20(5));
  table.setHp('fiend', -10);
  expect(table.damageTo('hero')).toBe(40);
});

test('a slain humanoid rises as spawn, and joins its maker', () => {
  const table = scene({
    hero: { hp: 1 },
    other: {},
    maker: { attacks: [{ ...jaws, damage: '20' }], ...having(createSpawn({ spawn: 'Wight' })) },
  });
  table.start({ maker: 20, other: 15, hero: 10 });
  table.dice(d20(10), d4(1));
  table.attack('maker', 'hero');
  table.dice(d20(1));
  table.next(2);
  expect(Object.values(table.state.creatures).at(-1)).toMatchObject({ name: 'Wight', side: 'foe', sheet: { hp: 26 } });
  expect(table.get('hero').death.undead).toBe(true);
});

test.each([
  [36, 0],
  [35, 2],
])('a summons at 35%% and a roll of %i brings %i', (roll, count) => {
  const table = scene({ hero: {}, demon: having(summon({ calls: '1d4 Dretch 35%' })) });
  table.start({ demon: 20, hero: 10 });
  table.dice(d100(roll), count ? [d4(count)] : []);
  table.use('demon', powerOf(table, 'demon', 'Summon'));
  expect(Object.values(table.state.fight.combatants).filter(({ summoned }) => summoned)).toHaveLength(count);
});

describe('another shape', () => {
  const own = {
    type: 'Undead',
    ac: 16,
    included: [{ stat: 'ac', type: 'natural armor', amount: 6 }],
    abilities: { str: 20, con: null },
    defenses: { fastHealing: 5 },
  };

  test('an alternate form has the wolf’s body, and keeps its type and qualities', () => {
    const table = scene({ it: { ...own, ...having(alternateForm({ forms: 'Wolf' })) } });
    table.act('it', 'take-an-alternate-form');
    expect(table.get('it')).toMatchObject({
      figures: { str: 13, dex: 15, con: null, ac: 14, speed: 50 },
      inForm: { type: 'Undead' },
      defenses: { fastHealing: 5 },
      attacks: [{ name: 'Bite', damage: '1d6+1' }],
    });
    table.act('it', 'return-to-its-own-form');
    expect(table.get('it').figures.str).toBe(20);
  });

  test('a changed shape keeps the scores and the hide too', () => {
    const table = scene({ it: { ...own, ...having(changeShape({ forms: 'Wolf' })) } });
    table.act('it', 'change-shape');
    expect(table.get('it')).toMatchObject({
      figures: { str: 20, dex: 10, ac: 16, speed: 50 },
      attacks: [{ name: 'Bite' }],
    });
  });
});

test('a protective aura adds 4 to AC against the evil, and keeps a magic missile off', () => {
  const table = scene({
    mage: { alignment: 'Neutral evil', casterLevel: 1, attacks: [dagger] },
    angel: { ac: 12, ...having(protectiveAura()) },
  });
  table.dice(d20(5));
  table.attack('mage', 'angel');
  table.use('mage', spellNamed('Magic missile'), 'angel');
  expect(table.damageTo('angel')).toBe(0);
});

test('an aura of menace lasts until its victim hits the archon', () => {
  const table = scene({ hero: { attacks: [dagger] }, archon: having(auraOfMenace({ dc: 16 })) });
  table.dice(d20(5));
  table.start({ hero: 20, archon: 10 });
  expect(table.get('hero').figures).toMatchObject({ ac: 8, will: -2 });
  table.dice(d20(10), d4(1));
  table.attack('hero', 'archon');
  table.next(2);
  expect(table.get('hero').figures.ac).toBe(10);
});

test('a blade does nothing to an ethereal creature', () => {
  const table = scene({
    hero: { attacks: [dagger], features: ['see invisibility'] },
    spider: having('ethereal jaunt'),
  });
  table.act('spider', 'become-ethereal');
  table.dice(d20(15), d4(4));
  table.attack('hero', 'spider');
  expect(table.damageTo('spider')).toBe(0);
});
