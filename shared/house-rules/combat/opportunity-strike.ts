import { defineHouseRule, memory } from '../../engine/house-rule';
import { offer, stage } from '../../engine/points';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { featuresFrom } from '../../model/feature-text';
import { hasLevelsAs } from '../../rules/creature/classes';
import { offerOpportunity } from '../../rules/resolution/attacks/opportunity';
import { attackDeclared, type Declaration } from '../../rules/points/attacks';
import { actions } from '../../rules/points/offers';
import { addEffect, detach } from '../../rules/creature/effects';
import type { Stats } from '../../rules/creature/statistics/stats';

const ID = 'opportunity-strike';

/** On a foe: the last round in which each fighter struck at it this way, by the fighter's id. */
const struck = memory<Record<string, number>>(ID, {});

function threaten(table: Table, fighter: Creature, foes: Creature[]): void {
  for (const id in table.state.fight?.combatants) {
    detach(table, table.creature(id), ({ key, source }) => key === ID && source === fighter.id);
  }
  for (const foe of foes.filter((each) => each !== fighter)) {
    addEffect(table, foe, {
      key: ID,
      name: `In ${fighter.name.slice(0, 150)}’s reach`,
      publicName: 'In {source}’s reach',
      source: fighter.id,
      features: featuresFrom(ID),
      tags: ['fight'],
      ends: null,
    });
  }
}

function punish(declared: Declaration): 'stop' | void {
  const { table, creature: foe, target } = declared;
  const stats = table.stats(foe);
  if (!stats.features.has(ID)) return;
  for (const { key, source = '' } of stats.creature.effects) {
    const fighter = key === ID && source !== target.id && table.state.creatures[source];
    if (!fighter || struck.of(foe)[source] === table.state.now) continue;
    if (!offerOpportunity(table, fighter, foe, `attacks ${target.name}`)) continue;
    struck.set(table, foe, { [source]: table.state.now });
    if (!table.stats(foe).is('helpless')) continue;
    declared.blows = [];
    return 'stop';
  }
}

const isFighter = ({ stats }: { stats: Stats }) => hasLevelsAs(stats, 'fighter');

export const opportunityStrike = defineHouseRule({
  id: ID,
  title: 'Opportunity strike',
  kind: 'tool',
  scoped: false,
  presets: ['young-lords'],
  book: 'Attacking in melee provokes no attack of opportunity.',
  says: () =>
    'When a foe in a fighter’s reach attacks someone else, the fighter may make an attack of opportunity, once a round for each foe and from the usual allowance.',
  ruling: 'The DM marks whom each fighter threatens, from the fighter’s actions.',
  settings: {},
  changes: () => [
    offer(actions, {
      id: 'threaten',
      label: 'Threaten these foes',
      group: 'Attacks',
      summary: 'Select every foe in reach.',
      targets: 'many',
      when: isFighter,
      run: ({ table, creature, targets }) => threaten(table, creature, targets),
    }),
    offer(actions, {
      id: 'threaten-nobody',
      label: 'Threaten nobody',
      group: 'Attacks',
      when: isFighter,
      run: ({ table, creature }) => threaten(table, creature, []),
    }),
    stage(attackDeclared, 'permission', punish),
  ],
});
