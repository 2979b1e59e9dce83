import { uniq } from 'es-toolkit';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Sheet } from '../../../model/sheet';
import type { Remains } from '../../../model/spoils';
import type { Combatant, Fight, State } from '../../../model/state';
import { departureOf, isFleeing, opponentOf } from './opposition';

const armsOf = ({ attacks, included }: Pick<Sheet, 'attacks' | 'included'>) => ({
  arms: uniq(attacks.filter(({ natural, touch }) => !natural && !touch).map(({ name }) => name)),
  worn: included.flatMap(({ stat, type, label = type, amount }) =>
    stat === 'ac' && label && (type === 'armor' || type === 'shield') ? { label, amount } : [],
  ),
});

/** With `leaving`, it is being taken out of the order, and has run off with its belongings if it is on its feet. */
export function remainsOf(creature: Creature, combatant: Combatant, leaving = false): Remains[] {
  const { sheet, gear = [], coins = 0, life, build } = creature;
  const away = life === 'up' && (leaving || isFleeing(creature));
  const carried = { size: sheet.size, copper: coins, gear, ...armsOf(build ? { attacks: [], included: [] } : sheet) };
  return (leaving ? departureOf : opponentOf)(creature, combatant).map((foe) =>
    structuredClone({ ...foe, ...(sheet.treasure && { treasure: sheet.treasure }), ...(!away && { carried }) }),
  );
}

/** Keeps what the foes of a fight that is ending leave, in place of the last fight's. */
export function leaveSpoils(table: Table, fight: Fight, creatures: State['creatures']): void {
  const { id, name, combatants, remains = [] } = table.snapshot(fight);
  const present = Object.entries(combatants).flatMap(([each, combatant]) => {
    const creature = creatures[each];
    return creature && !table.state.party.includes(each) ? remainsOf(table.snapshot(creature), combatant) : [];
  });
  const foes = [...structuredClone(remains), ...present];
  delete table.state.latestFind;
  if (foes.length > 0) table.state.spoils = { fight: id, from: name, foes, rolled: false, looted: false };
}
