// The DM's rules in plain words, for the catalogue and the handout.
import { diceText } from '../model/holdings';
import { formulaName, type Names } from '../formula/names';
import { defensesText } from '../model/defenses-text';
import { flags } from '../model/flags';
import { namesOf } from '../model/named-parts';
import type { Part, PartOf } from '../model/part';
import { withArticle } from '../model/words';
import { formulaInWords } from './formula-words';
import { conditionInWords, modifierInWords, stepsInWords } from './step-words';
import { eventOf, usageOf } from './usages';
import type { Counters } from './values';

function defensesInWords({ defenses, amount }: PartOf<'defense'>): string {
  const all = [defensesText({ defenses, subtypes: [] }), defenses.missChance && `${defenses.missChance}% miss chance`];
  return `${all.filter(Boolean).join('; ') || 'none'}${amount ? `, at a strength of ${formulaInWords(amount)}` : ''}`;
}

function answerInWords(part: PartOf<'number' | 'stage'>, counters: Counters, kept: Names): string {
  const { label = '', names: own, options, subject, other } = usageOf(part) ?? {};
  const names = { ...own, ...kept };
  const about = (subject?.counter && counters.get(part.subject ?? '')?.name) || part.subject;
  const answer = options?.[part.formula] ?? formulaInWords(part.formula, names);
  const then = part.steps?.length ? ` Then ${stepsInWords(part.steps, { names, counters, other })}.` : '';
  return `${label.replace('…', () => about ?? '')}${conditionInWords(part, names)}: ${answer}.${then}`;
}

export function partInWords(part: Part, counters: Counters): string {
  const kept = namesOf([...counters.values()]);
  const words = (formula: string | number) => formulaInWords(formula, kept);
  const during = 'condition' in part ? conditionInWords({ condition: part.condition }, kept, ' while') : '';
  switch (part.kind) {
    case 'number':
    case 'stage':
      return answerInWords(part, counters, kept);
    case 'trigger':
    case 'instead': {
      const { label, names: own, other } = usageOf(part) ?? {};
      const names = { ...own, ...kept };
      const steps = stepsInWords(part.steps, { names, counters, other });
      return `When a creature ${label}${conditionInWords(part, names)}, ${part.kind === 'instead' ? 'this happens in place of the book’s outcome: ' : ''}${steps}.`;
    }
    case 'modifier':
      return `A creature has ${modifierInWords(part.modifier, kept)}${during}.`;
    case 'defense':
      return `A creature has these defenses: ${defensesInWords(part)}.`;
    case 'reduction':
      return `A creature has damage reduction that nothing overcomes, and that adds to any other of that kind: ${words(part.amount)}.`;
    case 'flag':
      return `A creature ${flags[part.flag]}.`;
    case 'power':
      return `A creature can use “${part.power.name}”.`;
    case 'action': {
      const price = part.spends
        ? `, for ${words(part.price ?? 1)} of its ${counters.get(part.spends)?.name ?? part.spends}`
        : '';
      const takes = part.takes ? `, as ${withArticle(part.takes)} action` : '';
      return `A creature may take the action “${part.label}”${during}${takes}${price}: ${stepsInWords(part.steps, { names: kept, counters })}.`;
    }
    case 'counter':
      return `Each creature keeps a count of ${part.name}, starting at ${part.start}${part.most ? `, up to ${part.most}` : ''}.`;
    case 'pool':
      return `A creature has a pool of ${part.name}${during}, which holds ${words(part.size)}${part.refill ? ` and is filled when it ${eventOf(part.refill)?.label}` : ''}.`;
    case 'value':
      return `“${part.name}” stands for ${words(part.formula)}.`;
    case 'table':
      return `“${part.name}” is a ${diceText(part.table)} table that any rule can roll on.`;
    case 'switch':
      return `${part.on === 'attack' ? 'An attack' : 'A fight'} has the switch “${part.name}”, which formulas know as ${part.on === 'attack' ? 'using' : 'where'}_${formulaName(part.name)}.`;
    case 'award':
      return `The DM can give the award “${part.name}”, worth ${words(part.amount)}.`;
    case 'feat': {
      const needs = conditionInWords({ condition: part.prerequisite }, {}, ', open to a character if');
      return [
        `“${part.name}” is ${withArticle(part.group ? `${part.group} feat` : 'feat')}${needs}.`,
        ...part.parts.map((each) => partInWords(each, counters).replace(/^A creature/, 'Its holder')),
      ].join(' ');
    }
  }
}
