import { openScreen } from '../e2e/pages/campaigns';
import { fightOf, launchWith } from './campaigns';
import { press, sample, timePaint } from './painting';
import { heading, row, spread } from './report';

export default async function reference() {
  heading('The Reference');
  const app = await launchWith(await fightOf(10));
  const { page } = app;
  const timeKeys = async (probe, all) =>
    spread(
      await sample(all.length * Math.ceil(60 / all.length) - 5, (index) =>
        timePaint(page, probe, () => press(page, all[index % all.length])),
      ),
    );
  const typing = ['w', 'o', 'Backspace', 'i', 'Backspace', 'r', 'Backspace', 'Backspace'];

  await page.keyboard.press('Control+k');
  await page.locator('[role=listbox][aria-busy=false]').waitFor();
  row('A key in Ctrl+K, painted', 'ms', await timeKeys('[role=option]', typing), 16);
  await page.keyboard.press('Escape');
  const names = ['nauseated', 'grapple check', 'spring attack', 'breaking objects', 'tumble'];
  const opened = await sample(30, async (index) => {
    await page.keyboard.press('Control+k');
    await page.getByRole('combobox').fill(names[index % names.length]);
    await page.locator('[role=listbox][aria-busy=false]').waitFor();
    const time = await timePaint(page, 'aside article h2', () =>
      page
        .getByRole('option', { name: /Read the/ })
        .first()
        .click(),
    );
    await page.keyboard.press('Escape');
    return time;
  });
  row('An entry opened beside the fight, painted', 'ms', spread(opened), 50);

  await openScreen(page, 'Reference');
  const search = page.getByRole('searchbox');
  await search.focus();
  const found = '[aria-label=Contents] small';
  row('A key in a search of every entry, painted', 'ms', await timeKeys(found, typing), 16);
  await search.fill('');
  row('The next entry on the screen, painted', 'ms', await timeKeys('article', ['ArrowDown']), 50);
  await app.close();
}
