// Special attacks that follow from a hit or a hold, with no action of their own.
import { on } from '../../engine/points';
import type { Table } from '../../engine/table';
import type { FeatureDefinition } from '../../features/definition';
import { diceText } from '../../formula/evaluate';
import type { Creature } from '../../model/creature';
import type { DamageType } from '../../model/vocabulary';
import { after } from '../../rules/creature/agenda';
import { addCondition } from '../../rules/creature/effects';
import { dealDamage, harmOf } from '../../rules/creature/injury/damage';
import { isGone } from '../../rules/creature/injury/life';
import { isLiving } from '../../rules/creature/injury/thresholds';
import { rollSave } from '../../rules/creature/statistics/checks';
import { attackEnded, strikeResolved, type Strike } from '../../rules/points/attacks';
import { grappleWon } from '../../rules/points/manoeuvres';
import { usePower } from '../../rules/resolution/powers/powers';

interface Occasion {
  table: Table;
  creature: Creature;
  target: Creature;
}

/** The creature's power of that key says what it does, if it has one. It is a weapon's damage, not a spell's. */
function follow({ table, creature, target }: Occasion, key: string, type: DamageType, usual: () => string): void {
  if (isGone(target)) return;
  const { sheet } = table.stats(creature);
  const power = sheet.powers.find((each) => each.key === key);
  const [only, ...rest] = power?.outcomes ?? [];
  const printed = only?.kind === 'damage' && rest.length === 0 && !power?.save ? only.amount : undefined;
  if (power && !printed) return void usePower(table, creature, power, [target]);
  table.log?.('plain', `${creature.name} ${key}s ${target.name}.`);
  const amount = table.rollFormula(creature, `${key}: damage`, printed ?? usual());
  const harm = harmOf(table, target, `${creature.name}’s ${key}`, amount, type);
  harm.source = creature;
  harm.properties = sheet.subtypes;
  dealDamage(harm);
}

const strengthAndAHalf = ({ table, creature }: Occasion) =>
  Math.max(0, Math.floor(1.5 * table.stats(creature).modifier('str')));

const isClawHit = ({ hit, blow }: Strike) => hit && blow.attack.natural && ['claw', 'talon'].includes(blow.weapon.kind);

/** A sheet may list it both as a feature and as a power, and it still comes once. */
const once: FeatureDefinition['combine'] = (all) => [{ dice: all.find(({ dice }) => dice)?.dice }];

/** A swarm's crawling bodies sicken whoever they hurt, unless its attack has a rider of its own for that. */
function distract({ table, creature, target, blow, dealt, automatic }: Strike): void {
  if (!automatic || dealt === 0 || isGone(target) || !isLiving(table.stats(target))) return;
  if (blow.attack.riders.some(({ key }) => key === 'distraction')) return;
  const swarm = table.stats(creature);
  const dc = 10 + Math.floor(swarm.level / 2) + swarm.modifier('con');
  if (!rollSave(table, target, 'fort', dc, 'distraction')) addCondition(table, target, 'nauseated', after(table, 1));
}

export const followUpAttackFeatures: FeatureDefinition[] = [
  {
    id: 'constrict',
    name: 'Constrict',
    aliases: ['power:constrict'],
    bodily: 'attack',
    combine: once,
    changes: ({ dice }) => [
      on(grappleWon, (hold) =>
        follow(
          hold,
          'constrict',
          'bludgeoning',
          () => dice ?? `${hold.table.number(hold.creature, 'Constriction damage', strengthAndAHalf(hold))}`,
        ),
      ),
    ],
  },
  {
    id: 'rend',
    name: 'Rend',
    aliases: ['power:rend'],
    bodily: 'attack',
    combine: once,
    changes: ({ dice }) => [
      on(attackEnded, (attack) => {
        const [, second] = attack.strikes.filter(isClawHit);
        const twice = second?.blow.dice.map(({ count, sides }) => diceText({ count: 2 * count, sides }));
        if (twice) follow(attack, 'rend', 'slashing', () => dice ?? [...twice, strengthAndAHalf(attack)].join('+'));
      }),
    ],
  },
  { id: 'subtype:swarm', name: 'Distraction', changes: () => [on(strikeResolved, distract)] },
];
