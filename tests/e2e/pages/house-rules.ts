import { expect } from '@playwright/test';
import { escapeRegExp } from 'es-toolkit';

/** The House rules screen. Rules are named by their titles. */
export function houseRulesPage(page) {
  const list = page.getByRole('region', { name: 'Catalogue' });
  const pending = page.getByRole('region', { name: 'Changes not yet applied' });
  const screen = {
    list,
    pending,
    detail: page.getByRole('article'),
    async open() {
      await page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name: 'House rules' }).click();
      await expect(list.getByRole('switch').first()).toBeVisible();
    },
    select: (title) => list.getByRole('button', { name: title, exact: true }).click(),
    switchOf: (title) => list.getByRole('switch', { name: title, exact: true }),
    /** Fills in one of the selected rule's settings: a switch with a boolean, a list with an option's label. */
    async set(label, value, scope = screen.detail) {
      const [first, ...others] = ['switch', 'checkbox', 'combobox', 'textbox', 'spinbutton'].map((role) =>
        scope.getByRole(role, { name: label, exact: true }),
      );
      const list = scope.getByRole('button', { name: new RegExp(`^${escapeRegExp(label)}:`) });
      const field = others.reduce((any, other) => any.or(other), first.or(list));
      if (typeof value === 'boolean') return field.setChecked(value);
      const tag = await field.evaluate((element) => element.tagName);
      if (tag === 'SELECT') return field.selectOption({ label: value });
      if (tag === 'BUTTON') {
        await field.click();
        return page.getByRole('dialog', { name: label }).getByRole('option', { name: value, exact: true }).click();
      }
      await field.fill(`${value}`);
      await field.blur();
    },
    async apply() {
      await pending.getByRole('button', { name: 'Apply' }).click();
      await expect(pending).toBeHidden();
    },
    /** Opens the screen, switches a rule on with these settings by label, and applies it. */
    async switchOn(title, settings = {}) {
      await screen.open();
      await screen.switchOf(title).setChecked(true);
      for (const [label, value] of Object.entries(settings)) await screen.set(label, value);
      await screen.apply();
    },
    async newRule(title) {
      await page.getByRole('button', { name: 'New rule' }).click();
      await page.getByLabel('Rule’s name').fill(title);
    },
    /** Answers “What do you want to change?” with the first thing that these words find, and returns the new part. */
    async change(words) {
      const question = page.getByRole('combobox', { name: 'What do you want to change?' });
      await question.fill(words);
      await question.press('Enter');
      return screen.detail.getByRole('region', { name: /^\d+\. / }).last();
    },
    /** Adds a part to the selected rule by its button's label, and returns its panel. */
    async addPart(label) {
      await page.getByRole('group', { name: 'Add a part' }).getByRole('button', { name: label }).click();
      return page.getByRole('region', { name: label }).last();
    },
    /** Adds to the list of steps called `list` within `scope`, and returns the step. */
    async addStep(scope, label, list = 'Then') {
      const steps = scope.getByRole('group', { name: list, exact: true });
      await steps.getByRole('button', { name: 'Add a step' }).first().click();
      await page.getByRole('menuitem', { name: label }).click();
      return steps.getByRole('group', { name: label }).last();
    },
    /** Fills in fields by label, as `set` does, within `scope`. */
    async fill(scope, fields) {
      for (const [label, value] of Object.entries(fields)) await screen.set(label, value, scope);
    },
    async applyPreset(title, { mix = false } = {}) {
      await page.getByRole('button', { name: 'Presets' }).click();
      const dialog = page.getByRole('dialog', { name: 'Presets' });
      await dialog.getByRole('combobox', { name: 'Preset' }).selectOption({ label: title });
      if (mix) await dialog.getByRole('radio', { name: 'Mixed in with them' }).click();
      await dialog.getByRole('button', { name: 'Apply the preset' }).click();
      await expect(dialog).toBeHidden();
    },
  };
  return screen;
}
