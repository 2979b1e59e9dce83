import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { labelIn } from '#shared/campaign/backups/label';
import { readCampaign } from '#shared/campaign/campaign-file';
import { backupFolderAt } from '../../electron/backup-folders';
import { campaignButton } from '../e2e/pages/campaigns';
import { launchApp } from '../support/app';
import { editors, typed } from './editors';

/** A kill comes after a number of moves, not of seconds, so that a slow machine passes as many checkpoints and backups. */
const MOST_MOVES = 30;
/** Then it waits for up to the length of a few more, so that it can land anywhere in one. */
const MOST_DELAY_MS = 30;

/** The browser host's port to the service is one end of the page's first channel. */
const prepare = (context) =>
  context.addInitScript(() => {
    window.MessageChannel = new Proxy(MessageChannel, {
      construct(Channel) {
        const channel = new Channel();
        window.servicePort ??= channel.port1;
        return channel;
      },
    });
  });

/** Asks over the DM's own port, and resolves when the page has the answer, as it must before it shows anything as done. */
async function request(page, method, params = {}) {
  const result = await page.evaluate(
    (call) =>
      new Promise((resolve) => {
        const i = crypto.randomUUID();
        const message = { t: 'q', i, m: 'request', a: call };
        if (window.ruleZeroHost) {
          window.ruleZeroHost.port.listen((reply) => reply.i === i && resolve(reply.r));
          window.ruleZeroHost.port.post(message);
        } else {
          window.servicePort.addEventListener('message', async ({ data }) => {
            if (data.i !== i) return;
            const { value } = data.r;
            resolve(value?.text instanceof Blob ? { ...data.r, value: { text: await value.text.text() } } : data.r);
          });
          window.servicePort.postMessage(message);
        }
      }),
    [method, params],
  );
  if (!result.ok) throw Object.assign(new Error(result.reason), { refused: true });
  return result.value;
}

const run = (page, command) => request(page, 'run', { command, dice: 'app' });

/** Each move adds one to something that `counts` can read back. */
const moves = {
  coins: (page) => run(page, { type: 'purse.change', copper: 1 }),
  turns: (page) => run(page, { type: 'fight.next' }),
  notes: (page, count) => run(page, { type: 'note.save', id: 'tally', title: 'Tally', text: `${count + 1}` }),
};

async function counts(page, id) {
  const { state, documents, log } = readCampaign((await request(page, 'exportCampaign', { id })).text);
  const { round, active, combatants } = state.fight;
  const places = Object.values(combatants).map(({ place }) => place);
  const turns = round * places.length + places.filter((place) => place > combatants[active].place).length;
  return {
    coins: state.purse,
    turns,
    // This stays as it is for as long as the log keeps every turn.
    turnsBeforeTheLog: turns - log.filter(({ label }) => label === 'Next turn').length,
    notes: Number(documents.find((document) => document.id === 'tally')?.value.text ?? 0),
  };
}

/** Reads the folder on disk without the app's help. Every backup must be whole, and the furthest must hold these coins. */
async function checkBackups(app, id, coins, checked) {
  const folder = join(app.profile, 'Backups');
  const files = (await backupFolderAt(folder).list()).map(({ name, head }) => ({ ...labelIn(head), name }));
  for (const { name } of files.filter(({ name }) => !checked.has(name)))
    checked.set(name, readCampaign(readFileSync(join(folder, name), 'utf8')).state.purse);
  const [furthest] = files.filter(({ campaign }) => campaign === id).sort((one, other) => other.seq - one.seq);
  expect(checked.get(furthest.name), 'the last acknowledged backup is on disk').toBeGreaterThanOrEqual(coins);
}

/** A key counts as kept once the service has answered a later request. Leaving the field makes the text a step. */
async function type(page, field, count) {
  await field.fill(typed(count));
  if (Math.random() < 0.3) await field.blur();
  await request(page, 'ready');
}

/** Plays and types flat out, and kills every process at a random moment, again and again. Resolves to the actions acknowledged. */
export async function soak(host, kills, onKill = () => {}) {
  const app = await launchApp(host, { prepare });
  let acknowledged = 0;
  try {
    await expect(app.page.getByLabel('Campaign name')).toBeVisible({ timeout: 60_000 });
    const id = await request(app.page, 'createSample');
    await run(app.page, { type: 'fight.start' });
    for (const { make } of Object.values(editors)) await run(app.page, make);
    let expected = await counts(app.page, id);
    await request(app.page, 'backUp');
    let coinsBackedUp = expected.coins;
    const checked = new Map();
    const names = Object.keys(editors);
    /** For each editor, the last text that was kept and the last that was begun. */
    const texts = Object.fromEntries(names.map((name) => [name, { kept: 0, begun: 0 }]));
    const openEditor = async (name) => {
      const field = await editors[name].open(app.page);
      const { kept, begun } = texts[name];
      await expect(field, `no key typed in the ${name} is lost`).toHaveValue(
        new RegExp(`^${typed(`(${kept}|${begun})`)}$`),
      );
      texts[name].kept = Number((await field.inputValue()).slice(typed('').length));
      return field;
    };

    for (let kill = 1; kill <= kills; kill++) {
      const { page } = app;
      const name = names[kill % names.length];
      const field = await openEditor(name);
      let underWay;
      const due = acknowledged + Math.floor(Math.random() * MOST_MOVES);
      let onDue;
      const isDue = new Promise((resolve) => (onDue = resolve));
      const play = async () => {
        for (;;) {
          underWay = undefined;
          if (acknowledged === due) onDue();
          if (Math.random() < 0.03) {
            await request(page, 'backUp');
            coinsBackedUp = expected.coins;
          }
          if (Math.random() < 0.3) {
            await type(page, field, ++texts[name].begun);
            texts[name].kept = texts[name].begun;
            acknowledged++;
            continue;
          }
          underWay = Object.keys(moves)[Math.floor(Math.random() * 3)];
          await moves[underWay](page, expected[underWay]);
          expected[underWay]++;
          acknowledged++;
        }
      };
      const stopped = play().catch((error) => error);
      const early = await Promise.race([isDue, stopped]);
      if (early) throw early;
      await sleep(Math.random() * MOST_DELAY_MS);
      await app.kill();
      if ((await stopped).refused) throw await stopped;

      await expect(campaignButton(await app.reopen()), `the campaign opens after kill ${kill}`).toBeVisible({
        timeout: 60_000,
      });
      const found = await counts(app.page, id);
      // The one move that was under way may or may not have reached the disk.
      const possible = [expected, ...(underWay ? [{ ...expected, [underWay]: expected[underWay] + 1 }] : [])];
      expect(possible, `nothing acknowledged is lost at kill ${kill}`).toContainEqual(found);
      expect((await request(app.page, 'backups')).folder.label).toBe(join(app.profile, 'Backups'));
      await checkBackups(app, id, coinsBackedUp, checked);
      expected = found;
      onKill(kill);
    }
    for (const name of names) await openEditor(name);
    expect(app.problems).toEqual([]);
    return acknowledged;
  } finally {
    await app.close();
  }
}
