import type { Chapter } from '../../engine/house-rule';
import { on } from '../../engine/points';
import type { Table } from '../../engine/table';
import type { Creature, Effect } from '../../model/creature';
import { after } from '../creature/agenda';
import { attach, endEffect } from '../creature/effects';
import { LASTING } from '../creature/provenance';
import { casterLevel } from '../creature/statistics/numbers';
import { effectDispelled, effectEnded, type NewEffect } from '../points/effects';
import { combatantOf, currentFight, placeBehind } from './order';
import { removeFromFight } from './turns';

/** The spell that keeps a summoned creature here. */
export const summoning = {
  key: 'summoned',
  name: 'Summoned',
  summary: 'It vanishes when this ends or is dispelled.',
  tags: [LASTING],
  origin: 'spell',
  descriptors: ['conjuration', 'summoning'],
} satisfies Partial<NewEffect>;

export const isSummoning = ({ key }: Effect): boolean => key === summoning.key;

/** Where the summoner's caster level is unknown: most such spells last a round a level. */
export const casterLevelLasting = (rounds: number): number => Math.max(1, Math.min(rounds, 20));

/** Summoned creatures act at once, on their summoner's count, and vanish when the spell ends, dead or alive. */
export function summon(table: Table, creatures: Creature[], rounds: number): void {
  const { active } = currentFight(table);
  const summoner = active === null ? undefined : table.creature(active);
  if (summoner) placeBehind(table, creatures, summoner);
  const level = summoner?.sheet.casterLevel ? casterLevel(table.stats(summoner)).total : casterLevelLasting(rounds);
  const casting = { source: summoner?.id, power: `summons-${creatures[0]?.id}`, casterLevel: Math.max(1, level) };
  for (const creature of creatures) {
    combatantOf(table, creature).summoned = true;
    attach(table, creature, { ...structuredClone(summoning), ...casting, ends: after(table, rounds) });
  }
}

export const summons: Chapter = {
  changes: [
    on(effectEnded, ({ table, creature, effect }) => {
      if (!isSummoning(effect) || !table.state.fight?.combatants[creature.id]?.summoned) return;
      table.log?.('plain', `${creature.name} vanishes.`);
      removeFromFight(table, creature.id);
    }),
    // All that one spell brought go with it.
    on(effectDispelled, ({ table, effect }) => {
      if (!isSummoning(effect) || effect.power === undefined) return;
      for (const other of Object.values(table.state.creatures)) {
        const same = other.effects.find(({ power }) => power === effect.power);
        if (same) endEffect(table, other, same.id);
      }
    }),
  ],
};
