// Reads “6 human fighter 6”, “vampire elf Sor12” or “six 3rd-level guards”.
import { range } from 'es-toolkit';
import type { CharacterClass, Race, Template } from '../../model/content';
import type { Content } from '../../rules/points/building';
import type { Monster } from '../monsters';
import type { Folk } from './folk';
import type { Sex } from './names';
import { meaningsOf, monstersCalled, wordsIn, type Meaning } from './vocabulary';

export interface Levels {
  characterClass: CharacterClass;
  count: number;
}

/** What a phrase asks for. Whatever it leaves out is chosen. */
export interface Phrase {
  count: number;
  name?: string;
  race?: Race;
  monster?: Monster;
  /** One from each list. */
  templates: Template[][];
  levels: Levels[];
  folk?: Folk;
  /** The word that was used for the folk. */
  called?: string;
  domains: string[];
  /** As initials. */
  alignments?: string[];
  sex?: Sex;
}

type Figure = { kind: 'count' | 'level' | 'bare'; amount: number };
type Token = Meaning | Figure;

const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(' ');
const LONGEST_NAME = 5;
const MOST_WORDS = 30;
/** After a word for ordinary folk, a greater number is taken for hit points, as in “Bandit 11”. */
const HIGHEST_BARE_LEVEL = 10;

const isLevelWord = (word = '') => /^(level|lvl|lv|l)$/.test(word);
const isTimes = (word = '') => /^[x×]$/.test(word);
const numberIn = (word = '') => (/^\d+$/.test(word) ? Number(word) : NUMBERS.indexOf(word) + 1 || undefined);

/** A number at the start of the words, and how many of them it takes. */
function figureIn([word = '', next, third]: readonly string[], isFirst: boolean): [Figure, number] | undefined {
  const ordinal = /^\d+\D/.test(word) ? parseInt(word) : ORDINALS.indexOf(word) + 1;
  if (ordinal) return [{ kind: 'level', amount: ordinal }, isLevelWord(next) ? 2 : 1];
  const [amount, following] = [numberIn(word), numberIn(next)];
  if (following !== undefined && (isLevelWord(word) || isTimes(word)))
    return [{ kind: isTimes(word) ? 'count' : 'level', amount: following }, 2];
  if (amount === undefined) return undefined;
  if (isLevelWord(next) && numberIn(third) === undefined) return [{ kind: 'level', amount }, 2];
  return isFirst ? [{ kind: 'count', amount }, isTimes(next) ? 2 : 1] : [{ kind: 'bare', amount }, 1];
}

const isBody = ({ kind }: Token) => kind === 'race' || kind === 'monster';

/** The first way to understand every word. Longer names are tried first, and monsters last. */
function tokensOf(words: readonly string[], content: Content): Token[] | undefined {
  const hopeless = new Set<string>();
  const from = (at: number, hasBody: boolean): Token[] | undefined => {
    if (at === words.length) return [];
    if (hopeless.has(`${at} ${hasBody}`)) return undefined;
    const runs = range(Math.min(LONGEST_NAME, words.length - at), 0, -1).map((length) => words.slice(at, at + length));
    const figure = figureIn(words.slice(at), at === 0);
    const ways: [Token, number][] = [
      ...runs.flatMap((run) => meaningsOf(run, content).map((meaning): [Token, number] => [meaning, run.length])),
      ...runs.flatMap((run) => monstersCalled(run).map((meaning): [Token, number] => [meaning, run.length])),
      ...(figure ? [figure] : []),
    ];
    for (const [token, length] of ways) {
      if (hasBody && isBody(token)) continue;
      if (token.kind === 'class' && token.short && numberIn(words[at + 1]) === undefined) continue;
      const rest = from(at + length, hasBody || isBody(token));
      if (rest) return [token, ...rest];
    }
    hopeless.add(`${at} ${hasBody}`);
    return undefined;
  };
  return from(0, false);
}

const isLevel = (token?: Token): token is Figure => token?.kind === 'level' || token?.kind === 'bare';

/** With a number for each class they go in order, as in “fighter/wizard 5/3”. Otherwise each follows its class. */
function levelsOf(tokens: readonly Token[], folk: Folk | undefined, content: Content): Levels[] | undefined {
  const figures = tokens.filter(isLevel);
  const classes = tokens.filter((token) => token.kind === 'class');
  const usual = classes.length === 0 && folk && content.classes.get(folk.className);
  if (figures.length > Math.max(classes.length, Number(!!usual))) return undefined;
  if (usual) return [{ characterClass: usual, count: figures[0]?.amount ?? folk.level }];
  const stray = figures.filter((figure) => tokens[tokens.indexOf(figure) - 1]?.kind !== 'class');
  return classes.map((token, index) => {
    const next = tokens[tokens.indexOf(token) + 1];
    const figure = figures.length === classes.length ? figures[index] : isLevel(next) ? next : stray.shift();
    return { characterClass: token.characterClass, count: figure?.amount ?? 1 };
  });
}

/** Null for anything else, such as a monster's name alone, or a name with hit points. */
export function readPhrase(text: string, content: Content): Phrase | null {
  const [described = '', name] = text.split(/\s(?:named|called)\s/i);
  const words = wordsIn(described);
  const tokens = words.length <= MOST_WORDS && tokensOf(words, content);
  if (!tokens) return null;
  const all = <Kind extends Token['kind']>(kind: Kind) =>
    tokens.filter((token): token is Token & { kind: Kind } => token.kind === kind);
  // With no level, the name of a class can be that of ordinary folk.
  const [lone] = tokens.some(isLevel) ? [] : all('class');
  const alike = lone
    ? meaningsOf(wordsIn(lone.characterClass.name), content).filter((each) => each.kind === 'folk')
    : [];
  const [{ folk, called } = {}] = [...all('folk'), ...alike];
  const levels = levelsOf(tokens, folk, content);
  const templates = all('template').map(({ templates }) => templates);
  const [race, monster] = [all('race')[0]?.race, all('monster')[0]?.monster];
  if (!levels || (levels.length === 0 && !race && !(monster && templates.length > 0))) return null;
  const isPlainFolk = folk && tokens.every(({ kind }) => ['folk', 'count', 'bare'].includes(kind));
  const highest = levels[0]?.characterClass.kind === 'npc' ? HIGHEST_BARE_LEVEL : 2 * HIGHEST_BARE_LEVEL;
  if (isPlainFolk && all('bare').some(({ amount }) => amount > highest)) return null;
  return {
    count: all('count')[0]?.amount ?? 1,
    name: name?.trim().slice(0, 200) || undefined,
    race,
    monster,
    templates,
    levels,
    folk,
    called,
    domains: all('domain').map(({ domain }) => domain),
    alignments: all('alignment')[0]?.initials,
    sex: all('sex')[0]?.sex,
  };
}
