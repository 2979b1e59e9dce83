import { isEqual, once } from 'es-toolkit';
import { kindsOf } from '#shared/content/spells/entries';
import { checks, readReference, roundsToCast } from './srd-spells';

/** The same for “Fabricate, Greater Psionic” and “Greater psionic fabricate”. */
export const wordsOf = (name) =>
  name
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/\p{L}+/gu)
    .sort()
    .join(' ');

/** By the words of its name: each power's text, and `line`, which reads its header or that of the power it is like. */
export const srdPowers = once(() => {
  const powers = new Map();
  const texts = ['a-c', 'd-f', 'g-p', 'q-w']
    .flatMap((part) =>
      readReference(`srd/psionics/psionic-powers-${part}.md`)
        .split(/^###? /m)
        .slice(1),
    )
    .filter((text) => text.includes('**Level'));
  for (const text of texts) {
    const [name, kind] = text.split(/\n+(?:- )?/);
    const parent = () => powers.get(wordsOf(/^As (?:the )?_([^_]*)_/m.exec(text)?.[1] ?? 'none'));
    const line = (heading) =>
      new RegExp(String.raw`\*\*(?:${heading})[^*]*\*\* (.*)`).exec(text)?.[1].replaceAll('_', '').trim() ??
      (heading === 'Augment' || parent()?.name === name ? undefined : parent()?.line(heading));
    powers.set(wordsOf(name), { name, text, kind: kind.toLowerCase(), line });
  }
  return powers;
});

const sorted = (list) => [...(list ?? [])].sort();

function levelsIn(line) {
  const pairs = [...line.toLowerCase().matchAll(/([a-z][a-z/ ]*) (\d)/g)];
  const word = (list) => list.replace('psion/wilder', 'psion').replace('psychic ', '');
  return Object.fromEntries(pairs.map(([, list, level]) => [word(list), Number(level)]));
}

function timeAgrees(printed, { time, timeText }) {
  const quick = /^1 (swift|immediate)/.exec(printed)?.[1];
  const rounds = quick ?? roundsToCast(printed.replace('standardaction', 'standard action'));
  return rounds === null ? !!timeText : rounds === time;
}

/** The points that each of the SRD's augments takes, in order. */
const pricesIn = (text) =>
  [
    ...(text.split('**Augment')[1] ?? '').matchAll(
      /(?<!In addition, )(?:for (?:every|each)|if you spend) (?:an )?(\d+ )?additional (\d+ )?power point/gi,
    ),
  ].map(([, before, after]) => Number(before ?? after ?? 1));

/** The header fields in which an entry differs from the SRD, each with what the SRD says. */
export function differences(definition) {
  const srd = srdPowers().get(wordsOf(definition.name));
  if (!srd) return { name: 'no such power' };
  const { draft, header, power, augments } = definition;
  const found = {};
  const printed = kindsOf({ tags: srd.kind.match(/[a-z-]+/g).join(' ') });
  const own = kindsOf(header);
  if (!srd.kind.startsWith(draft.discipline.slice(0, 10))) found.discipline = srd.kind;
  if (
    !srd.kind.includes('see text') &&
    !isEqual(sorted(Object.values(own).flat()), sorted(Object.values(printed).flat()))
  )
    found.tags = srd.kind;
  if (!isEqual(draft.levels, levelsIn(srd.line('Level')))) found.levels = srd.line('Level');
  const display = srd
    .line('Display')
    ?.toLowerCase()
    .match(/auditory|material|mental|olfactory|visual/g);
  if (!isEqual(sorted(display), sorted(draft.display?.match(/\w+/g)))) found.display = srd.line('Display');
  if (!timeAgrees(srd.line('Manifesting Time') ?? '1 standard action', draft))
    found.time = srd.line('Manifesting Time');
  const points = srd.line('Power Points') ?? '';
  const costs = new Set(Object.values(draft.levels).map((level) => 2 * level - 1));
  if (!isEqual(new Set(points.match(/\d+/g)?.map(Number)), costs) || points.includes('XP') !== !!draft.cost?.xp)
    found.points = points;
  const prices = pricesIn(srd.text);
  if (
    !isEqual(
      prices,
      augments.map((each) => each.points),
    )
  )
    found.augments = `augments of ${prices.join(', ') || 'none'}`;
  const { range, duration, save, sr, extent } = checks;
  for (const [field, [heading, agrees]] of Object.entries({ range, duration, save, sr, extent })) {
    const line = srd.line(heading.replace('Spell', 'Power'));
    if (line && !agrees(line.replace('round./', 'round/'), { draft: header, power })) found[field] = line;
  }
  return found;
}
