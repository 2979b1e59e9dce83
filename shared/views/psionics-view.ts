// What pages need in order to choose and to manifest psionic powers.
import { pick } from 'es-toolkit';
import { isPsionic } from '../content/psionics/draft';
import { expandedKnowledge, learnedBy, powersInForce } from '../content/psionics/known';
import type { Manifester } from '../content/psionics/manifesters';
import { isKnown, repertoireOf, termsFor } from '../content/psionics/manifesting';
import type { Terms } from '../content/psionics/price';
import { focusesOf, isFocused, manifestersOf, pointsLeft, reserveOf } from '../content/psionics/reserve';
import type { Ruleset } from '../engine/ruleset';
import type { Power } from '../model/power';
import { plural } from '../model/words';
import type { Stats } from '../rules/creature/statistics/stats';

export interface PsionicsView {
  points: number;
  reserve: number;
  focused: boolean;
  /** With any that its psicrystal holds. */
  focuses: number;
  manifesters: Manifester[];
  /** How often it has Expanded Knowledge. */
  expanded: number;
  /** How many powers it has still to choose. */
  open: number;
}

export function psionicsView(stats: Stats): PsionicsView | undefined {
  const [manifesters, reserve] = [manifestersOf(stats), reserveOf(stats)];
  if (manifesters.length === 0 && reserve === 0) return undefined;
  const { creature } = stats;
  const expanded = expandedKnowledge(stats);
  const room = manifesters.reduce((sum, each) => sum + (each.room[0] ?? 0), expanded);
  const open = room - learnedBy(stats).filter(({ by }) => by === 'class' || by === 'feat').length;
  return {
    points: pointsLeft(stats),
    reserve,
    focused: isFocused(creature),
    focuses: focusesOf(creature),
    manifesters,
    expanded,
    open,
  };
}

/** What can be chosen as the power is manifested, if it is a psionic one. */
function manifestTerms(rules: Ruleset, stats: Stats | null, power: Power): { terms?: Terms } {
  if (!isPsionic(power)) return {};
  const { cost, augments, options } = termsFor(rules, stats, power);
  return {
    terms: {
      cost,
      augments,
      options: options.map((each) => pick(each, ['id', 'label', 'points', 'most', 'focus', 'raises'])),
    },
  };
}

/** How a power that the creature knows is listed. Undefined for any other. */
export function asKnown(stats: Stats, power: Power) {
  const known = isKnown(power) ? repertoireOf(stats).find((each) => each.power.key === power.key) : undefined;
  if (!known) return undefined;
  const { level, takes = 1 } = power;
  return {
    group: `${known.manifester.className} level ${level}, ${plural(takes, 'point')}`,
    left: known.drained ? 'drained' : undefined,
    spent: known.drained || takes > pointsLeft(stats),
    ...manifestTerms(stats.rules, stats, power),
  };
}

/** Every power, as anyone can use it at no cost. */
export function freePsionics(rules: Ruleset) {
  const { all, find } = powersInForce(rules);
  return all().flatMap(({ name }) => {
    const power = find(name)?.power;
    const source = { reference: { from: 'psionics', name } as const };
    return power ? { power, group: 'Psionic power', source, ...manifestTerms(rules, null, power) } : [];
  });
}
