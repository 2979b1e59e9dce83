import type { Chapter } from '../../engine/house-rule';
import { on } from '../../engine/points';
import { creatureChanged, type Table } from '../../engine/table';
import type { Provenance } from '../../model/provenance';
import type { Creature, Effect, Moment } from '../../model/creature';
import { HOUR } from '../../model/time';
import { after } from '../creature/agenda';
import { attach, endEffect } from '../creature/effects';
import { isOfKind, LASTING } from '../creature/provenance';
import { casterLevel } from '../creature/statistics/numbers';
import { effectDispelled, effectEnded, type NewEffect } from '../points/effects';
import { combatantOf, currentFight, formGroup, placeBehind } from './order';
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

/** Seats creatures on their summoner's count, or has them share its roll if it has none yet. */
export function seatWith(table: Table, creatures: Creature[], summoner?: Creature | null): void {
  const place = summoner ? currentFight(table).combatants[summoner.id]?.place : undefined;
  if (!summoner || place === undefined) return;
  if (place === null) formGroup(table, [summoner, ...creatures]);
  else placeBehind(table, creatures, summoner);
}

/** They vanish when the spell ends. */
export function bindSummoned(table: Table, creatures: Creature[], spell: Provenance, ends: Moment | null): void {
  for (const creature of creatures) {
    combatantOf(table, creature).summoned = true;
    attach(table, creature, structuredClone({ ...summoning, ...spell, features: [{ id: summoning.key }], ends }));
    // A steed or a guard that stays for hours goes on the roster, and so outlasts the fight.
    if (creature.side === 'party' && ends && ends.at - table.state.now >= HOUR) table.state.party.push(creature.id);
  }
}

/** The DM's own summons, by whoever's turn it is. */
export function summon(table: Table, creatures: Creature[], rounds: number): void {
  const { active } = currentFight(table);
  const summoner = active === null ? undefined : table.creature(active);
  seatWith(table, creatures, summoner);
  const level = summoner?.sheet.casterLevel ? casterLevel(table.stats(summoner)).total : casterLevelLasting(rounds);
  const spell = { source: summoner?.id, castingId: `summons-${creatures[0]?.id}`, casterLevel: Math.max(1, level) };
  bindSummoned(table, creatures, spell, after(table, rounds));
}

/** A summoned creature does not die, and goes home instead. */
export const vanishesWhenDown = on(creatureChanged, ({ table, creature }) => {
  const spell = creature.life !== 'up' && table.state.creatures[creature.id]?.effects.find(isSummoning);
  if (spell) endEffect(table, creature, spell.id);
});

/** Ends the effects that match, whoever bears them. */
export function endEverywhere(table: Table, matches: (effect: Effect) => boolean): void {
  for (const { id, effects } of Object.values(table.snapshot(table.state.creatures)))
    for (const effect of effects.filter(matches))
      if (table.state.creatures[id]) endEffect(table, table.creature(id), effect.id);
}

export const summons: Chapter = {
  changes: [
    on(effectEnded, ({ table, creature, effect }) => {
      if (!isSummoning(effect)) return;
      const { state } = table;
      const combatant = state.fight?.combatants[creature.id];
      if (!combatant?.summoned && !state.party.includes(creature.id)) return;
      table.log?.('plain', `${creature.name} vanishes.`);
      endEverywhere(table, (each) => each.source === creature.id && isOfKind(each, 'spell'));
      if (state.party.includes(creature.id)) state.party = state.party.filter((id) => id !== creature.id);
      if (combatant) removeFromFight(table, creature.id);
      else delete state.creatures[creature.id];
    }),
    // All that one spell brought go with it.
    on(effectDispelled, ({ table, effect }) => {
      if (isSummoning(effect) && effect.castingId)
        endEverywhere(table, ({ castingId }) => castingId === effect.castingId);
    }),
  ],
};
