import type { Ruleset } from '../engine/ruleset';
import { diceText } from '../formula/evaluate';
import type { Creature } from '../model/creature';
import type { Defenses } from '../model/modifier';
import type { Extent, Movement } from '../model/movement';
import type { Sheet } from '../model/sheet';
import type { ConditionId, Size } from '../model/vocabulary';
import { figure, signed } from '../model/words';
import { attackBonus, damageBonus, reachOf, singleBlow, type ReadyBlow } from '../rules/resolution/attacks/blows';
import { threatOf } from '../rules/resolution/attacks/critical';
import { fullAttacks, usualFullAttack } from '../rules/resolution/attacks/routines';
import { badges, damagePools, publicBadges } from '../rules/points/offers';
import { temporaryHp } from '../rules/creature/effects';
import { progressOf, type Progress } from '../rules/character/experience/progress';
import { presentForm } from '../rules/creature/forms';
import { inFull } from '../rules/creature/gear';
import { fateOf } from '../rules/creature/injury/thresholds';
import { presentExtent, presentMovement } from '../rules/creature/statistics/movement';
import { figureKeys, figures, type FigureKey } from '../rules/resolution/figures';
import { maxHp } from '../rules/creature/statistics/numbers';
import { shownDefenses, type Stats } from '../rules/creature/statistics/stats';
import { castingView, type CastingView } from './casting-view';

export interface BlowView {
  /** The attack's index on the sheet. */
  attack: number;
  name: string;
  bonus: number;
  /** Such as `1d8+3`, or empty. */
  damage: string;
  /** The lowest natural roll that threatens, with any feat or magic. */
  threat: number;
  multiplier: number;
  /** In feet, or null for a missile. */
  reach: number | null;
}

/** A creature as it is stored, with its numbers as they stand. */
export interface CreatureView extends Creature, CastingView {
  hp: number;
  temporaryHp: number;
  level: number;
  progress: Progress;
  /** Its sheet in the other body that it has taken, if it has. */
  inForm?: Sheet;
  size: Size;
  movement: Movement;
  extent: Required<Extent>;
  figures: Record<FigureKey, number | null>;
  /** What it is at `figures.deadAt`, such as `dead` or `destroyed`. */
  fate: string;
  conditions: ConditionId[];
  /** Its sheet's, with those that its features give as things stand. */
  defenses: Defenses;
  attacks: BlowView[];
  fullAttacks: BlowView[][];
  /** The one of them that is offered first. */
  usualFullAttack: number;
  badges: string[];
  publicBadges: string[];
  /** What is left of each pool that takes damage before its hit points. */
  damagePools: { left: number; most: number }[];
}

function blowView(stats: Stats, blow: ReadyBlow): BlowView {
  const dice = blow.dice.map(diceText).join('+');
  const bonus = damageBonus(stats, blow).total;
  const damage = dice ? dice + (bonus === 0 ? '' : signed(bonus)) : figure(bonus);
  return {
    attack: blow.index,
    name: blow.attack.name,
    bonus: attackBonus(stats, blow).total,
    damage: blow.attack.damage === null ? '' : damage,
    threat: threatOf(stats, blow),
    multiplier: blow.attack.multiplier,
    reach: reachOf(stats, blow),
  };
}

export type CreatureNumbers = Pick<CreatureView, 'hp' | 'level' | 'progress' | 'figures' | 'fate' | 'badges'>;

/** The part of a creature's view that a preview compares. */
export function creatureNumbers(stats: Stats): CreatureNumbers {
  const { creature, rules } = stats;
  const totals = {} as CreatureView['figures'];
  for (const key of figureKeys) totals[key] = figures[key].of(stats)?.total ?? null;
  return {
    hp: maxHp(stats).total - creature.wounds,
    level: stats.level,
    progress: progressOf(rules, creature),
    figures: totals,
    fate: fateOf(stats),
    badges: rules.list(badges, stats).flatMap(({ item }) => item(stats) ?? []),
  };
}

function build(stats: Stats): CreatureView {
  const { creature } = stats;
  return {
    ...creature,
    ...(creature.gear && { gear: creature.gear.map((item) => inFull(stats.rules, item)) }),
    ...castingView(stats),
    ...creatureNumbers(stats),
    publicBadges: stats.rules.list(publicBadges, stats).flatMap(({ item }) => item(stats) ?? []),
    damagePools: stats.rules.list(damagePools, stats).map(({ item }) => item(stats)),
    temporaryHp: temporaryHp(creature),
    ...(presentForm(creature) && { inForm: stats.sheet }),
    size: stats.size,
    movement: presentMovement(stats),
    extent: presentExtent(stats),
    conditions: [...stats.conditions],
    defenses: shownDefenses(stats),
    attacks: stats.sheet.attacks.map((_, index) => blowView(stats, singleBlow(stats, index))),
    fullAttacks: fullAttacks(stats).map((routine) => routine.map((blow) => blowView(stats, blow))),
    usualFullAttack: usualFullAttack(stats),
  };
}

const built = new WeakMap<Creature, { stats: Stats; view: CreatureView }>();

/** `creature` must be immutable: its identity is its revision. */
function shown(creature: Creature, rules: Ruleset) {
  let entry = built.get(creature);
  if (entry?.stats.rules !== rules) {
    const stats = rules.derive(creature, rules);
    built.set(creature, (entry = { stats, view: build(stats) }));
  }
  return entry;
}

export const creatureView = (creature: Creature, rules: Ruleset): CreatureView => shown(creature, rules).view;

/** The statistics that its view was made from. */
export const shownStats = (creature: Creature, rules: Ruleset): Stats => shown(creature, rules).stats;
