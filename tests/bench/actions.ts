import { expect } from '@playwright/test';
import { houseRulesPage } from '../e2e/pages/house-rules';
import { recoveryOf } from '../e2e/pages/recovery';
import { tableOf } from '../e2e/pages/table';
import { fightOf, launchWith } from './campaigns';
import { press, sample, timePaint } from './painting';
import { heading, row, spread } from './report';

const COMBATANTS = [10, 200];
const SAMPLES = 7;
const LOG = '[role=log]';
const PENDING = '[aria-label="Changes not yet applied"]';
const DIALOG = 'dialog[open]';
const CLOCK = '.shell > header [aria-haspopup=dialog]';

/** What each screen shows once its records have come. */
const screens = {
  Party: 'main tbody tr',
  Encounters: '[aria-label=Encounters] [aria-current=true]',
  Bestiary: 'main article',
  'House rules': 'main article',
  'Rules lab': 'main h1',
  Journal: '[aria-label=Note]',
  Table: '[role=grid] [aria-current]',
};

/** Each gets ready, and resolves to the last input, which is timed until its line is in the log or it asks something. */
function commandsOn(page) {
  const { keyboard } = page;
  const after = (key, typed) => async () => {
    await keyboard.press(key);
    await page.locator('dialog[open] input:focus, [popover] input:focus').waitFor();
    await keyboard.type(typed);
    return () => press(page, 'Enter');
  };
  const onEveryFoe = (prepare) => async () => (await keyboard.press('ControlOrMeta+a'), prepare());
  return {
    'A full attack': async () => {
      await tableOf(page).rows.and(page.locator(':not([aria-current])')).first().locator('.name').click();
      return () => press(page, 'f');
    },
    'Area damage on every foe, with saves': onEveryFoe(after('b', '6d6 fire 15')),
    'A spell on every foe': onEveryFoe(after('p', 'fireball')),
    'A condition on every foe': onEveryFoe(after('c', 'stunned 3')),
    'A save for every foe': onEveryFoe(after('g', 'will 15')),
    'Six goblins added': after('a', '6 goblin'),
    'A free roll': after('r', '8d6+3'),
  };
}

async function inTheFight(page, results) {
  const undoing = [];
  for (const [label, prepare] of Object.entries(commandsOn(page))) {
    results[label] = await sample(SAMPLES, async () => {
      const act = await prepare();
      await page.waitForTimeout(100);
      const taken = await timePaint(page, `${LOG}, [aria-label=Question]`, act);
      await page.waitForTimeout(100);
      if (await tableOf(page).question.isVisible()) await page.keyboard.press('Escape');
      else undoing.push(await timePaint(page, LOG, () => press(page, 'ControlOrMeta+z')));
      return taken;
    });
  }
  results['Undoing any of those'] = undoing;
}

async function opening(page, results) {
  const dialogs = { 'The palette': 'ControlOrMeta+k', 'The list of keys': '?', 'The rest dialog': 'Shift+Z' };
  for (const [label, key] of Object.entries(dialogs)) {
    results[`${label}, opened`] = await sample(SAMPLES, async () => {
      const taken = await timePaint(page, DIALOG, () => press(page, key));
      await page.keyboard.press('Escape');
      await expect(page.locator(DIALOG)).toBeHidden();
      return taken;
    });
  }
  const nav = page.getByRole('navigation', { name: 'Screens' });
  for (let round = 0; round < SAMPLES; round++) {
    for (const [name, probe] of Object.entries(screens)) {
      await page.waitForTimeout(300);
      const go = () => nav.getByRole('button', { name }).click();
      (results[`${name}, opened`] ??= []).push(await timePaint(page, probe, go));
    }
  }
}

async function betweenFights(page, results) {
  const [rules, recovery] = [houseRulesPage(page), recoveryOf(page)];
  const undo = () => page.getByRole('button', { name: /^Undo/ }).click();
  await rules.open();
  const applying = [];
  results['A house rule’s effects, previewed'] = await sample(SAMPLES, async () => {
    const taken = await timePaint(page, `${PENDING} .primary:enabled`, () => rules.switchOf('Sturdy').click());
    await page.waitForTimeout(300);
    const apply = () => rules.pending.getByRole('button', { name: 'Apply' }).click();
    applying.push(await timePaint(page, `!${PENDING}`, apply));
    await undo();
    await expect(rules.switchOf('Sturdy')).not.toBeChecked();
    return taken;
  });
  results['A house rule, applied'] = applying;

  await page.keyboard.press('Alt+1');
  await tableOf(page).endFight();
  results['Three days pass'] = await sample(SAMPLES, async () => {
    await recovery.clock.click();
    await page.keyboard.type('3d');
    return timePaint(page, CLOCK, () => press(page, 'Enter'));
  });
}

export default async function actions() {
  const runs = [];
  for (const combatants of COMBATANTS) {
    const app = await launchWith(await fightOf(combatants));
    const results = {};
    try {
      for (const part of [inTheFight, opening, betweenFights]) await part(app.page, results);
    } finally {
      await app.close();
    }
    runs.push(results);
  }
  heading(`Everything else, painted, at ${COMBATANTS.join(' / ')} combatants`);
  const logged = [...Object.keys(commandsOn({})), 'Undoing any of those'];
  for (const label of Object.keys(runs[0]))
    row(
      label,
      'ms',
      runs.map((run) => spread(run[label])),
      logged.includes(label) ? [35, 70] : 100,
    );
}
