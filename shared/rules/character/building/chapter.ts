import { classes } from '../../../content/characters/classes';
import { domains } from '../../../content/characters/domains';
import { feats } from '../../../content/characters/feats';
import { monsterRaces } from '../../../content/characters/monster-races';
import { races } from '../../../content/characters/races';
import type { Chapter } from '../../../engine/house-rule';
import { add, stage } from '../../../engine/points';
import { term } from '../../../engine/stacking';
import { statNames, type Ability } from '../../../model/vocabulary';
import { statistic, type StatsContext } from '../../points/statistics';
import { contentInForce } from '../../points/building';

/** A built sheet holds the feature's bonus at the character's own score, so an effect on the score adds the difference. */
const following =
  (feature: string, ability: Ability) =>
  ({ creature, stats }: StatsContext) =>
    creature.build &&
    stats.has(feature) &&
    term(
      Math.max(0, stats.modifier(ability)) - Math.max(0, stats.printed.modifier(ability)),
      `Changed ${statNames[ability]}`,
    );

export const building: Chapter = {
  changes: [
    stage(contentInForce, 'add', ({ content }) => {
      content.races.add([...races, ...monsterRaces]);
      content.classes.add(classes);
      content.feats.add(feats);
      content.domains.add(domains);
    }),
    add(statistic.saves, following('divine grace', 'cha')),
    add(statistic.ac, following('monk ac bonus', 'wis')),
  ],
};
