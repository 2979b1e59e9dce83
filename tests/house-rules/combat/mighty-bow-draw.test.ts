import { expect, test } from 'vitest';
import { longbow } from '../../support/arms';
import { blow, duelUnder } from '../../support/duel';
import { d8, d20 } from '../../support/scene';

const duel = duelUnder('mighty-bow-draw');

test.each([[{ properties: ['mighty +2'] }], [{ name: 'Composite longbow (+2 Str)' }]])(
  'a +2 bow can be drawn at −1 and not at −2: %j',
  (rating) => {
    const archer = (settings, str) => duel(settings, { abilities: { str }, attacks: [longbow(rating)] });
    expect(() => archer({}, 7).attack('hero', 'foe')).toThrow('cannot draw');
    expect(blow(archer({}, 8), [d20(15), d8(3)])).toBe(3);
    expect(blow(archer(null, 7), [d20(15), d8(3)])).toBe(3);
  },
);

test('a bow with only a magic bonus has no rating', () => {
  expect(blow(duel({}, { abilities: { str: 3 }, attacks: [longbow({ name: '+1 longbow' })] }), [d20(15), d8(3)])).toBe(
    3,
  );
});
