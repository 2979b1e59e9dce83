import { expect, test } from 'vitest';
import { rulesetFor } from '#shared/house-rules/registry';
import { arsenalOf } from '#shared/simulation/arsenal';
import { scene } from '../support/scene';

test('the lab reaches as many creatures with a spell as the spell takes', () => {
  const names = ['Haste', 'Shield of faith', 'Fireball', 'Magic missile'];
  const spells = names.map((name) => ({ name, level: 3, prepared: 1 }));
  const table = scene({ mage: { spellcasting: [{ className: 'Wizard', ability: 'int', casterLevel: 6, spells }] } });
  const { buffs, blasts } = arsenalOf(rulesetFor(table.state), table.state.creatures[table.id('mage')]);
  const reached = Object.fromEntries([...buffs, ...blasts].map(({ power, most }) => [power.name, most]));
  // Its missiles all go to one foe.
  expect(reached).toEqual({ Haste: 6, 'Shield of faith': 1, Fireball: Infinity, 'Magic missile': 1 });
});
