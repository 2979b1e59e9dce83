import { stack } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Breakdown, Term } from '../../../model/breakdown';
import type { Creature } from '../../../model/creature';
import { flagged } from '../../../model/flags';
import type { ReturnSpell } from '../../../model/return-spell';
import { formatSpan } from '../../../model/time';
import { sentenceCase } from '../../../model/words';
import { loseLevel } from '../drain/level-loss';
import { keepSurvivableLevels, RETURNING } from '../drain/negative-levels';
import { cureAllAbilityDamage, liftScoresFromZero, lowerAbility } from '../../creature/injury/abilities';
import { attach, detach, endEffects } from '../../creature/effects';
import { chronicle, setLife } from '../../creature/injury/life';
import { hitPoints, setHitPoints } from '../../creature/injury/thresholds';
import {
  newBodyMade,
  returnCost,
  returned,
  returnFailed,
  returnWeighed,
  type ReturnContext,
  type ReturnCost,
} from '../../points/return';
import { markMilestone } from '../../creature/milestones';
import { maxHp } from '../../creature/statistics/numbers';
import { deathOf, reachOf, timeDead, timeLeft } from './time-dead';
import { loseHalfTheSpells } from './lost-spells';
import type { Chapter } from '../../../engine/house-rule';
import { byTheBook } from '../../../engine/points';

/** Constitution with ability damage set aside, since damage does not keep anyone dead. */
export const lastingConstitution = (table: Table, creature: Creature): number =>
  (table.stats(creature).score('con') ?? 0) + (creature.abilityDamage.con ?? 0);

export interface ReturnPlan {
  /** Clauses that say why it cannot work. */
  obstacles: string[];
  failure: Breakdown;
  cost: ReturnCost;
  /** Rounds until it is too late at this caster level. */
  timeLeft: number;
}

export function planReturn(table: Table, creature: Creature, spell: ReturnSpell, casterLevel: number): ReturnPlan {
  const { sheet, name } = creature;
  const death = deathOf(creature);
  const { now } = table.state;
  const left = timeLeft(now, death, spell, casterLevel);
  const cost = table.rules.decide(returnCost, { table, creature, spell });
  const obstacles = [
    casterLevel < spell.lowestCasterLevel && `it takes a caster level of at least ${spell.lowestCasterLevel}`,
    left < 0 &&
      `${name} has been dead for ${formatSpan(timeDead(now, death, spell))}, and ${spell.days ? 'the spell' : `caster level ${casterLevel}`} reaches back ${formatSpan(reachOf(spell, casterLevel))}`,
    death.deathEffect && !spell.undoesDeathEffects && `${name} was killed by a death effect`,
    death.undead && !spell.undoesDeathEffects && `${name} was made undead`,
    death.oldAge && `${name} died of old age`,
    death.body === 'destroyed' && spell.needs !== 'nothing' && 'nothing is left of the body',
    death.body === 'remains' && spell.needs === 'whole' && 'the body is not whole',
    spell.cannotReturn.includes(sheet.type) &&
      !sheet.subtypes.includes('native') &&
      `it does not work on the ${sheet.type.toLowerCase()} type`,
    cost.obstacle,
  ].filter((obstacle) => typeof obstacle === 'string');
  const { failure } = table.rules.pipe(returnWeighed, { table, creature, spell, obstacles, failure: [] as Term[] });
  return { obstacles, failure: stack(failure), cost, timeLeft: left };
}

function fails(table: Table, creature: Creature, { failure }: ReturnPlan): boolean {
  if (failure.total <= 0) return false;
  const roll = table.roll({ by: creature, label: 'Roll to come back', sides: 100, against: `above ${failure.total}` });
  table.log?.('plain', `${creature.name} rolls `, stack([roll]), ' to come back, needing more than ', failure, '.');
  return roll.amount <= failure.total;
}

export function returnToLife(table: Table, creature: Creature, spell: ReturnSpell, plan: ReturnPlan): void {
  if (fails(table, creature, plan)) {
    table.log?.('death', `${sentenceCase(spell.name)} fails, and ${creature.name} stays dead.`);
    chronicle(table, creature, 'death', `${sentenceCase(spell.name)} failed`);
    return table.rules.fire(returnFailed, { table, creature, spell });
  }
  table.log?.('heal', `${creature.name} comes back to life through ${spell.name}.`);
  markMilestone(table, 'death');
  chronicle(table, creature, 'return', `Came back through ${spell.name}`);
  creature.death = null;
  creature.wounds = creature.nonlethal = 0;
  setLife(table, creature, 'up');
  // A score of 0 would kill again while the cost is paid, and the cost may bring another to 0.
  liftScoresFromZero(table, creature);
  if (spell.fullHitPoints) {
    cureAllAbilityDamage(table, creature);
    endEffects(table, creature, ['disease']);
  }
  if (spell.newBody) table.rules.fire(newBodyMade, { table, creature, spell });
  plan.cost.pay();
  liftScoresFromZero(table, creature);
  keepSurvivableLevels(table, creature);
  if (!spell.fullHitPoints) {
    setHitPoints(table, creature, table.stats(creature).level);
    loseHalfTheSpells(table, creature);
  }
  applyRulesOfReturn({ table, creature, spell });
}

/** Rules may wound or heal a creature as it returns. What lowers its maximum leaves it the spell's hit points. */
function applyRulesOfReturn(context: ReturnContext): void {
  const { table, creature } = context;
  const [hp, wounds] = [hitPoints(table, creature), creature.wounds];
  attach(table, creature, {
    key: RETURNING,
    name: 'Coming back',
    features: [{ parts: flagged('cannot-fall') }],
    ends: null,
  });
  table.rules.fire(returned, context);
  if (creature.life === 'dead') return;
  keepSurvivableLevels(table, creature);
  const taken = creature.wounds - wounds;
  const most = maxHp(table.stats(creature)).total;
  if (wounds > 0) setHitPoints(table, creature, Math.min(hp, most) - taken);
  detach(table, creature, ({ key }) => key === RETURNING);
}

export const returning: Chapter = {
  changes: [
    byTheBook(returnCost, ({ table, creature, spell }) => {
      const stats = table.stats(creature);
      if (!spell.costsLevel) return { says: 'loses nothing', pay() {} };
      if (stats.level > 1) return { says: 'loses a level', levels: 1, pay: () => loseLevel(table, creature, false) };
      const frail = lastingConstitution(table, creature) <= 2;
      return {
        says: 'loses 2 Constitution',
        obstacle: frail ? `${creature.name} has too little Constitution to lose 2 more` : undefined,
        pay: () => lowerAbility(table, creature, 'con', 2),
      };
    }),
  ],
};
