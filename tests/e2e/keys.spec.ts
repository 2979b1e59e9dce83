import { expect, test } from './fixtures';
import { createCampaign } from './pages/campaigns';

test('on a Mac, Option and a digit goes to a screen, but types its sign in a field', async ({ page }) => {
  await createCampaign(page, 'Barrow Moor');
  const screens = page.getByRole('navigation', { name: 'Screens' }).getByRole('listitem').getByRole('button');
  const press = (target, key, code) => target.dispatchEvent('keydown', { key, code, altKey: true });
  await press(page.locator('body'), '™', 'Digit2');
  await expect(screens.nth(1)).toHaveAttribute('aria-current', 'page');

  await page.evaluate(() => document.body.append(Object.assign(document.createElement('input'), { id: 'field' })));
  await press(page.locator('#field'), '#', 'Digit3');
  await expect(screens.nth(1)).toHaveAttribute('aria-current', 'page');
  await press(page.locator('#field'), '1', 'Digit1');
  await expect(screens.nth(0)).toHaveAttribute('aria-current', 'page');
});
