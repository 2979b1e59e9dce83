import { makeRoom, ruleChangesSchema, withChanges } from '../../house-rules/commands';
import { presetChoices } from '../../house-rules/presets';
import { rulesetFor } from '../../house-rules/registry';
import { id, z } from '../../model/zod';
import { query } from '../handler';

export const labHandlers = {
  /** The campaign as it stands, and each rule set resolved: a preset, or with null the table's own, with some changes. */
  labSetup: query(
    { sets: z.array(z.object({ preset: id.nullable(), changes: ruleChangesSchema })).max(4) },
    ({ state }, { sets }) => ({
      campaign: { ...state, fight: null, paused: {} },
      ruleSets: sets.map(({ preset, changes }) => {
        const choices = withChanges(preset === null ? state.rules : presetChoices(preset), changes);
        makeRoom(choices, (rule) => rule in changes);
        rulesetFor({ rules: choices });
        return choices;
      }),
    }),
  ),
};
