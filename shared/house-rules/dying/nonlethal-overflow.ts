import { sumBy } from 'es-toolkit';
import { defineHouseRule } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { stack, term } from '../../engine/stacking';
import { alter } from '../../rules/creature/injury/damage';
import { damageIncoming, type Harm } from '../../rules/points/injury';
import { hitPoints } from '../../rules/creature/injury/thresholds';

function overflow(harm: Harm): void {
  const { table, creature, parts } = harm;
  if (!parts.some(({ nonlethal }) => nonlethal) || table.stats(creature).defenses.regeneration) return;
  const lethal = sumBy(parts, (part) => (part.nonlethal ? 0 : part.amount.total));
  let room = Math.max(0, hitPoints(table, creature) - lethal - creature.nonlethal);
  for (const part of parts.filter(({ nonlethal }) => nonlethal)) {
    const beyond = part.amount.total - room;
    if (room === 0) part.nonlethal = false;
    else if (beyond > 0) {
      alter(harm, part, room, 'Overflows into lethal damage');
      const amount = stack([{ ...term(beyond, 'Nonlethal damage beyond its hit points'), rule: table.rule }]);
      parts.push({ types: part.types, amount, nonlethal: false });
    }
    room = Math.max(0, -beyond);
  }
}

export const nonlethalOverflow = defineHouseRule({
  id: 'nonlethal-overflow',
  title: 'Nonlethal damage overflows',
  kind: 'auto',
  presets: ['second-chances'],
  book: 'Nonlethal damage piles up without limit, and never kills.',
  says: () => 'Once your nonlethal damage equals your current hit points, any more of it is lethal.',
  ruling:
    'A blow that crosses the line is split. Damage that regeneration makes nonlethal never overflows, so a creature that regenerates cannot be beaten to death.',
  settings: {},
  changes: () => [stage(damageIncoming, 'overflow', overflow)],
});
