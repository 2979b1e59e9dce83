import { refuse } from '../../engine/refusal';
import { settingProblem } from '../../engine/settings';
import { command } from '../../engine/step';
import { creatureSchema } from '../../model/creature';
import { count, id, json, whole, z } from '../../model/zod';
import { removeFromFight } from '../fight/turns';
import { explain } from '../statistics/figures';
import { addCreature } from './new-creature';
import { actions, rosterFields } from './offers';

const details = creatureSchema.pick({
  name: true,
  role: true,
  side: true,
  player: true,
  portrait: true,
  sheet: true,
  xp: true,
});

export const creatureCommands = {
  'party.add': command(details.partial().required({ name: true, sheet: true }).shape, (table, input) => {
    const creature = addCreature(table, { ...input, role: input.role ?? 'pc', side: 'party' });
    table.state.party.push(creature.id);
    table.log?.('plain', `${creature.name} joins the party.`);
    return `Add ${creature.name}`;
  }),
  'party.remove': command({ creature: id }, (table, input) => {
    const { state } = table;
    const { id, name } = table.creature(input.creature);
    state.party = state.party.filter((member) => member !== id);
    removeFromFight(table, id);
    for (const { fight } of Object.values(state.paused)) delete fight.combatants[id];
    delete state.creatures[id];
    table.log?.('plain', `${name} leaves the party.`);
    return `Remove ${name}`;
  }),
  'party.move': command({ creature: id, position: count }, (table, input) => {
    const { party } = table.state;
    const { id, name } = table.creature(input.creature);
    if (!party.includes(id)) refuse(`${name} is not in the party.`);
    party.splice(input.position, 0, ...party.splice(party.indexOf(id), 1));
    return `Move ${name}`;
  }),
  'creature.edit': command({ creature: id, ...details.partial().shape }, (table, { creature: id, ...changes }) => {
    const creature = table.creature(id);
    const combatant = table.state.fight?.combatants[id];
    if (combatant && changes.name && changes.name !== creature.name) {
      combatant.baseName = changes.name;
      combatant.number = null;
    }
    Object.assign(creature, Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)));
    table.changed(creature);
    return `Edit ${creature.name}`;
  }),
  /** Moves a figure to `total` by a standing adjustment, so that it still follows effects. Null takes the adjustment away. */
  'creature.override': command(
    { creature: id, figure: id, total: whole.nullable() },
    (table, { figure, total, ...input }) => {
      const creature = table.creature(input.creature);
      delete creature.adjustments[figure];
      table.changed(creature);
      const { label, breakdown } = explain(table.stats(creature), figure);
      if (total !== null && total !== breakdown.total) creature.adjustments[figure] = total - breakdown.total;
      table.changed(creature);
      table.log?.(
        'plain',
        `The DM sets ${creature.name}’s “${label}” to `,
        explain(table.stats(creature), figure).breakdown,
        '.',
      );
      return `Override ${creature.name}’s “${label}”`;
    },
  ),
  'creature.field': command(
    { creature: id, ruleId: id, key: id, value: json },
    (table, { ruleId, key, value, ...input }) => {
      const creature = table.creature(input.creature);
      const field = table.rules
        .list(rosterFields, creature)
        .find(({ item }) => item.ruleId === ruleId && item.key === key);
      if (!field) refuse('The house rule that asks for this is not on.');
      const problem = settingProblem(field.item.setting, value);
      if (problem) refuse(`${problem}.`);
      (creature.ruleData[ruleId] ??= {})[key] = value;
      table.changed(creature);
      return `Set ${creature.name}’s “${field.item.setting.label}”`;
    },
  ),
  'creature.act': command({ creature: id, action: id, targets: z.array(id).default([]) }, (table, input) => {
    const creature = table.creature(input.creature);
    const { item: action, rule } =
      table.rules.list(actions, creature).find(({ item }) => item.id === input.action) ??
      refuse('That action is not on offer.');
    if (action.when?.({ table, creature, stats: table.stats(creature) }) === false) {
      refuse(`“${action.label}” is not open to ${creature.name} now.`);
    }
    const targets = input.targets.map((target) => table.creature(target));
    if (action.targets && targets.length === 0) refuse(`Select a target for “${action.label}”.`);
    const run = () => action.run({ table, creature, targets });
    if (rule) table.underRule(rule, run);
    else run();
    return `${creature.name}: ${action.label}`;
  }),
};
