// What the constructs other than golems can do.
import { add, asOther, on, stage, type Change } from '../../../../engine/points';
import { adjusted, term } from '../../../../engine/stacking';
import type { Power } from '../../../../model/power';
import { HOUR } from '../../../../model/time';
import { after } from '../../../../rules/creature/agenda';
import { addEffect, attach, detach, endEffect } from '../../../../rules/creature/effects';
import { die, isGone } from '../../../../rules/creature/injury/life';
import { hitPoints, isLiving } from '../../../../rules/creature/injury/thresholds';
import { LASTING } from '../../../../rules/creature/provenance';
import { countUse, overrule } from '../../../../rules/fight/acting';
import { powerArriving } from '../../../../rules/points/abilities';
import { attackTerms, hitScored, strikeResolved } from '../../../../rules/points/attacks';
import { damaged, healingIncoming, lifeChanged } from '../../../../rules/points/injury';
import { keepForLater } from '../../../../rules/resolution/powers/using-again';
import { ability } from '../../abilities/ability';
import { actionOn, effectOn, whenKilled } from '../../abilities/toolkit';
import { whenUsed } from '../../abilities/targets';
import { damage, inflicts, petrification, power, reflexHalf } from '../../special-attacks';
import { bearersOf, hurt, isSo } from './helpers';

export const masterBond = ability({
  name: 'Bond with its master',
  of: 'Homunculus',
  nature: 'Su',
  kind: 'quality',
  description:
    'Within 1,500 feet its master sees and hears all that it does, and it never goes further by choice. Its destruction deals the master 2d10 damage, and it melts away if the master dies. Select the master and use “Name its master” to tie the two.',
  changes: () => [
    actionOn('Name its master', { cost: 'free' }, ({ table, creature, target }) => {
      addEffect(table, target, {
        key: 'homunculus-master',
        name: `Master of ${creature.name}`.slice(0, 200),
        source: creature.id,
        features: [{ id: 'homunculus-master' }],
        tags: [LASTING],
        ends: null,
      });
    }),
    whenKilled((death) => {
      for (const { bearer, id } of bearersOf(death, 'homunculus-master')) {
        endEffect(death.table, bearer, id);
        if (bearer.life !== 'dead') hurt({ table: death.table, creature: bearer }, 'The loss of a homunculus', '2d10');
      }
    }),
  ],
});

export const homunculusMaster = ability({
  name: 'Homunculus master',
  kind: 'quality',
  description: 'The homunculus of a master who dies is destroyed too.',
  changes: () => [
    on(lifeChanged, ({ table, creature, borne }) => {
      const servant = table.state.creatures[borne.find(({ key }) => key === 'homunculus-master')?.source ?? ''];
      if (servant && creature.life === 'dead' && servant.life !== 'dead') die(table, servant, 'its master’s death');
    }),
  ],
});

/** Puts a state on the selected creature, or takes it off again. */
const protects = (label: string, key: string, name: string, feature: string): Change =>
  actionOn(label, { cost: 'free' }, ({ table, creature, target }) => {
    const held = effectOn(target, key);
    if (held) endEffect(table, target, held.id);
    else addEffect(table, target, { key, name, source: creature.id, features: [{ id: feature }], ends: null });
  });

export const guard = ability({
  name: 'Guard',
  of: 'Shield Guardian',
  nature: 'Ex',
  kind: 'quality',
  description: 'While the guardian stands next to the wearer of its amulet, every attack on the wearer takes −2.',
  changes: () => [protects('Guard, or stop guarding', 'guarded', 'Guarded', 'closely-guarded')],
});

export const closelyGuarded = ability({
  name: 'Closely guarded',
  kind: 'quality',
  description: 'A shield guardian stands by, so attacks on the creature take −2.',
  changes: () => [
    asOther(
      add(attackTerms, ({ table, target }) => {
        const guardian = table.state.creatures[effectOn(target, 'guarded')?.source ?? ''];
        return !!guardian && !isGone(guardian) && term(-2, 'Shield guardian');
      }),
    ),
  ],
});

export const guardianShield = ability({
  name: 'Shield other',
  of: 'Shield Guardian',
  nature: 'Sp',
  kind: 'quality',
  description:
    'From within 100 feet the wearer of the amulet can have the guardian take half of all the wearer’s hit point damage. It gives no bonus to Armor Class or saves.',
  changes: () => [
    protects('Share damage, or stop sharing', 'guardian-shield', 'Shielded by a guardian', 'shield-other'),
  ],
});

export const spellStoring = ability({
  name: 'Spell storing',
  of: 'Shield Guardian',
  nature: 'Sp',
  kind: 'quality',
  description:
    'The guardian holds one spell of 4th level or lower that is cast into it, and lets it go on command or when a chosen thing happens. It can then take another.',
  changes: () => [
    stage(powerArriving, 'answer', (arrival) => {
      const { creature, use } = arrival;
      const isOffered =
        use.power.origin === 'spell' &&
        (use.power.level ?? 9) <= 4 &&
        use.user?.side === creature.side &&
        use.user !== creature;
      if (
        arrival.stopped ||
        !isOffered ||
        creature.effects.some(({ again }) => again) ||
        !isSo(arrival, `Does ${creature.name} store the spell?`)
      )
        return;
      arrival.stopped = true;
      const again = { label: `Release ${use.power.name.toLowerCase()}`, action: 'standard', times: '1' } as const;
      const save = use.power.save && { ...use.power.save, dc: use.dc(use.power.save.dc) };
      keepForLater({ ...use, user: creature, targets: [], power: { ...use.power, ...(save && { save }), again } });
    }),
  ],
});

export const findMaster = ability({
  name: 'Find master',
  nature: 'Su',
  kind: 'quality',
  description: 'The guardian finds its amulet, and whoever wears it, anywhere on the same plane.',
});

export const findTarget = ability({
  name: 'Find target',
  nature: 'Sp',
  description:
    'Sent after a creature or a thing, it goes straight to it as by discern location, an 8th-level spell. Whoever sends it must have seen the creature or own something of its, or have touched the thing.',
});

export const eyeRays = ability({
  name: 'Eye rays',
  of: 'Retriever',
  nature: 'Su',
  dcAbility: 'dex',
  figures: { dc: 18 },
  description:
    'Once a round, as a free action, the creature makes a ranged touch attack with one eye, out to 100 feet. Three eyes deal 12d6 fire, cold or electricity damage, or half on a Reflex save. The fourth turns its victim to stone unless it makes a Fortitude save. Each eye works once in 4 rounds. The DC rests on Dexterity.',
  powers: ({ dc }) =>
    [
      ...(['fire', 'cold', 'electricity'] as const).map((type) =>
        power(`Ray of ${type}`, [damage('12d6', type)], { ...reflexHalf(dc), tags: [type] }),
      ),
      petrification('Ray of petrification', dc),
    ].map((ray): Power => ({ ...ray, touch: 'ranged', range: { feet: 100 }, action: 'free', recharge: '4' })),
  changes: () => [
    whenUsed('retriever-eye-rays', (_, { table, creature }) => {
      if (countUse(table, creature, 'eye-ray') > 1)
        overrule(table, creature, `${creature.name} has already used an eye this round.`);
      return {};
    }),
  ],
});

const CHAOS = 'chaos-wounds';

export const inevitableMending = ability({
  name: 'Wounded by chaos',
  of: 'Inevitable',
  nature: 'Ex',
  kind: 'quality',
  description: 'Its fast healing does not mend the damage that chaotic weapons deal.',
  changes: () => [
    on(damaged, ({ table, creature, properties, lethal }) => {
      if (!properties.includes('chaotic') || lethal === 0 || isGone(creature)) return;
      const points = lethal + (effectOn(creature, CHAOS)?.points ?? 0);
      detach(table, creature, ({ key }) => key === CHAOS);
      attach(table, creature, { key: CHAOS, name: `${points} damage from chaos`, points, ends: null });
    }),
    stage(healingIncoming, 'alter', (healing) => {
      const { creature, magical, amount } = healing;
      const open = Math.max(0, creature.wounds - (effectOn(creature, CHAOS)?.points ?? 0));
      if (!magical && open < amount.total) healing.amount = adjusted(amount, open, 'Damage from chaos');
    }),
  ],
});

export const enervationRay = ability({
  name: 'Enervation ray',
  nature: 'Su',
  description:
    'A black ray reaches 200 feet, and gives a living creature 1d4 negative levels for 13 hours, as enervation does at caster level 13.',
  powers: () =>
    power('Enervation ray', [{ kind: 'negative-levels', amount: '1d4', rounds: `${13 * HOUR}` }], {
      affects: 'living',
      tags: ['necromancy', 'energy drain'],
    }),
});

export const stealsLife = ability({
  name: 'Vampiric touch',
  of: 'Kolyarut',
  nature: 'Su',
  description:
    'Its touch deals 5d6 damage to a living creature. It gains as many temporary hit points for an hour, up to what would kill the victim.',
  changes: () => [
    stage(hitScored, 'negate', (strike) => {
      if (isLiving(strike.table.stats(strike.target))) return;
      strike.table.log?.('plain', `${strike.target.name} has no life to steal.`);
      strike.hit = false;
      return 'stop';
    }),
    on(strikeResolved, ({ table, creature, target, dealt }) => {
      const temporaryHp = Math.min(dealt, hitPoints(table, target) + dealt + 10);
      if (temporaryHp <= (effectOn(creature, 'stolen-life')?.temporaryHp ?? 0)) return;
      detach(table, creature, ({ key }) => key === 'stolen-life');
      addEffect(table, creature, {
        key: 'stolen-life',
        name: 'Temporary hp (vampiric touch)',
        temporaryHp,
        ends: after(table, HOUR),
      });
    }),
  ],
});

export const stormFists = ability({
  name: 'Fists of thunder and lightning',
  nature: 'Su',
  dcAbility: 'str',
  figures: { dc: 31, sense: 'deafened' },
  description:
    'The left fist deals 3d6 more damage as sound and deafens, and the right deals 3d6 as electricity and blinds. Either lasts 2d6 rounds, unless a Fortitude save is made. The DC rests on Strength.',
  powers: ({ dc, sense }) =>
    inflicts(sense === 'deafened' ? 'Thunder' : 'Lightning', 'fort', dc, sense as 'deafened' | 'blinded', '2d6'),
});
