import { sumBy } from 'es-toolkit';
import { isDiceTerm } from '../../engine/interview';
import { offer } from '../../engine/points';
import { adjusted, stack, term } from '../../engine/stacking';
import { FormulaError } from '../../formula/parse';
import { damageTypes } from '../../model/vocabulary';
import { isWeaponDamage } from '../../rules/creature/injury/damage-defenses';
import {
  broughtDown,
  damaged,
  damageIncoming,
  healed,
  healingIncoming,
  type DamagePart,
  type Harm,
  type Healing,
  type Taken,
} from '../../rules/points/injury';
import type { Stats } from '../../rules/creature/statistics/stats';
import { damagePools } from '../../rules/points/offers';
import { changeCounter } from '../counters';
import { countOf, mostOf, type Counters } from '../values';
import { strikeTags, swingValues } from './common';
import { describe, question, through, type ContextValues, type FieldUsage } from './description';

type Sort = (part: DamagePart, harm: Harm) => boolean;
const any: Sort = () => true;
const lethal: Sort = (part) => !part.nonlethal;
const nonlethal: Sort = (part) => part.nonlethal;
const physical: Sort = (part, { properties }) => isWeaponDamage(part) && !properties.includes('spell');

const totalOf = (harm: Harm, sort = any) => sumBy(harm.parts, (part) => (sort(part, harm) ? part.amount.total : 0));

/** Takes up to so much off the parts of a sort, those of weapons first. Returns each part with what it lost. */
function takeOff(harm: Harm, amount: number, why: string, sort = any): [DamagePart, number][] {
  let left = Math.max(0, amount);
  const parts = harm.parts.filter((part) => sort(part, harm));
  return parts
    .sort((one, other) => Number(physical(other, harm)) - Number(physical(one, harm)))
    .map((part) => {
      const taken = Math.min(left, part.amount.total);
      left -= taken;
      part.amount = adjusted(part.amount, part.amount.total - taken, why, harm.table.rule);
      return [part, taken];
    });
}

const setTotal =
  (sort: Sort): FieldUsage<Harm>['set'] =>
  (harm, total, { why }) => {
    const more = total - totalOf(harm, sort);
    const first = harm.parts.find((part) => sort(part, harm));
    if (more < 0) takeOff(harm, -more, why, sort);
    else if (first) first.amount = adjusted(first.amount, first.amount.total + more, why, harm.table.rule);
  };

const convert =
  (from: Sort): FieldUsage<Harm>['set'] =>
  (harm, amount, { why }) => {
    for (const [part, taken] of takeOff(harm, amount, why, from)) {
      if (taken === 0) continue;
      if (part.amount.total === 0) harm.parts = harm.parts.filter((each) => each !== part);
      harm.parts.push({ types: part.types, nonlethal: !part.nonlethal, amount: stack([term(taken, why)]) });
    }
  };

const isCritical = ({ strike }: Harm) => (strike?.multiplier ?? 1) > 1;
const share = (means: string, sort: Sort): ContextValues<Harm>[string] => [means, (harm) => totalOf(harm, sort)];

const harmValues: ContextValues<Harm> = {
  ...through(swingValues, ({ strike }: Harm) => strike),
  is_attack: ['It comes from an attack roll', ({ strike }) => !!strike],
  is_critical: ['It comes from a critical hit', isCritical],
  is_spell: ['It comes from a spell or another magical power', ({ properties }) => properties.includes('spell')],
  is_area: ['It comes from an area', ({ properties }) => properties.includes('area')],
  lethal_damage: share('The part of it that is lethal', lethal),
  nonlethal_damage: share('The part of it that is nonlethal', nonlethal),
  physical_damage: share(
    'The lethal part that damage reduction could stop',
    (part, harm) => physical(part, harm) && !part.nonlethal,
  ),
  regenerated_damage: share('The part that regeneration made nonlethal', (part) => !!part.regenerated),
  ...Object.fromEntries(
    damageTypes.map((type) => [
      `${type}_damage`,
      share(`The part of it that is ${type}`, ({ types }) => types.includes(type)),
    ]),
  ),
};

const taken = {
  other: 'the attacker',
  values: {
    ...harmValues,
    damage: ['The damage taken', (harm) => harm.lethal + harm.nonlethal],
    hp_lost: ['The hit points that it took, past any temporary ones', ({ lost }) => lost],
  } satisfies ContextValues<Taken>,
  tags: ({ strike, parts }: Harm) => [...(strike ? strikeTags(strike) : []), ...parts.flatMap(({ types }) => types)],
};

const ofDamage = (sort: Sort) => ({ worked: 'with dice' as const, applies: (harm: Harm) => totalOf(harm, sort) > 0 });
const pool = { label: 'Counter or pool', start: '', counter: true as const };

/** A pool whose formula fails holds nothing. The fault is reported where the pool is shown. */
function poolOf(stats: Stats, key: string, counters: Counters) {
  try {
    return { left: countOf(stats, stats.creature, key, counters), most: mostOf(stats, key, counters) };
  } catch (error) {
    if (error instanceof FormulaError) return { left: 0, most: 0 };
    throw error;
  }
}

const healingValues: ContextValues<Healing> = {
  is_magical: ['The healing is magical', ({ magical }) => magical],
  is_fast_healing: ['The healing is fast healing', ({ fast }) => fast],
};

export const damage = [
  describe(damageIncoming, {
    other: 'the attacker',
    values: { ...harmValues, damage: share('The damage that is left after resistances and damage reduction', any) },
    fields: [
      {
        case: 'damage',
        label: 'Damage that a creature takes',
        book: 'A creature takes the damage that its defenses let through.',
        start: 'damage',
        stage: 'reduction',
        ...ofDamage(any),
        set: setTotal(any),
      },
      {
        case: 'nonlethal',
        label: 'Nonlethal damage that a creature takes',
        book: 'Armor does nothing against nonlethal damage.',
        start: 'nonlethal_damage',
        stage: 'reduction',
        ...ofDamage(nonlethal),
        set: setTotal(nonlethal),
      },
      question(
        'reduced',
        'scaling',
        'Damage reduction applies to the damage',
        'Damage reduction applies unless the weapon overcomes it.',
        (harm, yes) => yes || (harm.properties = [...harm.properties, 'ignores reduction']),
        { start: 'no' },
      ),
      {
        case: 'to-nonlethal',
        label: 'Lethal damage that becomes nonlethal',
        book: 'Lethal damage stays lethal.',
        start: 'armor_bonus',
        stage: 'conversion',
        ...ofDamage(lethal),
        set: convert(lethal),
      },
      {
        case: 'to-lethal',
        label: 'Nonlethal damage that becomes lethal',
        book: 'Nonlethal damage is counted apart.',
        start: 'nonlethal_damage',
        stage: 'conversion',
        ...ofDamage(nonlethal),
        set: convert(nonlethal),
      },
      {
        case: 'pool',
        label: 'Damage that is taken from … first, as far as that goes',
        book: 'Damage comes off hit points.',
        subject: pool,
        start: 'damage',
        stage: 'overflow',
        ...ofDamage(any),
        set(harm, amount, { author, subject, why }) {
          const wanted = Math.max(0, Math.min(amount, totalOf(harm)));
          const spent = -changeCounter(harm.table, harm.creature, subject, author.counters, (held) => held - wanted);
          const first = sumBy(takeOff(harm, spent, why, nonlethal), ([, lost]) => lost);
          takeOff(harm, spent - first, why);
          harm.diverted = (harm.diverted ?? 0) + spent;
        },
        also: (key, { counters }) =>
          counters.get(key)?.kind === 'pool' ? [offer(damagePools, (stats) => poolOf(stats, key, counters))] : [],
      },
      {
        case: 'last',
        label: 'Damage that is left for hit points, after any pool',
        book: 'Damage comes off hit points.',
        start: 'damage',
        stage: 'overflow',
        ...ofDamage(any),
        set: setTotal(any),
      },
    ],
  }),
  describe(damaged, {
    ...taken,
    events: [{ label: 'takes damage' }, { case: 'critical', label: 'suffers a critical hit', applies: isCritical }],
  }),
  describe(broughtDown, { ...taken, events: [{ label: 'is left at 0 hp or lower by damage, before it falls' }] }),
  describe(healingIncoming, {
    values: {
      ...healingValues,
      healing: ['The healing so far', ({ amount }) => amount.total],
      rolled_healing: [
        'The part of it that came from dice',
        ({ amount }) => sumBy(amount.terms.filter(isDiceTerm), (die) => die.amount),
      ],
    },
    fields: [
      {
        case: 'healing',
        label: 'Healing that a creature receives',
        book: 'Healing restores what is rolled.',
        start: 'healing',
        worked: 'with dice',
        stage: 'alter',
        applies: ({ amount }) => amount.total > 0,
        set: (healing, total, { why }) => (healing.amount = adjusted(healing.amount, Math.max(0, total), why)),
      },
      {
        case: 'pool',
        label: 'Healing that goes to … and not to hit points',
        book: 'Healing restores hit points.',
        subject: pool,
        start: 'healing',
        stage: 'alter',
        applies: ({ amount }) => amount.total > 0,
        set(healing, amount, { author, subject, why }) {
          const moved = Math.max(0, Math.min(amount, healing.amount.total));
          changeCounter(healing.table, healing.creature, subject, author.counters, (held) => held + moved);
          healing.amount = adjusted(healing.amount, healing.amount.total - moved, why);
        },
      },
    ],
  }),
  describe(healed, {
    values: {
      ...healingValues,
      healing: ['The hit points that came back', ({ restored }) => restored],
      spare_healing: ['The healing that it had no need of', ({ amount, restored }) => amount.total - restored],
    },
    events: [
      { label: 'is healed', applies: ({ restored }) => restored > 0 },
      {
        case: 'spare',
        label: 'is healed past its maximum',
        applies: ({ amount, restored }) => amount.total > restored,
      },
    ],
  }),
];
