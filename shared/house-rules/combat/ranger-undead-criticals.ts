import { defineHouseRule } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { favoredEnemyBonus } from '../../content/classes/features/ranger';
import { swingPrepared } from '../../rules/points/attacks';

export const rangerUndeadCriticals = defineHouseRule({
  id: 'ranger-undead-criticals',
  title: 'Rangers find the undead’s weak spots',
  kind: 'auto',
  presets: ['high-stakes'],
  book: 'Undead are immune to critical hits.',
  says: () => 'A ranger whose favored enemy is undead can score critical hits on them.',
  ruling: 'The sheet needs the feature “favored enemy (undead)”. Sneak attacks still fail.',
  settings: {},
  changes: () => [
    stage(swingPrepared, 'critical range', (swing) => {
      const { table, creature, target } = swing;
      if (!swing.criticalProof || target.sheet.type !== 'Undead' || swing.situation('manoeuvre')) return;
      if (favoredEnemyBonus(table.stats(creature), table.stats(target)) > 0) swing.criticalProof = false;
    }),
  ],
});
