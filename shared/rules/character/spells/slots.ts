import { bonusSpells, DEFAULT_SPELL_TABLE, rowAt, spellTables } from '../../../model/tables/spell-tables';
import type { Ruleset } from '../../../engine/ruleset';
import type { CharacterClass } from '../../../model/content';
import type { Creature } from '../../../model/creature';
import type { Sheet } from '../../../model/sheet';
import { abilityModifier } from '../../../model/vocabulary';
import { contentFor } from '../../creature/content';
import type { Caster } from '../../points/building';
import { spellsPerDay } from '../../points/powers';

export const tablesOf = ({ spellTable = DEFAULT_SPELL_TABLE }: CharacterClass) => spellTables[spellTable];

export const trimmed = (slots: number[]): number[] => slots.slice(0, slots.findLastIndex((count) => count > 0) + 1);

/** A class that gains half a caster level for each level has no spells before its 4th. */
export const castsAt = ({ casting }: CharacterClass, level: number): boolean =>
  casting !== undefined && level >= (casting === 0.5 ? 4 : 1);

/** Spells a day by spell level, with bonus spells and the slot of a domain or a specialty. */
export function slotsFor(rules: Ruleset, creature: Creature, caster: Caster, score: number, hasDomains: boolean) {
  const { row } = rules.pipe(spellsPerDay, {
    creature,
    caster,
    row: rowAt(tablesOf(caster.characterClass).perDay, caster.level),
  });
  const extra = (level: number) => Number(Boolean(caster.specialty)) + Number(hasDomains && level > 0);
  return trimmed(
    row.map((own, level) =>
      own === null || score < 10 + level ? 0 : own + bonusSpells(abilityModifier(score), level) + extra(level),
    ),
  );
}

/** What the book gives a sheet of totals in each class that casts. A prestige class advances the first of them. */
export function castingByTheBook(
  rules: Ruleset,
  creature: Creature,
  { classes, abilities }: Pick<Sheet, 'classes' | 'abilities'>,
) {
  const known = classes.flatMap(({ name, level }) => {
    const characterClass = contentFor(rules, creature).classes.get(name);
    return characterClass ? { className: name, characterClass, level } : [];
  });
  const advanced = known.flatMap(
    ({ characterClass, level }) => characterClass.advancesCasting?.filter((each) => each <= level) ?? [],
  ).length;
  return known
    .filter(({ characterClass }) => characterClass.casting)
    .flatMap(({ className, characterClass, level: own }, index) => {
      const level = own + (index === 0 ? advanced : 0);
      if (!castsAt(characterClass, level)) return [];
      const { casting = 0, castingAbility: ability = 'int', domains } = characterClass;
      const casterLevel = Math.floor(level * casting);
      const caster = { characterClass, level, casterLevel, ability, domains: [] };
      const slots = slotsFor(rules, creature, caster, abilities[ability] ?? 0, Boolean(domains));
      return { className, ability, casterLevel, slots };
    });
}
