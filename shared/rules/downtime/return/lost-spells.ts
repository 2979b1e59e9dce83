import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { listed } from '../../../model/words';
import { preparedKey, slotKey, slotsOf, spentOf, spend } from '../../resolution/powers/resources';

/** After a return that is not at full strength, each prepared spell, or unspent slot, is lost on an even chance. */
export function loseHalfTheSpells(table: Table, creature: Creature): void {
  const { spellcasting, casterLevel } = table.snapshot(creature.sheet);
  if (spellcasting.length === 0) {
    if (casterLevel > 0) table.log?.('cue', `Each spell that ${creature.name} had ready is lost on a 50% chance.`);
    return;
  }
  const lost: string[] = [];
  function risk(name: (count: number) => string, ready: number, ...keys: string[]): void {
    let count = 0;
    for (let spell = 0; spell < ready; spell++) {
      if (table.roll({ by: creature, label: 'Roll to keep a spell', sides: 100, automatic: true }).amount > 50)
        continue;
      for (const key of keys) spend(creature, key);
      count++;
    }
    if (count > 0) lost.push(name(count));
  }
  for (const casting of spellcasting) {
    slotsOf(casting).forEach((slots, level) => {
      const slot = slotKey(casting, level);
      const prepared = casting.spells.filter((spell) => spell.level === level && spell.prepared !== undefined);
      const unnamed = (count: number) => `${count > 1 ? `${count} slots` : 'a slot'} of level ${level}`;
      if (prepared.length === 0) risk(unnamed, slots - spentOf(creature, slot), slot);
      for (const spell of prepared) {
        const key = preparedKey(casting, spell);
        const named = (count: number) => spell.name.toLowerCase() + (count > 1 ? ` (${count})` : '');
        risk(named, (spell.prepared ?? 0) - spentOf(creature, key), slot, key);
      }
    });
  }
  if (lost.length > 0) table.log?.('harm', `${creature.name} comes back without ${listed(lost)}.`);
}
