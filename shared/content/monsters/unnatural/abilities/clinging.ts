// What aberrations do to those that they hold.
import { add, on, stage } from '../../../../engine/points';
import { refuse } from '../../../../engine/refusal';
import { term } from '../../../../engine/stacking';
import { flagged } from '../../../../model/flags';
import { modifying } from '../../../../model/passive-features';
import type { Outcome } from '../../../../model/power';
import { addCondition, addEffect, endEffects } from '../../../../rules/creature/effects';
import { alter, dealDamage } from '../../../../rules/creature/injury/damage';
import { isGone } from '../../../../rules/creature/injury/life';
import { rollSave } from '../../../../rules/creature/statistics/checks';
import { rollAbilityCheck } from '../../../../rules/creature/statistics/skills';
import { overrule } from '../../../../rules/fight/acting';
import { attackDeclared, attackEnded, attackTerms } from '../../../../rules/points/attacks';
import { turnStarted } from '../../../../rules/points/fight';
import { damageIncoming, type TableContext } from '../../../../rules/points/injury';
import { grappleWon } from '../../../../rules/points/manoeuvres';
import { loseWeapon } from '../../../../rules/resolution/attacks/arms';
import { singleBlows } from '../../../../rules/resolution/attacks/blows';
import { strikeAt } from '../../../../rules/resolution/attacks/strike';
import { outwrestles } from '../../../../rules/resolution/manoeuvres/grapple';
import { takeHold } from '../../../../rules/resolution/manoeuvres/holds';
import { ability } from '../../abilities/ability';
import { follow } from '../../abilities/follow-ups';
import {
  action,
  actionOn,
  effectOn,
  inflict,
  isSmallEnough,
  othersInFight,
  whenStruck,
  type Occasion,
} from '../../abilities/toolkit';
import { damage, paralysis, power } from '../../special-attacks';
import { addToHold, heldBy, holdOn, hurt, pickHeld } from './helpers';

export const strangle = ability({
  name: 'Strangle',
  of: 'Choker',
  nature: 'Ex',
  description: 'It grips by the neck, so whoever it holds cannot speak, or cast a spell that needs words.',
  changes: () => [
    on(grappleWon, (hold) => addToHold(hold, { name: 'Strangled', features: [{ parts: flagged('cannot-be-heard') }] })),
  ],
});

const IN_TENTACLES = 'In the tentacles';

function numb(held: Occasion, dc: number): void {
  inflict(held, power('Mandibles', [damage('1d8+2', 'piercing')], { origin: 'extraordinary' }));
  inflict(held, paralysis(dc, '6'));
}

export const paralyticTentacles = ability({
  name: 'Paralytic tentacles',
  nature: 'Ex',
  dcAbility: 'con',
  figures: { dc: 19 },
  description:
    'As a move action it passes a held foe from a claw to its tentacles, which grip as strongly but do not crush. On each of its turns the victim takes 1d8+2 damage from the mandibles, and makes a Fortitude save or is paralyzed for 6 rounds. The DC rests on Constitution.',
  changes: ({ dc }) => [
    action('Pass to the tentacles', { cost: 'move', when: (context) => heldBy(context).length > 0 }, (context) => {
      const target = pickHeld(context);
      if (!target) return;
      addToHold({ ...context, target }, { name: IN_TENTACLES });
      numb({ ...context, target }, dc);
    }),
    on(turnStarted, (turn) => heldBy(turn, IN_TENTACLES).forEach((target) => numb({ ...turn, target }, dc))),
  ],
});

const ENGULFED = 'Engulfed';
const bitesTheEngulfed = add(
  attackTerms,
  (swing) => swing.blow.weapon.kind === 'bite' && holdOn(swing)?.name === ENGULFED && term(4, ENGULFED),
);

export const cloakerEngulf = ability({
  name: 'Engulf',
  of: 'Cloaker',
  nature: 'Ex',
  description:
    'As a standard action that provokes nothing, it wraps a Medium or smaller foe by winning a grapple check, and bites it at +4. Its tail stays free for others. Half of the damage of each attack that hits it goes to the victim instead.',
  changes: () => [
    actionOn('Engulf', {}, (met) => {
      const { table, creature, target } = met;
      if (!isSmallEnough(met, 'Medium')) overrule(table, creature, `${target.name} is too big to engulf.`);
      if (holdOn(met)) refuse(`${creature.name} already holds ${target.name}.`);
      if (!outwrestles(table, creature, target)) return;
      const bite = singleBlows(table.stats(creature)).find(({ weapon }) => weapon.kind === 'bite');
      takeHold(table, creature, target);
      addToHold(met, { name: ENGULFED });
      if (bite) strikeAt(table, creature, target, bite);
    }),
    bitesTheEngulfed,
    // The bite and the tail are made to be used while it is wrapped round a victim.
    add(attackTerms, (swing) => heldBy(swing, ENGULFED).length > 0 && term(4, 'Not hampered by engulfing')),
    stage(damageIncoming, 'scaling', (harm) => {
      const [victim] = heldBy(harm, ENGULFED);
      if (!victim || !harm.strike || harm.source === victim) return;
      for (const part of harm.parts) alter(harm, part, part.amount.total / 2, 'Shared with its victim');
      dealDamage({ ...harm, creature: victim, strike: undefined, parts: harm.parts.map((part) => ({ ...part })) });
    }),
  ],
});

const mouthsOn = (held: Occasion) => holdOn(held)?.points ?? 0;

function setMouths(held: Occasion, points: number): void {
  addToHold(held, {
    points,
    name: points > 0 ? `Mouths attached: ${points}` : 'Grappling',
    features: points > 0 ? [{ id: 'mouthed' }] : [],
  });
}

function suck(held: Occasion, mouths: number): void {
  const outcomes: Outcome[] = [
    damage(`${mouths}`, 'piercing'),
    { kind: 'ability', ability: 'con', amount: `${mouths}` },
  ];
  if (mouths > 0) inflict(held, power('Blood drain', outcomes, { origin: 'extraordinary', affects: 'living' }));
}

export const mouthsDrain = ability({
  name: 'Blood drain',
  of: 'Gibbering Mouther',
  nature: 'Ex',
  description:
    'Each grapple check that it wins fastens one more mouth on its foe, up to six. Every round each mouth deals 1 damage and 1 Constitution damage. A DC 12 Strength check tears one off, for 1 damage. A mouth has 2 hit points against Sunder, and goes on feeding for 1d4 rounds once it is cut.',
  leftToDm: ['A mouth that is sundered has 2 hit points, and feeds for 1d4 rounds more.'],
  changes: () => [
    on(grappleWon, (hold) => {
      if (holdOn(hold)?.name === ENGULFED) return;
      setMouths(hold, Math.min(6, mouthsOn(hold) + 1));
      suck(hold, 1);
    }),
    on(turnStarted, (turn) =>
      heldBy(turn).forEach((target) => suck({ ...turn, target }, mouthsOn({ ...turn, target }))),
    ),
  ],
});

export const mouthed = ability({
  name: 'Mouthed',
  kind: 'quality',
  description: 'A gibbering mouther feeds on it. A DC 12 Strength check tears off one mouth, for 1 damage.',
  changes: () => [
    action('Tear off a mouth', { summary: 'Strength DC 12.' }, ({ table, creature }) => {
      const held = heldBy({ table, creature })
        .map((mouther) => ({ table, creature: mouther, target: creature }))
        .find(mouthsOn);
      if (!held || !rollAbilityCheck(table, creature, 'str', 12).made) return;
      setMouths(held, mouthsOn(held) - 1);
      hurt({ table, creature }, 'A torn-off mouth', '1');
    }),
  ],
});

export const moutherEngulf = ability({
  name: 'Engulf',
  of: 'Gibbering Mouther',
  nature: 'Ex',
  dcAbility: 'str',
  figures: { dc: 14 },
  description:
    'A Medium or smaller foe with three mouths on it makes a Reflex save, or falls and is engulfed. It cannot attack from inside, the mouths come free, and the mouther’s full attack on it is twelve bites at +4. The DC rests on Strength.',
  changes: ({ dc }) => [
    actionOn('Engulf', {}, (held) => {
      const { table, creature, target } = held;
      if (!holdOn(held)) refuse(`${creature.name} does not hold ${target.name}.`);
      if (mouthsOn(held) < 3 || !isSmallEnough(held, 'Medium'))
        overrule(table, creature, 'It takes three mouths on a Medium or smaller foe.');
      if (rollSave(table, target, 'ref', dc, 'being engulfed')) return;
      addCondition(table, target, 'prone', null);
      addToHold(held, { name: ENGULFED, points: 0, features: [{ parts: flagged('cannot-attack') }] });
    }),
    bitesTheEngulfed,
    stage(attackDeclared, 'blows', (declared) => {
      const bite = declared.blows.find(({ weapon }) => weapon.kind === 'bite');
      if (bite && declared.full && holdOn(declared)?.name === ENGULFED)
        declared.blows = Array.from({ length: 12 }, () => bite);
    }),
  ],
});

const UNSTUCK = 'adhesive-dissolved';
const isSticky = ({ creature }: TableContext) => !effectOn(creature, UNSTUCK);

export const adhesive = ability({
  name: 'Adhesive',
  nature: 'Ex',
  dcAbility: 'con',
  figures: { dc: 16 },
  description:
    'Whoever its slam hits is grappled with no check, and cannot get free while the glue holds. A weapon that hits it sticks unless its wielder makes a Reflex save, and a Strength check at the same DC pulls it off. Strong alcohol dissolves the glue, as the mimic can at will, and it fails 5 rounds after the mimic dies.',
  leftToDm: ['The glue holds for 5 rounds after the mimic dies.'],
  changes: ({ dc }) => [
    on(attackEnded, (attack) => {
      const { table, creature, target, strikes } = attack;
      if (
        !isSticky(attack) ||
        !strikes.some(({ hit }) => hit) ||
        isGone(target) ||
        holdOn(attack) ||
        table.stats(target).is('incorporeal')
      )
        return;
      takeHold(table, creature, target);
      addToHold(attack, {
        name: 'Stuck fast',
        features: [
          modifying([
            { stat: 'grapple', amount: -99, label: 'Glued' },
            { stat: 'skills', amount: -99, when: ['escape artist'], label: 'Glued' },
          ]),
        ],
      });
    }),
    whenStruck('weapon', (struck) => {
      const { table, target, strike } = struck;
      if (!isSticky(struck) || rollSave(table, target, 'ref', dc, 'the adhesive')) return;
      loseWeapon(table, target, strike.blow, 'stuck to the mimic', 'never');
      const stuck = target.effects.findLast(({ item }) => item?.id === strike.blow.id);
      if (stuck)
        Object.assign(stuck, { tags: ['fight', 'glued'], escape: { action: 'standard', test: { kind: 'str', dc } } });
      table.changed(target);
      strike.endsRoutine = true;
    }),
    action(
      'Lose its glue',
      { cost: 'free', summary: 'By strong alcohol, or by its own will.', when: isSticky },
      ({ table, creature }) => {
        addEffect(table, creature, { key: UNSTUCK, name: 'Not sticky', tags: ['fight'], ends: null });
        for (const target of othersInFight({ table, creature })) {
          addToHold({ table, creature, target }, { name: 'Grappling', features: [] });
          endEffects(table, target, ['glued']);
        }
      },
    ),
  ],
});

export const mimicCrush = ability({
  name: 'Crush',
  of: 'Mimic',
  nature: 'Ex',
  figures: { dice: '1d8+4' },
  description: 'Each grapple check that it wins deals the damage given.',
  changes: ({ dice }) => [on(grappleWon, (hold) => follow(hold, 'constrict', 'bludgeoning', () => dice))],
});
