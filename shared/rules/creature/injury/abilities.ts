import { isEmptyObject } from 'es-toolkit';
import type { Chapter } from '../../../engine/house-rule';
import { on, stage } from '../../../engine/points';
import { creatureChanged, type Table } from '../../../engine/table';
import type { Breakdown } from '../../../model/breakdown';
import type { Creature } from '../../../model/creature';
import { modifiersIn } from '../../../model/passive-features';
import { abilities, physicalAbilities, statNames, type Ability, type ConditionId } from '../../../model/vocabulary';
import { effectArriving } from '../../points/effects';
import { holdCondition } from '../effects';
import { cached } from '../statistics/cached';

const lossOf = ({ abilityDamage, abilityDrain }: Creature, ability: Ability) =>
  (abilityDamage[ability] ?? 0) + (abilityDrain[ability] ?? 0);

export function harmAbility(
  table: Table,
  creature: Creature,
  ability: Ability,
  amount: Breakdown,
  drain = false,
): void {
  const stats = table.stats(creature);
  const kind = drain ? 'drain' : 'damage';
  const physical = physicalAbilities.some((each) => each === ability);
  const score = stats.score(ability);
  if (score === null || stats.immuneTo(`ability ${kind}`) || (physical && stats.immuneTo(`physical ability ${kind}`))) {
    return table.log?.('plain', `${creature.name} is immune to ${statNames[ability]} ${kind}.`);
  }
  const losses = drain ? creature.abilityDrain : creature.abilityDamage;
  losses[ability] = (losses[ability] ?? 0) + Math.max(0, Math.min(score, amount.total));
  table.changed(creature);
  table.log?.('harm', `${creature.name} takes `, amount, ` ${statNames[ability]} ${kind}.`);
}

export function cureAbilityDamage(table: Table, creature: Creature, ability: Ability, points: number): void {
  const damage = creature.abilityDamage[ability] ?? 0;
  if (damage === 0) return;
  if (points < damage) creature.abilityDamage[ability] = damage - points;
  else delete creature.abilityDamage[ability];
  for (const { priorLoss } of creature.effects)
    if (priorLoss?.[ability]) priorLoss[ability] = Math.min(priorLoss[ability], lossOf(creature, ability));
  table.changed(creature);
  table.log?.('heal', `${creature.name} regains ${Math.min(points, damage)} ${statNames[ability]}.`);
}

export function cureAllAbilityDamage(table: Table, creature: Creature): void {
  for (const ability of abilities) cureAbilityDamage(table, creature, ability, Infinity);
}

/** Takes back just enough damage, then drain, that no score is 0. */
export function liftScoresFromZero(table: Table, creature: Creature): void {
  for (const ability of abilities) {
    for (const losses of [creature.abilityDamage, creature.abilityDrain]) {
      while (table.stats(creature).score(ability) === 0 && losses[ability]) {
        losses[ability]--;
        table.changed(creature);
      }
    }
  }
}

/** Lowers a score for good: no magic gives it back. */
export function lowerAbility(table: Table, creature: Creature, ability: Ability, points: number): void {
  if (creature.sheet.abilities[ability] === null) return;
  creature.abilityLost[ability] = (creature.abilityLost[ability] ?? 0) + points;
  table.changed(creature);
  table.log?.('harm', `${creature.name} loses ${points} ${statNames[ability]} for good.`);
}

const collapse = cached((stats): ConditionId | null => {
  if (stats.score('int') === 0 || stats.score('wis') === 0 || stats.score('cha') === 0) return 'unconscious';
  if (stats.score('dex') === 0) return 'paralyzed';
  return stats.score('str') === 0 ? 'helpless' : null;
});

export const abilityLoss: Chapter = {
  changes: [
    stage(effectArriving, 'alter', (arrival) => {
      const { creature, effect } = arrival;
      if (!effect?.features || (isEmptyObject(creature.abilityDamage) && isEmptyObject(creature.abilityDrain))) return;
      const penalties = modifiersIn(effect.features).filter(({ amount }) => Number(amount) < 0);
      const prior = abilities
        .filter((ability) => lossOf(creature, ability) > 0 && penalties.some(({ stat }) => stat === ability))
        .map((ability) => [ability, lossOf(creature, ability)]);
      if (prior.length > 0) arrival.effect = { ...effect, priorLoss: Object.fromEntries(prior) };
    }),
    on(creatureChanged, ({ table, creature }) => {
      if (creature.life !== 'dead') holdCondition(table, creature, 'ability-at-zero', collapse(table.stats(creature)));
    }),
  ],
};
