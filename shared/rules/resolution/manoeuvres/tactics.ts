import type { Chapter } from '../../../engine/house-rule';
import { offer, stage } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import { stack, term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Creature, Moment } from '../../../model/creature';
import { modifying } from '../../../model/passive-features';
import type { Modifier } from '../../../model/modifier';
import { launcherOf } from '../../../model/tables/weapons';
import { chooseWeapon, meleeWeapons, pick, weaponsInHand } from '../attacks/arms';
import { unarmedStrike } from '../attacks/blows';
import { swingPrepared, type Switches } from '../../points/attacks';
import { isStopped, provokeFoes } from '../attacks/provoking';
import { prepareSwing, resolveSwing, chooseStance, swingBonus } from '../attacks/strike';
import { actionOnOne } from '../../fight/offers';
import { actions } from '../../points/offers';
import { addEffect } from '../../creature/effects';
import { overrule, takeAction } from '../../fight/acting';
import { die, isGone } from '../../creature/injury/life';
import { rollD20, rollSave, succeeds } from '../../creature/statistics/checks';
import { baseAttackBonus } from '../../creature/statistics/numbers';
import { skillBonus } from '../../creature/statistics/skills';
import { after, nextTurnOf } from '../../creature/agenda';
import { oppose, plus, prepareManoeuvre } from './opposed';
import { withinThirtyFeet } from '../attacks/circumstances';

/** Just past this place in the next round, so that it lasts through the turn that is taken there. */
function throughNextTurn(table: Table): Moment {
  const moment = after(table, 1);
  return moment.place === undefined ? moment : { ...moment, place: moment.place - 1e-9 };
}

const nextBlowAt = ({ id }: Creature) => `next melee attack on ${id}`;

export const whileFeinting = [
  stage(swingPrepared, 'circumstances', (swing) => {
    const { table, creature, target, blow } = swing;
    const { effects } = table.stats(creature).creature;
    if (
      blow.attack.range === 'melee' &&
      effects.some(({ key, tags }) => key === 'feint' && tags?.includes(nextBlowAt(target)))
    )
      swing.denied ||= 'Feinted';
  }),
];

/** Neither can be the end of a charge or an attack of opportunity. */
const deliberate = (lit?: Switches): Switches => ({ ...lit, charge: 0, opportunity: 0 });

function feint(table: Table, creature: Creature, target: Creature): void {
  const [stats, foe] = [table.stats(creature), table.stats(target)];
  const wits = foe.score('int') ?? refuse(`${target.name} has no mind to mislead.`);
  const handicap =
    wits <= 2 ? term(-8, 'Animal intelligence') : term(foe.sheet.type === 'Humanoid' ? 0 : -4, 'Not a humanoid');
  const { cost, terms } = prepareManoeuvre(table, creature, target, 'feint');
  takeAction(table, creature, cost, () => {
    const bluff = { creature, bonus: plus(skillBonus(stats, 'bluff'), handicap, ...terms) };
    const insight = { creature: target, bonus: plus(skillBonus(foe, 'sense motive'), ...baseAttackBonus(foe).terms) };
    // The Bluff check must be the higher: a tie is no good.
    if (!oppose(table, 'Feint', bluff, insight)) return;
    addEffect(table, creature, {
      key: 'feint',
      name: 'Feint',
      summary: 'Its next melee attack on that foe finds it off guard.',
      features: [{ id: 'feinting' }],
      tags: ['fight', nextBlowAt(target)],
      ends: throughNextTurn(table),
    });
  });
}

function aidAnother(table: Table, creature: Creature, targets: Creature[], lit?: Switches): void {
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
  const blow = meleeWeapons(stats)[0] ?? unarmedStrike(stats);
  const { switches } = chooseStance(table, creature, foe, blow, deliberate(lit));
  takeAction(table, creature, 'standard', () => {
    const bonus = swingBonus(prepareSwing(table, creature, foe, blow, switches));
    const roll = rollD20(table, creature, 'attack', 'Aid another', bonus, 10);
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

function coupDeGrace(table: Table, creature: Creature, target: Creature, lit?: Switches): void {
  const victim = table.stats(target);
  if (target.life === 'dead') refuse(`${target.name} is already dead.`);
  if (!victim.is('helpless')) overrule(table, creature, `${target.name} is not helpless.`);
  const suited = weaponsInHand(table.stats(creature)).filter(
    ({ attack, weapon }) => attack.damage !== null && (attack.range === 'melee' || launcherOf(weapon)?.endsWith('bow')),
  );
  const blow = chooseWeapon(table, creature, suited);
  const { switches } = chooseStance(table, creature, target, blow, deliberate(lit));
  const swing = prepareSwing(table, creature, target, blow, { ...switches, [withinThirtyFeet.id]: 1 });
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
    offer(actions, {
      id: 'aid-another',
      label: 'Aid another',
      group,
      summary: 'Hit AC 10 to give the selected friend +2 on an attack or to AC.',
      targets: 'many',
      attacks: true,
      run: ({ table, creature, targets, switches }) => aidAnother(table, creature, targets, switches),
    }),
    offer(
      actions,
      actionOnOne(
        {
          id: 'coup-de-grace',
          label: 'Coup de grace',
          group: 'Attacks',
          summary: 'A critical hit on the helpless, who must save or die.',
          attacks: true,
        },
        coupDeGrace,
      ),
    ),
  ],
};
