import type { Chapter } from '../../../engine/house-rule';
import { offer, on, stage } from '../../../engine/points';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { modifying } from '../../../model/passive-features';
import { featuresFrom } from '../../../model/feature-text';
import type { Modifier } from '../../../model/modifier';
import { actions } from '../../points/offers';
import { addEffect, detach } from '../../creature/effects';
import { takeAction } from '../../fight/acting';
import { cached } from '../../creature/statistics/numbers';
import type { Stats } from '../../creature/statistics/stats';
import { nextTurnOf } from '../../creature/agenda';
import { singleBlows, type ReadyBlow } from './blows';
import {
  attackDeclared,
  attackSwitches,
  strikeResolved,
  swingPrepared,
  stanceChosen,
  type AttackSwitch,
  type Strike,
} from '../../points/attacks';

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

const guard = (stats: Stats, plain: number, tumbling: number) => dodge(tumbles(stats) ? tumbling : plain);

const defensively: AttackSwitch = {
  id: 'defensively',
  label: 'Fight defensively',
  changes: [
    on(stanceChosen, ({ table, creature }) =>
      takeStance(table, creature, 'defensively', 'Fighting defensively', [
        { stat: 'attack', amount: -4 },
        guard(table.stats(creature), 2, 3),
      ]),
    ),
  ],
};

const canBeSet = ({ weapon }: ReadyBlow) => weapon.traits.includes('set');

const setAgainstCharge: AttackSwitch = {
  id: 'set',
  label: 'Set against a charge',
  range: 'melee',
  when: (stats) => singleBlows(stats).some(canBeSet),
  changes: [
    stage(swingPrepared, 'circumstances', (swing) => {
      if (canBeSet(swing.blow)) swing.damageMultiplier++;
    }),
  ],
};

const oneShotTags = cached(({ creature }) =>
  creature.effects.flatMap(({ tags = [] }) => tags.filter((tag) => tag.startsWith('next '))),
);

const holdsOneShot = (table: Table, creature: Creature) => oneShotTags(table.stats(creature)).length > 0;

/** Spends effects that last for one blow, which carry a tag such as `next attack` or `next attack on c4`. */
function useUp({ table, creature, target, blow }: Strike): void {
  const spend = (bearer: Creature, ...words: string[]) =>
    detach(table, bearer, ({ tags = [] }) => tags.some((tag) => words.includes(tag)));
  if (holdsOneShot(table, creature))
    spend(creature, 'next attack', `next attack on ${target.id}`, `next ${blow.attack.range} attack on ${target.id}`);
  if (holdsOneShot(table, target)) spend(target, `next attack by ${creature.id}`);
}

export const stances: Chapter = {
  changes: [
    offer(attackSwitches, defensively),
    offer(attackSwitches, setAgainstCharge),
    stage(attackDeclared, 'stance', (declared) => {
      if (declared.switched) declared.table.rules.fire(stanceChosen, declared);
    }),
    on(strikeResolved, useUp, -1),
    offer(actions, {
      id: 'total-defense',
      label: 'Total defense',
      group: 'Defense',
      summary: 'A standard action for +4 AC until its next turn, with no attacks of opportunity.',
      run: ({ table, creature }) =>
        takeAction(table, creature, 'standard', () =>
          takeStance(table, creature, 'total-defense', 'Total defense', [guard(table.stats(creature), 4, 6)]),
        ),
    }),
  ],
};
