import { refuse } from '#shared/engine/refusal';
import { presetChoices } from '#shared/house-rules/presets';
import { houseRules } from '#shared/house-rules/registry';
import { ruleChoicesSchema, type RuleChoices } from '#shared/model/state';

/** The rules that `--preset ID` and `--rules ID,ID` name. */
export function chosenRules({ preset = 'by-the-book', rules = '' }): RuleChoices {
  const ids = rules
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  for (const id of ids)
    if (!houseRules.some((rule) => rule.id === id))
      refuse(`There is no house rule “${id}”. The call “rules” lists them.`);
  return {
    ...presetChoices(preset),
    ...ruleChoicesSchema.parse(Object.fromEntries(ids.map((id) => [id, { on: true }]))),
  };
}
