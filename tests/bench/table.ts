import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pagesFolder } from '../../build/project';
import { project } from '../e2e/pages/players';
import { tableOf } from '../e2e/pages/table';
import { fightOf, launchWith } from './campaigns';
import { floor, prepare, press, sample, timePaint, watch } from './painting';
import { heading, median, row, spread } from './report';

const ACTIVE = '[role=grid] [aria-current]';

export const nextTurn = (page, count = 60) => sample(count, () => timePaint(page, ACTIVE, () => press(page, 'n')));

export async function damage(page, count = 60) {
  await tableOf(page).rows.and(page.locator('[data-side=foe]')).first().locator('.name').click();
  return sample(count, async () => {
    await page.keyboard.press('1');
    await page.waitForTimeout(100);
    return timePaint(page, '[role=grid] [aria-selected=true] .hp', () => press(page, 'Enter'));
  });
}

async function playersFollow(app) {
  const players = await project(app);
  await players.locator('[aria-current=true]').waitFor();
  await app.page.evaluate(() => document.activeElement.blur());
  const samples = await sample(60, async () => {
    const [dm, seen] = [await watch(app.page, ACTIVE), await watch(players, '[aria-current=true]')];
    await press(app.page, 'n');
    return (await seen()).painted - (await dm()).input;
  });
  await players.close();
  return samples;
}

const STARTS = 5;
/** Longer than the worker waits, after a page opens, to back up and to cache the view. */
const SETTLE_MS = 2500;

/** From the start of navigation, in a browser that has just started, to the painted order. */
const start = async (app) => (await app.reopen()).evaluate(() => globalThis.firstFight);

/** With the view cached, as it is when the app was closed or had been idle. */
export async function coldLoad(app) {
  await app.page.waitForTimeout(SETTLE_MS);
  const samples = [];
  for (let run = 0; run < STARTS; run++) samples.push(await start(app));
  return samples;
}

/** Presses N the moment that the order is painted, and notes when the next turn is. */
const NEXT_AT_ONCE = `globalThis.firstTurn = firstFight.then(() => new Promise((resolve) => {
  const first = document.querySelector('${ACTIVE}');
  const observer = new MutationObserver(() => {
    if (document.querySelector('${ACTIVE}') === first) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  });
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'n', code: 'KeyN', bubbles: true }));
}));`;

/** What the cached view does not make quick: the first command, and a start after a crash in the middle of play. */
async function slowerStarts(app) {
  const [firstTurn, uncached] = [[], []];
  for (let run = 0; run < STARTS; run++) {
    await app.page.waitForTimeout(SETTLE_MS);
    app.prepare = (context) => prepare(context).then(() => context.addInitScript(NEXT_AT_ONCE));
    firstTurn.push(await (await app.reopen()).evaluate(() => globalThis.firstTurn));
    app.prepare = prepare;
    await app.page.waitForTimeout(SETTLE_MS);
    await timePaint(app.page, ACTIVE, () => press(app.page, 'n'));
    uncached.push(await start(app));
  }
  return { firstTurn, uncached };
}

async function heap(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
}

/** A page's or a worker's own script, and those that it has fetched, each with the time when it was asked for. */
const FETCHED = `JSON.stringify([[location.href, 0], ...performance.getEntriesByType('resource').map(
  ({ name, startTime }) => [name, performance.timeOrigin + startTime])])`;

async function fetchedByWorker(browser) {
  const devtools = await browser.newBrowserCDPSession();
  const { targetId } = (await devtools.send('Target.getTargets')).targetInfos.find(
    ({ type }) => type === 'shared_worker',
  );
  const { sessionId } = await devtools.send('Target.attachToTarget', { targetId });
  const reply = new Promise((resolve) =>
    devtools.on('Target.receivedMessageFromTarget', ({ message }) => JSON.parse(message).id && resolve(message)),
  );
  const message = JSON.stringify({ id: 1, method: 'Runtime.evaluate', params: { expression: FETCHED } });
  await devtools.send('Target.sendMessageToTarget', { sessionId, message });
  const { result } = JSON.parse(await reply);
  await devtools.detach();
  return result.result.value;
}

/** Every script that was asked for before the order was painted, the worker's included. */
async function scriptSize({ page }) {
  const painted = await page.evaluate(async () => performance.timeOrigin + (await globalThis.firstFight));
  const fetched = [await page.evaluate(FETCHED), await fetchedByWorker(page.context().browser())];
  const paths = fetched
    .flatMap((text) => JSON.parse(text))
    .flatMap(([url, at]) => (at < painted ? new URL(url).pathname : []));
  const scripts = new Set(paths.filter((path) => path.endsWith('.js')));
  let bytes = 0;
  for (const path of scripts) {
    const script = readFileSync(join(pagesFolder, path));
    bytes += script.length;
    // A worker keeps no record of its static imports.
    for (const [, name] of String(script).matchAll(/(?:from|import)"\.\/([^"]+\.js)"/g)) scripts.add(`/assets/${name}`);
  }
  return bytes / 1000;
}

export default async function table() {
  const runs = [];
  for (const combatants of [10, 50, 200]) {
    const app = await launchWith(await fightOf(combatants));
    try {
      const slower = await slowerStarts(app);
      const load = await coldLoad(app);
      runs.push({
        ...slower,
        load,
        script: await scriptSize(app),
        floor: await floor(app.page.context()),
        next: await nextTurn(app.page),
        damage: await damage(app.page),
        heap: await heap(app.page),
        players: await playersFollow(app),
      });
    } finally {
      await app.close();
    }
  }
  const spreads = (key) => runs.map((run) => spread(run[key]));
  heading('The table, at 10 / 50 / 200 combatants with five effects each');
  row('Floor: a bare page recolours a row', 'ms', spreads('floor'));
  row('Next turn, painted', 'ms', spreads('next'), [9, 12, 14]);
  row('Next turn at 10, in floors', '×', median(runs[0].next) / median(runs[0].floor));
  row('Damage, painted', 'ms', spreads('damage'), [9, 12, 14]);
  row('Damage at 10, in floors', '×', median(runs[0].damage) / median(runs[0].floor));
  row('Players’ screen follows', 'ms', spreads('players'), 20);
  row('Cold load into a running fight', 'ms', spreads('load'), [260, 300, 350]);
  row('The same, and a key pressed at once, to the next turn', 'ms', spreads('firstTurn'));
  row('Cold load with no cached view', 'ms', spreads('uncached'));
  row(
    'Script before the first screen',
    'kB',
    runs.map((run) => run.script),
    650,
  );
  row(
    'Page heap',
    'MB',
    runs.map((run) => run.heap),
    [7, 9, 14],
  );
}
