import { builderOf } from '../e2e/pages/builder';
import { openParty } from '../e2e/pages/party';
import { built, levels } from '../support/builds';
import { startService } from '../support/service';
import { launchWith } from './campaigns';
import { sample, timePaint } from './painting';
import { heading, row, spread } from './report';

async function archmage() {
  const app = await startService();
  await app.request('createCampaign', { name: 'Bench', preset: 'by-the-book' });
  const { feats } = await app.request('content');
  const metamagic = feats.filter(({ groups }) => groups?.includes('metamagic'));
  const career = [
    ...levels('Wizard', 9),
    ...levels('Cleric', 8, { domains: ['Magic', 'Travel'] }),
    ...levels('Rogue', 3),
  ];
  career.forEach((level, index) => {
    level.skills = { concentration: 1, spellcraft: 1, 'knowledge (arcana)': 1, 'knowledge (the planes)': 1 };
    if (index === 0 || index % 3 === 2) level.feats = [{ name: metamagic.pop().name }];
    if (index % 4 === 3) level.ability = 'int';
  });
  await app.run('build.create', { name: 'Archmage', allow: true, ...built(career, { scores: { int: 18, wis: 16 } }) });
  return app.exported();
}

export default async function run() {
  heading('A 20th-level wizard, cleric and rogue');
  const app = await launchWith(await archmage());
  const { page } = app;
  try {
    await openParty(page);
    await page.getByRole('button', { name: 'Edit', exact: true }).click();
    await builderOf(page).field('Intelligence').focus();
    const samples = await sample(40, (index) =>
      timePaint(page, '[data-figure=int]', () => page.keyboard.press(index % 2 ? 'ArrowDown' : 'ArrowUp')),
    );
    row('A changed score, to the painted totals', 'ms', spread(samples), 30);
  } finally {
    await app.close();
  }
}
