import { expect } from '@playwright/test';

/** The recovery panel of the selected creature, on the Table or the Party screen, with the clock and rest. */
export function recoveryOf(page) {
  const panel = page.getByRole('region', { name: 'Ailments' });
  const dialog = (name) => page.getByRole('dialog', { name });
  const clock = page.getByRole('button', { name: /^Clock:/ });

  async function submit(form, action) {
    await form.getByRole('button', { name: action, exact: true }).click();
    // It stays open under any question that its command asks.
    const question = page.getByRole('form', { name: 'Question' });
    await expect.poll(async () => (await form.isHidden()) || question.isVisible()).toBe(true);
  }

  const recovery = {
    panel,
    dialog,
    clock,
    submit,
    agenda: page.getByRole('list', { name: 'Agenda' }),

    /** Picks from the Afflict menu, or for the dead from The body. */
    async pick(item) {
      await panel.getByRole('button', { name: /^(Afflict|The body)/ }).click();
      await page.getByRole('menuitem', { name: item }).click();
    },

    async addNegativeLevels(count, dc) {
      await recovery.pick('Negative levels');
      const form = dialog(/^Negative levels on/);
      await form.getByLabel('How many').fill(`${count}`);
      await form.getByLabel('Fortitude DC').fill(`${dc}`);
      await submit(form, 'Add');
    },

    async openRemedy(spell = 'Restoration') {
      await panel.getByRole('button', { name: 'Restore…' }).click();
      await dialog(/^Restore /)
        .getByLabel('Spell')
        .selectOption({ label: spell });
      return dialog(/^Restore /);
    },

    restore: async (spell = 'Restoration') => submit(await recovery.openRemedy(spell), `Cast ${spell.toLowerCase()}`),

    /** One of the four columns, once the dialog is open. */
    spell: (name) => dialog(/^Bring back/).getByRole('region', { name, exact: true }),
    openReturn: () => panel.getByRole('button', { name: 'Bring back…' }).click(),

    /** Whatever it then asks, such as what the lost level takes, is left open. */
    async bringBack(spell = 'Raise dead') {
      await recovery.openReturn();
      await dialog(/^Bring back/)
        .getByRole('button', { name: `Cast ${spell.toLowerCase()}`, exact: true })
        .click();
    },

    /** `unit` is `rounds`, `minutes`, `hours` or `days`. */
    async advance(amount, unit) {
      await clock.click();
      await page.keyboard.type(`${amount}${unit[0]}\n`);
    },

    async openRest() {
      await page.getByRole('button', { name: 'Rest', exact: true }).click();
      return page.getByRole('dialog', { name: 'Rest', exact: true });
    },
  };
  return recovery;
}
