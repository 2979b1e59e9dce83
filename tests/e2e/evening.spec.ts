import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures';
import { exportCampaign, fromCampaignMenu, openScreen } from './pages/campaigns';
import { encountersOf } from './pages/encounters';
import { houseRulesPage } from './pages/house-rules';
import { journalOf } from './pages/journal';
import { addCharacter, changeHitPoints, memberRow, selectMember } from './pages/party';
import { recoveryOf } from './pages/recovery';
import { tableOf } from './pages/table';

const [BRANNOC, YSOLDE, PIP, AURELITH] = ['Brannoc Stonehelm', 'Sister Ysolde', 'Pip Underbough', 'Aurelith Vane'];
const HROLF = 'Hrolf';
const GOBLINS = [1, 2, 3, 4, 5].map((number) => `Goblin ${number}`);

/** The sample party and a barbarian, under Death’s door mixed with High stakes, with every die typed. */
async function gather({ page, table, recovery }) {
  await table.openSample();
  await table.endFight();
  await houseRulesPage(page).open();
  await houseRulesPage(page).applyPreset('High stakes', { mix: true });
  await fromCampaignMenu(page, 'Campaign options');
  await page.getByRole('radio', { name: 'People roll all' }).click();
  await recovery.submit(recovery.dialog('Campaign options'), 'Save');
  await addCharacter(page, {
    Name: HROLF,
    'Classes and levels': 'Barbarian 6',
    Str: 18,
    Con: 14,
    'Hit points': 60,
    AC: 15,
    attacks: [{ Weapon: 'Greataxe', Bonus: 10, Damage: '1d12+6', Critical: '×3' }],
  });
  await openScreen(page, 'Table');
}

async function explore({ page, table, recovery }) {
  await page.getByRole('button', { name: 'Group roll' }).click();
  await page.keyboard.type('spot 15');
  await page.getByRole('switch', { name: 'In secret' }).click();
  await page.getByRole('option', { name: /^Spot/ }).click();
  await expect(table.log.getByText(/the Spot check.*DC 15/)).toHaveCount(5);
  await recovery.advance(3, 'hours');
  await expect(recovery.clock).toContainText('Day 1, 11:00');
}

async function makeContact({ page, table }) {
  for (const typed of ['party', 'gargoyle', 'dretch', '5 goblins']) await table.add(typed);
  await expect(table.row('Goblin 5')).toBeVisible();
  await page.keyboard.type(`i${[14, 16, 12, 18, 20, 9, 8, 7, 6, 5, 4, 3].join('\n')}\n`);
  await expect(table.names).toHaveText([HROLF, AURELITH, YSOLDE, BRANNOC, PIP, 'Gargoyle', 'Dretch', ...GOBLINS]);
  await table.select('Gargoyle', 'Dretch', ...GOBLINS);
  await page.keyboard.press('u');
  await expect(table.row('Dretch')).toContainText('Unaware');
  await table.start();
  await expect(page.getByRole('heading', { name: 'Surprise round' })).toBeVisible();
  await page.keyboard.type('nnnnn');
  await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
}

async function delayAndReady({ page, table }) {
  await expect(table.active).toHaveText(HROLF);
  await expect(table.row(AURELITH)).toContainText('Next');
  await page.keyboard.press('d');
  await expect(table.active).toHaveText(AURELITH);
  await table.actor.getByRole('button', { name: 'Ready', exact: true }).click();
  await page.keyboard.type('the goblins bunch up\n');
  await expect(table.active).toHaveText(YSOLDE);
  await table.select(HROLF);
  await page.keyboard.press('o');
  await expect(table.active).toHaveText(HROLF);
}

async function landACritical({ page, table }) {
  await table.select('Gargoyle');
  await page.keyboard.press('f');
  await table.answer('Greataxe', 20);
  await table.answer('confirm', 15);
  await table.answer('damage', 6);
  await table.answer('telling blow', 15);
  // 17, +10 for the attack and −14 for the flat-footed AC, is row 13.
  await table.answer('Critical table', 17);
  await table.choose('An arm lost, or a lower result', 'An arm lost');
  await table.answerEach('An arm lost', { [HROLF]: 18, Gargoyle: 3 });
  await table.answer('+5', 15);
  await table.answer('damage', 8);
  // DR 10/magic takes from each blow: 37 − (6 + 18 − 10) − (8 + 6 − 10).
  await expect(table.hp('Gargoyle')).toHaveText('19');
  await expect(table.row('Gargoyle')).toContainText('Arm lost');
}

async function throwAFireball({ page, table }) {
  await table.select(AURELITH);
  await page.keyboard.press('o');
  await expect(table.active).toHaveText(AURELITH);
  await table.select(PIP, 'Gargoyle', 'Dretch', ...GOBLINS);
  await table.actor.getByRole('button', { name: /^Fireball/ }).click();
  const failures = Object.fromEntries(['Dretch', ...GOBLINS].map((name) => [name, 2]));
  await table.answerEach('DC 18', { [PIP]: 15, Gargoyle: 15, ...failures });
  await table.answer('Fireball: damage', 21);
  // Pip evades, the gargoyle takes half, and the dretch resists 10.
  for (const [name, hp] of Object.entries({ [PIP]: '27', Gargoyle: '9', Dretch: '2' }))
    await expect(table.hp(name)).toHaveText(hp);
  for (const name of GOBLINS) await expect(table.row(name)).toHaveAttribute('data-life', 'dead');
}

async function buff({ table }) {
  for (const [caster, power, chip] of [
    [AURELITH, /^Haste/, 'Haste'],
    [HROLF, /^Barbarian rage/, 'Raging'],
    [YSOLDE, /^Bless/, 'Bless'],
  ]) {
    await table.passTo(2, caster);
    await table.select(HROLF);
    await table.actor.getByRole('button', { name: power }).click();
    await expect(table.row(HROLF)).toContainText(chip);
  }
  await table.passTo(3, HROLF);
  // +1 from each spell and +2 from Strength; AC is +1 and −2; Constitution brings 2 hp a level.
  await expect(table.actor).toContainText('+14/+14/+9');
  await expect(table.row(HROLF).locator('.ac')).toHaveText('14');
  await expect(table.hp(HROLF)).toHaveText('72');

  await table.passTo(6, 'Dretch');
  await expect(table.row(HROLF)).toContainText('Haste');
  await table.passTo(7, AURELITH);
  await expect(table.row(HROLF)).not.toContainText('Haste');
  await table.passTo(9, AURELITH);
  await expect(table.row(HROLF)).toContainText('Raging');
  await table.passTo(9, HROLF);
  await expect(table.row(HROLF)).toContainText('Fatigued');
  await expect(table.hp(HROLF)).toHaveText('60');
}

async function meetSurprises({ page, table }) {
  for (const [typed, die, ...ticked] of [
    ['2 goblins', 10, 'One initiative'],
    ['wight', 1],
  ]) {
    await Promise.all([table.add(typed, ...ticked), table.answer(/initiative/i, die)]);
  }
  await table.change('Goblin 6', '3');
  await expect(table.hp('Goblin 6')).toHaveText('2');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(table.hp('Goblin 6')).toHaveText('5');
  await table.change('Goblin 7', '3');
  await expect(table.hp('Goblin 7')).toHaveText('2');
}

/** Hrolf's massive damage is 30 + 6 + 14. He is dead at −(10 + 6 + 2), and dying from half of that. */
async function dropSomeone({ table, recovery }) {
  await table.change(HROLF, '50');
  await table.answer('massive damage', 2);
  await expect(table.hp(HROLF)).toHaveText('0');
  await table.change(HROLF, '9');
  await expect(table.row(HROLF)).toHaveAttribute('data-life', 'dying');
  await table.passTo(10, AURELITH);
  await table.next();
  await table.answer('Roll to become stable', 50);
  await expect(table.hp(HROLF)).toHaveText('−10');
  await recovery.panel.getByRole('button', { name: 'Stabilize' }).click();
  await expect(table.row(HROLF)).toHaveAttribute('data-life', 'stable');
  await table.change(HROLF, '8');
  await expect(table.row(HROLF)).toHaveAttribute('data-life', 'dead');
}

async function faceTheWight({ page, table, recovery }) {
  await table.passTo(10, 'Wight');
  await table.select(BRANNOC);
  await page.keyboard.press('f');
  await table.answer('Slam', 19);
  await table.answer('damage', 2);
  // 52 hp, less 3 from the blow and 5 from the negative level, which takes 1 from each save.
  await expect(table.hp(BRANNOC)).toHaveText('44');
  await expect(table.target).toContainText(/Fort\s*\+6\s*Ref\s*\+1\s*Will\s*\+1/);
  await recovery.clock.click();
  await expect(recovery.agenda).toContainText(/Fortitude DC 14 against a negative level\s*Brannoc Stonehelm · Day 2/);
  await page.keyboard.press('Escape');
}

async function settleUp({ page, table, recovery }) {
  const encounters = encountersOf(page);
  await encounters.openAftermath();
  await encounters.award('Pip').fill('10');
  await encounters.dialog.getByLabel('Coins').fill('100 gp');
  await encounters.dialog.getByRole('button', { name: 'Award and end' }).click();
  await openScreen(page, 'Party');
  await selectMember(page, HROLF);
  await recovery.bringBack('Raise dead');
  await table.answer('Roll to come back', 90);
  // A raised character has a hit point for each Hit Die, and the purse's 6,200 gp has gained 100 and paid 5,000.
  await expect(memberRow(page, HROLF)).toContainText(/\b6\s+\/\s+48/);
  await expect(page.getByRole('button', { name: /^Purse/ })).toContainText('1,300 gp');
  await changeHitPoints(page, HROLF, 'Heal', 10);
  await expect(memberRow(page, HROLF)).toContainText(/\b16\s+\/\s+48/);
}

async function close({ app, page, recovery }) {
  await recovery.submit(await recovery.openRest(), 'Rest');
  const report = recovery.dialog('After the rest');
  // The negative level holds his maximum at 47.
  await expect(report.getByRole('row', { name: BRANNOC })).toContainText('Hit points 44 → 47');
  await recovery.submit(report, 'Done');
  const journal = journalOf(page);
  await journal.open();
  await journal.note.getByRole('radio', { name: 'Write' }).click();
  await journal.field.fill('Hrolf fell at the barrow door.');
  await expect(journal.note.getByText('Saved', { exact: true })).toBeVisible();
  expect(readFileSync(await exportCampaign(app), 'utf8')).toContain('Hrolf fell at the barrow door.');
}

const evening = [
  gather,
  explore,
  makeContact,
  delayAndReady,
  landACritical,
  throwAFireball,
  buff,
  meetSurprises,
  dropSomeone,
  faceTheWight,
  settleUp,
  close,
];

test('one evening at the table', async ({ app }) => {
  test.slow();
  const { page } = app;
  const at = { app, page, table: tableOf(page), recovery: recoveryOf(page) };
  for (const step of evening) await test.step(step.name, () => step(at));
});
