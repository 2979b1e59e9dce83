import type { Chapter } from '../../../engine/house-rule';
import { stage, byTheBook } from '../../../engine/points';
import { stack } from '../../../engine/stacking';
import { rollD20, succeeds } from '../../creature/statistics/checks';
import type { Stats } from '../../creature/statistics/stats';
import type { D20Roll } from '../../points/statistics';
import type { ReadyBlow } from './blows';
import {
  hitScored,
  swingPrepared,
  threatFigured,
  criticalHit,
  keenRange,
  naturalOne,
  type Strike,
  type Swing,
  type ThreatRange,
} from '../../points/attacks';

/** Rolls the attack once more, against the same Armor Class. */
export function rollAgain(strike: Strike, why: string, bonus = strike.bonus): D20Roll {
  const { table, creature, target, blow, armorClass } = strike;
  return rollD20(table, creature, 'attack', `${blow.attack.name}: ${why}`, bonus, armorClass.total, target, strike);
}

export function rollConfirmation(strike: Strike, confirms: (roll: D20Roll) => boolean = succeeds): D20Roll {
  const { table, creature, bonus, situation } = strike;
  const withBonuses = stack(
    table.stats(creature).modifiers('confirm', situation, [...bonus.terms], strike.blow.features),
  );
  const roll = rollAgain(strike, 'confirm the critical', withBonuses);
  table.log?.('plain', 'A threat: ', roll.result, ` to confirm${confirms(roll) ? '.' : ', which misses.'}`);
  return roll;
}

/** A printed range may already hold the training or the magic, so it is checked against the plain weapon's. */
function threatRange({ attack, weapon, trainedThreat }: ReadyBlow): ThreatRange {
  const printed = 21 - attack.threat;
  const plain = weapon.threat ? 21 - weapon.threat : trainedThreat && printed % 2 === 0 ? printed / 2 : printed;
  const own = Math.min(printed, plain);
  return { own, trained: trainedThreat ? own * 2 : printed };
}

function bookThreat(stats: Stats, blow: ReadyBlow): number {
  const { own, trained } = threatRange(blow);
  if (!blow.magicThreat) return Math.max(2, 21 - trained);
  const range = { own, trained: blow.magicThreat === 'forged' && !blow.trainedThreat ? own : trained };
  return Math.max(2, 21 - stats.rules.decide(keenRange, { creature: stats.creature, stats, ...range }));
}

/** The lowest natural roll that threatens, with the wielder's training and the weapon's magic. */
export function threatOf(stats: Stats, blow: ReadyBlow): number {
  const threat = bookThreat(stats, blow);
  return stats.rules.pipe(threatFigured, { creature: stats.creature, stats, blow, threat }).threat;
}

function settleThreat(swing: Swing): void {
  const { table, creature, blow } = swing;
  const stats = table.stats(creature);
  if (blow.trainedThreat || blow.magicThreat || table.rules.reaches(threatFigured, stats))
    swing.threat = threatOf(stats, blow);
}

function confirm(strike: Strike): void {
  const { table, roll, criticalProof } = strike;
  // Some weapons' magic goes off on a critical hit even against those who are proof against one.
  if (roll.natural < strike.threat || (criticalProof && !strike.situation('critical magic'))) return;
  const multiplier = table.rules.decide(criticalHit, strike);
  strike.critical = multiplier > 1;
  if (!strike.critical || criticalProof) return;
  strike.multiplier = multiplier;
  const times = strike.criticalRolls ?? multiplier;
  table.log?.('harm', times > 1 ? `A critical hit, ×${times}.` : 'A critical hit.');
}

export const criticals: Chapter = {
  changes: [
    byTheBook(criticalHit, (strike) => (succeeds(rollConfirmation(strike)) ? strike.criticalMultiplier : 1)),
    byTheBook(keenRange, ({ own }) => own * 2),
    byTheBook(naturalOne, () => {}),
    stage(swingPrepared, 'critical range', settleThreat),
    stage(hitScored, 'critical', confirm),
  ],
};
