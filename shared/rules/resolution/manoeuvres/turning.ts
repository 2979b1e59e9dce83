import type { Chapter } from '../../../engine/house-rule';
import { offer } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { MINUTE } from '../../../model/time';
import { hitDiceOf } from '../../../model/vocabulary';
import { classLevel, featuresLike, spendDailyUse } from '../attacks/features';
import { actions, type Action } from '../../points/offers';
import { addEffect, conditionEffect, endEffects } from '../../creature/effects';
import { takeAction } from '../../fight/acting';
import { die, isGone } from '../../creature/injury/life';
import { rollAbilityCheck } from '../../creature/statistics/skills';
import type { Stats } from '../../creature/statistics/stats';
import { after } from '../../creature/agenda';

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

interface Channelling {
  /** The type or subtype that it works on, in lower case. */
  kind: string;
  rebuking: boolean;
  /** It destroys whatever it would turn. */
  greater?: boolean;
}

const victimsOf = (kind: string) => (kind === 'undead' ? kind : `${kind} creatures`);
const selecting = (kind: string) => `Select the ${victimsOf(kind)} within 60 ft., the nearest first.`;

function overcome(table: Table, cleric: Creature, foe: Creature, rebuking: boolean, utterly: boolean): void {
  const source = cleric.id;
  const ends = after(table, MINUTE);
  if (!rebuking) {
    if (utterly) die(table, foe, `turned by ${cleric.name}`);
    else addEffect(table, foe, { ...conditionEffect('turned', ends), source });
  } else if (utterly)
    addEffect(table, foe, {
      key: 'commanded',
      name: 'Commanded',
      summary: 'It obeys the cleric’s mental orders.',
      source,
      ends: null,
    });
  else addEffect(table, foe, { ...conditionEffect('cowering', ends), key: 'rebuked', name: 'Rebuked', source });
}

/** The targets are taken in the order in which they were selected, which should be the nearest first. */
function turn(table: Table, cleric: Creature, targets: Creature[], { kind, rebuking, greater }: Channelling): void {
  const stats = table.stats(cleric);
  const foes = targets.filter((each) => table.stats(each).answersTo(`vs ${kind}`) && !isGone(each));
  if (foes.length === 0) refuse(selecting(kind));
  const level = turningLevel(stats);
  const charisma = stats.modifier('cha');
  takeAction(table, cleric, 'standard', () => {
    spendDailyUse(
      table,
      cleric,
      kind === 'undead' ? 'turning' : 'domain turning',
      3 + charisma + 4 * stats.count('extra turning'),
    );
    if (greater) spendDailyUse(table, cleric, 'greater turning', 1);
    // Turning counts as an attack.
    endEffects(table, cleric, ['until it attacks']);
    const check = rollAbilityCheck(table, cleric, 'cha', null, ['turning']).result.total;
    const strongest = level + Math.max(-4, Math.min(4, Math.floor((check - 10) / 3)));
    table.log?.('plain', `That reaches ${victimsOf(kind)} of up to ${Math.max(0, strongest)} Hit Dice.`);
    const open = foes.filter((each) => {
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
      overcome(table, cleric, each, rebuking, greater || level >= 2 * hitDice);
    }
  });
}

function channel(how: Channelling, when: (stats: Stats) => boolean): Action {
  const verb = how.rebuking ? 'Rebuke' : 'Turn';
  return {
    id: how.greater ? 'greater-turning' : `${verb.toLowerCase()}-${how.kind}`,
    label: how.greater ? 'Greater turning' : `${verb} ${victimsOf(how.kind)}`,
    group: how.greater || how.kind !== 'undead' ? 'Domain' : 'Attacks',
    summary: selecting(how.kind),
    targets: 'many',
    when: ({ stats }) => when(stats) && turningLevel(stats) > 0,
    run: ({ table, creature, targets }) => turn(table, creature, targets, how),
  };
}

/** An element's domain rebukes its own creatures and turns those of its opposite. */
const OPPOSITES = { air: 'earth', earth: 'air', fire: 'water', water: 'fire' };
const hasDomain = (domain: string) => (stats: Stats) => stats.has(`${domain} domain`);

export const turning: Chapter = {
  changes: [
    channel({ kind: 'undead', rebuking: false }, (stats) => !rebukes(stats)),
    channel({ kind: 'undead', rebuking: true }, rebukes),
    channel({ kind: 'undead', rebuking: false, greater: true }, (stats) => stats.has('sun domain') && !rebukes(stats)),
    ...Object.entries(OPPOSITES).map(([domain, kind]) => channel({ kind, rebuking: false }, hasDomain(domain))),
    ...[...Object.keys(OPPOSITES), 'plant'].map((kind) => channel({ kind, rebuking: true }, hasDomain(kind))),
  ].map((action) => offer(actions, action)),
};
