import { expect, test } from './fixtures';
import { createCampaign } from './pages/campaigns';
import { addCharacter, changeHitPoints, memberPane, memberRow, selectMember } from './pages/party';
import { recoveryOf } from './pages/recovery';
import { tableOf } from './pages/table';

// The figures are worked out in tests/house-rules/story.test.ts. Brannoc's death number is 16 + 5 + 6 = 27.
test('drained twice, dropped, killed, raised and rested under the death number', async ({ page }) => {
  const [table, recovery] = [tableOf(page), recoveryOf(page)];
  const row = memberRow(page, 'Brannoc');
  const expectHp = (hp, most) =>
    expect(row.getByRole('meter')).toHaveAttribute('aria-valuetext', new RegExp(`^${hp} of ${most};`));
  await createCampaign(page, 'The long way back', 'The death number');
  await addCharacter(page, {
    Name: 'Brannoc',
    'Classes and levels': 'Fighter 6',
    Con: 16,
    'Hit points': 55,
    AC: 18,
    XP: 18_000,
  });
  await selectMember(page, 'Brannoc');

  await recovery.addNegativeLevels(2, 14);
  await expectHp(45, 45);
  await recovery.advance(1, 'days');
  // Both saves are one question, and Enter goes on to the second.
  await table.answer('DC 14', 2);
  await page.keyboard.type('18\n');
  await expectHp(50, 50);

  await changeHitPoints(page, 'Brannoc', 'Damage', 35);
  await table.answer('DC 8', 2);
  await expectHp(15, 50);
  for (const [damage, hp, life] of [
    [22, '−7', /disabled/i],
    [12, '−19', /dying/i],
    [8, '−27', /dead/i],
  ]) {
    await changeHitPoints(page, 'Brannoc', 'Damage', damage);
    await expectHp(hp, 50);
    await expect(row).toContainText(life);
  }

  await recovery.advance(30, 'days');
  await expect(table.question).toContainText('Last chance for raise dead');
  await page.keyboard.press('Escape');
  await expect(recovery.clock).toContainText('Day 11');
  await recovery.bringBack('Raise dead');
  for (const asking of ['The purse holds', 'lost with the level']) {
    await expect(table.question).toContainText(asking);
    await table.question.getByRole('button', { name: 'Continue' }).click();
  }
  await expectHp(5, 41);
  await expect(memberPane(page)).toContainText('Fighter 5 · 12,500 XP');

  for (const [nights, healed] of [
    [3, 'Hit points 5 → 17'],
    [7, 'Hit points 17 → 41'],
  ]) {
    const rest = await recovery.openRest();
    await rest.getByRole('spinbutton', { name: 'Nights' }).fill(`${nights}`);
    await recovery.submit(rest, 'Rest');
    await expect(recovery.dialog('After the rest')).toContainText(healed);
    await recovery.submit(recovery.dialog('After the rest'), 'Done');
  }
  await expect(recovery.panel).toContainText(/permanent/i);
});
