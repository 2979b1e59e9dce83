import { expect } from '@playwright/test';

export const openParty = (page) => page.getByRole('navigation').getByRole('button', { name: 'Party' }).click();

export const memberRow = (page, name) => page.getByRole('rowgroup', { name, exact: true });
export const memberPane = (page) => page.getByRole('region', { name: 'Selected member' });
export const selectMember = (page, name) => memberRow(page, name).getByRole('button', { name, exact: true }).click();

export const sheetForm = (page) => page.getByRole('dialog', { name: /^(Add a character|Edit )/ });
export const sheetField = (scope, label) => scope.getByRole('textbox', { name: label, exact: true });

/** `fields` and each of `attacks` are by label: `{ Name: 'Tordek', 'Hit points': 30 }`. */
export async function fillSheet(page, { attacks = [], ...fields }) {
  const form = sheetForm(page);
  for (const [label, value] of Object.entries(fields)) {
    const field = sheetField(form, label);
    if (!(await field.isVisible())) await form.getByRole('button', { name: 'More', expanded: false }).click();
    await field.fill(`${value}`);
  }
  for (const [index, attack] of attacks.entries()) {
    const row = form.getByRole('group', { name: `Attack ${index + 1}`, exact: true });
    for (const [label, value] of Object.entries(attack)) await sheetField(row, label).fill(`${value}`);
  }
}

/** From any screen. Takes what `fillSheet` does. */
export async function addCharacter(page, sheet) {
  await openParty(page);
  await page.getByRole('button', { name: 'Add a character' }).click();
  await page.getByRole('menuitem', { name: 'Copy the totals from paper' }).click();
  await expect(sheetForm(page)).toBeVisible();
  await fillSheet(page, sheet);
  await page.getByRole('button', { name: 'Add to the party' }).click();
  await expect(memberRow(page, sheet.Name)).toBeVisible();
  await expect(sheetForm(page)).toBeHidden();
}

export async function changeHitPoints(page, name, button, amount) {
  await selectMember(page, name);
  await memberPane(page).getByLabel('Damage or healing').fill(`${amount}`);
  await memberPane(page).getByRole('button', { name: button, exact: true }).click();
}

/** Answers the file chooser that `action` opens with a plain PNG of this size. */
export async function choosePicture(page, width, height, action) {
  const base64 = await page.evaluate(
    (size) => {
      const canvas = Object.assign(document.createElement('canvas'), size);
      Object.assign(canvas.getContext('2d'), { fillStyle: 'teal' }).fillRect(0, 0, size.width, size.height);
      return canvas.toDataURL().split(',')[1];
    },
    { width, height },
  );
  await chooseImageFile(page, Buffer.from(base64, 'base64'), action);
}

export async function chooseImageFile(page, buffer, action) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), action()]);
  await chooser.setFiles({ name: 'picture.png', mimeType: 'image/png', buffer });
}

export async function fromMemberMenu(page, item) {
  await memberPane(page)
    .getByRole('button', { name: /^More for/ })
    .click();
  await page.getByRole('menuitem', { name: item }).click();
}
