import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { pictureId } from '#shared/model/picture-id';
import { check } from '../../build/inspect/check';
import { backupFolderAt } from '../../electron/backup-folders';
import { memoryFolder } from '../support/backup-folder';
import { newStore, startService } from '../support/service';

const DAY = 86_400_000;
const urlOf = (word) => `data:image/png;base64,${btoa(word.repeat(30))}`;
const [map, face, snout] = ['map', 'face', 'snout'].map(urlOf);
const picturesIn = ({ documents }) => documents.filter(({ kind }) => kind === 'picture').map(({ value }) => value.url);
const newest = async (app) => (await app.request('backups')).backups[0];

async function playing(folderFor = (now) => memoryFolder('Backups', now)) {
  const clock = { time: 1_700_000_000_000 };
  const now = () => clock.time;
  const folder = folderFor(now);
  const another = (folders = [folder]) => startService(newStore(), { folders, now });
  const app = await another();
  await app.request('createCampaign', { name: 'Saltmarsh', preset: 'by-the-book' });
  await app.run('party.add', { name: 'Odile', sheet: { hp: 20 } });
  await app.run('picture.save', { name: 'The coast', url: map });
  await app.run('picture.save', { name: 'odile', url: face, portraitOf: app.named('Odile').id });
  async function backUp(after = 1000, who = app) {
    clock.time += after;
    await who.run('purse.change', { copper: 1 });
    await who.request('backUp');
  }
  return { app, folder, another, backUp };
}

describe('in a campaign', () => {
  test('a picture that is chosen three times is kept once, under the name that the DM gave it', async () => {
    const { app } = await playing();
    await app.run('picture.rename', { id: pictureId(map), name: 'Smugglers’ coast' });
    await app.run('picture.save', { name: 'IMG_2', url: map });
    await app.run('fight.add', { name: 'Mimic', sheet: { hp: 9 }, picture: { url: map } });
    expect(picturesIn(await app.exported())).toEqual([map, face]);
    expect(await app.request('pictures')).toMatchObject([
      { name: 'odile', portraitOf: ['Odile'] },
      { name: 'Smugglers’ coast', portraitOf: ['Mimic'] },
    ]);
    await app.request('undo');
    await app.request('undo');
    expect(picturesIn(await app.exported())).toEqual([map, face]);
  });

  test('deleting one clears its portraits and leaves the screen covered, and undo brings it back', async () => {
    const { app } = await playing();
    const id = pictureId(face);
    const groups = [{ name: 'Twin', sheet: { hp: 5 }, portrait: id }];
    await app.run('encounter.save', { id: 'mirror', name: 'The mirror', groups });
    await app.run('campaign.curtain', { curtain: { kind: 'picture', picture: id } });
    expect((await app.request('pictures'))[0].portraitOf).toEqual(['Odile', 'Twin in “The mirror”']);
    await app.run('picture.delete', { id });
    expect(app.named('Odile').portrait).toBeNull();
    expect([app.players.pictures, app.players.creatures]).toEqual([{}, []]);
    expect(picturesIn(await app.exported())).toEqual([map]);
    await expect(app.run('picture.rename', { id, name: 'Gone' })).rejects.toThrow('no longer here');
    await app.request('undo');
    expect(app.named('Odile').portrait).toBe(id);
    expect(picturesIn(await app.exported())).toEqual([map, face]);
  });

  test('a picture cannot be deleted behind its list’s back, or swapped in a file', async () => {
    const { app } = await playing();
    await expect(app.run('document.delete', { kind: 'picture', id: pictureId(map) })).rejects.toThrow();
    const text = JSON.stringify(await app.exported()).replace(map, urlOf('pam'));
    await expect(app.request('importCampaign', { text })).rejects.toThrow('“The coast” is not the one that was saved');
  });

  test('format 1’s copies become one, and every portrait and the curtain still show it', async () => {
    const file = JSON.parse(readFileSync(join(import.meta.dirname, '../fixtures/version-1/campaign.rulezero'), 'utf8'));
    const { state, documents } = file;
    const paused = Object.values(Object.values(state.paused).at(-1).creatures)[0];
    const [group] = documents.find(({ id, kind }) => id === 'ford' && kind === 'encounter').value.groups;
    [state.creatures[state.party[0]], paused, state.memorial.at(-1).creature, group].forEach((user, index) => {
      user.portrait = `copy-${index}`;
      documents.push({ kind: 'picture', id: user.portrait, value: { url: face } });
    });
    for (const id of ['shown', 'shown again']) documents.push({ kind: 'picture', id, value: { url: map } });
    state.curtain.picture = 'shown again';

    const app = await startService();
    await app.request('importCampaign', { text: JSON.stringify(file) });
    expect(picturesIn(await app.exported()).slice(1)).toEqual([face, map]);
    expect(app.players.pictures[app.players.curtain.picture]).toBe(map);
    const { name } = state.creatures[state.party[0]];
    expect(await app.request('pictures')).toContainEqual({
      id: pictureId(face),
      name,
      portraitOf: [name, paused.name, 'Mourned', 'Ogre in “The ford”'],
    });
  });
});

describe('in backups', () => {
  test('each is written once, and an unchanged one is not even read', async () => {
    const { app, folder, backUp } = await playing();
    await app.run('monster.save', {
      monsters: [{ id: 'boar', name: 'Boar', sheet: { hp: 25 }, portrait: { url: snout } }],
    });
    await backUp();
    expect([...folder.pictureFiles.values()].sort()).toEqual([map, face, snout].sort());

    const restarted = await app.restart();
    const [write, one, many] = [
      vi.spyOn(folder, 'write'),
      ...['document', 'documents'].map((read) => vi.spyOn(app.store, read)),
    ];
    await backUp(1000, restarted);
    expect(write.mock.calls.map(([name]) => name)).toEqual([expect.stringMatching(/\.rulezero$/)]);
    expect([...folder.files.values()].join()).not.toContain('base64');
    expect(one).not.toHaveBeenCalled();
    expect(JSON.stringify(await Promise.all(many.mock.results.map(({ value }) => value)))).not.toContain(map);
  });

  test('a real folder alone restores everything, and a saved copy needs no folder', async () => {
    const path = mkdtempSync(join(tmpdir(), 'backups-'));
    onTestFinished(() => rmSync(path, { recursive: true }));
    const { app, another, backUp } = await playing(() => backupFolderAt(path));
    await app.run('monster.save', {
      monsters: [{ id: 'boar', name: 'Boar', sheet: { hp: 25 }, portrait: { url: snout } }],
    });
    await backUp();
    expect(readdirSync(join(path, 'Pictures'))).toHaveLength(3);

    const restored = await another();
    await restored.request('restoreBackup', (await restored.request('rescues'))[0]);
    const elsewhere = await another([memoryFolder()]);
    await elsewhere.request('importCampaign', { text: await app.request('backupText', await newest(app)) });
    for (const each of [restored, elsewhere]) {
      expect(await each.exported()).toEqual(await app.exported());
      expect(each.view.notice).toBeNull();
    }
  });

  test('a backup that is picked by hand finds its pictures, or names those that it lacks', async () => {
    const { app, folder, another, backUp } = await playing();
    await backUp();
    const [text] = folder.files.values();
    const file = await app.exported();
    await app.request('importCampaign', { text });
    expect(await app.exported()).toEqual({ ...file, state: { ...file.state, name: 'Saltmarsh (2)' } });

    const elsewhere = await another([memoryFolder()]);
    await elsewhere.request('importCampaign', { text });
    expect(elsewhere.view.notice).toContain('lacks 2 pictures (“The coast”, “odile”)');
    expect(check(text).missingPictures).toBe(elsewhere.view.notice);
    await elsewhere.request('importCampaign', { text: JSON.stringify(await elsewhere.exported()) });
    expect(elsewhere.view.notice).not.toContain('lacks');
  });

  test('a picture that is cut short in the folder is reported, and the next backup mends it', async () => {
    const { app, folder, another, backUp } = await playing();
    await backUp();
    const [file] = folder.pictureFiles.keys();
    folder.pictureFiles.set(file, map.slice(0, 40));
    const restored = await another();
    await restored.request('restoreBackup', await newest(app));
    expect(restored.view.notice).toContain('lacks 1 picture (“The coast”)');
    expect(picturesIn(await restored.exported())).toEqual([face]);
    await app.request('backupText', await newest(app));
    expect(app.view.notice).toContain('lost 1 of');
    await backUp();
    expect(folder.pictureFiles.get(file)).toBe(map);
  });

  test('a thousand pictures of 525 kB are backed up, though no one file could hold them', async () => {
    const { app, folder, backUp } = await playing();
    const { checkpoint } = await app.store.restore(app.campaign.id);
    const ids = Array.from({ length: 1000 }, (_, index) => index.toString(16).padStart(32, '0'));
    checkpoint.session.state.pictures = Object.fromEntries(ids.map((id) => [id, { name: id, size: 525_000 }]));
    await app.store.write({ checkpoints: [{ ...checkpoint, seq: 99 }] });
    folder.pictures = async () => ids.map((id) => ({ name: `Pictures/${id}.picture`, size: 525_000, writtenAt: 0 }));
    const large = await app.restart();
    await backUp(1000, large);
    expect(await newest(large)).toMatchObject({ pictures: 1000 });
    expect((await newest(large)).size).toBeLessThan(300_000);
    const { partial } = await large.request('exportCampaign', { id: large.campaign.id });
    expect(partial).toContain('over 500 MB with its pictures');
  });
});

describe('a deleted picture leaves the folder', () => {
  async function deleted() {
    const played = await playing();
    await played.backUp();
    const [[name, text]] = played.folder.files;
    await played.app.run('picture.delete', { id: pictureId(map) });
    return { ...played, name, text, held: () => [...played.folder.pictureFiles.values()] };
  }

  test('once the last backup that shows it has gone, whatever that is called', async () => {
    const { folder, backUp, name, text, held } = await deleted();
    await backUp(2 * DAY);
    expect(held()).toEqual([map, face]);
    folder.files.delete(name);
    folder.files.set('tidied.rulezero', JSON.stringify(JSON.parse(text), null, 2));
    await backUp();
    expect(held()).toEqual([map, face]);
    folder.files.delete('tidied.rulezero');
    await backUp();
    expect(held()).toEqual([face]);
  });

  test('but not in its first day, when its backup may still be on the way', async () => {
    const { folder, backUp, name, held } = await deleted();
    folder.files.delete(name);
    await backUp(DAY / 2);
    expect(held()).toEqual([map, face]);
  });

  test('nor while a backup cannot be read', async () => {
    const { folder, backUp, name, held } = await deleted();
    const { read } = folder;
    folder.files.set(name, '');
    folder.read = (file) => (file === name ? Promise.reject(new Error('EBUSY')) : read(file));
    await backUp(2 * DAY);
    expect(held()).toEqual([map, face]);
  });

  test('and comes back if another copy of the app writes a backup of it meanwhile', async () => {
    const { folder, backUp, name, text, held } = await deleted();
    const { remove } = folder;
    folder.files.delete(name);
    folder.remove = (file) => (folder.files.set('theirs.rulezero', text), remove(file));
    await backUp(2 * DAY);
    expect(held()).toEqual([face, map]);
  });
});
