import {
  levelsAdded,
  metamagicIn,
  metamagicName,
  readMetamagic,
  withMetamagic,
  type Metamagic,
} from '../../../content/spells/metamagic';
import { refuse } from '../../../engine/refusal';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Power, Spellcasting } from '../../../model/power';
import { sentenceCase } from '../../../model/words';
import { pick } from '../attacks/arms';
import type { Switches } from '../../points/attacks';
import { named } from '../../creature/selection';
import { overrule, takeAction } from '../../fight/acting';
import { runningFight } from '../../creature/agenda';
import { classCalled } from '../../creature/classes';
import { isSpoiled, objectToCasting } from './concentration';
import { isCountered } from './counterspell';
import { dropCharge } from './held-charge';
import { beginPerformance, breakOffToCast } from './performing';
import { usePower } from './powers';
import { rodIn, spendRod } from './rods';
import { castingOf, spendSlot, spendUse, startRecharge, type Listing, type Source } from './spending';
import { choosePortion, isCast, type UseOptions } from './use';

function objectToMetamagic(table: Table, user: Creature, { spontaneous, casting }: Source, feats: Metamagic[]): void {
  const lacking = feats.find((feat) => !table.stats(user).has(`${feat} spell`));
  if (lacking) overrule(table, user, `${user.name} lacks the feat ${sentenceCase(lacking)} Spell.`);
  else if (!spontaneous && !casting.open) overrule(table, user, `${user.name} must prepare metamagic in advance.`);
}

export const useLabel = ({ name }: Power, targets: Creature[]): string =>
  targets.length > 0 ? `${name} on ${named(targets)}` : name;

export const announcePower = (table: Table, user: Creature | null, power: Power, targets: Creature[]): void =>
  table.log?.('plain', `${user ? `${user.name}: ` : ''}${useLabel(power, power.aim === 'self' ? [] : targets)}.`);

/** A spell with several versions is chosen as it is cast, not as it is prepared. */
export function inVersion(table: Table, user: Creature | null, { versions = [], ...power }: Power): Power {
  const version = pick(table, user, `${power.name}: which kind?`, versions, ({ name }) => name);
  return version ? { ...power, outcomes: version.outcomes } : power;
}

/** The spell as the feats and the rod among the switches leave it. Neither changes what comes from an item. */
export function asSwitched(user: Creature | null, power: Power, switches: Switches): Power {
  const rod = user && rodIn(user, power, switches)?.rod;
  const feats = metamagicIn(switches);
  if (rod && rod.feat !== 'heighten' && [...feats, ...readMetamagic(power.name).feats].includes(rod.feat))
    refuse(`${sentenceCase(rod.feat)} Spell cannot be applied twice to one spell.`);
  if (rod) feats.push(rod.feat);
  if (feats.length === 0 || !isCast(power)) return power;
  return { ...withMetamagic(power, feats), name: metamagicName(power.name, feats).slice(0, 200) };
}

function countQuickened(table: Table, user: Creature): void {
  const fight = runningFight(table.state);
  const combatant = fight?.combatants[user.id];
  if (!fight || !combatant) return;
  if (combatant.quickened === fight.round)
    overrule(table, user, `${user.name} has cast a quickened spell this round, and the book allows one.`);
  combatant.quickened = fight.round;
}

export interface Activation extends Pick<UseOptions, 'form' | 'switches'> {
  listing?: Listing;
  /** It is read from a scroll, with this chance that armour spoils it. */
  scroll?: { failure?: number };
  /** It comes from a staff, which works with these figures of its wielder's. */
  wielder?: Spellcasting;
}

/** Uses a power as a creature's action, and spends the use or the slot that it takes. Its metamagic is already in it. */
export function activate(
  table: Table,
  user: Creature,
  power: Power,
  targets: Creature[],
  { listing, form, scroll, wielder, switches = {} }: Activation = {},
): void {
  if (power.passive) return usePower(table, user, power, targets);
  const source = listing && castingOf(table, user, listing);
  const feats = source ? metamagicIn(switches) : [];
  if (source && feats.length > 0) objectToMetamagic(table, user, source, feats);
  const rod = rodIn(user, power, switches);
  const drawnOut = source?.spontaneous && (feats.length > 0 || rod);
  const quickened = feats.includes('quicken') || rod?.rod?.feat === 'quicken';
  if (drawnOut && quickened) overrule(table, user, 'A spell that is cast spontaneously cannot be quickened.');
  const silenced = feats.includes('silent') || rod?.rod?.feat === 'silent';
  if (silenced && listing && classCalled(table.stats(user), listing.className)?.alwaysVerbal)
    overrule(table, user, `A ${listing.className.toLowerCase()}’s spell cannot be made silent.`);
  takeAction(table, user, drawnOut && !quickened ? 'full-round' : (power.action ?? 'standard'), () => {
    // Reading a scroll is casting in all but the spell's strength.
    const act: Power = scroll ? { ...power, origin: 'spell' } : power;
    objectToCasting(table, user, act);
    if (isCast(power) && power.action === 'free') countQuickened(table, user);
    if (isCast(act)) dropCharge(table, user);
    if (power.origin === 'spell' || power.origin === 'item') breakOffToCast(table, user);
    if (rod) spendRod(table, user, rod, power);
    const slot = source && spendSlot(table, user, power, source, levelsAdded(feats));
    const points = power.portioned ? choosePortion(table, user, power, targets) : undefined;
    spendUse(table, user, power, points);
    if (isSpoiled(table, user, act, switches, (scroll ?? slot?.casting)?.failure)) return;
    if (act.origin === 'spell' && isCountered(table, user, power, slot?.casting)) return;
    if (power.lingers !== undefined) beginPerformance(table, user, power, targets);
    const casting = slot?.casting ?? wielder;
    usePower(table, user, power, targets, { casting, prepared: slot?.prepared, form, points, switches });
    if (power.recharge) startRecharge(table, user, power, power.recharge);
  });
}
