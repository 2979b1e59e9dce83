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
import { fighterFeat } from './notation';
import type { Stats } from '../../rules/creature/statistics/stats';
import { flagged } from '../../model/flags';
import { diceText } from '../../formula/evaluate';
import { defaultAttack } from '../../model/defaults';
import { launcherOf } from '../../model/tables/weapons';
import { unlistedBlow } from '../../rules/resolution/attacks/blows';
import { strikeAt } from '../../rules/resolution/attacks/strike';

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

export const MOVING = 'provoked by moving';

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
  if (stats.features.has('snatch-arrows')) snatch(strike);
  return 'stop';
}

/** A thrown weapon goes back with its own dice, and with its catcher's aim and Strength. */
function snatch({ table, creature: thrower, target: catcher, blow }: Strike): void {
  table.log?.('plain', `${catcher.name} catches it.`);
  if (launcherOf(blow.weapon) || blow.attack.damage === null) return;
  if (table.choose(catcher, `Does ${catcher.name} throw it back?`, { yes: 'Yes', no: 'Keep it' }) === 'no') return;
  const stats = table.stats(catcher);
  const { name, weapon, types, threat, multiplier } = blow.attack;
  const damage = [...blow.dice.map(diceText), stats.printed.modifier('str') + stats.printed.declared('damage')].join(
    ' + ',
  );
  const attack = {
    ...defaultAttack(),
    name,
    weapon,
    types,
    threat,
    multiplier,
    damage,
    strength: 1,
    range: 'ranged' as const,
    properties: ['thrown'],
  };
  strikeAt(table, catcher, thrower, unlistedBlow(stats, attack));
}

export const guarding = ({ features }: Stats) => features.has('defensively') || features.has('total-defense');

/** On the defensive it is +2 in place of +1. A printed sheet tells of two weapons by declaring the +1. */
const parry = ({ stats }: StatsContext) =>
  guarding(stats) &&
  (stats.printed.carried.twoWeapons ||
    stats.sheet.included.some(({ type, amount }) => type === 'shield' && amount === 1)) &&
  term(2, 'Two-Weapon Defense', 'shield');

export const defenseFeats = [
  fighterFeat('Blind-Fight', 'Rerolls a miss chance in melee, and keeps its guard against unseen foes.', {
    text: 'A melee attack that misses for concealment rolls its miss chance once more. An invisible attacker gains nothing in melee: no +2, and the character keeps his Dexterity bonus. Its ranged attacks are as good as ever. Being unable to see cuts speed to three quarters, in place of half. None of this helps against *blink*.',
    parts: flagged('parries-the-unseen', 'moves-well-blind'),
    changes: () => [
      stage(missChanceRolled, 'alter', (chance) => {
        if (chance.blow.attack.range === 'melee') chance.tries = 2;
      }),
    ],
  }),
  fighterFeat('Combat Reflexes', 'More attacks of opportunity, by its Dexterity bonus.', {
    text: 'As many more attacks of opportunity each round as the Dexterity bonus, and they can be made while flat-footed.',
    changes: () => [
      stage(opportunityAllowance, 'alter', (allowance) => {
        allowance.count += Math.max(0, allowance.stats.modifier('dex'));
        allowance.whileFlatFooted = true;
      }),
    ],
  }),
  fighterFeat('Dodge', '+1 AC against one foe.', {
    text: 'On his turn the character names one foe, and has a +1 dodge bonus to Armor Class against it until he names another. It is lost whenever his Dexterity bonus is.',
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
    text: 'A +4 dodge bonus to Armor Class against attacks of opportunity for moving out of or within a threatened area. It is lost whenever the Dexterity bonus is.',
    prerequisites: { feats: ['Dodge'], abilities: { dex: 13 } },
    changes: (_, times) => [
      asOther(on(stanceChosen, askWhatProvoked, 2)),
      asOther(add(defenseTerms, ({ switches }) => !!switches[MOVING] && term(4 * times, 'Mobility', 'dodge'))),
    ],
  }),
  fighterFeat('Deflect Arrows', 'Turns one missile a round aside.', {
    text: 'Once a round, with a hand free, a ranged weapon that would hit is knocked aside and does nothing. It takes no action. The character must know of the attack and not be flat-footed. It cannot stop a spell, or something massive such as a boulder.',
    prerequisites: { feats: ['Improved Unarmed Strike'], abilities: { dex: 13 } },
    changes: () => [asOther(stage(hitScored, 'negate', deflect))],
  }),
  fighterFeat('Snatch Arrows', 'Catches a missile that it would deflect.', {
    applied: true,
    prerequisites: { feats: ['Deflect Arrows', 'Improved Unarmed Strike'], abilities: { dex: 15 } },
    text: 'What Deflect Arrows would knock aside can be caught in a free hand. A thrown weapon can be kept, or thrown back at its thrower at once, out of turn.',
  }),
  fighterFeat('Two-Weapon Defense', '+1 shield bonus while holding two weapons.', {
    text: 'With two weapons or a double weapon, and not with fists or natural weapons, the character has a +1 shield bonus to Armor Class. It is +2 while fighting defensively or on total defense.',
    prerequisites: { feats: ['Two-Weapon Fighting'], abilities: { dex: 15 } },
    bonuses: { ...modifying([{ stat: 'ac', type: 'shield', amount: 1 }]), condition: 'has_two_weapons' },
    changes: () => [add(statistic.ac, parry)],
  }),
];
