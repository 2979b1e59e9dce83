import { defineHouseRule } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { integer, toggle } from '../../engine/settings';
import type { Spellcasting } from '../../model/power';
import { sheetDerived } from '../../rules/points/building';
import { powerPrepared } from '../../rules/points/powers';

const prays = ({ className }: Spellcasting) => /^(cleric|druid)$/i.test(className);

export const empoweredPreparation = defineHouseRule({
  id: 'empowered-preparation',
  title: 'Prayed-for spells are stronger',
  kind: 'auto',
  presets: ['young-lords'],
  book: 'Clerics and druids prepare all their spells, and cast them at their own level.',
  says: ({ levels, mustPrepare }) =>
    `A spell that a cleric or a druid prepared is cast at caster level + ${levels}.${mustPrepare ? '' : ' A slot left open casts any spell on the class’s list, at the normal level.'}`,
  ruling: 'Preparing is optional, unless you say otherwise. Open slots are kept for built characters.',
  settings: { levels: integer('Caster levels added', 1), mustPrepare: toggle('Every spell must be prepared', false) },
  changes: ({ levels, mustPrepare }) => [
    stage(sheetDerived.spells, 'adjust', ({ sheet }) => {
      if (!mustPrepare) for (const casting of sheet.spellcasting.filter(prays)) casting.open = 'class';
    }),
    stage(powerPrepared, 'caster level', (use) => {
      if (!use.prepared || !use.casting || !prays(use.casting)) return;
      use.casterLevel += levels;
      use.table.log?.('plain', `It was prepared, so the caster level is ${use.casterLevel}.`);
    }),
  ],
});
