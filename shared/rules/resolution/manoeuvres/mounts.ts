import type { Chapter } from '../../../engine/house-rule';
import { add, offer, on, stage, asOther } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import { term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Creature, Effect } from '../../../model/creature';
import { featuresFrom } from '../../../model/feature-text';
import { sizeStep } from '../attacks/features';
import {
  attackSwitches,
  attackTerms,
  hitScored,
  swingPrepared,
  stanceChosen,
  type Strike,
  type Swing,
} from '../../points/attacks';
import { actionOnOne } from '../../fight/offers';
import { actions } from '../../points/offers';
import { addCondition, addEffect, endEffects } from '../../creature/effects';
import { takeAction } from '../../fight/acting';
import { formGroup } from '../../fight/order';
import { leftFight } from '../../points/fight';
import { dealDamage, harmOf } from '../../creature/injury/damage';
import { lifeChanged, type TableContext } from '../../points/injury';
import { rollSkill } from '../../creature/statistics/skills';
import { beginCharge } from '../attacks/charge';
import { mountHit } from '../../points/manoeuvres';
import type { Term } from '../../../model/breakdown';

/** The rider bears an effect whose source is the mount, and the mount one whose source is the rider. */
function partner(table: Table, creature: Creature, key: 'mounted' | 'ridden'): Creature | null {
  const id = table.stats(creature).creature.effects.find((effect) => effect.key === key)?.source;
  return (id && table.state.creatures[id]) || null;
}

export const mountOf = (table: Table, rider: Creature): Creature | null => partner(table, rider, 'mounted');

function riderOf(table: Table, mount: Creature): Creature | null {
  const rider = partner(table, mount, 'ridden');
  return rider && mountOf(table, rider) === mount ? rider : null;
}

export function dismount(table: Table, rider: Creature): void {
  const mount = mountOf(table, rider);
  if (mount) endEffects(table, mount, ['ridden']);
  endEffects(table, rider, ['mounted']);
}

function mountUp(table: Table, rider: Creature, mount: Creature): void {
  if (riderOf(table, mount) || mountOf(table, mount)) refuse(`${mount.name} cannot take a rider now.`);
  const bind = (bearer: Creature, key: string, name: string, source: string) =>
    addEffect(table, bearer, { key, name, source, features: featuresFrom(key), tags: ['fight'], ends: null });
  takeAction(table, rider, 'move', () => {
    bind(rider, 'mounted', 'Mounted', mount.id);
    bind(mount, 'ridden', 'Ridden', rider.id);
  });
  const combatants = table.state.fight?.combatants;
  if (combatants?.[rider.id] && combatants[mount.id]) formGroup(table, [rider, mount]);
}

function fallOff(table: Table, rider: Creature): void {
  dismount(table, rider);
  dealDamage(harmOf(table, rider, 'a fall from the saddle', table.rollFormula(null, 'Falling damage', '1d6')));
  if (rider.life !== 'dead') addCondition(table, rider, 'prone', null);
}

function onFall({ table, creature, borne }: TableContext & { borne: readonly Effect[] }): void {
  if (!table.stats(creature).is('unconscious')) return;
  if (mountOf(table, creature)) {
    if (table.roll({ by: creature, label: 'Staying in the saddle', sides: 100, against: '50 or less' }).amount > 50)
      fallOff(table, creature);
    return;
  }
  const rider = table.state.creatures[borne.find(({ key }) => key === 'ridden')?.source ?? ''];
  if (!rider?.effects.some(({ key, source }) => key === 'mounted' && source === creature.id)) return;
  if (rollSkill(table, rider, 'ride', 15).made) dismount(table, rider);
  else fallOff(table, rider);
}

/** Only a weapon that is made for it deals more from the back of a charging mount. */
function couch(swing: Swing): void {
  const { table, creature, blow, switches } = swing;
  if (switches.charge && blow.weapon.traits.includes('mounted charge') && mountOf(table, creature))
    swing.damageMultiplier++;
}

function fromAbove({ table, creature, target, blow, switches }: Swing): Term | false {
  const mount = blow.attack.range === 'melee' && !switches['higher ground'] && mountOf(table, creature);
  const lower = mount && sizeStep(table.stats(target)) < sizeStep(table.stats(mount)) && !mountOf(table, target);
  return !!lower && term(1, 'Higher ground');
}

export const movingMountPenalty = ({ blow, switches }: Swing): number =>
  blow.attack.range !== 'ranged' ? 0 : switches['mount running'] ? 8 : switches['mount hustling'] ? 4 : 0;

export const whileMounted = [
  offer(actions, {
    id: 'dismount',
    label: 'Dismount',
    group: 'Movement',
    run: ({ table, creature }) => takeAction(table, creature, 'move', () => dismount(table, creature)),
  }),
  offer(attackSwitches, { id: 'mount hustling', label: 'Mount at a double move', range: 'ranged' }),
  offer(attackSwitches, { id: 'mount running', label: 'Mount running', range: 'ranged' }),
  on(stanceChosen, ({ table, creature, switches }) => {
    const mount = switches.charge && mountOf(table, creature);
    if (mount) beginCharge(table, mount);
  }),
  stage(swingPrepared, 'circumstances', couch),
  add(attackTerms, fromAbove),
  add(attackTerms, (swing) => term(-movingMountPenalty(swing), 'A moving mount')),
];

function askRider(strike: Strike): 'stop' | void {
  const { table, target } = strike;
  const creature = riderOf(table, target);
  if (creature) table.rules.pipe(mountHit, { table, creature, strike });
  if (!strike.hit) return 'stop';
}

export const whileRidden = [asOther(stage(hitScored, 'negate', askRider))];

export const mounts: Chapter = {
  changes: [
    offer(
      actions,
      actionOnOne(
        {
          id: 'mount',
          label: 'Mount',
          group: 'Movement',
          summary: 'Ride the selected creature, which then acts on the rider’s count.',
          when: ({ creature }) => !creature.effects.some(({ key }) => key === 'mounted'),
        },
        mountUp,
      ),
    ),
    on(lifeChanged, onFall),
    on(leftFight, ({ table, creature }) => dismount(table, riderOf(table, creature) ?? creature)),
  ],
};
