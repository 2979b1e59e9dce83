import { refuse } from '../engine/refusal';
import { valuesOf } from '../engine/settings';
import { ruleChoicesSchema, type RuleChoices } from '../model/state';
import { houseRules } from './registry';

/** Each rule names the presets that it belongs to. */
export const presets = [
  { id: 'by-the-book', title: 'By the book', summary: 'No house rules.' },
  { id: 'deaths-door', title: 'Death’s door', summary: 'The tough die later, and drained levels are never lost.' },
  { id: 'death-number', title: 'The death number', summary: 'One number for massive damage, dying and death.' },
  {
    id: 'second-chances',
    title: 'Second chances',
    summary: 'Drain wears off, and death costs a week rather than a level.',
  },
  { id: 'high-stakes', title: 'High stakes', summary: 'Criticals maim, and coming back may fail.' },
  { id: 'fair-multiclass', title: 'Fair multiclassing', summary: 'Mixing classes costs no attack, saves or XP.' },
  {
    id: 'young-lords',
    title: 'Young lords',
    summary: 'Action points, and heroes who are defeated rather than killed.',
  },
];

export function presetChoices(id: string): RuleChoices {
  if (!presets.some((preset) => preset.id === id))
    refuse(`There is no preset “${id}”. There are: ${presets.map((preset) => preset.id).join(', ')}.`);
  const rules = houseRules.filter((rule) => rule.presets.includes(id));
  return ruleChoicesSchema.parse(
    Object.fromEntries(rules.map((rule) => [rule.id, { on: true, settings: rule.presetSettings?.[id] }])),
  );
}

/** A preset's rules, to add to those held. One that is on already keeps its settings, and gains the preset's parts. */
export function mixedChoices(held: RuleChoices, id: string): RuleChoices {
  const choices = presetChoices(id);
  for (const rule of houseRules) {
    const [mine, theirs] = [held[rule.id], choices[rule.id]];
    if (!mine?.on || !theirs) continue;
    const parts = Object.entries(valuesOf(rule.settings, theirs.settings)).filter(
      ([key, value]) => value === true && Object.values(rule.presetSettings ?? {}).some((each) => key in each),
    );
    choices[rule.id] = {
      ...mine,
      settings: { ...mine.settings, ...Object.fromEntries(parts.map(([key]) => [key, true])) },
    };
  }
  return choices;
}
