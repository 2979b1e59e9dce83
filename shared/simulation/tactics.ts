import { Refusal } from '../engine/refusal';
import type { Table } from '../engine/table';
import type { Creature } from '../model/creature';
import type { Attack } from '../model/sheet';
import { damageBonus, singleBlow, type ReadyBlow } from '../rules/resolution/attacks/blows';
import { isDown } from '../rules/resolution/attacks/features';
import { blowsLeft, finishFullAttack, fullAttack } from '../rules/resolution/attacks/full-attack';
import { fullAttacks } from '../rules/resolution/attacks/routines';
import { attack } from '../rules/resolution/attacks/strike';
import { isFutile } from '../rules/resolution/attacks/weapon-damage';
import { hindrance } from '../rules/fight/acting';
import { isGone } from '../rules/creature/injury/life';
import { hitPoints } from '../rules/creature/injury/thresholds';
import { activate, announcePower } from '../rules/resolution/powers/casting';
import { castingsLeft, rechargedAt, usesLeft } from '../rules/resolution/powers/resources';
import { maxHp, cached } from '../rules/creature/statistics/numbers';
import type { Stats } from '../rules/creature/statistics/stats';
import { arsenalOf, type Rated } from './arsenal';
import type { Tactics } from './scenario';
import { canStandUp, standUp } from '../rules/resolution/manoeuvres/footing';
import { castingsAfforded } from '../rules/resolution/powers/spending';

/** Each is one command at the table: `attack.full`, `attack.single`, `power.use` or an action. */
export type Move =
  | { kind: 'full' | 'single'; index: number; target: Creature }
  | { kind: 'finish'; target: Creature }
  | { kind: 'stand' }
  | { kind: 'power'; known: Rated; targets: Creature[] };

export const isAwake = cached((stats) => !isDown(stats));

/** Whether it still counts for its side. The held and the stunned do, since they may recover. */
export const isStanding = (table: Table, creature: Creature, { fightWhenDisabled }: Tactics): boolean =>
  !isGone(creature) && (fightWhenDisabled || creature.life !== 'disabled') && isAwake(table.stats(creature));

/** An attack that only delivers a rider, such as a drain, is taken to be worth this much damage. */
const RIDER_WORTH = 5;
/** A fair share of blows that land, and of a power's damage that gets past saves, for weighing one against the other. */
const HITS = 0.6;
const GETS_THROUGH = 0.75;

function blowWorth(stats: Stats, blow: ReadyBlow): number {
  let damage = blow.attack.damage === null ? 0 : damageBonus(stats, blow).total;
  for (const { count, sides } of blow.dice) damage += (count * (sides + 1)) / 2;
  return Math.max(1, damage) + RIDER_WORTH * blow.attack.riders.length;
}

interface Routine {
  index: number;
  worth: number;
  /** What strikes its first blow. */
  weapon: Attack | undefined;
}

function bestOf(stats: Stats, routines: ReadyBlow[][]) {
  let best: Routine = { index: -1, worth: 0, weapon: undefined };
  routines.forEach((blows, index) => {
    const worth = HITS * blows.reduce((sum, blow) => sum + blowWorth(stats, blow), 0);
    if (worth > best.worth) best = { index, worth, weapon: blows[0]?.attack };
  });
  return best;
}

const bestAttacks = new WeakMap<object, Record<'full' | 'single', Routine>>();

/** Settled once for each sheet: a buff seldom changes which weapon is best. */
function bestAttack(stats: Stats, creature: Creature, kind: 'full' | 'single') {
  let best = bestAttacks.get(stats.sheet);
  if (!best) {
    const plain = stats.rules.derive(
      {
        ...creature,
        sheet: stats.sheet,
        effects: [],
        negativeLevels: [],
        abilityDamage: {},
        abilityDrain: {},
        life: 'up',
      },
      stats.rules,
    );
    const singles = plain.sheet.attacks.map((_, index) => [singleBlow(plain, index)]);
    bestAttacks.set(stats.sheet, (best = { full: bestOf(plain, fullAttacks(plain)), single: bestOf(plain, singles) }));
  }
  return best[kind];
}

function isReady(stats: Stats, creature: Creature, known: Rated): boolean {
  const { power } = known;
  if (hindrance(stats, power.action ?? 'standard') || (power.origin === 'spell' && stats.hasFlag('cannot-cast')))
    return false;
  if (known.from === 'spell')
    return (
      (castingsAfforded(stats, known.casting, known.spell.level) ??
        castingsLeft(creature, known.casting, known.spell).left) > 0
    );
  return usesLeft(creature, power) !== 0 && rechargedAt(creature, power) === null;
}

/** Sorts in place, by insertion: for a handful of creatures, `sort` spends longer on setting out than on sorting. */
function lowestFirst(creatures: Creature[], measure: (creature: Creature) => number): Creature[] {
  for (let next = 1; next < creatures.length; next++) {
    const creature = creatures[next] as Creature;
    const own = measure(creature);
    let place = next;
    for (; place > 0 && measure(creatures[place - 1] as Creature) > own; place--)
      creatures[place] = creatures[place - 1] as Creature;
    creatures[place] = creature;
  }
  return creatures;
}

function healing(
  table: Table,
  creature: Creature,
  heals: Rated[],
  allies: Creature[],
  tactics: Tactics,
): Move | undefined {
  const share = (ally: Creature) => (100 * hitPoints(table, ally)) / maxHp(table.stats(ally)).total;
  const isNeedy = (ally: Creature) => share(ally) < tactics.healBelow || hitPoints(table, ally) <= 0;
  const needy = allies.filter((ally) => ally.wounds > 0 && ally.sheet.abilities.con !== null && isNeedy(ally));
  const [worst] = lowestFirst(needy, share);
  const known =
    worst &&
    heals.find(
      (each) =>
        // A single point is worth a turn only to stop the bleeding, or to lift someone from 0.
        (each.worth > 1 || worst.life === 'dying' || hitPoints(table, worst) === 0) &&
        (each.power.aim !== 'self' || worst === creature) &&
        isReady(table.stats(creature), creature, each),
    );
  return known && { kind: 'power', known, targets: needy.slice(0, known.most) };
}

function buffing(stats: Stats, creature: Creature, buffs: Rated[], allies: Creature[]): Move | undefined {
  let best: Move | undefined;
  let bestWorth = 0;
  for (const known of buffs) {
    const targets = (known.most > 1 ? allies : [creature])
      .filter(({ effects }) => !effects.some(({ power }) => power === known.power.key))
      .slice(0, known.most);
    if (known.worth * targets.length <= bestWorth || !isReady(stats, creature, known)) continue;
    bestWorth = known.worth * targets.length;
    best = { kind: 'power', known, targets };
  }
  return best;
}

/** Foes in the order that they are to be attacked. */
function priorities(table: Table, creature: Creature, everyone: Creature[], tactics: Tactics): Creature[] {
  const finishing = tactics.finishOff && creature.side === 'foe';
  const foes = everyone.filter(
    (other) => other.side !== creature.side && (finishing ? !isGone(other) : isStanding(table, other, tactics)),
  );
  if (foes.length < 2) return foes;
  if (tactics.targeting === 'focus') return lowestFirst(foes, (foe) => hitPoints(table, foe) - foe.nonlethal);
  const first = everyone.indexOf(creature) % foes.length;
  return [...foes.slice(first), ...foes.slice(0, first)];
}

/** What a creature does with its turn. It rolls no die, so the choice never disturbs the dice. */
export function chooseMove(
  table: Table,
  creature: Creature,
  everyone: Creature[],
  tactics: Tactics,
  opening: boolean,
): Move | undefined {
  const stats = table.stats(creature);
  if (!isStanding(table, creature, tactics) || hindrance(stats, 'standard')) return undefined;
  const finishing = blowsLeft(table, creature);
  const moved = table.state.fight?.combatants[creature.id]?.spent?.moves;
  if (!moved && canStandUp(stats)) return { kind: 'stand' };
  const kind = finishing || !(moved || hindrance(stats, 'full-round')) ? 'full' : 'single';
  const { index, worth, weapon } = bestAttack(stats, creature, kind);
  const canHarm = (foe: Creature) => !weapon || !isFutile(stats, weapon, table.stats(foe));
  if (finishing) {
    const next = priorities(table, creature, everyone, tactics).find(canHarm);
    return next && { kind: 'finish', target: next };
  }
  const { heals, buffs, blasts } = arsenalOf(table.rules, creature);
  const openers = opening && tactics.openWithBuff ? buffs : [];
  if (heals.length + openers.length > 0) {
    const allies = everyone.filter((other) => other.side === creature.side && !isGone(other));
    const support = healing(table, creature, heals, allies, tactics) ?? buffing(stats, creature, openers, allies);
    if (support) return support;
  }
  const foes = priorities(table, creature, everyone, tactics);
  const [target] = foes;
  if (!target) return undefined;
  const struck = foes.find(canHarm);
  // With nobody that it can harm it still strikes, since a rider or a flaming blade may tell.
  let best: Move | undefined = index < 0 ? undefined : { kind, index, target: struck ?? target };
  let bestWorth = struck ? worth : 0;
  for (const known of tactics.areaTargets > 0 ? blasts : []) {
    const caught = Math.min(foes.length, tactics.areaTargets, known.most);
    if (GETS_THROUGH * known.worth * caught <= bestWorth) continue;
    const immune = known.power.outcomes.every(
      (outcome) => outcome.kind !== 'damage' || table.stats(target).immuneTo(outcome.type),
    );
    if (immune || !isReady(stats, creature, known)) continue;
    bestWorth = GETS_THROUGH * known.worth * caught;
    best = { kind: 'power', known, targets: foes.slice(0, caught) };
  }
  return best;
}

/** A move that the rules refuse, such as a club swung under water, loses the turn. True if the turn goes on. */
export function makeMove(table: Table, creature: Creature, move: Move): boolean {
  try {
    if (move.kind === 'stand') {
      standUp(table, creature);
      return !hindrance(table.stats(creature), 'full-round');
    }
    if (move.kind === 'power') {
      const { power, listing } = move.known;
      announcePower(table, creature, power, move.targets);
      activate(table, creature, power, move.targets, { listing });
    } else if (move.kind === 'full') fullAttack(table, creature, move.target, move.index, {});
    else if (move.kind === 'finish') finishFullAttack(table, creature, move.target);
    else attack(table, creature, move.target, [singleBlow(table.stats(creature), move.index)]);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    table.log?.('cue', error.message);
    return false;
  }
  return !!blowsLeft(table, creature);
}
