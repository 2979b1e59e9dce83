import type { Chapter } from '../../../engine/house-rule';
import { offer, on } from '../../../engine/points';
import { term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Term } from '../../../model/breakdown';
import type { Creature } from '../../../model/creature';
import { chooseWeapon, loseWeapon, meleeWeapons } from '../attacks/arms';
import { asTouch, type ReadyBlow } from '../attacks/blows';
import { strikeResolved, type Strike, type Switches } from '../../points/attacks';
import { isStopped, provokeFoes } from '../attacks/provoking';
import { beginCharge } from '../attacks/charge';
import { strikeAt } from '../attacks/strike';
import { actionOnOne } from '../../fight/offers';
import { actions } from '../../points/offers';
import { addCondition, endEffects } from '../../creature/effects';
import { takeAction } from '../../fight/acting';
import { skillBonus } from '../../creature/statistics/skills';
import { dismount, mountOf } from './mounts';
import {
  checkBody,
  isSolid,
  isWithinSize,
  nimblerAbility,
  oppose,
  provoke,
  shove,
  stability,
  prepareManoeuvre,
  type Side,
} from './opposed';
import { knockedDown, type Manoeuvre } from '../../points/manoeuvres';
import { isOnTheGround } from './falling';
import type { Stats } from '../../creature/statistics/stats';

function knockDown(table: Table, creature: Creature): void {
  dismount(table, creature);
  if (!table.stats(creature).is('prone') && !isOnTheGround(creature)) addCondition(table, creature, 'prone', null);
}

function standFirm(table: Table, creature: Creature): Side {
  const stats = table.stats(creature);
  const own = shove(table, creature, nimblerAbility(stats), stability(stats));
  const riding = mountOf(table, creature) && skillBonus(stats, 'ride');
  return riding && riding.total > own.bonus.total ? { creature, bonus: riding } : own;
}

const topples = (table: Table, what: string, creature: Creature, target: Creature, ...terms: Term[]) =>
  oppose(table, what, shove(table, creature, 'str', ...terms), standFirm(table, target)) !== null;

/** Whoever has failed to overrun has its size to keep it up, and nothing else. */
const stumble = (table: Table, creature: Creature): Side =>
  shove(table, creature, nimblerAbility(table.stats(creature)));

/** Whoever has stood firm may try to throw the attacker in turn. */
function turnsTheTables(table: Table, target: Creature, creature: Creature, what: string, stand = standFirm): boolean {
  if (table.stats(target).is('helpless')) return false;
  const question = `Does ${target.name} try to knock ${creature.name} down in return?`;
  return (
    table.choose(target, question, { yes: 'Yes', no: 'No' }) === 'yes' &&
    oppose(table, what, shove(table, target), stand(table, creature)) !== null
  );
}

/** The opposed check of a trip, once the target has been touched. */
export function tripCheck(manoeuvre: Manoeuvre, weapon?: ReadyBlow): void {
  const { table, creature, target, terms, reversible } = manoeuvre;
  if (topples(table, 'Trip', creature, target, ...terms)) {
    knockDown(table, target);
    table.rules.fire(knockedDown, { ...manoeuvre, weapon });
  } else if (reversible && turnsTheTables(table, target, creature, 'Trip in return')) {
    const ways = { drop: 'Drop the weapon', fall: 'Fall' };
    if (weapon && table.choose(creature, `${creature.name} is about to be tripped.`, ways) === 'drop')
      loseWeapon(table, creature, weapon, 'dropped');
    else knockDown(table, creature);
  }
}

function trip(table: Table, creature: Creature, target: Creature, lit?: Switches): void {
  checkBody(table, creature, target, 'trip');
  const stats = table.stats(creature);
  const blow = chooseWeapon(
    table,
    creature,
    meleeWeapons(stats).filter(({ weapon }) => weapon.traits.includes('trip')),
  );
  const weapon = blow.weapon.traits.includes('trip') ? blow : undefined;
  const manoeuvre = prepareManoeuvre(table, creature, target, 'trip', { blow, lit });
  takeAction(table, creature, manoeuvre.cost, () => {
    if (!weapon && provoke(manoeuvre, 'tries to trip') === 'down') return;
    if (strikeAt(table, creature, target, asTouch(blow, 'Touch to trip'), manoeuvre.switches).hit)
      tripCheck(manoeuvre, weapon);
  });
}

/** A free trip, which cannot be turned against the attacker. */
function tripOnHit({ table, creature, target, hit, leadsTo }: Strike): void {
  if (!hit || !leadsTo.includes('trip')) return;
  const victim = table.stats(target);
  if (victim.is('prone') || victim.is('helpless') || !isSolid(victim) || !isWithinSize(table, creature, target)) return;
  if (topples(table, 'Trip', creature, target)) knockDown(table, target);
}

function bullRush(table: Table, creature: Creature, target: Creature, lit?: Switches): void {
  checkBody(table, creature, target, 'bull rush');
  const charging =
    !!lit?.charge || table.choose(creature, 'Is the bull rush part of a charge?', { no: 'No', yes: 'Yes' }) === 'yes';
  const manoeuvre = prepareManoeuvre(table, creature, target, 'bull rush');
  takeAction(table, creature, charging ? 'full-round' : manoeuvre.cost, () => {
    if (charging) beginCharge(table, creature);
    if (provoke(manoeuvre, 'tries a bull rush') === 'down') return;
    const rusher = shove(table, creature, 'str', term(charging ? 2 : 0, 'Charge'), ...manoeuvre.terms);
    const margin = oppose(table, 'Bull rush', rusher, shove(table, target, 'str', stability(table.stats(target))));
    if (margin === null)
      return table.log?.('cue', `${creature.name} goes back 5 ft., and falls prone if that square is taken.`);
    const further = margin >= 5 ? `, or up to ${5 + 5 * Math.floor(margin / 5)} ft. if ${creature.name} follows.` : '';
    table.log?.('cue', `${target.name} is pushed back 5 ft.${further}`);
  });
}

function overrun(table: Table, creature: Creature, target: Creature): void {
  const runner = mountOf(table, creature) ?? creature;
  checkBody(table, runner, target, 'overrun');
  const manoeuvre = prepareManoeuvre(table, creature, target, 'overrun');
  if (provoke(manoeuvre, 'tries an overrun') === 'down') return;
  const ways = { block: 'Block', avoid: 'Step aside' };
  if (manoeuvre.avoidable && table.choose(target, `What does ${target.name} do?`, ways) === 'avoid')
    return table.log?.('plain', `${target.name} lets ${creature.name} by.`);
  takeAction(table, creature, manoeuvre.cost, () => {
    if (topples(table, 'Overrun', runner, target, ...manoeuvre.terms)) {
      knockDown(table, target);
      return table.rules.fire(knockedDown, manoeuvre);
    }
    table.log?.('cue', `${creature.name} goes back 5 ft. and stops.`);
    if (manoeuvre.reversible && turnsTheTables(table, target, runner, 'Overrun in return', stumble))
      knockDown(table, runner);
  });
}

export const canStandUp = (stats: Stats): boolean => stats.is('prone') && !stats.hasFlag('cannot-stand');

export const standUp = (table: Table, creature: Creature): void =>
  takeAction(table, creature, table.stats(creature).hasFlag('slow-to-rise') ? 'standard' : 'move', () => {
    provokeFoes(table, creature, 'stands up');
    if (!isStopped(table, creature)) endEffects(table, creature, ['prone', 'knocked-down', 'blown-away']);
  });

const group = 'Maneuvers';

export const footing: Chapter = {
  changes: [
    offer(
      actions,
      actionOnOne(
        {
          id: 'trip',
          label: 'Trip',
          group,
          summary: 'A touch, then Strength against Strength or Dexterity.',
          attacks: true,
        },
        trip,
      ),
    ),
    offer(
      actions,
      actionOnOne(
        {
          id: 'bull-rush',
          label: 'Bull rush',
          group,
          summary: 'Push a foe back with opposed Strength checks.',
          attacks: true,
        },
        bullRush,
      ),
    ),
    offer(
      actions,
      actionOnOne({ id: 'overrun', label: 'Overrun', group, summary: 'Run a foe down and carry on.' }, overrun),
    ),
    on(strikeResolved, tripOnHit),
    offer(actions, {
      id: 'stand-up',
      label: 'Stand up',
      group: 'Movement',
      summary: 'A move action that provokes attacks of opportunity.',
      when: ({ stats }) => canStandUp(stats),
      run: ({ table, creature }) => standUp(table, creature),
    }),
  ],
};
