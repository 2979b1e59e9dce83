// What has just happened, as the players may know it: the last roll in a fight, and the awards after one.
import { sumBy } from 'es-toolkit';
import type { Creature } from '../model/creature';
import { isShown } from '../model/players-see';
import type { State } from '../model/state';
import { HOUR } from '../model/time';
import { gold, grouped } from '../model/words';

export interface PublicRollView {
  /** Such as “Ogre attacks Mirel”. It names no weapon and no cause, since either may be a secret. */
  what: string;
  total: number | null;
  outcome: string;
}

const outcomes = { hit: 'Hit', critical: 'Critical hit', miss: 'Miss', made: 'Success', failed: 'Failure' };

export function lastRollIn(state: State, nameOf: (id: string) => string | null): PublicRollView | null {
  const { fight, options, creatures } = state;
  if (!fight?.lastRoll || !isShown(options, 'rolls')) return null;
  const { creature, target, test, total, outcome, damage } = fight.lastRoll;
  const [roller, aimedAt] = [nameOf(creature), target === undefined ? '' : nameOf(target)];
  if (roller === null || aimedAt === null) return null;
  const isOurs = (id = '') => creatures[id]?.side === 'party';
  // What a foe takes would tell of its damage reduction.
  const dealt = damage && isOurs(target) && isShown(options, 'hitPoints') ? `, for ${damage}` : '';
  return {
    what: target === undefined ? `${roller}: ${test}` : `${roller} attacks ${aimedAt}`,
    total: isOurs(creature) || isShown(options, 'foeTotals') ? (total ?? null) : null,
    outcome: outcome ? outcomes[outcome] + dealt : '',
  };
}

/** Awards stay on the screen for an hour of the game's time. */
const isRecent = ({ now, options }: State, at: number) => isShown(options, 'awards') && now - at < HOUR;

/** Such as “+1,200 XP”, or nothing. */
export function recentAward(state: State, { ledger = [] }: Creature): string {
  const recent = ledger.filter(({ at, amount }) => amount > 0 && isRecent(state, at));
  return recent[0] ? `+${grouped(sumBy(recent, ({ amount }) => amount))} ${recent[0].unit}` : '';
}

/** Where it came from is the DM's name for the encounter, and so is left out. */
export function recentLoot(state: State): string[] {
  const { latestFind: find } = state;
  if (!find || !isRecent(state, find.at)) return [];
  const things = find.things.map(({ title, quantity }) => (quantity > 1 ? `${title} ×${quantity}` : title));
  return find.copper > 0 ? [gold(find.copper), ...things] : things;
}
