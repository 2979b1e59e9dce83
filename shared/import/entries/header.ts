// The labelled lines at the head of a spell, a power or an item.
import { sentenceCase } from '../../model/words';

export type Figure = [label: string, value: string];

const AIM = String.raw`(?:targets?|effect|area)(?:(?:,? or |, |/)(?:targets?|effect|area))*`;
const LABELS = String.raw`level|components?|(?:casting|manifesting|manifestation) time|range|${AIM}|duration|saving throws?|save|(?:spell|power) resistance|sr|displays?|power points?|damage|price(?: \(item level\))?|market price|body slot|slot|caster level|aura|activation|weight`;
const LABELLED = new RegExp(`^(${LABELS}) ?: ?(.*)`, 'i');
const NEXT_LABEL = new RegExp(`;? (?=(?:${LABELS}):)`, 'gi');

const SPELLINGS: Record<string, string> = {
  component: 'components',
  'manifestation time': 'manifesting time',
  'saving throws': 'saving throw',
  save: 'saving throw',
  sr: 'spell resistance',
  displays: 'display',
  'power point': 'power points',
  'price (item level)': 'price',
  'market price': 'price',
  slot: 'body slot',
};

export const isLabelled = (line = ''): boolean => LABELLED.test(line);
export const isAim = (label: string): boolean => new RegExp(`^${AIM}$`, 'i').test(label);

/** Several figures may share a line. “Caster Level” is one label, and so is “Target or Area”. */
function figuresIn(line: string): Figure[] {
  const figures: Figure[] = [];
  let rest = line.replaceAll('*', '');
  for (let found; (found = LABELLED.exec(rest));) {
    const [, label = '', value = ''] = found;
    const spaced = ` ${value}`;
    const next = spaced.search(NEXT_LABEL);
    const own = next < 0 ? value : spaced.slice(0, next);
    figures.push([sentenceCase(SPELLINGS[label.toLowerCase()] ?? label.toLowerCase()), own.trim()]);
    rest = next < 0 ? '' : spaced.slice(next).replace(/^;? /, '');
  }
  return figures;
}

const MORE_LEVELS = /^(?:[\w/]+ )?\d(?:, [\w/]+ \d)*$/;

const isUnfinished = (value: string) =>
  !value || /[,;+/]$|\b(?:or|and|see)$/.test(value) || value.split('(').length > value.split(')').length;

/** The figures that `lines` begin with, and the lines after them. A value may run over several lines. */
export function readHeader(lines: readonly string[]): { figures: Figure[]; rest: string[] } {
  const figures: Figure[] = [];
  let at = 0;
  for (; at < lines.length; at++) {
    const [line = '', last] = [lines[at], figures.at(-1)];
    if (!line) continue;
    if (isLabelled(line)) {
      const found = figuresIn(line);
      if (found.some(([label]) => figures.some(([held]) => held === label))) break;
      figures.push(...found);
      continue;
    }
    if (!last) break;
    const labelFollows = lines.slice(at + 1, at + 4).some(isLabelled) && !/^(Spell|Power) resistance/.test(last[0]);
    const runsOn =
      !!lines[at - 1] &&
      line.length < 90 &&
      (labelFollows || /^[a-z(]/.test(line) || (last[0] === 'Level' && MORE_LEVELS.test(line)));
    if (!runsOn && !(isUnfinished(last[1]) && line.length < 90)) break;
    last[1] = `${last[1]}${/\w-$|\/$/.test(last[1]) ? '' : ' '}${line.replaceAll('*', '')}`.trim();
  }
  return { figures, rest: lines.slice(at) };
}

export const valueOf = (figures: readonly Figure[], label: string): string | undefined =>
  figures.find(([each]) => each === label)?.[1];

export const disciplines = [
  'clairsentience',
  'metacreativity',
  'psychokinesis',
  'psychometabolism',
  'psychoportation',
  'telepathy',
];
const SCHOOL = new RegExp(
  `^(?:school:? )?(abjuration|conjuration|divination|enchantment|evocation|illusion|necromancy|transmutation|universal|${disciplines.join('|')})(?: ?[([/].*)?$`,
  'i',
);

/** The school or the discipline that a line under a name gives, in lower case. */
export const schoolIn = (line = ''): string | undefined => SCHOOL.exec(line.replaceAll('*', ''))?.[1]?.toLowerCase();
