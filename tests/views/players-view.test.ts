import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sampleTraps } from '#shared/content/traps/samples';
import { scene } from '../support/scene';
import { startService } from '../support/service';

const names = (view) => view.creatures.map(({ name }) => name);
const turn = ({ creatures, turn }) =>
  [turn.active, turn.next].map((id) => creatures.find((each) => each.id === id)?.name);
const monster = (fields = {}) => ({ role: 'monster', ...fields });

describe('hidden creatures', () => {
  test('an assassin’s turn changes nothing, and it is never next', () => {
    const table = scene({ fighter: {}, wizard: {}, assassin: monster({ hidden: true }) });
    table.start({ fighter: 20, assassin: 15, wizard: 10 });
    const before = table.players();
    expect(turn(before)).toEqual(['fighter', 'wizard']);
    table.next();
    expect(table.active).toBe('assassin');
    expect(table.players()).toEqual(before);
    table.next();
    expect(turn(table.players())).toEqual(['wizard', 'fighter']);
  });

  test('a fight that opens on a hidden turn shows nothing until a seen one, and a later round waits likewise', () => {
    const table = scene({ fighter: {}, ogre: monster(), assassin: monster({ hidden: true }) });
    const before = table.players();
    expect(names(before)).toEqual(['fighter']);
    table.start({ assassin: 20, fighter: 15, ogre: 10 });
    expect(table.players()).toEqual(before);
    table.next(3);
    expect(table.state.fight.round).toBe(2);
    expect(table.players().turn.round).toBe(1);
  });

  test('when the active creature vanishes, the next is still the one after it', () => {
    const table = scene({ fighter: {}, wizard: {}, imp: monster() });
    table.start({ fighter: 20, imp: 15, wizard: 10 });
    table.next();
    table.run('fight.hide', { creatures: ['imp'], hidden: true });
    expect(turn(table.players())).toEqual([undefined, 'wizard']);
  });

  test('of four goblins with two hidden, players and DM see 1 and 2, and a later reveal is 3', () => {
    const goblin = (hidden) => monster({ name: 'Goblin', hidden });
    const table = scene({ first: goblin(false), second: goblin(true), third: goblin(true), fourth: goblin(false) });
    table.start({ first: 20, second: 15, third: 10, fourth: 5 });
    expect(names(table.players())).toEqual(['Goblin 1', 'Goblin 2']);
    expect([table.get('first').name, table.get('fourth').name]).toEqual(['Goblin 1', 'Goblin 2']);
    table.run('fight.hide', { creatures: ['third'], hidden: false });
    expect(names(table.players())).toEqual(['Goblin 1', 'Goblin 3', 'Goblin 2']);
    expect(table.get('third').name).toBe('Goblin 3');
  });

  test('the DM tells hidden ghouls apart by letters, and the first to be seen has no number', () => {
    const table = scene({ fighter: {} });
    table.run('fight.add', { name: 'Ghoul', count: 3, sheet: { hp: 13 }, hidden: true });
    const [a, b, c] = Object.keys(table.state.fight.combatants);
    const rows = (...ids) => ids.map((id) => table.get(id).name);
    table.start({ fighter: 20, [a]: 15, [b]: 10, [c]: 5 });
    expect(rows(a, b, c)).toEqual(['Ghoul A', 'Ghoul B', 'Ghoul C']);
    table.run('fight.hide', { creatures: [b], hidden: false });
    expect(names(table.players())).toEqual(['fighter', 'Ghoul']);
    table.run('fight.remove', { creatures: [a] });
    expect(rows(b, c)).toEqual(['Ghoul', 'Ghoul C']);
    table.run('fight.hide', { creatures: [c], hidden: false });
    expect(names(table.players())).toEqual(['fighter', 'Ghoul 1', 'Ghoul 2']);
    expect(rows(b, c)).toEqual(['Ghoul 1', 'Ghoul 2']);
  });

  test('a vampire called “Old man” stays so through export and import, and its name reaches no message', async () => {
    const app = await startService();
    const messages = [];
    app.service.players.join({ show: (view) => messages.push(view), patch: (patches) => messages.push(patches) });
    app.service.greet();
    await app.request('createCampaign', { name: 'Crypt', preset: 'by-the-book' });
    await app.run('party.add', { name: 'Hero', sheet: { hp: 10, initiative: 30 } });
    await app.run('fight.addParty');
    await app.run('fight.add', { name: 'Vampire', sheet: { hp: 40 }, hidden: true });
    const { id } = app.named('Vampire');
    await app.run('fight.alias', { creature: id, alias: 'Old man' });
    await app.run('fight.start', {}, 'app');
    await app.request('importCampaign', { text: JSON.stringify(await app.exported()) });
    expect(names(app.players)).toEqual(['Hero']);
    await app.run('fight.hide', { creatures: [id], hidden: false });
    expect(names(app.players)).toEqual(['Hero', 'Old man']);
    expect(JSON.stringify(messages)).toContain('Old man');
    expect(JSON.stringify(messages)).not.toMatch(/vampire/i);
  });
});

test('an identified creature keeps its number, and newcomers of its name count on from it', () => {
  const table = scene({ fighter: {} });
  table.run('campaign.options', { plainLabels: true });
  for (const key of ['troll', 'ogre']) table.add(key, monster({ size: 'Large', type: 'Giant' }));
  table.start({ fighter: 20, troll: 15, ogre: 10 });
  expect(names(table.players())).toEqual(['fighter', 'Large giant 1', 'Large giant 2']);
  table.run('fight.alias', { creature: 'ogre', alias: null });
  table.run('campaign.options', { plainLabels: false });
  table.dice({ sides: 20, face: 1 });
  table.add('another', monster({ name: 'ogre' }));
  expect(names(table.players())).toEqual(['fighter', 'Large giant 1', 'ogre 2', 'ogre 3']);
});

test('a foe’s health is a word, and one that fights on below 0 hp is not down', () => {
  const table = scene({ boar: monster({ hp: 20, features: ['ferocity'] }), orc: monster({ hp: 20 }) });
  table.start({ boar: 20, orc: 10 });
  table.damage('boar', 22);
  table.damage('orc', 21, { nonlethal: true });
  expect(table.players().creatures).toMatchObject([
    { health: 'Barely standing', down: false, hp: null },
    { health: 'Down', down: true, hp: null },
  ]);
});

test('a fallen troll looks like a slain ogre, and its turn changes nothing until it wakes', () => {
  const table = scene({
    fighter: {},
    wizard: {},
    troll: monster({ hp: 20, defenses: { regeneration: { amount: 5, bypass: [['fire']] } } }),
    ogre: monster({ hp: 20 }),
  });
  table.start({ fighter: 20, troll: 15, ogre: 12, wizard: 10 });
  table.damage('troll', 28);
  table.damage('ogre', 30);
  const before = table.players();
  const fallen = { health: 'Down', down: true, effects: [] };
  expect(before.creatures.slice(1, 3)).toMatchObject([fallen, fallen]);
  expect(turn(before)).toEqual(['fighter', 'wizard']);
  table.next();
  expect([table.active, table.players()]).toEqual(['troll', before]);
  table.next(3);
  expect(turn(table.players())).toEqual(['troll', 'wizard']);
});

test('a companion keeps an alias, and stays hidden, while the fight is paused, and keeps the alias after it', () => {
  const companion = { role: 'npc', side: 'party' };
  const table = scene({ fighter: {}, Prince: companion, Spy: companion });
  table.start({ fighter: 20, Prince: 15, Spy: 10 });
  table.run('fight.alias', { creature: 'Prince', alias: 'Groom' });
  table.run('fight.hide', { creatures: ['Spy'], hidden: true });
  const { id } = table.state.fight;
  table.run('fight.pause');
  expect(names(table.players())).toEqual(['fighter', 'Groom']);
  table.run('fight.drop', { fight: id });
  expect(names(table.players())).toEqual(['fighter', 'Groom', 'Spy']);
  table.run('fight.alias', { creature: 'Prince', alias: null });
  expect(names(table.players())).toEqual(['fighter', 'Prince', 'Spy']);
});

test('an absent member is neither shown nor added to a fight', () => {
  const table = scene({ fighter: {}, wizard: {} });
  table.run('creature.edit', { creature: 'wizard', absent: true });
  expect(names(table.players())).toEqual(['fighter']);
  table.run('fight.addParty');
  expect(Object.keys(table.state.fight.combatants)).toEqual([table.id('fighter')]);
});

const foe = fc.record({
  name: fc.constantFrom('Goblin', 'Vampire', 'Stranger', 'Wolf'),
  hp: fc.integer({ min: 1, max: 20 }).map((tens) => tens * 10),
  ac: fc.integer({ min: 5, max: 30 }),
  notes: fc.string(),
  type: fc.constantFrom('Humanoid', 'Giant', 'Fey'),
});

/** Everything that the players may not know about one fight. */
const secrets = fc.record({
  goblin: foe,
  stranger: foe,
  twin: foe,
  lurkers: fc.uniqueArray(fc.record({ foe, slot: fc.nat(10), early: fc.boolean() }), {
    maxLength: 4,
    selector: ({ slot }) => slot,
  }),
  affliction: fc.constantFrom('shaken', 'sickened', 'dazzled'),
  proneFor: fc.integer({ min: 20, max: 99 }),
  trueName: fc.constantFrom('Lich', 'Goblin', 'Stranger'),
  purse: fc.nat(),
  traps: fc.array(fc.nat(104), { maxLength: 2 }),
  potion: fc.constantFrom('blur', 'invisibility', 'darkvision'),
});

/** Plays the same public story under some secrets, and returns each picture that the players see. */
function story(secret, moves) {
  const table = scene({ fighter: {}, wizard: {} });
  const pictures = [];
  const look = () => {
    const picture = JSON.stringify(table.players());
    if (picture !== pictures.at(-1)) pictures.push(picture);
  };
  const initiatives = { fighter: 19, goblin: 15, stranger: 11, twin: 7, wizard: 3 };
  const lurk = (early) =>
    secret.lurkers
      .filter((lurker) => lurker.early === early)
      .forEach(({ foe, slot }) => {
        table.add(`lurker${slot}`, monster({ ...foe, hidden: true }));
        initiatives[`lurker${slot}`] = 2 * slot + 2;
      });
  const pastHidden = () => {
    for (look(); table.active.startsWith('lurker'); look()) table.next();
  };

  look();
  lurk(true);
  table.add('goblin', monster({ ...secret.goblin, name: 'Goblin' }));
  for (const key of ['stranger', 'twin']) {
    table.add(key, monster(secret[key]));
    table.run('fight.alias', { creature: key, alias: 'Stranger' });
  }
  lurk(false);
  table.run('purse.change', { copper: secret.purse });
  for (const index of secret.traps) table.run('trap.place', { trap: sampleTraps()[index].trap });
  for (const { id } of table.state.traps ?? []) table.run('trap.search', { id, creatures: ['fighter'], take: 10 });
  const parts = [
    { text: secret.trueName, holds: { kind: 'coins', subject: 'gp', name: 'gp', amount: secret.proneFor } },
  ];
  table.dice({ sides: 2, face: 1 });
  table.run('table.roll', { tables: [{ id: 't', name: secret.trueName, die: 2, rows: [{ from: 1, to: 2, parts }] }] });
  table.run('treasure.take', { items: `2 potions of ${secret.potion}` });
  table.run('stash.give', { id: table.state.stash[0].id, creature: 'wizard', quantity: 1 });
  table.run('effect.condition', { creatures: ['goblin'], condition: secret.affliction, rounds: null });
  look();
  table.start(initiatives);
  pastHidden();
  for (const move of moves) {
    if (move === 'next') table.next();
    if (move === 'trip')
      table.run('effect.condition', { creatures: ['goblin'], condition: 'prone', rounds: secret.proneFor });
    if (move === 'wound') table.setHp('twin', secret.twin.hp * 0.4);
    if (move === 'hit') table.damage('fighter', 1);
    if (move === 'rename')
      table.run('creature.edit', { creature: 'stranger', name: secret.trueName, portrait: secret.trueName });
    pastHidden();
  }
  return pictures;
}

test('changing only secrets never changes what the players see', { timeout: 60_000 }, () => {
  const moves = fc.array(fc.constantFrom('next', 'next', 'next', 'trip', 'wound', 'hit', 'rename'), {
    minLength: 6,
    maxLength: 14,
  });
  fc.assert(
    fc.property(secrets, secrets, moves, (one, other, played) => {
      const pictures = story(one, played);
      expect(pictures.at(-1)).toContain('Stranger 2');
      expect(story(other, played)).toEqual(pictures);
    }),
    { seed: 35, numRuns: 60 },
  );
});

test('an unidentified potion that is drunk goes by its looks', () => {
  const table = scene({ hero: {} });
  table.run('treasure.take', { items: 'potion of heroism' });
  table.run('stash.give', { id: table.state.stash[0].id, creature: 'hero' });
  table.run('gear.use', { creature: 'hero', id: table.get('hero').gear[0].id, targets: ['hero'] });
  expect(table.get('hero').effects).toMatchObject([{ name: 'Heroism' }]);
  expect(JSON.stringify(table.players())).not.toMatch(/heroism/i);
});
