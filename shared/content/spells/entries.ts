// The spells as the Reference shows them.
import { sortBy } from 'es-toolkit';
import type { Entry } from '../../model/entry';
import { areaText, castingTimeText } from '../../model/power-extent';
import { statNames } from '../../model/vocabulary';
import { grouped, sentenceCase } from '../../model/words';
import { saveNamed, type SpellDefinition } from './definition';
import { descriptors, subschools, type SpellDraft } from './draft';
import { spellDefinitions } from './schools';

const RANGES: Record<string, string | undefined> = {
  personal: 'Personal',
  touch: 'Touch',
  close: 'Close (25 ft. + 5 ft./2 levels)',
  medium: 'Medium (100 ft. + 10 ft./level)',
  long: 'Long (400 ft. + 40 ft./level)',
};

export function rangeLine({ range = { text: 'See text' } }: SpellDraft): string {
  if (typeof range === 'object') return range.text;
  if (typeof range === 'number') return `${grouped(range)} ft.`;
  return RANGES[range] ?? range.replace(/^(\d+) \* cl$/, '$1 ft./level');
}

export const durationLine = ({ duration = 'see text' }: SpellDraft): string =>
  sentenceCase(typeof duration === 'object' ? duration.text : duration.replace(/\bmin\b/, 'min.'));

function componentsLine({ components = '', cost = {} }: SpellDraft): string {
  const { gp, of, xp, focus, varies } = cost;
  const sum = (amount: number | string, unit: string) =>
    typeof amount === 'number' && !varies ? `${grouped(amount)} ${unit}` : `${unit} as the text says`;
  const costs = [
    gp && `${of ? `${of}, ` : ''}${sum(gp, 'gp')}`,
    focus && `a focus of ${grouped(focus)} gp`,
    xp && sum(xp, 'XP'),
  ].filter(Boolean);
  return components.replaceAll(' ', ', ') + (costs.length > 0 ? ` (${costs.join('; ')})` : '');
}

export function kindsOf({ tags = '' }: SpellDraft) {
  const words = tags.split(' ');
  return {
    subschools: words.filter((word) => subschools.includes(word)),
    descriptors: words.filter((word) => descriptors.includes(word)),
  };
}

function schoolLine({ school, draft }: SpellDefinition): string {
  const kinds = kindsOf(draft);
  const subschool = kinds.subschools.length > 0 ? ` (${kinds.subschools.join(' or ')})` : '';
  return sentenceCase(school) + subschool + (kinds.descriptors.length > 0 ? ` [${kinds.descriptors.join(', ')}]` : '');
}

const levelWords = ({ listing }: SpellDefinition) =>
  Object.entries(listing.levels).map(([list, level]) => `${list} ${level}`);

function figuresOf(spell: SpellDefinition): Entry['figures'] {
  const { draft, power } = spell;
  const { timeText, target, effect, area, save = 'none', sr = 'no' } = draft;
  const lines: [string, string | undefined][] = [
    ['School', schoolLine(spell)],
    ['Level', levelWords(spell).sort().join(', ')],
    ['Components', componentsLine(draft)],
    ['Casting time', timeText ?? castingTimeText(power)],
    ['Range', rangeLine(draft)],
    ['Target', target],
    ['Effect', effect],
    ['Area', area && areaText(area)],
    ['Duration', durationLine(draft)],
    ['Saving throw', save],
    ['Spell resistance', sr],
  ];
  return lines.flatMap(([label, value]) => (value ? [[label, sentenceCase(value)]] : []));
}

function entryFor(spell: SpellDefinition): Entry {
  const { key, name, school, draft, plays, leftToDm } = spell;
  const save = saveNamed(draft);
  const kinds = kindsOf(draft);
  const turned = name.replace(/^(Mass|Greater|Lesser) (.*)/, (_, degree: string, rest: string) =>
    sentenceCase(`${rest}, ${degree.toLowerCase()}`),
  );
  const head = {
    kind: 'spells' as const,
    id: key,
    name,
    ...(turned !== name && { aliases: [turned] }),
    brief: schoolLine(spell),
    filters: [
      school,
      ...kinds.subschools,
      ...kinds.descriptors,
      ...levelWords(spell),
      ...(save ? [statNames[save]] : []),
    ].map((word) => word.toLowerCase()),
  };
  return {
    ...head,
    plays,
    leftToDm,
    get description() {
      return spell.description;
    },
    get figures() {
      return figuresOf(spell);
    },
    facts: () => ({
      school,
      subschool: kinds.subschools[0] ?? null,
      descriptors: kinds.descriptors,
      levels: spell.listing.levels,
      components: draft.components?.split(' ') ?? [],
      cost: draft.cost ?? null,
      castingTime: draft.timeText ?? castingTimeText(spell.power),
      range: rangeLine(draft),
      duration: durationLine(draft),
      save: save ?? null,
      spellResistance: /\byes\b/i.test(draft.sr ?? '') || !!draft.spellResistance,
    }),
  };
}

export const spellEntries = (): Entry[] => sortBy(spellDefinitions, ['key']).map(entryFor);
