import type { Chapter } from '../../../engine/house-rule';
import { add, offer, on, stage } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import { term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Creature, Effect } from '../../../model/creature';
import { featuresFrom } from '../../../model/feature-text';
import { sizeStep } from '../attacks/features';
import {
  attackDeclared,
  attackSwitches,
  attackTerms,
  hitScored,
  swingPrepared,
  type Strike,
  type Swing,
} from '../../points/attacks';
import { ifFeature, ifSwitched } from '../attacks/rarities';
import { beginCharge, takeStance } from '../attacks/stances';
import { actionOnOne } from '../../fight/offers';
import { actions } from '../../points/offers';
import { addCondition, addEffect, endEffects } from '../../creature/effects';
import { hindrance, takeAction } from '../../fight/acting';
import { formGroup } from '../../fight/order';
import { leftFight } from '../../points/fight';
import { dealDamage, harmOf } from '../../creature/injury/damage';
import { lifeChanged, type TableContext } from '../../points/injury';
import { rollSkill } from '../../creature/statistics/skills';
import type { Stats } from '../../creature/statistics/stats';

/** The rider bears an effect whose source is the mount, and the mount one whose source is the rider. */
function partner(table: Table, creature: Creature, key: 'mounted' | 'ridden'): Creature | null {
  const stats = table.stats(creature);
  const id = stats.has(key) && stats.creature.effects.find((effect) => effect.key === key)?.source;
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

function fromTheSaddle(swing: Swing): void {
  const { table, creature, target, blow, switches } = swing;
  const mount = mountOf(table, creature);
  if (!mount) return;
  if (sizeStep(table.stats(target)) < sizeStep(table.stats(mount)) && !mountOf(table, target))
    swing.tags.push('higher ground');
  if (!switches.charge) return;
  swing.damageMultiplier +=
    Number(/lance/i.test(blow.attack.name)) + Number(table.stats(creature).has('spirited charge'));
}

/** Mounted Combat: once a round, a Ride check that beats the attack roll turns a hit on the mount. */
function shieldMount(strike: Strike): 'stop' | void {
  const { table, target, roll, automatic } = strike;
  const rider = !automatic && riderOf(table, target);
  if (!rider) return;
  const stats = table.stats(rider);
  if (!stats.has('mounted combat') || stats.has('shielded-mount') || hindrance(stats, 'free')) return;
  if (
    table.choose(rider, `Does ${rider.name} try to turn the hit on ${target.name}?`, { yes: 'Yes', no: 'No' }) === 'no'
  )
    return;
  takeStance(table, rider, 'shielded-mount', 'Mounted Combat used', []);
  if (!rollSkill(table, rider, 'ride', roll.result.total + 1).made) return;
  strike.hit = false;
  return 'stop';
}

const isMounted = (stats: Stats) => stats.has('mounted');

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
          when: ({ stats }) => !isMounted(stats),
        },
        mountUp,
      ),
    ),
    offer(actions, {
      id: 'dismount',
      label: 'Dismount',
      group: 'Movement',
      when: ({ stats }) => isMounted(stats),
      run: ({ table, creature }) => takeAction(table, creature, 'move', () => dismount(table, creature)),
    }),
    offer(attackSwitches, { id: 'mount hustling', label: 'Mount at a double move', range: 'ranged', when: isMounted }),
    offer(attackSwitches, { id: 'mount running', label: 'Mount running', range: 'ranged', when: isMounted }),
    ifSwitched(
      stage(attackDeclared, 'stance', ({ table, creature, switches }) => {
        const mount = switches.charge && mountOf(table, creature);
        if (mount) beginCharge(table, mount);
      }),
    ),
    ifFeature('mounted', stage(swingPrepared, 'circumstances', fromTheSaddle)),
    ifSwitched(
      add(attackTerms, ({ table, creature, blow, switches }) => {
        const penalty = switches['mount running'] ? -8 : switches['mount hustling'] ? -4 : 0;
        if (!penalty || blow.attack.range !== 'ranged') return null;
        return term(table.stats(creature).has('mounted archery') ? penalty / 2 : penalty, 'A moving mount');
      }),
    ),
    ifFeature('ridden', stage(hitScored, 'negate', shieldMount)),
    on(lifeChanged, onFall),
    on(leftFight, ({ table, creature }) => dismount(table, riderOf(table, creature) ?? creature)),
  ],
};
