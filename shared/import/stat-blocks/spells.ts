import { sum } from 'es-toolkit';
import type { Spellcasting, SpellLike } from '../../model/power';
import type { Sheet } from '../../model/sheet';
import type { Ability } from '../../model/vocabulary';
import { sentenceCase } from '../../model/words';
import type { Reading } from './reading';
import { paragraphOf } from './specials';
import { find, items, masked, withoutBrackets } from './text';

const casterLevelIn = (text: string) => find(text, /(?:caster level|\bCL) (\d{1,2})/i);

/** Cuts a list at its headings, such as `3/day-` or `2nd-`. Each part ends with its sentence. */
function sections(text: string, heading: RegExp): { heading: string; spells: string[] }[] {
  const found = [...masked(text).matchAll(heading)];
  return found.map((match, index) => {
    const part = text.slice(match.index + match[0].length, found[index + 1]?.index);
    return {
      heading: text.slice(match.index, match.index + match[0].length),
      spells: items(part.slice(0, masked(part).search(/\.(?: |$)| D:? Domain spell|$/))),
    };
  });
}

/** The raised D of a domain spell, which pastes as a plain one. */
const DOMAIN_LETTER = /(?<=[a-z]|\b[IVX]{1,4}) ?D$/;

const isDomainSpell = (item: string) => /\((?:domain|D)\)/.test(item) || DOMAIN_LETTER.test(withoutBrackets(item));

function spellIn(item: string): { name: string; dc?: number } {
  const dc = find(item, /\bDC (\d{1,2})/);
  return {
    name:
      sentenceCase(
        withoutBrackets(item)
          .replace(/ x ?\d$/, '')
          .replace(DOMAIN_LETTER, '')
          .toLowerCase(),
      ) || 'Spell',
    ...(dc !== undefined && { dc }),
  };
}

/** A paragraph under a table of several creatures is only for those whose Special Attacks name it. */
const claims = ({ fields: { specialAttacks = '', qualities = '' }, shared }: Reading, what: RegExp) =>
  !shared || what.test(`${specialAttacks} ${qualities}`);

function readSpellLike(reading: Reading): SpellLike[] {
  const kind = /spell-like|psionics/i;
  const described = claims(reading, kind) ? reading.descriptions.find(({ name }) => kind.test(name)) : undefined;
  const text = reading.fields.spellLike ?? described?.text ?? '';
  const casterLevel = casterLevelIn(text);
  const keyAbility = /\b(wis|int|con)[a-z]+- ?based/i.exec(text)?.[1]?.toLowerCase() as Ability | undefined;
  return sections(text, /\b(?:at will|constant|always active|\d{1,2}\/\w+) ?[-:] ?/gi).flatMap(
    ({ heading, spells }) => {
      const uses = find(heading, /^(\d+)/);
      return spells.map((item) => ({
        ...spellIn(item),
        ...(uses && { uses }),
        ...(casterLevel && { casterLevel }),
        ...(keyAbility && { keyAbility }),
      }));
    },
  );
}

const castingAbilities: Record<string, Ability> = { Wizard: 'int', Sorcerer: 'cha', Bard: 'cha' };

/** `described` is the paragraph that says “casts spells as a 7th-level sorcerer”. */
function readSpellcasting(text: string, described: string, classes: Sheet['classes']): Spellcasting {
  const [, castsAt, castsAs] = /(\d{1,2})(?:st|nd|rd|th)-level ([a-z]+?)s?\b/i.exec(described) ?? [];
  const [, word = castsAs, kind = ''] = /^(?:typical )?(?:([a-z]+) )?spells (prepared|known)/i.exec(text) ?? [];
  const prepares = kind.toLowerCase() === 'prepared';
  const className = word ? sentenceCase(word.toLowerCase()) : prepares ? 'Cleric' : 'Sorcerer';
  const slots =
    /\((\d{1,2}(?:\+1)?(?:\/\d{1,2}(?:\+1)?){1,9})[;,)]/
      .exec(text)?.[1]
      ?.split('/')
      .map((count) => sum(count.split('+').map(Number))) ?? [];
  const listed = slots.length > 0;
  const spells = sections(text, /(?<![\w/+-])\d(?:st|nd|rd|th)?(?: \(_*\))? ?[-:] ?(?=[a-z])/gi).flatMap(
    ({ heading, spells: names }) => {
      const level = Number(heading[0]);
      const found = names.map((item) => ({
        ...spellIn(item),
        level,
        ...(prepares && { prepared: find(item, /\((\d)[,;)]|\bx ?(\d)\b/) ?? 1 }),
        ...(prepares && isDomainSpell(item) && { domain: true }),
      }));
      if (!listed) slots[level] = find(heading, /\((\d{1,2})/) ?? sum(found.map(({ prepared = 1 }) => prepared));
      return found;
    },
  );
  // A paladin's or a ranger's caster level is half the class level.
  const share = /Paladin|Ranger/.test(className) ? 0.5 : 1;
  const classLevel = Number(castsAt) || (classes.find(({ name }) => name === className)?.level ?? 0);
  const casterLevel = casterLevelIn(text) ?? Math.floor(classLevel * share);
  return {
    className,
    ability: castingAbilities[className] ?? 'wis',
    ...(casterLevel && { casterLevel }),
    slots: Array.from(slots, (count) => count ?? 0),
    spells: spells.slice(0, 500),
  };
}

export function readSpells(
  reading: Reading,
  lists: string[],
  classes: Sheet['classes'],
): Pick<Sheet, 'spellLike' | 'spellcasting' | 'casterLevel'> {
  const spellLike = readSpellLike(reading).slice(0, 200);
  const typical = reading.descriptions.filter(
    ({ name }) => name.startsWith('Typical') && claims(reading, /\bspells\b/i),
  );
  const spellcasting = [...lists, ...typical.map(({ text }) => text)]
    .slice(0, 10)
    .map((list) => readSpellcasting(list, paragraphOf(reading, 'Spells'), classes));
  if (
    spellLike.length + spellcasting.length === 0 &&
    /\bspell-like abilities|\bspells\b|psionics/i.test(reading.fields.specialAttacks ?? '')
  ) {
    reading.remark('unread', 'It has spells or spell-like abilities, and the text does not list them.');
  }
  return {
    spellLike,
    spellcasting,
    casterLevel: Math.max(0, ...[...spellcasting, ...spellLike].map(({ casterLevel = 0 }) => casterLevel)),
  };
}
