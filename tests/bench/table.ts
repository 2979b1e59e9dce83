import { statSync } from 'node:fs';
import { join } from 'node:path';
import { pagesFolder } from '../../build/project';
import { project } from '../e2e/pages/players';
import { tableOf } from '../e2e/pages/table';
import { fightOf, launchWith } from './campaigns';
import { floor, sample, timePaint, watch } from './painting';
import { heading, median, row, spread } from './report';

const ACTIVE = '[role=grid] [aria-current]';

export const nextTurn = (page, count = 60) =>
  sample(count, () => timePaint(page, ACTIVE, () => page.keyboard.press('n')));

async function damage(page) {
  await tableOf(page).rows.and(page.locator('[data-side=foe]')).first().locator('.name').click();
  return sample(60, async () => {
    await page.keyboard.press('1');
    await page.waitForTimeout(40);
    return timePaint(page, '[role=grid] [aria-selected=true] .hp', () => page.keyboard.press('Enter'));
  });
}

async function playersFollow(app) {
  const players = await project(app);
  await players.locator('[aria-current=true]').waitFor();
  await app.page.evaluate(() => document.activeElement.blur());
  const samples = await sample(60, async () => {
    const [dm, seen] = [await watch(app.page, ACTIVE), await watch(players, '[aria-current=true]')];
    await app.page.keyboard.press('n');
    return (await seen()).painted - (await dm()).input;
  });
  await players.close();
  return samples;
}

/** From the start of navigation, in a browser that has just started, to the painted order. */
export async function coldLoad(app) {
  const samples = [];
  for (let run = 0; run < 5; run++) {
    const page = await app.reopen();
    samples.push(await page.evaluate(() => globalThis.firstFight));
  }
  return samples;
}

async function heap(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
}

/** Every script that the server was asked for before the order was painted, the worker's included. */
async function scriptSize(app) {
  const paths = await app.page.evaluate(async () => {
    const painted = await globalThis.firstFight;
    return performance
      .getEntriesByType('resource')
      .filter(({ startTime }) => startTime < painted)
      .map(({ name }) => name);
  });
  const devtools = await app.page.context().browser().newBrowserCDPSession();
  const workers = (await devtools.send('Target.getTargets')).targetInfos
    .filter(({ type }) => type === 'shared_worker')
    .map(({ url }) => url);
  const scripts = new Set(
    [...paths, ...workers].map((url) => new URL(url).pathname).filter((path) => path.endsWith('.js')),
  );
  return [...scripts].reduce((sum, path) => sum + statSync(join(pagesFolder, path)).size, 0) / 1000;
}

export default async function table() {
  const runs = [];
  for (const combatants of [10, 50, 200]) {
    const app = await launchWith(await fightOf(combatants));
    try {
      const load = await coldLoad(app);
      runs.push({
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
  row('Next turn, painted', 'ms', spreads('next'), [12, 14, 18]);
  row('Next turn at 10, in floors', '×', median(runs[0].next) / median(runs[0].floor), 4);
  row('Damage, painted', 'ms', spreads('damage'), [12, 14, 18]);
  row('Damage at 10, in floors', '×', median(runs[0].damage) / median(runs[0].floor), 4);
  row('Players’ screen follows', 'ms', spreads('players'), 20);
  row('Cold load into a running fight', 'ms', spreads('load'), [350, 375, 450]);
  row('Script before the first screen', 'kB', runs[0].script, 850);
  row(
    'Page heap',
    'MB',
    runs.map((run) => run.heap),
    [7, 9, 14],
  );
}
