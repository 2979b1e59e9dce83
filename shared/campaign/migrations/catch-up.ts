import { uniq } from 'es-toolkit';
import { diceFrom } from '../../engine/dice';
import { Table } from '../../engine/table';
import { rulesetFor } from '../../house-rules/registry';
import { ownContentSchema } from '../../model/content';
import { everyCreature } from '../../model/every-creature';
import type { State } from '../../model/state';
import { rebuild } from '../../rules/character/building/rebuild';
import { fillSlots } from '../../rules/character/spells/paper-slots';
import { contentFor } from '../../rules/creature/content';
import { templateFrom } from './own-templates';

/** Version 1 laid any race over another if a build named it, marked as a template or not. */
function withRacesAsTemplates(state: State): State {
  const { races, templates } = contentFor(rulesetFor(state), null);
  const named = everyCreature(state).flatMap(({ creature }) => creature.build?.templates ?? []);
  const laid = uniq(named.flatMap((name) => (!templates.get(name) && races.get(name)) || []));
  if (laid.length === 0) return state;
  const { templates: made = [] } = ownContentSchema.parse({ templates: laid.map(templateFrom) });
  return { ...state, content: { ...state.content, templates: [...(state.content?.templates ?? []), ...made] } };
}

/** The last step of a migration, which needs the rules and so a checked state: what they derive is derived afresh. */
export function caughtUp(migrated: State): State {
  const state = structuredClone(withRacesAsTemplates(migrated));
  const table = new Table(state, rulesetFor(state), { dice: diceFrom(state.generator) });
  for (const { creature, where } of everyCreature(state)) {
    if (where === 'in the Memorial') continue;
    rebuild(table, creature);
    if (where === 'retired' || state.party.includes(creature.id)) fillSlots(table, creature);
  }
  return state;
}
