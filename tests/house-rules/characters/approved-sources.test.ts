import { expect, test } from 'vitest';
import { levels } from '../../support/builds';
import { scene } from '../../support/scene';
import { problems, setField, withHero } from './support';

const ID = 'approved-sources';

function taking(rules, level) {
  const table = withHero(rules, levels('Fighter', 2));
  table.run('content.put', { content: { feats: [{ name: 'Leap', source: 'Deeds of Arms' }, { name: 'Knack' }] } });
  table.run('build.levelUp', {
    creature: 'hero',
    level: { className: 'Fighter', hitPoints: 1, ...level },
    allow: true,
  });
  return table;
}
const feat = (name) => ({ feats: [{ name }] });

test('a published feat needs its book at the table', () => {
  expect(problems(taking([ID], feat('Leap')), 'note')).toEqual(['Leap needs Deeds of Arms at the table.']);
  expect(problems(taking({ [ID]: { books: 'deeds of arms' } }, feat('Leap')), 'note')).toEqual([]);
});

test('any other feat or skill needs the DM’s approval', () => {
  expect(problems(taking([ID], feat('Knack')))).toEqual(['Knack is not from a book, so it needs the DM’s approval.']);
  expect(problems(taking([ID], { skills: { dowsing: 1 } }))).toEqual([expect.stringMatching(/^Dowsing is not/)]);
  expect(problems(taking([], feat('Knack')))).toEqual([]);
});

test('the core books and the table’s own rules pass', () => {
  expect(problems(taking([ID, 'observation'], { ...feat('Iron Will'), skills: { observation: 1 } }))).toEqual([]);
});

test('a sheet of totals is flagged until the DM approves', () => {
  const table = scene({ rules: [ID], hero: { feats: ['Weapon Focus (axe)', 'Knack'], skills: { spot: 1 } } });
  expect(table.get('hero').badges).toEqual(['Not approved: Knack']);
  setField(table, ID, 'approved', 'knack');
  expect(table.get('hero').badges).toEqual([]);
});

test('the DM’s items and spells are flagged too', () => {
  const table = withHero([ID], levels('Wizard'), { scores: { int: 12 } });
  const spells = [{ name: 'Spark', school: 'evocation', levels: { Wizard: 1 }, source: 'Tome of Sparks' }];
  table.run('content.put', { content: { items: [{ name: 'Lucky pebble' }], spells } });
  table.run('gear.add', { creature: 'hero', item: { name: 'Lucky pebble' } });
  table.run('spells.choose', { creature: 'hero', choices: { Wizard: { known: [{ name: 'Spark', level: 1 }] } } });
  expect(problems(table)).toEqual([expect.stringMatching(/^Lucky pebble is not from a book/)]);
  expect(problems(table, 'note')).toEqual(['Spark needs Tome of Sparks at the table.']);
});
