import { bonusSpells } from '../../model/tables/spell-tables';
import { defineHouseRule } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { abilityModifier } from '../../model/vocabulary';
import { countsAs } from '../../rules/creature/classes';
import { sheetDerived } from '../../rules/points/building';

export const sorcererBonusKnown = defineHouseRule({
  id: 'sorcerer-bonus-known',
  title: 'Charisma adds to spells known',
  kind: 'auto',
  presets: ['young-lords'],
  book: 'A sorcerer’s Charisma adds to spells a day, and not to spells known.',
  says: () => 'A sorcerer’s bonus spells from Charisma add to spells known as well as to spells a day.',
  settings: {},
  changes: () => [
    stage(sheetDerived.spells, 'adjust', (draft) => {
      for (const casting of draft.sheet.spellcasting) {
        if (!countsAs(draft, casting.className, 'sorcerer')) continue;
        const modifier = abilityModifier(draft.sheet.abilities[casting.ability]);
        casting.mostKnown = casting.mostKnown?.map((most, level) => most && most + bonusSpells(modifier, level));
      }
    }),
  ],
});
