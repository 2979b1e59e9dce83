import { defineHouseRule } from '../../engine/house-rule';
import { offer, on, stage } from '../../engine/points';
import { choice, integer } from '../../engine/settings';
import type { CreatureRole } from '../../model/vocabulary';
import { figure, plural } from '../../model/words';
import { badges, rosterFields } from '../../rules/points/offers';
import { enteredFight } from '../../rules/points/fight';
import { rested } from '../../rules/points/rest';
import { extraAttack, extraEffort, gettingUp } from './action-point-combat';
import { extraUses, metamagicByPoints } from './action-point-magic';
import { ledger, pointsLeft, poolOf } from './action-point-pool';
import { poolSized } from '../../rules/points/costs';

const holders: Record<'pc' | 'named' | 'all', CreatureRole[]> = {
  pc: ['pc'],
  named: ['pc', 'npc'],
  all: ['pc', 'npc', 'monster'],
};

const times = (count: number) => (count === 1 ? 'once' : `${count} times`);

export const actionPoints = defineHouseRule({
  id: 'action-points',
  title: 'Action points',
  kind: 'tool',
  presets: ['young-lords'],
  scoped: false,
  book: 'There are no action points.',
  says: (settings) =>
    `You have ${plural(settings.perLevel, 'action point')} for each level, refilled by an extended rest, and can draw on them ${times(settings.usesPerRound)} a round. One point buys a second wind (a full round, ${times(settings.winds)} an encounter, for ${settings.windPercent}% of your maximum hit points); a return to ${settings.wakeTo} hp when stable at ${figure(-settings.wakeFrom)} or lower (a full round); becoming stable; an extra attack; +${settings.effort} on a d20 roll that you have seen; or one more use of a class ability. Metamagic costs ${settings.perSlotLevel} for each slot level that it would add, and an extra spell ${settings.perSpellLevel} for each of its levels.`,
  ruling:
    'Second wind, regaining consciousness and stabilizing can be used while disabled or unconscious; the rest need you awake. The bonus to a roll is offered when it would turn a failure, before anything follows from it. A 0-level spell costs as much as a 1st-level one.',
  settings: {
    who: choice('Who has them', 'pc', { pc: 'Player characters', named: 'Named NPCs too', all: 'Everyone' }),
    perLevel: integer('Points for each level', 1, { min: 1 }),
    usesPerRound: integer('Uses in a round', 1, { min: 1 }),
    winds: integer('Second winds in an encounter', 1),
    windPercent: integer('A second wind heals (% of maximum hit points)', 50, { min: 1, max: 100 }),
    wakeFrom: integer('Regaining consciousness works from this far below 0', 6),
    wakeTo: integer('Hit points on regaining consciousness', 1, { min: 1 }),
    effort: integer('Bonus to a d20 roll', 4),
    perSlotLevel: integer('Points for each slot level of metamagic', 1, { min: 1 }),
    perSpellLevel: integer('Points for each level of an extra spell', 1, { min: 1 }),
  },
  changes: (settings) => [
    stage(poolSized, 'size', (pool) => {
      if (!holders[settings.who].includes(pool.creature.role)) return;
      pool.size = settings.perLevel * pool.stats.level;
      pool.usesPerRound = settings.usesPerRound;
    }),
    on(enteredFight, ({ table, creature }) => {
      const { uses, winds } = ledger.of(creature);
      if (uses + winds > 0) ledger.set(table, creature, { uses: 0, winds: 0 });
    }),
    on(rested, ({ table, creature }) => {
      if (ledger.of(creature).spent === 0) return;
      ledger.set(table, creature, { spent: 0, winds: 0 });
      table.log?.('heal', `${creature.name}’s action points are back.`);
    }),
    offer(badges, (stats) =>
      poolOf(stats).size > 0 ? `Action points ${pointsLeft(stats)}/${poolOf(stats).size}` : null,
    ),
    offer(rosterFields, { ruleId: 'action-points', key: 'spent', setting: integer('Action points spent', 0) }),
    ...gettingUp(settings),
    extraAttack,
    ...extraEffort(settings.effort),
    ...metamagicByPoints(settings.perSlotLevel),
    ...extraUses(settings.perSpellLevel),
  ],
});
