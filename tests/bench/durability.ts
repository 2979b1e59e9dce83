import { expect } from '@playwright/test';
import { tableOf } from '../e2e/pages/table';
import { fightOf, launchWith } from './campaigns';
import { heading, row } from './report';

const KILLS = 5;

export default async function durability() {
  const app = await launchWith(await fightOf(10));
  let lost = 0;
  try {
    for (let kill = 0; kill < KILLS; kill++) {
      const table = tableOf(app.page);
      const before = await table.active.textContent();
      await table.next();
      await expect(table.active).not.toHaveText(before);
      const shown = await table.active.textContent();
      if ((await tableOf(await app.reopen()).active.textContent()) !== shown) lost++;
    }
  } finally {
    await app.close();
  }
  heading('Durability');
  row(`Last action lost when the process is killed, of ${KILLS}`, '', { value: lost, text: `${lost}` }, 0);
}
