import { expect, test } from 'vitest';
import { longsword } from '../../support/arms';
import { duelUnder } from '../../support/duel';
import { d20 } from '../../support/scene';

const duel = duelUnder('tough-magic-weapons');

function sundered(settings) {
  const table = duel(
    settings,
    { feats: ['Improved Sunder'], attacks: [longsword({ damage: '61' })] },
    { attacks: [longsword({ enhancement: 5 })] },
  );
  table.dice(d20(15), d20(2));
  table.act('hero', 'sunder', 'foe');
  return table.log;
}

test('a plain sword can harm a +5 longsword, which has hardness 60 and 55 hp', () => {
  expect(sundered({})).toContain('(hardness 60) takes 1 damage and has 54 of 55 hp');
  expect(sundered(null)).toContain('Only a +5 weapon');
});

test('both figures can be set', () => {
  expect(sundered({ hardness: 8, hp: 4 })).toContain('(hardness 50) takes 11 damage and has 14 of 25 hp');
});
