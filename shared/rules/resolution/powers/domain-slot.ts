import type { Spellcasting } from '../../../model/power';
import type { Stats } from '../../creature/statistics/stats';
import { catalogueOf, domainsOf, listOf } from './repertoire';
import { castingsLeft, preparedKey, spentOf, type ListedSpell } from './resources';

/** The spell in a level's domain slot: one that only a domain gives, or else the first of a built caster's domain spells. */
function domainSpell(stats: Stats, { className, spells }: Spellcasting, level: number): ListedSpell | undefined {
  const domains = level > 0 ? domainsOf(stats, className) : [];
  if (domains.length === 0) return undefined;
  const isOn = (list: string, { name }: ListedSpell) =>
    (catalogueOf(stats).entryNamed(name)?.levels[list] ?? Infinity) <= level;
  const held = spells.filter((spell) => spell.level === level);
  const granted = held.filter((spell) => domains.some((domain) => isOn(domain, spell)));
  return (
    held.find(({ domain }) => domain) ??
    granted.find((spell) => !isOn(listOf(stats, className), spell)) ??
    (stats.creature.build && granted[0])
  );
}

export const tradedKey = (casting: Spellcasting, spell: ListedSpell): string => `traded:${preparedKey(casting, spell)}`;

/** Whether its next casting is the copy in the domain slot, which is the first to be cast. */
export const comesFromDomainSlot = (
  stats: Stats,
  creature: Stats['creature'],
  casting: Spellcasting,
  spell: ListedSpell,
): boolean =>
  domainSpell(stats, casting, spell.level) === spell &&
  spentOf(creature, preparedKey(casting, spell)) <= spentOf(creature, tradedKey(casting, spell));

/** The prepared spells that can make way for another. What is in a domain slot cannot, and is the first copy to be cast. */
export function tradeableSpells(stats: Stats, creature: Stats['creature'], casting: Spellcasting): ListedSpell[] {
  return casting.spells.filter((spell) => {
    const { left } = castingsLeft(creature, casting, spell);
    return left > (comesFromDomainSlot(stats, creature, casting, spell) ? 1 : 0);
  });
}
