import { pipeline, trigger, list } from '../../engine/points';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import type { actionCosts } from '../../model/vocabulary';
import type { TableContext } from './injury';

export type ActionCost = (typeof actionCosts)[number];

/** What exerting itself costs a disabled creature, as a formula. */
export const strain = pipeline<TableContext & { loss: string }>('strain', 'Acting while disabled')('amount', 'relief');
export const actionBegun = trigger<TableContext & { cost: ActionCost }>('action-begun', 'A creature begins an action');
export const actionTaken = trigger<TableContext & { cost: ActionCost }>('action-taken', 'A creature took an action');

interface TurnContext {
  table: Table;
  creature: Creature;
}
interface FightContext {
  table: Table;
  creature: null;
}

/** Fired at most once a round for each creature, however the order is changed. */
export const turnStarted = trigger<TurnContext>('turn-started', 'A turn starts');
export const turnEnded = trigger<TurnContext>('turn-ended', 'A turn ends');
export const roundStarted = trigger<FightContext>('round-started', 'A round starts');
export const roundEnded = trigger<FightContext>('round-ended', 'A round ends');
/** Of those on one initiative count, the highest rank goes first. By the book it is the initiative modifier. */
export const tieRanked = pipeline<TableContext & { rank: number }>('tie-ranked', 'A tie in initiative')('alter');
/** Fired for each creature as the fight starts, or as it joins one that has. */
export const enteredFight = trigger<TurnContext>('entered-fight', 'A creature enters a fight');
/** Fired for one that is taken out of a fight that goes on, or off the roster. */
export const leftFight = trigger<TurnContext>('left-fight', 'A creature leaves a fight');
/** Fired while the combatants are still there. */
export const fightEnding = trigger<FightContext>('fight-ending', 'A fight ends');

/** A circumstance of the whole fight, which rules look for in its `switches`. */
export interface FightSwitch {
  id: string;
  label: string;
  summary: string;
}
export const fightSwitches = list<FightSwitch>('fight-switches', 'Switches on a fight');
