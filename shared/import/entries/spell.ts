import { saveNamed, SpellDefinition } from '../../content/spells/definition';
import type { BookEntry } from '../../model/book-entry';
import { described } from '../../model/entry';
import { powerSchema } from '../../model/power';
import { schools, statNames } from '../../model/vocabulary';
import { listed, sentenceCase } from '../../model/words';
import { isAim, isLabelled, readHeader, schoolIn, valueOf, type Figure } from './header';
import { paragraphsOf } from './lines';
import { plain, summaryOf, type Reading } from './reading';
import { draftOf } from './spell-effect';
import { pastedPower } from './power';

// prettier-ignore
const CLASSES: Record<string, string> = { brd: 'Bard', clr: 'Cleric', drd: 'Druid', pal: 'Paladin', rgr: 'Ranger', sor: 'Sorcerer',
  wiz: 'Wizard', asn: 'Assassin', blk: 'Blackguard', adp: 'Adept' };

/** “Clr 3, Sor/Wiz 2, Fire 3”, by the name of each class or domain. */
export function levelsIn(line: string): Record<string, number> {
  const levels: Record<string, number> = {};
  for (const [, lists = '', level] of line.matchAll(/(\p{L}[\p{L}/ .’'-]{0,60}?) ?(\d)\b/gu))
    for (const list of lists.toLowerCase().split('/')) {
      const word = list.replace(/\.| domain$/g, '').trim();
      if (word) levels[Object.hasOwn(CLASSES, word) ? (CLASSES[word] as string) : sentenceCase(word)] = Number(level);
    }
  return levels;
}

/** The figures of the entry of this name, for a spell that is “like” another. */
export type FiguresOf = (name: string) => readonly Figure[] | undefined;

const USUAL = {
  spells: ['Components', 'Casting time', 'Range', 'Target', 'Duration', 'Saving throw', 'Spell resistance'],
  powers: ['Display', 'Manifesting time', 'Range', 'Target', 'Duration', 'Saving throw', 'Power resistance'],
};
const LIKE =
  /\b(?:(?:functions?|works?|is)(?: just| exactly| much)? (?:like|as|similarly to|similar to)|^As) (?:an? |the )?([\p{L}’'/ -]{3,60})/mu;

/** The longest run of the words after “functions like” that names an entry. */
function modelOf(description: string, figuresOf: FiguresOf) {
  const words = LIKE.exec(description.replaceAll('*', '').slice(0, 600))?.[1]?.trim().split(' ') ?? [];
  for (; words.length > 0; words.pop()) {
    const figures = figuresOf(words.join(' '));
    if (figures) return { name: words.join(' '), figures };
  }
}

/** A spell that is like another prints only the lines that differ. */
function completed(own: Figure[], usual: string[], description: string, figuresOf: FiguresOf, guesses: string[]) {
  const slotOf = (label: string) => usual.indexOf(isAim(label) ? 'Target' : label);
  const lacks = ([label]: Figure) => slotOf(label) >= 0 && !own.some(([held]) => slotOf(held) === slotOf(label));
  const isPersonal = /^personal$/i.test(valueOf(own, 'Range') ?? '');
  const wanted = usual.slice(0, isPersonal ? -2 : undefined).filter((label) => lacks([label, '']));
  const model = wanted.length > 0 ? modelOf(description, figuresOf) : undefined;
  const taken = model?.figures.filter(lacks) ?? [];
  if (taken.length > 0)
    guesses.push(`It has the ${listed(taken.map(([label]) => label.toLowerCase()))} of ${model?.name}.`);
  const missing = wanted.filter((label) => label !== 'Target' && !valueOf(taken, label));
  if (!model && missing.length > 0)
    guesses.push(
      `It gives no ${listed(
        missing.map((label) => label.toLowerCase()),
        'or',
      )}.`,
    );
  const place = ([label]: Figure) => (label === 'Level' ? -1 : slotOf(label) < 0 ? usual.length : slotOf(label));
  return [...own, ...taken].sort((one, other) => place(one) - place(other));
}

/** Reads a spell or a psionic power. */
export function readSpell({ kind, name, source, text }: BookEntry, figuresOf: FiguresOf): Reading {
  const guesses: string[] = [];
  const lines = text.split('\n').map((line) => line.trim());
  const first = Math.max(0, lines.slice(0, 8).findIndex(isLabelled));
  const brief = lines.slice(0, first).join(' ').replaceAll('*', '').replace(/\s+/g, ' ').trim();
  const header = readHeader(lines.slice(first));
  const description = paragraphsOf(header.rest);
  const figures = completed(
    header.figures,
    USUAL[kind === 'powers' ? kind : 'spells'],
    description,
    figuresOf,
    guesses,
  );

  const school = schoolIn(brief);
  if (!school)
    guesses.push(kind === 'spells' ? 'It names no school, so it counts as universal.' : 'It names no discipline.');
  const within = [...brief.toLowerCase().matchAll(/[([]([^()[\]]{1,100})[)\]]/g)].flatMap(([, words = '']) =>
    words.split(/,| or /),
  );
  const tags = [
    school ?? 'universal',
    ...within.map((tag) => tag.trim()).filter((tag) => tag && !tag.includes('see text')),
  ];
  const levels = levelsIn(plain(valueOf(figures, 'Level') ?? ''));
  if (Object.keys(levels).length === 0) guesses.push('It gives no level, so it is on no class’s list.');
  const save = saveNamed({ save: valueOf(figures, 'Saving throw') }) ?? null;
  const resistance = valueOf(figures, 'Spell resistance') ?? valueOf(figures, 'Power resistance');
  const [range, duration] = [valueOf(figures, 'Range') ?? null, valueOf(figures, 'Duration') ?? null];
  const common = {
    brief,
    figures,
    guesses,
    filters: [
      ...tags,
      ...Object.entries(levels).map(([list, level]) => `${list.toLowerCase()} ${level}`),
      ...(save ? [statNames[save].toLowerCase()] : []),
    ],
    facts: () => ({
      school: school ?? null,
      levels,
      save,
      spellResistance: /\byes\b/i.test(resistance ?? ''),
      range,
      duration,
    }),
  };
  const summary = summaryOf(description);
  const draft = draftOf(
    { name, summary, text: description, tags: tags.slice(1).join(' ') || undefined },
    figures,
    guesses,
  );
  const leftToDm = [
    draft.does?.length
      ? 'Apply whatever it does beyond the damage or healing that was read.'
      : 'Apply what its text says.',
  ];
  if (kind === 'powers') {
    const powers = pastedPower(draft, school, levels, figures, guesses);
    return { ...common, ...described(description, true, leftToDm), content: { powers } };
  }
  const ofSchool = schools.find((each) => each === school) ?? 'universal';
  const level = levels.Wizard ?? levels.Cleric ?? Object.values(levels)[0] ?? 0;
  const defined = new SpellDefinition(ofSchool, { ...draft, levels: { wiz: level } }, () => undefined);
  const power = powerSchema.safeParse(defined.power).data;
  if (!power) guesses.push('Its figures are out of range, so casting it only spends the slot.');
  return {
    ...common,
    ...described(description, true, leftToDm),
    content: { spells: { name, summary, source: source || undefined, school: ofSchool, levels, power } },
  };
}
