import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isEqual, once } from 'es-toolkit';
import { readDuration } from '#shared/content/spells/duration';
import { durationLine, kindsOf, rangeLine } from '#shared/content/spells/entries';
import { bareKey } from '#shared/content/spells/listings';
import { areaText, atLevel, targetLimit } from '#shared/model/power-extent';

// `reference.ts` imports vitest, which a script cannot.
const referencePath = (path) => join(import.meta.dirname, '../../../shared', path);
export const readReference = (path) => readFileSync(referencePath(path), 'utf8');

const LISTS = {
  Brd: ['Bard'],
  Clr: ['Cleric'],
  Drd: ['Druid'],
  Pal: ['Paladin'],
  Rgr: ['Ranger'],
  Wiz: ['Wizard'],
  Sor: ['Sorcerer'],
  'Sor/Wiz': ['Sorcerer', 'Wizard'],
};
const LIKE =
  /(?:functions?|works?|similar(?:ly)?|same|identical|acts) (?:just |exactly |much )?(?:like|as|to) (?:an? |the )?_([^_]*?)[,.]?_/;

/** The lists that the SRD gives apart from the spells themselves. */
function enterOtherLists(spells) {
  const enter = (name, list, level) => {
    const spell = spells.get(bareKey(name.replace('from elements', 'from energy')));
    if (spell) spell.levels[list] = Number(level);
  };
  const classes = readReference('srd/rules/prestige-classes.md') + readReference('srd/rules/npc-classes.md');
  for (const [, list, text] of classes.matchAll(/^### (\w+) Spell List\n([^#]*)/gm))
    for (const [, level, names] of text.matchAll(/^(\d)\w* Level: _(.*)_/gm))
      for (const name of names.split(', ')) enter(name, list, level);
  for (const [, domain, table] of readReference('srd/spells/spell-list-i.md').matchAll(
    /^#### (\w+) Domain Spells\n\n(.*)/gm,
  ))
    for (const [, level, name] of table.matchAll(/<td>(\d)<\/td><td><strong>(.*?)[:*<]/g))
      enter(name.trim(), domain, level);
}

/** By key: each spell's name, school and levels, and `line`, which reads its header or that of the spell it is like. */
export const srdSpells = once(() => {
  const spells = new Map();
  const texts = readdirSync(referencePath('srd/spells'))
    .filter((file) => file.startsWith('spells-'))
    .flatMap((file) => readReference(`srd/spells/${file}`).split(/^## /m).slice(1))
    .filter((text) => text.includes('**Level:**'));
  for (const text of texts) {
    const [name, kind] = text.split(/\n+/);
    const parent = () => spells.get(bareKey(LIKE.exec(text)?.[1] ?? ''));
    const line = (heading, depth = 0) =>
      new RegExp(String.raw`\*\*(?:${heading})[^*]*\*\* (.*)`).exec(text)?.[1].replaceAll('_', '').trim() ??
      (depth < 4 ? parent()?.line(heading, depth + 1) : undefined);
    const pairs = [...line('Level').matchAll(/([\w/]+) (\d)/g)];
    const levels = Object.fromEntries(
      pairs.flatMap(([, list, level]) => (LISTS[list] ?? [list]).map((each) => [each, Number(level)])),
    );
    spells.set(bareKey(name), {
      name,
      text,
      kind: kind.toLowerCase(),
      school: /\w+/.exec(kind)[0].toLowerCase(),
      levels,
      line,
    });
  }
  enterOtherLists(spells);
  return spells;
});

const words = (text) =>
  (
    text
      .toLowerCase()
      .replace(/;? ?\(?see text.*/, '')
      .match(/[a-z\d]+/g) ?? []
  ).join(' ');
const figures = (text) => (text.match(/\d[\d,]*\d|\d/g) ?? []).map((figure) => Number(figure.replaceAll(',', '')));
const sorted = (list) => [...list].sort();
const UNITS = { round: 1, minute: 10, hour: 600 };

export function roundsToCast(text) {
  if (/standard action/.test(text)) return undefined;
  if (/free action/.test(text)) return 'free';
  const [, amount, unit] = /(\d+|One) (?:full )?(round|minute|hour)/.exec(text) ?? [];
  return amount ? (Number(amount) || 1) * UNITS[unit] : null;
}

const usualWords = (duration) =>
  duration
    .replace(/ ?\/ ?/g, '/')
    .replace(/min\./, 'min')
    .replace(/^One /, '1 ')
    .replace(/\+(\d \w)/, '+ $1')
    .replace(/^(\dd\d)\+ /, '$1+');

const COUNTS = [
  [/plus one secondary target\/level/, 13],
  [/plus one additional creature per four levels/, 4],
  [/^(Up to )?one [\w ]*creature( touched)? ?(per |\/)three levels/i, 4],
  [/^(Up to )?one [\w ]*(creature|animal|humanoid)( touched)?(\/ ?| per )level/i, 12],
  [/^(One|Living|Willing) (\w+ )?(creature|humanoid|animal)( touched)?$|^Creature touched$/, 1],
];

/** Each takes the SRD's line and the entry, and says whether they agree. */
export const checks = {
  components: [
    'Component',
    (printed, { draft }) =>
      isEqual(
        sorted(printed.replace(/\(Brd only\)|;.*/g, '').match(/[A-Z/]+/g)),
        sorted(draft.components?.split(' ') ?? []),
      ),
  ],
  time: [
    'Casting Time',
    (printed, { draft }) => (roundsToCast(printed) === null ? !!draft.timeText : roundsToCast(printed) === draft.time),
  ],
  range: [
    'Range',
    (printed, { draft }) =>
      words(printed).replace('one mile', '1 mile') === words(rangeLine(draft)).replace('one mile', '1 mile') ||
      (typeof draft.range === 'object' &&
        figures(printed).every((each) => figures(rangeLine(draft)).includes(each)) &&
        !/^(touch|personal)$/i.test(printed)),
  ],
  duration: [
    'Duration',
    (printed, { draft, power }) => {
      const read = readDuration(usualWords(printed));
      if (read === 'instantaneous') return durationLine(draft).startsWith('Instantaneous');
      if (read && read !== 'see text') return isEqual(read, power.duration);
      return (
        printed.includes('(D)') === !!power.duration?.dismissible &&
        figures(printed).every((each) => each === 1 || figures(durationLine(draft)).includes(each))
      );
    },
  ],
  save: [
    'Saving Throw',
    (printed, { draft }) =>
      words(printed.replace(/^No$/, 'None')) === words(draft.save?.replace(/^no$/i, 'none') ?? 'none'),
  ],
  sr: ['Spell Resistance', (printed, { draft }) => words(printed) === words(draft.sr ?? 'no')],
  extent: [
    'Target|Area|Effect',
    (printed, { draft, power }) => {
      const own = [draft.target, draft.effect, draft.area && areaText(draft.area)].filter(Boolean).join(' ');
      const [, count] = COUNTS.find(([pattern]) => pattern.test(printed)) ?? [];
      const limit = targetLimit(power);
      if (count && limit !== '0' && !power.area && atLevel(limit ?? Infinity, 12) !== count) return false;
      return (
        (own || printed === 'You' || /^See text/.test(printed)) &&
        figures(printed).every((each) => each <= 2 || figures(own).includes(each))
      );
    },
  ],
};

function costAgrees({ text }, { draft: { cost = {} } }) {
  const paragraphs = (heading) =>
    text
      .split('\n')
      .filter((each) => heading.test(each))
      .join(' ');
  const material = paragraphs(/^_(Arcane |Divine )?Material Components?/);
  const prices = [...material.matchAll(/([\d,]+) gp/g)].flatMap(([, price]) => figures(price));
  const xp = figures(paragraphs(/^_XP Cost/));
  const agrees = (printed, own) =>
    printed.length === 0 ||
    (own !== undefined &&
      (cost.varies ||
        typeof own === 'string' ||
        printed.includes(own) ||
        own === printed.reduce((sum, each) => sum + each)));
  return agrees(prices, cost.gp) && agrees(xp, cost.xp);
}

/** The header fields in which an entry differs from the SRD, each with what the SRD says. */
export function differences(spell) {
  const srd = srdSpells().get(spell.key);
  if (!srd) return { name: 'no such spell' };
  const found = {};
  const { subschools, descriptors } = kindsOf(spell.draft);
  const printed = kindsOf({
    tags: srd.kind
      .replace(/language[ -]?dependent/, 'language-dependent')
      .match(/[a-z-]+/g)
      .join(' '),
  });
  const open = /see text| or /.test(srd.kind);
  if (srd.school !== spell.school) found.school = srd.school;
  if (!open && !isEqual([subschools, descriptors].map(sorted), [printed.subschools, printed.descriptors].map(sorted)))
    found.tags = srd.kind;
  if (!isEqual(spell.listing.levels, srd.levels)) found.levels = JSON.stringify(srd.levels);
  if (!costAgrees(srd, spell)) found.cost = 'another price';
  for (const [field, [heading, agrees]] of Object.entries(checks)) {
    const line = srd.line(heading);
    if (line && !agrees(line, spell)) found[field] = line;
  }
  return found;
}

/** A line for each difference that the school's list of departures does not account for. */
export async function headerFaults(school, spells) {
  const { default: departures } = await import(`../content/spells/departures/${school}.ts`);
  return spells.flatMap((spell) =>
    Object.entries(differences(spell))
      .filter(([field]) => !departures[spell.name]?.includes(field))
      .map(([field, printed]) => `${spell.name}, ${field}: the SRD has ${printed}`),
  );
}
