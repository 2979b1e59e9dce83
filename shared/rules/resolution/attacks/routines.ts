import { range } from 'es-toolkit';
import { term } from '../../../engine/stacking';
import { attacksFor } from '../../../model/vocabulary';
import { baseAttackBonus, cached } from '../../creature/statistics/numbers';
import type { Stats } from '../../creature/statistics/stats';
import { coordinationOf } from '../../creature/statistics/weapon-features';
import { readyBlow, singleBlow, singleBlows, withTerm, type ReadyBlow } from './blows';

export const iterativeCount = (stats: Stats) => attacksFor(baseAttackBonus(stats).total);

const iteratives = (blow: ReadyBlow, count: number): ReadyBlow[] =>
  range(count).map((later) => (later ? withTerm(blow, term(-5 * later, 'A later attack')) : blow));

const atHalfStrength = (stats: Stats, { index, attack }: ReadyBlow) =>
  readyBlow(stats, { attack: index, bonus: attack.bonus }, { share: 0.5 });

const secondary = (stats: Stats, blow: ReadyBlow) =>
  withTerm(atHalfStrength(stats, blow), term(coordinationOf(stats).secondaryPenalty, 'Secondary attack'));

export const isRake = ({ weapon }: ReadyBlow): boolean => weapon.kind === 'rake';

function twoWeapons(stats: Stats, melee: ReadyBlow[]): ReadyBlow[][] {
  const { pairsWeapons, mainHandPenalty, offHandPenalty, offHandBlows } = coordinationOf(stats);
  const [first, ...others] = melee.filter(({ grip }) => grip !== 'two-handed');
  const marked = melee.find(({ attack }) => attack.hand === 'off');
  const offHand = marked ?? (pairsWeapons ? (others.find(({ grip }) => grip === 'light') ?? others[0]) : undefined);
  // With both of its ends in use, the first end of a double weapon is held as if in one hand.
  const double = marked?.situation('double') && melee.find((each) => each !== marked && each.situation('double'));
  const oneEnd = double && readyBlow(stats, { attack: double.index, bonus: double.attack.bonus }, { share: 1 });
  const main = oneEnd || (first === offHand ? others[0] : first);
  if (!offHand || !main) return [];
  const eased = offHand.grip === 'light' ? 2 : 0;
  return [
    [
      ...iteratives(withTerm(main, term(mainHandPenalty + eased, 'Two weapons')), iterativeCount(stats)),
      ...iteratives(withTerm(atHalfStrength(stats, offHand), term(offHandPenalty + eased, 'Off hand')), offHandBlows),
    ],
  ];
}

/** Each weapon by itself, the natural weapons together, two weapons, and a weapon with natural ones as secondaries. */
function implied(stats: Stats): ReadyBlow[][] {
  const blows = singleBlows(stats);
  const natural = blows.filter((blow) => blow.attack.natural && !isRake(blow));
  // A giant throws one rock a round.
  const weapons = blows.filter(({ attack, situation }) => !attack.natural && !situation('rock'));
  const melee = weapons.filter(({ attack }) => attack.range === 'melee');
  const routines = weapons.map((weapon) => iteratives(weapon, weapon.slow ? 1 : iterativeCount(stats)));
  if (natural.length > 0)
    routines.push(natural.map((blow) => (blow.situation('secondary') ? secondary(stats, blow) : blow)));
  routines.push(...twoWeapons(stats, melee));
  if (melee[0] && natural.length > 0) {
    const hands = melee[0].grip === 'two-handed' || stats.sheet.included.some(({ type }) => type === 'shield') ? 2 : 1;
    // A hand that holds a weapon or a shield cannot also claw.
    const busy = stats.sheet.parts
      ? natural.filter(({ weapon }) => weapon.kind === 'claw' || weapon.kind === 'slam').slice(0, hands)
      : [];
    const secondaries = natural.filter((blow) => !busy.includes(blow)).map((blow) => secondary(stats, blow));
    if (secondaries.length > 0) routines.push([...iteratives(melee[0], iterativeCount(stats)), ...secondaries]);
  }
  return routines;
}

/** Without the iterative attacks that a lowered base attack bonus no longer gives. */
function printed(stats: Stats): ReadyBlow[][] {
  const { routines, attacks, bab } = stats.sheet;
  const allowed = baseAttackBonus(stats).total < bab ? iterativeCount(stats) : Infinity;
  return routines.map((routine) =>
    routine
      .filter((blow) => {
        const first = routine.find(({ attack }) => attack === blow.attack) ?? blow;
        return attacks[blow.attack]?.natural || (first.bonus - blow.bonus) / 5 < allowed;
      })
      .map((blow, place, made) => {
        // Each blow of “2 claws” is made with another claw.
        const limb = attacks[blow.attack]?.natural
          ? made.slice(0, place).filter(({ attack }) => attack === blow.attack).length
          : 0;
        return readyBlow(stats, blow, limb > 0 ? { id: `${singleBlow(stats, blow.attack).id} ${limb + 1}` } : {});
      }),
  );
}

/** The wielder's magic and a weapon's may each give one more blow at the full bonus, and do not add up. Neither loads a weapon. */
function hastened(stats: Stats, routine: ReadyBlow[]): ReadyBlow[] {
  const extra = stats.hasFlag('extra-attack') ? routine[0] : routine.find(({ extraBlow }) => extraBlow);
  return extra && !extra.slow ? routine.toSpliced(routine.indexOf(extra), 0, extra) : routine;
}

/** Each way to make a full attack. */
export const fullAttacks = cached((stats): ReadyBlow[][] =>
  (stats.sheet.routines.length > 0 ? printed(stats) : implied(stats)).map((routine) => hastened(stats, routine)),
);

const wieldsTwo = (routine: ReadyBlow[]) =>
  new Set(routine.flatMap(({ attack, index }) => (attack.natural || attack.range !== 'melee' ? [] : index))).size > 1;

/** Which of them the creature makes unless the DM chooses another: with both weapons, if it fights with two. */
export const usualFullAttack = (stats: Stats): number => Math.max(0, fullAttacks(stats).findIndex(wieldsTwo));
