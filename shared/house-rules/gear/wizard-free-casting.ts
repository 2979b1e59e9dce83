import { defineHouseRule } from '../../engine/house-rule';
import { on, stage } from '../../engine/points';
import { integer, toggle } from '../../engine/settings';
import { creatureChanged } from '../../engine/table';
import type { Spellcasting } from '../../model/power';
import { plural } from '../../model/words';
import { countsAs, type Holder } from '../../rules/creature/classes';
import { sheetDerived } from '../../rules/points/building';
import { preparedKey, preparedLeft, slotKey, slotsHeld, spend } from '../../rules/resolution/powers/resources';

const wizardry = (holder: Holder, all: Spellcasting[]) =>
  all.find(({ className }) => countsAs(holder, className, 'wizard'));

export const wizardFreeCasting = defineHouseRule({
  id: 'wizard-free-casting',
  title: 'Wizards cast without preparing',
  kind: 'auto',
  presets: ['young-lords'],
  book: 'A wizard casts only what was prepared, once for each slot.',
  says: ({ least, forgets }) =>
    `A wizard casts any known spell from an empty slot. A prepared spell can be cast (caster level − spell level) times, and at least ${plural(least, 'time')}.${forgets ? ' Falling unconscious loses all that is prepared.' : ''}`,
  ruling:
    'The slots of lost spells are lost for the day too. Empty slots and repeated castings are kept for built characters.',
  settings: {
    least: integer('Castings of a prepared spell, at least', 1, { min: 1 }),
    forgets: toggle('Falling unconscious loses prepared spells', true),
  },
  changes: ({ least, forgets }) => [
    stage(sheetDerived.spells, 'adjust', ({ sheet, creature, rules }) => {
      const casting = wizardry({ creature, rules }, sheet.spellcasting);
      if (!casting) return;
      const { spells, slots, casterLevel = 1 } = casting;
      const unprepared = (creature.spellChoices?.[casting.className]?.known ?? []).filter(
        ({ name, level }) => slots[level] && !spells.some((spell) => spell.name === name && spell.level === level),
      );
      casting.open = 'listed';
      casting.spells = [
        ...spells.map((spell) => ({ ...spell, castings: Math.max(least, casterLevel - spell.level) })),
        ...unprepared,
      ];
    }),
    on(creatureChanged, ({ table, creature }) => {
      const casting = forgets && wizardry({ creature, rules: table.rules }, creature.sheet.spellcasting);
      if (!casting || !table.stats(creature).is('unconscious')) return;
      const lost = casting.spells.filter((spell) => preparedLeft(creature, casting, spell) > 0);
      for (const spell of lost) {
        spend(creature, slotKey(casting, spell.level), slotsHeld(creature, casting, spell));
        spend(creature, preparedKey(casting, spell), preparedLeft(creature, casting, spell));
      }
      if (lost.length > 0) table.log?.('harm', `${creature.name} loses ${plural(lost.length, 'prepared spell')}.`);
    }),
  ],
});
