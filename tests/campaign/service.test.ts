import { describe, expect, test, vi } from 'vitest';
import { DAY } from '#shared/model/time';
import { startService } from '../support/service';

const sword = { name: 'Sword', bonus: 5, damage: '1d8+2', threat: 20 };

async function duel() {
  const app = await startService();
  await app.request('createCampaign', { name: 'Duel', preset: 'by-the-book' });
  await app.run('party.add', {
    name: 'Hero',
    sheet: { hp: 30, classes: [{ name: 'Fighter', level: 4 }], attacks: [sword] },
  });
  await app.run('fight.add', { name: 'Ogre', count: 2, sheet: { hp: 29, ac: 16, touch: 8, flatFooted: 16 } });
  const [hero, ogre, other] = ['Hero', 'Ogre 1', 'Ogre 2'].map((name) => app.named(name).id);
  const attack = (target = ogre) => app.run('attack.single', { creature: hero, target, attack: 0 });
  const damage = (target, amount) => app.run('hp.damage', { creatures: [target], amount: `${amount}` });
  return { app, hero, ogre, other, attack, damage };
}

describe('questions', () => {
  test('a player’s attack waits for each die, survives a restart, and ends as one step', async () => {
    const { app, attack } = await duel();
    await attack();
    expect(app.campaign.waiting.asks).toMatchObject([{ kind: 'roll', dice: 'd20', modifier: 5, against: 'AC 16' }]);
    await app.answer(11);
    const again = await app.restart();
    expect(again.campaign.waiting.asks).toMatchObject([{ dice: 'd8', modifier: 2 }]);
    await again.answer(6);
    expect(again.named('Ogre 1').hp).toBe(21);
    await again.request('undo');
    expect(again.campaign).toMatchObject({ waiting: null, undo: 'Add 2 × Ogre', redo: 'Hero attacks Ogre 1' });
    expect(again.named('Ogre 1').hp).toBe(29);
  });

  test('a typed die outside its range is refused, and the question stays', async () => {
    const { app, attack } = await duel();
    await attack();
    await expect(app.answer(21)).rejects.toThrow('must be a whole number from 1 to 20');
    expect(app.campaign.waiting.asks).toHaveLength(1);
  });

  test('the DM can do something else while a command waits, and it keeps its dice', async () => {
    const { app, attack, damage, other } = await duel();
    await attack();
    await app.answer(11);
    await damage(other, 4);
    await app.answer(3);
    expect([app.named('Ogre 1').hp, app.named('Ogre 2').hp]).toEqual([24, 25]);
  });

  test('the clock commits at a stop, and goes on once it is answered', async () => {
    const { app, hero } = await duel();
    const start = app.campaign.now;
    await app.run('drain.add', { creature: hero, count: 2, dc: 14, source: 'a wight' });
    await app.run('clock.advance', { rounds: 3 * DAY });
    expect(app.campaign.now).toBe(start + DAY);
    expect(app.campaign.waiting.asks).toMatchObject([{ against: 'DC 14' }, { against: 'DC 14' }]);
    await app.answer(20, 20);
    expect(app.campaign.now).toBe(start + 3 * DAY);
    expect(app.named('Hero').negativeLevels).toEqual([]);
  });
});

test('an effect that ends on Next is back after undo, with the time that it had', async () => {
  const { app, hero, ogre, other } = await duel();
  await app.run('fight.addParty');
  for (const [creature, initiative] of [
    [hero, 20],
    [ogre, 15],
    [other, 10],
  ])
    await app.run('fight.initiative', { creature, initiative });
  await app.run('fight.start');
  await app.run('effect.condition', { creatures: [ogre], condition: 'dazed', rounds: 1 });
  const dazed = () => app.named('Ogre 1').effects.find(({ key }) => key === 'dazed');
  const before = dazed();
  expect(before.ends.at - app.campaign.now).toBe(1);
  for (let turn = 0; turn < 3; turn++) await app.run('fight.next');
  expect(dazed()).toBeUndefined();
  await app.request('undo');
  expect(dazed()).toEqual(before);
  expect(before.ends.at - app.campaign.now).toBe(1);
  await app.run('fight.next');
  expect(dazed()).toBeUndefined();
});

test('an unconscious creature is offered attacks and maneuvers last', async () => {
  const { app, damage } = await duel();
  await app.request('createCampaign', { name: 'Lords', preset: 'young-lords' });
  await app.run('party.add', { name: 'Lord', sheet: { hp: 30, classes: [{ name: 'Fighter', level: 4 }] } });
  const { id } = app.named('Lord');
  await damage(id, 37);
  const { actions } = await app.request('offers', { creature: id });
  expect(actions[0].group).toBe('Action points');
  expect(actions.map(({ group }) => group)).toContain('Maneuvers');
});

describe('amend', () => {
  async function struck() {
    const scene = await duel();
    await scene.attack();
    await scene.app.answer(11);
    await scene.app.answer(6);
    return scene;
  }

  test('keeps the dice for another target', async () => {
    const { app, other } = await struck();
    await app.request('amend', { command: { ...app.campaign.last.command, target: other } });
    expect([app.named('Ogre 1').hp, app.named('Ogre 2').hp]).toEqual([29, 21]);
    expect(
      Object.values(app.campaign.log)
        .slice(-2)
        .map(({ undone }) => undone),
    ).toEqual([true, false]);
    await app.request('undo');
    expect([app.named('Ogre 1').hp, app.named('Ogre 2').hp]).toEqual([21, 29]);
  });

  test('changes one die', async () => {
    const { app } = await struck();
    const [d20] = Object.keys(app.campaign.last.answers);
    await app.request('amend', { dice: { [d20]: 10 } });
    expect(app.named('Ogre 1').hp).toBe(29);
  });
});

describe('history', () => {
  test('500 steps can be undone after a restart, while older records are pruned', async () => {
    const { app } = await duel();
    for (let step = 0; step < 820; step++) await app.run('purse.change', { copper: 1 });
    const again = await app.restart();
    for (let step = 0; step < 500; step++) await again.request('undo');
    expect(again.campaign.purse).toBe(320);
    expect(await again.store.journalRecord(again.campaign.id, 1)).toBeUndefined();
    const third = await again.restart();
    for (let step = 0; step < 500; step++) await third.request('redo');
    expect(third.campaign.purse).toBe(820);
  });

  test('undo takes back a note', async () => {
    const { app } = await duel();
    const read = async () => (await app.request('document', { kind: 'note', id: 'notes' }))?.text;
    for (const text of ['one', 'two']) await app.run('note.save', { id: 'notes', title: 'Notes', text });
    await app.request('undo');
    expect(await read()).toBe('one');
    await app.request('undo');
    expect(await read()).toBeUndefined();
    await app.request('redo');
    expect(await read()).toBe('one');
  });
});

describe('faults', () => {
  test('a failed write changes nothing, says why, and play goes on', async () => {
    const { app, damage, ogre } = await duel();
    vi.spyOn(app.store, 'write').mockRejectedValueOnce(new DOMException('', 'QuotaExceededError'));
    await expect(damage(ogre, 5)).rejects.toThrow('The disk is full');
    await damage(ogre, 2);
    expect((await app.restart()).named('Ogre 1').hp).toBe(27);
  });

  test('a creature that could not be shown is never stored', async () => {
    const { app } = await duel();
    const sheet = { hp: 5, attacks: [{ ...sword, damage: '1d8+might' }] };
    await expect(app.run('party.add', { name: 'Odd', sheet })).rejects.toThrow('might');
    expect((await app.restart()).campaign.party).toHaveLength(1);
  });

  test.each([
    ['run', { command: { type: 'constructor' } }, 'does not know that command'],
    ['run', { command: { type: 'hp.damage', creatures: ['__proto__'], amount: '1' } }, 'reserved word'],
    ['run', { command: { type: 'party.add', name: 'X', sheet: { hp: 0 } } }, '“Hit points” must be'],
    ['toString', {}, 'does not know that request'],
  ])('%s %j is refused', async (method, params, reason) => {
    await expect((await duel()).app.request(method, params)).rejects.toThrow(reason);
  });
});

describe('campaigns', () => {
  test('a deleted campaign comes back whole', async () => {
    const { app } = await duel();
    const { id } = app.campaign;
    const before = await app.exported();
    await expect(app.request('purgeCampaign', { id })).rejects.toThrow('Delete the campaign first');
    await app.request('deleteCampaign', { id });
    expect(app.campaign).toBeNull();
    await app.request('openCampaign', { id });
    expect(await app.exported()).toEqual(before);
  });

  test('the last one opened is the one that a restart opens', async () => {
    const { app } = await duel();
    const { id } = app.campaign;
    await app.request('createSample');
    await app.request('openCampaign', { id });
    expect((await app.restart()).campaign.name).toBe('Duel');
  });

  test('each has dice of its own', async () => {
    const app = await startService();
    await app.request('createSample');
    const first = await app.exported();
    await app.request('createSample');
    expect((await app.exported()).state.generator).not.toEqual(first.state.generator);
  });
});

describe('a command that is expected', () => {
  const hit = (target, amount) => ({ command: { type: 'hp.damage', creatures: [target], amount } });

  test('changes nothing until it is run, and is then saved like any other', async () => {
    const { app, ogre, damage } = await duel();
    await app.request('expect', hit(ogre, '5'));
    expect((await app.restart()).named('Ogre 1').hp).toBe(29);
    await damage(ogre, 5);
    expect((await app.restart()).named('Ogre 1').hp).toBe(24);
  });

  test('is worked out again if it differs, or if anything has happened since', async () => {
    const { app, ogre, other, damage } = await duel();
    await app.request('expect', hit(ogre, '1'));
    await damage(ogre, 12);
    await app.request('expect', hit(other, '3'));
    await app.request('undo');
    await damage(other, 3);
    expect([app.named('Ogre 1').hp, app.named('Ogre 2').hp]).toEqual([29, 26]);
  });
});
