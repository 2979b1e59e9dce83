import { defineHouseRule, memory } from '../../engine/house-rule';
import { offer, replace } from '../../engine/points';
import { choice, integer } from '../../engine/settings';
import { DAY } from '../../model/time';
import { abilities, statNames, type Ability } from '../../model/vocabulary';
import { listed, plural } from '../../model/words';
import { rosterFields } from '../../rules/points/offers';
import { gainNegativeLevels } from '../../rules/creature/injury/negative-levels';
import { lowerAbility } from '../../rules/creature/injury/abilities';
import type { TableContext } from '../../rules/points/injury';
import { lastingConstitution } from '../../rules/downtime/return/return-to-life';
import { returnCost } from '../../rules/points/return';

const ID = 'week-of-weakness';
const picked = memory<{ ability: Ability | 'none' }>(ID, { ability: 'none' });

const named = (some: readonly Ability[]) =>
  Object.fromEntries(some.map((ability) => [ability, statNames[ability]])) as Record<Ability, string>;

/** The abilities that could pay: the one picked before, or else any, as long as it stays above 0. */
function ableToPay({ table, creature }: TableContext, points: number): Ability[] {
  const { ability: kept } = picked.of(creature);
  const lasting = (ability: Ability) =>
    ability === 'con'
      ? lastingConstitution(table, creature)
      : (creature.sheet.abilities[ability] ?? 0) - (creature.abilityLost[ability] ?? 0);
  return (kept === 'none' ? abilities : [kept]).filter((ability) => lasting(ability) > points);
}

function payAbility({ table, creature }: TableContext, able: Ability[], points: number): void {
  const { ability: kept } = picked.of(creature);
  if (points === 0 || able.length === 0) return;
  const ability =
    kept === 'none' ? table.choose(creature, 'Which ability pays for this and every later return?', named(able)) : kept;
  picked.set(table, creature, { ability });
  lowerAbility(table, creature, ability, points);
}

export const weekOfWeakness = defineHouseRule({
  id: ID,
  title: 'A week of weakness',
  kind: 'auto',
  presets: ['second-chances'],
  book: 'Coming back from death costs a level, or 2 Constitution at 1st level. True resurrection costs nothing.',
  says: ({ levels, days, points, spared }) =>
    `Coming back from death costs you no level. Instead you bear ${plural(levels, 'negative level')} for ${plural(days, 'day')}, which nothing removes, and lose ${plural(points, 'point')} of an ability for good. You pick the ability the first time, and it pays for every later return. True resurrection spares you ${spared === 'both' ? 'both' : 'only the negative level'}.`,
  ruling: 'True resurrection spares only the negative level. This negative level never kills.',
  settings: {
    levels: integer('Negative levels', 1, { max: 20 }),
    days: integer('Days that they last', 7, { min: 1 }),
    points: integer('Ability points lost', 1),
    spared: choice('True resurrection spares', 'level', {
      level: 'The negative level',
      both: 'The negative level and the ability point',
    }),
  },
  changes: (settings) => [
    replace(returnCost, (context) => {
      const { table, creature, spell } = context;
      const levels = spell.costsLevel ? settings.levels : 0;
      const points = spell.costsLevel || settings.spared === 'level' ? settings.points : 0;
      const { ability } = picked.of(creature);
      const which = ability === 'none' ? 'an ability of the player’s choice' : statNames[ability];
      const able = ableToPay(context, points);
      const costs = [
        levels > 0 && `bears ${plural(levels, 'negative level')} for ${plural(settings.days, 'day')}`,
        points > 0 && `loses ${plural(points, 'point')} of ${which}`,
      ].filter((cost) => cost !== false);
      return {
        says: listed(costs) || 'loses nothing',
        obstacle: points > 0 && able.length === 0 ? `${creature.name} has too little left of ${which}` : undefined,
        pay() {
          const weakness = { source: 'coming back from death', kind: 'fixed', dc: null } as const;
          gainNegativeLevels(table, creature, levels, weakness, settings.days * DAY);
          payAbility(context, able, points);
        },
      };
    }),
    offer(rosterFields, {
      ruleId: ID,
      key: 'ability',
      setting: choice('Ability that pays for a return', 'none', { none: 'Not picked yet', ...named(abilities) }),
    }),
  ],
});
