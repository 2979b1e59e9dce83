import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { houseRulesPage } from './pages/house-rules';
import { changeHitPoints, memberPane, memberRow, openParty, selectMember } from './pages/party';
import { recoveryOf } from './pages/recovery';
import { tableOf } from './pages/table';

const BRANNOC = 'Brannoc Stonehelm';
const PIP = 'Pip Underbough';

async function check(page, shown) {
  await expect(shown).toBeVisible();
  await expectAccessible(page);
}

async function sample(page, preset) {
  const table = tableOf(page);
  await table.openSample();
  if (preset) {
    await houseRulesPage(page).open();
    await houseRulesPage(page).applyPreset(preset);
    await page.getByRole('navigation').getByRole('button', { name: 'Table' }).click();
  }
  return { table, recovery: recoveryOf(page) };
}

const goOn = (table) => table.question.getByRole('button', { name: 'Continue' }).click();

test('someone drops by the house rules, is stabilized, dies and is raised', async ({ page }) => {
  const { table, recovery } = await sample(page, 'The death number');
  await table.setInitiatives({ [BRANNOC]: 30, [PIP]: 29 });
  await table.start();

  // Con 12, Small and BAB +3 make a death number of 19: dying from −9.
  await table.change(PIP, '20');
  await table.answer('massive damage', 1);
  await expect(table.hp(PIP)).toHaveText('0');
  await table.change(PIP, '10');
  await table.next();
  await table.answer('Roll to become stable', 50);
  await expect(table.hp(PIP)).toHaveText('−11');
  await table.select(PIP);
  await recovery.panel.getByRole('button', { name: 'Stabilize' }).click();
  await expect(recovery.panel).toContainText('Roll to regain consciousness');
  await table.change(PIP, '8');
  await expect(recovery.panel).toContainText('Last chance for raise dead at caster level 9');
  await check(page, recovery.panel);

  await recovery.clock.click();
  await page.keyboard.type('10d');
  await expect(page.getByText(`too late for raise dead on ${PIP}`)).toBeVisible();
  await page.keyboard.press('Escape');

  await recovery.pick('Death record');
  const record = recovery.dialog(/^The death of/);
  await record.getByRole('radio', { name: 'Some remains' }).click();
  await record.getByRole('button', { name: 'Cast gentle repose' }).click();
  await check(page, record.getByText('Preserved until Day 4'));
  await recovery.submit(record, 'Save');

  await recovery.openReturn();
  await expect(recovery.spell('Raise dead')).toContainText('The body is not whole');
  await expect(recovery.spell('Raise dead')).toContainText('12 days');
  await expect(recovery.spell('Resurrection')).toContainText(/Level\s*5 → 4/);
  // He lies where he fell in the paused fight, and being prone takes 4 from his rapier.
  await expect(recovery.spell('True resurrection')).toContainText(
    /loses nothing.*Hit points\s*−19 → 27\s*Attacks 9, 8 → 5, 8$/s,
  );
  await check(page, recovery.spell('Reincarnate'));
  await recovery
    .dialog(/^Bring back/)
    .getByRole('switch')
    .uncheck();
  await recovery.spell('Raise dead').getByRole('button', { name: 'Overrule and cast' }).click();
  await check(page, table.question.getByText('Base attack bonus lost'));
  await goOn(table);
  await expect(table.hp(PIP)).toHaveText('4');
});

test('a wight’s negative level shows in the numbers, and its save is on the calendar', async ({ page }) => {
  const { table, recovery } = await sample(page, 'By the book');
  await table.setInitiatives({ Wight: 40 });
  await table.start();
  await page.getByRole('button', { name: /^Campaign:/ }).click();
  await page.getByRole('menuitem', { name: 'Campaign options' }).click();
  await page.getByRole('radio', { name: 'People roll all' }).click();
  await recovery.submit(recovery.dialog('Campaign options'), 'Save');
  await table.select(BRANNOC);
  await table.actor.getByRole('button', { name: /^Slam/ }).click();
  await table.answer('AC 20', 19);
  await table.answer(/damage/i, 2);
  // 52 hp, less 3 from the blow and 5 from the negative level.
  await expect(table.hp(BRANNOC)).toHaveText('44');
  await expect(recovery.panel).toContainText('Fortitude DC 14 in 1 day');
  await check(page, recovery.panel);
  await table.endFight();
  await openParty(page);
  await expect(memberPane(page)).toContainText('+9');

  await recovery.clock.click();
  await expect(recovery.agenda).toContainText(/Fortitude DC 14 against a negative level\s*Brannoc Stonehelm · Day 2/);
  await check(page, recovery.agenda);
  await page.keyboard.press('Escape');
  await recovery.advance(3, 'days');
  await expect(recovery.clock).toContainText('Day 2');
  await table.answer('against a negative level', 7);
  await expect(table.question).toContainText('Hit points lost with the level');
  await goOn(table);
  await expect(recovery.clock).toContainText('Day 4');
  await expect(memberPane(page)).toContainText('Fighter 4 · 8,000 XP');

  const remedy = await recovery.openRemedy();
  await expect(remedy).toContainText(/Level\s*4 → 5/);
  await check(page, remedy);
  await recovery.submit(remedy, 'Cast restoration');
  await expect(memberPane(page)).toContainText('Fighter 5 · 10,000 XP');
  await recovery.addNegativeLevels(2, 17);
  await expect(recovery.panel.getByText('Fortitude DC 17')).toHaveCount(2);
  await recovery.restore('Greater restoration');
  await expect(recovery.panel).not.toContainText('Negative level');
});

test('the party rests through a poison, on the DM’s own calendar, and reads what changed', async ({ page }) => {
  const { table, recovery } = await sample(page);
  await openParty(page);
  await recovery.clock.click();
  await page.getByRole('button', { name: 'Set the date' }).click();
  const calendar = recovery.dialog('Date and calendar');
  await calendar.getByLabel('Weekdays').fill('Sunday, Moonday, Forgeday');
  for (const [index, name] of ['Thaw', 'Seedtime'].entries()) {
    await calendar.getByRole('button', { name: 'Add a month' }).click();
    await calendar.getByLabel(`Name of month ${index + 1}`).fill(name);
  }
  for (const [name, value] of Object.entries({ Day: 30, Year: 412, Hour: 22, Minute: 0 }))
    await calendar.getByRole('spinbutton', { name, exact: true }).fill(`${value}`);
  await check(page, calendar);
  await recovery.submit(calendar, 'Save');
  await expect(recovery.clock).toContainText('Sunday, 30 Thaw 412, 22:00');

  await changeHitPoints(page, BRANNOC, 'Damage', 20);
  await recovery.pick('Poison or disease');
  await check(page, recovery.dialog(/^Poison or disease for/));
  await page.keyboard.type('medium spider\n');
  await table.answer('medium spider venom', 19);
  await recovery.pick('Ability damage');
  await page.getByRole('textbox', { name: 'Points' }).fill('3');
  await recovery.submit(recovery.dialog(/^Ability loss/), 'Apply');
  await check(page, recovery.panel.getByText('3 Strength damage'));

  const rest = await recovery.openRest();
  await rest.getByLabel('Long-term care').selectOption({ label: 'Sister Ysolde (Heal +11)' });
  await check(page, rest);
  await recovery.submit(rest, 'Rest');
  await table.answer('medium spider venom', 19);
  await table.answer('Heal check', 4);
  const report = recovery.dialog('After the rest');
  await expect(report.getByRole('row', { name: BRANNOC })).toContainText(/Hit points 32 → 42\s*Strength 14 → 16/);
  await expect(report).toContainText('Moonday, 1 Seedtime 412, 06:00');
  await check(page, report);
});

test('the fallen go to the memorial, and can be called back from it', async ({ page }) => {
  const { recovery } = await sample(page);
  await openParty(page);
  await selectMember(page, PIP);
  await recovery.pick('Death');
  await page.getByLabel('Cause').fill('a bodak’s gaze');
  await page.getByRole('switch', { name: 'A death effect' }).check();
  await recovery.submit(recovery.dialog(/^The death of/), 'Kill');
  await recovery.pick('Lay to rest');
  await page.getByLabel('Epitaph').fill('He looked.');
  await recovery.submit(recovery.dialog(/to rest$/), 'Lay to rest');
  await expect(memberRow(page, PIP)).toBeHidden();
  await page.getByRole('button', { name: 'Memorial' }).click();
  await check(page, recovery.dialog('Memorial').getByText('He looked.'));
  await page.getByRole('button', { name: 'Put back on the roster' }).click();
  await selectMember(page, PIP);
  await recovery.openReturn();
  await expect(recovery.spell('Raise dead')).toContainText('killed by a death effect');
});
