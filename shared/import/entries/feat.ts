import type { BookEntry } from '../../model/book-entry';
import type { Feat, Prerequisites } from '../../model/content';
import { described } from '../../model/entry';
import { modifying, type ModifierRecipe } from '../../model/passive-features';
import { skillNamed } from '../../model/tables/skills';
import { abilities, bonusTypes } from '../../model/vocabulary';
import { listed } from '../../model/words';
import { splitOutside } from '../stat-blocks/text';
import type { Figure } from './header';
import { paragraphsOf } from './lines';
import { plain, summaryOf, type Reading } from './reading';

/** What is neither a figure nor a known feat is left for the DM to judge. */
function prerequisitesIn(line: string, isFeat: (name: string) => boolean): Prerequisites {
  const needs: Prerequisites = {};
  const others: string[] = [];
  for (const item of splitOutside(plain(line).replace(/\.$/, ''), /[,;]/g).map((each) => each.replace(/^and /, ''))) {
    const [, words = '', figure] =
      /^(.*?):? \+?(\d{1,2})(?:st|nd|rd|th|\+| ranks?| or higher)?$/i.exec(item.toLowerCase()) ?? [];
    const amount = Number(figure);
    const ability = abilities.find(
      (each) =>
        words.startsWith(each) && /^(...|strength|dexterity|constitution|intelligence|wisdom|charisma)$/.test(words),
    );
    if (ability) needs.abilities = { ...needs.abilities, [ability]: amount };
    else if (/^(base attack( bonus)?|bab)$/.test(words)) needs.bab = amount;
    else if (words === 'caster level') needs.casterLevel = amount;
    else if (words === 'character level') needs.level = amount;
    else if (/^[a-z]+ level$/.test(words) && words !== 'manifester level')
      needs.classLevels = { [item.split(' ')[0] as string]: amount };
    else if (skillNamed(words) && !words.includes('any')) needs.skills = { ...needs.skills, [words]: amount };
    else if (isFeat(item)) needs.feats = [...(needs.feats ?? []), item];
    else others.push(item);
  }
  return others.length > 0 ? { ...needs, other: others.join(', ').slice(0, 300) } : needs;
}

// prettier-ignore
const ROLLS: Record<string, ModifierRecipe['stat']> = { fortitude: 'fort', reflex: 'ref', will: 'will', initiative: 'initiative' };
const PLAIN_BONUS = /^You (?:get|gain|receive|have) an? \+(\d{1,2}) (?:([a-z]+) )?bonus on (?:all )?([^.]+)\.(?: |$)/;

/** A first sentence that gives a bonus on skills, saves or initiative, with no circumstance. */
function bonusesIn(benefit: string): ModifierRecipe[] {
  const [, amount, word, on = ''] = PLAIN_BONUS.exec(plain(benefit)) ?? [];
  const type = bonusTypes.find((each) => each === word);
  const names = on
    .toLowerCase()
    .replace(/ (checks|saving throws|saves)\b/g, '')
    .split(/,? and |, /);
  const modifiers = names.flatMap((name): ModifierRecipe[] => {
    const base = { amount: Number(amount), ...(type && { type }) };
    if (Object.hasOwn(ROLLS, name)) return [{ ...base, stat: ROLLS[name] as ModifierRecipe['stat'] }];
    return /^[a-z ]+( \([a-z ]+\))?$/.test(name) && skillNamed(name) ? [{ ...base, stat: 'skills', when: [name] }] : [];
  });
  return modifiers.length === names.length ? modifiers : [];
}

export function readFeat({ name, source, text }: BookEntry, isFeat: (name: string) => boolean): Reading {
  const [typed = '', types = ''] = /^\[([^\]]{1,100})\]/.exec(text) ?? [];
  const lines = text.slice(typed.length).split('\n');
  const parted = lines.flatMap((line) =>
    /^(prerequisites?|benefits?|normal|special) ?:/i.test(line) ? ['', line] : line,
  );
  const paragraphs = paragraphsOf(parted.map((line) => line.trim())).split('\n\n');
  const part = (label: RegExp) => paragraphs.find((each) => label.test(each));
  const valueOf = (paragraph = '') => paragraph.replace(/^[^:]*: ?/, '');
  const needing = part(/^prerequisites? ?:/i);
  const benefit = valueOf(part(/^benefits? ?:/i));

  const groups = types
    .toLowerCase()
    .split(',')
    .map((each) => each.trim())
    .filter((each) => each && each !== 'general');
  if (/fighter (?:may|can) (?:select|choose|take)/i.test(text) && !groups.includes('fighter')) groups.push('fighter');
  const prerequisites = needing ? prerequisitesIn(valueOf(needing), isFeat) : undefined;
  const modifiers = bonusesIn(benefit);
  const guesses = [
    ...(modifiers.length > 0 ? [`It always gives this: “${summaryOf(benefit)}”`] : []),
    ...(prerequisites?.other
      ? [`The builder cannot check ${listed([`“${prerequisites.other}”`])}, and leaves that to you.`]
      : []),
  ];
  const feat: Feat = {
    name,
    summary: summaryOf(benefit),
    source: source || undefined,
    groups,
    prerequisites,
    ...(/its effects stack/i.test(text) && { stacks: true }),
    ...(modifiers.length > 0 && { features: [modifying(modifiers)] }),
  };
  const isAllRead = modifiers.length > 0 && summaryOf(benefit) === benefit;
  return {
    ...described(
      paragraphs.filter((each) => each !== needing).join('\n\n'),
      true,
      isAllRead ? [] : [modifiers.length > 0 ? 'Apply whatever it does beyond its first bonus.' : 'Apply its benefit.'],
    ),
    brief: types,
    figures: needing ? [['Prerequisites', valueOf(needing).replaceAll('*', '')] satisfies Figure] : [],
    filters: groups,
    guesses,
    facts: () => ({ groups, prerequisites: prerequisites ?? {} }),
    content: { feats: feat },
  };
}
