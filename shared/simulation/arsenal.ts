import { maxBy, sumBy } from 'es-toolkit';
import type { Ruleset } from '../engine/ruleset';
import { average } from '../formula/evaluate';
import type { Creature } from '../model/creature';
import { withEveryField } from '../model/every-field';
import { modifiersIn } from '../model/passive-features';
import { powerSchema, type Outcome, type Power } from '../model/power';
import { targetLimit } from '../model/power-extent';
import type { Sheet } from '../model/sheet';
import { abilityModifier, hitDiceOf, type Ability, type Modifiable } from '../model/vocabulary';
import { freshCreature } from '../rules/creature/new-creature';
import { powersOf, type KnownPower } from '../rules/resolution/powers/repertoire';

export type Rated = KnownPower & {
  /** Average damage or healing for one target, or a buff's worth. */
  worth: number;
  /** How many creatures it reaches, each in full. */
  most: number;
};

/** A sheet's powers, sorted by the use that the tactics have for them, the best first. */
export interface Arsenal {
  heals: Rated[];
  buffs: Rated[];
  blasts: Rated[];
  /** The names of the rest. */
  unused: string[];
}

/** Rough worth of a point of each statistic, in points of attack bonus. */
const weights: Partial<Record<Modifiable, number>> = {
  attack: 1,
  ac: 0.7,
  damage: 0.7,
  str: 0.8,
  dex: 0.4,
  con: 0.3,
  saves: 0.3,
};
const EXTRA_ATTACK = 4;

/** Used by the combat rules themselves, with no choice to make. */
const actsByItself = ({ passive, key }: Power) => passive !== undefined || key === 'rend' || key === 'constrict';

function estimator(sheet: Sheet, { power, ...known }: KnownPower) {
  const level = Math.max(1, hitDiceOf(sheet));
  const cl = power.casterLevel ?? (('casting' in known && known.casting.casterLevel) || sheet.casterLevel || level);
  const value = (name: string) => ({ cl, level })[name] ?? abilityModifier(sheet.abilities[name as Ability] ?? null);
  return (amount: string | number) => (typeof amount === 'number' ? amount : average(amount, value));
}

function buffWorth(outcome: Outcome, estimate: (amount: string | number) => number): number {
  if (outcome.kind !== 'effect') return 0;
  const { features = [] } = outcome.effect;
  const always = modifiersIn(features).filter(({ when }) => !when);
  return (
    sumBy(always, ({ stat, amount }) => (weights[stat] ? weights[stat] * estimate(amount) : 0)) +
    (features.some(({ id }) => id === 'extra-attack') ? EXTRA_ATTACK : 0)
  );
}

function build(rules: Ruleset, creature: Creature): Arsenal {
  const { sheet } = creature;
  const unharmed = rules.derive({ ...creature, ...freshCreature(creature.id, creature) }, rules);
  const arsenal: Arsenal = { heals: [], buffs: [], blasts: [], unused: [] };
  for (const known of powersOf(unharmed)) {
    const { aim, outcomes, missiles, name } = known.power;
    if (actsByItself(known.power)) continue;
    const estimate = estimator(sheet, known);
    const amountOf = (kind: 'heal' | 'damage') =>
      sumBy(outcomes, (each) => (each.kind === kind ? estimate(each.amount) : 0));
    const friendly = aim === 'self' || aim === 'ally' || aim === 'allies';
    const uses = [
      { list: arsenal.heals, worth: amountOf('heal') },
      { list: arsenal.buffs, worth: friendly ? sumBy(outcomes, (each) => buffWorth(each, estimate)) : 0 },
      { list: arsenal.blasts, worth: friendly ? 0 : amountOf('damage') * (missiles ? estimate(missiles) : 1) },
    ];
    // Nobody stays in a cloud, so its area does not last.
    const once = withEveryField(powerSchema, { ...known.power, persists: undefined });
    const use = maxBy(uses, ({ worth }) => worth);
    const limit = missiles ? '1' : targetLimit(known.power);
    const most = limit === undefined ? Infinity : Math.max(1, Math.floor(estimate(limit)));
    if (use && use.worth > 0) use.list.push({ ...known, power: once, worth: use.worth, most });
    else arsenal.unused.push(name);
  }
  for (const list of [arsenal.heals, arsenal.buffs, arsenal.blasts]) list.sort((one, other) => other.worth - one.worth);
  return arsenal;
}

const built = new WeakMap<Ruleset, WeakMap<Sheet, Arsenal>>();

export function arsenalOf(rules: Ruleset, creature: Creature): Arsenal {
  let bySheet = built.get(rules);
  if (!bySheet) built.set(rules, (bySheet = new WeakMap()));
  let arsenal = bySheet.get(creature.sheet);
  if (!arsenal) bySheet.set(creature.sheet, (arsenal = build(rules, creature)));
  return arsenal;
}
