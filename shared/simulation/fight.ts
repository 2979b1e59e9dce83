import { diceFrom } from '../engine/dice';
import { Table } from '../engine/table';
import type { Creature } from '../model/creature';
import type { LogLine } from '../model/log';
import { endFight, startFight } from '../rules/fight/lifecycle';
import { currentFight } from '../rules/fight/order';
import { nextTurn } from '../rules/fight/turns';
import { stabilize } from '../rules/creature/injury/dying';
import { isGone } from '../rules/creature/injury/life';
import { hitPoints } from '../rules/creature/injury/thresholds';
import { planReturn } from '../rules/downtime/return/return-to-life';
import { returnSpells } from '../content/spells/returning/spells';
import { maxHp } from '../rules/creature/statistics/numbers';
import { bringOn, type Arena } from './arena';
import { Uncompared } from './likeness';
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

/** A beaten party's fate is played out: the dying roll on, and foes who finish off the fallen do so. */
const isInPeril = (member: Creature, { finishOff }: Tactics) =>
  member.life === 'dying' || (finishOff && !isGone(member));

function playEncounter(
  table: Table,
  tactics: Tactics,
  dropped: Set<Creature>,
  watcher: Watcher,
): { ending: Ending; rounds: number } {
  startFight(table);
  table.settle();
  const fight = currentFight(table);
  const present = () => Object.keys(fight.combatants).map((id) => table.creature(id));
  let [everyone, seen] = [present(), fight.seen];
  const party = everyone.filter(({ side }) => side === 'party');
  /** Spawn rise, oozes split, and the summoned leave. */
  function recount(): void {
    if (seen !== fight.seen || everyone.some(({ id }) => !fight.combatants[id]))
      [everyone, seen] = [present(), fight.seen];
  }
  const stands = (creature: Creature) => isStanding(table, creature, tactics);
  let rounds = 0;
  for (let partyStands = true; ;) {
    // The rounds in which a beaten party's fate is played out are no part of the fight's length.
    if (partyStands) rounds = Math.min(fight.round, MOST_ROUNDS);
    const creature = fight.active === null ? undefined : table.creature(fight.active);
    for (let opening = fight.round === 1; creature; opening = false) {
      recount();
      const move = chooseMove(table, creature, everyone, tactics, opening);
      if (!move) break;
      watcher.move?.(creature, move);
      const hasBlowsLeft = makeMove(table, creature, move);
      table.settle();
      // A buff that takes no time, such as rage, leaves the turn to spend.
      const tookNoTime = opening && move.kind === 'power' && move.known.power.action === 'free';
      if (!hasBlowsLeft && !tookNoTime) break;
    }
    partyStands = false;
    for (const member of party) {
      if (stands(member)) partyStands = true;
      else if (!dropped.has(member) && !isAwake(table.stats(member))) dropped.add(member);
    }
    recount();
    if (!everyone.some((each) => each.side === 'foe' && stands(each)))
      return { ending: partyStands ? 'victory' : 'defeat', rounds };
    if (!partyStands && !party.some((member) => isInPeril(member, tactics))) return { ending: 'defeat', rounds };
    if (fight.round > MOST_ROUNDS) return { ending: partyStands ? 'cut off' : 'defeat', rounds };
    watcher.next?.();
    nextTurn(table);
    table.settle();
  }
}

function costOfReturn(table: Table, creature: Creature): { gold: number; levels: number } {
  for (const spell of Object.values(returnSpells).filter((each) => !('newBody' in each))) {
    const { obstacles, cost } = planReturn(table, creature, spell, spell.lowestCasterLevel);
    if (obstacles.length === 0) return { gold: spell.price, levels: cost.levels ?? 0 };
  }
  return { gold: 0, levels: 0 };
}

function play(table: Table, arena: Arena, watcher: Watcher): FightResult {
  const { tactics } = arena.trial.scenario;
  const party = table.state.party.map((id) => table.creature(id));
  const alreadyDead = party.filter(({ life }) => life === 'dead');
  const pasts = party.map(({ history }) => history.length);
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
  for (const [index, member] of party.entries()) {
    const died = member.life === 'dead' && !alreadyDead.includes(member);
    const health =
      member.life === 'dead'
        ? 0
        : Math.max(0, hitPoints(table, member)) / Math.max(1, maxHp(table.stats(member)).total);
    result.fates.push({
      dropped: dropped.has(member),
      died,
      drained: member.history.some(({ kind }, entry) => kind === 'drain' && entry >= (pasts[index] ?? 0)),
      health,
    });
    if (!died) continue;
    const { gold, levels } = costOfReturn(table, member);
    result.gold += gold;
    result.levels += levels;
  }
  return result;
}

function stage(arena: Arena, fight: number, record: boolean, watcher: Watcher): [FightResult, Table] {
  const state = arena.stateFor(fight);
  const table = new Table(state, arena.rules, {
    dice: diceFrom(state.generator),
    pool: arena.pool,
    record,
  });
  try {
    return [play(table, arena, watcher), table];
  } catch (error) {
    if (!(error instanceof Uncompared)) throw error;
    // No fight so far has read it, so they all stand.
    arena.pool = undefined;
    return stage(arena, fight, record, watcher);
  }
}

/** Plays a trial's fight of this number, with the same rules code as the table. */
export const playFight = (arena: Arena, fight: number): FightResult => stage(arena, fight, false, {})[0];

/** The same fight, blow by blow. */
export function replayFight(arena: Arena, fight: number, watcher: Watcher = {}): FightResult & { lines: LogLine[] } {
  const [result, { lines }] = stage(arena, fight, true, watcher);
  return { ...result, lines };
}
