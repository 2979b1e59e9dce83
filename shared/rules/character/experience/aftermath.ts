import type { Table } from '../../../engine/table';
import type { Treasure } from '../../../model/encounter';
import { opposition } from '../../fight/encounters/opposition';
import { dropPausedFight, endFight, fightById } from '../../fight/lifecycle';
import { takeTreasure } from '../treasure/loot';
import { award, proposeForFight } from './awards';

export type Awards = { creature: string; amount: number }[];

export function awardAll(table: Table, awards: Awards, reason: string): void {
  for (const { creature, amount } of awards) award(table, table.creature(creature), amount, reason);
}

/** What there is to reward in a fight that is on or paused. */
export function aftermathOf(table: Table, id?: string) {
  const { fight, creatures } = fightById(table, id);
  return {
    foes: opposition(table.snapshot(fight), creatures),
    characters: table.state.party.filter((member) => fight.combatants[member] && table.creature(member).role === 'pc'),
    treasure: { copper: fight.prepared?.copper ?? 0, items: fight.prepared?.items ?? '' },
  };
}

/** The rules' proposal for the foes that fell, shared among the characters who fought. */
export function proposedAwards(table: Table, id: string): Awards {
  const aftermath = aftermathOf(table, id);
  const characters = aftermath.characters.map((member) => table.creature(member));
  const felled = aftermath.foes.filter(({ beaten }) => beaten);
  return characters.map((each) => ({
    creature: each.id,
    amount: proposeForFight(table, each, characters, felled).total,
  }));
}

export function concludeFight(table: Table, id: string | undefined, awards: Awards, treasure?: Treasure): void {
  const { name, id: found } = fightById(table, id).fight;
  if (found === table.state.fight?.id) endFight(table);
  else dropPausedFight(table, found);
  awardAll(table, awards, name);
  if (treasure) takeTreasure(table, treasure, name);
}
