import { defineHouseRule, memory } from '../../engine/house-rule';
import { offer, on, stage } from '../../engine/points';
import { integer } from '../../engine/settings';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { featuresFrom } from '../../model/feature-text';
import { offerOpportunity } from '../../rules/resolution/attacks/opportunity';
import { actions } from '../../rules/points/offers';
import { attach, detach } from '../../rules/creature/effects';
import { damaged } from '../../rules/points/injury';
import { isGone } from '../../rules/creature/injury/life';
import { concentrationDc } from '../../rules/points/powers';
import { rollSkill } from '../../rules/creature/statistics/skills';
import { skillChosen } from '../../rules/points/statistics';

const KEY = 'concentrating';
const held = memory('casting-concentration', { level: 0 });

const askLevel = (table: Table, creature: Creature) => table.number(creature, 'The spell’s level', 1, { max: 9 });

function concentrate(table: Table, creature: Creature): void {
  const level = askLevel(table, creature);
  held.set(table, creature, { level });
  detach(table, creature, ({ key }) => key === KEY);
  attach(table, creature, {
    key: KEY,
    name: 'Concentrating',
    summary: `On a spell of level ${level}.`,
    features: featuresFrom(KEY),
    ends: null,
  });
}

const verdict = (table: Table, creature: Creature, kept: boolean) =>
  table.log?.('cue', kept ? `${creature.name} can cast the spell.` : `${creature.name} loses the spell.`);

const group = 'Spells';

export const castingConcentration = defineHouseRule({
  id: 'casting-concentration',
  title: 'Concentration or Spellcraft',
  kind: 'tool',
  presets: ['young-lords'],
  book: 'Concentration is the only skill that keeps a spell going through a distraction.',
  says: ({ damageDc, defensiveDc }) =>
    `Damage calls for a check only during a casting or while a spell is maintained, at DC ${damageDc} + damage + spell level. Casting defensively is DC ${defensiveDc} + spell level. The better of Concentration and Spellcraft is used.`,
  ruling: 'Spellcraft counts only where the sheet lists it.',
  settings: { damageDc: integer('Base DC when damaged', 10), defensiveDc: integer('Base DC to cast defensively', 15) },
  changes: ({ damageDc, defensiveDc }) => [
    stage(concentrationDc, 'alter', (check) => {
      if (check.cause === 'hurt') check.dc = damageDc;
      if (check.cause === 'cast defensively') check.dc = defensiveDc;
    }),
    stage(skillChosen, 'swap', ({ skill, stats, candidates }) => {
      if (skill === 'concentration' && Object.hasOwn(stats.sheet.skills, 'spellcraft'))
        candidates.push({ skill: 'spellcraft' });
    }),
    offer(actions, {
      id: 'cast-defensively',
      label: 'Cast defensively',
      group,
      summary: 'A check in place of provoking attacks.',
      run({ table, creature }) {
        const dc = defensiveDc + askLevel(table, creature);
        verdict(table, creature, rollSkill(table, creature, 'concentration', dc, ['defensively']).made);
      },
    }),
    offer(actions, {
      id: 'cast-in-reach',
      label: 'Cast within reach of foes',
      group,
      summary: 'Select the foes who threaten the caster.',
      targets: 'many',
      run({ table, creature, targets }) {
        concentrate(table, creature);
        for (const foe of targets)
          if (foe !== creature && !isGone(creature)) offerOpportunity(table, foe, creature, 'casts a spell');
        if (table.stats(creature).features.has(KEY)) verdict(table, creature, true);
        detach(table, creature, ({ key }) => key === KEY);
      },
    }),
    offer(actions, {
      id: 'concentrate',
      label: 'Concentrate on a spell',
      group,
      summary: 'For a long casting or a spell that is maintained. End the effect when it is over.',
      run: ({ table, creature }) => concentrate(table, creature),
    }),
    on(damaged, ({ table, creature, lethal, nonlethal }) => {
      const stats = table.stats(creature);
      if (!stats.features.has(KEY)) return;
      const dc = damageDc + lethal + nonlethal + held.of(creature).level;
      if (!stats.is('helpless') && rollSkill(table, creature, 'concentration', dc).made) return;
      detach(table, creature, ({ key }) => key === KEY);
      verdict(table, creature, false);
    }),
  ],
});
