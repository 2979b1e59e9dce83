import { groupBy } from 'es-toolkit';
import { bonusSpells, castingOf, rowAt } from '../../../model/tables/spell-tables';
import type { Chapter } from '../../../engine/house-rule';
import { stage } from '../../../engine/points';
import type { Spellcasting } from '../../../model/power';
import { abilityModifier } from '../../../model/vocabulary';
import { sheetDerived, type Caster, type SheetDraft } from '../../points/building';
import { spellsPerDay } from '../../points/powers';

function fill(draft: SheetDraft, caster: Caster, casting: Spellcasting): void {
  const { characterClass, ability, domains, specialty } = caster;
  const tables = castingOf(characterClass.name, ability, characterClass.casting === 0.5);
  const { known = [], prepared = [] } = draft.creature.spellChoices?.[casting.className] ?? {};
  const score = draft.sheet.abilities[ability] ?? 0;
  const { row } = draft.rules.pipe(spellsPerDay, { ...draft, caster, row: rowAt(tables.perDay, caster.level) });
  const extra = (level: number) => Number(Boolean(specialty)) + Number(domains.length > 0 && level > 0);
  const slots = row.map((own, level) =>
    own === null || score < 10 + level ? 0 : own + bonusSpells(abilityModifier(score), level) + extra(level),
  );
  casting.slots = slots.slice(0, slots.findLastIndex((count) => count > 0) + 1);
  if (tables.known) {
    casting.mostKnown = rowAt(tables.known, caster.level).map((most, level) => (slots[level] ? (most ?? 0) : 0));
    casting.spells = known.filter(({ level }) => slots[level]).map((spell) => ({ ...spell }));
    return;
  }
  const fitting = slots.flatMap((count, level) => prepared.filter((spell) => spell.level === level).slice(0, count));
  casting.spells = Object.values(groupBy(fitting, ({ level, name }) => `${level} ${name}`)).flatMap((same) =>
    same.slice(0, 1).map((spell) => ({ ...spell, prepared: same.length })),
  );
}

export const spellSlots: Chapter = {
  changes: [
    stage(sheetDerived.spells, 'add', (draft) => {
      for (const caster of draft.casters) {
        const casting = draft.sheet.spellcasting.find(({ className }) => className === caster.characterClass.name);
        if (casting) fill(draft, caster, casting);
      }
    }),
  ],
};
