import { mapValues } from 'es-toolkit';
import type { CampaignSummary } from '../campaign/store';
import type { Session } from '../campaign/session';
import type { Ruleset } from '../engine/ruleset';
import type { LogEntry, LogLine } from '../model/log';
import { stepsInReach } from '../model/amendable';
import type { Answers, Ask } from '../model/questions';
import type { Fight, State } from '../model/state';
import { formatDate } from '../model/time';
import { actionsLeft, type ActionsLeft } from '../rules/fight/acting';
import { orderOf } from '../rules/fight/order';
import { fightSwitches, type FightSwitch } from '../rules/points/fight';
import { nextUp } from '../rules/fight/turns';
import { creatureView, shownStats, type CreatureView } from './creature-view';

export interface FightView extends Fight {
  order: string[];
  next: string | null;
  /** What is left of the active creature's turn. */
  left: ActionsLeft | null;
  /** The circumstances that `fight.switch` can set. */
  offeredSwitches: FightSwitch[];
}

export interface CampaignView extends Omit<State, 'generator' | 'nextId' | 'creatures' | 'fight' | 'paused'> {
  id: string;
  date: string;
  creatures: Record<string, CreatureView>;
  fight: FightView | null;
  paused: { id: string; name: string; started: boolean; round: number; pausedAt: number }[];
  /** What undo and redo would take back or do again. */
  undo: string | null;
  redo: string | null;
  /** Changes with every step, undo and redo, so a page knows when to read its documents again. */
  step: number;
  /** The open question, after what its command has done so far. `depth` counts it and those that wait behind it. */
  waiting: { label: string; depth: number; asks: Ask[]; lines: LogLine[] } | null;
  /** The `seq` of each step that Amend reaches and that has something to change, oldest first. */
  amendable: number[];
  /** The last command, while its dice can be rolled again, and the `seq` of its log entry. */
  last: { seq: number; command: { type: string }; answers: Answers } | null;
  /** The newest entries by `seq`, so oldest first. Older ones are read in pages. */
  log: Record<number, LogEntry>;
  /** How often the DM's monsters have changed since the campaign was opened, and which did last, unless many did. */
  libraryChange: { edition: number; ids: string[] | null };
}

export interface DmView {
  campaigns: CampaignSummary[];
  /** Something wrong with storage that the DM should know, or null. */
  fault: string | null;
  /** Something to read once and dismiss. */
  notice: string | null;
  /** Long work that is under way, with the share of it that is done. */
  progress: { label: string; share: number } | null;
  campaign: CampaignView | null;
}

function fightView(fight: Fight, { creatures }: State, rules: Ruleset): FightView {
  const active = fight.active === null ? undefined : creatures[fight.active];
  const next = nextUp(fight, creatures) ?? nextUp(fight, creatures, fight.round + 1);
  return {
    ...fight,
    order: orderOf(fight),
    next: fight.started ? next : null,
    left: active ? actionsLeft(fight, shownStats(active, rules)) : null,
    offeredSwitches: rules.list(fightSwitches).map(({ item }) => item),
  };
}

/** All of a campaign's view that follows from its session alone. */
export type SessionView = Omit<CampaignView, 'id' | 'log' | 'libraryChange'>;

export function sessionView(session: Session, rules: Ruleset): SessionView {
  const { generator, nextId, creatures, fight, paused, ...plain } = session.state;
  const waiting = session.waiting.at(-1);
  return {
    ...plain,
    date: formatDate(plain.now, plain.calendar),
    creatures: mapValues(creatures, (creature) => creatureView(creature, rules)),
    fight: fight && fightView(fight, session.state, rules),
    paused: Object.values(paused).map(({ fight: { id, name, started, round }, pausedAt }) => ({
      id,
      name,
      started,
      round,
      pausedAt,
    })),
    undo: waiting ? 'the open question' : (session.undo.at(-1)?.label ?? null),
    redo: session.redo.at(-1)?.label ?? null,
    step: session.undo.at(-1)?.seq ?? 0,
    waiting: waiting
      ? { label: waiting.asks[0]?.label ?? '', depth: session.waiting.length, asks: waiting.asks, lines: waiting.lines }
      : null,
    amendable: stepsInReach(session).flatMap(({ seq, amendable }) => (amendable ? seq : [])),
    last: session.last,
  };
}
