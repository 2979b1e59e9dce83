import { expect, test } from 'vitest';
import { itemsOf, spontaneous } from '#renderer/widgets/powers/repertoire';
import * as catalogue from '#shared/content/spells';
import { bookItem } from '../../support/gear';
import { scene } from '../../support/scene';

const names = (entries) => entries.map(({ power }) => power.name);

test.each([
  ['Neutral good', ['Cure light wounds', 'Cure minor wounds']],
  ['Lawful evil', ['Inflict light wounds', 'Inflict minor wounds']],
])('a %s cleric with a 1st-level spell prepared can turn it into %j', (alignment, offered) => {
  const spellcasting = [{ className: 'Cleric', ability: 'wis', spells: [{ name: 'Bless', level: 1, prepared: 1 }] }];
  const table = scene({ cleric: { alignment, spellcasting } });
  expect(names(spontaneous(table.get('cleric'), catalogue))).toEqual(offered);
});

test('whatever can be thrown is offered from the gear', () => {
  const table = scene({ hero: {} });
  const thrown = ['Acid flask', 'Alchemist’s fire', 'Holy water', 'Tanglefoot bag', 'Thunderstone'];
  for (const name of [...thrown, 'Sunrod']) table.run('gear.add', { creature: 'hero', item: bookItem(name) });
  expect(names(itemsOf(table.get('hero'), catalogue))).toEqual(thrown);
});
