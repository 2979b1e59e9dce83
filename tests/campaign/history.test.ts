import { describe, expect, test } from 'vitest';
import { startService } from '../support/service';
import { hitPoints, skirmish } from '../support/skirmish';

describe('the players’ screen', () => {
  test.each([{ kind: 'blank' }, { kind: 'picture', picture: 'map' }])(
    'stays behind %j while a mistake is undone, redone and amended',
    async (curtain) => {
      const { app, damage, grub, snag } = await skirmish();
      const seq = await damage(grub, 7);
      await app.run('campaign.curtain', { curtain });
      await app.request('undo');
      expect([hitPoints(app), app.players.curtain]).toEqual([[60, 29, 29], curtain]);
      await app.request('redo');
      await app.request('amend', { seq, command: { type: 'hp.damage', creatures: [snag], amount: '7' } });
      expect([hitPoints(app), app.players.curtain]).toEqual([[60, 29, 22], curtain]);
      while (app.campaign.undo) await app.request('undo');
      expect((await app.restart()).players.curtain).toEqual(curtain);
    },
  );

  test('keeps a new picture while the steps before it are undone, the first picture’s among them', async () => {
    const { app, damage, grub } = await skirmish();
    const [portrait, map] = ['AAAA', 'BBBB'].map((data) => `data:image/png;base64,${data}`);
    await app.run('picture.save', { url: portrait });
    await damage(grub, 7);
    await app.run('picture.show', { url: map });
    await app.request('undo');
    expect(hitPoints(app)).toEqual([60, 29, 29]);
    await app.request('undo');
    expect(Object.values(app.players.pictures)).toEqual([map]);
    expect((await app.exported()).documents.map(({ value }) => value.url)).toEqual([map]);
  });

  test('can be blanked without losing the redo, or an open question', async () => {
    const { app, attack, damage, wren, grub } = await skirmish();
    await damage(grub, 7);
    await app.request('undo');
    await attack(wren, grub, 11);
    expect(await app.run('campaign.curtain', { curtain: { kind: 'blank' } })).toEqual({ asks: false });
    expect(app.campaign).toMatchObject({ redo: '7 damage to Grub', waiting: { asks: [{ dice: 'd8' }] } });
  });
});

test('undoing a removal puts the creature back in its old place among the others', async () => {
  const { app, grub } = await skirmish();
  const text = async (service) => JSON.stringify((await service.exported()).state);
  const before = await text(app);
  await app.run('fight.remove', { creatures: [grub] });
  await app.request('undo');
  expect(await text(await app.restart())).toBe(before);
});

describe('a monster that two campaigns share', () => {
  async function shared() {
    const app = await startService();
    const ids = {};
    for (const name of ['B', 'A']) {
      await app.request('createCampaign', { name, preset: 'by-the-book' });
      ids[name] = app.campaign.id;
    }
    const save = (hp, ...names) =>
      app.run('monster.save', { monsters: names.map((name) => ({ id: name.toLowerCase(), name, sheet: { hp } })) });
    async function inB(work) {
      await app.request('openCampaign', { id: ids.B });
      await work();
      await app.request('openCampaign', { id: ids.A });
    }
    const hp = async (id) => (await app.request('document', { kind: 'monster', id }))?.sheet.hp;
    return { app, save, inB, hp };
  }

  test('keeps the other’s edit through undo and redo, which still reach the rest of the step', async () => {
    const { app, save, inB, hp } = await shared();
    await save(10, 'Hag', 'Imp');
    await inB(() => save(20, 'Hag'));
    await app.request('undo');
    expect([await hp('hag'), await hp('imp')]).toEqual([20, undefined]);
    expect(app.view.notice).toBe('“Hag” has been changed elsewhere since that step, so it stays as it is.');
    await app.request('redo');
    expect([await hp('hag'), await hp('imp')]).toEqual([20, 10]);
  });

  test('is not brought back by undoing an edit, once the other has deleted it', async () => {
    const { app, save, inB, hp } = await shared();
    for (const points of [10, 15]) await save(points, 'Hag');
    await inB(() => app.run('monster.delete', { ids: ['hag'] }));
    await app.request('undo');
    expect(await hp('hag')).toBeUndefined();
  });

  test('is not deleted by a redo, once the other has edited it', async () => {
    const { app, save, inB, hp } = await shared();
    await save(10, 'Hag');
    await app.run('monster.delete', { ids: ['hag'] });
    await app.request('undo');
    await inB(() => save(20, 'Hag'));
    await app.request('redo');
    expect(await hp('hag')).toBe(20);
  });
});
