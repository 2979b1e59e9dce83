import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { keyBy } from 'es-toolkit';
import { monsters } from '#shared/content/monsters';
import { encounterDocuments, encounterSchema } from '#shared/model/encounter';
import { monsterSchema } from '#shared/model/monster';
import { exportCampaign, importCampaign } from '../e2e/pages/campaigns';
import { launchApp } from '../support/app';
import { countedIds } from '../support/random-play';
import { startService } from '../support/service';
import { prepare } from './painting';
import { heading, median, row, spread, timed } from './report';
import { coldLoad, nextTurn } from './table';

const long = { monsters: 500, encounters: 300, logEntries: 50_000 };
const PATIENCE = 1_800_000;

/** Eight characters in a running fight, with the log of real turns, each with an attack. */
async function playedFight() {
  const app = await startService(undefined, { uuid: countedIds(8) });
  await app.request('createSample');
  await app.run('campaign.options', { dice: 'app' });
  for (const id of app.campaign.party) {
    const { name, sheet } = app.campaign.creatures[id];
    await app.run('party.add', { name: `${name} II`, sheet });
  }
  await app.run('fight.addParty');
  await app.run('fight.add', { name: 'Pell', sheet: { hp: 100_000, ac: 15 } });
  await app.run('fight.start');
  for (let turn = 0; turn < 30; turn++) {
    await app
      .run('attack.single', { creature: app.campaign.fight.active, target: app.named('Pell').id, attack: 0 })
      .catch(() => {});
    while (app.campaign.waiting) await app.answer();
    await app.run('fight.next');
  }
  return app.exported();
}

function lengthened(file, times) {
  const many = (count, make) => Array.from({ length: count * times }, (_, index) => make(index));
  const idOf = (index) => `${index}`.padStart(5, '0');
  const monster = (index) => ({ name: `Monster ${index}`, sheet: monsters[index % monsters.length].sheet });
  const encounter = (index) =>
    encounterSchema.parse({ name: `Encounter ${index}`, groups: [monster(index), monster(index + 1)] });
  return {
    ...file,
    documents: [
      ...file.documents,
      ...many(long.monsters, (index) => ({
        kind: 'monster',
        id: idOf(index),
        value: monsterSchema.parse(monster(index)),
      })),
      ...many(long.encounters, (index) => encounterDocuments(idOf(index), encounter(index))).flat(),
    ],
    log: many(long.logEntries, (index) => ({ ...file.log[index % file.log.length], seq: index + 1 })),
  };
}

/** The most memory that any of the browser's processes has held, where the system says. */
async function peakMegabytes(page) {
  const devtools = await page.context().browser().newBrowserCDPSession();
  const files = (await devtools.send('SystemInfo.getProcessInfo')).processInfo.map(({ id }) => `/proc/${id}/status`);
  const peaks = files
    .filter(existsSync)
    .map((file) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(file, 'utf8'))?.[1] ?? 0));
  return peaks.length > 0 ? Math.max(...peaks) / 1000 : NaN;
}

/** The log is compared as text, which takes a fraction of the time. */
function isWhole(file, exportedPath) {
  const comparable = ({ log, documents, ...rest }) => ({
    log: JSON.stringify(log),
    documents: keyBy(JSON.parse(JSON.stringify(documents)), ({ kind, id }) => `${kind} ${id}`),
    count: documents.length,
    ...rest,
  });
  return isDeepStrictEqual(comparable(file), comparable(JSON.parse(readFileSync(exportedPath, 'utf8'))));
}

async function measure(file) {
  const app = await launchApp('browser', { prepare });
  try {
    const path = join(app.folder, 'long.rulezero');
    writeFileSync(path, JSON.stringify(file));
    app.page.setDefaultTimeout(PATIENCE);
    const emptyMemory = await peakMegabytes(app.page);
    const importing = await timed(() => importCampaign(app, path, PATIENCE));
    const importMemory = await peakMegabytes(app.page);
    let exported;
    const exporting = await timed(async () => (exported = await exportCampaign(app)));
    const memory = await peakMegabytes(app.page);
    if (!isWhole(file, exported)) throw new Error('The export differs from the file that was imported.');
    const opening = median(await coldLoad(app));
    return {
      size: statSync(path).size / 1e6,
      importing,
      exporting,
      importMemory: importMemory - emptyMemory,
      memory,
      opening,
      turn: spread(await nextTurn(app.page)),
    };
  } finally {
    await app.close();
  }
}

export default async function longCampaign() {
  const fresh = await playedFight();
  const results = [await measure(fresh), await measure(lengthened(fresh, 1)), await measure(lengthened(fresh, 10))];
  const [base, once] = results;
  const each = (read) => results.map(read);
  // A long campaign should cost what a new one does, give or take the noise, and its transfer should grow in step.
  const flat = (value) => value * 1.25;
  const inStep = (value) => [value, value, flat(10 * value)];

  heading('A new campaign / a long one / ten times that');
  row(
    'File',
    'MB',
    each(({ size }) => size),
  );
  row(
    'Open, to the painted order',
    'ms',
    each(({ opening }) => opening),
    flat(base.opening),
  );
  row(
    'Next turn, to paint',
    'ms',
    each(({ turn }) => turn),
    flat(base.turn.value),
  );
  row(
    'Import',
    's',
    each(({ importing }) => importing / 1000),
    inStep(once.importing / 1000),
  );
  row(
    'Export',
    's',
    each(({ exporting }) => exporting / 1000),
    inStep(once.exporting / 1000),
  );
  row(
    'Peak memory of an import, over an empty app’s',
    'MB',
    each(({ importMemory }) => importMemory),
    // A new campaign's file is smaller than the noise.
    [Infinity, ...results.slice(1).map(({ size }) => 3 * size)],
  );
  row(
    'Peak memory of a process, exporting straight afterwards',
    'MB',
    each(({ memory }) => memory),
    inStep(once.memory),
  );
}
