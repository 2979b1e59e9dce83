import type { Names } from '../formula/names';
import { defensesText } from '../model/defenses-text';
import { flags } from '../model/flags';
import type { Part, PartOf, Step } from '../model/part';
import { modifiersIn } from '../model/passive-features';
import type { Outcome } from '../model/power';
import { formatSpan } from '../model/time';
import { statNames } from '../model/vocabulary';
import { listed, sentenceCase } from '../model/words';
import { usageOf } from './usages';
import type { Counters } from './values';

/** The DM's rules in plain words, for the catalogue and the handout. */

const short: Names = {
  bab: 'base attack bonus',
  ac: 'AC',
  cl: 'caster level',
  xp: 'XP',
  dc: 'the book’s DC',
  max_hp: 'maximum hp',
  fort: 'Fortitude bonus',
  ref: 'Reflex bonus',
  will: 'Will bonus',
};

function nameInWords(name: string): string {
  const [, ability, score] = /^(str|dex|con|int|wis|cha)(_score)?$/.exec(name) ?? [];
  if (ability) return `${sentenceCase(ability)} ${score ? 'score' : 'modifier'}`;
  return Object.hasOwn(short, name) ? (short[name] as string) : name.replace(/^is_/, '').replaceAll('_', ' ');
}

export const formulaInWords = (formula: string | number): string =>
  `${formula}`
    .trim()
    .toLowerCase()
    .replace(/\b[a-z_]\w*/g, nameInWords)
    .replaceAll('-', '−')
    .replaceAll('*', '×')
    .replaceAll('>=', '≥')
    .replaceAll('<=', '≤')
    .replaceAll('!=', '≠');

function lasting(rounds: string | undefined): string {
  if (rounds === undefined) return ' until it is removed';
  const [, amount = rounds, unit = '1'] = /^\((.*)\) \* (\d+)$/.exec(rounds) ?? [];
  if (/^\d{1,4}$/.test(amount)) return ` for ${formatSpan(Number(amount) * Number(unit))}`;
  return unit === '1'
    ? ` for ${formulaInWords(amount)} rounds`
    : ` for ${formulaInWords(amount)} × ${formatSpan(Number(unit))}`;
}

function modifierInWords({ stat, amount, type = 'untyped', when }: PartOf<'modifier'>['modifier']): string {
  const size = formulaInWords(amount).replace(/^\d+$/, '+$&');
  return `${size}${type === 'untyped' ? '' : ` (${type})`} to ${statNames[stat]}${when?.length ? ` (${when.join(', ')})` : ''}`;
}

function outcomeInWords(outcome: Outcome): string {
  switch (outcome.kind) {
    case 'damage':
      return `takes ${formulaInWords(outcome.amount)}${outcome.nonlethal ? ' nonlethal' : ''}${outcome.type === 'untyped' ? '' : ` ${outcome.type}`} damage`;
    case 'heal':
      return `heals ${formulaInWords(outcome.amount)} hp`;
    case 'condition':
      return `is ${outcome.condition}${lasting(outcome.rounds)}`;
    case 'effect':
      return `has ${listed(modifiersIn(outcome.effect.features).map(modifierInWords)) || outcome.effect.name}${lasting(outcome.rounds)}`;
    case 'ability':
      return `takes ${formulaInWords(outcome.amount)} ${statNames[outcome.ability]} ${outcome.drain ? 'drain' : 'damage'}`;
    case 'temporary-hp':
      return `gains ${formulaInWords(outcome.amount)} temporary hp${lasting(outcome.rounds)}`;
    case 'negative-levels':
      return `gains negative levels (${formulaInWords(outcome.amount)})`;
    case 'remove':
      return `is rid of ${listed(outcome.what)}`;
    case 'death':
      return 'dies';
    case 'cue':
      return `brings the DM a reminder (“${outcome.text}”)`;
    default:
      return 'suffers a special effect';
  }
}

/** A table's row, for the handout: its own words, or else what it does. */
export const rowInWords = (text: string | undefined, outcomes: readonly Outcome[] = []): string =>
  (text && sentenceCase(text)) || (outcomes.length > 0 ? `It ${listed(outcomes.map(outcomeInWords))}.` : '');

function stepInWords(step: Step, counters: Counters): string {
  switch (step.kind) {
    case 'save': {
      const branch = (lead: string, steps: Step[]) =>
        steps.length > 0 ? `; on a ${lead} it ${listed(steps.map((each) => stepInWords(each, counters)))}` : '';
      return `makes a ${statNames[step.save]} save at DC ${formulaInWords(step.dc)}${branch('failure', step.failure)}${branch('success', step.success)}`;
    }
    case 'table':
      return `rolls on a d${step.table.die} table`;
    case 'outcome':
      return outcomeInWords(step.outcome);
    case 'counter': {
      const name = counters.get(step.counter)?.name ?? step.counter;
      return step.set
        ? `has its ${name} set to ${formulaInWords(step.amount)}`
        : `adds ${formulaInWords(step.amount)} to its ${name}`;
    }
    case 'lose':
      return `loses ${formulaInWords(step.amount)} ${statNames[step.ability]} for good`;
    case 'xp':
      return `adds ${formulaInWords(step.amount)} to its XP`;
    case 'stabilize':
      return 'becomes stable';
  }
}

function defensesInWords({ defenses, amount }: PartOf<'defense'>): string {
  const all = [defensesText({ defenses, subtypes: [] }), defenses.missChance && `${defenses.missChance}% miss chance`];
  return `${all.filter(Boolean).join('; ') || 'none'}${amount ? `, at a strength of ${formulaInWords(amount)}` : ''}`;
}

export function partInWords(part: Part, counters: Counters): string {
  const condition = (lead: string) =>
    'condition' in part && part.condition ? `${lead} ${formulaInWords(part.condition)}` : '';
  const steps = (all: Step[], other = 'the target') =>
    all.map((step) => `${step.other ? other : 'it'} ${stepInWords(step, counters)}`).join('; then ') ||
    'nothing happens';
  switch (part.kind) {
    case 'number':
    case 'stage':
      return `${usageOf(part)?.label}${condition(', if')}: ${formulaInWords(part.formula)}.`;
    case 'modifier':
      return `A creature has ${modifierInWords(part.modifier)}${condition(' while')}.`;
    case 'defense':
      return `A creature has these defenses: ${defensesInWords(part)}.`;
    case 'flag':
      return `A creature ${flags[part.flag]}.`;
    case 'power':
      return `A creature can use “${part.power.name}”.`;
    case 'trigger': {
      const event = usageOf(part);
      return `When a creature ${event?.label}${condition(', if')}, ${steps(part.steps, event?.other)}.`;
    }
    case 'action': {
      const cost = part.spends ? `, for 1 of its ${counters.get(part.spends)?.name ?? part.spends}` : '';
      return `A creature may take the action “${part.label}”${condition(' while')}${cost}: ${steps(part.steps)}.`;
    }
    case 'counter':
      return `Each creature keeps a count of ${part.name}, starting at ${part.start}${part.most ? `, up to ${part.most}` : ''}.`;
  }
}
