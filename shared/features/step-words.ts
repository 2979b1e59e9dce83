// Steps in plain words.
import { diceText } from '../model/holdings';
import type { Names } from '../formula/names';
import { modifiersIn, type ModifierRecipe } from '../model/passive-features';
import type { Outcome } from '../model/power';
import type { Step, StepOf } from '../model/step';
import { undoable } from '../model/step-choices';
import { formatSpan } from '../model/time';
import { statNames } from '../model/vocabulary';
import { listed, plural, sentenceCase, withArticle } from '../model/words';
import { formulaInWords } from './formula-words';
import { untilInWords } from './undoing';
import type { Counters } from './values';

function lasting(rounds: string | undefined, otherwise = ' until it is removed'): string {
  if (rounds === undefined) return otherwise;
  const [, amount = rounds, unit = '1'] = /^\((.*)\) \* (\d+)$/.exec(rounds) ?? [];
  if (/^\d{1,6}$/.test(amount)) return ` for ${formatSpan(Number(amount) * Number(unit))}`;
  return unit === '1'
    ? ` for ${formulaInWords(amount)} rounds`
    : ` for ${formulaInWords(amount)} × ${formatSpan(Number(unit))}`;
}

export function modifierInWords({ stat, amount, type = 'untyped', when }: ModifierRecipe, names?: Names): string {
  const size = formulaInWords(amount, names).replace(/^\d+$/, '+$&');
  return `${size}${type === 'untyped' ? '' : ` (${type})`} to ${statNames[stat]}${when?.length ? ` (${when.join(', ')})` : ''}`;
}

const counted = (amount: string, thing: string) =>
  /^\d+$/.test(amount.trim()) ? plural(Number(amount), thing) : `${thing}s (${formulaInWords(amount)})`;

/** `open` is what is said of one that has no duration. */
function outcomeInWords(outcome: Outcome, open?: string): string {
  switch (outcome.kind) {
    case 'damage':
      return `takes ${formulaInWords(outcome.amount)}${outcome.nonlethal ? ' nonlethal' : ''}${outcome.type === 'untyped' ? '' : ` ${outcome.type}`} damage`;
    case 'heal':
      return `heals ${formulaInWords(outcome.amount)} hp`;
    case 'condition':
      return `is ${outcome.condition}${lasting(outcome.rounds, open)}`;
    case 'effect':
      return `has ${listed(modifiersIn(outcome.effect.features).map((each) => modifierInWords(each))) || outcome.effect.name}${lasting(outcome.rounds, open)}`;
    case 'ability':
      return `takes ${formulaInWords(outcome.amount)} ${statNames[outcome.ability]} ${outcome.drain ? 'drain' : 'damage'}`;
    case 'temporary-hp':
      return `gains ${formulaInWords(outcome.amount)} temporary hp${lasting(outcome.rounds, open)}`;
    case 'negative-levels':
      return `gains ${counted(outcome.amount, 'negative level')}${open === undefined ? lasting(outcome.rounds, '') : ''}`;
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
  (text && sentenceCase(text)) ||
  (outcomes.length > 0 ? `It ${listed(outcomes.map((each) => outcomeInWords(each)))}.` : '');

function undoInWords({ what, amount, ability, name }: StepOf<'undo'>): string {
  const size = amount === undefined ? 'all' : formulaInWords(amount);
  const thing = undoable[what].toLowerCase();
  if (what === 'damage') return `heals ${size} hp naturally`;
  if (what === 'condition') return `is no longer ${name}`;
  if (what === 'effect') return `is rid of ${name ? `“${name}”` : 'what this rule left on it'}`;
  if (what === 'item') return `loses ${size} of its ${name}`;
  if (what === 'level' || what === 'weapon') return `gets back ${thing}`;
  if (what === 'death') return 'comes back to life';
  if (what === 'held') return `is rid of ${thing}`;
  if (what === 'later') return `is spared ${thing}`;
  return `is rid of ${size} of its ${ability ? thing.replace('ability', statNames[ability]) : thing}`;
}

export interface Setting {
  names: Names;
  counters: Counters;
  other?: string;
}

function stepInWords(step: Step, setting: Setting): string {
  const { names, counters } = setting;
  const words = (formula: string) => formulaInWords(formula, names);
  const named = (key: string) => counters.get(key)?.name ?? key;
  const inner = (steps: Step[]) => {
    const text = stepsInWords(steps, setting, ' and ').replaceAll(' and it ', ' and ');
    return steps.some((each) => 'success' in each) ? `(${text})` : text;
  };
  const branch = (lead: string, steps: Step[]) => (steps.length > 0 ? `; ${lead} ${inner(steps)}` : '');
  const until = 'until' in step && step.until ? ` ${untilInWords(step.until)}` : '';
  switch (step.kind) {
    case 'save':
    case 'check': {
      const roll = step.kind === 'save' ? `${statNames[step.save]} save` : `${sentenceCase(step.skill)} check`;
      return `makes ${withArticle(roll)} at DC ${words(step.dc)}${branch('on a failure', step.failure)}${branch('on a success', step.success)}`;
    }
    case 'if':
      return `${conditionInWords(step, names).replace(/^, /, '')}, ${inner(step.success)}${branch('otherwise', step.failure)}`;
    case 'table':
      return `rolls on ${step.shared ? `“${named(step.shared)}”` : `a ${step.table ? diceText(step.table) : 'roll'} table`}${step.modifier ? `, adding ${words(step.modifier)}` : ''}`;
    case 'outcome':
      return outcomeInWords(step.outcome, until ? '' : undefined) + until;
    case 'counter': {
      const [amount, name] = [words(step.amount), named(step.counter)];
      if (step.set) return `has its ${name} set to ${amount}${until}`;
      return /^−([\w ]+|\([^()]*\))$/.test(amount)
        ? `spends ${amount.slice(1)} of its ${name}${until}`
        : `adds ${amount} to its ${name}${until}`;
    }
    case 'lose':
      return `loses ${words(step.amount)} ${statNames[step.ability]}${until || ' for good'}`;
    case 'xp':
      return `adds ${words(step.amount)} to its XP`;
    case 'coins':
      return `adds ${words(step.amount)} gp to its money`;
    case 'adjustment':
      return `adds ${words(step.amount)} to its level adjustment`;
    case 'hp':
      return `has its hit points set to ${words(step.amount)}`;
    case 'lose-level':
      return `loses ${counted(step.amount, 'level')}`;
    case 'stabilize':
      return 'becomes stable';
    case 'initiative':
      return `adds ${words(step.amount)} to its initiative from the next round`;
    case 'reroll-initiative':
      return 'rolls initiative again for the next round';
    case 'provoke':
      return 'provokes attacks of opportunity';
    case 'life':
      return step.state === 'dead' ? 'dies' : `is ${step.state}`;
    case 'undo':
      return undoInWords(step);
    case 'item':
      return `gains ${step.name} × ${words(step.amount)}`;
    case 'weapon':
      return `${step.broken ? 'breaks' : 'drops'} its weapon`;
    case 'object':
      return `is stopped unless the DM allows it (“${step.text}”)`;
    case 'remember':
      return step.most === undefined
        ? `takes ${words(step.amount)} as “${step.name}”`
        : `chooses “${step.name}”, up to ${words(step.most)}`;
    case 'later':
      return `waits${lasting(step.rounds)}, after which ${inner(step.steps)}`;
  }
}

/** Such as “, if hp < 0”, or nothing for what always holds. */
export function conditionInWords(
  { condition, ask }: { condition?: string; ask?: string },
  names: Names,
  lead = ', if',
): string {
  const tests = [
    condition && condition.trim() !== '1' && formulaInWords(condition, names),
    ask && `the answer to “${ask}” is yes`,
  ].filter(Boolean);
  return tests.length > 0 ? `${lead} ${tests.join(' and ')}` : '';
}

export const stepsInWords = (steps: readonly Step[], setting: Setting, joiner = '; then '): string =>
  steps
    .map(
      (step) =>
        `${step.kind === 'if' ? '' : `${step.other ? (setting.other ?? 'the target') : 'it'} `}${stepInWords(step, setting)}`,
    )
    .join(joiner) || 'nothing happens';
