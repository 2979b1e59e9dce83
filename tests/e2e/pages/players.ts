import { expect } from '@playwright/test';

/** Opens the players' screen and returns its page. With one display the app asks first. */
export async function project(app) {
  const toggle = app.page.getByRole('switch', { name: 'Players’ screen' });
  await toggle.click();
  const confirm = app.page.getByRole('button', { name: 'Open it here' });
  await expect(confirm.or(toggle.and(app.page.getByRole('switch', { checked: true })))).toBeVisible();
  if (await confirm.isVisible()) await confirm.click();
  return app.playersPage();
}
