import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { countInputs, tableOf } from './pages/table';

const [BRANNOC, YSOLDE, PIP, AURELITH] = ['Brannoc Stonehelm', 'Sister Ysolde', 'Pip Underbough', 'Aurelith Vane'];
const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** The sample party against a troll (63 hp, AC 16) and a bandit, in a known order, with the troll first. */
async function prepare(page) {
  const table = tableOf(page);
  await table.openSample();
  await table.endFight();
  await button(page, 'Add the party').click();
  await expect(table.rows).toHaveCount(4);
  await table.add('troll');
  await table.add('Bandit 30 hp');
  await page.keyboard.type('i15\n14\n13\n12\n20\n5\n');
  await expect(table.names).toHaveText(['Troll', BRANNOC, YSOLDE, PIP, AURELITH, 'Bandit']);
  return table;
}

async function fight(page) {
  const table = await prepare(page);
  await table.start();
  await expect(table.active).toHaveText('Troll');
  return table;
}

test.describe('input budgets', () => {
  test('six goblins take six inputs, and rolling initiative and starting take two', async ({ page }) => {
    const table = tableOf(page);
    await table.openSample();
    const adding = await countInputs(page, async () => {
      await page.keyboard.type('a6gob\n');
      await expect(table.names.filter({ hasText: /^Goblin \d$/ })).toHaveCount(6);
    });
    expect(adding).toBeLessThanOrEqual(6);

    const starting = await countInputs(page, async () => {
      await page.keyboard.press('s');
      await expect(table.question.getByRole('textbox').first()).toBeFocused();
      await page.keyboard.press('Enter');
      await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
    });
    expect(starting).toBeLessThanOrEqual(2);
    await expect(table.row('Goblin 6').locator('[data-initiative]')).toHaveText(/\d/);
  });

  test('damage takes two inputs, and undo one', async ({ page }) => {
    const table = await fight(page);
    await table.select('Bandit');
    expect(await countInputs(page, () => page.keyboard.type('7\n'))).toBe(2);
    await expect(table.hp('Bandit')).toHaveText('23');
    expect(await countInputs(page, () => page.keyboard.press('ControlOrMeta+z'))).toBe(1);
    await expect(table.hp('Bandit')).toHaveText('30');
    await expect(table.log.getByText('Bandit takes')).toHaveCSS('text-decoration-line', 'line-through');
  });

  test('a condition for three rounds takes at most seven inputs, and ends on time', async ({ page }) => {
    const table = await fight(page);
    await table.select('Bandit');
    expect(await countInputs(page, () => page.keyboard.type('cstun3\n'))).toBeLessThanOrEqual(7);
    await expect(table.target.getByRole('list', { name: 'Effects' })).toContainText('Stunned 3 rounds');
    await expect(table.row('Bandit').locator('.ac')).toHaveText('8');
    await page.keyboard.type('n'.repeat(3 * 6 - 1));
    await expect(page.getByRole('heading', { name: 'Round 3' })).toBeVisible();
    await expect(table.active).toHaveText('Bandit');
    await expect(table.row('Bandit')).toContainText('Stunned');
    await page.keyboard.press('n');
    await expect(table.row('Bandit').locator('.ac')).toHaveText('10');
  });

  test('a monster’s full attack on a target takes at most three inputs', async ({ page }) => {
    const table = await fight(page);
    const inputs = await countInputs(page, async () => {
      await table.select(BRANNOC);
      await page.keyboard.press('f');
      await expect(table.undo).toHaveText(`Undo: Troll’s full attack on ${BRANNOC}`);
    });
    expect(inputs).toBeLessThanOrEqual(3);
    await expect(table.log).toContainText('Troll’s claw');
  });
});

test('rows are selected by key and by mouse, and typed changes reach them all', async ({ page }) => {
  const table = await fight(page);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Shift+ArrowDown');
  await page.keyboard.press('ControlOrMeta+ArrowDown');
  await page.keyboard.press('ControlOrMeta+ArrowDown');
  await page.keyboard.press('Space');
  await expect(table.selected).toHaveText([BRANNOC, YSOLDE, AURELITH]);
  await page.keyboard.type('12\n+5\n');
  await expect(table.rows.locator('.hp b')).toHaveText(['63', '45', '31', '27', '14', '30']);

  await table.select(PIP);
  await table.row('Bandit').click({ modifiers: ['Shift'] });
  await expect(table.selected).toHaveText([PIP, AURELITH, 'Bandit']);

  await table.change('Troll', '10 fire');
  await page.keyboard.type('6 slashing\n');
  // Regeneration makes all but fire and acid nonlethal.
  await expect(table.row('Troll')).toContainText('6 nonlethal');
  await expect(table.hp('Troll')).toHaveText('53');

  await page.keyboard.type('4 psychic\n');
  await expect(table.target).toContainText('“psychic” is not a kind of damage.');
  await page.keyboard.press('Escape');
  await page.keyboard.type('=20\n');
  await expect(table.hp('Troll')).toHaveText('20');
  await page.keyboard.press('Escape');
  await expect(table.selected).toHaveCount(0);
});

test('rows are moved by key and by dragging', async ({ page }) => {
  const table = await prepare(page);
  await table.select('Bandit');
  await page.keyboard.press('Alt+ArrowUp');
  await expect(table.names).toHaveText(['Troll', BRANNOC, YSOLDE, PIP, 'Bandit', AURELITH]);
  await table.row(PIP).dragTo(table.row('Troll'), { targetPosition: { x: 150, y: 8 } });
  await expect(table.names).toHaveText([PIP, 'Troll', BRANNOC, YSOLDE, 'Bandit', AURELITH]);
});

test('a monster’s dice are typed this once, and the roll is amended', async ({ page }) => {
  const table = await fight(page);
  await table.select('Bandit');
  await page.keyboard.type('tq');
  await table.answer(/claw/i, 12);
  await table.answer(/damage/i, 4);
  // A troll's claw is +9, for 1d6+6.
  await expect(table.hp('Bandit')).toHaveText('20');
  await button(table.log, '21').click();
  await expect(page.getByRole('dialog', { name: 'Breakdown' })).toContainText('Strength');
  await page.keyboard.press('Escape');

  const amending = page.getByRole('dialog', { name: 'Amend the last roll' });
  await page.keyboard.press('m');
  await amending.getByRole('spinbutton', { name: 'damage' }).fill('7');
  await page.keyboard.press('Enter');
  await expect(amending.getByRole('alert')).toContainText('from 1 to 6');
  await amending.getByRole('spinbutton', { name: 'damage' }).fill('6');
  await page.keyboard.press('Enter');
  await expect(amending).toBeHidden();
  await expect(table.hp('Bandit')).toHaveText('18');

  await page.keyboard.press('m');
  await amending.getByLabel('Target').selectOption(YSOLDE);
  await button(amending, 'Play it again').click();
  await expect(table.hp('Bandit')).toHaveText('30');
  await expect(table.hp(YSOLDE)).toHaveText('26');
});

test('circumstances change the roll, can be amended, and clear with the turn', async ({ page }) => {
  const table = await fight(page);
  await table.select('Bandit');
  await button(table.actor, 'Flanking').click();
  await page.keyboard.type('tw');
  await table.answer(/bite/i, 3);
  // 3, +4 for the bite and +2 for flanking.
  await expect(table.log).toContainText('misses Bandit: 9 against AC 10');

  await page.keyboard.press('m');
  const amending = page.getByRole('dialog', { name: 'Amend the last roll' });
  await button(amending, 'More…').click();
  await button(amending, 'Higher ground').click();
  await button(amending, 'Play it again').click();
  await table.answer(/damage/i, 2);
  await expect(table.hp('Bandit')).toHaveText('25');

  await table.next();
  await expect(table.actor).toContainText(BRANNOC);
  await expect(button(table.actor, 'Flanking')).toHaveAttribute('aria-pressed', 'false');
  await table.select('Troll');
  await page.keyboard.press('o');
  await expect(table.actor).toContainText('Out of turn');
  await expect(table.selected).toHaveText([BRANNOC]);
  await expect(button(table.actor, 'Attack of opportunity')).toBeVisible();
});

test('a number opens its breakdown, and is overridden there', async ({ page }) => {
  const table = await fight(page);
  await table.select(BRANNOC);
  await table.row(BRANNOC).locator('.flatFooted button').click();
  const breakdown = page.getByRole('dialog', { name: 'Breakdown' });
  await expect(breakdown.getByRole('row', { name: 'Full plate' })).toContainText('+8');
  await page.keyboard.type('25\n');
  await table.row(BRANNOC).getByRole('button', { name: '25' }).click();
  await button(breakdown, 'Clear override').click();
  await expect(table.row(BRANNOC).locator('.flatFooted')).toHaveText('20');
});

test('the DM hides, disguises, stabilizes, kills, spares and removes', async ({ page }) => {
  const table = await fight(page);
  await expect(table.row('Bandit')).toContainText('Numbers assumed');
  await table.select('Bandit');
  await page.keyboard.press('h');
  await expect(table.row('Bandit')).toContainText('Hidden');
  await button(table.target, 'Reveal').click();
  await table.rule('Name and alias');
  await page.getByLabel('The players see it as').fill('<b>Hooded</b> figure');
  await page.keyboard.press('Enter');
  await expect(table.row('Bandit')).toContainText('Seen as “<b>Hooded</b> figure”');
  await table.rule('Identify');
  await expect(table.row('Bandit')).not.toContainText(/Seen as|Hidden/);
  await page.keyboard.press('Delete');
  await expect(table.rows).toHaveCount(5);

  await table.select('Troll');
  await table.rule('Kill');
  await page.getByRole('button', { name: 'Fight', exact: true }).click();
  await button(page, 'Clear away fallen foes').click();
  await expect(table.row('Troll')).toBeHidden();

  await table.change(PIP, '=-9');
  for (const [state, ruling] of [
    ['Dying', 'Stabilize'],
    ['Stable', 'Kill'],
    ['Dead', 'Spare'],
  ]) {
    await expect(table.row(PIP)).toContainText(state);
    await table.rule(ruling);
  }
  await expect(table.row(PIP)).toContainText('Stable');
});

test('a surprise round, a delay and a readied action', async ({ page }) => {
  const table = await prepare(page);
  await button(page, 'Every foe').click();
  await button(table.target, 'Mark unaware').click();
  await table.start();
  await expect(page.getByRole('heading', { name: 'Surprise round' })).toBeVisible();
  await expect(table.active).toHaveText(BRANNOC);

  await page.keyboard.press('d');
  await expect(table.active).toHaveText(YSOLDE);
  await button(table.actor, 'Ready').click();
  await page.keyboard.type('the troll moves\n');
  await expect(table.row(YSOLDE)).toContainText('Ready: the troll moves');
  await table.select(BRANNOC);
  await button(table.target, `Act before ${PIP}`).click();
  await expect(table.active).toHaveText(BRANNOC);

  await page.keyboard.type('nnn');
  await expect(table.active).toHaveText('Troll');
  await expect(table.row('Troll')).not.toContainText('Unaware');
  await table.select(YSOLDE);
  await page.keyboard.press('o');
  await expect(table.active).toHaveText(YSOLDE);
  await expect(table.names.first()).toHaveText(YSOLDE);
});

test('a group shares a count, reinforcements arrive, and a summoned creature leaves on time', async ({ page }) => {
  const table = await prepare(page);
  await table.add('2 kobolds', 'One initiative');
  await table.setInitiatives({ 'Kobold 1': 25 });
  await expect(table.row('Kobold 2').locator('[data-initiative]')).toHaveText('25');
  await table.select('Bandit');
  await table.rule('Arrive in a later round');
  await button(page, 'Hold back').click();
  await expect(table.row('Bandit')).toContainText('Arrives in round 2');
  await table.rule('Bring in now');
  await table.start();
  await page.keyboard.press('Shift+N');
  await expect(table.active).toHaveText('Troll');

  for (const [typed, field, rounds] of [
    ['Sentry 9 hp', 'Arriving in round', '2'],
    ['Spirit 9 hp', 'Summoned for rounds', '1'],
  ]) {
    await page.keyboard.press('a');
    await page.getByLabel(field).fill(rounds);
    await page.getByRole('combobox').fill(typed);
    await page.getByRole('option', { name: 'Just a name' }).click();
  }
  await expect(table.row('Sentry')).toContainText('Arrives in round 2');
  await expect(table.row('Spirit')).toContainText('Summoned');
  await page.keyboard.type('n'.repeat(12));
  await expect(table.row('Sentry')).not.toContainText('Arrives');
  await expect(table.row('Spirit')).toBeHidden();
});

test('a paused fight resumes where it was, and older log entries are read on demand', async ({ page }) => {
  const table = await fight(page);
  await page.keyboard.type('n'.repeat(37));
  await expect(page.getByRole('heading', { name: 'Round 7' })).toBeVisible();
  await table.endFight('Pause');
  await button(page, 'Resume').click();
  await expect(table.active).toHaveText(BRANNOC);
  await expect(table.log).not.toContainText('Round 1');
  await button(table.log, 'Show earlier').click();
  await table.select('Bandit');
  await table.log.getByText('Round 1').scrollIntoViewIfNeeded();
  await table.next();
  await expect(table.log.getByText(`${YSOLDE}’s turn`).last()).toBeInViewport();
});

test('a long order follows the turn, the selection and the initiative being typed', async ({ page }) => {
  const table = await prepare(page);
  await table.add('100 goblins');
  await page.keyboard.type(`i${'\n'.repeat(6)}${'-5\n'.repeat(39)}30\n`);
  await page.keyboard.press('Escape');
  await table.start();
  await expect(table.active).toHaveText('Goblin 40');
  await expect(table.active).toBeInViewport();
  await page.keyboard.type('n'.repeat(70));
  await expect(table.order.locator('[aria-current]')).toHaveAttribute('aria-rowindex', '72');
  await expect(table.active).toBeInViewport();

  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox').fill('Goblin 40');
  await page.getByRole('option', { name: 'Goblin 40 In the fight' }).click();
  await expect(table.selected).toHaveText(['Goblin 40']);
  await expect(table.selected).toBeInViewport();
});

test('the turn timer counts down, and starts again with each turn', async ({ page }) => {
  const table = await fight(page);
  await page.clock.install();
  await button(page, 'Fight').click();
  await page.getByRole('radio', { name: '30 s' }).click();
  await page.clock.fastForward(31_000);
  await expect(page.getByRole('timer')).toHaveText('Time');
  await table.next();
  await expect(page.getByRole('timer')).toHaveText(/0:[23]\d/);
});

for (const theme of ['dark', 'light']) {
  test(`the table meets WCAG AA and fits 1280×720 in the ${theme} theme`, async ({ page }) => {
    test.slow();
    async function check(shown) {
      await expect(shown).toBeVisible();
      await expectAccessible(page);
      expect(await page.locator('main > :last-child').evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    }
    await page.setViewportSize({ width: 1280, height: 720 });
    const table = await fight(page);
    if (theme === 'light') await button(page, 'Light theme').click();
    await table.change(PIP, '31');
    await table.change('Bandit', '40');
    await table.select(BRANNOC);
    await table.addCondition('shaken 3');
    await page.keyboard.press('f');
    await check(button(page, 'Amend'));
    for (const key of ['m', 'a', 'c', 'x']) {
      await page.keyboard.press(key);
      await check(page.getByRole('dialog'));
      await page.keyboard.press('Escape');
    }
    await page.keyboard.type('tq');
    await check(table.question);
    await page.keyboard.press('Escape');
    await table.endFight('Pause');
    await check(page.getByText('Nobody is fighting'));
  });
}
