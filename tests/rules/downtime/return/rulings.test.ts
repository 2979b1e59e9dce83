import { expect, test } from 'vitest';
import { HOUR } from '#shared/model/time';
import { scene } from '../../../support/scene';

const hero = { classes: [{ name: 'Fighter', level: 5 }], hp: 40 };
const slay = (table, deathEffect) => table.run('life.kill', { creature: 'hero', deathEffect, casterLevel: 13 });

test('under Second chances the DM’s death effect lingers as a spell’s does, and a plain death does not', () => {
  const table = scene({ preset: 'second-chances', hero });
  slay(table, true);
  table.wait(11 * HOUR - 1);
  expect(table.get('hero')).toMatchObject({ hp: -9, life: 'stable' });
  table.wait(1);
  expect(table.get('hero').death).toMatchObject({ deathEffect: true });

  const plain = scene({ preset: 'second-chances', hero });
  slay(plain, false);
  expect(plain.get('hero').death).toMatchObject({ deathEffect: false });
});

test.each([
  ['reincarnate', 7],
  ['raise-dead', 9],
  ['resurrection', 13],
  ['true-resurrection', 17],
])('%s cannot work below caster level %i', (spell, least) => {
  const table = scene({ hero });
  slay(table, false);
  expect(() => table.run('life.return', { creature: 'hero', spell, casterLevel: least - 1 })).toThrow(
    `it takes a caster level of at least ${least}`,
  );
});
