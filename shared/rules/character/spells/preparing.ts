import { prohibitedIn, SPECIALTY } from '../../../model/tables/specialists';
import type { Level } from '../../../model/build';
import type { SpellEntry } from '../../../model/content';
import { listed } from '../../../model/words';
import { isLevelIn } from '../../../model/level-classes';

/** What a built caster's slots may hold. Free of zod and the engine, as the spell lists are a page's to load. */

export interface Leanings {
  /** The spell list of its class. */
  list: string;
  domains: string[];
  /** Schools, in lower case. */
  specialty?: string;
  prohibited: string[];
}

export function leaningsOf(levels: readonly Level[], className: string, list = className): Leanings {
  const own = levels.filter((level) => isLevelIn(level, className));
  return {
    list,
    domains: own.flatMap(({ domains }) => domains),
    specialty: own[0]?.choices[SPECIALTY]?.toLowerCase(),
    prohibited: own.flatMap(prohibitedIn).map((school) => school.toLowerCase()),
  };
}

export const isDomainSpell = ({ domains }: Leanings, { levels }: SpellEntry, level: number): boolean =>
  domains.some((domain) => (levels[domain] ?? Infinity) <= level);

export const fillsExtraSlot = (leanings: Leanings, spell: SpellEntry, level: number): boolean =>
  spell.school === leanings.specialty || isDomainSpell(leanings, spell, level);

/** What the one extra slot of a spell level is kept for, in words, or nothing where there is no such slot. */
export const extraSlotFor = ({ domains, specialty }: Leanings, level: number): string | undefined =>
  specialty ?? (domains.length > 0 && level > 0 ? 'domain' : undefined);

/** Why these spells cannot all be prepared in so many slots of one level, or null. */
export function objectionTo(leanings: Leanings, spells: SpellEntry[], level: number, slots: number): string | null {
  const { list, domains, specialty, prohibited } = leanings;
  const barred = spells.find(({ school }) => prohibited.includes(school));
  if (barred) return `${barred.name} is of a prohibited school, ${barred.school}.`;
  if (spells.length > slots) return `There is no room at level ${level}. Remove a spell first.`;
  if (!extraSlotFor(leanings, level)) return null;
  const granted = spells.filter((spell) => isDomainSpell(leanings, spell, level));
  if (granted.filter(({ levels }) => (levels[list] ?? Infinity) > level).length > 1)
    return `Only the one domain slot of level ${level} can hold a spell that is not on the ${list.toLowerCase()} list.`;
  if (spells.length < slots || spells.some((spell) => fillsExtraSlot(leanings, spell, level))) return null;
  return `The last slot of level ${level} is for a spell of ${specialty ?? `the ${listed(domains, 'or')} domain`}.`;
}
