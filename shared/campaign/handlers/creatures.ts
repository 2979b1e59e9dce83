import type { Ruleset } from '../../engine/ruleset';
import type { Creature } from '../../model/creature';
import { roles } from '../../model/vocabulary';
import { count, id, z } from '../../model/zod';
import { offeredSwitches } from '../../rules/resolution/attacks/switches';
import { openActions } from '../../rules/fight/offers';
import { rosterFields } from '../../rules/points/offers';
import { planReturn } from '../../rules/downtime/return/return-to-life';
import { returnSpellIds, returnSpells } from '../../content/spells/returning/spells';
import { explain } from '../../rules/resolution/figures';
import { query } from '../handler';
import { newcomer } from '../newcomer';
import { sheetHandlers } from './sheets';

const fieldsFor = (rules: Ruleset, creature: Creature) =>
  rules.list(rosterFields, rules.derive(creature, rules)).map(({ item, rule }) => ({ ...item, rule }));

export const creatureHandlers = {
  ...sheetHandlers,
  explain: query({ creature: id, figure: id }, (table, params) =>
    explain(table.stats(table.creature(params.creature)), params.figure),
  ),
  /** What the rules in force offer for a creature now. */
  offers: query({ creature: id }, (table, params) => {
    const creature = table.creature(params.creature);
    return {
      actions: openActions(table, creature).map(({ item: { id, label, group, summary, targets, attacks }, rule }) => ({
        id,
        label,
        group,
        summary,
        targets,
        attacks,
        rule,
      })),
      switches: offeredSwitches(table.stats(creature)).map(({ item: { when, changes, ...item }, rule }) => ({
        ...item,
        rule,
      })),
      fields: fieldsFor(table.rules, creature),
    };
  }),
  /** What the rules in force ask of a creature that is still being entered. */
  rosterFields: query({ role: z.enum(roles) }, ({ rules }, { role }) => fieldsFor(rules, newcomer(role))),
  returnPlan: query({ creature: id, spell: z.enum(returnSpellIds), casterLevel: count.min(1) }, (table, params) => {
    const { cost, ...plan } = planReturn(
      table,
      table.creature(params.creature),
      returnSpells[params.spell],
      params.casterLevel,
    );
    return { ...plan, cost: cost.says };
  }),
};
