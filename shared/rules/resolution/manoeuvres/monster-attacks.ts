import type { Chapter } from '../../../engine/house-rule';
import { on } from '../../../engine/points';
import type { Table } from '../../../engine/table';
import { diceText } from '../../../formula/evaluate';
import type { Creature } from '../../../model/creature';
import type { DamageType } from '../../../model/vocabulary';
import { featuresLike, isSwarm } from '../attacks/features';
import { attackEnded, strikeResolved, type Strike } from '../../points/attacks';
import { addCondition } from '../../creature/effects';
import { dealDamage, harmOf } from '../../creature/injury/damage';
import { isGone } from '../../creature/injury/life';
import { isLiving } from '../../creature/injury/thresholds';
import { usePower } from '../powers/powers';
import { rollSave } from '../../creature/statistics/checks';
import type { Stats } from '../../creature/statistics/stats';
import { after } from '../../creature/agenda';
import { grappleWon } from '../../points/manoeuvres';

interface FollowUp {
  name: string;
  /** Matches the feature, and captures its damage if it gives any. */
  feature: RegExp;
  type: DamageType;
}

const followUp = (name: string, type: DamageType): FollowUp => ({
  name,
  type,
  feature: new RegExp(`^${name}\\b\\W*(\\d+d\\d+(?:[+-]\\d+)?)?`),
});
const REND = followUp('rend', 'slashing');
const CONSTRICT = followUp('constrict', 'bludgeoning');

/** A sheet gives it as a power of that name, or as a feature such as `rend 2d6+9`. It is a weapon's damage, not a spell's. */
function follow(
  table: Table,
  creature: Creature,
  target: Creature,
  { name, feature, type }: FollowUp,
  usual: () => string,
): void {
  const stats = table.stats(creature);
  const power = stats.sheet.powers.find(({ key }) => key === name);
  const [listed] = featuresLike(stats, feature);
  if ((!power && !listed) || isGone(target)) return;
  const [only, ...rest] = power?.outcomes ?? [];
  const printed = only?.kind === 'damage' && rest.length === 0 && !power?.save ? only.amount : undefined;
  if (power && !printed) return void usePower(table, creature, power, [target]);
  table.log?.('plain', `${creature.name} ${name}s ${target.name}.`);
  const amount = table.rollFormula(creature, `${name}: damage`, printed ?? listed?.[1] ?? usual());
  dealDamage({
    ...harmOf(table, target, `${creature.name}’s ${name}`, amount, type),
    source: creature,
    properties: stats.sheet.subtypes,
  });
}

const strengthAndAHalf = (table: Table, creature: Creature) =>
  Math.max(0, Math.floor(1.5 * table.stats(creature).modifier('str')));

const constrict = (table: Table, creature: Creature, target: Creature): void =>
  follow(
    table,
    creature,
    target,
    CONSTRICT,
    () => `${table.number(creature, 'Constriction damage', strengthAndAHalf(table, creature))}`,
  );

const rends = (stats: Stats) =>
  stats.sheet.powers.some(({ key }) => key === REND.name) || featuresLike(stats, REND.feature).length > 0;

const isClaw = ({ hit, blow }: Strike) => hit && blow.attack.natural && /claw|talon/i.test(blow.attack.name);

/** A swarm's crawling bodies sicken whoever they hurt, unless its attack has a rider of its own for that. */
function distract({ table, creature, target, blow, dealt, automatic }: Strike): void {
  if (!automatic || dealt === 0 || isGone(target)) return;
  const swarm = table.stats(creature);
  if (!isSwarm(swarm) || !isLiving(table.stats(target)) || blow.attack.riders.some(({ key }) => key === 'distraction'))
    return;
  const dc = 10 + Math.floor(swarm.level / 2) + swarm.modifier('con');
  if (!rollSave(table, target, 'fort', dc, 'distraction')) addCondition(table, target, 'nauseated', after(table, 1));
}

export const monsterAttacks: Chapter = {
  changes: [
    on(attackEnded, ({ table, creature, target, strikes }) => {
      const second = strikes.length > 1 && rends(table.stats(creature)) && strikes.filter(isClaw)[1];
      if (!second) return;
      const twice = second.blow.dice.map(({ count, sides }) => diceText({ count: 2 * count, sides }));
      follow(table, creature, target, REND, () => [...twice, strengthAndAHalf(table, creature)].join('+'));
    }),
    on(grappleWon, ({ table, creature, target }) => constrict(table, creature, target)),
    on(strikeResolved, distract),
  ],
};
