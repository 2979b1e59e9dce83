import { refuse } from '../../engine/refusal';
import { stack, term } from '../../engine/stacking';
import { splitDice, type Dice } from '../../formula/evaluate';
import type { Breakdown, Term } from '../../model/breakdown';
import type { Attack, Blow } from '../../model/sheet';
import { bySize } from '../../model/vocabulary';
import { abilityTerm, baseAttackBonus, nonZero, remembered, SIZE_MODIFIERS } from '../statistics/numbers';
import type { Situation } from '../statistics/points';
import type { Stats } from '../statistics/stats';

/** A blow taken apart and put together again for the creature as it stands, short of the situation's modifiers. */
export interface ReadyBlow {
  attack: Attack;
  /** The attack's index on the sheet. */
  index: number;
  /** How much of the Strength bonus its damage holds. */
  strength: number;
  toHit: Term[];
  dice: Dice[];
  toDamage: Term[];
  /** The tags that hold for any use of it, such as `melee`. */
  situation: Situation;
}

/** A bonus is scaled, and a penalty applies once in full. */
const strengthDamage = (modifier: number, share: number) =>
  modifier < 0 && share > 0 ? modifier : Math.floor(modifier * share);

function ready(stats: Stats, blow: Blow): ReadyBlow {
  const { sheet } = stats;
  const attack = sheet.attacks[blow.attack] ?? refuse(`${stats.creature.name} has no such attack.`);
  const finesse =
    sheet.abilities.str === null ||
    (stats.has('weapon finesse') && (attack.natural || attack.properties.includes('light')));
  const nimble = finesse && stats.printedModifier('dex') >= stats.printedModifier('str');
  const ability = attack.ability ?? (attack.range === 'ranged' || nimble ? 'dex' : 'str');
  const enhancement = term(attack.enhancement, 'Magic weapon', 'enhancement');
  const quality =
    attack.enhancement === 0 && attack.properties.includes('masterwork')
      ? term(1, 'Masterwork', 'enhancement')
      : enhancement;
  const known =
    sheet.bab +
    stats.printedModifier(ability) +
    bySize(SIZE_MODIFIERS, sheet.size) +
    stack([quality, ...stats.included('attack')]).total;
  const strength = blow.strength ?? attack.strength ?? (attack.range === 'melee' && !attack.touch ? 1 : 0);
  const damage = blow.damage ?? attack.damage;
  const { dice, fixed } = damage === null ? { dice: [], fixed: 0 } : splitDice(damage);
  const knownDamage =
    strengthDamage(stats.printedModifier('str'), strength) + stack([enhancement, ...stats.included('damage')]).total;
  const tags = [
    attack.range,
    attack.natural ? 'natural' : 'manufactured',
    `with ${attack.name.toLowerCase()}`,
    ...attack.properties,
  ];
  if (attack.touch) tags.push('touch');
  return {
    attack,
    index: blow.attack,
    strength,
    dice,
    situation: (tag) => tags.includes(tag),
    toHit: nonZero(
      ...baseAttackBonus(stats).terms,
      abilityTerm(stats, ability),
      term(bySize(SIZE_MODIFIERS, stats.size), 'Size'),
      quality,
      term(attack.bonus - known, 'Feats and other'),
      term(blow.bonus - attack.bonus, 'In a full attack'),
    ),
    toDamage: nonZero(
      term(strengthDamage(stats.modifier('str'), strength), strength === 1 ? 'Strength' : `Strength × ${strength}`),
      enhancement,
      term(fixed - knownDamage, dice.length > 0 ? 'Feats and other' : 'Damage'),
    ),
  };
}

const singleBlows = remembered((stats) =>
  stats.sheet.attacks.map(({ bonus }, attack) => ready(stats, { attack, bonus })),
);

export const singleBlow = (stats: Stats, index: number): ReadyBlow =>
  singleBlows(stats)[index] ?? refuse(`${stats.creature.name} has no such attack.`);

const iterativeCount = (bab: number) => Math.max(1, Math.min(4, Math.ceil(bab / 5)));

function impliedRoutines({ sheet }: Stats): Blow[][] {
  const natural = sheet.attacks.flatMap(({ natural, bonus }, attack) => (natural ? { attack, bonus } : []));
  const weapons = sheet.attacks.flatMap(({ natural, bonus }, attack) =>
    natural
      ? []
      : [Array.from({ length: iterativeCount(sheet.bab) }, (_, later) => ({ attack, bonus: bonus - 5 * later }))],
  );
  return natural.length > 0 ? [...weapons, natural] : weapons;
}

/** Each way to make a full attack, without the iterative attacks that a lowered base attack bonus no longer gives. */
export const fullAttacks = remembered((stats): ReadyBlow[][] => {
  const { routines, attacks } = stats.sheet;
  const allowed = iterativeCount(baseAttackBonus(stats).total);
  return (routines.length > 0 ? routines : impliedRoutines(stats)).map((routine) =>
    routine
      .filter((blow) => {
        const first = routine.find(({ attack }) => attack === blow.attack) ?? blow;
        return attacks[blow.attack]?.natural || (first.bonus - blow.bonus) / 5 < allowed;
      })
      .map((blow) => ready(stats, blow)),
  );
});

export const attackBonus = (stats: Stats, blow: ReadyBlow, situation = blow.situation, extra: Term[] = []): Breakdown =>
  stats.total(`attack:${blow.index}`, stats.modifiers('attack', situation, blow.toHit.concat(extra)));

export const damageBonus = (stats: Stats, blow: ReadyBlow, situation = blow.situation, extra: Term[] = []): Breakdown =>
  stats.total(`damage:${blow.index}`, stats.modifiers('damage', situation, blow.toDamage.concat(extra)));
