// Feats for attacking in the middle of a move. There is no grid, so they settle the action, and who may strike back.
import { asOther, offer, on, stage, type Change } from '../../engine/points';
import { refuse } from '../../engine/refusal';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { speedsByMode } from '../../model/movement';
import { presentMovement } from '../../rules/creature/statistics/movement';
import { speed } from '../../rules/creature/statistics/numbers';
import { countUse, overrule } from '../../rules/fight/acting';
import {
  attackDeclared,
  attackSwitches,
  stanceChosen,
  type AttackSwitch,
  type Declaration,
} from '../../rules/points/attacks';
import { mountOf } from '../../rules/resolution/manoeuvres/mounts';
import { featuresFrom } from '../../model/feature-text';
import { after, dex, fighterFeat, general } from './notation';

const passing = (foe: Creature) => `passing ${foe.id}`;

/** One attack, with the move around it, takes the whole turn. `begin` returns how far it goes. */
const onTheMove = (about: AttackSwitch, begin: (declared: Declaration) => number): Change =>
  offer(attackSwitches, {
    ...about,
    changes: [
      stage(attackDeclared, 'permission', (declared) => {
        const { table, creature, blows } = declared;
        if (about.range && blows[0]?.attack.range !== about.range) return;
        Object.assign(declared, { cost: 'full-round', full: false, blows: blows.slice(0, 1) });
        const feet = begin(declared);
        table.log?.(
          'plain',
          `${about.label}: ${creature.name} moves up to ${feet} ft. in all, before and after the attack.`,
        );
      }),
    ],
  });

/** During its own turn, the foe that it has attacked on the move gets no attack of opportunity for that move. */
const slipPast = asOther(
  on(stanceChosen, ({ table, creature, target, switches }) => {
    const { fight } = table.state;
    if (switches.opportunity && fight?.active === target.id && fight.combatants[target.id]?.uses?.[passing(creature)])
      overrule(table, creature, `${target.name}’s move provokes no attack from ${creature.name}.`);
  }),
);

const speedOf = (table: Table, creature: Creature) => speed(table.stats(creature)).total;

function spring({ table, creature, target, switches }: Declaration): number {
  if (switches.charge) refuse('A spring attack cannot be a charge.');
  if (table.stats(creature).printed.carried.armor > 2)
    overrule(table, creature, `${creature.name} is in heavy armor, and cannot use Spring Attack.`);
  countUse(table, creature, passing(target));
  return speedOf(table, creature);
}

function rideBy(declared: Declaration): number {
  const { table, creature, target, switches } = declared;
  const mount = mountOf(table, creature) ?? refuse(`${creature.name} is not mounted.`);
  if (!switches.charge) refuse('A ride-by attack is a charge. Switch on Charge too.');
  countUse(table, creature, passing(target));
  return 2 * speedOf(table, mount);
}

export const movementFeats = [
  fighterFeat('Spring Attack', 'Moves before and after a melee attack.', {
    prerequisites: after('Dodge, Mobility', dex(13, 4)),
    text: 'With a single melee attack, the character can move both before and after it, at least 5 feet each time and no more than his speed in all. That move provokes no attack from the foe that he strikes, though it may from others. It cannot be done in heavy armor.',
    changes: () => [onTheMove({ id: 'spring attack', label: 'Spring Attack', range: 'melee' }, spring), slipPast],
  }),
  fighterFeat('Shot on the Run', 'Moves before and after a ranged attack.', {
    prerequisites: after('Dodge, Mobility, Point Blank Shot', dex(13, 4)),
    text: 'With a single ranged attack, the character can move both before and after it, no more than his speed in all.',
    changes: () => [
      onTheMove({ id: 'shot on the run', label: 'Shot on the Run', range: 'ranged' }, ({ table, creature }) =>
        speedOf(table, creature),
      ),
    ],
  }),
  fighterFeat('Ride-by Attack', 'Rides on after a charge.', {
    prerequisites: after('Mounted Combat', { skills: { ride: 1 } }),
    text: 'A mounted charge can carry on in the same straight line after the attack, up to twice the mount’s speed in all. Neither rider nor mount provokes an attack from the foe that is struck.',
    changes: () => [onTheMove({ id: 'ride-by attack', label: 'Ride-by Attack', range: 'melee' }, rideBy), slipPast],
  }),
  general('Flyby Attack', 'Acts at any point of a flight.', {
    prerequisites: { features: featuresFrom('fly speed') },
    text: 'While flying, the creature can take its standard action at any point during its move, which may be a dive. It gets no second move action in that round, and provokes attacks as usual.',
    changes: () => [
      onTheMove(
        { id: 'flyby attack', label: 'Flyby Attack' },
        ({ table, creature }) => speedsByMode(presentMovement(table.stats(creature))).fly ?? speedOf(table, creature),
      ),
    ],
  }),
];
