import { sumBy } from 'es-toolkit';
import { offer, type Change } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { MINUTE } from '../../../model/time';
import { hitDiceOf } from '../../../model/vocabulary';
import { spendDailyUse } from '../../../rules/resolution/attacks/features';
import { actions } from '../../../rules/points/offers';
import { addEffect, conditionEffect, endEffects } from '../../../rules/creature/effects';
import { takeAction } from '../../../rules/fight/acting';
import { die, isGone } from '../../../rules/creature/injury/life';
import { abilityCheckBonus, rollCheck } from '../../../rules/creature/statistics/skills';
import type { Stats } from '../../../rules/creature/statistics/stats';
import { after } from '../../../rules/creature/agenda';
import { effective } from './levels';
import { feature, ranksOf } from './notation';
import { stack, term } from '../../../engine/stacking';
import { nonZero } from '../../../rules/creature/statistics/numbers';

const count = ({ features }: Stats, id: string) => features.paramsOf(id).length;

const total = ({ features }: Stats, id: string) => sumBy(features.paramsOf(id), ({ amount = 0 }) => amount);

/** A hierophant can lend turnings to another, who has only those unless it turns by itself. */
export function turningsADay(stats: Stats, kind = 'undead'): number {
  const own = 3 + stats.modifier('cha') + 4 * count(stats, 'extra-turning');
  if (kind !== 'undead') return own;
  return (
    (total(stats, 'turning-level') > 0 || !stats.features.has('turning-borrowed') ? own : 0) +
    total(stats, 'turning-borrowed') -
    total(stats, 'turning-lent')
  );
}

/** The turning levels of its classes add up. A creature that turns without any such class does so at its Hit Dice. */
function turningLevel(stats: Stats): number {
  const byClass = total(stats, 'turning-level') || (stats.features.paramsOf('turning-borrowed')[0]?.level ?? 0);
  const level = byClass || (count(stats, 'turn-undead') + count(stats, 'rebuke-undead') > 0 ? stats.level : 0);
  const more = total(stats, 'stronger-turning') + Number(stats.features.has('improved-turning'));
  return level && effective(stats, level + more);
}

/** Unless its sheet says which, an evil creature channels negative energy. */
export const channelsNegative = (stats: Stats): boolean =>
  stats.features.has('rebuke-undead') || (!stats.features.has('turn-undead') && stats.answersTo('vs evil'));

const hitDiceAgainstTurning = ({ sheet, features }: Stats): number =>
  Math.max(
    hitDiceOf(sheet) + Math.max(0, ...features.paramsOf('turn-resistance').map(({ amount = 0 }) => amount)),
    ...features.paramsOf('bolstered').map(({ amount = 0 }) => amount),
  );

interface Channelling {
  /** The type or subtype that it works on, in lower case. */
  kind: string;
  rebuking: boolean;
  /** It destroys whatever it would turn. */
  greater?: boolean;
  /** The domain that grants it, which has its own uses. */
  domain?: string;
}

const victimsOf = (kind: string) => (kind === 'undead' ? kind : `${kind} creatures`);
const selecting = (kind: string) => `Select the ${victimsOf(kind)} within 60 ft., the nearest first.`;

/** The tag of a turning holds its check, which a dispelling must reach. */
const TURNED_ON = 'turned on ';

function overcome(
  table: Table,
  cleric: Creature,
  foe: Creature,
  rebuking: boolean,
  utterly: boolean,
  check: number,
): void {
  const source = cleric.id;
  const ends = after(table, MINUTE);
  if (!rebuking) {
    if (utterly) die(table, foe, `turned by ${cleric.name}`);
    else addEffect(table, foe, { ...conditionEffect('turned', ends), source, tags: [`${TURNED_ON}${check}`] });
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

const masteryOver = ({ features }: Stats, kind: string) =>
  kind === 'undead' && features.has('mastery-of-energy') ? 4 : 0;

/** The check, and the most Hit Dice that it reaches. */
function rollTurning(table: Table, cleric: Creature, kind: string) {
  const stats = table.stats(cleric);
  const learning = kind === 'undead' && ranksOf(stats, 'knowledge (religion)') >= 5 ? 2 : 0;
  const bonus = stack([
    ...abilityCheckBonus(stats, 'cha', ['turning']).terms,
    ...nonZero(term(learning, 'Knowledge (religion) synergy'), term(masteryOver(stats, kind), 'Mastery of energy')),
  ]);
  const check = rollCheck(table, cleric, 'Charisma', bonus, null).result.total;
  return { check, strongest: turningLevel(stats) + Math.max(-4, Math.min(4, Math.floor((check - 10) / 3))) };
}

function rollTurningDamage(table: Table, cleric: Creature, kind: string) {
  const stats = table.stats(cleric);
  return table.rollFormula(
    cleric,
    'Turning damage',
    `2d6 + ${turningLevel(stats) + stats.modifier('cha') + masteryOver(stats, kind)}`,
  );
}

const turnedOn = ({ effects }: Creature): number | undefined =>
  effects
    .flatMap(({ tags = [] }) => tags.filter((tag) => tag.startsWith(TURNED_ON)))
    .map((tag) => Number(tag.slice(TURNED_ON.length)))[0];

/** Negative energy frees the undead that are turned, or if none is, steels them all against turning. */
function bolster(table: Table, cleric: Creature, targets: Creature[]): void {
  const undead = targets.filter((each) => table.stats(each).answersTo('vs undead') && !isGone(each));
  if (undead.length === 0) refuse(selecting('undead'));
  takeAction(table, cleric, 'standard', () => {
    spendDailyUse(table, cleric, 'turning', turningsADay(table.stats(cleric)));
    const { check, strongest } = rollTurning(table, cleric, 'undead');
    const turned = undead.filter((each) => turnedOn(each) !== undefined);
    const reached = turned.length > 0 ? turned.filter((each) => check >= (turnedOn(each) ?? 0)) : undead;
    if (reached.length === 0) return table.log?.('plain', 'The turning holds.');
    let left = turned.length > 0 ? rollTurningDamage(table, cleric, 'undead').total : Infinity;
    for (const each of reached) {
      if (hitDiceOf(each.sheet) > left) continue;
      left -= hitDiceOf(each.sheet);
      if (turned.length > 0) endEffects(table, each, ['turned']);
      else
        addEffect(table, each, {
          key: 'bolstered',
          name: 'Bolstered',
          summary: `It counts as at least ${strongest} Hit Dice against turning.`,
          features: [{ id: 'bolstered', params: { amount: strongest } }],
          ends: after(table, MINUTE),
        });
    }
  });
}

/** The targets are taken in the order in which they were selected, which should be the nearest first. */
function turn(
  table: Table,
  cleric: Creature,
  targets: Creature[],
  { kind, rebuking, greater, domain }: Channelling,
): void {
  const stats = table.stats(cleric);
  const foes = targets.filter((each) => table.stats(each).answersTo(`vs ${kind}`) && !isGone(each));
  if (foes.length === 0) refuse(selecting(kind));
  const level = turningLevel(stats);
  takeAction(table, cleric, 'standard', () => {
    spendDailyUse(
      table,
      cleric,
      domain ? `${domain.toLowerCase()} domain turning` : 'turning',
      turningsADay(stats, kind),
    );
    if (greater) spendDailyUse(table, cleric, 'greater turning', 1);
    // Turning counts as an attack.
    endEffects(table, cleric, ['until it attacks']);
    const { check, strongest } = rollTurning(table, cleric, kind);
    table.log?.('plain', `That reaches ${victimsOf(kind)} of up to ${Math.max(0, strongest)} Hit Dice.`);
    const open = foes.filter((each) => {
      const foe = table.stats(each);
      return (
        hitDiceAgainstTurning(foe) <= strongest && !foe.immuneTo('turning') && !foe.is('turned') && !foe.is('cowering')
      );
    });
    if (open.length === 0) return table.log?.('plain', 'None of them is affected.');
    const damage = rollTurningDamage(table, cleric, kind);
    table.log?.('plain', 'It affects ', damage, ' Hit Dice in all.');
    let left = damage.total;
    for (const each of open) {
      const hitDice = hitDiceAgainstTurning(table.stats(each));
      if (hitDice > left) continue;
      left -= hitDice;
      overcome(table, cleric, each, rebuking, greater || level >= 2 * hitDice, check);
    }
    const commanded = Object.values(table.state.creatures).filter(({ effects }) =>
      effects.some(({ key, source }) => key === 'commanded' && source === cleric.id),
    );
    const led = sumBy(commanded, ({ sheet }) => hitDiceOf(sheet));
    if (led > level)
      table.log?.('cue', `${cleric.name} commands ${led} Hit Dice, and must let go of all but ${level}.`);
  });
}

export function channel(how: Channelling, when = (_: Stats) => true): Change {
  const verb = how.rebuking ? 'Rebuke' : 'Turn';
  return offer(actions, {
    id: how.greater ? 'greater-turning' : `${verb.toLowerCase()}-${how.kind}`,
    label: how.greater ? 'Greater turning' : `${verb} ${victimsOf(how.kind)}`,
    group: how.greater || how.kind !== 'undead' ? 'Domain' : 'Attacks',
    summary: selecting(how.kind),
    targets: 'many',
    when: ({ stats }) => when(stats) && turningLevel(stats) > 0,
    run: ({ table, creature, targets }) => turn(table, creature, targets, how),
  });
}

export const turningFeatures = [
  feature(
    'Turn or rebuke undead',
    'A standard action that provokes no attack, 3 + the Charisma modifier times a day, on undead within 60 feet. A cleric turns at his level, a paladin at 3 less and a blackguard at 2 less, and the classes add up.\n\nThe check: D20 + Charisma modifier, with +2 for 5 ranks in Knowledge (religion). On 10 to 12 it reaches undead of as many Hit Dice as the turning level. Each 3 more or less moves that by one, up to four either way. Then 2d6 + level + Charisma modifier Hit Dice are affected, the nearest first.\n\nPositive energy: They flee for 10 rounds, or are destroyed if the level is at least twice their Hit Dice.\n\nNegative energy: They cower for 10 rounds, or are commanded if the level is at least twice their Hit Dice. Those under command may not total more Hit Dice than the level.\n\nBolstering: Negative energy can instead make undead count, against turning, as the Hit Dice that the check reaches, for 10 rounds. Or it frees turned undead, as many Hit Dice as the damage, if the check is as high as the one that turned them.',
    {
      id: 'turning-level',
      aliases: ['turn-undead', 'rebuke-undead', 'turning-borrowed'],
      covers: ['Turn undead', 'Rebuke undead', 'Command undead', 'Turning level'],
      combine: () => [{}],
      changes: () => [
        channel({ kind: 'undead', rebuking: false }, (stats) => !channelsNegative(stats)),
        channel({ kind: 'undead', rebuking: true }, channelsNegative),
        offer(actions, {
          id: 'bolster-undead',
          label: 'Bolster undead',
          group: 'Attacks',
          targets: 'many',
          summary: 'Frees the selected undead from a turning, or steels them against one.',
          when: ({ stats }) => channelsNegative(stats) && turningLevel(stats) > 0,
          run: ({ table, creature, targets }) => bolster(table, creature, targets),
        }),
      ],
    },
  ),
];
