// What worn and carried items do about spells, harm and time.
import { sumBy } from 'es-toolkit';
import { add, asOther, offer, on, stage } from '../../../engine/points';
import { adjusted, stack, term } from '../../../engine/stacking';
import type { FeatureDefinition } from '../../../features/definition';
import { diceText } from '../../../formula/evaluate';
import { titleOf } from '../../../model/item-figures';
import { itemUsesLeft, markUsed } from '../../../model/item-uses';
import { movementFrom, speedsByMode } from '../../../model/movement';
import { modifying } from '../../../model/passive-features';
import type { Outcome } from '../../../model/power';
import { resized } from '../../../model/tables/sized-dice';
import { HOUR, MINUTE } from '../../../model/time';
import { takeItem } from '../../../rules/character/gear/belongings';
import { usesOfItem } from '../../../rules/character/gear/using';
import { classCalled } from '../../../rules/creature/classes';
import { casterLevelCheck } from '../../../rules/creature/curing';
import { addEffect, attach } from '../../../rules/creature/effects';
import { inFull } from '../../../rules/creature/gear';
import { alter } from '../../../rules/creature/injury/damage';
import { stabilize } from '../../../rules/creature/injury/dying';
import { heal } from '../../../rules/creature/injury/healing';
import { settleLife } from '../../../rules/creature/injury/life';
import { isLiving } from '../../../rules/creature/injury/thresholds';
import { rollSave } from '../../../rules/creature/statistics/checks';
import { overrule } from '../../../rules/fight/acting';
import { castingDisturbed, powerArriving, powerLanded, type Arrival } from '../../../rules/points/abilities';
import { attackDeclared, swingPrepared, unarmedDice } from '../../../rules/points/attacks';
import type { NewEffect } from '../../../rules/points/effects';
import { enteredFight, turnStarted } from '../../../rules/points/fight';
import { levelsWithheld } from '../../../rules/points/gear';
import { damageIncoming, healingIncoming, lifeChanged, type TableContext } from '../../../rules/points/injury';
import { movementGathered } from '../../../rules/points/movement';
import { powerLoosed, powerPrepared, resistanceCheck } from '../../../rules/points/powers';
import { rested } from '../../../rules/points/rest';
import { statistic } from '../../../rules/points/statistics';
import { timePassed } from '../../../rules/points/time';
import { weaponHandled } from '../../../rules/points/weapons';
import { loseWeapon, weaponsInHand, isHeld } from '../../../rules/resolution/attacks/arms';
import { usePower } from '../../../rules/resolution/powers/powers';
import { isCast, isSpell, provenanceOf } from '../../../rules/resolution/powers/use';
import { withMetamagic } from '../../feats/metamagic';
import { bareKey } from '../../spells/listings';
import { bonus, penalty } from '../../spells/notation';
import { realign } from '../deeds/lasting';
import { has } from '../notation';
import { agrees, coded, itemWith, prepare } from './shared';

/** `why` says what stops the power, if anything does. */
const stopping = (why: (arrival: Arrival) => string | false | undefined) =>
  stage(powerArriving, 'answer', (arrival) => {
    const words = !arrival.stopped && why(arrival);
    if (!words) return;
    arrival.stopped = true;
    arrival.table.log?.('plain', `${arrival.use.power.name} does nothing to ${arrival.creature.name}: ${words}.`);
  });

/** An item that is worn away by what it stops. */
function wear({ table, creature }: TableContext, feature: string, amount: number): number {
  const item = itemWith(table, creature, feature);
  const taken = Math.min(amount, item?.charges ?? 0);
  if (!item?.charges || (item.charges -= taken) > 0) return taken;
  table.log?.('cue', `${creature.name}’s “${titleOf(item)}” is used up.`);
  takeItem(table, creature, item, 1);
  return taken;
}

function absorb({ table, creature, use: { power, user, targets } }: Arrival, most: number, way?: string) {
  const { level = 0 } = power;
  if (!isCast(power) || user === creature || power.area || targets.length > 1 || level > most) return false;
  const item = itemWith(table, creature, 'absorbs-spells');
  if (!item?.charges || item.charges < level) return false;
  if (
    (way === 'readied' || user?.side === creature.side) &&
    !agrees(table, creature, `Does “${titleOf(item)}” absorb ${power.name.toLowerCase()}?`)
  )
    return false;
  item.charges -= level;
  if (way === 'stores') item.energy = (item.energy ?? 0) + level;
  return `“${titleOf(item)}” absorbs it`;
}

const isDeathly = (outcome: Outcome) =>
  outcome.kind === 'negative-levels' ||
  (outcome.kind === 'death' && !outcome.outright) ||
  (outcome.kind === 'damage' && outcome.type === 'negative');

function mendByTheHour({ table, creature }: TableContext, rounds: number, amount?: number): void {
  const stats = table.stats(creature);
  const times = (span: number) => Math.floor(table.state.now / span) - Math.floor((table.state.now - rounds) / span);
  if (creature.life === 'dead' || !isLiving(stats)) return;
  const healed = Math.min(creature.wounds, times(HOUR) * (amount ?? stats.level));
  if (healed > 0) heal(table, creature, stack([term(healed, 'Regeneration')]), false);
  if (amount || creature.nonlethal === 0) return;
  creature.nonlethal = Math.max(0, creature.nonlethal - times(5 * MINUTE) * stats.level);
  settleLife(table, creature);
}

// prettier-ignore
const BATTLE_CURSES: Record<string, Omit<NewEffect, 'key' | 'ends'>> = {
  dance: { name: 'Dancing', conditions: ['dazed'], features: [modifying([...penalty(-4, 'ac'), ...penalty(-10, 'ref')])] },
  fumble: { name: 'Fumbling', features: [modifying(penalty(-2, 'dex')), has('butterfingers')] },
  vermin: { name: 'Bitten by vermin', features: [modifying(penalty(-2, 'attack', 'saves', 'skills')), has('distracted', { amount: 20 })] },
  berserk: { name: 'Berserk', features: [has('no-spellcasting'), modifying([...bonus(4, 'morale', 'str', 'con'), ...bonus(2, 'morale', 'will'), ...penalty(-2, 'ac')])] },
};

const monksDice = (level: number) => ({
  count: level >= 12 ? 2 : 1,
  sides: 6 + 2 * Math.floor(Math.min(level, 20) / 4) - (level >= 12 ? 6 : 0),
});

// prettier-ignore
export const wardFeatures: FeatureDefinition[] = [
  coded('rejects-bearer', ({ amount = 1 }, times) => [offer(levelsWithheld, () => amount * times)]),
  coded('item-speed', ({ choice = 'fly', amount = 0, maneuverability }) => [stage(movementGathered, 'grant', (gathered) => {
    const speeds: Record<string, number | undefined> = speedsByMode(gathered.movement);
    const own = gathered.movement;
    gathered.movement = { ...own, ...movementFrom({ ...speeds, [choice]: Math.max(amount, speeds[choice] ?? 0) }, (maneuverability as typeof own.maneuverability) ?? own.maneuverability), speed: own.speed };
  })]),
  coded('half-speed', () => [add(statistic.speed, ({ stats }) => term(-5 * Math.ceil(stats.sheet.speed / 10), 'Loadstone'))]),
  coded('stronger-turning'),
  coded('monks-belt', () => [offer(unarmedDice, '1d8'), stage(weaponHandled, 'alter', (handling) => {
    const { attack, stats: { sheet, features } } = handling;
    const level = sumBy(features.paramsOf('unarmed-damage'), (params) => params.level ?? 0);
    if (!level || attack.weapon.kind !== 'unarmed strike') return;
    handling.attack = { ...attack, damage: attack.damage?.replace(/^\d+d\d+/, diceText(resized(monksDice(level + 5), 'Medium', sheet.size))) ?? null };
  })]),
  coded('piercing-magic', ({ amount = 2 }) => [add(resistanceCheck, () => term(amount, 'Robe of the archmagi', 'enhancement'))]),
  coded('proof-against-spells', ({ choice = '' }) => [stopping(({ use }) => choice.split(' ').includes(use.power.key) && 'an item wards it off')]),
  coded('hard-to-find', ({ amount = 19 }) => [stopping(({ table, creature, use }) => !!use.power.tags?.includes('divination') && use.user !== creature && !casterLevelCheck(table, provenanceOf(use), 'Caster level check against nondetection', amount) && 'it cannot be found')]),
  coded('absorbs-spells', ({ amount = 9, choice }) => [stopping((arrival) => absorb(arrival, amount, choice))]),
  coded('absorbs-death', () => [stopping((arrival) => isLiving(arrival.table.stats(arrival.creature)) && arrival.resolution.outcomes.some(isDeathly) && wear(arrival, 'absorbs-death', 1) > 0 && 'the scarab absorbs it')]),
  coded('counters-stored-spell', () => [stopping(({ table, creature, use }) => {
    const ring = isSpell(use.power) && creature.gear?.find(({ equipped, slot, held }) => equipped && slot === 'ring' && held?.length === 1 && bareKey(held[0]?.name ?? '') === use.power.key);
    if (!ring || inFull(table.rules, ring).stores?.release !== 'never') return false;
    delete ring.held;
    return 'the ring counters it';
  })]),
  coded('soaks-missiles', () => [stage(damageIncoming, 'reduction', (harm) => {
    if (harm.cause.includes('magic missile')) for (const part of harm.parts) alter(harm, part, part.amount.total - wear(harm, 'soaks-missiles', part.amount.total), 'Brooch of shielding');
  })]),
  coded('absorbs-fire', ({ amount = 10 }) => [stage(damageIncoming, 'reduction', (harm) => {
    const { table, creature } = harm;
    const allowance = { key: 'fire', uses: amount, per: 'round' } as const;
    for (const part of harm.parts.filter(({ types }) => types.includes('fire'))) {
      const sword = itemWith(table, creature, 'absorbs-fire');
      const taken = Math.min(part.amount.total, sword ? itemUsesLeft(sword, allowance, table.state.now) : amount);
      if (sword) markUsed(sword, allowance, table.state.now, taken);
      alter(harm, part, part.amount.total - taken, 'Frost brand');
    }
  })]),
  coded('volatile', () => [asOther(on(powerLanded, ({ table, target, use, saved }) => {
    const necklace = !saved && use.power.save && use.power.tags?.includes('fire') && use.power.origin !== 'extraordinary' && itemWith(table, target, 'volatile');
    if (!necklace || table.roll({ by: target, label: 'The necklace’s save', sides: 20, modifier: 7 }).amount + 7 >= use.dc()) return;
    const item = inFull(table.rules, table.snapshot(necklace));
    takeItem(table, target, item, 1);
    table.log?.('cue', `${target.name}’s necklace explodes, and also burns whoever is within 20 feet.`);
    for (const sphere of usesOfItem(table, item))
      for (let left = itemUsesLeft(item, sphere, table.state.now); left > 0 && target.life !== 'dead'; left--) usePower(table, null, sphere.power, [target]);
  }))]),
  coded('elemental-command', ({ choice }) => [
    add(statistic.saves, ({ situation }) => situation(`${choice}`) && term(2, 'Ring of elemental command', 'resistance')),
    prepare((swing) => void (swing.situation(`vs ${choice}`) && swing.countsAs.push('ignores reduction'))),
    asOther(stage(attackDeclared, 'permission', ({ table, creature, target }) => {
      const stats = table.stats(creature);
      if (stats.answersTo('vs elemental') && stats.answersTo(`vs ${choice}`)) overrule(table, creature, `${target.name}’s ring keeps ${creature.name} from attacking.`);
    })),
  ]),
  coded('hourly-healing', ({ amount }) => [on(timePassed, (context) => mendByTheHour(context, context.rounds, amount))]),
  coded('heals-doubly', () => [stage(healingIncoming, 'alter', (healing) => void (!healing.magical && !healing.table.state.fight?.started && (healing.amount = adjusted(healing.amount, 2 * healing.amount.total, 'Heals twice as fast'))))]),
  coded('closes-wounds', () => [on(lifeChanged, ({ table, creature }) => void (creature.life === 'dying' && stabilize(table, creature, true)))]),
  coded('meditated', () => [stage(powerPrepared, 'power', (use) => {
    if (use.prepared && use.creature && classCalled(use.table.stats(use.creature), use.casting?.className ?? '')?.magic === 'divine' && !use.power.metamagic?.includes('maximize')) use.power = withMetamagic(use.power, ['maximize']);
  })]),
  coded('distracted', ({ amount = 15 }) => [stage(castingDisturbed, 'add', ({ dcs }) => void dcs.push(amount))]),
  coded('spell-failure', ({ amount = 20 }) => [stage(powerLoosed, 'fail', (loosed) => {
    const { table, creature, power, casting } = loosed;
    if (power.origin !== 'spell' || power.components?.includes('somatic') === false || classCalled(table.stats(creature), casting?.className ?? '')?.magic !== 'arcane') return;
    loosed.lost ||= table.roll({ by: creature, label: 'Spell failure', sides: 100, against: `above ${amount}` }).amount <= amount;
    if (loosed.lost) table.log?.('harm', `${creature.name} fumbles the spell.`);
  })]),
  coded('scintillating', () => [asOther(stage(swingPrepared, 'circumstances', (swing) => {
    const ends = swing.target.effects.find(({ features }) => features?.some(({ id }) => id === 'scintillating'))?.ends;
    swing.missChance = Math.max(swing.missChance, Math.min(50, 10 * (11 - (ends?.at ?? 0) + swing.table.state.now)));
  }))]),
  coded('butterfingers', () => [on(turnStarted, ({ table, creature }) => {
    const held = weaponsInHand(table.stats(creature)).find(isHeld);
    if (held && table.roll({ by: creature, label: 'Fumbling', sides: 100, against: 'above 50' }).amount <= 50) loseWeapon(table, creature, held, 'on the ground');
  })]),
  coded('wakes-in-battle', ({ choice = '' }) => [on(enteredFight, ({ table, creature }) => {
    const curse = BATTLE_CURSES[choice];
    if (curse) addEffect(table, creature, { ...structuredClone(curse), key: `cursed-${choice}`, tags: ['encounter'], ends: null });
  })]),
  coded('defenseless', () => [asOther(stage(attackDeclared, 'stance', ({ table, creature, target }) => {
    if ((creature.sheet.cr ?? table.stats(creature).level) < table.stats(target).level || target.effects.some(({ key }) => key === 'defenseless')) return;
    const item = itemWith(table, target, 'defenseless')?.id ?? '';
    attach(table, target, { key: 'defenseless', name: 'Defenseless', keptUpBy: { item, key: 'curse' }, features: [modifying([...bonus(-5, 'armor', 'ac'), ...penalty(-5, 'ac')])], visible: false, ends: null });
  }))]),
  coded('corrupting', ({ amount = 13 }) => [on(rested, ({ table, creature }) => void (creature.sheet.alignment !== 'CE' && !rollSave(table, creature, 'will', amount, 'the mace of blood') && realign(table, creature, 'CE')))]),
];
