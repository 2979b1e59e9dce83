import type { Chapter } from '../../engine/house-rule';
import { on } from '../../engine/points';
import { adjusted } from '../../engine/stacking';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { DAY, HOUR, restLength } from '../../model/time';
import { abilities } from '../../model/vocabulary';
import { endEffects } from '../effects/effects';
import { enteredFight } from '../fight/points';
import { cureAbilityDamage } from '../injury/abilities';
import { canTend, healCheck } from '../injury/heal-skill';
import { heal } from '../injury/healing';
import { isGone, lifeChanged } from '../injury/life';
import { after, schedule, unschedule } from '../time/agenda';
import { easeExhaustion } from './fatigue';
import { naturalHealing, rested, type Rest, type RestContext } from './points';

/** `days` counts this one and those to come. */
export type RestPlan = { kind: Rest['kind']; harsh: boolean; days: number; healer: string | null };

const isRest = ({ kind }: { kind: string }) => kind === 'rest' || kind === 'breather';

function awaitWaking(table: Table, creature: Creature, plan: RestPlan, rounds: number): void {
  const label = plan.kind === 'night' ? 'A night’s rest ends' : 'A day of bed rest ends';
  schedule(table, creature, { kind: 'rest', label, due: after(table, rounds), data: { ...plan } });
}

export function beginRest(table: Table, creature: Creature, plan: RestPlan): void {
  unschedule(creature, isRest);
  if (table.stats(creature).is('exhausted'))
    schedule(table, creature, { kind: 'breather', label: 'Exhaustion eases', due: after(table, HOUR) });
  awaitWaking(table, creature, plan, restLength({ ...plan, days: 1 }));
}

function healsNaturally({ life, stable, sheet }: Creature): boolean {
  if (life === 'dying' || stable?.tended === false) return false;
  return sheet.type !== 'Construct' && (sheet.type !== 'Undead' || sheet.abilities.int !== null);
}

function isCaredFor(table: Table, creature: Creature, healerId: string | null): boolean {
  const healer = healerId === null || healerId === creature.id ? undefined : table.state.creatures[healerId];
  return !!healer && canTend(table, healer) && healCheck(table, healer, creature);
}

function recover(context: RestContext, healer: string | null): void {
  const { table, creature, rest } = context;
  const damaged = abilities.filter((ability) => creature.abilityDamage[ability]);
  if (creature.wounds === 0 && damaged.length === 0) return;
  if (!healsNaturally(creature)) return table.log?.('cue', `${creature.name} does not heal by resting.`);
  const inBed = rest.kind === 'bed' ? 2 : 1;
  const rate = inBed * (isCaredFor(table, creature, healer) ? 2 : 1);
  if (creature.wounds > 0) {
    const night = table.rules.figure(naturalHealing, context);
    const abed = adjusted(night, night.total * inBed, 'Doubled by bed rest');
    heal(table, creature, adjusted(abed, night.total * rate, 'Doubled by long-term care'), false);
  }
  for (const ability of damaged) cureAbilityDamage(table, creature, ability, rate);
}

export const resting: Chapter = {
  changes: [
    on(enteredFight, ({ table, creature }) => {
      if (!creature.timers.some(isRest)) return;
      unschedule(creature, isRest);
      table.log?.('plain', `The fight breaks ${creature.name}’s rest.`);
    }),
    on(lifeChanged, ({ creature }) => {
      if (isGone(creature)) unschedule(creature, isRest);
    }),
  ],
  timers: {
    breather: ({ table, creature }) => easeExhaustion(table, creature),
    rest({ table, creature, timer }) {
      const plan = table.snapshot(timer).data as RestPlan;
      const context = { table, creature, rest: { kind: plan.kind, harsh: plan.harsh } };
      recover(context, plan.healer);
      endEffects(table, creature, ['fatigued', 'exhausted']);
      table.rules.fire(rested, context);
      if (plan.days > 1) awaitWaking(table, creature, { ...plan, days: plan.days - 1 }, DAY);
    },
  },
};
