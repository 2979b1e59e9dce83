import { memoize, sumBy } from 'es-toolkit';
import { Question } from '../../../engine/interview';
import { stack, term } from '../../../engine/stacking';
import type { FormulaOptions, Table } from '../../../engine/table';
import type { Breakdown } from '../../../model/breakdown';
import type { Creature } from '../../../model/creature';
import { speedsByMode } from '../../../model/movement';
import type { Power, Spellcasting } from '../../../model/power';
import type { Provenance } from '../../../model/provenance';
import type { Sheet } from '../../../model/sheet';
import { abilities, hitDiceOf, type Ability, type ConditionId } from '../../../model/vocabulary';
import { after } from '../../creature/agenda';
import { contentFor } from '../../creature/content';
import { hitPoints, isLiving } from '../../creature/injury/thresholds';
import { presentMovement } from '../../creature/statistics/movement';
import { baseAttackBonus, casterLevel } from '../../creature/statistics/numbers';
import { plainly } from '../../creature/statistics/situation';
import type { Stats } from '../../creature/statistics/stats';
import type { Switches } from '../../points/attacks';
import { powerDc, powerPrepared } from '../../points/powers';
import { sizeStep } from '../attacks/features';
import { usesLeft } from './resources';
import { hasDiceRules, rollDice } from '../../creature/statistics/dice';

export interface UseOptions {
  /** It rides on a critical hit. */
  critical?: boolean;
  /** The dice of a sneak attack that its touch delivers. */
  precision?: string;
  /** Its touch attack has already hit. */
  delivered?: boolean;
  /** Its targets are known not to have saved against it today, which takes long to look up among many auras. */
  unsaved?: boolean;
  /** It was cast earlier at this caster level, and its charge is good for so many touches. */
  held?: { casterLevel: number; touches: number };
  /** The circumstances of its touch attacks. */
  switches?: Switches;
  /** The class whose slot casts it, or that lends a staff its ability score and caster level. */
  casting?: Spellcasting;
  /** How many points of a portioned power are spent. */
  points?: number;
  /** It was prepared in that slot. */
  prepared?: boolean;
  /** It goes on from an earlier use, whose caster and nature count in place of its own. */
  provenance?: Provenance;
  /** It was made ready earlier, at this caster level. */
  settledLevel?: number;
  /** Ties together all that it leaves. */
  castingId?: string;
  /** The id of the area that it works in. */
  area?: string;
  /** For a power that changes the target's form. */
  form?: { name: string; sheet: Sheet };
}

/** One use of a power. */
export interface Use extends Omit<UseOptions, 'points' | 'prepared' | 'settledLevel'> {
  table: Table;
  user: Creature | null;
  power: Power;
  casterLevel: number;
  targets: readonly Creature[];
  /** Works a formula out with the user's values, and the target's if one is given, whom a question then names. */
  roll(what: string, formula: string, target?: Creature): Breakdown;
  /** The same for a duration, in rounds. */
  duration(formula: string, target?: Creature): number;
  /** The same, once for all the targets, as for a fireball's damage. `place` tells apart equal dice in one power. */
  rollOnce(what: string, formula: string, target: Creature, place: number): Breakdown;
  /** The save DC, which is asked for at most once. */
  dc(given?: number | string): number;
}

const isStored = ({ origin }: Power) => origin === 'potion' || origin === 'item';

export const isCast = ({ origin }: Power): boolean => origin === 'spell' || origin === 'spell-like';
export const isSpell = (power: Power): boolean => isCast(power) || isStored(power);

/** What everything that this use leaves behind remembers of it. */
export const provenanceOf = ({ provenance, user, power, casterLevel, castingId }: Use): Provenance =>
  provenance ?? {
    source: user?.id,
    power: power.key,
    casterLevel,
    spellLevel: power.level,
    castingId,
    dismissible: power.duration?.dismissible,
    origin: power.origin ?? 'supernatural',
    descriptors: power.tags,
  };

/** Undefined where the DM must be asked. */
export function knownCasterLevel(table: Table, user: Creature | null, power: Power, casting?: Spellcasting) {
  const stats = user && table.stats(user);
  const given = power.casterLevel ?? casting?.casterLevel;
  if (given !== undefined) {
    if (!stats || isStored(power)) return Math.max(given, casting?.casterLevel ?? 0);
    return Math.max(1, stack(stats.modifiers('casterLevel', plainly, [term(given, '')])).total);
  }
  if (stats && stats.sheet.casterLevel > 0) return Math.max(1, casterLevel(stats).total);
  return power.origin === 'spell' ? undefined : (stats?.level ?? 1);
}

export function casterLevelOf(table: Table, user: Creature | null, power: Power, casting?: Spellcasting): number {
  const known = knownCasterLevel(table, user, power, casting);
  if (known !== undefined) return known;
  const suggested = Math.max(1, 2 * (power.level ?? 1) - 1, user ? table.stats(user).level : 1);
  return table.number(user, `${power.name}: caster level`, suggested, { min: 1, max: 100 });
}

/** The modifier of the ability behind a power: its class's, or else Charisma. */
function castingModifier({ table, user, power, casting }: Use): number {
  if (!user || (isStored(power) && !casting)) return Math.floor((power.level ?? 0) / 2);
  const stats = table.stats(user);
  if (power.keyAbility) return stats.modifier(power.keyAbility);
  const own = isCast(power) && power.origin !== 'spell' ? undefined : (casting ?? stats.sheet.spellcasting[0]);
  if (own || power.origin !== 'spell') return stats.modifier(own?.ability ?? 'cha');
  return Math.max(stats.modifier('int'), stats.modifier('wis'), stats.modifier('cha'));
}

/** The DC of a use's saves, where the DM need not be asked for it. */
export function knownDc(use: Use): number | undefined {
  const dc = ownDc(use, () => NaN);
  return Number.isNaN(dc) ? undefined : dc;
}

function ownDc(
  { table, user, power, casting }: Use,
  ask = (suggested: number) => table.number(user, `${power.name}: save DC`, suggested),
): number {
  if (power.dc !== undefined) return power.dc;
  const stats = user && table.stats(user);
  if (power.level === undefined || !isSpell(power)) return ask(15);
  // Any item but a staff, or a caster of whom nothing is known, has the lowest score that can cast the spell.
  const { dcBonus = 0, keyAbility = 'cha' } = power;
  const least = 10 + power.level + Math.floor(power.level / 2) + dcBonus;
  if (isStored(power) && !casting) return least;
  if (!stats) return ask(least);
  const bonus = dcBonus + stack(table.rules.gather(powerDc, { creature: user, stats, power })).total;
  const ability = power.origin === 'spell-like' ? keyAbility : (casting ?? stats.sheet.spellcasting[0])?.ability;
  if (ability) return 10 + power.level + bonus + stats.modifier(ability);
  const best = Math.max(stats.modifier('int'), stats.modifier('wis'), stats.modifier('cha'));
  return ask(Math.max(least, 10 + power.level + best) + bonus);
}

/** A name in a formula, as a kind of creature and as an effect's key. */
const spelledOut = memoize((name: string) => ({
  tag: `vs ${name.replaceAll('_', ' ')}`,
  effect: name.replaceAll('_', '-'),
}));

/** A name in a formula that speaks of the user. */
export function userValue(table: Table, user: Creature | null, casterLevel: number, name: string): number | undefined {
  if (name === 'cl') return casterLevel;
  if (name === 'level') return user ? table.stats(user).level : casterLevel;
  if (name === 'racial_hd') return user?.sheet.racialHitDice ?? 0;
  if ((abilities as readonly string[]).includes(name)) return user ? table.stats(user).modifier(name as Ability) : 0;
}

/** A caster of no known class is taken to be arcane unless its spells rest on Wisdom. */
function castsArcaneSpells({ sheet, rules, creature }: Stats): boolean {
  const magicOf = (name: string) => contentFor(rules, creature).classes.get(name)?.magic;
  return (
    sheet.classes.some(({ name }) => magicOf(name) === 'arcane') ||
    sheet.spellcasting.some(({ className, ability }) => !magicOf(className) && ability !== 'wis')
  );
}

function targetValue({ table, user, targets, provenance, area }: Use, target: Creature, name: string): number {
  const stats = table.stats(target);
  switch (name) {
    case 'hd':
      return hitDiceOf(stats.sheet) || 1;
    case 'hd_so_far':
      return sumBy(targets.slice(0, targets.indexOf(target) + 1), ({ sheet }) => hitDiceOf(sheet) || 1);
    case 'bulk_so_far':
      return sumBy(
        targets.slice(0, targets.indexOf(target) + 1),
        (each) => 2 ** Math.max(0, sizeStep(table.stats(each))),
      );
    case 'hp':
      return hitPoints(table, target);
    case 'bab':
      return baseAttackBonus(stats).total;
    case 'speed':
      return stats.sheet.speed;
    case 'size':
      return sizeStep(stats);
    case 'intelligence':
      return stats.score('int') ?? 0;
    case 'wisdom':
      return stats.score('wis') ?? 0;
    case 'in_fight':
      return Number(!!table.state.fight?.started);
    case 'same_type':
      return Number(!user || table.stats(user).sheet.type === stats.sheet.type);
    case 'arcane_caster':
      return Number(castsArcaneSpells(stats));
    case 'constitution':
      return stats.score('con') ?? 10;
    case 'living':
      return Number(isLiving(stats));
    case 'sightless':
      return Number(stats.is('blinded') || stats.immuneTo('gaze'));
    case 'mindless':
      return Number(stats.score('int') === null);
    case 'foe':
      return Number(target.side !== ((user ?? table.state.creatures[provenance?.source ?? ''])?.side ?? 'party'));
    case 'targets':
      return targets.length;
    case 'flier':
      return Number(!!speedsByMode(presentMovement(stats)).fly);
    case 'later': {
      const { made } = table.state.areas?.find(({ id }) => id === area) ?? {};
      const { at, place } = after(table, 0);
      return Number(!!made && (made.at !== at || made.place !== place));
    }
    case 'rounds_left':
      return (table.state.areas?.find(({ id }) => id === area)?.ends?.at ?? table.state.now) - table.state.now;
    case 'self':
      return Number(target.id === (user?.id ?? provenance?.source));
    case 'first':
      return Number(target === targets[0]);
    default: {
      const { tag, effect } = spelledOut(name);
      if (name.startsWith('has_')) return Number(stats.features.has(effect.slice('has_'.length)));
      return Number(
        stats.is(name as ConditionId) ||
          stats.answersTo(tag) ||
          stats.creature.effects.some(({ key }) => key === effect),
      );
    }
  }
}

/** Suggests what would heal the target, or all that is left. */
export function choosePortion(
  table: Table,
  user: Creature | null,
  power: Power,
  [target]: readonly Creature[],
): number {
  const left = (user && usesLeft(user, power)) || undefined;
  const wanted = target?.side === (user?.side ?? 'party') ? Math.max(1, target.wounds, target.nonlethal) : (left ?? 1);
  const label = `${power.name}: points${left ? `, of ${left} left` : ''}`;
  return table.number(user, label, Math.min(wanted, left ?? wanted), { min: 1, max: left });
}

const onWhom = (target?: Creature) => target && `on ${target.name}`;

export function beginUse(
  table: Table,
  user: Creature | null,
  offered: Power,
  targets: readonly Creature[],
  options: UseOptions = {},
): Use {
  const settled = options.held?.casterLevel ?? options.settledLevel;
  const { power, casterLevel } =
    settled !== undefined
      ? { power: offered, casterLevel: settled }
      : table.rules.pipe(powerPrepared, {
          table,
          creature: user,
          power: offered,
          casterLevel: casterLevelOf(table, user, offered, options.casting),
          casting: options.casting,
          prepared: options.prepared,
        });
  const points = options.points ?? (power.portioned ? choosePortion(table, user, power, targets) : 0);
  const rolled: { formula: string; place: number; amount?: Breakdown }[] = [];
  let dc: number | undefined;
  function value(name: string, target?: Creature): number | undefined {
    if (name === 'points') return points;
    if (name === 'dc') return use.dc();
    if (name === 'casting') return castingModifier(use);
    return userValue(table, user, casterLevel, name) ?? (target && targetValue(use, target, name));
  }
  function rollFor(target: Creature | undefined, what: string, formula: string, options?: FormulaOptions) {
    const kind = what === 'healing' ? what : what.endsWith('damage') && 'damage';
    if (kind && user && hasDiceRules(table, user))
      options = {
        ...options,
        roller: (roll) => rollDice({ table, creature: user, kind, roll, opponent: target, power }),
      };
    return table.rollFormula(user, `${power.name}: ${what}`, formula, (name) => value(name, target), options);
  }
  const use: Use = {
    table,
    user,
    power,
    casterLevel,
    targets,
    critical: options.critical,
    precision: options.precision,
    delivered: options.delivered,
    unsaved: options.unsaved,
    held: options.held,
    switches: options.switches,
    casting: options.casting,
    form: options.form,
    provenance: options.provenance,
    castingId: options.castingId ?? options.provenance?.castingId,
    area: options.area,
    roll: (what, formula, target) => rollFor(target, what, formula, { against: onWhom(target) }),
    duration: (formula, target) =>
      rollFor(target, 'duration', formula, { kind: 'span', against: onWhom(target) }).total,
    rollOnce(what, formula, target, place) {
      const known = rolled.find((each) => each.place === place && each.formula === formula);
      if (known?.amount) return known.amount;
      // An earlier target of the same batch has asked for it, and this one waits for that answer.
      if (known) throw new Question([]);
      const shared: (typeof rolled)[number] = { formula, place };
      rolled.push(shared);
      return (shared.amount = rollFor(target, what, formula));
    },
    dc(given = power.save?.dc) {
      if (given === undefined) return (dc ??= ownDc(use));
      return typeof given === 'number' ? given : use.roll('DC', given).total;
    },
  };
  return use;
}
