import { expect, test } from 'vitest';
import { readCampaign } from '#shared/campaign/campaign-file';
import { writeFile } from '#shared/campaign/write-file';
import { scene } from '../support/scene';

/** The scene's one creature, after `change` has made it as format 1 left it and its file has been read. */
function reopened(table, change) {
  const state = structuredClone(table.state);
  const [id] = state.party;
  change(state.creatures[id], state);
  const { state: read } = readCampaign(writeFile('campaign', { state, log: [], documents: [] }, 1));
  return read.creatures[id];
}

const scores = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 };
const fighter = () =>
  scene({ tordek: { build: { race: 'Human', scores, levels: [{ className: 'Fighter', hitPoints: 10 }] } } });

test('a built sheet is added up afresh', () => {
  expect(reopened(fighter(), ({ sheet }) => (sheet.ac = 13)).sheet.ac).toBe(10);
});

test('a race that was laid over another without being marked as a template still counts', () => {
  const { sheet } = reopened(fighter(), ({ build }, state) => {
    build.templates = ['Stoneblood'];
    state.content = { races: [{ name: 'Stoneblood', adjustments: { str: 4 } }] };
  });
  expect(sheet.abilities.str).toBe(14);
});

test('a paper caster with no slots gets those of the class', () => {
  const table = scene({ mialee: { classes: [{ name: 'Wizard', level: 3 }], abilities: { int: 14 } } });
  const { sheet } = reopened(table, ({ sheet }) => (sheet.spellcasting = []));
  expect(sheet.spellcasting).toMatchObject([{ className: 'Wizard', slots: [4, 3, 2] }]);
});
