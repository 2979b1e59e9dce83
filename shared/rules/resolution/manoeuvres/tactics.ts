import type { Chapter } from '../../../engine/house-rule';
import { offer, stage } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import { stack, term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Creature, Moment } from '../../../model/creature';
import { modifying } from '../../../model/passive-features';
import { featuresFrom } from '../../../model/feature-text';
import type { Modifier } from '../../../model/modifier';
import { launcherOf } from '../../../model/tables/weapons';
import { chooseWeapon, meleeWeapons, pick, weaponsInHand } from '../attacks/arms';
import { attackBonus, unarmedStrike } from '../attacks/blows';
import { swingPrepared } from '../../points/attacks';
import { isStopped, provokeFoes } from '../attacks/provoking';
import { ifFeature } from '../attacks/rarities';
import { prepareSwing, resolveSwing } from '../attacks/strike';
import { actionOnOne } from '../../fight/offers';
import { actions } from '../../points/offers';
import { addEffect } from '../../creature/effects';
import { overrule, takeAction } from '../../fight/acting';
import { die, isGone } from '../../creature/injury/life';
import { rollD20, rollSave, succeeds } from '../../creature/statistics/checks';
import { baseAttackBonus } from '../../creature/statistics/numbers';
import { skillBonus } from '../../creature/statistics/skills';
import { after, nextTurnOf } from '../../creature/agenda';
import { oppose, plus } from './opposed';

/** Just past this place in the next round, so that it lasts through the turn that is taken there. */
function throughNextTurn(table: Table): Moment {
  const moment = after(table, 1);
  return moment.place === undefined ? moment : { ...moment, place: moment.place - 1e-9 };
}

function feint(table: Table, creature: Creature, target: Creature): void {
  const [stats, foe] = [table.stats(creature), table.stats(target)];
  const wits = foe.score('int') ?? refuse(`${target.name} has no mind to mislead.`);
  const handicap =
    wits <= 2 ? term(-8, 'Animal intelligence') : term(foe.sheet.type === 'Humanoid' ? 0 : -4, 'Not a humanoid');
  takeAction(table, creature, stats.has('improved feint') ? 'move' : 'standard', () => {
    const bluff = { creature, bonus: plus(skillBonus(stats, 'bluff'), handicap) };
    const insight = { creature: target, bonus: plus(skillBonus(foe, 'sense motive'), ...baseAttackBonus(foe).terms) };
    // The Bluff check must be the higher: a tie is no good.
    if (!oppose(table, 'Feint', bluff, insight)) return;
    addEffect(table, creature, {
      key: 'feint',
      name: 'Feint',
      summary: 'Its next melee attack on that foe finds it off guard.',
      features: featuresFrom('feinting', `feinted ${target.id}`),
      tags: ['fight', `next melee attack on ${target.id}`],
      ends: throughNextTurn(table),
    });
  });
}

function aidAnother(table: Table, creature: Creature, targets: Creature[]): void {
  const friend =
    targets.find((each) => each !== creature && each.side === creature.side) ?? refuse('Select the friend to aid.');
  const selected = targets.filter(({ side }) => side !== creature.side);
  const present = Object.keys(table.state.fight?.combatants ?? {}).map((id) => table.creature(id));
  const foes = selected.length > 0 ? selected : present.filter((each) => each.side !== creature.side && !isGone(each));
  const foe =
    pick(table, creature, 'Against whom?', foes, ({ name }) => name) ?? refuse('There is no foe to aid against.');
  const stat = table.choose(creature, `How does it help ${friend.name}?`, {
    attack: '+2 on the next attack',
    ac: '+2 AC against the next attack',
  });
  const stats = table.stats(creature);
  takeAction(table, creature, 'standard', () => {
    const roll = rollD20(
      table,
      creature,
      'attack',
      'Aid another',
      attackBonus(stats, meleeWeapons(stats)[0] ?? unarmedStrike(stats)),
      10,
    );
    table.log?.(
      'plain',
      `${creature.name} ${succeeds(roll) ? 'aids' : 'fails to aid'} ${friend.name}: `,
      roll.result,
      ' against AC 10.',
    );
    if (!succeeds(roll)) return;
    const modifier: Modifier = { stat, amount: 2, when: [`vs #${foe.id}`], label: `Aid from ${creature.name}` };
    addEffect(table, friend, {
      key: 'aided',
      name: stat === 'ac' ? 'Aided: +2 AC' : 'Aided: +2 to hit',
      features: [modifying([modifier])],
      tags: ['fight', `next attack ${stat === 'ac' ? 'by' : 'on'} ${foe.id}`],
      ends: nextTurnOf(table, creature),
    });
  });
}

function coupDeGrace(table: Table, creature: Creature, target: Creature): void {
  const victim = table.stats(target);
  if (target.life === 'dead') refuse(`${target.name} is already dead.`);
  if (!victim.is('helpless')) overrule(table, creature, `${target.name} is not helpless.`);
  const suited = weaponsInHand(table.stats(creature)).filter(
    ({ attack, weapon }) => attack.damage !== null && (attack.range === 'melee' || launcherOf(weapon)?.endsWith('bow')),
  );
  const swing = prepareSwing(table, creature, target, chooseWeapon(table, creature, suited), { 'within 30 ft': 1 });
  if (swing.criticalProof) refuse(`${target.name} is immune to critical hits, and so to a coup de grace.`);
  takeAction(table, creature, 'full-round', () => {
    provokeFoes(table, creature, 'bends to a coup de grace');
    if (isStopped(table, creature)) return;
    table.log?.('harm', `${creature.name} delivers a coup de grace, which provokes attacks of opportunity.`);
    const bruises = target.nonlethal;
    const { dealt } = resolveSwing(Object.assign(swing, { automatic: true, missChance: 0 }), true);
    // Only lethal damage can kill this way, which is what saves a regenerating creature.
    const lethal = dealt - (target.nonlethal - bruises);
    if (lethal <= 0 || target.life === 'dead') return;
    if (!rollSave(table, target, 'fort', stack([term(10, 'Base'), term(lethal, 'Damage')]), 'a coup de grace'))
      die(table, target, `${creature.name}’s coup de grace`);
  });
}

const group = 'Maneuvers';

export const tactics: Chapter = {
  changes: [
    offer(
      actions,
      actionOnOne(
        { id: 'feint', label: 'Feint', group, summary: 'Bluff against Sense Motive, to catch a foe off guard.' },
        feint,
      ),
    ),
    ifFeature(
      'feinting',
      stage(swingPrepared, 'circumstances', (swing) => {
        const stats = swing.table.stats(swing.creature);
        if (stats.has('feinting') && swing.blow.attack.range === 'melee' && stats.has(`feinted ${swing.target.id}`))
          swing.denied ||= 'Feinted';
      }),
    ),
    offer(actions, {
      id: 'aid-another',
      label: 'Aid another',
      group,
      summary: 'Hit AC 10 to give the selected friend +2 on an attack or to AC.',
      targets: 'many',
      run: ({ table, creature, targets }) => aidAnother(table, creature, targets),
    }),
    offer(
      actions,
      actionOnOne(
        {
          id: 'coup-de-grace',
          label: 'Coup de grace',
          group: 'Attacks',
          summary: 'A critical hit on the helpless, who must save or die.',
        },
        coupDeGrace,
      ),
    ),
  ],
};
