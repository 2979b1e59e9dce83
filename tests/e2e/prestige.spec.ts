import { expect, test } from './fixtures';
import { builderOf } from './pages/builder';
import { createCampaign, openScreen } from './pages/campaigns';
import { tableOf } from './pages/table';

test('an assassin is built, with a feat and a class that the app lacks, and makes a death attack', async ({ page }) => {
  const builder = builderOf(page);
  await createCampaign(page, 'Vale', 'By the book');
  await builder.start('Vex');
  await builder.field('Class at level 1').selectOption('Rogue');
  await builder.field('Alignment').selectOption('NE');
  await builder.setScores({ Intelligence: 16 });
  for (const skill of ['Hide', 'Move Silently', 'Disguise']) await builder.field(`${skill} ranks`).fill('4');
  await builder.addFeat('Craven');

  async function addLevel(level, className) {
    await builder.button('Add a level').click();
    await builder.field(`Class at level ${level}`).selectOption(className);
  }
  const rollThree = () => builder.dialog.getByLabel(/^Hit Die/).fill('3');
  for (const level of [2, 3, 4]) await addLevel(level, 'Rogue').then(rollThree);
  await addLevel(5, 'Assassin');
  await expect(builder.problems).toContainText('Assassin needs 8 ranks in Hide and 8 ranks in Move Silently.');
  await builder.field('Class at level 5').selectOption('Rogue').then(rollThree);
  await addLevel(6, 'Assassin').then(rollThree);
  await expect(builder.dialog).toContainText('Assassin spells, caster level 1');
  await addLevel(7, 'Another class…');
  await page.keyboard.type('Nightsong Enforcer');
  await expect(builder.problems).toContainText('no class “Nightsong Enforcer”');
  await rollThree();
  await builder.save('Add to the party');

  const table = tableOf(page);
  await openScreen(page, 'Table');
  await page.getByRole('button', { name: 'Add the party', exact: true }).click();
  await table.add('Guard 60');
  await table.setInitiatives({ Vex: 20, Guard: 5 });
  await table.start();
  await table.select('Guard');
  await table.actor.getByRole('button', { name: /^Actions/ }).click();
  await page.getByRole('option', { name: /^Study a victim/ }).click();
  await table.passTo(4, 'Vex');
  await table.select('Guard');
  for (const name of ['Flanking', 'Death attack']) await table.actor.getByRole('button', { name, exact: true }).click();
  await page.keyboard.press('q');
  await table.answer('AC 10', 15);
  await table.answer(/damage/i, 2);
  // A rogue 5 has 3d6, and an assassin 1 one more.
  await expect(table.question.getByRole('textbox').first()).toHaveAttribute('placeholder', /4d6/);
  await table.answer('sneak attack', 12);
  await table.choose('What is the death attack to do', 'Paralyze');
  await expect(
    page.getByText(/Fortitude save against death attack.*DC 14|Death attack: duration/).first(),
  ).toBeVisible();
});
