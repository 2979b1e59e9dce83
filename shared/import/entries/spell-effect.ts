// What a pasted spell does when it is cast, as far as its header and its plain damage say.
import type { SpellDraft } from '../../content/spells/draft';
import { readDuration } from '../../content/spells/duration';
import type { Outcome, Power } from '../../model/power';
import { namedRanges } from '../../model/power-extent';
import { DAY, HOUR, MINUTE } from '../../model/time';
import { damageTypes } from '../../model/vocabulary';
import { readArea } from '../power-extent';
import { isAim, valueOf, type Figure } from './header';
import { NUMBER, numberOf, plain } from './reading';

const PER_LEVEL = String.raw`(?:/| per | for every )(?:(${NUMBER}) )?(?:caster |manifester )?levels?`;
const levelsBy = (every?: string) => (numberOf(every) > 1 ? `floor(cl / ${numberOf(every)})` : 'cl');

function rangeOf(line: string): SpellDraft['range'] {
  const named = namedRanges.find((range) => line.toLowerCase().startsWith(range));
  const [, feet, perLevel] = /^(?:up to )?([\d,]{1,7}) ?(?:ft|feet)\.?(\/level)?/i.exec(line) ?? [];
  const amount = Number(feet?.replaceAll(',', ''));
  return named ?? (amount >= 0 && amount <= 1e6 ? (perLevel ? `${amount} * cl` : amount) : undefined);
}

const UNITS = { round: 1, min: MINUTE, hour: HOUR, day: DAY };
const SPAN = new RegExp(
  String.raw`(\d{1,2}d\d{1,3}(?: ?\+ ?\d{1,3})?|${NUMBER}) (round|min|hour|day)[a-z]*\.?(${PER_LEVEL})?`,
  'gi',
);

/** A duration in rounds, as a formula. Terms that a plus joins are added. */
function roundsOf(line: string): string | undefined {
  const terms: string[] = [];
  let end = 0;
  for (const match of line.matchAll(SPAN)) {
    if (terms.length > 0 && line.slice(end, match.index).trim() !== '+') break;
    const [whole, amount = '', unit = '', perLevel, every] = match;
    const rounds = UNITS[unit.toLowerCase() as keyof typeof UNITS];
    const base = /\dd\d/.test(amount) ? `(${amount}) * ${rounds}` : `${numberOf(amount) * rounds}`;
    terms.push(perLevel ? `${base} * ${levelsBy(every)}` : base);
    end = match.index + whole.length;
  }
  return terms.length > 0 ? terms.join(' + ') : undefined;
}

const AMOUNT = new RegExp(
  String.raw`\b(\d{1,2})d(\d{1,3})(?: ?\+ ?(\d{1,3})(?= points| [a-z]+ damage| damage))?(?: points?)?(?: of)?((?: (?!per\b)[a-z]+){0,2}?) damage` +
    String.raw`(?:(${PER_LEVEL})|,? ?(?:\+|plus) ?(\d)(?: points?)?(${PER_LEVEL}))?` +
    String.raw`(?:[^.]{0,40}?max(?:imum|\.)?(?: of)? (?:(\d{1,2})d\d+|(?:\d+d\d+ ?)?\+(\d{1,2})))?`,
  'i',
);
const NOT_HIT_POINTS = /\b(str|dex|con|int|wis|cha)[a-z]*|ability|falling/i;

interface Amount {
  formula: string;
  /** The words that it was read from. */
  quote: string;
  /** Those between the dice and “damage”. */
  kind: string;
  heals: boolean;
}

function amountIn(prose: string): Amount | undefined {
  const match = AMOUNT.exec(prose);
  if (!match) return undefined;
  const [quote, count = '', sides, flat, kind = '', perLevel, every, bonus, , bonusEvery, mostDice, mostBonus] = match;
  if (NOT_HIT_POINTS.test(kind) || Number(sides) === 0 || Number(count) === 0) return undefined;
  const scaled = (times: string, by?: string, most?: string) => {
    const all = times === '1' ? levelsBy(by) : `${times} * ${levelsBy(by)}`;
    return most ? `min(${all}, ${most})` : all;
  };
  const dice = perLevel ? `(${scaled(count, every, mostDice)})d${sides}` : `${count}d${sides}`;
  const formula = [dice, flat, bonus && scaled(bonus, bonusEvery, mostBonus)].filter(Boolean).join(' + ');
  const heals = /\b(cures?|heals?|repairs?) $/i.test(prose.slice(0, match.index));
  return { formula, quote: quote.includes('(') && !quote.endsWith(')') ? `${quote})` : quote, kind, heals };
}

const typeIn = (words: readonly string[]) => damageTypes.find((type) => words.includes(type));

/** “1d6 fire per level” as a description would put it. */
const inFull = (stated: string) =>
  /damage/i.test(stated)
    ? stated
    : stated.replace(/\d+d\d+(?: ?\+ ?\d+(?![/\d]| per))?(?: (?!per\b)[a-z]+)?/i, '$& damage');

/** The line “Damage:” is the DM's own, and settles what the description leaves open. */
function harmOf(stated: string | undefined, prose: string, tags: string[], guesses: string[]): Outcome | undefined {
  const amount = amountIn(stated === undefined ? prose : inFull(stated));
  if (!amount) {
    if (stated !== undefined && !/^none/i.test(stated))
      guesses.push(`The line “Damage: ${stated}” was not understood, so it deals none.`);
    return undefined;
  }
  const { formula, quote, kind, heals } = amount;
  if (stated === undefined) guesses.push(`It ${heals ? 'heals' : 'deals'} “${quote}” to each target, once.`);
  if (heals) return { kind: 'heal', amount: formula };
  const type = typeIn((stated ?? kind).toLowerCase().split(/\W+/)) ?? typeIn(tags) ?? 'untyped';
  return { kind: 'damage', amount: formula, type, ...(/nonlethal/i.test(kind) && { nonlethal: true }) };
}

function targetsOf(line: string): Power['targets'] {
  const [, count, perLevel, every] =
    new RegExp(String.raw`^(?:up to )?(${NUMBER}) [a-z ]{0,40}?(?:(${PER_LEVEL})|$|[,;(])`, 'i').exec(line) ?? [];
  if (perLevel) return `max(1, ${numberOf(count)} * ${levelsBy(every)})`;
  if (count && !/or more/.test(line)) return `${numberOf(count)}`;
  return /^you$|touched$/i.test(line) && !/creatures| and /i.test(line) ? '1' : 'any';
}

function timeOf(line: string): SpellDraft['time'] {
  if (/^(1 )?(free|swift|immediate)/i.test(line)) return 'free';
  const rounds = Number(roundsOf(line));
  return rounds > 0 ? rounds : undefined;
}

function durationOf(line: string, guesses: string[]): SpellDraft['duration'] {
  const usual = line.replace(/\bmin\./g, 'min').replace(/^one /i, '1 ');
  if (readDuration(usual)) return usual;
  const rounds = roundsOf(line);
  if (/^instantaneous/i.test(line)) return 'instantaneous';
  if (!rounds)
    return /^permanent/i.test(line) ? 'permanent' : /^concentration/i.test(line) ? 'concentration' : 'see text';
  if (/ or |see text/i.test(line)) guesses.push(`Of “${line}”, the first span of time is counted.`);
  return { text: line, rounds, ...(line.includes('(D)') && { dismissible: true }) };
}

function areaOf(label: string, words: string, range: SpellDraft['range']): SpellDraft['area'] {
  if (!/^area/i.test(label) && !(/^effect/i.test(label) && /radius|cone|line\b/i.test(words))) return undefined;
  const area = readArea(words.slice(0, 300));
  // A cone or a line that gives no length is as long as the range.
  const shape = (['cone', 'line'] as const).find((each) => words.toLowerCase().includes(each));
  return area.shape === 'other' && shape && typeof range === 'number' ? { shape, feet: range } : area;
}

/** The spell as a built-in one is written, so that it plays by the same rules. */
export function draftOf(
  known: Pick<SpellDraft, 'name' | 'summary' | 'text' | 'tags'>,
  figures: readonly Figure[],
  guesses: string[],
): SpellDraft {
  const line = (label: string) => plain(valueOf(figures, label) ?? '');
  const prose = plain(known.text);
  const save = line('Saving throw').toLowerCase();
  const [aimLabel = '', aimed = ''] = figures.find(([label]) => isAim(label)) ?? [];
  const range = rangeOf(line('Range'));
  const area = areaOf(aimLabel, plain(aimed), range);
  const stated = valueOf(figures, 'Damage');
  const harm = harmOf(stated && plain(stated), prose, known.tags?.split(' ') ?? [], guesses);
  const heals = harm?.kind === 'heal';
  if (!heals && new Set(save.match(/fortitude|reflex|will/g)).size > 1)
    guesses.push(`Of “${line('Saving throw')}”, only the first save is rolled.`);
  const isPartial = harm && /^\w+ partial/.test(save);
  if (isPartial) guesses.push('A made save leaves the damage as it is.');
  const isRay = !area && (/ranged touch/i.test(prose) || /^(one )?ray\b/i.test(aimed));
  const makesSomething = /^effect$/i.test(aimLabel) && !area && !isRay && !harm && !/fort|ref|will/.test(save);
  return {
    ...known,
    levels: {},
    components: line('Components').replace(/[,;]/g, ''),
    time: timeOf(line('Casting time') || line('Manifesting time')),
    ...(/full[- ]round/i.test(line('Casting time')) && { action: 'full-round' }),
    range,
    area,
    targets: area ? undefined : isRay ? '1' : targetsOf(plain(aimed)),
    duration: durationOf(line('Duration'), guesses),
    save,
    sr: (line('Spell resistance') || line('Power resistance')).toLowerCase(),
    does: harm ? [harm] : [],
    ...(isPartial && { onSave: [harm] }),
    ...(isRay && { touch: 'ranged' }),
    ...(makesSomething && { aim: 'nobody' }),
    ...(heals && { aim: 'ally', rolls: false, spellResistance: false }),
  };
}
