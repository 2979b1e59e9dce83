import { defaultChanges, slotsOf } from '../../engine/house-rule';
import { valuesOf } from '../../engine/settings';
import { presetChoices, presets } from '../../house-rules/presets';
import { ruleGroups } from '../../house-rules/registry';
import { query, reader } from '../handler';

export const ruleHandlers = {
  presets: reader({}, () => presets.map((preset) => ({ ...preset, rules: presetChoices(preset.id) }))),
  /** Every house rule, described with this campaign's settings. */
  catalogue: query({}, ({ state }) =>
    ruleGroups.flatMap(({ title: group, rules }) =>
      rules.map((rule) => {
        const { id, title, kind, book, ruling, presets, settings } = rule;
        const says = rule.says(valuesOf(settings, state.rules[id]?.settings));
        return {
          id,
          title,
          group,
          kind,
          book,
          says,
          ruling,
          presets,
          settings,
          scoped: rule.scoped ?? true,
          slots: slotsOf(defaultChanges(rule)),
        };
      }),
    ),
  ),
};
