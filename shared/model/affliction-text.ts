import type { Affliction, Symptom } from './affliction';
import { statNames } from './vocabulary';
import { listed } from './words';

function symptomText(symptom: Symptom): string {
  if (symptom.kind === 'ability')
    return `${symptom.amount} ${statNames[symptom.ability]}${symptom.drain ? ' drain' : ''}`;
  if (symptom.kind === 'damage') return `${symptom.amount} hp`;
  if (symptom.kind === 'condition') return symptom.condition;
  return symptom.kind === 'death' ? 'death' : 'a special effect';
}

export const symptomsText = (symptoms: Symptom[]) => listed(symptoms.map(symptomText)) || 'nothing';

export const describeAffliction = (affliction: Affliction): string =>
  affliction.type === 'poison'
    ? `DC ${affliction.dc}: ${symptomsText(affliction.initial)}, then ${symptomsText(affliction.secondary)}`
    : `DC ${affliction.dc}: ${symptomsText(affliction.damage)} a day`;
