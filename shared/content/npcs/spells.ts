// The spells that an NPC knows and prepares.
import { memoize, sortBy, uniq, uniqBy } from 'es-toolkit';
import { initialsOf } from '../../model/alignment';
import type { CharacterClass, Prerequisites, SpellEntry } from '../../model/content';
import type { SpellChoices } from '../../model/item';
import type { Power } from '../../model/power';
import type { Sheet } from '../../model/sheet';
import { magicOf } from '../../rules/character/spells/advancement';
import { extraSlotFor, type Leanings } from '../../rules/character/spells/preparing';
import { tablesOf } from '../../rules/character/spells/slots';
import { listsInForce, type Building } from '../../rules/points/building';
import { catalogueOf } from '../../rules/resolution/powers/repertoire';
import { favoriteSpells } from '../monsters/improving/spells';
import type { Chance } from './chance';

export interface Spellcaster {
  building: Building;
  characterClass: CharacterClass;
  leanings: Leanings;
  sheet: Pick<Sheet, 'alignment' | 'type'>;
  chance: Chance;
}

const OPPOSED: Record<string, string> = { G: 'evil', E: 'good', L: 'chaotic', C: 'lawful' };

export const isForFights = (power?: Power): boolean =>
  !!power?.outcomes.some(({ kind }) => ['damage', 'ability', 'effect'].includes(kind));

/** By spell level, what it can take from its own list with the best first, and what fills its extra slot. */
function repertoireOf({ building, characterClass, leanings, sheet, chance }: Spellcaster) {
  const all = uniqBy(building.rules.decide(listsInForce, building).spells().toReversed(), ({ name }) => name).filter(
    ({ forbidden, school }) => !forbidden && !leanings.prohibited.includes(school),
  );
  const usual = magicOf(characterClass) === 'arcane' ? 'Wizard' : 'Cleric';
  const list = all.some(({ levels }) => leanings.list in levels) ? leanings.list : usual;
  const favorites = favoriteSpells(favoriteSpells(list).length > 0 ? list : usual, sheet.type).flat();
  const powerOf = memoize((name: string) => catalogueOf(building).spellNamed(name));
  const opposed = [...(initialsOf(sheet.alignment) ?? '')].flatMap((letter) => OPPOSED[letter] ?? []);
  const isOpposed = ({ name }: SpellEntry) => !!powerOf(name)?.tags?.some((each) => opposed.includes(each));
  const ranked = (spells: SpellEntry[]) => {
    const liked = favorites.flatMap((name) => spells.find((spell) => spell.name === name) ?? []);
    const rest = () =>
      sortBy(chance.shuffled(spells.filter((spell) => !liked.includes(spell) && !isOpposed(spell))), [
        (spell) => Number(!isForFights(powerOf(spell.name))),
      ]);
    return { liked: chance.jostled(liked, 3), rest };
  };
  return {
    at: (level: number) => all.filter(({ levels }) => levels[list] === level),
    /** At least `count` of them, if the list has so many. */
    best(level: number, count: number): SpellEntry[] {
      const { liked, rest } = ranked(this.at(level));
      return liked.length >= count ? liked : [...liked, ...rest()].slice(0, count);
    },
    extra(level: number): SpellEntry | undefined {
      const { liked, rest } = ranked(
        all.filter(({ levels, school }) =>
          leanings.specialty
            ? school === leanings.specialty && levels[list] === level
            : leanings.domains.some((domain) => levels[domain] === level),
        ),
      );
      return liked[0] ?? rest()[0];
    },
  };
}

type Chosen = SpellChoices['known'][number];

/** The spells that prerequisites ask for, within the `room` that each level has. */
function neededSpells(
  needs: readonly Prerequisites[],
  at: (level: number) => SpellEntry[],
  room: readonly number[],
): Chosen[] {
  const chosen: (SpellEntry & Chosen)[] = [];
  const hasRoom = (level: number) => chosen.filter((each) => each.level === level).length < (room[level] ?? 0);
  const wanted = sortBy(
    needs.flatMap(({ spells = [] }) => spells),
    [({ level = 0 }) => -level],
  );
  for (const { named, school, schools, level: least = 0, count = schools ?? 1 } of wanted) {
    if (!(named ?? school ?? schools)) continue;
    const counts = (spell: SpellEntry & Chosen) =>
      spell.level >= least &&
      (named
        ? spell.name.toLowerCase() === named.toLowerCase()
        : school
          ? spell.school === school
          : spell.school !== 'universal');
    for (const spell of room.flatMap((_, level) => at(level).map((each) => ({ ...each, level }))).filter(counts)) {
      const held = chosen.filter(counts);
      const isNew = held.every((each) => (schools ? each.school !== spell.school : each.name !== spell.name));
      if (held.length < count && isNew && hasRoom(spell.level)) chosen.push(spell);
    }
  }
  return chosen.map(({ name, level }) => ({ name, level }));
}

/** How many spells of each level a spellbook holds, beside those that are prepared. */
const IN_A_BOOK = 4;

/** `mostKnown` is for a class that does not prepare. */
export function chooseSpells(
  caster: Spellcaster,
  { slots, mostKnown }: Pick<Sheet['spellcasting'][number], 'slots' | 'mostKnown'>,
  needs: readonly Prerequisites[] = [],
): SpellChoices {
  const repertoire = repertoireOf(caster);
  const needed = neededSpells(needs, repertoire.at, mostKnown ?? slots.map((count) => (count > 0 ? Infinity : 0)));
  const known = (level: number, names: string[], most = Infinity) =>
    uniq([...needed.flatMap((each) => (each.level === level ? each.name : [])), ...names])
      .slice(0, most)
      .map((name) => ({ name, level }));
  const namesOf = (spells: readonly { name: string }[]) => spells.map(({ name }) => name);
  if (mostKnown)
    return {
      known: mostKnown.flatMap((most, level) =>
        most > 0 ? known(level, namesOf(repertoire.best(level, most)), most) : [],
      ),
      prepared: [],
    };
  const prepared = slots.flatMap((count, level) => {
    if (count === 0) return [];
    const hasExtra = !!extraSlotFor(caster.leanings, level);
    const extra = hasExtra && repertoire.extra(level);
    const best = repertoire.best(level, Math.min(count, 3));
    const usual = Array.from(
      { length: best.length > 0 ? count - Number(hasExtra) : 0 },
      (_, place) => best[place % best.length] as SpellEntry,
    );
    return [...(extra ? [extra] : []), ...usual].map(({ name }) => ({ name, level }));
  });
  if (!tablesOf(caster.characterClass).spellbook) return { known: [], prepared };
  const book = slots.flatMap((_, level) =>
    known(
      level,
      namesOf([
        ...prepared.filter((each) => each.level === level),
        ...(level === 0 ? repertoire.at(0) : repertoire.best(level, IN_A_BOOK).slice(0, IN_A_BOOK)),
      ]),
    ),
  );
  return { known: book, prepared };
}
