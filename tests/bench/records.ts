import { expect } from '@playwright/test';
import { encountersOf } from '../e2e/pages/encounters';
import { journalOf } from '../e2e/pages/journal';
import { fightOf, launchWith } from './campaigns';
import { sample, timePaint } from './painting';
import { heading, row, spread, timed } from './report';

const ENCOUNTERS = [300, 3000];
const LOG_ENTRIES = 50_000;
const SAMPLES = 8;

async function longCampaign(encounters) {
  const file = await fightOf(10);
  const model = file.documents.filter(({ id }) => id === 'reed-beds');
  for (let index = 0; index < encounters; index++)
    file.documents.push(...model.map((document) => ({ ...document, id: `copy-${index}` })));
  const lines = [{ tone: 'harm', parts: ['Ghoul 2 hits Pip Underbough for ', { total: 7, terms: [] }, '.'] }];
  file.log = Array.from({ length: LOG_ENTRIES }, (_, seq) => ({ ...file.log[0], seq, lines }));
  return file;
}

async function measure(size) {
  const app = await launchWith(await longCampaign(size));
  const { page } = app;
  const [encounters, journal] = [encountersOf(page), journalOf(page)];
  try {
    const listing = await sample(SAMPLES, async () => {
      await journal.open();
      await journal.note.waitFor();
      return timePaint(page, '[aria-label=Encounters] [aria-current=true]', encounters.open);
    });
    await journal.open();
    await journal.search('no such words');
    const status = journal.found.getByRole('status');
    const [search, frame] = await Promise.all([
      timed(() => expect(status).toHaveText('0 lines', { timeout: 120_000 })),
      timePaint(page, 'nav', () => page.getByRole('button', { name: 'Light theme' }).click()),
    ]);
    return { listing: spread(listing), search, frame };
  } finally {
    await app.close();
  }
}

export default async function records() {
  const results = [];
  for (const size of ENCOUNTERS) results.push(await measure(size));
  const each = (key) => results.map((result) => result[key]);
  heading(`${ENCOUNTERS.join(' / ')} encounters, and ${LOG_ENTRIES.toLocaleString('en')} log entries`);
  row('The list of encounters, painted', 'ms', each('listing'), [100, 1000]);
  row('A search of the whole log, with its progress shown', 'ms', each('search'));
  row('A click during that search, painted', 'ms', each('frame'), 100);
}
