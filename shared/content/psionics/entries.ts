// The powers as the Reference shows them.
import { sortBy } from 'es-toolkit';
import type { Entry } from '../../model/entry';
import { areaText, castingTimeText } from '../../model/power-extent';
import { statNames } from '../../model/vocabulary';
import { grouped, plural, sentenceCase } from '../../model/words';
import { saveNamed } from '../spells/definition';
import { durationLine, kindsOf, rangeLine } from '../spells/entries';
import type { PsionicDefinition } from './definition';
import { costAt, type Augment } from './draft';
import { psionicPowers } from './powers';

function disciplineLine({ draft }: PsionicDefinition): string {
  const { subschools, descriptors } = kindsOf({ ...draft, levels: {}, time: undefined });
  const [sub, marks] = [subschools.join(' or '), descriptors.join(', ')];
  return sentenceCase(draft.discipline) + (sub && ` (${sub})`) + (marks && ` [${marks}]`);
}

const timeLine = ({ draft: { time, timeText }, power }: PsionicDefinition) =>
  timeText ?? (typeof time === 'string' ? `1 ${time} action` : castingTimeText(power));

function pointsLine({ levels, draft: { cost } }: PsionicDefinition): string {
  const costs = Object.entries(levels).map(([list, level]) => ({ list, points: costAt(level) }));
  const same = new Set(costs.map(({ points }) => points)).size === 1;
  const points = same ? `${costs[0]?.points}` : costs.map(({ list, points }) => `${list} ${points}`).join(', ');
  if (!cost?.xp) return points;
  return `${points}, and ${typeof cost.xp === 'number' && !cost.varies ? `${grouped(cost.xp)} XP` : 'XP as the text says'}`;
}

function augmentLine({ points, gives, most }: Augment): string {
  const price = plural(points, 'more point');
  if (most === 1) return `For ${price}: ${gives}.`;
  return `For every ${points === 1 ? 'further point' : price}${most ? `, up to ${most} times` : ''}: ${gives}.`;
}

const levelWords = ({ levels }: PsionicDefinition) => Object.entries(levels).map(([list, level]) => `${list} ${level}`);

function figuresOf(power: PsionicDefinition): Entry['figures'] {
  const { header, draft } = power;
  const { target, effect, area, save = 'none', sr = 'no' } = header;
  const lines: [string, string | undefined][] = [
    ['Discipline', disciplineLine(power)],
    ['Level', levelWords(power).sort().join(', ')],
    ['Display', draft.display?.replaceAll(' ', ', ') || 'none'],
    ['Manifesting time', timeLine(power)],
    ['Range', rangeLine(header)],
    ['Target', target],
    ['Effect', effect],
    ['Area', area && areaText(area)],
    ['Duration', durationLine(header)],
    ['Saving throw', save],
    ['Power resistance', sr],
    ['Power points', pointsLine(power)],
    ['Augment', power.augments.map(augmentLine).join(' ')],
  ];
  return lines.flatMap(([label, value]) => (value ? [[label, sentenceCase(value)]] : []));
}

function entryFor(power: PsionicDefinition): Entry {
  const { key, name, header, draft, plays, leftToDm } = power;
  const save = saveNamed(header);
  const { subschools, descriptors } = kindsOf(header);
  const turned = name.replace(
    /^((?:(?:Mass|Greater|Personal|Psionic|psionic|Specified|Hostile) )+)(.*)/,
    (_, degree: string, rest: string) => sentenceCase(`${rest}, ${degree.trim().toLowerCase()}`),
  );
  return {
    kind: 'powers',
    id: key,
    name,
    ...(turned !== name && { aliases: [turned] }),
    brief: disciplineLine(power),
    filters: [
      draft.discipline,
      ...subschools,
      ...descriptors,
      ...levelWords(power),
      ...(save ? [statNames[save]] : []),
    ].map((word) => word.toLowerCase()),
    plays,
    leftToDm,
    get description() {
      return power.description;
    },
    get figures() {
      return figuresOf(power);
    },
    facts: () => ({
      school: draft.discipline,
      subschool: subschools[0] ?? null,
      descriptors,
      levels: power.levels,
      powerPoints: costAt(power.level),
      augments: power.augments,
      manifestingTime: timeLine(power),
      range: rangeLine(header),
      duration: durationLine(header),
      save: save ?? null,
      spellResistance: /\byes\b/i.test(header.sr ?? ''),
    }),
  };
}

export const powerEntries = (): Entry[] => sortBy(psionicPowers, ['key']).map(entryFor);
