// What the named weapons, the rods and the staffs do to blows.
import { add, offer, on, stage } from '../../../engine/points';
import { term } from '../../../engine/stacking';
import type { FeatureDefinition } from '../../../features/definition';
import { itemUsesLeft, markUsed } from '../../../model/item-uses';
import type { Part } from '../../../model/part';
import type { Outcome } from '../../../model/power';
import { HOUR } from '../../../model/time';
import { levelsAs } from '../../../rules/creature/classes';
import { detach, endEffects } from '../../../rules/creature/effects';
import { dealDamage, harmOf } from '../../../rules/creature/injury/damage';
import { killOutright } from '../../../rules/creature/injury/death-effects';
import { gainNegativeLevels } from '../../../rules/creature/injury/negative-levels';
import { rollSave } from '../../../rules/creature/statistics/checks';
import { attackTerms, damageTerms, strikeResolved, type Strike, type Swing } from '../../../rules/points/attacks';
import { rerolls } from '../../../rules/points/offers';
import { scalingPowers } from '../../../rules/points/powers';
import { weaponHandled } from '../../../rules/points/weapons';
import { isOfKind } from '../../../rules/resolution/attacks/features';
import { findsVitals, rollWeaponDamage } from '../../../rules/resolution/attacks/weapon-damage';
import { usePower } from '../../../rules/resolution/powers/powers';
import { condition, damage, lasting, negates, power, temporaryHp } from '../../spells/notation';
import { addDice, afterHit, coded, countsAs, inflict, itemWith, prepare } from './shared';

const saving = (kind: 'fort' | 'will', dc: number) => ({ save: { ...negates(kind), dc } });
const wielderHas = ({ table, creature }: Swing, id: string) => table.stats(creature).features.has(id);
const useUp = ({ table, creature }: Swing, id: string) =>
  detach(table, creature, ({ features }) => !!features?.some((each) => each.id === id));
const isCriticalHit = ({ multiplier }: Strike) => multiplier > 1;
const isSneaking = (swing: Swing) => swing.extra.some(({ precision }) => precision) && findsVitals(swing);

/** A higher enhancement in some blows, which overlaps the weapon's own. */
const enhancement = (amountIn: (swing: Swing) => number | false) =>
  [attackTerms, damageTerms].map((tally) =>
    add(tally, (swing) => {
      const amount = amountIn(swing);
      return !!amount && term(amount, 'Magic weapon', 'enhancement');
    }),
  );

/** It is so much more of a magic weapon at all times. */
export const enhancedTo = (amount: number, applies = (_: { natural: boolean; kind: string }) => true) =>
  stage(weaponHandled, 'alter', (handling) => {
    const { attack } = handling;
    const more = amount - attack.enhancement;
    if (more <= 0 || attack.touch || !applies({ natural: attack.natural, kind: attack.weapon.kind })) return;
    handling.attack = { ...attack, properties: [...attack.properties, 'magic', `enhanced ${amount}`] };
  });

const enhancedParts = (amount = 1): Part[] =>
  (['attack', 'damage'] as const).map((stat) => ({
    kind: 'modifier',
    modifier: { stat, amount, type: 'enhancement', when: [`enhanced ${amount}`] },
  }));

const swornFoe = ({ table, creature }: Swing) => table.stats(creature).features.paramsOf('sworn')[0]?.choice;
const isSwornFoe = (swing: Swing) => swornFoe(swing) === swing.target.id;
const REROLL = { key: 'reroll', uses: 1 };
const withers = (drain: boolean) =>
  (['str', 'con'] as const).map((ability): Outcome => ({ kind: 'ability', ability, amount: '1d4', drain }));
const VENOM = [{ kind: 'ability', ability: 'con', amount: '1d10' } as const];

// prettier-ignore
export const namedWeaponFeatures: FeatureDefinition[] = [
  ...['assassins-dagger', 'in-the-wild', 'thunder-readied', 'lightning-readied', 'serpent-readied', 'smite-readied', 'wizardry'].map((id) => coded(id)),
  { ...coded('enhanced', ({ amount = 1 }) => [enhancedTo(amount)]), parts: ({ amount }) => enhancedParts(amount) },
  { ...coded('mighty-fists', ({ amount = 1 }) => [enhancedTo(amount, ({ natural, kind }) => natural || kind === 'unarmed strike')]), parts: ({ amount }) => enhancedParts(amount) },
  coded('silvered', () => [countsAs('silver'), add(damageTerms, () => term(-1, 'Silver'))]),
  coded('slaying', ({ choice = '', amount = 20 }) => [afterHit((strike) => {
    const stats = strike.table.stats(strike.target);
    if (isOfKind(stats, choice)) inflict(strike, 'Slaying arrow', { ...saving('fort', amount), tags: ['objects'], outcomes: [{ kind: 'death', outright: stats.score('con') === null }] });
  })]),
  coded('dwarven-thrower', () => [prepare((swing) => void (swing.situation('thrown') && addDice(swing, { name: 'dwarven thrower', dice: swing.situation('vs giant') ? '2d8' : '1d8' })))]),
  coded('avenging-dispel', () => [offer(scalingPowers, (stats) => {
    const casterLevel = levelsAs(stats, 'paladin') || 1;
    return power('Avenging dispel', 'An area greater dispel magic.', { origin: 'item', casterLevel, area: { shape: 'radius', feet: 20 } }, { kind: 'dispel', most: 20 });
  })]),
  coded('life-drinker', () => [afterHit((strike) => {
    if (strike.dealt === 0) return;
    inflict(strike, 'Life-drinker', { outcomes: [{ kind: 'negative-levels', amount: '2', dc: '16' }] });
    gainNegativeLevels(strike.table, strike.creature, 1, { source: 'a life-drinker', kind: 'fading', dc: null }, HOUR);
  })]),
  coded('smiting-mace', () => [
    prepare((swing) => {
      swing.tags.push('critical magic');
      if (swing.situation('vs outsider')) swing.criticalMultiplier = 4;
    }),
    afterHit(({ table, target, critical, situation }) => void (critical && situation('vs construct') && target.life !== 'dead' && killOutright(table, target, 'a mace of smiting'))),
  ]),
  coded('steals-lives', () => [afterHit((strike) => {
    const sword = isCriticalHit(strike) && strike.target.life !== 'dead' && itemWith(strike.table, strike.creature, 'steals-lives');
    if (!sword || !sword.charges) return;
    inflict(strike, 'Nine lives stealer', { ...saving('fort', 20), tags: ['death'], outcomes: [{ kind: 'death' }] });
    if (strike.target.death) sword.charges--;
  })]),
  coded('oathbow', () => [
    countsAs('oathbow'),
    add(attackTerms, (swing) => !!swornFoe(swing) && term(isSwornFoe(swing) ? 3 : -1, 'Oath')),
    add(damageTerms, (swing) => !!swornFoe(swing) && term(isSwornFoe(swing) ? 3 : -2, 'Oath')),
    prepare((swing) => {
      if (!isSwornFoe(swing)) return;
      swing.criticalMultiplier = 4;
      addDice(swing, { name: 'oath', dice: '2d6' });
    }),
  ]),
  coded('sworn', ({ choice }) => [
    add(attackTerms, ({ situation }) => situation('manufactured') && !situation('oathbow') && term(-1, 'Oath')),
    afterHit(({ table, creature, target }) => void (target.id === choice && (target.life === 'dead' || target.life === 'out') && endEffects(table, creature, ['oath']))),
  ]),
  coded('shifters-sorrow', () => [
    prepare((swing) => void (swing.situation('vs shapechanger') && addDice(swing, { name: 'shifter’s sorrow', dice: '2d6' }))),
    afterHit(({ table, target }) => void (target.effects.some(({ form }) => form) && !rollSave(table, target, 'will', 15, 'shifter’s sorrow') && endEffects(table, target, ['form']))),
  ]),
  coded('sleep-arrow', () => [
    prepare((swing) => void (swing.nonlethal = true)),
    afterHit((strike) => void (strike.dealt > 0 && inflict(strike, 'Sleep arrow', { ...saving('will', 11), tags: ['sleep', 'mind-affecting'], outcomes: [lasting('50', { key: 'sleep', name: 'Asleep', conditions: ['unconscious'], tags: ['sleep', 'until harmed'] })] }))),
  ]),
  coded('sun-blade', () => [prepare((swing) => void (swing.situation('vs undead') && swing.damageMultiplier++))]),
  coded('life-stealing', () => [afterHit((strike) => {
    const { table, creature, target } = strike;
    const before = target.negativeLevels.length;
    if (isCriticalHit(strike)) inflict(strike, 'Life stealing', { outcomes: [{ kind: 'negative-levels', amount: '1', dc: '16' }] });
    if (target.negativeLevels.length > before) usePower(table, creature, { key: 'life-stealing', name: 'Life stealing', outcomes: [temporaryHp('1d6', '14400')] }, [creature]);
  })]),
  coded('subtle', ({ amount = 4 }) => [attackTerms, damageTerms].map((tally) => add(tally, (swing) => isSneaking(swing) && term(amount, 'Sword of subtlety')))),
  coded('sylvan', () => [prepare((swing) => void (wielderHas(swing, 'in-the-wild') && addDice(swing, { name: 'sylvan', dice: '1d6' })))]),
  coded('smiting-staff', () => [prepare((swing) => void (wielderHas(swing, 'smite-readied') && swing.damageMultiplier++))]),
  coded('thunder-and-lightning', () => [
    ...enhancement((swing) => wielderHas(swing, 'thunder-readied') && 3),
    on(strikeResolved, (strike) => {
      const { table, target, hit, roll } = strike;
      if (hit && wielderHas(strike, 'thunder-readied')) {
        useUp(strike, 'thunder-readied');
        inflict(strike, 'Thunder', { ...saving('fort', 16), outcomes: [condition('stunned', '1')] });
      }
      const { sheet } = table.stats(target);
      if (!wielderHas(strike, 'lightning-readied') || !(hit || roll.result.total >= strike.armorClass.total - sheet.ac + sheet.touch)) return;
      useUp(strike, 'lightning-readied');
      inflict(strike, 'Lightning', { outcomes: [damage('2d6', 'electricity')] });
    }),
  ]),
  coded('viper', () => [afterHit((strike) => void (wielderHas(strike, 'serpent-readied') && inflict(strike, 'Viper', { outcomes: [{ kind: 'affliction', affliction: { type: 'poison', name: 'Viper’s venom', dc: 14, initial: VENOM, secondary: VENOM } }] })))]),
  coded('withering', () => [afterHit((strike) => inflict(strike, 'Withering', { ...saving('fort', 17), outcomes: withers(isCriticalHit(strike)) }))]),
  coded('backbiting', () => [on(strikeResolved, (strike) => {
    if (strike.roll.natural === 1) dealDamage(harmOf(strike.table, strike.creature, 'a backbiting spear', rollWeaponDamage(strike, strike.situation('thrown') ? 2 : 1), 'piercing'));
  })]),
  coded('goring-charge', ({ dice = '2d6' }) => [prepare((swing) => void (swing.situation('charge') && addDice(swing, { name: 'charge', dice })))]),
  // A golem is a construct that is immune to magic.
  coded('golembane', () => [prepare((swing) => void (swing.situation('vs construct') && swing.table.stats(swing.target).immuneTo('magic') && swing.countsAs.push('ignores reduction')))]),
  coded('lucky-reroll', () => [offer(rerolls, {
    label: 'Luck blade',
    summary: 'Once a day. The second roll stands.',
    isLeft: ({ gear = [] }) => gear.some((item) => item.stock?.startsWith('luck-blade') && !item.spent?.[REROLL.key]),
    spend(table, creature) {
      const blade = itemWith(table, creature, 'lucky-reroll');
      if (blade && itemUsesLeft(blade, REROLL, table.state.now) > 0) markUsed(blade, REROLL, table.state.now);
    },
  })]),
];
