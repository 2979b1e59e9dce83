import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import type { Power } from '../../model/power';
import { usePower } from './powers';
import { immunityTo, isFriendly, isSafeFrom } from './targeting';

/** There is no grid, so the DM says who is near enough. */
function isReached(table: Table, source: Creature, power: Power, creature: Creature): boolean {
  const question = `${source.name}’s ${power.name.toLowerCase()}${power.area ? ` (${power.area})` : ''}`;
  const clear = 'Out of its reach';
  if (power.passive === 'aura') return table.choose(creature, question, { within: 'Within it', clear }) === 'within';
  const answer = table.choose(creature, question, { meets: 'Meets the gaze', averts: 'Averts its eyes', clear });
  if (answer !== 'averts') return answer === 'meets';
  const { amount } = table.roll({ by: creature, label: 'Averting the eyes', sides: 100, against: '50 or less' });
  if (amount <= 50) table.log?.('plain', `${creature.name} avoids ${source.name}’s gaze.`);
  return amount > 50;
}

/** Exposes a creature that starts its turn to the auras and gazes in the fight. */
export function meetAuras(table: Table, creature: Creature): void {
  const creatures = table.snapshot(table.state.creatures);
  const combatants = table.snapshot(table.state.fight?.combatants ?? {});
  for (const id in combatants) {
    const other = creatures[id];
    if (!other || id === creature.id || other.life !== 'up') continue;
    for (const power of other.sheet.powers) {
      if (!power.passive || combatants[id]?.hidden || isFriendly(power) !== (other.side === creature.side)) continue;
      const source = table.creature(id);
      const held = creature.effects.some((effect) => effect.source === id && effect.power === power.key);
      const unseen = power.passive === 'gaze' && table.stats(source).is('invisible');
      if (held || unseen || creature.life === 'dead' || isSafeFrom(creature, source, power)) continue;
      if (immunityTo(table.stats(creature), power, power) || !isReached(table, source, power, creature)) continue;
      usePower(table, source, power, [creature]);
    }
  }
}
