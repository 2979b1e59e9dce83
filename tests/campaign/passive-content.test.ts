import { expect, test } from 'vitest';
import { withTypedContent } from '#shared/campaign/migrations/content';
import { rulesetFor } from '#shared/house-rules/registry';
import { creatureView } from '#shared/views/creature-view';
import { built, levels } from '../support/builds';
import { equip, member } from '../support/gear';
import { scene } from '../support/scene';

const warden = {
  name: 'Warden',
  traits: [
    {
      name: 'Bark',
      armor: 'light',
      modifiers: [{ stat: 'will', amount: 'level / 2' }],
      defenses: { immunities: ['poison'] },
      reduction: { amount: 'level - 2', bypass: [['slashing']] },
      spellResistance: '10 + level',
    },
  ],
};

test('a format 1 class gives what it gave, and only in the armor that it allowed', () => {
  const table = scene();
  table.run('content.put', { content: { classes: [warden] } });
  table.add('hero', member('Warden', 5));
  expect(table.get('hero')).toMatchObject({
    figures: { will: 1 + 2 },
    defenses: { immunities: ['poison'], reduction: [{ amount: 3, bypass: [['slashing']] }], spellResistance: 15 },
  });
  equip(table, 'hero', 'Breastplate');
  expect([table.get('hero').figures.will, table.get('hero').defenses]).toEqual([1, {}]);
});

test('reading it twice changes nothing more', () => {
  const once = withTypedContent({ classes: [warden] });
  expect(withTypedContent(once)).toEqual(once);
});

test('a format 1 feat under the book’s name still does what that feat did', () => {
  const { feats } = withTypedContent({ feats: [{ name: 'Power Attack', summary: 'Open to anyone.' }] });
  expect(feats[0].features).toEqual([{ id: 'power-attack' }]);
  const improved = withTypedContent({ feats: [{ name: 'Cleave', features: ['pounce'] }] });
  expect(improved.feats[0].features.map(({ id }) => id)).toEqual(['pounce', 'cleave']);
  expect(withTypedContent(improved)).toEqual(improved);
  const level = { feats: [{ name: 'Weapon Focus', choice: 'club' }] };
  expect(withTypedContent(level)).toEqual(level);
});

test('a feat’s formula may name any figure, and a class’s limit is checked too', () => {
  const table = scene();
  const put = (content) => table.run('content.put', { content });
  put({ feats: [{ name: 'Veteran', modifiers: [{ stat: 'will', amount: 'bab' }] }] });
  const hero = member('Fighter', 2);
  hero.build.levels[0].feats = [{ name: 'Veteran' }];
  table.add('hero', hero);
  expect(table.get('hero').figures.will).toBe(2);
  const traits = [{ name: 'Odd', condition: 'moon > 1', features: ['evasion'] }];
  expect(() => put({ classes: [{ name: 'Lunatic', traits }] })).toThrow(/In “Lunatic”.*moon/);
});

test.each(['Blade 2', 'Focus (old)', 'Sure {hand}'])('Skill Focus works the same as “%s”', (name) => {
  const table = scene();
  const modifiers = [{ stat: 'skills', amount: 3, when: ['{choice}'] }];
  table.run('content.put', { content: { feats: [{ name, choice: 'skill', modifiers }] } });
  const hero = member('Fighter');
  hero.build.levels[0].feats = [{ name, choice: 'climb' }];
  table.add('hero', hero);
  expect(table.get('hero').sheet.skills).toEqual({ climb: 3 });
});

test.each([
  ['Paladin', 'cha', { stat: 'saves', amount: 3, label: 'Divine grace' }, { fort: 3 + 3, ref: 0 + 3 }],
  ['Monk', 'wis', { stat: 'ac', amount: 3, label: 'Monk AC bonus' }, { ac: 10 + 3 }],
])('a format 1 %s’s sheet holds its class’s bonus once', (className, ability, declared, figures) => {
  const table = scene({ hero: built(levels(className, 2), { alignment: 'LG', scores: { [ability]: 16 } }) });
  const hero = table.state.creatures[table.id('hero')];
  const old = { ...hero, sheet: { ...hero.sheet, included: [declared] } };
  expect(creatureView(old, rulesetFor(table.state)).figures).toMatchObject(figures);
});
