// The powers that a creature knows, as things stand.
import { sumBy } from 'es-toolkit';
import type { Ruleset } from '../../engine/ruleset';
import { cached } from '../../rules/creature/statistics/cached';
import type { Stats } from '../../rules/creature/statistics/stats';
import { powerCatalogue, type PowerCatalogue } from '../../rules/points/powers';
import { costAt } from './draft';
import { learned, type Learned } from './learning';
import { manifestersOf } from './manifesters';

export const powersInForce = (rules: Ruleset): PowerCatalogue =>
  rules.decide(powerCatalogue, { rules, creature: null });

export const expandedKnowledge = ({ features }: Stats): number => features.paramsOf('expanded-knowledge').length;

export const learnedBy = cached((stats): Learned[] => {
  const { powersKnown = [] } = stats.creature.sheet;
  if (powersKnown.length === 0) return [];
  return learned(manifestersOf(stats), powersKnown, expandedKnowledge(stats), powersInForce(stats.rules).find);
});

/**
 * Each negative level takes a power of the highest level that could still be manifested, and its cost in points. Of
 * several, it takes the one that is listed last.
 */
export const lostToDrain = cached((stats): { powers: Learned[]; points: number } => {
  const manifesters = manifestersOf(stats);
  const powers: Learned[] = [];
  const levels = stats.creature.negativeLevels.map((_, earlier) => {
    const reach = (className: string) => {
      const own = manifesters.find((each) => each.className === className);
      return own ? Math.max(1, Math.min(own.room.length, Math.ceil((own.level - earlier) / 2))) : 0;
    };
    const known = learnedBy(stats).filter(({ by }) => by);
    if (known.length === 0) return Math.max(0, ...manifesters.map(({ className }) => reach(className)));
    const open = known.filter((each) => !powers.includes(each) && each.level <= reach(each.chosen.className));
    const highest = Math.max(0, ...open.map(({ level }) => level));
    const lost = open.findLast(({ level }) => level === highest);
    if (lost) powers.push(lost);
    return highest;
  });
  return { powers, points: sumBy(levels, (level) => (level > 0 ? costAt(level) : 0)) };
});
