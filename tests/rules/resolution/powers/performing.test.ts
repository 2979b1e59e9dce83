import { expect, test } from 'vitest';
import { effectsOn, spell } from '../../../support/casting';
import { d10, d100, scene } from '../../../support/scene';

function singing(song = 'Inspire courage') {
  const table = scene({ bard: { classes: [{ name: 'Bard', level: 9 }] }, hero: {}, orc: { role: 'monster' } });
  const sing = (name) =>
    table.use(
      'bard',
      table.get('bard').grantedPowers.find((each) => each.name === name),
      'hero',
    );
  table.start({ bard: 20, hero: 10, orc: 5 });
  sing(song);
  const stop = () => table.run('effect.end', { creature: 'bard', effect: table.get('bard').effects[0].id });
  return { table, sing, stop };
}

test.each([
  ['stops', ({ stop }) => stop()],
  [
    'is stunned',
    ({ table }) => table.run('effect.condition', { creatures: ['bard'], condition: 'stunned', rounds: 1 }),
  ],
  ['casts a spell', ({ table }) => table.use('bard', spell('blur'), 'bard')],
  [
    'is silenced',
    ({ table }) => table.run('power.use', { creature: null, power: spell('silence'), targets: ['bard'] }),
  ],
])('inspire courage lasts while the bard sings, and five rounds after the bard %s', (_, interrupt) => {
  const playing = singing();
  const { table } = playing;
  table.next(30);
  interrupt(playing);
  table.next(14);
  expect(effectsOn(table, 'hero')).toEqual(['Inspire courage']);
  table.next();
  expect(effectsOn(table, 'hero')).toEqual([]);
});

test.each([
  ['the fight', (table) => table.run('fight.end')],
  [
    'the bard’s life',
    (table) => (table.setHp('bard', -10), expect(effectsOn(table, 'bard')).toEqual([]), table.run('fight.end')),
  ],
])('it outlasts %s by five rounds', (_, end) => {
  const { table } = singing();
  end(table);
  table.wait(4);
  expect(effectsOn(table, 'hero')).toEqual(['Inspire courage']);
  table.wait(1);
  expect(effectsOn(table, 'hero')).toEqual([]);
});

test('inspire competence ends with the music', () => {
  const { table, stop } = singing('Inspire competence');
  stop();
  expect(effectsOn(table, 'hero')).not.toContain('Inspire competence');
});

test('a new song leaves the old one its five rounds, and keeps its own hit points', () => {
  const { table, sing } = singing();
  table.dice(d10(4), d10(5));
  sing('Inspire greatness');
  table.next(30);
  expect(effectsOn(table, 'hero')).not.toContain('Inspire courage');
  expect(table.get('hero').temporaryHp).toBe(9);
});

test('a deaf bard fails one time in five, and the use is spent', () => {
  const { table, sing } = singing();
  table.run('effect.condition', { creatures: ['bard'], condition: 'deafened', rounds: null });
  table.dice(d100(20));
  sing('Inspire competence');
  expect(effectsOn(table, 'hero')).not.toContain('Inspire competence');
  expect(table.get('bard').spent).toEqual({ 'uses:bardic-music': 2 });
});
