import { groupBy, maxBy, partition, sumBy } from 'es-toolkit';
import { asOther, offer, on, stage } from '../../../engine/points';
import { diceText, splitDice } from '../../../formula/evaluate';
import type { Params } from '../../../model/feature';
import type { Stats } from '../../../rules/creature/statistics/stats';
import { strikeResolved, swingPrepared, type Strike, type Swing } from '../../../rules/points/attacks';
import type { Timers } from '../../../engine/house-rule';
import { refuse } from '../../../engine/refusal';
import { stack, term } from '../../../engine/stacking';
import { skillTitle } from '../../../model/tables/skills';
import type { Save } from '../../../model/vocabulary';
import { after, schedule } from '../../../rules/creature/agenda';
import { classesOf } from '../../../rules/creature/classes';
import { endEffect, temporaryHp } from '../../../rules/creature/effects';
import { harmAbility } from '../../../rules/creature/injury/abilities';
import { alter } from '../../../rules/creature/injury/damage';
import { hitPoints } from '../../../rules/creature/injury/thresholds';
import { saveTags } from '../../../rules/creature/provenance';
import { rollSave } from '../../../rules/creature/statistics/checks';
import { skillBonus } from '../../../rules/creature/statistics/skills';
import { countUse, overrule } from '../../../rules/fight/acting';
import { actionOnOne } from '../../../rules/fight/offers';
import { powerLanded, type Landed } from '../../../rules/points/abilities';
import { damageIncoming, type Harm } from '../../../rules/points/injury';
import { actions, type Action } from '../../../rules/points/offers';
import { chooseWeapon, pick } from '../../../rules/resolution/attacks/arms';
import { spendDailyUse } from '../../../rules/resolution/attacks/features';
import { attack } from '../../../rules/resolution/attacks/strike';
import { findsVitals } from '../../../rules/resolution/attacks/weapon-damage';
import { spentOf } from '../../../rules/resolution/powers/resources';
import { once } from './levels';
import { feature, GROUP } from './notation';

/** The dice of several classes add up. Dice that no class gave are a total already, so the greatest alone counts. */
export function addSneakAttacks(all: Params[]): Params[] {
  const [ofClasses, totals] = partition(all, ({ level }) => level !== undefined);
  const options = [ofClasses, ...totals.map((each) => [each])].map((group) =>
    group.flatMap(({ dice }) => (dice && /^\d+d\d+/.test(dice) ? splitDice(dice).dice : [])),
  );
  const best = maxBy(options, (dice) => sumBy(dice, ({ count, sides }) => count * sides)) ?? [];
  const pooled = Object.entries(groupBy(best, ({ sides }) => sides)).map(([sides, same]) =>
    diceText({ count: sumBy(same, ({ count }) => count), sides: Number(sides) }),
  );
  return best.length > 0 ? [{ dice: pooled.join('+') }] : [];
}

/** An attack that lists precision dice of its own holds the sneak attack already. */
const sneakAttack = (dice: string) => (swing: Swing) => {
  if (!swing.extra.some(({ precision }) => precision))
    swing.extra = [...swing.extra, { name: 'sneak attack', dice, precision: true }];
};

const levelsWith = ({ features }: Stats, id: string) => sumBy(features.paramsOf(id), ({ level = 0 }) => level);

/** Each class that gives sneak attack counts once, though it may give it in two ways. */
function rogueLevel(stats: Stats): number {
  const sneaks = ({ features }: { features?: { id?: string }[] }) => features?.some(({ id }) => id === 'sneak-attack');
  const own = classesOf(stats).filter(({ characterClass }) => characterClass.traits.some(sneaks));
  return sumBy(own, ({ level }) => level) || levelsWith(stats, 'sneak-attack');
}

/** It yields only to a rogue four levels higher. The levels of every class that gives uncanny dodge count. */
const denyFlanking = asOther(
  stage(swingPrepared, 'circumstances', (swing) => {
    if (!swing.switches.flanking) return;
    const defender = swing.table.stats(swing.target);
    const level = levelsWith(defender, 'uncanny-dodge') || defender.level;
    if (rogueLevel(swing.table.stats(swing.creature)) < level + 4) swing.switches = { ...swing.switches, flanking: 0 };
  }),
);

export const isSneakAttack = (strike: Strike): boolean =>
  strike.dealt > 0 && strike.extra.some(({ precision }) => precision) && findsVitals(strike);

function cripple(strike: Strike): void {
  if (isSneakAttack(strike) && strike.target.life !== 'dead')
    harmAbility(strike.table, strike.target, 'str', stack([term(2, 'Crippling strike')]));
}

function rollWithTheBlow(harm: Harm): void {
  const { table, creature, strike, parts } = harm;
  const lethal = parts.filter(({ nonlethal }) => !nonlethal);
  const damage = sumBy(lethal, ({ amount }) => amount.total);
  if (!strike || strike.denied || damage === 0 || damage < hitPoints(table, creature) + temporaryHp(creature)) return;
  if (spentOf(creature, 'feature:defensive roll') > 0) return;
  if (
    table.choose(creature, `Does ${creature.name} try a defensive roll against ${damage} damage?`, {
      yes: 'Yes',
      no: 'No',
    }) === 'no'
  )
    return;
  spendDailyUse(table, creature, 'defensive roll', 1);
  if (rollSave(table, creature, 'ref', damage, 'the blow'))
    for (const part of lethal) alter(harm, part, part.amount.total / 2, 'Defensive roll');
}

const opportunist = actionOnOne(
  {
    id: 'opportunist',
    label: 'Opportunist',
    group: 'Attacks',
    attacks: true,
    summary: 'An attack of opportunity on a foe whom someone else has just hurt in melee.',
  },
  (table, creature, target, switches) => {
    if (countUse(table, creature, 'opportunist') > 1)
      overrule(table, creature, `${creature.name} has been an opportunist once this round.`);
    attack(table, creature, target, [chooseWeapon(table, creature)], { ...switches, charge: 0, opportunity: 1 });
  },
);

/** A sheet that names no mastered skill leaves the choice among all of its own. */
const takeTen: Action = {
  id: 'skill-mastery',
  label: 'Take 10 with a mastered skill',
  group: GROUP,
  run({ table, creature }) {
    const stats = table.stats(creature);
    const named = stats.features.paramsOf('skill-mastery').flatMap(({ choice }) => choice?.split(/,\s*/) ?? []);
    const skill =
      pick(table, creature, 'Which skill?', named.length > 0 ? named : Object.keys(stats.sheet.skills), skillTitle) ??
      refuse(`${creature.name} has mastered no skill.`);
    table.log?.(
      'plain',
      `${creature.name} takes 10 on ${skillTitle(skill)}: `,
      stack([term(10, 'Taking 10'), ...skillBonus(stats, skill).terms]),
      '.',
    );
  },
};

const SECOND_SAVE = 'slippery-mind';
type SecondSave = { save: Save; dc: number; power: string };

function planEscape({ table, target, use, saved }: Landed): void {
  const { key, name, save, tags } = use.power;
  if (saved || !save || !tags?.includes('enchantment') || !target.effects.some(({ power }) => power === key)) return;
  const data: SecondSave = { save: save.kind, dc: use.dc(), power: key };
  schedule(table, target, {
    kind: SECOND_SAVE,
    label: `Slippery mind against ${name.toLowerCase()}`,
    due: after(table, 1),
    data,
  });
}

export const rogueTimers: Timers = {
  [SECOND_SAVE]({ table, creature, timer }) {
    const { save, dc, power } = timer.data as SecondSave;
    const held = table.snapshot(creature.effects).filter((effect) => effect.power === power);
    const [first] = held;
    if (
      first &&
      rollSave(table, creature, save, dc, `${first.name.toLowerCase()}, for a slippery mind`, saveTags(table, first))
    )
      for (const { id } of held) endEffect(table, creature, id);
  },
};

export const rogueFeatures = [
  feature(
    'Sneak attack',
    'Extra damage on any hit against a foe that is flanked or has lost its Dexterity bonus to Armor Class. A critical hit does not multiply it, and at range it needs 30 feet or less. It does nothing to a foe with concealment, one whose vitals are out of reach, or one that is immune to critical hits. Only a sap or an unarmed strike can make it nonlethal.\n\nThe dice of several classes add up. A rogue or an assassin has 1d6 at each odd level, an arcane trickster at each even one, and a blackguard at 4th, 7th and 10th.',
    {
      combine: addSneakAttacks,
      parts: [{ kind: 'flag', flag: 'aims-precisely' }],
      changes: ({ dice = '0' }) => [stage(swingPrepared, 'circumstances', sneakAttack(dice))],
    },
  ),
  feature(
    'Trapfinding',
    'Only with this can Search find a trap whose DC is over 20, or Disable Device disarm a magic one. A magic trap’s DC for either is 25 + its spell’s level. Beating the DC to disarm by 10 lets the whole party pass the trap and leave it set.',
    {
      parts: [
        { kind: 'flag', flag: 'finds-traps' },
        { kind: 'flag', flag: 'disarms-magic-traps' },
      ],
    },
  ),
  feature(
    'Evasion',
    'A Reflex save for half damage that succeeds brings no damage at all. It needs light armor or none, and does nothing for the helpless.',
    { parts: [{ kind: 'flag', flag: 'avoids-damage-on-save' }] },
  ),
  feature(
    'Improved evasion',
    'Where a Reflex save is for half damage, success brings none and failure only half. It does nothing for the helpless.',
    {
      parts: [
        { kind: 'flag', flag: 'avoids-damage-on-save' },
        { kind: 'flag', flag: 'halves-damage-on-failure' },
      ],
    },
  ),
  feature(
    'Trap sense',
    'A bonus on Reflex saves against traps, and a dodge bonus to Armor Class against their attacks. It is +1 for every three levels of barbarian or rogue, and for every four of dwarven defender. The classes add up.',
    { applied: true },
  ),
  feature(
    'Uncanny dodge',
    'The Dexterity bonus to Armor Class stays while flat-footed and against an invisible attacker, though not while held still. From a second class it becomes improved uncanny dodge.',
    {
      combine: (all) => [{ classes: all.filter(({ level }) => level !== undefined).length }],
      parts: [{ kind: 'flag', flag: 'keeps-dexterity' }],
      changes: ({ classes }) => (Number(classes) > 1 ? [denyFlanking] : []),
    },
  ),
  feature(
    'Improved uncanny dodge',
    'The character cannot be flanked, except by a rogue at least four levels higher. Levels in all the classes that give uncanny dodge count together for that.',
    {
      parts: [{ kind: 'flag', flag: 'keeps-dexterity' }],
      changes: () => [denyFlanking],
    },
  ),
  feature(
    'Special ability',
    'Rogue: At 10th level and every third after it, one of crippling strike, defensive roll, improved evasion, opportunist, skill mastery and slippery mind, or a feat.\n\nHierophant: At each level, one of blast infidel, divine reach, faith healing, gift of the divine, mastery of energy, power of nature, spell power and a spell-like ability, or a metamagic feat.',
    { applied: true },
  ),
  feature('Crippling strike', 'Each sneak attack that deals damage also deals 2 points of Strength damage.', {
    combine: once,
    changes: () => [on(strikeResolved, cripple)],
  }),
  feature(
    'Defensive roll',
    'Once a day, when a weapon or other blow would bring her to 0 hit points or fewer, a Reflex save halves it. The DC is the damage. She must have her Dexterity bonus against the attack, and evasion adds nothing.',
    { combine: once, changes: () => [stage(damageIncoming, 'conversion', rollWithTheBlow)] },
  ),
  feature(
    'Opportunist',
    'Once a round, she may spend an attack of opportunity on a foe whom someone else has just damaged in melee. Combat Reflexes does not allow it twice.',
    { combine: once, changes: () => [offer(actions, opportunist)] },
  ),
  feature(
    'Skill mastery',
    'She picks skills numbering 3 + her Intelligence modifier, and can take 10 with them however she is pressed or distracted. It can be taken again for more skills.',
    { combine: () => [{}], changes: () => [offer(actions, takeTen)] },
  ),
  feature(
    'Slippery mind',
    'One round after she fails a save against an enchantment, she gets one more at the same DC, and is free of it if that succeeds.',
    { combine: once, changes: () => [asOther(on(powerLanded, planEscape))] },
  ),
];
