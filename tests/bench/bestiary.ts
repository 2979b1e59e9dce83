import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeBestiary } from '#shared/campaign/bestiary-file';
import { readStatBlocks } from '#shared/import/stat-blocks';
import { monsterNamed, monsters } from '#shared/content/monsters';
import { root } from '../../build/project';
import { openScreen } from '../e2e/pages/campaigns';
import { bestiaryOf } from '../e2e/pages/bestiary';
import { startService } from '../support/service';
import { fightOf, launchWith } from './campaigns';
import { sample, timePaint } from './painting';
import { heading, row, spread, timed } from './report';

const LIBRARY = 5000;

async function importing() {
  const folder = join(root, '../shared/samples/statblocks');
  if (!existsSync(folder)) return console.log('| Reading is skipped: the reference folder ../shared is absent.');
  const blocks = ['srd', 'multi-column', 'other-layouts']
    .flatMap((name) =>
      readFileSync(join(folder, `${name}.jsonl`), 'utf8')
        .trim()
        .split('\n'),
    )
    .map((line) => JSON.parse(line).text);
  const read = (times) => timed(() => readStatBlocks(Array(times).fill(blocks).flat().join('\n\n')));
  row(`Read ${blocks.length} stat blocks, the first time`, 'ms', await read(1), 1000);
  const once = await read(1);
  row('Read ten times as many, against a second reading', '×', (await read(10)) / once, 12);
}

async function searching() {
  const app = await launchWith(await fightOf(10));
  const own = Array.from({ length: LIBRARY }, (_, index) => {
    const monster = monsters[index % monsters.length];
    return { ...monster, id: `m${index}`, name: `${monster.name} ${index}` };
  });
  const path = join(app.folder, 'bestiary.rulezero');
  writeFileSync(path, writeBestiary(own));
  const { page } = app;
  const bestiary = bestiaryOf(page);
  await bestiary.open();
  await app.chooseFile(path, () => bestiary.fromFiles('Import a file'));
  await page.getByRole('button', { name: 'Save 5,000 monsters' }).click({ timeout: 120_000 });
  await page.getByRole('dialog').waitFor({ state: 'hidden', timeout: 120_000 });
  await bestiary.search.focus();
  const keys = ['t', 'r', 'Backspace', 'Backspace', 'w', 'o', 'Backspace', 'Backspace'];
  const typing = (count, probe) =>
    sample(count, (index) => timePaint(page, probe, () => page.keyboard.press(keys[index % keys.length])));
  // With the five that warm up, each count is whole rounds of the keys.
  row('Search 5,000 monsters, painted', 'ms', spread(await typing(59, '[role=listbox] .name')), 16);
  row('The first match’s stat block, painted', 'ms', spread(await typing(19, 'article h2')), 50);
  const reopened = await app.reopen();
  row(
    'Open the list of 5,000, painted',
    'ms',
    await timePaint(reopened, '[role=listbox] .name', () => openScreen(reopened, 'Bestiary')),
  );
  await app.close();
}

async function making() {
  const service = await startService();
  await service.request('createCampaign', { name: 'Bench', preset: 'by-the-book' });
  const list = () => timed(() => service.request('bestiary'));
  row('List the built-in monsters, the first time', 'ms', await list());
  const make = (text) => (seed) => timed(() => service.request('creaturesFrom', { text, seed }));
  row('A first NPC, with the items and spells still to load', 'ms', await make('drow cleric 9')(0));
  for (const text of ['6 human fighter 12', '6 drow cleric 12', '6 vampire elf sorcerer 12'])
    row(`Six equipped NPCs: ${text}`, 'ms', spread(await sample(20, (index) => make(text)(Math.abs(index)))), 100);
  const { name, sheet } = monsterNamed('Troll');
  const templated = () => timed(() => service.request('improve', { name, sheet, plan: { templates: ['Half-fiend'] } }));
  row('A template applied', 'ms', spread(await sample(20, templated)), 100);
}

export default async function bestiary() {
  heading('The bestiary');
  await making();
  await importing();
  await searching();
}
