import type { Chapter } from '../../engine/house-rule';
import { offer } from '../../engine/points';
import { refuse } from '../../engine/refusal';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { MINUTE } from '../../model/time';
import { classLevel, featuresLike, spendDailyUse } from '../attacks/features';
import { actions, type Action } from '../creatures/offers';
import { addEffect, conditionEffect } from '../effects/effects';
import { takeAction } from '../fight/acting';
import { die, isGone } from '../injury/life';
import { rollAbilityCheck } from '../statistics/skills';
import { hitDiceOf, type Stats } from '../statistics/stats';
import { after } from '../time/agenda';

const TURN_RESISTANCE = /turn resistance\W*(\d+)|^\+(\d+) turn resistance/;

/** A sheet with the feature and no such class turns at its Hit Dice. */
function turningLevel(stats: Stats): number {
  const byClass = classLevel(stats, 'cleric') + Math.max(0, classLevel(stats, 'paladin') - 3);
  const level = byClass || (stats.has('turn undead') || stats.has('rebuke undead') ? stats.level : 0);
  return level && level + Number(stats.has('improved turning')) - stats.creature.negativeLevels.length;
}

const rebukes = (stats: Stats) =>
  stats.has('rebuke undead') || (!stats.has('turn undead') && stats.answersTo('vs evil'));

function hitDiceAgainstTurning(stats: Stats): number {
  const [found] = featuresLike(stats, TURN_RESISTANCE);
  return hitDiceOf(stats.sheet) + Number(found?.[1] ?? found?.[2] ?? 0);
}

function overcome(table: Table, cleric: Creature, undead: Creature, utterly: boolean): void {
  const source = cleric.id;
  const ends = after(table, MINUTE);
  if (!rebukes(table.stats(cleric))) {
    if (utterly) die(table, undead, `turned by ${cleric.name}`);
    else addEffect(table, undead, { ...conditionEffect('turned', ends), source });
  } else if (utterly)
    addEffect(table, undead, {
      key: 'commanded',
      name: 'Commanded',
      summary: 'It obeys the cleric’s mental orders.',
      source,
      ends: null,
    });
  else addEffect(table, undead, { ...conditionEffect('cowering', ends), key: 'rebuked', name: 'Rebuked', source });
}

/** The targets are taken in the order in which they were selected, which should be the nearest first. */
function turn(table: Table, cleric: Creature, targets: Creature[], greater = false): void {
  const stats = table.stats(cleric);
  const undead = targets.filter((each) => each.sheet.type === 'Undead' && !isGone(each));
  if (undead.length === 0) refuse('Select the undead within 60 ft., the nearest first.');
  const level = turningLevel(stats);
  const charisma = stats.modifier('cha');
  takeAction(table, cleric, 'standard', () => {
    spendDailyUse(table, cleric, 'turning', 3 + charisma + 4 * stats.count('extra turning'));
    if (greater) spendDailyUse(table, cleric, 'greater turning', 1);
    const check = rollAbilityCheck(table, cleric, 'cha', null, ['turning']).result.total;
    const strongest = level + Math.max(-4, Math.min(4, Math.floor((check - 10) / 3)));
    table.log?.('plain', `That reaches undead of up to ${Math.max(0, strongest)} Hit Dice.`);
    const open = undead.filter((each) => {
      const foe = table.stats(each);
      return (
        hitDiceAgainstTurning(foe) <= strongest && !foe.immuneTo('turning') && !foe.is('turned') && !foe.is('cowering')
      );
    });
    if (open.length === 0) return table.log?.('plain', 'None of them is affected.');
    const damage = table.rollFormula(cleric, 'Turning damage', `2d6 + ${level + charisma}`);
    table.log?.('plain', 'It affects ', damage, ' Hit Dice in all.');
    let left = damage.total;
    for (const each of open) {
      const hitDice = hitDiceAgainstTurning(table.stats(each));
      if (hitDice > left) continue;
      left -= hitDice;
      overcome(table, cleric, each, greater || level >= 2 * hitDice);
    }
  });
}

const channel = (id: string, label: string, evil: boolean): Action => ({
  id,
  label,
  group: 'Attacks',
  summary: 'Select the undead within 60 ft., the nearest first.',
  targets: 'many',
  when: ({ stats }) => turningLevel(stats) > 0 && rebukes(stats) === evil,
  run: ({ table, creature, targets }) => turn(table, creature, targets),
});

export const turning: Chapter = {
  changes: [
    offer(actions, channel('turn-undead', 'Turn undead', false)),
    offer(actions, channel('rebuke-undead', 'Rebuke undead', true)),
    offer(actions, {
      ...channel('greater-turning', 'Greater turning', false),
      when: ({ stats }) => stats.has('sun domain') && !rebukes(stats),
      run: ({ table, creature, targets }) => turn(table, creature, targets, true),
    }),
  ],
};
