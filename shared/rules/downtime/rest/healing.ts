import { adjusted } from '../../../engine/stacking';
import type { Creature } from '../../../model/creature';
import { DAY, HOUR } from '../../../model/time';
import { abilities } from '../../../model/vocabulary';
import { cureAbilityDamage } from '../../creature/injury/abilities';
import { healCheck } from '../../fight/heal-skill';
import { heal } from '../../creature/injury/healing';
import { needsFirstAid } from '../../fight/recovery';
import { naturalHealing, type RestContext } from '../../points/rest';

/** A little under a day, so that an early night still counts. */
const BETWEEN_HEALINGS = DAY - 4 * HOUR;

function healsNaturally(creature: Creature): boolean {
  const { type, abilities: scores } = creature.sheet;
  return !needsFirstAid(creature) && type !== 'Construct' && (type !== 'Undead' || scores.int !== null);
}

/** The healing at the end of a night or a day of rest. `healer` gives long-term care. */
export function healByResting(context: RestContext, healer: Creature | null): void {
  const { table, creature, rest } = context;
  const { now } = table.state;
  const damaged = abilities.filter((ability) => creature.abilityDamage[ability]);
  if (creature.wounds === 0 && damaged.length === 0) return;
  if (!healsNaturally(creature)) return table.log?.('cue', `${creature.name} does not heal by resting.`);
  if (now < (creature.healsFrom ?? 0)) return table.log?.('cue', `${creature.name} has already had today’s healing.`);
  creature.healsFrom = now + BETWEEN_HEALINGS;
  const inBed = rest.kind === 'bed' ? 2 : 1;
  const rate = inBed * (healer && healCheck(table, healer, creature) ? 2 : 1);
  if (creature.wounds > 0) {
    const night = table.rules.figure(naturalHealing, context);
    const abed = adjusted(night, night.total * inBed, 'Doubled by bed rest');
    heal(table, creature, adjusted(abed, night.total * rate, 'Doubled by long-term care'), false);
  }
  for (const ability of damaged) cureAbilityDamage(table, creature, ability, rate);
}
