import { expect, test } from './fixtures';
import { addCharacter, memberPane, memberRow } from './pages/party';

test('a character typed from paper levels up, with the DM’s own hit points', async ({ page }) => {
  await page.getByLabel('Campaign name').fill('Barrow Moor');
  await page.getByRole('button', { name: 'Create campaign' }).click();
  await addCharacter(page, { Name: 'Ysolde', 'Classes and levels': 'Wizard 5', Int: 16, 'Hit points': 14 });
  await page.keyboard.press('l');
  await expect(page.getByRole('radio', { name: 'Wizard 6' })).toBeChecked();
  await page.keyboard.press('Enter');
  await page.getByLabel('Hit points, up from 14').fill('18');
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(memberRow(page, 'Ysolde').locator('.hp b')).toHaveText('18');
  await expect(memberPane(page)).toContainText('Wizard 6');
});
