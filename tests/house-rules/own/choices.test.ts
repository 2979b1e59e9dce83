import { expect, test } from 'vitest';
import { catalogue } from '#shared/house-rules/catalogue';
import { addTo, adjusting, replacing } from '#shared/house-rules/notation';
import { buildView } from '#shared/views/build-view';
import { buildingIn, built, levels, problemsIn } from '../../support/builds';
import { d8, d10, d20, scene } from '../../support/scene';

function playing(parts, cast) {
  const table = scene(cast);
  table.run('rules.set', { rules: { 'own-mine': { on: true, own: { title: 'Mine', parts } } } });
  return table;
}

test('a number is replaced only on a yes, so a player can take the average or roll', () => {
  const average = { ...replacing('hit-die-roll', 'hit_die / 2 + 1'), ask: 'Take the average?' };
  const table = playing([average], { mira: built(levels('Fighter')) });
  expect(catalogue(table.state.rules)[0].says).toContain('Take the average?');
  const levelUp = () => table.run('build.levelUp', { creature: 'mira', level: { className: 'Fighter' } });
  table.reply('yes');
  levelUp();
  expect(table.get('mira').hp).toBe(10 + 6);
  table.reply('no');
  table.dice(d10(2));
  levelUp();
  expect(table.get('mira').hp).toBe(10 + 6 + 2);
});

test('a number that is always on show can ask nothing', () => {
  expect(() => playing([{ ...replacing('death-threshold', '-20'), ask: 'Really?' }], {})).toThrow(
    'nothing can be asked',
  );
});

test('a class can be kept for those who began in it', () => {
  const table = playing(
    [adjusting('build-problems/objection', 'illegal', 'levels_monk and not(began_as_monk)', 'Too late')],
    { late: built([...levels('Fighter'), ...levels('Monk')]), early: built([...levels('Monk'), ...levels('Fighter')]) },
  );
  const objects = (key) => problemsIn(table, key).some(({ text }) => text === 'Too late');
  expect([objects('late'), objects('early')]).toEqual([true, false]);
});

test('steps follow the yes, so a point can be spent to confirm a critical hit', () => {
  const bought = {
    ...replacing('critical-hit', 'multiplier', 'luck > 0'),
    ask: 'Spend luck?',
    steps: [addTo('luck', '-1')],
  };
  const table = playing([{ kind: 'counter', name: 'Luck', start: 2 }, bought], {
    mira: { attacks: [{ name: 'Sword', bonus: 0, damage: '1d8' }] },
    orc: { role: 'monster', ac: 15 },
  });
  table.reply('yes', 'no');
  table.dice(d20(20), d8(3), d8(4), d20(20), d20(2), d8(1));
  table.attack('mira', 'orc');
  table.attack('mira', 'orc');
  expect([table.damageTo('orc'), table.get('mira').badges]).toEqual([3 + 4 + 1, ['Luck 1']]);
});

test('a 1 on a Hit Die is rolled again, once', () => {
  const table = playing([replacing('hit-die-roll', 'reroll(roll, 1)')], { mira: built(levels('Fighter')) });
  table.dice(d10(1), d10(1), d10(1), d10(6), d10(4));
  for (let gained = 0; gained < 3; gained++)
    table.run('build.levelUp', { creature: 'mira', level: { className: 'Fighter' } });
  expect(table.get('mira').hp).toBe(10 + 1 + 6 + 4);
});

test('the builder is told how ability scores are rolled', () => {
  const diceUnder = (...parts) =>
    buildView(buildingIn(playing(parts, { mira: built(levels('Fighter')) }), 'mira'), 1).abilityDice;
  expect(diceUnder(adjusting('ability-dice/lowest-face', '2'))).toEqual({ dice: 4, kept: 3, lowestFace: 2, bonus: 0 });
  expect(diceUnder(adjusting('ability-dice/dice', '2'), adjusting('ability-dice/bonus', '6'))).toEqual({
    dice: 2,
    kept: 2,
    lowestFace: 1,
    bonus: 6,
  });
});

test.each([
  [[], 'orc'],
  [[adjusting('tie-ranked/tie-rank', '2 * dex + is_pc')], 'mira'],
])('a tie in initiative can go to the party (%#)', (parts, first) => {
  const table = playing(parts, { mira: {}, orc: { role: 'monster', initiative: 4 } });
  table.start({ mira: 12, orc: 12 });
  expect(table.active).toBe(first);
});
