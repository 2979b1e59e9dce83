import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { tableOf } from './pages/table';

test('a wrong target is amended from the log two turns later, and one undo takes the amendment back', async ({
  page,
}) => {
  const table = tableOf(page);
  await table.openSample();
  await table.endFight();
  for (const name of ['Grub', 'Snag', 'Wart']) await table.add(`${name} 30 hp`);
  await table.setInitiatives({ Grub: 20, Snag: 15, Wart: 10 });
  await table.start();
  await table.change('Snag', '12');
  await expect(table.hp('Snag')).toHaveText('18');
  await table.passTo(1, 'Wart');
  await table.change('Grub', '5');
  await expect(table.log).toContainText('Grub takes 5');

  const amending = page.getByRole('dialog', { name: 'Amend this step' });
  const amendFirstWound = () => table.log.getByRole('button', { name: 'Amend this step' }).nth(-2).click();
  await amendFirstWound();
  await expect(amending).toContainText('3 later steps');
  await expect(amending.getByLabel('Amount')).toBeFocused();
  await expectAccessible(page);
  await amending.getByLabel('Amount').fill('45');
  await page.keyboard.press('Enter');
  await expect(amending.getByRole('alert')).toContainText('“Next turn”, cannot be played again');
  await amending.getByLabel('Amount').fill('11');
  await amending.getByLabel('Target').selectOption('Wart');
  await amending.getByRole('button', { name: 'Play it again' }).dblclick();

  const hitPoints = table.rows.locator('.hp b');
  await expect(hitPoints).toHaveText(['25', '30', '19']);
  await expect(table.active).toHaveText('Wart');
  await table.undo.click();
  await expect(hitPoints).toHaveText(['25', '18', '30']);
});
