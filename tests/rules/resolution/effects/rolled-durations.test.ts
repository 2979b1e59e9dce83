import { expect, test } from 'vitest';
import { shortTimeLeft } from '#renderer/widgets/creature/time-left';
import { readTimed } from '#renderer/widgets/table/shorthand';
import { d4, scene } from '../../../support/scene';

test('“sick 1d4” is rolled for each creature', () => {
  const table = scene({ Wenna: {}, Osric: {} });
  table.dice(d4(3), d4(1));
  table.run('effect.condition', {
    creatures: ['Wenna', 'Osric'],
    condition: 'sickened',
    rounds: readTimed('sick 1d4').rounds,
  });
  table.wait(2);
  expect([table.get('Wenna').conditions, table.get('Osric').conditions]).toEqual([['sickened'], []]);
});

test('“blind 1d4 minutes” is ten rounds a pip, and the last round never reads “0r”', () => {
  const table = scene({ Wenna: {} });
  table.dice(d4(2));
  const { rounds } = readTimed('blind 1d4 minutes');
  table.run('effect.condition', { creatures: ['Wenna'], condition: 'blinded', rounds });
  const [effect] = table.get('Wenna').effects;
  expect([0, 19, 20].map((passed) => shortTimeLeft(effect, table.state.now + passed))).toEqual(['2m', '1r', '<1r']);
});
