import { expect } from '@playwright/test';
import { openScreen } from './campaigns';

export function bestiaryOf(page) {
  const pane = page.getByRole('region', { name: 'Selected monster' });
  const search = page.getByRole('searchbox', { name: 'Search the monsters' });
  const rows = page.getByRole('listbox', { name: 'Monsters' }).getByRole('option');
  const choose = async (menu, item) => {
    await page.getByRole('button', { name: menu }).click();
    await page.getByRole('menuitem', { name: item }).click();
  };
  return {
    pane,
    search,
    rows,
    block: pane.getByRole('article'),
    fromMore: (item) => choose(/^More for/, item),
    fromFiles: (item) => choose(/^Files$/, item),
    async open() {
      await openScreen(page, 'Bestiary');
      await expect(rows.first()).toBeVisible({ timeout: 30_000 });
    },
    /** As Ctrl+V does, on whatever has the focus. */
    paste: (text) =>
      page.evaluate((pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', pasted);
        document.activeElement.dispatchEvent(
          new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
        );
      }, text),
    drop: (files) =>
      page.evaluate((dropped) => {
        const dataTransfer = new DataTransfer();
        for (const [name, text] of Object.entries(dropped)) dataTransfer.items.add(new File([text], name));
        document
          .querySelector('h1')
          .dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      }, files),
  };
}
