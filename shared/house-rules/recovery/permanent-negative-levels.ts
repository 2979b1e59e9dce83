import { defineHouseRule } from '../../engine/house-rule';
import { replace, stage } from '../../engine/points';
import { integer } from '../../engine/settings';
import { plural } from '../../model/words';
import { drainFallsDue, restorationReach } from '../../rules/points/drain';
import { saveAgainstLevelsDue } from '../../rules/downtime/drain/negative-levels';
import { chronicle } from '../../rules/creature/injury/life';

export const permanentNegativeLevels = defineHouseRule({
  id: 'permanent-negative-levels',
  title: 'Permanent negative levels',
  kind: 'auto',
  presets: ['deaths-door', 'death-number'],
  book: 'After 24 hours a negative level goes, and takes a real level with it on a failed Fortitude save.',
  says: ({ restored }) =>
    `Energy drain never takes a real level. If you fail the save after 24 hours, the negative level becomes permanent. Restoration removes all your temporary negative levels and ${plural(restored, 'permanent one')}. You die at once if the two kinds together reach your level.`,
  ruling:
    'Permanent negative levels follow a character back from death, but always one too few to kill again. They stay if the rule is switched off.',
  settings: { restored: integer('Permanent ones that restoration removes', 1) },
  changes: ({ restored }) => [
    stage(restorationReach, 'alter', (reach) => {
      reach.levels = restored;
    }),
    replace(drainFallsDue, (context) => {
      const { table, creature } = context;
      for (const level of saveAgainstLevelsDue(context)) {
        level.kind = 'permanent';
        table.changed(creature);
        table.log?.('harm', `${creature.name}’s negative level is now permanent.`);
        chronicle(table, creature, 'drain', `A negative level from ${level.source} became permanent`);
      }
    }),
  ],
});
