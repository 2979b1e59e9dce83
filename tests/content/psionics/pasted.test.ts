import { expect, test } from 'vitest';
import { perform } from '#shared/campaign/commands';
import { Books } from '#shared/campaign/books';
import { newState } from '#shared/campaign/session';
import { Table } from '#shared/engine/table';
import { rulesetFor } from '#shared/house-rules/registry';
import { filed, splitEntries } from '#shared/import/entries';
import { stateSchema } from '#shared/model/state';
import { creatureView } from '#shared/views/creature-view';
import { manifester } from '../../support/manifesters';

const GLASS_RAIN = `Glass Rain
Metacreativity (Creation)
Level: Psion/wilder 2
Display: Visual
Manifesting Time: 1 standard action
Range: Medium (100 ft. + 10 ft./level)
Area: 10-ft.-radius burst
Duration: Instantaneous
Saving Throw: Reflex half
Power Resistance: Yes
Power Points: 3
Splinters fall and deal 3d4 points of slashing damage to each creature in the area.
Augment: For every 2 additional power points you spend, this power’s damage increases by 2d4 points and its save DC increases by 1.`;

test('a pasted power is learned, augmented and paid for', async () => {
  const books = await Books.read(splitEntries(GLASS_RAIN).entries.map((value) => ({ id: filed(value).id, value })));
  const state = newState('Books', {}, 1);
  state.content = { ...state.content, books: books.content };
  const rules = rulesetFor(state);
  const table = new Table(state, rules, { dice: { die: () => 2, save: () => state.generator }, record: true });
  perform(table, { type: 'party.add', name: 'Psion', sheet: { hp: 20, ...manifester('Psion', 7, ['Glass Rain']) } });
  perform(table, { type: 'party.add', name: 'Victim', sheet: { hp: 50 } });
  const [psion, victim] = state.party;
  const reference = { from: 'sheet', key: 'glass-rain' };
  perform(table, { type: 'power.use', creature: psion, reference, targets: [victim], switches: { 'augment 1': 2 } });
  // Seven dice, at DC 10 + 2 + 4 + 2, for 7 of its 46 + 14 points.
  expect(state.creatures[victim].wounds).toBe(14);
  expect(table.lines.flatMap(({ parts }) => parts)).toContain('18');
  expect(creatureView(structuredClone(state.creatures[psion]), rules).psionics.points).toBe(53);
  expect(stateSchema.parse(state).content.books.powers).toHaveLength(1);
});
