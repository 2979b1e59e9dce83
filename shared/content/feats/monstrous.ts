import { offer, on, stage, type Change } from '../../engine/points';
import { refuse } from '../../engine/refusal';
import { term } from '../../engine/stacking';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import type { Params } from '../../model/feature';
import { featureId, featuresFrom } from '../../model/feature-text';
import { largerDice } from '../../model/tables/sized-dice';
import { isKnownAs } from '../../model/tables/weapons';
import { addCondition } from '../../rules/creature/effects';
import { dealDamage, harmOf } from '../../rules/creature/injury/damage';
import { rollSave } from '../../rules/creature/statistics/checks';
import type { Stats } from '../../rules/creature/statistics/stats';
import { takeAction } from '../../rules/fight/acting';
import { attackDeclared, hitScored, type Strike } from '../../rules/points/attacks';
import { turnStarted } from '../../rules/points/fight';
import { actions, type Action } from '../../rules/points/offers';
import { powerPrepared, scalingPowers } from '../../rules/points/powers';
import { bodyArmed } from '../../rules/points/weapons';
import { pick } from '../../rules/resolution/attacks/arms';
import { singleBlows, withTerm } from '../../rules/resolution/attacks/blows';
import { sizeStep } from '../../rules/resolution/attacks/features';
import { takeStance } from '../../rules/resolution/attacks/stances';
import { prepareSwing } from '../../rules/resolution/attacks/strike';
import { dealWeaponDamage } from '../../rules/resolution/attacks/weapon-damage';
import { letGo, opponentsOf } from '../../rules/resolution/manoeuvres/holds';
import { plus } from '../characters/notation';
import { declaredBlow } from '../classes/features/notation';
import { catalogueOf } from '../../rules/resolution/powers/repertoire';
import { metamagic } from './metamagic';
import { after, fighterFeat, general } from './notation';
import { combining } from './weapon-use';
import { modifierParts } from '../../model/passive-features';

const having = (...features: string[]) => ({ features: featuresFrom(...features) });

/** A printed power's DC holds the feat already. One that a class or a race works out does not. */
const focus = ({ choice = '' }: Params): Change[] => [
  stage(powerPrepared, 'power', (use) => {
    const { creature, power } = use;
    if (!creature || typeof power.save?.dc !== 'string' || featureId(power.name) !== featureId(choice)) return;
    const { powers, attacks } = creature.sheet;
    const isPrinted =
      !creature.build && [...powers, ...attacks.flatMap(({ riders }) => riders)].some(({ key }) => key === power.key);
    if (!isPrinted) use.power = { ...power, save: { ...power.save, dc: `${power.save.dc} + 2` } };
  }),
];

function sendFlying({ table, creature, target, dealt }: Strike): void {
  const victim = table.stats(target);
  if (victim.is('incorporeal') || sizeStep(victim) >= sizeStep(table.stats(creature))) return;
  if (rollSave(table, target, 'ref', dealt, 'an awesome blow')) return;
  table.log?.('cue', `${target.name} flies 10 ft. If something is in the way, each takes 1d6 damage.`);
  if (!victim.is('prone')) addCondition(table, target, 'prone', null);
}

const awesomeBlow = declaredBlow(
  { id: 'awesome blow', label: 'Awesome Blow', range: 'melee' },
  {
    alone: true,
    prepare: (swing) => (swing.blow = withTerm(swing.blow, term(-4, 'Awesome Blow'))),
    wound: sendFlying,
  },
);

/** Three times a day. An ability with no more uses than that shares them with its stronger form. */
const altered =
  (id: 'empower' | 'quicken') =>
  ({ choice = '' }: Params): Change[] => [
    offer(scalingPowers, (stats) => {
      const own = stats.sheet.spellLike.find(
        ({ name }) => featureId(name.replace(/\s*\(.*/, '')) === featureId(choice),
      );
      if (!own) return null;
      const plain = catalogueOf(stats).spellLikeAbility(own);
      const { adjective, apply } = metamagic[id];
      const uses = own.uses !== undefined && own.uses <= 3 ? { pool: plain.key } : { uses: 3 };
      return {
        ...apply(plain),
        ...uses,
        key: `${adjective}-${plain.key}`.slice(0, 100),
        name: `${plain.name}, ${adjective}`.slice(0, 200),
      };
    }),
  ];

const isSnatched = (table: Table, creature: Creature) => (victim: Creature) =>
  sizeStep(table.stats(creature)) - sizeStep(table.stats(victim)) >= 3;

function squeezeTheSnatched({ table, creature }: { table: Table; creature: Creature }): void {
  const stats = table.stats(creature);
  if (!stats.is('grappling') || stats.is('helpless')) return;
  for (const victim of opponentsOf(table, stats).filter(isSnatched(table, creature))) {
    const tags = stats.creature.effects.find(({ key, source }) => key === 'grapple' && source === victim.id)?.tags;
    const blow = singleBlows(stats).find(({ index }) => tags?.includes(`held with ${index}`));
    if (!blow) continue;
    table.log?.(
      'plain',
      `${creature.name} squeezes ${victim.name}${blow.weapon.kind === 'bite' ? ', who gets no Reflex save against its breath' : ''}.`,
    );
    dealWeaponDamage(prepareSwing(table, creature, victim, blow));
  }
}

const heldBy = (table: Table, stats: Stats, creature: Creature) =>
  opponentsOf(table, stats).filter(isSnatched(table, creature));

const fling: Action = {
  id: 'fling',
  label: 'Fling aside',
  group: 'Grapple',
  summary: '1d6 × 10 ft., for 1d6 damage each 10 ft.',
  when: ({ table, stats, creature }) => heldBy(table, stats, creature).length > 0,
  run({ table, creature }) {
    const victim =
      pick(table, creature, 'Whom?', heldBy(table, table.stats(creature), creature), ({ name }) => name) ??
      refuse(`${creature.name} holds nobody.`);
    takeAction(table, creature, 'standard', () => {
      const tens = table.rollFormula(creature, 'Tens of feet flung', '1d6').total;
      letGo(table, creature, victim);
      table.log?.(
        'cue',
        `${victim.name} is flung ${10 * tens} ft. From the air, it takes the damage of the fall instead if that is more.`,
      );
      dealDamage(harmOf(table, victim, 'being flung', table.rollFormula(creature, 'Damage', `${tens}d6`)));
    });
  },
};

const snatch = (): Change[] => [
  stage(hitScored, 'damage', (strike) => {
    const { table, creature, target, blow, leadsTo } = strike;
    const grips = ['bite', 'claw', 'talon'].includes(blow.weapon.kind) && !strike.situation('manoeuvre');
    if (grips && !leadsTo.includes('grapple') && sizeStep(table.stats(target)) < sizeStep(table.stats(creature)))
      strike.leadsTo = [...leadsTo, 'grapple'];
  }),
  on(turnStarted, squeezeTheSnatched),
  offer(actions, fling),
];

const hover = (): Change[] => [
  offer(actions, {
    id: 'hover',
    label: 'Hover',
    group: 'Movement',
    summary: 'Stays aloft in one place, with no wing attacks.',
    run: ({ table, creature }) =>
      takeAction(table, creature, 'move', () => {
        const stats = table.stats(creature);
        takeStance(table, creature, 'hovering', 'Hovering', []);
        if (sizeStep(stats) > 0)
          table.log?.(
            'cue',
            `Within 20 ft. of loose ground it raises a cloud for 60 ft.: concealment at 15 ft., total at 25 ft., and DC ${10 + Math.floor(stats.level / 2)} Concentration to cast.`,
          );
      }),
  }),
  stage(attackDeclared, 'blows', (declared) => {
    if (declared.creature.effects.some(({ key }) => key === 'hovering'))
      declared.blows = declared.blows.filter(({ weapon }) => weapon.kind !== 'wing');
  }),
];

const spellLikeText = (what: string, margin: number) =>
  `Three times a day, or as often as it can use the ability if that is less, one of its spell-like abilities is ${what}. The spell’s level can be at most half the caster level, less ${margin}. It can be taken again for another ability.`;

// prettier-ignore
export const monsterFeats = [
  general('Ability Focus', '+2 to the DC of one special attack.', { choice: 'attack', prerequisites: { other: 'A special attack that allows a save.' }, changes: focus,
    text: 'Saves against one special attack have a DC 2 higher. It can be taken again for another attack. A printed DC holds it already.' }),
  fighterFeat('Awesome Blow', 'A blow at −4 knocks a smaller foe flying.', { prerequisites: after('Power Attack, Improved Bull Rush', { abilities: { str: 25 }, size: 'Large' }), changes: () => [awesomeBlow],
    text: 'A standard action for one melee attack at −4. A smaller, corporeal foe that it hits makes a Reflex save against the damage dealt, or flies 10 feet in a straight line, not toward the attacker, and lands prone. If something stops it short, both take 1d6 damage.',
    left: ['The 1d6 damage if an obstacle is in the way.'] }),
  general('Empower Spell-Like Ability', 'One ability is empowered three times a day.', { choice: 'spell', changes: altered('empower'),
    prerequisites: { ...having('spell-like ability at caster level 6'), spellLikeMargin: 2 },
    text: spellLikeText('empowered, so that every number it rolls for is half as much again', 2) }),
  general('Quicken Spell-Like Ability', 'One ability is a free action three times a day.', { choice: 'spell', changes: altered('quicken'),
    prerequisites: { ...having('spell-like ability at caster level 10'), spellLikeMargin: 4 },
    text: `${spellLikeText('a free action that provokes no attack', 4)} Only one can be quickened in a round, and none that takes more than a full round.` }),
  general('Hover', 'Halts in the air.', { prerequisites: having('fly speed'), changes: hover,
    text: 'As a move action it stops in the air, and can then fly at half speed in any direction, whatever its maneuverability. If it starts its turn hovering it can take a full-round action there, though it cannot attack with its wings.\n\nA Large or larger creature that hovers within 20 feet of loose debris raises a cloud with a radius of 60 feet. It puts out small open flames. In it, creatures have concealment at 15 to 20 feet and total concealment from 25, and casting takes a Concentration check of DC 10 + half the creature’s Hit Dice.',
    left: ['The cloud’s concealment and Concentration checks, for those who are in it.'] }),
  general('Wingover', 'Turns about in flight.', { prerequisites: having('fly speed'),
    text: 'Once a round, as a free action, it turns up to 180 degrees in flight, whatever its maneuverability. That uses 10 feet of its movement, and in that round it can dive but not climb.' }),
  general('Improved Natural Armor', '+1 natural armor.', { prerequisites: { abilities: { con: 13 }, ...having('natural armor') }, stacks: true,
    parts: (_, times) => modifierParts(plus(times, 'ac', 'natural armor increase')), text: 'Its natural armor bonus is 1 higher, each time that the feat is taken.' }),
  general('Improved Natural Attack', 'One natural weapon deals damage as if a size larger.', { choice: 'attack', prerequisites: { bab: 4, ...having('natural weapon') },
    text: 'One kind of natural weapon deals the next dice up: 1d2, 1d3, 1d4, 1d6, 1d8, 2d6, 3d6, 4d6, 6d6, 8d6, 12d6, or from 1d10 through 2d8, 3d8, 4d8, 6d8 and 8d8 to 12d8. Printed damage holds it already.',
    changes: ({ choice = '' }) => [stage(bodyArmed, 'add', (body) => {
      body.natural = body.natural.map((weapon) => (isKnownAs(weapon, choice) ? { ...weapon, dice: largerDice(weapon.dice) } : weapon));
    })] }),
  general('Multiattack', 'Secondary natural attacks at −2.', { prerequisites: having('3 natural attacks'), changes: combining({ secondaryPenalty: -2 }),
    text: 'Its secondary natural attacks are at −2, in place of −5.' }),
  general('Multiweapon Fighting', 'Smaller penalties with three or more weapons.', { prerequisites: { abilities: { dex: 13 }, other: 'Three or more hands.' },
    changes: combining({ mainHandPenalty: -4, offHandPenalty: -4 }),
    text: 'With a weapon in each hand, every attack is at −4, in place of −6 for the main hand and −10 for the others. For a creature with more than two arms it stands in for Two-Weapon Fighting. A printed full attack holds it already.' }),
  general('Snatch', 'Grabs with a claw or a bite, squeezes and flings.', { prerequisites: { size: 'Huge' }, changes: snatch,
    text: 'A hit with a claw or a bite can start a grapple, as with improved grab. A held creature that is three or more sizes smaller takes that weapon’s damage each round, and if it is in the mouth gets no Reflex save against a breath weapon. It can be dropped as a free action, or flung 1d6 × 10 feet as a standard action, for 1d6 damage each 10 feet. Flung from the air, it takes that or the falling damage, whichever is more.',
    left: ['A victim in the mouth fails its save against the breath.', 'A fall that is worse than the fling.'] }),
];
