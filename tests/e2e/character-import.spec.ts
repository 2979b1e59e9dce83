import { pcgenElf } from '../support/character-files';
import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { memberPane, memberRow, openParty } from './pages/party';
import { tableOf } from './pages/table';

async function importFile(page, text) {
  await page.getByRole('button', { name: 'Roster', exact: true }).click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('menuitem', { name: 'Import from PCGen or Foundry' }).click(),
  ]);
  await chooser.setFiles({ name: 'ilvane.pcg', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

test('a PCGen character is previewed and joins the party, and a damaged file says why it cannot', async ({ page }) => {
  await tableOf(page).openSample();
  await openParty(page);

  await importFile(page, pcgenElf.replace('SCORE:16', 'SCORE:'));
  const refusal = page.getByRole('dialog', { name: 'ilvane.pcg was not imported' });
  await expect(refusal).toContainText('Line 9: SCORE should be a number');
  await page.keyboard.press('Escape');

  await importFile(page, pcgenElf);
  const preview = page.getByRole('dialog', { name: 'Import Ilvane & owl' });
  await expect(preview).toContainText('+1 flaming short sword +1 (1d6+1)');
  await expect(preview.getByRole('region', { name: 'Not known here' })).toContainText('Feat: Moonlit Step');
  await expectAccessible(page);
  await preview.getByRole('button', { name: 'Add to the party' }).click();
  await expect(memberRow(page, 'Ilvane & owl')).toContainText('Zoë');
  await expect(memberPane(page)).toContainText('Ilvane & owl');
});
