import { execFileSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { openScreen } from '../e2e/pages/campaigns';
import { labOf } from '../e2e/pages/lab';
import { countedIds } from '../support/random-play';
import { foes } from '../support/scenarios';
import { startService } from '../support/service';
import { fightOf, launchWith } from './campaigns';
import { timePaint } from './painting';
import { heading, row, spread, timed } from './report';
import { damage, nextTurn } from './table';

const FOES = ['Ogre', 'Bugbear', 'Ghoul', 'Worg'];
/** Fights that last twice as many rounds, with grapples, auras and drains. */
const HARDER = [
  ['Owlbear', 'Gargoyle', 'Wight', 'Hell Hound'],
  ['Bison', 'Gibbering Mouther', 'Young White Dragon', 'Medium Air Elemental'],
  ['Shadow', 'Wraith', 'Ghast', 'Mummy'],
];

async function campaign(names) {
  const app = await startService(undefined, { uuid: countedIds(8) });
  await app.request('createSample');
  await app.run('fight.end');
  for (const name of names) await app.run('fight.add', foes(name));
  return app.exported();
}

/** The resident memory of the browser's page processes, in which the workers run. */
async function megabytes(page) {
  const devtools = await page.context().browser().newBrowserCDPSession();
  const ids = (await devtools.send('SystemInfo.getProcessInfo')).processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => id);
  const sizes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' }).trim().split(/\s+/);
  return sizes.reduce((sum, size) => sum + Number(size), 0) / 1000;
}

async function measure(names, runs) {
  const app = await launchWith(await campaign(names));
  try {
    const { page } = app;
    const screen = labOf(page);
    await screen.open();
    await page.getByRole('button', { name: 'Remove By the book' }).click();
    await page.waitForTimeout(1000);
    const first = await timePaint(page, '[aria-label=Results]', () => screen.start(100));
    await screen.playButton.waitFor();
    const [seconds, memory] = [[], []];
    for (const fights of runs) {
      const label = `${fights.toLocaleString('en')} fights`;
      const done = (text) => document.querySelector('[aria-label=Results] thead')?.textContent.includes(text);
      await page.getByLabel('Fights', { exact: true }).fill(`${fights}`);
      seconds.push(
        (await timed(() =>
          screen.playButton.click().then(() => page.waitForFunction(done, label, { polling: 50, timeout: 300_000 })),
        )) / 1000,
      );
      if (process.platform !== 'win32') memory.push(await megabytes(page));
    }
    return { first, seconds, memory };
  } finally {
    await app.close();
  }
}

/** The table, while every core plays fights. */
async function meanwhile() {
  const app = await launchWith(await fightOf(10));
  try {
    const { page } = app;
    const screen = labOf(page);
    await screen.open();
    await screen.start(1_000_000);
    await screen.results.waitFor();
    await openScreen(page, 'Table');
    const times = [await nextTurn(page, 30), await damage(page, 30)];
    await screen.open();
    await expect(page.getByRole('progressbar', { name: 'Fights played' })).toBeVisible();
    return times.map(spread);
  } finally {
    await app.close();
  }
}

export default async function lab() {
  const { first, seconds, memory } = await measure(FOES, [10_000, 30_000, 90_000]);
  heading('The Rules lab: four 5th-level characters against an ogre, a bugbear, a ghoul and a worg');
  row('First results, painted', 'ms', first, 300);
  row('10,000 fights', 's', seconds[0], 3);
  row('Then 30,000, and 90,000', 's', seconds.slice(1));
  row('Memory of the page and its workers after each', 'MB', memory);
  for (const names of HARDER)
    row(`10,000 with the ${names[0].toLowerCase()} and three more`, 's', (await measure(names, [10_000])).seconds, 3);
  row('Next turn and damage at the table, while the lab plays', 'ms', await meanwhile(), 100);
}
