// Activating an item: who may, what it costs, and how long its effects are kept up.
import { refuse } from '../../../engine/refusal';
import type { Table } from '../../../engine/table';
import type { Qualification } from '../../../model/activation';
import type { Creature } from '../../../model/creature';
import type { Owned } from '../../../model/item';
import { isInUse, titleOf } from '../../../model/item-figures';
import { isKeptUpBy, itemUsesLeft, markUsed, stateOfUse, usesOf, type ItemUse } from '../../../model/item-uses';
import type { Power } from '../../../model/power';
import { mapOutcomes } from '../../../model/map-outcomes';
import { plural } from '../../../model/words';
import { after, hasCome, runningFight } from '../../creature/agenda';
import { attach, endEffect } from '../../creature/effects';
import { isMelded } from '../../creature/forms';
import { inFull } from '../../creature/gear';
import type { Stats } from '../../creature/statistics/stats';
import { overrule, takeAction } from '../../fight/acting';
import type { EffectContext } from '../../points/effects';
import { itemUsed, itemWorked } from '../../points/gear';
import { activate, announcePower, inVersion, useLabel, type Activation } from '../../resolution/powers/casting';
import { usePower } from '../../resolution/powers/powers';
import { catalogueOf } from '../../resolution/powers/repertoire';
import { chooseTargets } from '../../resolution/powers/target-limit';
import { takeItem } from './belongings';
import { masterItem, usesDevice } from './spell-items';

export const usesOfItem = ({ rules }: Pick<Table, 'rules'>, item: Owned): ItemUse[] =>
  usesOf(item, (spell) => catalogueOf({ rules, creature: null }).listedSpell(spell));

export const qualifies = (stats: Stats, { condition }: Qualification): boolean =>
  condition !== undefined && stats.rules.featureSet([{ condition }]).heldBy(stats).working.length > 0;

/** Use Magic Device can stand in for an alignment, a race or a class. */
function passesFor(table: Table, creature: Creature, item: Owned, needs: Qualification): boolean {
  if (qualifies(table.stats(creature), needs)) return true;
  const { condition = '', says } = needs;
  const dc = /is_(good|evil|lawful|chaotic)/.test(condition) ? 30 : /subtype_|race_/.test(condition) ? 25 : 20;
  return usesDevice(table, creature, item, `Whoever uses “${titleOf(item)}” ${says}.`, dc);
}

const chargesText = ({ name }: Creature, item: Owned, left: number) =>
  `${name}’s “${titleOf(item)}” has ${left ? plural(left, 'charge') : 'no charges'} left.`;

function objectToUse(table: Table, creature: Creature, item: Owned, use: ItemUse): void {
  const title = `${creature.name}’s “${titleOf(item)}”`;
  if (isMelded(creature)) overrule(table, creature, `${title} has melded into its form.`);
  if (!isInUse(item)) overrule(table, creature, `${title} is not ${item.weapon ? 'in hand' : 'being worn'}.`);
  if ((item.charges ?? Infinity) < (use.charges ?? 0)) refuse(chargesText(creature, item, item.charges ?? 0));
  if (itemUsesLeft(item, use, table.state.now) < (use.takes ?? 1))
    overrule(table, creature, `${title} has no use of ${use.power.name.toLowerCase()} left.`);
}

function spend(table: Table, creature: Creature, owned: Owned, item: Owned, use: ItemUse, count: number): void {
  const { now } = table.state;
  if (use.charges && owned.charges !== undefined)
    table.log?.('plain', chargesText(creature, item, (owned.charges -= use.charges)));
  if (use.uses !== undefined) markUsed(owned, use, now, count);
  if (use.uses !== undefined && !use.sustained)
    table.log?.('plain', `${use.power.name}: ${stateOfUse(use, owned, [], now).left}.`);
  if (use.held !== undefined) owned.held = owned.held?.filter((_, place) => place !== use.held);
  if (use.consumes) takeItem(table, creature, owned, 1);
  table.changed(creature);
}

/** Where the item sets the duration, the spell's own is taken off, so that the log does not announce it. */
function withItemsSpan(power: Power, { sustained, lasts }: ItemUse, left: number): Power {
  if (!sustained && !lasts) return power;
  const fixed = sustained ? left : Number(lasts);
  const rounds = Number.isFinite(fixed) ? `${Math.max(1, fixed)}` : undefined;
  return mapOutcomes(power, (each) =>
    (each.kind === 'effect' || each.kind === 'condition') && each.rounds ? { ...each, rounds } : each,
  );
}

/** Runs what an item does, and marks the effects that this leaves. */
function watching(table: Table, creature: Creature, item: Owned, use: ItemUse, on: Creature[], run: () => void) {
  const bearers = [...new Set([creature, ...on])];
  const before = new Set(bearers.flatMap(({ effects }) => effects.map(({ id }) => id)));
  const fresh = () => bearers.flatMap(({ effects }) => effects.filter(({ id }) => !before.has(id)));
  const left = itemUsesLeft(item, use, table.state.now);
  run();
  const { key, name, summary } = use.power;
  if (use.sustained && fresh().length === 0)
    attach(table, creature, { key, name, ...(summary && { summary }), ends: null });
  for (const effect of fresh()) {
    if (item.unidentified) effect.publicName = item.unidentified;
    if (use.lasts) effect.ends = after(table, table.rollFormula(creature, `${name}: duration`, use.lasts).total);
    if (!use.sustained) continue;
    effect.keptUpBy = { item: item.id, key: use.key };
    effect.ends = left < Infinity ? after(table, Math.max(1, left)) : null;
  }
}

export function switchOff(table: Table, creature: Creature, item: string, key?: string): void {
  for (const effect of table.snapshot(creature.effects))
    if (isKeptUpBy(effect, item, key)) endEffect(table, creature, effect.id);
}

/** All of its rounds are taken as it is switched on. Those that have not begun come back when it ends early. */
export function giveBackRounds({ table, creature, effect: { keptUpBy, ends } }: EffectContext): void {
  const owned = keptUpBy && creature.gear?.find(({ id }) => id === keptUpBy.item);
  if (!owned?.spent?.[keptUpBy?.key ?? ''] || !keptUpBy || !ends) return;
  if (creature.effects.some((other) => isKeptUpBy(other, keptUpBy.item, keptUpBy.key))) return;
  const { state } = table;
  const fight = runningFight(state);
  const untouched = fight?.active === creature.id && !fight.combatants[creature.id]?.spent;
  const begun = !!fight && !untouched && hasCome(state, { ...ends, at: state.now });
  const unused = ends.at - state.now - Number(begun);
  if (unused > 0) markUsed(owned, keptUpBy, state.now, -unused);
}

export interface Using extends Pick<Activation, 'form' | 'switches'> {
  place: number;
  /** It stands in for the item's own, as the DM's effect does for a spell that the app does not play. */
  power?: Power;
  targets: readonly string[];
}

function work(table: Table, creature: Creature, owned: Owned, use: ItemUse, targets: Creature[], how: Activation) {
  const item = inFull(table.rules, table.snapshot(owned));
  const proceed = (power = use.power, on = targets, more = {}) =>
    usePower(table, creature, inVersion(table, creature, power), on, { ...how, casting: how.wielder, ...more });
  const params = use.deed?.params ?? {};
  table.rules.decide(itemWorked, { table, creature, owned, item, use, params, targets, proceed, ...how });
}

/** Returns the step's label. */
export function useItem(table: Table, creature: Creature, owned: Owned, { place, form, switches, ...given }: Using) {
  const item = inFull(table.rules, table.snapshot(owned));
  const own = usesOfItem(table, item)[place];
  const offered = given.power ?? own?.power ?? refuse(`“${titleOf(item)}” cannot be used in that way.`);
  const use: ItemUse = own ?? { item: item.id, place, group: item.name, key: '', consumes: true, power: offered };
  if (use.sustained && creature.effects.some((effect) => isKeptUpBy(effect, item.id, use.key))) {
    switchOff(table, creature, item.id, use.key);
    return `Switch off ${offered.name.toLowerCase()}`;
  }
  objectToUse(table, creature, item, use);
  const wielder = item.staff && table.stats(creature).sheet.spellcasting[0];
  const { power, targets } = chooseTargets(
    table,
    creature,
    withItemsSpan(inVersion(table, creature, offered), use, itemUsesLeft(item, use, table.state.now)),
    given.targets,
    wielder,
  );
  if (power.name !== item.name) table.log?.('plain', `${creature.name} uses “${titleOf(item)}”.`);
  announcePower(table, creature, power, targets);
  const passes = !use.needs || passesFor(table, creature, item, use.needs);
  if (!passes) takeAction(table, creature, 'standard', () => table.log?.('plain', 'It does not work.'));
  const mastered = passes && masterItem(table, creature, item, use);
  if (!mastered) return `${creature.name} fails to use “${titleOf(item)}”`;

  const how = { form, switches, ...mastered };
  const trickled = power.origin === 'potion' && targets.some((each) => table.stats(each).is('unconscious'));
  const count = use.sustained ? itemUsesLeft(item, use, table.state.now) : (use.takes ?? 1);
  const hasDeed = !!(use.deed ?? use.steps);
  if (!hasDeed) spend(table, creature, owned, item, use, count);
  watching(table, creature, item, use, targets, () => {
    if (hasDeed)
      takeAction(table, creature, power.action ?? 'standard', () =>
        work(table, creature, owned, { ...use, power }, targets, how),
      );
    else if (trickled) takeAction(table, creature, 'move', () => activate(table, creature, power, targets, how));
    else activate(table, creature, power, targets, how);
  });
  if (hasDeed) spend(table, creature, owned, item, use, count);
  table.rules.fire(itemUsed, { table, creature, item, donned: false });
  return useLabel(power, targets);
}

/** What an item does by itself as it is put on or taken up. */
export function don(table: Table, creature: Creature, owned: Owned): void {
  const item = inFull(table.rules, table.snapshot(owned));
  for (const use of item.activations?.some(({ donned }) => donned) ? usesOfItem(table, item) : []) {
    if (!use.donned || itemUsesLeft(item, use, table.state.now) === 0) continue;
    watching(table, creature, item, use, [], () => work(table, creature, owned, use, [creature], {}));
    spend(table, creature, owned, item, use, 1);
  }
  table.rules.fire(itemUsed, { table, creature, item, donned: true });
}
