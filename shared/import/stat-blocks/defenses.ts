import { uniqBy } from 'es-toolkit';
import type { Defenses } from '../../model/modifier';
import { energyTypes, ESCAPES_AS_MIST } from '../../model/vocabulary';
import type { Reading } from './reading';
import { find, items, splitOutside, withoutBrackets } from './text';

const energy = energyTypes.join('|');
const immunityWords: [RegExp, string][] = [
  ...[
    ...energyTypes,
    'poison',
    'disease',
    'sleep',
    'paralysis',
    'petrification',
    'polymorph',
    'fear',
    'charm',
    'energy drain',
    'ability damage',
    'ability drain',
    'critical hits',
    'flanking',
  ].map((word): [RegExp, string] => [new RegExp(`^(?:magic |all )?${word}(?: effects?| attacks| damage)?$`), word]),
  [/^(?:all )?mind-? ?(?:affecting|influencing)/, 'mind-affecting'],
  [/^stun/, 'stunning'],
  [/^death/, 'death'],
  [/^magic$/, 'magic'],
  [/^weapon damage$/, 'weapon damage'],
];

const knownWord = (word: string) => immunityWords.find(([pattern]) => pattern.test(word.trim()))?.[1];

/** The run of known words after a lead such as "immunity to", which may go on over commas. */
function wordsAfter(text: string, lead: RegExp): string[] {
  return [...text.matchAll(lead)].flatMap(({ 0: words, index }) => {
    const run = text.slice(index + words.length, index + 300).split(';')[0] ?? '';
    const known = run.split(/, and |, | and /).map(knownWord);
    // An "and" shows where the list ends, so a word that the rules do not know need not cut it short.
    const [closed = ''] = /^.*? and [^,]*/.exec(run) ?? [];
    const sure = /^$|\d|resist|immun|vulnerab/.test(closed) ? 0 : closed.split(/, and |, | and /).length;
    const end = known.indexOf(undefined, sure);
    return known.slice(0, end < 0 ? undefined : end).filter((word) => word !== undefined);
  });
}

/** Such as "vulnerability to sunlight", which is kept as a quality for the DM to rule on. */
const beyondRules = (quality: string) => {
  const lead = /^(?:immun\w+|vulnerab\w+) to /g;
  return quality.match(lead) !== null && wordsAfter(quality, lead).length === 0;
};

/** `silver or good`, `cold iron and good`, `-`, or 3.0's `+2`. */
function bypassOf(text: string): string[][] {
  const enhancement = find(text, /^\+(\d+)/);
  if (enhancement !== undefined) return [[enhancement > 5 ? 'epic' : 'magic']];
  const spelled = text
    .replace(/\b(?:alchemical|weapons?|spells?|damage|effects)\b/g, '')
    .replace(/chaos/g, 'chaotic')
    .replace(/\blaw\b/g, 'lawful')
    .replace('silvered', 'silver');
  return spelled
    .split(/ or |, /)
    .map((all) =>
      all
        .split(' and ')
        .map((word) => word.trim())
        .filter((word) => /^\w.{0,40}$/.test(word)),
    )
    .filter((all) => all.length > 0);
}

function readRegeneration(reading: Reading, text: string): Defenses['regeneration'] {
  const [, amount, noted] = /regeneration (\d+)(?: \(([^)]*)\))?/.exec(text) ?? [];
  if (!amount) return undefined;
  const described = reading.descriptions.find(({ name }) => /^regeneration/i.test(name))?.text.toLowerCase();
  const [, first, second] =
    /^(.{1,80}?) deals? (?:normal|lethal) damage|takes? (?:normal |lethal )?damage from ([^.]{1,160})/.exec(
      described ?? '',
    ) ?? [];
  const said = noted ?? first ?? second ?? '';
  if (/^no(?:ne|thing)?\b/.test(said)) return { amount: Number(amount), bypass: [] };
  // "Good-aligned silvered weapons" must be both.
  const bypass = said
    .split(/,| and | or /)
    .map((part) => [
      ...(part.match(new RegExp(`cold iron|${energy}|silver|good|evil|lawful|chaotic|epic|magic`, 'g')) ?? []),
    ])
    .filter((all) => all.length > 0);
  if (bypass.length > 0) return { amount: Number(amount), bypass: uniqBy(bypass, String) };
  reading.remark(
    'derived',
    'The block does not say what overcomes its regeneration. Fire and acid are usual, and are assumed.',
    `regeneration ${amount}`,
  );
  return { amount: Number(amount), bypass: [['fire'], ['acid']] };
}

function readResistances(text: string, listed: string): Defenses['resistances'] {
  const resistances: Defenses['resistances'] = {};
  const runs = [
    listed,
    ...Array.from(
      text.matchAll(new RegExp(`resist(?:ances?)?(?: to)? ((?:(?:${energy})(?: \\d+)?(?:, and |, | and )?)+)`, 'g')),
      ([, run = '']) => run,
    ),
  ];
  // 3.0 writes "cold and fire resistance 20".
  for (const [, types, amount] of text.matchAll(
    new RegExp(`((?:(?:${energy})(?:, and |, | and )?)+) resistance (\\d+)`, 'g'),
  ))
    runs.push(`${types} ${amount}`);
  for (const run of runs) {
    for (const { 0: type, index } of run.matchAll(new RegExp(energy, 'g'))) {
      const amount = find(run.slice(index), /(\d+)/);
      if (amount) resistances[type as (typeof energyTypes)[number]] = amount;
    }
  }
  return resistances;
}

/** Defences and qualities stand in different fields in each layout, so they are looked for in all of them. */
export function readDefenses(reading: Reading): { defenses: Defenses; features: string[] } {
  const { qualities = '', hp = '', saves = '', immune, resist = '', armorClass = '', senses = '' } = reading.fields;
  const text = [qualities, hp, saves, armorClass, immune, resist].join('; ').toLowerCase();
  const immuneTo = splitOutside(
    immune
      ?.toLowerCase()
      .split(';')[0]
      ?.replace(/^to |\.$/g, '') ?? '',
    /,? and |,/g,
  );
  const reduction = Array.from(
    text.matchAll(/(?:damage reduction|\bdr):? (\d+) ?\/ ?([^,;().]*)/g),
    ([, amount, bypass = '']) => ({ amount: Number(amount), bypass: bypassOf(bypass.trim()) }),
  );
  const found: Defenses = {
    reduction,
    resistances: readResistances(text, resist.toLowerCase().split(';')[0] ?? ''),
    immunities: [
      ...new Set([
        ...immuneTo.flatMap((word) => knownWord(word) ?? []),
        ...wordsAfter(text, /immun(?:e|ity|ities)(?: to)? /g),
        ...Array.from(text.matchAll(new RegExp(`(${energy}|poison|magic) immunity`, 'g')), ([, word = '']) => word),
      ]),
    ],
    vulnerabilities: [
      ...wordsAfter(text, /vulnerab(?:le|ility) to /g),
      ...Array.from(text.matchAll(new RegExp(`(${energy}) vulnerability`, 'g')), ([, word = '']) => word),
    ],
    spellResistance: find(text, /(?:spell resistance|\bsr):? (\d+)/),
    fastHealing: find(text, /fast healing (\d+)/),
    regeneration: readRegeneration(reading, text),
  };
  const defenses = Object.fromEntries(
    Object.entries(found).filter(
      ([, value]) => value !== undefined && (typeof value === 'number' || Object.keys(value).length > 0),
    ),
  );
  const isDefense = new RegExp(
    `^(?:damage reduction|dr |sr |spell resistance|fast healing|regeneration|resist|immun|vulnerab|(?:${energy})\\b|listen|spot|perception)`,
  );
  const features = items(`${qualities}, ${senses}`.toLowerCase())
    .map((quality) =>
      withoutBrackets(quality)
        .replace(/^(senses|weakness(?:es)?|vision:?) /, '')
        .replace(/ (\d+) ?(?:ft|feet)\.?$/, ' $1 ft.')
        .replace(/^(\+\d+) (turn resistance)/, '$2 $1'),
    )
    .map((quality) => quality.replace('lowlight', 'low-light'))
    .filter(
      (quality) =>
        quality && !found.immunities?.includes(quality) && (!isDefense.test(quality) || beyondRules(quality)),
    );
  // A block with no paragraphs still gives a vampire away by its qualities.
  const vampiric =
    found.fastHealing &&
    features.includes('gaseous form') &&
    /undead|vampire/i.test(`${text} ${reading.fields.header}`);
  if (vampiric || reading.descriptions.some(({ text }) => /reduced to 0 hit points[^.]*gaseous form/i.test(text)))
    features.push(ESCAPES_AS_MIST);
  for (const word of immuneTo)
    if (!knownWord(word) && !/ (?:traits|immunities)$/.test(word)) features.push(`immunity to ${word}`.slice(0, 100));
  if (/\bimmunities\b(?! to)/.test(text))
    reading.remark('unread', 'The block has “immunities” and does not list them.');
  return { defenses, features };
}
