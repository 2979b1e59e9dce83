import { expect, type Locator, type Page } from '@playwright/test';

/** The Table screen, driven as a DM would. */
export function tableOf(page: Page) {
  const region = (name: string) => page.getByRole('region', { name, exact: true });
  const order = page.getByRole('grid', { name: 'Order' });
  const rows = order.locator('[data-id]');
  const row = (name: string) => rows.filter({ has: page.getByTitle(name, { exact: true }) });
  const question = page.getByRole('form', { name: 'Question' });
  const undo = page.getByRole('button', { name: /^Undo/ });
  const target = region('Target');
  const actor = region('Active creature');

  const table = {
    order,
    /** In an order of more than 40, only those in view. */
    rows,
    row,
    question,
    undo,
    target,
    actor,
    log: page.getByRole('log'),
    names: rows.locator('.name'),
    active: order.locator('[aria-current] .name'),
    selected: order.locator('[aria-selected=true] .name'),
    hp: (name: string): Locator => row(name).locator('.hp b'),

    async openSample() {
      await page.getByRole('button', { name: 'Open the sample campaign' }).click();
      await expect(order).toBeVisible();
    },

    /** `typed` is such as `6 gob`, `party` or `Bandit 11`; `ticked` names the boxes to tick. */
    async add(typed: string, ...ticked: string[]) {
      const size = async () => ((await order.count()) > 0 ? order.getAttribute('aria-rowcount') : null);
      const before = await size();
      await page.getByRole('button', { name: 'Add', exact: true }).click();
      for (const box of ticked) await page.getByRole('checkbox', { name: box }).check();
      const search = page.getByRole('combobox', { name: 'Who joins the fight' });
      await search.fill(typed);
      await search.press('Enter');
      await expect(search).toBeHidden();
      await expect.poll(size).not.toBe(before);
    },

    async select(first: string, ...others: string[]) {
      await row(first).locator('.name').click();
      for (const name of others)
        await row(name)
          .locator('.name')
          .click({ modifiers: ['ControlOrMeta'] });
    },

    async setInitiatives(counts: Record<string, number>) {
      for (const [name, count] of Object.entries(counts)) {
        await row(name).locator('[data-initiative]').click();
        await page.keyboard.type(`${count}\n`);
        await page.keyboard.press('Escape');
        await expect(row(name).locator('[data-initiative]')).toHaveText(`${count}`);
      }
    },

    /** Leaves to the app any initiative that has not been typed. */
    async start() {
      await page.getByRole('button', { name: 'Start the fight' }).click();
      await expect(question.or(actor).first()).toBeVisible();
      if (await question.isVisible()) await question.getByRole('button', { name: 'Roll for me' }).click();
      await expect(actor).toBeVisible();
    },

    next: () => page.getByRole('button', { name: 'Next turn', exact: true }).click(),

    /** `typed` is such as `12`, `12 fire`, `+8` or `=20`. */
    async change(name: string, typed: string) {
      await table.select(name);
      await page.keyboard.type(`${typed}\n`);
    },

    /** `typed` is such as `stunned 3`. It goes on the selected rows. */
    async addCondition(typed: string) {
      await target.getByRole('button', { name: 'Condition' }).click();
      await page.keyboard.type(`${typed}\n`);
    },

    /** Picks from the More menu of the selected rows. */
    async rule(item: string) {
      await target.getByRole('button', { name: 'More' }).click();
      await page.getByRole('menuitem', { name: item }).click();
    },

    /** Types the dice of the open question, once it shows `asking`. */
    async answer(asking: string | RegExp, dice: number) {
      await expect(question).toContainText(asking);
      await question.getByRole('textbox').first().fill(`${dice}`);
      await page.keyboard.press('Enter');
    },

    /** Types the dice of a question with a row for each of several creatures, by their names. */
    async answerEach(asking: string | RegExp, dice: Record<string, number>) {
      await expect(question).toContainText(asking);
      for (const [name, face] of Object.entries(dice))
        await question.getByRole('listitem').filter({ hasText: name }).getByRole('textbox').first().fill(`${face}`);
      await question.getByRole('button', { name: 'Continue' }).click();
    },

    async choose(asking: string | RegExp, option: string) {
      await expect(question).toContainText(asking);
      await question.getByRole('radio', { name: option }).check();
      await question.getByRole('button', { name: 'Continue' }).click();
    },

    /** Passes turns until it is this creature's, in this round. */
    async passTo(round: number, name: string) {
      const heading = page.getByRole('heading', { name: `Round ${round}`, exact: true });
      for (;;) {
        const before = (await table.active.textContent()) ?? '';
        if (before === name && (await heading.isVisible())) return;
        await page.keyboard.press('n');
        await expect(table.active).not.toHaveText(before);
      }
    },

    async endFight(how: 'End' | 'Pause' = 'End') {
      const started = await page.getByRole('button', { name: 'Next turn', exact: true }).isVisible();
      await page.getByRole('button', { name: 'Fight', exact: true }).click();
      await page.getByRole('button', { name: `${how} the fight` }).click();
      const skip = page.getByRole('button', { name: 'End with no awards' });
      if (how === 'End' && started) await skip.click();
      await expect(order).toBeHidden();
    },
  };
  return table;
}

/** The keys and clicks that reach the page during `task`. A key held with a modifier is one input. */
export async function countInputs(page: Page, task: () => Promise<unknown>): Promise<number> {
  const counter = await page.evaluateHandle(() => {
    const seen = { inputs: 0 };
    const modifiers = ['Shift', 'Control', 'Alt', 'Meta'];
    addEventListener('keydown', ({ key }) => modifiers.includes(key) || seen.inputs++, true);
    addEventListener('pointerdown', () => seen.inputs++, true);
    return seen;
  });
  await task();
  return counter.evaluate(({ inputs }) => inputs);
}
