import { add, asOther, offer, on, stage } from '../../engine/points';
import { term } from '../../engine/stacking';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { modifying } from '../../model/passive-features';
import { addEffect, detach } from '../../rules/creature/effects';
import { actionOnOne } from '../../rules/fight/offers';
import {
  defenseTerms,
  hitScored,
  missChanceRolled,
  opportunityAllowance,
  stanceChosen,
  type Declaration,
  type Strike,
} from '../../rules/points/attacks';
import { actions } from '../../rules/points/offers';
import { statistic, type StatsContext } from '../../rules/points/statistics';
import { takeStance } from '../../rules/resolution/attacks/stances';
import { fighterFeat } from './fighter-feat';
import type { Stats } from '../../rules/creature/statistics/stats';
import { flagged } from '../../model/flags';

const dodge = (amount: number) => (table: Table, creature: Creature, target: Creature) => {
  detach(table, creature, ({ key }) => key === 'dodge');
  addEffect(table, creature, {
    key: 'dodge',
    name: 'Dodge',
    summary: `+${amount} AC against ${target.name}.`.slice(0, 300),
    features: [modifying([{ stat: 'ac', type: 'dodge', amount, when: [`vs #${target.id}`] }])],
    tags: ['fight'],
    ends: null,
  });
};

const MOVING = 'provoked by moving';

function askWhatProvoked(declared: Declaration): void {
  const { table, target, switches } = declared;
  if (!switches.opportunity) return;
  const causes = { moving: 'Moving', other: 'Something else' };
  if (table.choose(target, `${target.name} has Mobility. What provoked the attack?`, causes) === 'moving')
    declared.switches = { ...switches, [MOVING]: 1 };
}

/** Whether a hand is free is for the player to say. A giant's rock is too massive to turn. */
function deflect(strike: Strike): 'stop' | void {
  const { table, creature, target, blow, denied } = strike;
  if (
    blow.attack.range !== 'ranged' ||
    denied ||
    blow.attack.natural ||
    ['spell', 'rock', 'with rock'].some(blow.situation)
  )
    return;
  const stats = table.stats(target);
  if (stats.features.has('deflected') || stats.is('flat-footed')) return;
  const question = `Does ${target.name} deflect ${creature.name}’s ${blow.attack.name.toLowerCase()}?`;
  if (table.choose(target, question, { yes: 'Yes', no: 'No' }) === 'no') return;
  takeStance(table, target, 'deflected', 'Deflected a missile', []);
  strike.hit = false;
  return 'stop';
}

const guarding = ({ features }: Stats) => features.has('defensively') || features.has('total-defense');

/** On the defensive it is +2 in place of +1. A printed sheet tells of two weapons by declaring the +1. */
const parry = ({ stats }: StatsContext) =>
  guarding(stats) &&
  (stats.printed.carried.twoWeapons ||
    stats.sheet.included.some(({ type, amount }) => type === 'shield' && amount === 1)) &&
  term(2, 'Two-Weapon Defense', 'shield');

export const defenseFeats = [
  fighterFeat('Blind-Fight', 'Rerolls a miss chance in melee, and keeps its guard against unseen foes.', {
    parts: flagged('parries-the-unseen', 'moves-well-blind'),
    changes: () => [
      stage(missChanceRolled, 'alter', (chance) => {
        if (chance.blow.attack.range === 'melee') chance.tries = 2;
      }),
    ],
  }),
  fighterFeat('Combat Reflexes', 'More attacks of opportunity, by its Dexterity bonus.', {
    changes: () => [
      stage(opportunityAllowance, 'alter', (allowance) => {
        allowance.count += Math.max(0, allowance.stats.modifier('dex'));
        allowance.whileFlatFooted = true;
      }),
    ],
  }),
  fighterFeat('Dodge', '+1 AC against one foe.', {
    prerequisites: { abilities: { dex: 13 } },
    changes: (_, times) => [
      offer(
        actions,
        actionOnOne(
          {
            id: 'dodge',
            label: 'Dodge this foe',
            group: 'Defense',
            summary: '+1 AC against it, until another is named.',
          },
          dodge(times),
        ),
      ),
    ],
  }),
  fighterFeat('Mobility', '+4 AC against attacks of opportunity for moving.', {
    prerequisites: { feats: ['Dodge'], abilities: { dex: 13 } },
    changes: (_, times) => [
      asOther(on(stanceChosen, askWhatProvoked, 2)),
      asOther(add(defenseTerms, ({ switches }) => !!switches[MOVING] && term(4 * times, 'Mobility', 'dodge'))),
    ],
  }),
  fighterFeat('Deflect Arrows', 'Turns one missile a round aside.', {
    prerequisites: { feats: ['Improved Unarmed Strike'], abilities: { dex: 13 } },
    changes: () => [asOther(stage(hitScored, 'negate', deflect))],
  }),
  fighterFeat('Two-Weapon Defense', '+1 shield bonus while holding two weapons.', {
    prerequisites: { feats: ['Two-Weapon Fighting'], abilities: { dex: 15 } },
    bonuses: { ...modifying([{ stat: 'ac', type: 'shield', amount: 1 }]), condition: 'has_two_weapons' },
    changes: () => [add(statistic.ac, parry)],
  }),
];
