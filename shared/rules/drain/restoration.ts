import { refuse } from '../../engine/refusal';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { DAY, formatSpan } from '../../model/time';
import { abilities, statNames, type Ability } from '../../model/vocabulary';
import { endEffects } from '../effects/effects';
import { restoreLevel } from './level-loss';
import { removeNegativeLevels } from './negative-levels';

function restoreOneLevel(table: Table, creature: Creature, casterLevel: number): void {
  const permanent = creature.negativeLevels.find(({ kind }) => kind === 'permanent');
  if (permanent) return removeNegativeLevels(table, creature, ({ id }) => id === permanent.id);
  const lost = creature.lostLevels.at(-1);
  if (!lost) return;
  const since = table.state.now - lost.at;
  if (since <= casterLevel * DAY) restoreLevel(table, creature);
  else
    table.log?.(
      'cue',
      `The level that ${creature.name} lost ${formatSpan(since)} ago is beyond caster level ${casterLevel}.`,
    );
}

function restoreOneAbility(table: Table, creature: Creature): void {
  const drained = abilities.filter((ability) => creature.abilityDrain[ability]);
  const options = Object.fromEntries(drained.map((ability) => [ability, statNames[ability]])) as Record<
    Ability,
    string
  >;
  const ability =
    drained.length > 1 ? table.choose(creature, 'Which drained ability comes back?', options) : drained[0];
  if (ability) delete creature.abilityDrain[ability];
}

export function castRestoration(table: Table, creature: Creature, casterLevel: number): void {
  if (creature.life === 'dead') refuse(`${creature.name} is dead, and restoration works only on the living.`);
  table.log?.('heal', `Restoration is cast on ${creature.name} at caster level ${casterLevel}.`);
  removeNegativeLevels(table, creature, ({ kind }) => kind === 'drain' || kind === 'fading');
  restoreOneLevel(table, creature, casterLevel);
  restoreOneAbility(table, creature);
  creature.abilityDamage = {};
  endEffects(table, creature, ['fatigued', 'exhausted']);
  table.changed(creature);
}
