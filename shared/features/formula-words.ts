// A formula as it is read aloud.
import { OPPONENT, type Names } from '../formula/names';
import { FormulaError, parseFormula, type Formula, type FunctionName, type Operator } from '../formula/parse';
import { listed, sentenceCase } from '../model/words';
import { creatureValues } from './creature-values';

const short: Names = {
  bab: 'base attack bonus',
  ac: 'AC',
  cl: 'caster level',
  ecl: 'effective level',
  xp: 'XP',
  dc: 'the book’s DC',
  max_hp: 'maximum hp',
  fort: 'Fortitude bonus',
  ref: 'Reflex bonus',
  will: 'Will bonus',
  roll: 'the usual dice',
  natural: 'the natural roll',
};

const families: Names = {
  weapon_: 'the weapon is …',
  using_: 'it is using …',
  where_: 'the fight is marked …',
  spell_: 'the spell is …',
  cast_as_: 'it casts as a …',
  effect_: 'the effect is …',
  rolling_: 'the skill is …',
  race_: 'its race is …',
  class_: 'the class is …',
  immune_: 'it is immune to …',
  under_: 'it is under …',
  levels_: '… levels',
  casting_level_: '… casting level',
  taken_: '… feats taken',
};

const spaced = (name: string) => name.replaceAll('_', ' ');
const CLAUSE = /^(It|Its|They|There|The \w+ (is|has)|A \w+ is) /;

function nameInWords(name: string, names: Names): string {
  const [, ability, score] = /^(str|dex|con|int|wis|cha)(_score)?$/.exec(name) ?? [];
  if (ability) return `${sentenceCase(ability)} ${score ? 'score' : 'modifier'}`;
  if (Object.hasOwn(short, name)) return short[name] as string;
  const means = Object.hasOwn(names, name)
    ? names[name]
    : Object.hasOwn(creatureValues, name)
      ? creatureValues[name]?.[0]
      : undefined;
  if (means)
    return CLAUSE.test(means) && /^(is|has|in|casts|from|denied|bed|true|second)_|^harsh$/.test(name)
      ? means.replace(/^./, (first) => first.toLowerCase())
      : spaced(name);
  if (name.startsWith(OPPONENT)) {
    const words = nameInWords(name.slice(OPPONENT.length), {});
    return /^its? /.test(words)
      ? words.replace(/^its/, 'the opponent’s').replace(/^it/, 'the opponent')
      : `the opponent’s ${words}`;
  }
  const family = Object.keys(families).find((start) => name.startsWith(start));
  return family ? (families[family] as string).replace('…', spaced(name.slice(family.length))) : spaced(name);
}

const signs: Partial<Record<Operator, string>> = { '-': '−', '*': '×', '>=': '≥', '<=': '≤', '!=': '≠' };
const tightness: Record<Operator, number> = {
  or: 1,
  and: 2,
  '<': 3,
  '<=': 3,
  '>': 3,
  '>=': 3,
  '=': 3,
  '!=': 3,
  '+': 4,
  '-': 4,
  '*': 5,
  '/': 5,
};

const calls: Record<FunctionName, (inputs: string[]) => string> = {
  min: (inputs) => `the ${inputs.length > 2 ? 'lowest' : 'lower'} of ${listed(inputs)}`,
  max: (inputs) => `the ${inputs.length > 2 ? 'highest' : 'higher'} of ${listed(inputs)}`,
  floor: ([value]) => `${value} rounded down`,
  ceil: ([value]) => `${value} rounded up`,
  round: ([value]) => `${value} rounded`,
  abs: ([value]) => `${value} without its sign`,
  not: ([test = '']) =>
    /^[^()]* (is|are) /.test(test) ? test.replace(/ (is|are) /, ' $1 not ') : `it is not so that ${test}`,
  if: ([test, then, otherwise]) => `${then} if ${test}, and otherwise ${otherwise}`,
  mod: ([value, by]) => `the remainder of ${value} / ${by}`,
  pick: ([place, ...list]) => `${listed(list, 'or')}, as ${place} is 1, 2 and so on`,
  dice_of: ([count, sides]) => `${count} dice of ${sides}`,
  maximum: ([dice]) => `the most that ${dice} can show`,
  explode: ([dice]) => `${dice}, with each highest face rolled again and added`,
  reroll: ([dice, upTo]) => `${dice}, with any ${upTo} or lower rolled again once`,
  highest: ([dice, kept]) => `the best ${kept} of ${dice}`,
  lowest: ([dice, kept]) => `the worst ${kept} of ${dice}`,
};

const isZero = (formula: Formula) => formula.kind === 'number' && formula.value === 0;

/** `within` is how tightly what stands around it binds, which decides whether it needs brackets. */
function read(formula: Formula, names: Names, within = 0): string {
  const bracketed = (text: string, binds: number) => (binds < within ? `(${text})` : text);
  switch (formula.kind) {
    case 'number':
      return `${formula.value}`;
    case 'name':
      return nameInWords(formula.name, names);
    case 'dice': {
      const count = read(formula.count, names);
      return `${formula.count.kind === 'number' ? count : `(${count})`}d${formula.sides === 100 ? '%' : formula.sides}`;
    }
    case 'call': {
      const inputs = formula.inputs.map((input, index) =>
        read(input, names, formula.name === 'if' && index === 0 ? 0 : 4),
      );
      return bracketed(calls[formula.name](inputs), formula.name === 'not' ? 2.5 : 0);
    }
    case 'operation': {
      const { operator, left, right } = formula;
      if (operator === '-' && isZero(left)) return `−${read(right, names, 6)}`;
      if (operator === '=' && isZero(right) && left.kind === 'call' && left.name === 'mod')
        return bracketed(left.inputs.map((input) => read(input, names, 4)).join(' is a multiple of '), 3);
      const binds = tightness[operator];
      return bracketed(
        `${read(left, names, binds)} ${signs[operator] ?? operator} ${read(right, names, binds + 0.25)}`,
        binds,
      );
    }
  }
}

/** `names` are those of the point where it stands. A formula that cannot be read is given as it was typed. */
export function formulaInWords(formula: string | number, names: Names = {}): string {
  try {
    return read(parseFormula(`${formula}`), names);
  } catch (error) {
    if (error instanceof FormulaError) return `${formula}`;
    throw error;
  }
}
