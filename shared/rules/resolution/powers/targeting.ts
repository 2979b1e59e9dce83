import { stack, term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Outcome, Power, Resolution } from '../../../model/power';
import { damageTypes, hitDiceOf } from '../../../model/vocabulary';
import { immunityToEffect } from '../../creature/effects';
import { hitPoints, isLiving } from '../../creature/injury/thresholds';
import { isProofAgainst } from '../../creature/provenance';
import { rollD20 } from '../../creature/statistics/checks';
import { nonZero } from '../../creature/statistics/numbers';
import type { Stats } from '../../creature/statistics/stats';
import { powerArriving } from '../../points/abilities';
import { resistanceCheck, resistanceMet } from '../../points/powers';
import { isImmuneToAffliction } from '../afflictions/afflictions';
import { beginUse, isSpell, type Use } from './use';

/** What a power has in store for one target. A harmless one needs no attack and meets no spell resistance. */
export interface Aimed {
  target: Creature;
  resolution: Resolution;
  harmless: boolean;
}

export const isFriendly = ({ aim }: Power): boolean => aim === 'self' || aim === 'ally' || aim === 'allies';

export const safetyKey = (user: Creature, power: Power): string => `${user.id} ${power.key}`;

export const isSafeFrom = (target: Creature, user: Creature | null, power: Power): boolean =>
  !!user &&
  !!power.onceADay &&
  target.timers.some(({ kind, data }) => kind === 'safe' && data === safetyKey(user, power));

const holds = (use: Use, formula: string, target: Creature) => use.roll('targets', formula, target).total !== 0;

function aimAt(use: Use, target: Creature): Aimed {
  const special = use.power.cases?.find(({ when }) => holds(use, when, target));
  if (!special) return { target, resolution: use.power, harmless: isFriendly(use.power) };
  const kinds = special.outcomes.map(({ kind }) => kind);
  const harmless = isFriendly(use.power)
    ? !kinds.includes('damage') && target.side === (use.user ?? target).side
    : use.power.touch !== 'ranged' && kinds.every((kind) => kind === 'heal' || kind === 'temporary-hp');
  return { target, resolution: special, harmless };
}

const isDamageType = (tag: string) => (damageTypes as readonly string[]).includes(tag);

/** A spell of acid, cold, electricity or fire may also slow, hide or shield, which no immunity to its energy stops. */
function isOnlyEnergy(power: Power, outcome: Outcome, energy: string): boolean {
  if (outcome.kind === 'damage') return outcome.type === energy && !outcome.split;
  const elemental = isSpell(power) && ['acid', 'cold', 'electricity', 'fire'].includes(energy);
  return !elemental || (outcome.kind === 'effect' && !!outcome.effect.eachTurn);
}

/** What keeps the power off a creature altogether, in words that follow "immune to". */
export function immunityTo(stats: Stats, power: Power, { save, outcomes }: Resolution): string | undefined {
  // A poison or a disease meets immunities by its own rules.
  const afflicts = (tag: string) => outcomes.some((each) => each.kind === 'affliction' && each.affliction.type === tag);
  // An energy descriptor stops only a power that does nothing else.
  const descriptor = power.tags?.find(
    (tag) =>
      isProofAgainst(stats, tag) &&
      !afflicts(tag) &&
      (!isDamageType(tag) || outcomes.every((each) => isOnlyEnergy(power, each, tag))),
  );
  if (descriptor) return descriptor;
  if (power.passive === 'gaze' && (stats.immuneTo('gaze') || stats.is('blinded') || stats.is('unconscious')))
    return 'a gaze that it cannot see';
  if (power.spellResistance && stats.immuneTo('magic')) return 'magic';
  if (save?.kind === 'fort' && !isLiving(stats) && !power.tags?.includes('objects'))
    return 'what calls for a Fortitude save';
  const hiveMind = power.tags?.includes('mind-affecting') && stats.score('int') !== null;
  if (isSpell(power) && !power.area && !hiveMind && stats.answersTo('vs swarm')) return 'spells with single targets';
}

function isExposed(use: Use, aimed: Aimed): boolean {
  const { target } = aimed;
  const { table, user, power } = use;
  if ((!use.unsaved && isSafeFrom(target, user, power)) || (power.affects && !holds(use, power.affects, target))) {
    table.log?.('plain', `${power.name} does not affect ${target.name}.`);
    return false;
  }
  const arrival = { table, creature: target, use, resolution: aimed.resolution, stopped: false, unresisted: false };
  const { stopped, unresisted, resolution } = table.rules.pipe(powerArriving, arrival);
  if (stopped) return false;
  aimed.resolution = resolution;
  const immunity = immunityTo(
    table.stats(target),
    unresisted ? { ...power, spellResistance: false } : power,
    resolution,
  );
  if (immunity) table.log?.('plain', `${target.name} is immune to ${immunity}.`);
  return !immunity;
}

function shrugsOff(table: Table, target: Creature, outcome: Outcome): boolean {
  const stats = table.stats(target);
  switch (outcome.kind) {
    case 'condition':
      return !!immunityToEffect(table, target, { conditions: [outcome.condition] });
    case 'effect':
      return !!immunityToEffect(table, target, outcome.effect);
    case 'damage':
      return !outcome.split && stats.immuneTo(outcome.type);
    case 'death':
      return !outcome.outright && stats.immuneTo('death');
    case 'negative-levels':
      return stats.immuneTo('energy drain');
    case 'affliction':
      return isImmuneToAffliction(stats, outcome.affliction);
    default:
      return false;
  }
}

/** Whether anything could come of a power on a creature, found out without a word in the log. */
export function canAffect(table: Table, user: Creature, power: Power, target: Creature): boolean {
  const use = power.affects || power.cases ? beginUse(table, user, power, [target]) : null;
  if (use && power.affects && !holds(use, power.affects, target)) return false;
  const resolution = use ? aimAt(use, target).resolution : power;
  if (immunityTo(table.stats(target), power, resolution)) return false;
  const outcomes = [...resolution.outcomes, ...(resolution.onSave ?? [])];
  return outcomes.length === 0 || !outcomes.every((outcome) => shrugsOff(table, target, outcome));
}

/** The weakest are taken first, and Hit Dice too few for the next are wasted. */
function withinHitDice({ table, power }: Use, aimed: Aimed[], most: number): Aimed[] {
  const hitDice = ({ target }: Aimed) => hitDiceOf(target.sheet) || 1;
  let left = most;
  return (power.inOrder ? aimed : aimed.toSorted((one, other) => hitDice(one) - hitDice(other))).filter((each) => {
    left -= hitDice(each);
    if (left < 0) table.log?.('plain', `${power.name} has too few Hit Dice left for ${each.target.name}.`);
    return left >= 0;
  });
}

/** Whoever has too many is passed over. An area keeps what is left for those who come later. */
function withinHitPoints({ table, power, area }: Use, aimed: Aimed[], most: number): Aimed[] {
  let left = most;
  const taken = aimed.filter(({ target }) => {
    const needs = Math.max(0, hitPoints(table, target));
    const fits = needs <= left;
    if (fits) left -= needs;
    else table.log?.('plain', `${power.name} has too few hit points left for ${target.name}.`);
    return fits;
  });
  const stays = table.state.areas?.find(({ id }) => id === area);
  if (stays) stays.power.hitPoints = left;
  return taken;
}

/** The targets that the power can touch at all. */
export function takeAim(use: Use): Aimed[] {
  const aimed = use.targets.map((target) => aimAt(use, target)).filter((each) => isExposed(use, each));
  const { hitDice } = use.power;
  if (use.power.hitPoints !== undefined) return withinHitPoints(use, aimed, use.power.hitPoints);
  if (hitDice === undefined) return aimed;
  return withinHitDice(use, aimed, typeof hitDice === 'number' ? hitDice : use.roll('Hit Dice', hitDice).total);
}

export function resists(use: Use, target: Creature): boolean {
  const { table, user, power, casterLevel } = use;
  const own = table.stats(target).defenses.spellResistance;
  const { needs } = table.rules.pipe(resistanceMet, { table, creature: target, use, needs: own });
  if (needs === 0 || target === user) return false;
  const terms = [
    ...nonZero(term(casterLevel, 'Caster level')),
    ...nonZero(term(power.resistanceBonus ?? 0, power.name)),
  ];
  const bonus = stack(
    user ? table.rules.gather(resistanceCheck, { creature: user, stats: table.stats(user), power }, terms) : terms,
  );
  const label = `Caster level check against ${target.name}`;
  const result = user
    ? rollD20(table, user, 'check', label, bonus, needs, target).result
    : stack([table.roll({ by: null, label, sides: 20 }), ...bonus.terms]);
  const resisted = result.total < needs;
  const verdict = `${power.name} ${resisted ? 'fails against' : 'overcomes'} ${target.name}’s spell resistance ${needs}: `;
  table.log?.('plain', verdict, result, '.');
  return resisted;
}
