// What a poison or a disease does, as a line of text: `1d6 Con, paralyzed for 2d4 rounds`.
import type { Symptom } from '../model/affliction';
import { conditionIds, damageTypes } from '../model/vocabulary';
import { sentenceCase } from '../model/words';
import { isNone, readDice, readList } from './notation';
import { abilityLossesIn, spanIn } from './stat-blocks/phrases';

function writeSymptom(symptom: Symptom): string {
  if (symptom.kind === 'ability')
    return `${symptom.amount} ${sentenceCase(symptom.ability)}${symptom.drain ? ' drain' : ''}`;
  if (symptom.kind === 'damage') return `${symptom.amount} ${symptom.type === 'untyped' ? 'hp' : symptom.type}`;
  if (symptom.kind === 'condition') return symptom.condition + (symptom.rounds ? ` for ${symptom.rounds} rounds` : '');
  return symptom.kind === 'cue' ? symptom.text : 'death';
}

export const writeSymptoms = (symptoms: Symptom[]): string => symptoms.map(writeSymptom).join(', ');

/** Words that are none of these are a reminder for the DM. */
function readSymptom(text: string): Symptom[] {
  const losses = abilityLossesIn(text);
  if (losses.length > 0) return losses;
  const words = text.toLowerCase().replace('paralysis', 'paralyzed').replace('unconsciousness', 'unconscious');
  if (words === 'death') return [{ kind: 'death' }];
  const condition = conditionIds.find((id) => words.startsWith(id));
  const rounds = /for (.*[*(].*) rounds$/.exec(words)?.[1] ?? spanIn(words);
  if (condition) return [{ kind: 'condition', condition, ...(rounds && { rounds }) }];
  const [, amount, kind] = /^(\d\S*) ?(\w*)/.exec(words) ?? [];
  if (!amount) return [{ kind: 'cue', text: text.slice(0, 2000) }];
  return [{ kind: 'damage', amount: readDice(amount), type: damageTypes.find((each) => each === kind) ?? 'untyped' }];
}

export const readSymptoms = (text: string): Symptom[] =>
  isNone(text.trim()) ? [] : readList(text).flatMap(readSymptom).slice(0, 20);
