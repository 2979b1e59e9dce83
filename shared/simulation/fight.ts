import { diceFrom } from '../engine/dice';
import { Table } from '../engine/table';
import type { Creature } from '../model/creature';
import type { LogLine } from '../model/log';
import { endFight, startFight } from '../rules/fight/lifecycle';
import { currentFight } from '../rules/fight/order';
import { nextTurn } from '../rules/fight/turns';
import { stabilize } from '../rules/injury/dying';
import { hitPoints } from '../rules/injury/thresholds';
import { planReturn } from '../rules/return/return-to-life';
import { returnSpells } from '../rules/return/spells';
import { maxHp } from '../rules/statistics/numbers';
import { bringOn, type Arena } from './arena';
import { MOST_ROUNDS, type Tactics } from './scenario';
import { chooseMove, isAwake, isStanding, makeMove, type Move } from './tactics';

export type Ending = 'victory' | 'defeat' | 'cut off';

export interface Fate {
  dropped: boolean;
  died: boolean;
  drained: boolean;
  /** The share of its hit points that it has left, from 0 to 1. */
  health: number;
}

export interface FightResult {
  ending: Ending;
  rounds: number;
  /** In the party's order. */
  fates: Fate[];
  /** What it takes to raise the dead with the cheapest spell that works: gold pieces, and levels. */
  gold: number;
  levels: number;
}

/** Told of each step, so that a fight can be followed or played again at the table. */
export interface Watcher {
  move?(creature: Creature, move: Move): void;
  /** Before each `fight.next`. */
  next?(): void;
  /** When an encounter is decided, before the survivors are tended. */
  decided?(table: Table): void;
}

function verdict(table: Table, everyone: Creature[], tactics: Tactics): Ending | undefined {
  let party = false;
  let foes = false;
  let unsettled = false;
  for (const creature of everyone) {
    if (creature.side === 'foe') foes ||= isStanding(table, creature, tactics);
    else party ||= isStanding(table, creature, tactics);
    // A beaten party's fate is played out: the dying roll on, and foes who finish off the fallen do so.
    if (creature.side === 'party')
      unsettled ||=
        creature.life === 'dying' || (tactics.finishOff && creature.life !== 'dead' && creature.life !== 'out');
  }
  if (!foes) return party ? 'victory' : 'defeat';
  return party || unsettled ? undefined : 'defeat';
}

function playEncounter(
  table: Table,
  tactics: Tactics,
  dropped: Set<Creature>,
  watcher: Watcher,
): { ending: Ending; rounds: number } {
  startFight(table);
  table.settle();
  const fight = currentFight(table);
  const everyone = Object.keys(fight.combatants).map((id) => table.creature(id));
  const party = everyone.filter(({ side }) => side === 'party');
  let rounds = 0;
  for (let partyStands = true; ;) {
    // The rounds in which a beaten party's fate is played out are no part of the fight's length.
    if (partyStands) rounds = Math.min(fight.round, MOST_ROUNDS);
    const creature = fight.active === null ? undefined : table.creature(fight.active);
    for (let opening = fight.round === 1; creature; opening = false) {
      const move = chooseMove(table, creature, everyone, tactics, opening);
      if (!move) break;
      watcher.move?.(creature, move);
      makeMove(table, creature, move);
      table.settle();
      // A buff that takes no time, such as rage, leaves the turn to spend.
      if (!opening || move.kind !== 'power' || move.known.power.action !== 'free') break;
    }
    for (const member of party) if (!isAwake(table.stats(member))) dropped.add(member);
    partyStands = party.some((member) => isStanding(table, member, tactics));
    const ending = verdict(table, everyone, tactics);
    if (ending) return { ending, rounds };
    if (fight.round > MOST_ROUNDS) return { ending: partyStands ? 'cut off' : 'defeat', rounds };
    watcher.next?.();
    nextTurn(table);
    table.settle();
  }
}

function costOfReturn(table: Table, creature: Creature): { gold: number; levels: number } {
  for (const spell of Object.values(returnSpells).filter(({ name }) => name !== 'reincarnate')) {
    const { obstacles, cost } = planReturn(table, creature, spell, spell.lowestCasterLevel);
    if (obstacles.length === 0) return { gold: spell.price, levels: cost.levels ?? 0 };
  }
  return { gold: 0, levels: 0 };
}

function play(table: Table, arena: Arena, watcher: Watcher): FightResult {
  const { tactics } = arena.trial.scenario;
  const party = table.state.party.map((id) => table.creature(id));
  const alreadyDead = party.filter(({ life }) => life === 'dead');
  const dropped = new Set<Creature>();
  const result: FightResult = { ending: 'victory', rounds: 0, fates: [], gold: 0, levels: 0 };
  for (const [index, groups] of arena.encounters.entries()) {
    if (index > 0) {
      endFight(table);
      bringOn(table, groups);
    }
    const { ending, rounds } = playEncounter(table, tactics, dropped, watcher);
    watcher.decided?.(table);
    result.ending = ending;
    result.rounds += rounds;
    if (ending !== 'victory') break;
    for (const member of party) if (member.life === 'dying') stabilize(table, member, true);
  }
  for (const member of party) {
    const died = member.life === 'dead' && !alreadyDead.includes(member);
    const health =
      member.life === 'dead'
        ? 0
        : Math.max(0, hitPoints(table, member)) / Math.max(1, maxHp(table.stats(member)).total);
    result.fates.push({
      dropped: dropped.has(member),
      died,
      drained: member.history.some(({ kind }) => kind === 'drain'),
      health,
    });
    if (!died) continue;
    const { gold, levels } = costOfReturn(table, member);
    result.gold += gold;
    result.levels += levels;
  }
  return result;
}

function tableFor(arena: Arena, fight: number, record: boolean): Table {
  const state = arena.stateFor(fight);
  return new Table(state, arena.rules, { dice: diceFrom(state.generator), pool: arena.pool, record });
}

/** Plays a trial's fight of this number, with the same rules code as the table. */
export const playFight = (arena: Arena, fight: number): FightResult => play(tableFor(arena, fight, false), arena, {});

/** The same fight, blow by blow. */
export function replayFight(arena: Arena, fight: number, watcher: Watcher = {}): FightResult & { lines: LogLine[] } {
  const table = tableFor(arena, fight, true);
  return { ...play(table, arena, watcher), lines: table.lines };
}
