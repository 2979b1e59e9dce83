import { mapValues, omitBy } from 'es-toolkit';
import { refuse, Refusal } from '../../engine/refusal';
import { valuesOf } from '../../engine/settings';
import type { Table } from '../../engine/table';
import { average } from '../../formula/evaluate';
import { FormulaError } from '../../formula/parse';
import { catalogue, describeRule } from '../../house-rules/catalogue';
import { ruleChangesSchema, withChanges } from '../../house-rules/commands';
import { handout } from '../../house-rules/handout';
import { countersIn } from '../../house-rules/own-rules';
import { creatureNames, valuesFor, type Counters } from '../../features/values';
import { mixedChoices, presetChoices, presets } from '../../house-rules/presets';
import { rulesIn } from '../../house-rules/registry';
import { whereabouts } from '../../house-rules/whereabouts';
import { ruleChoiceSchema, type RuleChoices, type State } from '../../model/state';
import { figure } from '../../model/words';
import { id, z } from '../../model/zod';
import { query, reader } from '../handler';
import { preview } from '../preview';
import { rehearsalShape, rehearse } from '../rehearsal/rehearse';
import { readRules, writeRules } from '../rules-file';
import { usageWords } from '../../features/usages';
import { parseOrRefuse } from '../problems';
import { featuresSchema } from '../../model/feature';
import { checkFeatures, featureInWords } from '../../features/reading';
import { builtInFeatures } from '../../content/features';

/** What a rule does to the party's numbers, against the campaign without it. */
function example(state: State, id: string, choices: RuleChoices) {
  const without = mapValues(choices, (choice, each) => ({ ...choice, on: each !== id && !!state.rules[each]?.on }));
  const rules = { ...without, ...state.rules, ...(choices[id] && { [id]: without[id] }) } as RuleChoices;
  const command = { type: 'rules.set', rules: { [id]: { ...choices[id], on: true } } };
  return preview({ ...state, rules }, command).creatures.filter((creature) => state.party.includes(creature.id));
}

/** Dice count as their average. Values of the moment, such as `damage`, are `assumed` to be 0. */
function formulaOnParty(table: Table, formula: string) {
  const counters = countersIn(table.state.rules);
  const assumed = new Set<string>();
  const results = table.state.party.map((id) => {
    const creature = table.creature(id);
    const value = valuesFor(table.stats(creature), creature, counters);
    try {
      return { name: creature.name, result: figure(average(formula, (name) => value(name) ?? (assumed.add(name), 0))) };
    } catch (error) {
      if (error instanceof FormulaError) return { name: creature.name, fault: error.message };
      throw error;
    }
  });
  return { results, assumed: [...assumed] };
}

function readFeature(typed: unknown, counters: Counters, inEffect: boolean): { says: string[]; problem?: string } {
  try {
    const input = parseOrRefuse(z.object({ features: featuresSchema }), { features: [typed] });
    checkFeatures(input, () => counters, inEffect);
    return { says: input.features.flatMap((feature) => featureInWords(feature, builtInFeatures, counters)) };
  } catch (error) {
    if (error instanceof Refusal) return { says: [], problem: error.message };
    throw error;
  }
}

export const ruleHandlers = {
  presets: reader({}, () => presets.map((preset) => ({ ...preset, rules: presetChoices(preset.id) }))),
  /** The choices that add a preset to this campaign's rules. */
  mixedPreset: query({ id }, ({ state }, { id }) => mixedChoices(state.rules, id)),
  /** Every house rule, described with this campaign's settings. */
  catalogue: query({}, ({ state }) => catalogue(state.rules)),
  /** One rule as it would read and act with changes that are not yet made. */
  tryRule: query({ id, changes: ruleChangesSchema }, ({ state }, { id, changes }) => {
    const choices = withChanges({ [id]: ruleChoiceSchema.parse({ on: false }), ...state.rules }, changes);
    const rule = rulesIn(choices).find((each) => each.id === id) ?? refuse('There is no such house rule.');
    const described = describeRule(rule, choices[id]);
    if (described.problem) return { ...described, parts: [], example: [], whereabouts: [] };
    const parts = rule.parts?.(valuesOf(rule.settings, choices[id]?.settings)) ?? [];
    return { ...described, parts, example: example(state, id, choices), whereabouts: whereabouts(rule, choices[id]) };
  }),
  /** Plays a rule on a copy of one of the party. */
  rehearseRule: query(rehearsalShape, ({ state }, input) => rehearse(state, input)),
  /** What the DM's own rules can be made of. */
  ownVocabulary: reader({}, () => ({
    names: creatureNames(new Map()),
    usages: usageWords(),
  })),
  /** The counters, pools, named numbers and tables that the campaign's rules keep, or only its built-in ones. */
  namedParts: query({ builtIn: z.boolean().optional() }, ({ state }, { builtIn }) => [
    ...countersIn(builtIn ? (omitBy(state.rules, ({ own }) => !!own) as RuleChoices) : state.rules).values(),
  ]),
  /** What each feature does in plain words, or why it cannot be played. They may be half typed. */
  readFeatures: query(
    { features: z.array(z.unknown()).max(1000), inEffect: z.boolean() },
    ({ state }, { features, inEffect }) =>
      features.map((feature) => readFeature(feature, countersIn(state.rules), inEffect)),
  ),
  tryFormula: query({ formula: z.string().max(500) }, (table, { formula }) => formulaOnParty(table, formula)),
  handout: query({}, ({ state }) => handout(state.rules)),
  exportRules: query({}, ({ state }) => writeRules(state)),
  /** The rules in a file, to preview and then pass to `rules.set`. */
  readRules: reader({ text: z.string() }, (_, { text }) => readRules(text)),
};
