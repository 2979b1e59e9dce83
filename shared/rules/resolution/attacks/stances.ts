import type { Chapter } from '../../../engine/house-rule';
import { add, offer, on, stage } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import { term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { modifying } from '../../../model/passive-features';
import { featuresFrom } from '../../../model/feature-text';
import type { Modifier } from '../../../model/modifier';
import { actions } from '../../points/offers';
import { addEffect, detach } from '../../creature/effects';
import { hindrance, overrule, takeAction } from '../../fight/acting';
import { baseAttackBonus, cached } from '../../creature/statistics/numbers';
import type { Stats } from '../../creature/statistics/stats';
import { nextTurnOf } from '../../creature/agenda';
import { readyBlow, singleBlows } from './blows';
import { featuresLike } from './features';
import {
  attackDeclared,
  attackSwitches,
  attackTerms,
  strikeResolved,
  swingPrepared,
  type AttackSwitch,
  type Declaration,
} from '../../points/attacks';
import { ifEither, ifSwitched } from './rarities';
import { isRake, isSlow } from './routines';

/** An effect that lasts until the creature's next turn, so that it reaches attacks of opportunity too. Its key is a feature. */
export function takeStance(table: Table, creature: Creature, key: string, name: string, modifiers: Modifier[]): void {
  if (table.stats(creature).creature.effects.some((effect) => effect.key === key && effect.name === name)) return;
  detach(table, creature, (effect) => effect.key === key);
  addEffect(table, creature, {
    key,
    name,
    features: [...featuresFrom(key), modifying(modifiers)],
    tags: ['fight'],
    ends: nextTurnOf(table, creature),
  });
}

const dodge = (amount: number): Modifier => ({ stat: 'ac', type: 'dodge', amount });

/** Five ranks in Tumble make a defence better. A sheet holds only the total, so Dexterity is taken off it. */
const tumbles = (stats: Stats) => (stats.sheet.skills.tumble ?? -Infinity) - stats.printed.modifier('dex') >= 5;

/** What fighting on the defensive gives. It makes the shield bonus of Two-Weapon Defense +2. */
function guard(stats: Stats, plain: number, tumbling: number): Modifier[] {
  const parries =
    stats.has('two-weapon defense') &&
    stats.sheet.included.some(({ type, amount }) => type === 'shield' && amount === 1);
  const bonus = dodge(tumbles(stats) ? tumbling : plain);
  return parries ? [bonus, { stat: 'ac', type: 'shield', amount: 2, label: 'Two-Weapon Defense' }] : [bonus];
}

const withFeat = (id: string, label: string, range: AttackSwitch['range'], most?: number): AttackSwitch => ({
  id,
  label,
  range,
  ...(most && { most }),
  when: (stats) => stats.has(id),
});

const switches: AttackSwitch[] = [
  { id: 'charge', label: 'Charge', range: 'melee' },
  { id: 'defensively', label: 'Fight defensively' },
  withFeat('power attack', 'Power Attack', 'melee', 60),
  withFeat('combat expertise', 'Combat Expertise', 'melee', 5),
  withFeat('rapid shot', 'Rapid Shot', 'ranged'),
  {
    id: 'set',
    label: 'Set against a charge',
    range: 'melee',
    when: (stats) => singleBlows(stats).some(({ weapon }) => weapon.traits.includes('set')),
  },
];

function traded({ table, creature, switches }: Declaration, id: string, feat: string, cap = Infinity): number {
  const amount = switches[id] ?? 0;
  if (amount === 0) return 0;
  const most = Math.min(cap, baseAttackBonus(table.stats(creature)).total);
  return amount <= most ? amount : refuse(`${creature.name} can put at most ${Math.max(0, most)} into ${feat}.`);
}

function takeStances(declared: Declaration): void {
  const { table, creature, switches } = declared;
  const power = traded(declared, 'power attack', 'Power Attack');
  if (power) {
    // A light weapon gains nothing, unless it is a fist or a natural weapon.
    const damage = (tag: string, amount = power): Modifier => ({ stat: 'damage', amount, when: ['melee', tag] });
    takeStance(table, creature, 'power-attack', `Power Attack ${power}`, [
      { stat: 'attack', amount: -power, when: ['melee'] },
      damage('two-handed', 2 * power),
      ...['one-handed', 'natural', 'unarmed'].map((tag) => damage(tag)),
    ]);
  }
  const expertise = traded(declared, 'combat expertise', 'Combat Expertise', 5);
  if (expertise) {
    if (creature.effects.some(({ key }) => key === 'raging'))
      overrule(table, creature, `${creature.name} is raging, and cannot use Combat Expertise.`);
    takeStance(table, creature, 'combat-expertise', `Combat Expertise ${expertise}`, [
      { stat: 'attack', amount: -expertise },
      dodge(expertise),
    ]);
  }
  if (switches.defensively) {
    takeStance(table, creature, 'defensively', 'Fighting defensively', [
      { stat: 'attack', amount: -4 },
      ...guard(table.stats(creature), 2, 3),
    ]);
  }
  const [first] = declared.blows;
  if (switches['rapid shot'] && first?.attack.range === 'ranged') {
    if (!declared.full) refuse('Rapid Shot needs a full attack.');
    if (isSlow(table.stats(creature), first))
      overrule(table, creature, `${creature.name} cannot draw or load that weapon fast enough for Rapid Shot.`);
    takeStance(table, creature, 'rapid-shot', 'Rapid Shot', [{ stat: 'attack', amount: -2 }]);
    declared.blows = [first, ...declared.blows];
  }
}

export const beginCharge = (table: Table, creature: Creature): void =>
  takeStance(table, creature, 'charging', 'Charging', [{ stat: 'ac', amount: -2 }]);

const POWERFUL_CHARGE = /^powerful charge\W*(\d+d\d+(?:[+-]\d+)?)/;

function charge(declared: Declaration): void {
  const { table, creature, switches } = declared;
  const [first] = declared.blows;
  if (!switches.charge || !first) return;
  if (first.attack.range === 'ranged') refuse('A charge ends in a melee attack.');
  const stats = table.stats(creature);
  const weary = (['entangled', 'fatigued', 'exhausted', 'prone', 'grappling'] as const).find((condition) =>
    stats.is(condition),
  );
  if (weary) overrule(table, creature, `${creature.name} is ${weary}, and cannot charge.`);
  if (!stats.has('pounce')) declared.blows = [first];
  else if (declared.full && !declared.blows.some(isRake)) {
    declared.blows = [
      ...declared.blows,
      ...singleBlows(stats)
        .filter(isRake)
        .flatMap((rake) => [rake, rake]),
    ];
  }
  const damage = featuresLike(stats, POWERFUL_CHARGE)[0]?.[1];
  if (damage && first.attack.natural) {
    declared.blows = declared.blows.with(
      0,
      readyBlow(stats, { attack: first.index, bonus: first.attack.bonus, damage }),
    );
  }
  // Whoever is held to a single action can still charge, half as far.
  declared.cost = hindrance(stats, 'full-round') || table.state.fight?.round === 0 ? 'standard' : 'full-round';
  beginCharge(table, creature);
}

const oneShotTags = cached(({ creature }) =>
  creature.effects.flatMap(({ tags = [] }) => tags.filter((tag) => tag.startsWith('next '))),
);

/** Spends effects that last for one blow, which carry a tag such as `next attack` or `next attack on c4`. */
function useUp(table: Table, creature: Creature, spent: () => string[]): void {
  if (oneShotTags(table.stats(creature)).length === 0) return;
  const words = spent();
  detach(table, creature, ({ tags = [] }) => tags.some((tag) => words.includes(tag)));
}

export const stances: Chapter = {
  changes: [
    ...switches.map((each) => offer(attackSwitches, each)),
    ifSwitched(stage(attackDeclared, 'stance', takeStances)),
    ifSwitched(stage(attackDeclared, 'blows', charge)),
    ifSwitched(
      stage(swingPrepared, 'circumstances', (swing) => {
        if (swing.switches.set && swing.blow.weapon.traits.includes('set')) swing.damageMultiplier++;
      }),
    ),
    ifSwitched(add(attackTerms, ({ switches }) => !!switches.charge && term(2, 'Charge'))),
    ifEither(
      (stats) => oneShotTags(stats).length > 0,
      on(
        strikeResolved,
        ({ table, creature, target, blow }) => {
          useUp(table, creature, () => [
            'next attack',
            `next attack on ${target.id}`,
            `next ${blow.attack.range} attack on ${target.id}`,
          ]);
          useUp(table, target, () => [`next attack by ${creature.id}`]);
        },
        -1,
      ),
    ),
    offer(actions, {
      id: 'total-defense',
      label: 'Total defense',
      group: 'Defense',
      summary: 'A standard action for +4 AC until its next turn, with no attacks of opportunity.',
      run: ({ table, creature }) =>
        takeAction(table, creature, 'standard', () =>
          takeStance(table, creature, 'total-defense', 'Total defense', guard(table.stats(creature), 4, 6)),
        ),
    }),
  ],
};
