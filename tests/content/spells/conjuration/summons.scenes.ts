import { expect } from 'vitest';
import { times } from '../../../support/casting';
import { expectState, playSpells } from '../../../support/spell-scenes';

const NUMERALS = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];

/** Caster level 10 keeps them for ten rounds. */
const brings = (name, label, creature, count = 1) => [
  name,
  {
    reply: [{ label }],
    then(table) {
      const [, ...brought] = Object.values(table.state.creatures);
      expect(brought.map((each) => each.name)).toEqual(times(count, expect.stringContaining(creature)));
      expectState(table, brought[0].id, { side: 'party', lasts: 10 });
    },
  },
];
const family = (name, creatures) =>
  creatures.split(', ').map((creature, index) => brings(`${name} ${NUMERALS[index]}`, creature, creature));

// prettier-ignore
playSpells([
  ...family('Summon monster', 'Celestial Dog, Fiendish Wolf, Celestial Bison, Celestial Lion, Fiendish Tiger, Celestial Dire Lion, Celestial Elephant, Fiendish Tyrannosaurus, Celestial Roc'),
  ...family('Summon nature’s ally', 'Wolf, Hippogriff, Dire Wolf, Unicorn, Griffon, Dire Bear, Triceratops, Roc, Celestial Charger'),
  brings('Animate objects', 'Large', 'Large Animated Object', 2),
]);
