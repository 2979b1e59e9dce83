import { describe, expect, test } from 'vitest';
import { readSpellRows } from '#shared/import/spell-rows';
import { built, levels } from '../../../support/builds';
import { startService } from '../../../support/service';

const giving = (name, power, uses?) => ({
  name,
  features: [{ parts: [{ kind: 'power', power: { key: name.toLowerCase(), name, ...power }, uses }] }],
});
const shaken = [{ kind: 'condition', condition: 'shaken', rounds: 'cl' }];
const hexbinder = {
  name: 'Hexbinder',
  casting: 1,
  castingAbility: 'cha',
  magic: 'arcane',
  ownSpells: { perDay: [[2], [2, 0], [3, 1]], known: [[2], [2, 1], [3, 2]] },
  ownList: [['light'], ['Doom', 'Fireball', 'Crow’s warning']],
  traits: [
    giving('Blast', { outcomes: [{ kind: 'damage', amount: '(ceil(cl / 2))d1', type: 'untyped' }] }),
    giving('Hex', { pool: 'hexes', outcomes: shaken }, 'level + cha'),
    giving('Dread', {
      pool: 'hexes',
      takes: 3,
      save: { kind: 'will', dc: '10 + floor(cl / 2) + cha' },
      outcomes: shaken,
    }),
    { name: 'Gloom', spellLike: [{ name: 'Darkness' }] },
  ],
};

async function campaignWith(content) {
  const app = await startService();
  await app.request('createCampaign', { name: 'Vale', preset: 'by-the-book' });
  if (content) await app.run('content.put', { content });
  return app;
}

describe('a class of the DM’s own', () => {
  async function withMorwen() {
    const app = await campaignWith({ classes: [hexbinder] });
    const career = [...levels('Wizard', 5), ...levels('Hexbinder', 3)];
    await app.run('build.create', { name: 'Morwen', ...built(career, { scores: { cha: 14, int: 12 } }) });
    const creature = app.named('Morwen').id;
    const offer = async (name) =>
      (await app.request('ownPowers', { creature })).find(({ power }) => power.name === name);
    return { app, creature, offer };
  }

  test('has its own slots and spell list, and the book’s lists keep their spells', async () => {
    const { app } = await withMorwen();
    expect(app.named('Morwen').sheet.spellcasting[1]).toMatchObject({ slots: [3, 2], mostKnown: [3, 2] });
    const listed = (await app.request('spellLists')).filter(({ levels }) => 'Hexbinder' in levels);
    expect(Object.fromEntries(listed.map(({ name, levels }) => [name, [levels.Hexbinder, levels.Wizard]]))).toEqual({
      Light: [0, 0],
      Doom: [1, undefined],
      Fireball: [1, 3],
      'Crow’s warning': [1, undefined],
    });
  });

  test('has powers that go by the level in it, and not by another class’s caster level', async () => {
    const { app, creature, offer } = await withMorwen();
    expect(await offer('Darkness')).toMatchObject({ casterLevel: 3, left: 'at will' });
    expect(await offer('Dread')).toMatchObject({ dc: 13 });
    await app.run('power.use', { creature, targets: [creature], ...(await offer('Blast')).source });
    await app.answer();
    expect(app.named('Morwen').wounds).toBe(2);
  });

  test('has a pool that its powers share, each at its own cost', async () => {
    const { app, creature, offer } = await withMorwen();
    expect((await offer('Dread')).left).toBe('5 of 5, takes 3');
    for (let uses = 0; uses < 3; uses++)
      await app.run('power.use', { creature, targets: [creature], ...(await offer('Hex')).source });
    expect(await offer('Hex')).toMatchObject({ left: '2 of 5', spent: false });
    expect(await offer('Dread')).toMatchObject({ left: '2 of 5, takes 3', spent: true });
  });

  test('has a page in the Reference, with its tables and its list', async () => {
    const app = await campaignWith({ classes: [hexbinder] });
    const { description } = await app.request('entry', { kind: 'classes', id: 'campaign:Hexbinder' });
    expect(description).toContain('|3|3 1|3 2');
    expect(description).toContain('Level 1 spells: *Doom*, *Fireball*');
  });

  test('under the book’s name has only the spells that it lists', async () => {
    const app = await campaignWith({ classes: [{ ...hexbinder, name: 'Bard' }] });
    expect((await app.request('spellLists')).filter(({ levels }) => 'Bard' in levels)).toHaveLength(4);
  });

  test('is refused if its table takes a spell away', async () => {
    const falling = { ...hexbinder, ownSpells: { perDay: [[2, 1], [2]] } };
    await expect(campaignWith({ classes: [falling] })).rejects.toThrow('level 2 has fewer spells of level 1');
  });
});

test('a class and a feat that were only named are listed, and count once they are defined', async () => {
  const app = await campaignWith(undefined);
  await app.run('build.create', { name: 'Tam', ...built(levels('Reaver', 2, { feats: [{ name: 'Oak Skin' }] })) });
  expect(await app.request('undefinedContent')).toEqual([
    { kind: 'classes', name: 'Reaver', holder: 'Tam' },
    { kind: 'feats', name: 'Oak Skin', holder: 'Tam' },
  ]);
  const feats = [
    { name: 'oak skin', features: [{ parts: [{ kind: 'modifier', modifier: { stat: 'ac', amount: 2 } }] }] },
  ];
  await app.run('content.put', { content: { classes: [{ name: 'Reaver', attack: 1 }], feats } });
  expect(await app.request('undefinedContent')).toEqual([]);
  expect(app.named('Tam').figures).toMatchObject({ bab: 2, ac: 12 });
});

describe('a file of content', () => {
  test('brings every entry to another campaign, and a spell’s kept effect with it', async () => {
    const spell = { name: 'Crow’s warning', school: 'divination', levels: {} };
    const app = await campaignWith({ classes: [hexbinder], spells: [spell] });
    const power = { key: 'own-crow', name: spell.name, outcomes: shaken };
    await app.run('power.keep', { power });
    const { classes } = app.campaign.content;
    const { name, text } = await app.request('exportContent');
    expect(name).toBe('Vale content.rulezero');
    const other = await campaignWith(undefined);
    await other.run('content.put', { content: await other.request('readContent', { text }) });
    expect(other.campaign.content).toEqual({ classes, spells: [{ ...spell, power }] });
  });

  test('says why it cannot be written or read', async () => {
    const app = await campaignWith(undefined);
    await expect(app.request('exportContent')).rejects.toThrow('no content of its own');
    const { text } = await app.request('exportRules');
    await expect(app.request('readContent', { text })).rejects.toThrow('holds house rules');
    const damaged = {
      format: 'rulezero',
      version: 2,
      kind: 'content',
      name: 'X',
      content: { classes: [{ name: 'A', hitDie: 0 }] },
    };
    await expect(app.request('readContent', { text: JSON.stringify(damaged) })).rejects.toThrow(/hitDie|hit die/i);
  });
});

test.each([
  ['2 — —\n3 0 —\n'],
  ['Level\t0\t1st\t2nd\r\n1st\t2\t\t\r\n2nd\t3\t0\t\r\n'],
  [
    '| Level | Special | 0 | 1st | 2nd |\n|---|---|---|---|---|\n| 1st | Hex 1/day | 2 | — | — |\n| 2nd | — x | 3 | 0+1 | — |',
  ],
  ['1: 2, -, -\n\n2: 3, 0*, -'],
])('a pasted spell table reads the same however it is laid out: %j', (text) =>
  expect(readSpellRows(text)).toEqual([
    [2, null, null],
    [3, 0, null],
  ]),
);
