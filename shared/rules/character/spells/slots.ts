import {
  bonusSpells,
  DEFAULT_SPELL_TABLE,
  rowAt,
  spellTables,
  tableFromRows,
  type SpellTables,
} from '../../../model/tables/spell-tables';
import type { Ruleset } from '../../../engine/ruleset';
import type { CharacterClass } from '../../../model/content';
import type { Creature } from '../../../model/creature';
import type { Sheet } from '../../../model/sheet';
import { abilityModifier } from '../../../model/vocabulary';
import { contentFor } from '../../creature/content';
import type { Caster } from '../../points/building';
import { spellsPerDay } from '../../points/powers';
import { castingLevels } from './advancement';

export function tablesOf({ spellTable = DEFAULT_SPELL_TABLE, ownSpells }: CharacterClass): SpellTables {
  if (!ownSpells) return spellTables[spellTable];
  const { perDay, known, spellbook } = ownSpells;
  return {
    perDay: tableFromRows(perDay),
    ...(known && { known: tableFromRows(known) }),
    ...(spellbook && { spellbook }),
  };
}

export const trimmed = (slots: number[]): number[] => slots.slice(0, slots.findLastIndex((count) => count > 0) + 1);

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

/** What the book gives a sheet of totals in each class that casts. */
export function castingByTheBook(
  rules: Ruleset,
  creature: Creature,
  { classes, abilities }: Pick<Sheet, 'classes' | 'abilities'>,
) {
  const known = classes.flatMap(({ name, level }) => {
    const characterClass = contentFor(rules, creature).classes.get(name);
    return characterClass ? { className: name, characterClass, level } : [];
  });
  return castingLevels(known, creature.build?.levels ?? []).map((caster) => {
    const { characterClass, ability, casterLevel } = caster;
    const className = known.find((each) => each.characterClass === characterClass)?.className ?? characterClass.name;
    const slots = slotsFor(
      rules,
      creature,
      { ...caster, domains: [] },
      abilities[ability] ?? 0,
      !!characterClass.domains,
    );
    return { className, ability, casterLevel, slots };
  });
}
