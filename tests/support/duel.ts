import { dummy, longsword } from './arms';
import { scene } from './scene';

/** `hero`, with a longsword at +5, and `foe`, with AC 15. `settings` are the rule's; with null the rule is off. */
export const duelUnder =
  (rule) =>
  (settings = {}, hero = {}, foe = {}) =>
    scene({
      rules: settings ? { [rule]: settings } : [],
      hero: { bab: 5, attacks: [longsword()], ...hero },
      foe: dummy(foe),
    });

/** Has `hero` attack `foe` with these dice, and returns the damage dealt. */
export function blow(table, dice, switches = {}) {
  const before = table.damageTo('foe');
  table.dice(dice.flat());
  table.attack('hero', 'foe', { switches });
  return table.damageTo('foe') - before;
}

export const times = (count, die) => Array.from({ length: count }, () => die);
