import { refuse } from '../../engine/refusal';
import { catalogue, describeRule } from '../../house-rules/catalogue';
import { mixedChoices, presetChoices, presets } from '../../house-rules/presets';
import { houseRules } from '../../house-rules/registry';
import { ruleChoiceSchema, type RuleChoice, type State } from '../../model/state';
import { id } from '../../model/zod';
import { query, reader } from '../handler';
import { preview } from '../preview';

/** What the rule does to the party's numbers, against the campaign without it. */
function example(state: State, id: string, choice: RuleChoice) {
  const { [id]: held, ...others } = state.rules;
  const command = { type: 'rules.set', rules: { [id]: { ...choice, on: true } } };
  return preview({ ...state, rules: others }, command).creatures.filter((creature) =>
    state.party.includes(creature.id),
  );
}

export const ruleHandlers = {
  presets: reader({}, () => presets.map((preset) => ({ ...preset, rules: presetChoices(preset.id) }))),
  /** The choices that add a preset to this campaign's rules. */
  mixedPreset: query({ id }, ({ state }, { id }) => mixedChoices(state.rules, id)),
  /** Every house rule, described with this campaign's settings. */
  catalogue: query({}, ({ state }) => catalogue(state.rules)),
  /** One rule as it would read and act with a choice that is not yet made. */
  tryRule: query({ id, choice: ruleChoiceSchema }, ({ state }, { id, choice }) => {
    const rule = houseRules.find((each) => each.id === id) ?? refuse('There is no such house rule.');
    const described = describeRule(rule, choice);
    return { ...described, example: described.problem ? [] : example(state, id, choice) };
  }),
};
