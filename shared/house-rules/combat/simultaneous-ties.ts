import { defineHouseRule } from '../../engine/house-rule';
import { on } from '../../engine/points';
import { featuresFrom } from '../../model/feature-text';
import { attach, detach } from '../../rules/creature/effects';
import { turnEnded, turnStarted } from '../../rules/points/fight';
import { findFooting } from '../../rules/fight/surprise';
import { endOfRound, runningFight } from '../../rules/creature/agenda';

const KEY = 'same-moment';

export const simultaneousTies = defineHouseRule({
  id: 'simultaneous-ties',
  title: 'Ties act together',
  kind: 'auto',
  scoped: false,
  presets: ['second-chances'],
  book: 'A tie in initiative goes to the higher modifier, and then to a die.',
  says: () => 'Creatures with the same initiative act at the same moment, so two foes can drop each other.',
  ruling:
    'The turns are still played one after the other. Whoever goes later is not flat-footed, and wounds do not drop it until its own turn ends. Conditions and death effects take hold at once.',
  settings: {},
  changes: () => [
    on(turnStarted, ({ table, creature }) => {
      const fight = table.snapshot(runningFight(table.state));
      const own = fight?.combatants[creature.id];
      if (!fight || !own) return;
      for (const [id, { initiative, place, lastRound, arrival, unaware }] of Object.entries(fight.combatants)) {
        if (initiative !== own.initiative || lastRound === fight.round || (place ?? 0) > (own.place ?? 0)) continue;
        const other = table.creature(id);
        const stats = table.stats(other);
        if (
          arrival ||
          (unaware && fight.round === 0) ||
          other.side === creature.side ||
          stats.is('unconscious') ||
          stats.hasFlag('cannot-fall')
        )
          continue;
        findFooting(table, other);
        attach(table, other, {
          key: KEY,
          name: 'Acts at the same moment',
          features: featuresFrom('cannot fall'),
          tags: ['fight'],
          visible: false,
          ends: endOfRound(table),
        });
      }
    }),
    on(turnEnded, ({ table, creature }) => detach(table, creature, ({ key }) => key === KEY)),
  ],
});
