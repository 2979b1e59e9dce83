import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { createCampaign, fromCampaignMenu, openScreen } from './pages/campaigns';
import { encountersOf } from './pages/encounters';
import { addCharacter, memberPane, memberRow, selectMember } from './pages/party';
import { recoveryOf } from './pages/recovery';
import { tableOf } from './pages/table';

const button = (within, name) => within.getByRole('button', { name });

test('six days through a winter forest, and all of it taken back', async ({ page }) => {
  const [table, recovery, encounters] = [tableOf(page), recoveryOf(page), encountersOf(page)];
  const stash = page.getByRole('dialog', { name: 'The party’s stash' });
  const report = page.getByRole('dialog', { name: /^(On the road|After the journey)/ });
  const addToStash = async (typed, name) => {
    await stash.getByLabel('Add to the stash').fill(typed);
    await page.keyboard.press('Enter');
    await expect(stash.getByRole('listitem', { name })).toBeVisible();
  };
  /** `more` are the questions that the weather leads to, each with its dice. */
  async function morning(weather, more = [], encounter = 90) {
    for (const [asking, dice] of [['The day’s weather', weather], ...more, ['Chance of an encounter', encounter]])
      await table.answer(asking, dice);
  }

  await createCampaign(page, 'The winter road');
  await fromCampaignMenu(page, 'Campaign options');
  await page.getByRole('radio', { name: 'People roll all' }).click();
  await recovery.submit(recovery.dialog('Campaign options'), 'Save');
  const fourth = { 'Hit points': 30, AC: 16, XP: 6000, Str: 14 };
  await addCharacter(page, { Name: 'Brannoc', 'Classes and levels': 'Fighter 4', ...fourth, Fort: 6, Speed: 20 });
  await addCharacter(page, { Name: 'Ilse', 'Classes and levels': 'Rogue 4', ...fourth, Fort: 2, Speed: 30 });
  await selectMember(page, 'Brannoc');
  await recovery.addNegativeLevels(1, 14);
  await selectMember(page, 'Ilse');
  await recovery.pick('Poison or disease');
  await page.getByRole('combobox', { name: 'Poison or disease' }).fill('large scorpion');
  await page.keyboard.press('Enter');
  // Large scorpion venom is DC 18, for 1d6 Strength and 1d6 more a minute later. 15 + 2 fails.
  await table.answer('DC 18', 15);
  await table.answer('ability loss', 3);
  await button(page, /^Stash/).click();
  await addToStash('14 trail rations', /Trail rations/);
  await page.keyboard.press('Escape');
  await encounters.open();
  await page.getByRole('radio', { name: 'Roll tables' }).click();
  await button(page, 'New table').click();
  await page.getByRole('textbox', { name: 'Rows' }).fill('1-6 1 ogre');
  await button(page, 'Use these rows').click();
  await expect(page.getByLabel('Name of the table')).toBeFocused();
  await openScreen(page, 'Table');

  await button(page, /^Travel$/).click();
  const form = page.getByRole('dialog', { name: 'Travel' });
  await form.getByLabel('Measured in').selectOption('Days');
  await form.getByLabel('How long').fill('6');
  await form.getByLabel('Terrain').selectOption('Forest');
  await form.getByLabel('Season').selectOption('Winter');
  await form.getByRole('switch', { name: 'Everyone has winter clothing' }).check();
  await form.getByLabel('Encounter chance').fill('10');
  await form.getByLabel('Roll on').selectOption({ index: 1 });
  // Brannoc's 20 feet are 2 miles an hour, and a forest trail takes nothing off.
  await expect(form.getByRole('status')).toHaveText(
    'Speed 20 ft.: 16 miles a day, 96 miles in all. 14 rations among 2.',
  );
  await expectAccessible(page);
  await button(form, 'Set out').click();

  await morning(70);
  await table.answer('DC 18', 10);
  await table.answer('ability loss', 4);
  // A day after the drain, 9 + 6 − 1 just makes the save.
  await table.answer('DC 14', 9);
  // Snow halves the second day.
  await morning(81, [
    ['Fog, rain or snow', 60],
    ['Hours of snow', 5],
  ]);
  await morning(80, [['Heat wave or cold snap', 51]]);
  await morning(1, [], 10);
  await table.answer('Hours until the encounter', 3);
  // 16 + 8 + 16 miles, and three hours of the fourth day.
  await expect(report.getByRole('status')).toContainText(/An encounter comes on the way.*Day 4, 11:00.*46 miles gone/s);
  await button(report, 'Roll the encounter').click();
  await page.getByLabel('Feet apart').fill('30');
  await button(page, 'Set on the table').click();
  // Who notices whom changes none of the figures below.
  await expect(async () => {
    if (await table.question.isVisible()) await button(table.question, 'Roll for me').click();
    await expect(table.row('Ogre')).toBeVisible({ timeout: 300 });
  }).toPass({ intervals: [0] });
  await table.start();
  await table.change('Ogre', '40');
  await encounters.openAftermath();
  // CR 3 is 800 at 4th level, between two.
  await expect(encounters.award('Ilse')).toHaveValue('400');
  await button(encounters.dialog, 'Award and end').click();
  await expect(page.getByRole('region', { name: 'Spoils' })).toContainText('Treasure of level 3');

  await page.keyboard.press('v');
  await page.getByRole('combobox', { name: 'Trap or hazard' }).fill('basic arrow');
  await page.keyboard.press('Enter');
  const trap = page.getByRole('listitem', { name: 'Basic arrow trap' });
  await button(trap, 'Spring').click();
  await page.getByRole('dialog').getByRole('checkbox', { name: /Ilse/ }).check();
  await button(page, 'Spring it').click();
  // It attacks at +10, for 1d6, and her trap sense adds 1 to her Armor Class.
  await table.answer('AC 17', 7);
  await table.answer(/damage/i, 6);
  await button(trap, 'Award XP').click();
  // CR 1 is 300, between two.
  await expect(page.getByText(/gains 150 XP \(Basic arrow trap\)/)).toHaveCount(2);

  // At level 3, 42 is 1d4 × 100 gp, and 77 and 49 are the last rolls that give no goods and no items.
  await page.keyboard.press('l');
  await table.answer('coins', 42);
  await table.answer('goods', 77);
  await table.answer('items', 49);
  const purse = stash.getByRole('status');
  await expect(purse).toHaveText(/^Purse [1-4]00 gp$/);
  const hoard = Number((await purse.textContent()).replace(/\D/g, ''));
  // A masterwork longsword costs 315 gp, and fetches half.
  await addToStash('masterwork longsword', 'Masterwork longsword');
  await button(stash, 'More for Masterwork longsword').click();
  await page.getByRole('menuitem', { name: 'Sell for 157.5 gp' }).click();
  await expect(purse).toHaveText(`Purse ${hoard + 157.5} gp`);
  await button(stash, 'Share out').click();
  await expect(stash.getByRole('log')).toContainText(`${hoard / 2 + 78.75} gp`);
  await expect(purse).toHaveText('Purse 0 gp');
  await page.keyboard.press('Escape');

  await button(page, 'Travel on').click();
  await button(report, 'Go on').click();
  // The party shelters for 2d4 − 1 hours, and then has five in the snow at 1 mile an hour.
  await morning(91, [['Hours of a snowstorm', 4]]);
  await morning(35);
  await expect(report.getByRole('status')).toContainText(/77 miles in 6 days.*Day 7, 08:00.*12 rations eaten/s);
  await expect(report.getByRole('table', { name: 'Days' }).locator('tbody tr')).toHaveText([
    /20 °F, calm\s*16 miles/,
    /20 °F, snow for 5 hours\s*8 miles/,
    /10 °F, a cold snap\s*16 miles/,
    /20 °F, calm\s*16 miles/,
    /20 °F, a snowstorm for 3 hours\s*5 miles/,
    /20 °F, calm\s*16 miles/,
  ]);
  // Ilse set out 3 Strength down, lost 4 more and got 1 back each night. Two nights healed the arrow's 6.
  await expect(report.getByRole('table', { name: 'The party' }).getByRole('row')).toHaveText([
    /Brannoc\s*Hit points 25 → 30 · Negative levels 1 → 0$/,
    /Ilse\s*Strength 11 → 13$/,
  ]);
  await expectAccessible(page);
  await button(report, 'Done').click();

  await openScreen(page, 'Party');
  await selectMember(page, 'Ilse');
  await expect(memberPane(page)).toContainText('6,550 XP');
  const expectHp = (name, hp) =>
    expect(memberRow(page, name).getByRole('meter')).toHaveAttribute('aria-valuetext', new RegExp(`^${hp};`));
  /** Takes back these steps one by one, which leaves the clock at `date`. */
  async function undo(date, ...labels) {
    for (const label of labels) {
      await expect(table.undo).toContainText(label);
      await page.keyboard.press('ControlOrMeta+z');
    }
    await expect(recovery.clock).toContainText(date);
  }
  for (const date of ['Day 6, 08:00', 'Day 5, 08:00', 'Day 4, 11:00']) await undo(date, 'Travel on');
  await expectHp('Ilse', '24 of 30');
  await undo('Day 4, 11:00', 'Share out', 'Sell', 'Add to the stash', 'Roll the treasure', 'Award', 'Spring');
  await expectHp('Ilse', '30 of 30');
  await expect(memberPane(page)).toContainText('6,400 XP');
  await undo('Day 4, 11:00', 'Set “Basic', 'End the fight', '40 damage', 'Start the fight', 'Set up', 'Roll on');
  await expect(memberPane(page)).toContainText('6,000 XP');
  for (const date of ['Day 4, 08:00', 'Day 3, 08:00', 'Day 2, 08:00', 'Day 1, 08:01']) await undo(date, 'Travel on');
  await expectHp('Brannoc', '25 of 25');
  await undo('Day 1, 08:00', 'Travel 6 days of forest');
  await expect(button(page, /^Travel$/)).toBeVisible();
});
