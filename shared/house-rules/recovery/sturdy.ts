import { sumBy } from 'es-toolkit';
import { typeProgressions } from '../../model/tables/progressions';
import { defineHouseRule, memory } from '../../engine/house-rule';
import { add, offer, stage } from '../../engine/points';
import { integer } from '../../engine/settings';
import { term } from '../../engine/stacking';
import { contentInForce } from '../../rules/points/building';
import { actions, rosterFields } from '../../rules/points/offers';
import { alter } from '../../rules/creature/injury/damage';
import { damageIncoming, type Harm, type TableContext } from '../../rules/points/injury';
import { statistic } from '../../rules/points/statistics';
import { runningFight } from '../../rules/creature/agenda';
import { classCalled } from '../../rules/creature/classes';
import { canSpendAwake, offerPoint } from './action-point-pool';

const ID = 'sturdy';
/** What the feat adds to the hit points that were rolled. */
const gained = memory(ID, { hp: 0 });

function takeFeat({ table, creature }: TableContext): void {
  const { sheet } = creature;
  const { hitDie } =
    classCalled(table.stats(creature), sheet.classes.at(-1)?.name ?? '') ?? typeProgressions[sheet.type];
  const sides = table.number(creature, 'Sides of this level’s Hit Die', hitDie, { min: 1, max: 100 });
  const rolled = table.number(creature, 'What that die gave', Math.ceil((sides + 1) / 2), { min: 1, max: sides });
  sheet.feats.push('Sturdy');
  gained.set(table, creature, { hp: gained.of(creature).hp + sides - rolled });
  table.log?.('heal', `${creature.name} takes Sturdy, and this level’s ${rolled} hit points become ${sides}.`);
}

function shrugOff(harm: Harm, percent: number): void {
  const { table, creature, parts, strike, cause } = harm;
  if (strike?.blow.attack.range !== 'melee' || !table.stats(creature).features.has(ID) || !canSpendAwake(harm)) return;
  const total = sumBy(parts, ({ amount }) => amount.total);
  let left = Math.floor((total * percent) / 100);
  if (left === total) return;
  if (!offerPoint(harm, `Sturdy: take ${left} in place of ${total} from ${cause}?`, 'shrugging off the blow')) return;
  for (const part of parts) {
    alter(harm, part, Math.min(left, Math.ceil((part.amount.total * percent) / 100)), 'Sturdy');
    left -= part.amount.total;
  }
}

export const sturdy = defineHouseRule({
  id: ID,
  title: 'Sturdy',
  kind: 'auto',
  presets: ['young-lords'],
  book: 'There is no such feat.',
  says: ({ percent }) =>
    `A new feat, Sturdy, which you can take more than once and as a fighter bonus feat. You get maximum hit points for the level at which you take it, and can spend an action point to take only ${percent}% of one melee attack’s damage.`,
  ruling:
    'The point is spent once the damage is known, after damage reduction, and only while conscious. A sheet that already lists the feat is taken to hold its hit points.',
  settings: { percent: integer('Damage taken for an action point (%)', 50, { max: 100 }) },
  changes: ({ percent }) => [
    stage(contentInForce, 'add', ({ content }) =>
      content.feats.add([
        {
          name: 'Sturdy',
          summary: 'The most hit points for this level, and an action point shrugs off part of a blow.',
          groups: ['fighter'],
          stacks: true,
          fullHitDie: true,
          features: [{ id: ID }],
        },
      ]),
    ),
    add(
      statistic.hp,
      ({ creature, stats }) => !creature.build && stats.features.has(ID) && term(gained.of(creature).hp, 'Sturdy'),
    ),
    stage(damageIncoming, 'reduction', (harm) => shrugOff(harm, percent)),
    offer(actions, {
      id: 'take-sturdy',
      label: 'Take Sturdy',
      group: 'Feats',
      summary: 'Adds the feat, and raises the newest level’s hit points to their maximum.',
      when: ({ table, creature }) => creature.role !== 'monster' && !creature.build && !runningFight(table.state),
      run: takeFeat,
    }),
    offer(rosterFields, {
      ruleId: ID,
      key: 'hp',
      totalsOnly: true,
      setting: integer('Hit points that Sturdy adds to the sheet’s', 0),
    }),
  ],
});
