import { sumBy } from 'es-toolkit';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Power, Spellcasting } from '../../../model/power';
import { atLevel } from '../../../model/power-extent';
import { statNames } from '../../../model/vocabulary';
import { powerLoosed, spellCostDue } from '../../points/powers';
import { pick } from '../attacks/arms';
import { named } from '../../creature/selection';
import { overrule, takeAction } from '../../fight/acting';
import { runningFight } from '../../creature/agenda';
import { isSpoiled, objectToCasting } from './concentration';
import { isCountered } from './counterspell';
import { dropCharge } from './held-charge';
import { addMetamagic, rodFeat, switchedFeats } from './metamagic';
import { beginPerformance, breakOffToCast } from './performing';
import { usePower } from './powers';
import { rodIn, spendRod } from './rods';
import { castingOf, spendSlot, spendUse, startRecharge, type Listing } from './spending';
import { AT_ONCE } from './casting-switches';
import { beginLongCasting, breakConcentration } from './keeping-up';
import { objectToSummoned, withCreatureChosen } from './summoning';
import { beginUse, casterLevelOf, choosePortion, isCast, type UseOptions } from './use';
import { takeCastingTime } from './taking-time';
import { stare } from './auras';
import { spellPriced } from '../../points/costs';

export const useLabel = ({ name }: Power, targets: Creature[]): string =>
  targets.length > 0 ? `${name} on ${named(targets)}` : name;

export const announcePower = (table: Table, user: Creature | null, power: Power, targets: Creature[]): void =>
  table.log?.('plain', `${user ? `${user.name}: ` : ''}${useLabel(power, power.aim === 'self' ? [] : targets)}.`);

export function remindDm(table: Table, { name, leftToDm = [] }: Power): void {
  for (const clause of leftToDm) table.log?.('cue', `${name}: ${clause}`);
}

/** A spell's version, like the creature that it summons, is chosen as it is cast, not as it is prepared. */
export function inVersion(table: Table, user: Creature | null, { versions = [], ...power }: Power): Power {
  const version = pick(table, user, `${power.name}: which kind?`, versions, ({ name }) => name);
  return withCreatureChosen(table, user, version ? { ...power, ...version, name: power.name } : power);
}

function countQuickened(table: Table, user: Creature): void {
  const fight = runningFight(table.state);
  const combatant = fight?.combatants[user.id];
  if (!fight || !combatant) return;
  if (combatant.quickened === fight.round)
    overrule(table, user, `${user.name} has cast a quickened spell this round, and the book allows one.`);
  combatant.quickened = fight.round;
}

/** A spell takes a score of 10 + its level. A 10 on a sheet of totals is taken to have been left blank. */
function objectToScore(table: Table, user: Creature, { name, level = 0 }: Power, { ability }: Spellcasting): void {
  const score = table.stats(user).score(ability) ?? Infinity;
  if (score >= 10 + level || (score === 10 && !user.build && user.sheet.abilities[ability] === 10)) return;
  overrule(table, user, `${name} takes ${statNames[ability]} ${10 + level}, and ${user.name} has ${score}.`);
}

function countForFight(table: Table, user: Creature, { key, name }: Power): void {
  const combatant = runningFight(table.state)?.combatants[user.id];
  if (!combatant) return;
  if (combatant.usedOnce?.includes(key))
    overrule(table, user, `${user.name} has used ${name.toLowerCase()} in this fight, and the book allows it once.`);
  else (combatant.usedOnce ??= []).push(key);
}

/** Components and experience are gone whether or not the spell then works. */
function payCost(table: Table, user: Creature, power: Power, targets: Creature[], casting?: Spellcasting): void {
  const { gp, xp, of = 'components', varies } = power.cost ?? {};
  const use = beginUse(table, user, power, targets, { settledLevel: casterLevelOf(table, user, power, casting) });
  const sum = (amount: number | string | undefined, what: string) => {
    if (amount === undefined) return 0;
    const each = (target: Creature) => use.roll('cost', `${amount}`, target).total;
    const total = atLevel(amount, use.casterLevel) ?? sumBy(targets, each);
    return varies && user.side === 'party' ? table.number(user, `${power.name}: ${what}`, total) : total;
  };
  const cost = { table, creature: user, power, gp: sum(gp, `gp of ${of}`), xp: sum(xp, 'XP') };
  table.rules.fire(spellCostDue, table.rules.pipe(spellPriced, cost));
}

export interface Activation extends Pick<UseOptions, 'form' | 'switches'> {
  listing?: Listing;
  /** It is read from a scroll, with this chance that armour spoils it. */
  scroll?: { failure?: number };
  /** It comes from a staff, which works with these figures of its wielder's. */
  wielder?: Spellcasting;
}

/** Uses a power as a creature's action, and spends the use or the slot that it takes. Its metamagic is already in it. False if it came to nothing. */
export function activate(
  table: Table,
  user: Creature,
  power: Power,
  targets: Creature[],
  { listing, form, scroll, wielder, switches = {} }: Activation = {},
): boolean {
  if (power.passive) {
    (power.passive === 'gaze' ? stare : usePower)(table, user, power, targets);
    return true;
  }
  let worked = false;
  const source = listing && castingOf(table, user, listing);
  if (source) objectToScore(table, user, power, source.casting);
  const rod = rodIn(user, power, switches);
  const feats = source ? switchedFeats(table, switches) : [];
  const applied = rod ? [...feats, ...rodFeat(table, user, power, switches)] : feats;
  const drawnOut = source && applied.length > 0 && addMetamagic(table, user, power, source, feats, applied);
  takeAction(
    table,
    user,
    drawnOut ? 'full-round' : power.origin === 'potion' ? 'standard' : (power.action ?? 'standard'),
    () => {
      // Reading a scroll is casting in all but the spell's strength.
      const act: Power = scroll ? { ...power, origin: 'spell' } : power;
      objectToCasting(table, user, act);
      objectToSummoned(table, user, power);
      if (power.oncePerFight) countForFight(table, user, power);
      if (isCast(power) && power.action === 'free') countQuickened(table, user);
      if (isCast(act)) dropCharge(table, user);
      if (isCast(act)) breakConcentration(table, user);
      if (power.origin === 'spell' || power.origin === 'item') breakOffToCast(table, user);
      if (rod) spendRod(table, user, rod, power);
      const slot =
        source &&
        spendSlot(
          table,
          user,
          power,
          source,
          sumBy(feats, ({ levels }) => levels),
        );
      const points = power.portioned ? choosePortion(table, user, power, targets) : undefined;
      spendUse(table, user, power, points);
      if ((slot || power.takes) && power.cost) payCost(table, user, power, targets, slot?.casting);
      if (isSpoiled(table, user, act, switches, (scroll ?? slot?.casting)?.failure)) return;
      if (act.origin === 'spell' && isCountered(table, user, power, slot?.casting)) return;
      if (power.lingers !== undefined) beginPerformance(table, user, power, targets);
      const casting = slot?.casting ?? wielder;
      if (table.rules.pipe(powerLoosed, { table, creature: user, power, casting, lost: false as boolean }).lost) return;
      const options = { casting, prepared: slot?.prepared, form, points, switches };
      const usual = power.origin === 'potion' || power.action === 'free' ? 0 : (power.castingTime ?? 0);
      // Metamagic on the spot adds a full round to a spell that is slow already.
      const rounds = usual > 0 && drawnOut ? usual + 1 : usual;
      if (rounds > 0 && !switches[AT_ONCE] && runningFight(table.state)?.combatants[user.id])
        beginLongCasting(beginUse(table, user, power, targets, options), rounds);
      else if (takeCastingTime(table, user, power, rounds, !!switches[AT_ONCE])) {
        const present = targets.filter(({ id }) => table.state.creatures[id]);
        usePower(table, user, power, present, options);
      }
      worked = true;
      remindDm(table, power);
      if (power.recharge) startRecharge(table, user, power, power.recharge);
    },
    power,
  );
  return worked;
}
