import { groupBy } from 'es-toolkit';
import { rowAt } from '../../../model/tables/spell-tables';
import type { Chapter } from '../../../engine/house-rule';
import { stage } from '../../../engine/points';
import type { Spellcasting } from '../../../model/power';
import { sheetDerived, type Caster, type SheetDraft } from '../../points/building';
import { slotsFor, tablesOf } from './slots';
import { picksOf } from '../building/choices';

function fill(draft: SheetDraft, caster: Caster, casting: Spellcasting): void {
  const { rules, creature, sheet } = draft;
  const tables = tablesOf(caster.characterClass);
  const { known = [], prepared = [] } = creature.spellChoices?.[casting.className] ?? {};
  const slots = slotsFor(rules, creature, caster, sheet.abilities[caster.ability] ?? 0, caster.domains.length > 0);
  for (const { choice, slot } of picksOf(draft, draft.steps))
    if (slot?.className === casting.className && slot.level < slots.length)
      slots[slot.level] = Math.max(0, (slots[slot.level] ?? 0) + (choice.slots?.change ?? 0));
  casting.slots = slots;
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
