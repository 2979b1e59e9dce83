// A companion that lives elsewhere, and is called for some hours once a day.
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { after, schedule, unschedule } from '../../rules/creature/agenda';
import { cureAllAbilityDamage } from '../../rules/creature/injury/abilities';
import { heal } from '../../rules/creature/injury/healing';
import { overrule, takeAction } from '../../rules/fight/acting';
import { joinFight } from '../../rules/fight/lifecycle';
import { removeFromFight } from '../../rules/fight/turns';
import { spend, spentOf, usesKey } from '../../rules/resolution/powers/resources';
import { stack, term } from '../../engine/stacking';
import { levelFor } from './following';
import type { CompanionKind } from './kinds';

export const LEAVING = 'companion-leaves';

export function sendHome(table: Table, companion: Creature): void {
  unschedule(companion, ({ kind }) => kind === LEAVING);
  companion.absent = true;
  table.changed(companion);
  table.log?.('plain', `${companion.name} returns to its own realm.`);
  removeFromFight(table, companion.id);
}

export function callIn(table: Table, master: Creature, companion: Creature, kind: CompanionKind): void {
  const key = usesKey({ key: kind.id });
  if (spentOf(master, key) > 0) overrule(table, master, `${master.name} has already called the ${kind.name} today.`);
  takeAction(table, master, 'full-round', () => {
    spend(master, key);
    delete companion.absent;
    table.changed(companion);
    table.log?.('plain', `${master.name} calls ${companion.name}.`);
    cureAllAbilityDamage(table, companion);
    const hurt = Math.max(companion.wounds, companion.nonlethal);
    if (hurt > 0) heal(table, companion, stack([term(hurt, 'Called in full health')]), true);
    const rounds = (kind.stays ?? 0) * levelFor(table.stats(master), kind);
    schedule(table, companion, { kind: LEAVING, label: 'Returns to its own realm', due: after(table, rounds) });
    const { combatants = {} } = table.state.fight ?? {};
    if (combatants[master.id] && !combatants[companion.id]) joinFight(table, [companion]);
  });
}
