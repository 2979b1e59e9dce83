import { uniqBy } from 'es-toolkit';
import { offer, on } from '../../engine/points';
import { refuse } from '../../engine/refusal';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import type { Modifier } from '../../model/modifier';
import { signed } from '../../model/words';
import { baseAttackBonus } from '../../rules/creature/statistics/numbers';
import { countUse, overrule, takeAction } from '../../rules/fight/acting';
import { actionOnOne } from '../../rules/fight/offers';
import {
  attackEnded,
  attackSwitches,
  stanceChosen,
  type AttackSwitch,
  type Declaration,
  type Switches,
} from '../../rules/points/attacks';
import { actions, type Action } from '../../rules/points/offers';
import { chooseWeapon, pick } from '../../rules/resolution/attacks/arms';
import { attackBonus, type ReadyBlow } from '../../rules/resolution/attacks/blows';
import { isDown } from '../../rules/resolution/attacks/features';
import { fullAttacks } from '../../rules/resolution/attacks/routines';
import { takeStance } from '../../rules/resolution/attacks/stances';
import { chooseStance, strikeAt } from '../../rules/resolution/attacks/strike';
import { fighterFeat } from './notation';
import { stunningAttacks } from '../classes/features/monk';

/** A switch that trades up to the base attack bonus, and no more than `most`, for something else. */
const trade = (id: string, label: string, most: number, take: (declared: Declaration, amount: number) => void) =>
  ({
    id,
    label,
    range: 'melee',
    most,
    changes: [
      on(stanceChosen, (declared) => {
        const { table, creature, switches } = declared;
        const amount = switches[id] ?? 0;
        const limit = Math.max(0, Math.min(most, baseAttackBonus(table.stats(creature)).total));
        if (amount > limit) refuse(`${creature.name} can put at most ${limit} into ${label}.`);
        take(declared, amount);
      }),
    ],
  }) satisfies AttackSwitch;

const powerAttack = trade('power attack', 'Power Attack', 60, ({ table, creature }, power) => {
  // A light weapon gains nothing, unless it is a fist or a natural weapon.
  const damage = (tag: string, amount = power): Modifier => ({ stat: 'damage', amount, when: ['melee', tag] });
  takeStance(table, creature, 'power-attack', `Power Attack ${power}`, [
    { stat: 'attack', amount: -power, when: ['melee'] },
    damage('two-handed', 2 * power),
    ...['one-handed', 'natural', 'unarmed'].map((tag) => damage(tag)),
  ]);
});

const expertise = trade('combat expertise', 'Combat Expertise', 5, ({ table, creature, blows }, amount) => {
  if (blows[0]?.attack.range === 'ranged') return;
  if (creature.effects.some(({ key }) => key === 'raging'))
    overrule(table, creature, `${creature.name} is raging, and cannot use Combat Expertise.`);
  takeStance(table, creature, 'combat-expertise', `Combat Expertise ${amount}`, [
    { stat: 'attack', amount: -amount },
    { stat: 'ac', type: 'dodge', amount },
  ]);
});

/** It is made at the bonus of the blow that dropped the last foe, and takes no action or attack of opportunity. */
function cleave(table: Table, creature: Creature, target: Creature, lit: Switches = {}): void {
  const stats = table.stats(creature);
  if (
    countUse(table, creature, 'cleave') > (stats.features.has('mighty-cleaving') ? 2 : 1) &&
    !stats.features.has('great-cleave')
  )
    overrule(table, creature, `${creature.name} has no cleave left this round, and lacks Great Cleave.`);
  const weapon = chooseWeapon(table, creature);
  const inRoutines = fullAttacks(stats).flatMap((routine) => routine.filter(({ index }) => index === weapon.index));
  const bonusOf = (blow: ReadyBlow) => signed(attackBonus(stats, blow).total);
  const blows = uniqBy([weapon, ...inRoutines], bonusOf);
  const blow = pick(table, creature, 'At what bonus was the blow that dropped the foe?', blows, bonusOf) ?? weapon;
  const { switches } = chooseStance(table, creature, target, blow, { ...lit, opportunity: 0 });
  strikeAt(table, creature, target, blow, switches);
}

function remindOfCleave({ table, creature, target, strikes }: Declaration): void {
  const last = table.log && strikes.at(-1);
  if (last?.dealt && last.blow.attack.range === 'melee' && isDown(table.stats(target)))
    table.log?.('cue', `${creature.name} can cleave into another foe in reach.`);
}

const whirlwind: Action = {
  id: 'whirlwind-attack',
  label: 'Whirlwind Attack',
  group: 'Attacks',
  summary: 'One blow at each selected foe, in place of a full attack.',
  targets: 'many',
  attacks: true,
  run({ table, creature, targets, switches: lit }) {
    const foes = targets.filter((target) => target !== creature);
    const first = foes[0] ?? refuse('Select the foes in reach for “Whirlwind Attack”.');
    const blow = chooseWeapon(table, creature);
    const { switches } = chooseStance(table, creature, first, blow, { ...lit, charge: 0, opportunity: 0 });
    takeAction(table, creature, 'full-round', () => {
      for (const foe of foes) strikeAt(table, creature, foe, blow, switches);
    });
  },
};

export const meleeFeats = [
  fighterFeat('Power Attack', 'Trades attack bonus for damage.', {
    text: 'Before attacking, the character takes up to his base attack bonus off all his melee attack rolls until his next turn, and adds as much to their damage. A weapon in two hands adds twice as much. A light weapon adds nothing, though the penalty stays, unless it is an unarmed strike or a natural weapon.',
    prerequisites: { abilities: { str: 13 } },
    changes: () => [offer(attackSwitches, { ...powerAttack, common: true })],
  }),
  fighterFeat('Cleave', 'Another attack on dropping a foe, once a round.', {
    text: 'Once a round, on dropping a creature in melee, the character at once attacks another in reach, with the same weapon and bonus. He cannot step first.',
    prerequisites: { feats: ['Power Attack'], abilities: { str: 13 } },
    changes: () => [
      on(attackEnded, remindOfCleave),
      offer(
        actions,
        actionOnOne(
          {
            id: 'cleave',
            label: 'Cleave',
            group: 'Attacks',
            summary: 'One more blow after dropping a foe.',
            attacks: true,
          },
          cleave,
        ),
      ),
    ],
  }),
  fighterFeat('Great Cleave', 'Cleaves any number of times a round.', {
    applied: true,
    text: 'As Cleave, any number of times in a round.',
    prerequisites: { feats: ['Cleave', 'Power Attack'], abilities: { str: 13 }, bab: 4 },
  }),
  fighterFeat('Combat Expertise', 'Trades up to 5 of its attack bonus for AC.', {
    text: 'With a melee attack or full attack, the character takes up to 5 off his attack rolls, and no more than his base attack bonus. He adds as much to Armor Class as a dodge bonus. Both last until his next turn.',
    prerequisites: { abilities: { int: 13 } },
    changes: () => [offer(attackSwitches, expertise)],
  }),
  fighterFeat('Whirlwind Attack', 'One attack on every foe in reach.', {
    text: 'In place of a full attack, one melee attack at the full bonus against each foe in reach. No other feat, spell or ability adds an attack to it.',
    prerequisites: {
      feats: ['Combat Expertise', 'Dodge', 'Mobility', 'Spring Attack'],
      abilities: { dex: 13, int: 13 },
      bab: 4,
    },
    changes: () => [offer(actions, whirlwind)],
  }),
  fighterFeat('Stunning Fist', 'An unarmed hit can stun for a round.', {
    prerequisites: { feats: ['Improved Unarmed Strike'], abilities: { dex: 13, wis: 13 }, bab: 8 },
    text: 'It is announced before an unarmed attack, at most once a round, and a miss wastes it. A foe that takes damage makes a Fortitude save of DC 10 + half the character level + the Wisdom modifier, or is stunned until just before the character’s next turn. Nothing that is immune to critical hits can be stunned so.\n\nUses a day: One for each monk level, and one for every four other levels.',
    changes: () => stunningAttacks(),
  }),
  fighterFeat('Improved Unarmed Strike', 'Counts as armed with bare hands, and can deal lethal damage.', {
    text: 'Bare hands count as armed: they provoke no attack, and can make one against an unarmed attacker. They deal lethal or nonlethal damage at will, with no penalty.',
    parts: [{ kind: 'flag', flag: 'armed-when-unarmed' }],
  }),
];
