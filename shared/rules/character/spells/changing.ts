import { sumBy } from 'es-toolkit';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Spellcasting } from '../../../model/power';
import { overrule } from '../../fight/acting';
import { metamagicInForce, metamagicKnown } from '../../points/powers';
import { catalogueOf } from '../../resolution/powers/repertoire';
import {
  preparedKey,
  slotKey,
  slotsHeld,
  slotsOf,
  spend,
  spentOf,
  type ListedSpell,
} from '../../resolution/powers/resources';

function objectToMetamagic(table: Table, creature: Creature, { name }: ListedSpell): void {
  const stats = table.stats(creature);
  const known = table.rules.list(metamagicKnown, stats).map(({ item }) => item);
  const needed = catalogueOf(stats).metamagicIn(name);
  const lacking = table.rules
    .list(metamagicInForce)
    .find(({ item: { id } }) => needed.includes(id) && !known.includes(id));
  if (lacking)
    overrule(
      table,
      creature,
      `${creature.name} lacks the feat ${lacking.item.name}, which ${name.toLowerCase()} needs.`,
    );
}

/** A spell that is put in a slot that has been used today is spent with it. */
function keepSpent(table: Table, creature: Creature, casting: Spellcasting, spell: ListedSpell, added: number): void {
  const { level, name, castings = 1 } = spell;
  const used = spentOf(creature, slotKey(casting, level));
  const held = sumBy(casting.spells, (each) => (each.level === level ? slotsHeld(creature, casting, each) : 0));
  const over = Math.min(added, used, slotsHeld(creature, casting, spell), held + used - (slotsOf(casting)[level] ?? 0));
  if (over <= 0) return;
  spend(creature, preparedKey(casting, spell), over * castings);
  table.changed(creature);
  table.log?.('plain', `${name} takes a slot that ${creature.name} has used today, so it is ready after a rest.`);
}

/** Holds the spells that have been prepared since `before` to the rules. */
export function reviewPrepared(table: Table, creature: Creature, before: readonly Spellcasting[]): void {
  for (const casting of table.snapshot(creature.sheet).spellcasting) {
    const earlier = before.find(({ className }) => className === casting.className)?.spells ?? [];
    for (const spell of casting.spells) {
      const same = earlier.find(({ name, level }) => name === spell.name && level === spell.level);
      const added = (spell.prepared ?? 0) - (same?.prepared ?? 0);
      if (added <= 0) continue;
      if (!same) objectToMetamagic(table, creature, spell);
      keepSpent(table, creature, casting, spell, added);
    }
  }
}
