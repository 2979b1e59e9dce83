import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { firstPages, readMarkdown } from '#renderer/widgets/journal/markdown';
import { monsters } from '#shared/content/monsters';
import { readTable, tableFlaws } from '#shared/formula/table-text';
import { readStatBlocks } from '#shared/import/stat-blocks';
import { DAY } from '#shared/model/time';
import { hillBrute } from '../support/large-texts';
import { startService } from '../support/service';
import { heading, median, rounded, row, timed } from './report';

const SAMPLES = 5;
const MOST_GROWTH = 12;

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

async function campaignOfOne() {
  const app = await startService();
  await app.request('createCampaign', { name: 'Bench', preset: 'by-the-book' });
  await app.run('party.add', { name: 'Hero', sheet: { hp: 100_000, fort: 5 } });
  return app;
}

async function turnAmongAuras(count) {
  const app = await campaignOfOne();
  const { name, sheet } = monsters.find((each) => each.name === 'Troglodyte');
  await app.run('fight.add', { name, sheet, count });
  await app.run('fight.addParty');
  await app.run('fight.initiative', { creature: app.named('Hero').id, initiative: 99 });
  const [first] = Object.values(app.campaign.creatures).filter(({ side }) => side === 'foe');
  await app.run('fight.initiative', { creature: first.id, initiative: 100 });
  await app.run('fight.start');
  return async () => {
    await app.run('fight.next');
    // Every save is made, so no aura's hold spares the hero the others.
    while (app.campaign.waiting)
      await app.answer(...app.campaign.waiting.asks.map(({ kind }) => (kind === 'roll' ? 20 : null)));
  };
}

async function yearsOfADailyRule(years) {
  const app = await campaignOfOne();
  const steps = [{ kind: 'outcome', outcome: { kind: 'damage', amount: '1d2', type: 'untyped' } }];
  const own = { title: 'Daily', parts: [{ kind: 'trigger', point: 'day-started', steps }] };
  await app.run('rules.set', { rules: { 'own-daily': { on: true, own } } });
  return () => app.run('clock.advance', { rounds: years * 365 * DAY }, 'app');
}

async function longNote(lines) {
  const app = await campaignOfOne();
  const text = 'a line\n'.repeat(lines);
  return async () => {
    await app.run('note.save', { id: 'long', title: 'Long', text });
    readMarkdown(firstPages((await app.request('document', { kind: 'note', id: 'long' })).text, 1));
  };
}

const reading = (textOf, read) => (size) => {
  const text = textOf(size);
  return () => read(text);
};

/** Each job's smaller size, and a function that sets the job up at a size and returns the work to time. */
const jobs = [
  ['A turn among 50 / 500 auras', 50, turnAmongAuras],
  ['10 / 100 years of a daily rule', 10, yearsOfADailyRule],
  [
    'A stat block, then 8,000 / 80,000 blank lines',
    8000,
    reading((lines) => hillBrute + '\n'.repeat(lines), readStatBlocks),
  ],
  [
    'A roll table of 0.8 / 8 MB of unnumbered lines',
    40_000,
    reading(
      (lines) => `1 Weather\n${'and then more rain,\n'.repeat(lines)}`,
      (text) => {
        const { die, rows } = readTable(text);
        tableFlaws(die, rows);
      },
    ),
  ],
  ['A note of 7,000 / 70,000 lines, saved and opened', 7000, longNote],
];

/** The mean of some runs, which leave their garbage to one another as one longer run would. */
async function measure(setUp, size, runs) {
  const works = [];
  while (works.length < runs) works.push(await setUp(size));
  collectGarbage();
  const time = await timed(async () => {
    for (const work of works) await work();
  });
  return time / runs;
}

export default async function scaling() {
  heading('At ten times the size');
  for (const [what, size, setUp] of jobs) {
    await measure(setUp, size, 2);
    const [small, large] = [[], []];
    // The sizes take turns, so that a busy moment slows both.
    while (large.length < SAMPLES) {
      small.push(await measure(setUp, size, 3));
      large.push(await measure(setUp, 10 * size, 1));
    }
    const value = median(large) / median(small);
    const text = `${rounded(median(small))} / ${rounded(median(large))} ms: ${rounded(value)}`;
    row(what, '×', { value, text }, MOST_GROWTH);
  }
  const century = await yearsOfADailyRule(100);
  collectGarbage();
  const before = process.memoryUsage().heapUsed;
  await century();
  row('Heap added by the 100 years, garbage included', 'MB', (process.memoryUsage().heapUsed - before) / 2 ** 20);
}
