import type { Chapter } from '../../../engine/house-rule';
import { on, stage } from '../../../engine/points';
import { stack } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Power } from '../../../model/power';
import { bySize, SIZE_MODIFIERS } from '../../../model/vocabulary';
import { endEffect } from '../../creature/effects';
import { succeeds } from '../../creature/statistics/checks';
import { hitScored, strikeResolved, type Strike } from '../../points/attacks';
import { ifFeature } from './rarities';

type Aim = Pick<Strike, 'table' | 'creature' | 'target'> & { automatic?: boolean };

function isFooled({ table, creature, target, automatic }: Aim): boolean {
  const defender = table.stats(target);
  if (!defender.has('figments') || automatic || defender.is('invisible')) return false;
  const attacker = table.stats(creature);
  return !attacker.is('blinded') && !attacker.has('blindsight') && !attacker.has('true seeing');
}

/** Rolls for which of the images the blow was aimed at, and destroys it if it was a false one. */
function strikesFigment({ table, creature, target }: Aim, destroys = true): boolean {
  const spell = target.effects.find(({ features }) => features?.some(({ id }) => id === 'figments'));
  if (!spell?.points) return false;
  const roll = table.roll({
    by: creature,
    label: 'Which image',
    sides: spell.points + 1,
    against: '1 is the real one',
  });
  if (roll.amount === 1) return false;
  if (destroys) spell.points--;
  table.log?.('plain', 'It strikes a figment (', stack([roll]), `), and ${target.name} has ${spell.points} left.`);
  if (spell.points === 0) endEffect(table, target, spell.id);
  return true;
}

/** A spell that needs no attack roll must pick an image too. Only one that deals damage destroys a false one. */
export function mistakesFigment(table: Table, creature: Creature, target: Creature, { outcomes }: Power): boolean {
  const aim = { table, creature, target };
  if (creature === target || !isFooled(aim) || outcomes.some(({ kind }) => kind === 'dispel')) return false;
  return strikesFigment(
    aim,
    outcomes.some(({ kind }) => kind === 'damage'),
  );
}

/** *Mirror image.* The die for the image is rolled only for a blow that is good enough to hit a figment. */
export const figments: Chapter = {
  changes: [
    ifFeature(
      'figments',
      stage(hitScored, 'negate', (strike) => {
        if (!isFooled(strike) || !strikesFigment(strike)) return;
        strike.hit = false;
        return 'stop';
      }),
    ),
    ifFeature(
      'figments',
      on(strikeResolved, (strike) => {
        if (strike.hit || !isFooled(strike) || succeeds(strike.roll)) return;
        const defender = strike.table.stats(strike.target);
        const needs = 10 + bySize(SIZE_MODIFIERS, defender.size) + defender.modifier('dex');
        if (succeeds({ ...strike.roll, needs })) strikesFigment(strike);
      }),
    ),
  ],
};
