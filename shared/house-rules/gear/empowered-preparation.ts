import { defineHouseRule } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { integer, toggle } from '../../engine/settings';
import type { Spellcasting } from '../../model/power';
import { countsAs, type Holder } from '../../rules/creature/classes';
import { sheetDerived } from '../../rules/points/building';
import { powerPrepared } from '../../rules/points/powers';

const prays = (holder: Holder, { className }: Spellcasting) => countsAs(holder, className, 'cleric', 'druid');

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
    stage(sheetDerived.spells, 'adjust', (draft) => {
      for (const casting of draft.sheet.spellcasting) if (!mustPrepare && prays(draft, casting)) casting.open = 'class';
    }),
    stage(powerPrepared, 'caster level', (use) => {
      if (!use.prepared || !use.casting || !use.creature || !prays(use.table.stats(use.creature), use.casting)) return;
      use.casterLevel += levels;
      use.table.log?.('plain', `It was prepared, so the caster level is ${use.casterLevel}.`);
    }),
  ],
});
