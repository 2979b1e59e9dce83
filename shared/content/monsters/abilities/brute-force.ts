import { asOther, on, stage } from '../../../engine/points';
import { diceText } from '../../../formula/evaluate';
import { flagged } from '../../../model/flags';
import { rollSave } from '../../../rules/creature/statistics/checks';
import { countUse, hindrance } from '../../../rules/fight/acting';
import { powerArriving, type Arrival } from '../../../rules/points/abilities';
import { attackEnded, chargeMade, hitScored, type Strike } from '../../../rules/points/attacks';
import { readyBlow, singleBlows } from '../../../rules/resolution/attacks/blows';
import { sizeStep } from '../../../rules/resolution/attacks/features';
import { barToOpportunity, takeOpportunity } from '../../../rules/resolution/attacks/opportunity';
import { isRake } from '../../../rules/resolution/attacks/routines';
import { power } from '../special-attacks';
import { ability, isOfEntry } from './ability';
import { follow, isMarked, leadsTo, onlyOnce, strengthAndAHalf } from './follow-ups';
import { isSmallEnough } from './toolkit';

export const pounce = ability({
  name: 'Pounce',
  nature: 'Ex',
  description: 'The creature may end a charge with a full attack, and with two rakes as well if it has them.',
  changes: () => [
    stage(chargeMade, 'blows', (charge) => {
      const { table, creature, routine, full } = charge;
      const rakes = full && !routine.some(isRake) ? singleBlows(table.stats(creature)).filter(isRake) : [];
      charge.blows = [...routine, ...rakes.flatMap((rake) => [rake, rake])];
    }),
  ],
});

export const powerfulCharge = ability({
  name: 'Powerful charge',
  nature: 'Ex',
  figures: { dice: '' },
  description:
    'When the creature charges, the blow that it strikes with its natural weapon deals the damage given in place of its usual damage.',
  changes: ({ dice }) => [
    stage(chargeMade, 'damage', (charge) => {
      const [first] = charge.blows;
      if (!dice || !first?.attack.natural) return;
      const blow = { attack: first.index, bonus: first.attack.bonus, damage: dice };
      charge.blows = charge.blows.with(0, readyBlow(charge.table.stats(charge.creature), blow));
    }),
  ],
});

const isClawHit = ({ hit, blow }: Strike) => hit && blow.attack.natural && ['claw', 'talon'].includes(blow.weapon.kind);

export const rend = ability({
  name: 'Rend',
  nature: 'Ex',
  figures: { dice: '' },
  impliedByPower: true,
  combine: onlyOnce,
  description:
    'When two of its claws hit the same foe in one attack, the creature tears the flesh between them for the damage given, with no further roll to hit. That is usually the dice of both claws, and one and a half times its Strength bonus.',
  changes: ({ dice }) => [
    on(attackEnded, (attack) => {
      const [, second] = attack.strikes.filter(isClawHit);
      const twice = second?.blow.dice.map(({ count, sides }) => diceText({ count: 2 * count, sides }));
      if (twice) follow(attack, 'rend', 'slashing', () => dice || [...twice, strengthAndAHalf(attack)].join('+'));
    }),
  ],
});

export const trip = ability({
  name: 'Trip',
  nature: 'Ex',
  description:
    'After a hit with its bite, or with the weapon that has this, the creature may try at once to trip the foe. That takes no action and no touch attack, and provokes nothing. If it fails, the foe cannot trip it in return.',
  changes: () => [
    leadsTo('trip', ({ blow }) => isMarked('trip')(blow) || (blow.attack.natural && blow.weapon.kind === 'bite')),
  ],
});

function runOver(arrival: Arrival): void {
  const { table, creature: target, use } = arrival;
  const creature = use.user;
  if (!creature || !isOfEntry(use.power, 'trample')) return;
  if (!isSmallEnough({ table, creature, target })) {
    arrival.stopped = true;
    return table.log?.('plain', `${target.name} is too big for ${creature.name} to trample.`);
  }
  if (barToOpportunity(table, target, creature)) return;
  const ways = { save: 'A Reflex save for half', attack: 'An attack of opportunity at −4' };
  if (table.choose(target, `${creature.name} tramples ${target.name}`, ways) === 'save') return;
  takeOpportunity(table, target, creature, { penalty: 4 });
  arrival.resolution = { outcomes: arrival.resolution.outcomes };
  arrival.stopped = !!hindrance(table.stats(creature), 'move');
}

export const trample = ability({
  name: 'Trample',
  nature: 'Ex',
  impliedByPower: true,
  combine: () => [{}],
  description:
    'As a full-round action the creature moves up to twice its speed, over any foes that are at least one size smaller. Each whose whole space it crosses takes the bludgeoning damage given, once in the round. The victim chooses between a Reflex save for half and an attack of opportunity at −4. One whose space is only partly crossed is unhurt, and may make that attack. The DC rests on Strength.',
  changes: () => [asOther(stage(powerArriving, 'answer', runOver))],
});

export const web = ability({
  name: 'Web',
  nature: 'Ex',
  dcAbility: 'con',
  /** `dc` is for Escape Artist, and bursting it is harder by `burst`. */
  figures: { dc: 12, burst: 4, hp: 6, uses: 8, larger: 1, feet: 50 },
  brief: ({ dc, burst, hp }) => `Escape Artist DC ${dc}, Strength DC ${dc + burst}, ${hp} hp`,
  description:
    'The creature throws a web like a net: a ranged touch attack with a range increment of 10 feet, out to 50 feet (30 for a bebilith), against a foe no more than one size larger than itself. A foe that is hit is entangled and cannot leave its place. As a standard action it can slip out with an Escape Artist check, or burst the web with a Strength check. The DCs rest on Constitution.\n\nThe creature can also spin sheets of web, which take a DC 20 Spot check to notice and catch whoever walks into them. With something to stand on or hold, a victim has +5 on those checks. Each 5-foot section has the hit points given. The spinner moves on its webs at its climb speed, and feels where anything touches them.',
  leftToDm: ['Run any sheets of web that it has spun, and count the damage done to a web.'],
  powers: ({ dc, burst, uses, feet }) =>
    power(
      'Web',
      [
        {
          kind: 'effect',
          effect: {
            key: 'webbed',
            name: 'Webbed',
            conditions: ['entangled'],
            features: [{ id: 'webbed', params: { dc, burst } }],
          },
        },
      ],
      { touch: 'ranged', range: { feet }, uses },
    ),
  changes: ({ larger }) => [
    asOther(
      stage(powerArriving, 'answer', (arrival) => {
        const { table, creature: target, use } = arrival;
        if (
          !use.user ||
          !isOfEntry(use.power, 'web') ||
          isSmallEnough({ table, creature: use.user, target }, '', -larger)
        )
          return;
        arrival.stopped = true;
        table.log?.('plain', `${target.name} is too big for the web to hold.`);
      }),
    ),
  ],
});

export const rockCatching = ability({
  name: 'Rock catching',
  nature: 'Ex',
  kind: 'quality',
  description:
    'Once a round, a creature that is aware of the attack may catch a rock that would hit it, as a free action. It needs a Reflex save: DC 15 for a Small rock, 20 for a Medium one and 25 for a Large one, plus the rock’s magical bonus. A Large thrower’s rocks are Small, and a Huge one’s Medium.',
  changes: () => [
    asOther(
      stage(hitScored, 'negate', (strike) => {
        const { table, creature, target, blow, denied } = strike;
        const isRock = blow.weapon.kind === 'rock' || blow.situation('rock');
        if (!isRock || denied || countUse(table, target, 'rock-catching') > 1) return;
        const dc = 10 + 5 * Math.min(3, Math.max(1, sizeStep(table.stats(creature)))) + blow.attack.enhancement;
        if (!rollSave(table, target, 'ref', dc, 'the rock')) return;
        table.log?.('plain', `${target.name} catches it.`);
        strike.hit = false;
        return 'stop';
      }),
    ),
  ],
});

export const ferocity = ability({
  name: 'Ferocity',
  nature: 'Ex',
  kind: 'quality',
  description:
    'The creature fights on with no penalty while it is disabled or dying. It still loses hit points, and dies when any other would.',
  parts: () => flagged('fights-while-dying'),
});

export const singleActionsOnly = ability({
  name: 'Single actions only',
  kind: 'quality',
  description:
    'In each turn the creature takes either one move action or one standard action. It can still charge, as far as its speed.',
  parts: () => flagged('single-actions'),
});
