import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures';
import { bestiaryOf } from './pages/bestiary';
import { exportCampaign, fromCampaignMenu, openScreen } from './pages/campaigns';
import { encountersOf } from './pages/encounters';
import { houseRulesPage } from './pages/house-rules';
import { journalOf } from './pages/journal';
import { addCharacter, changeHitPoints, memberPane, memberRow, selectMember } from './pages/party';
import { project } from './pages/players';
import { recoveryOf } from './pages/recovery';
import { tableOf } from './pages/table';

const [BRANNOC, YSOLDE, PIP, AURELITH] = ['Brannoc Stonehelm', 'Sister Ysolde', 'Pip Underbough', 'Aurelith Vane'];
const HROLF = 'Hrolf';
const GOBLINS = [1, 2, 3, 4, 5].map((number) => `Goblin ${number}`);
const TOLL_KEEPER =
  'Old Marsk: Male human War2; CR 1; Medium humanoid; HD 2d8+2; hp 11; Init +0; Spd 30 ft.; AC 14, touch 10, flat-footed 14; Base Atk +2; Grp +3; Atk +3 melee (1d8+1, spear); AL NE; SV Fort +4, Ref +0, Will +0; Str 13, Dex 10, Con 12, Int 9, Wis 10, Cha 8.';

/** Last week ended in mid-fight. */
async function lastWeek({ table }) {
  await table.openSample();
  await table.start();
  await table.change('Wight', '7');
  await expect(table.hp('Wight')).toHaveText('19');
  await table.endFight('Pause');
}

/** The sample party and a barbarian, under Death’s door mixed with High stakes, with every die typed. */
async function gather({ page, recovery }) {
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
}

async function prepare({ page }) {
  const encounters = encountersOf(page);
  await encounters.open();
  await encounters.create('Toll bridge');
  await encounters.add('gargoyle');
  await expect(encounters.difficulty).toContainText('EL 4');
  for (const typed of ['dretch', '5 goblin']) await encounters.add(typed);
  await expect(encounters.difficulty).toContainText('EL 6');
  await encounters.editor.getByRole('button', { name: 'Paste a stat block' }).focus();
  await bestiaryOf(page).paste(TOLL_KEEPER);
  await expect(encounters.dialog.getByRole('article')).toContainText('Old Marsk');
  await encounters.dialog.locator('[type=submit]').click();
  await expect(encounters.list).toContainText('Gargoyle, Dretch, 5 × Goblin, Old Marsk');
}

const shutTheLid = ({ app }) => app.reopen();

async function setUp({ app, page }) {
  const journal = journalOf(page);
  await expect((await project(app)).getByRole('main')).toContainText(HROLF);
  await journal.open();
  await expect(journal.text).toContainText('The reeve of Hollow Fen');
}

async function prepareSpells({ page }) {
  await openScreen(page, 'Party');
  await selectMember(page, AURELITH);
  await page.keyboard.press('s');
  await expect(page.getByLabel('Level 0 spells')).toBeFocused();
  await page.keyboard.press('ArrowDown');
  await expect(page.getByLabel('Level 1 spells')).toBeFocused();
  await page.getByLabel('Level 1 spells').fill('mage armor, magic missile x2, sleep');
  await page.getByRole('dialog').getByRole('button', { name: /^Save/ }).click();
  await expect(memberPane(page).getByRole('button', { name: /^Sleep .*1 of 1/ })).toBeVisible();
  await memberPane(page).getByRole('button', { name: 'Mage armor 1 of 1' }).click();
  await page.getByRole('dialog').locator('[type=submit]').click();
  await expect(memberRow(page, AURELITH)).toContainText(/Mage armor\s*5 h/);
}

async function explore({ page, table, recovery }) {
  await openScreen(page, 'Table');
  await page.getByRole('button', { name: 'Group roll' }).click();
  await page.keyboard.type('spot 15');
  await page.getByRole('switch', { name: 'In secret' }).click();
  await page.getByRole('option', { name: /^Spot/ }).click();
  await expect(table.log.getByText(/the Spot check.*DC 15/)).toHaveCount(5);
  await recovery.advance(3, 'hours');
  await table.choose('is paused', 'Leave it frozen');
  await expect(recovery.clock).toContainText('Day 1, 11:00');
  await expect(table.log).toContainText('The clock moves on 3 hours, to Day 1, 11:00.');
}

async function makeContact({ page, table }) {
  const encounters = encountersOf(page);
  await encounters.open();
  await encounters.list.getByRole('button', { name: 'Toll bridge' }).click();
  await encounters.setOnTable();
  // The toll-keeper runs at the sight of them.
  await table.select('Old Marsk');
  await table.rule('Remove');
  await expect(table.row('Old Marsk')).toBeHidden();
  // Her AC of 14 has the mage armor's +4, for two hours more.
  await expect(table.row(AURELITH).locator('.ac')).toHaveText('18');
  await table.row(BRANNOC).locator('[data-initiative]').click();
  await page.keyboard.type(`${[14, 16, 12, 18, 20, 9, 8, 7, 6, 5, 4, 3].join('\n')}\n`);
  await expect(table.names).toHaveText([HROLF, AURELITH, YSOLDE, BRANNOC, PIP, 'Gargoyle', 'Dretch', ...GOBLINS]);
  await table.select('Gargoyle', 'Dretch', ...GOBLINS);
  await page.keyboard.press('u');
  await expect(table.row('Dretch')).toContainText('Unaware');
  await table.start();
  await expect(page.getByRole('heading', { name: 'Surprise round' })).toBeVisible();
  await page.keyboard.type('nnnnn');
  await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
  await expect(table.row('Dretch')).not.toContainText('Unaware');
}

async function delayAndReady({ app, page, table }) {
  await expect(table.active).toHaveText(HROLF);
  await expect((await app.playersPage()).getByRole('region', { name: 'Now' })).toContainText(HROLF);
  await expect(table.row(AURELITH)).toContainText('Next');
  await page.keyboard.press('d');
  await expect(table.active).toHaveText(AURELITH);
  await table.actor.getByRole('button', { name: 'Ready', exact: true }).click();
  await page.keyboard.type('the goblins bunch up\n');
  await expect(table.active).toHaveText(YSOLDE);
  await table.select(HROLF);
  await page.keyboard.press('Shift+I');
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
  await page.getByRole('button', { name: /^Purse/ }).click();
  await page.keyboard.type('500');
  await page.getByRole('button', { name: 'Share out evenly' }).click();
  await expect(page.getByText(`${HROLF} takes 100 gp`)).toBeVisible();
  await changeHitPoints(page, HROLF, 'Heal', 10);
  await expect(memberRow(page, HROLF)).toContainText(/\b16\s+\/\s+48/);
}

async function close({ app, page, table, recovery }) {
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

  await journal.recap.getByRole('button', { name: 'We play it tonight' }).click();
  await expect(journal.recap).toContainText(/Toll bridge: \d+ rounds/);
  await openScreen(page, 'Table');
  await page.getByRole('button', { name: /^Resume/ }).click();
  await expect(table.hp('Wight'), 'last week’s fight is untouched').toHaveText('19');
}

const evening = [
  lastWeek,
  gather,
  prepare,
  shutTheLid,
  setUp,
  prepareSpells,
  explore,
  makeContact,
  delayAndReady,
  landACritical,
  throwAFireball,
  buff,
  meetSurprises,
  shutTheLid,
  dropSomeone,
  faceTheWight,
  settleUp,
  close,
];

test('one evening at the table', { tag: '@hosts' }, async ({ app }) => {
  test.slow();
  for (const step of evening) {
    const { page } = app;
    await test.step(step.name, () => step({ app, page, table: tableOf(page), recovery: recoveryOf(page) }));
  }
});
