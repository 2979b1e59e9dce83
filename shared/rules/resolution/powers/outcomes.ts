import { refuse } from '../../../engine/refusal';
import { adjusted } from '../../../engine/stacking';
import type { Breakdown } from '../../../model/breakdown';
import type { Creature, Moment } from '../../../model/creature';
import type { Outcome } from '../../../model/power';
import { HOUR, MINUTE } from '../../../model/time';
import { afflict } from '../afflictions/afflictions';
import { cure, resistsHealing } from '../../creature/curing';
import { gainNegativeLevels } from '../../creature/injury/negative-levels';
import { addEffect, conditionEffect, detach, endEffects } from '../../creature/effects';
import { remedyCast, type NewEffect } from '../../points/effects';
import { overrule } from '../../fight/acting';
import { harmAbility } from '../../creature/injury/abilities';
import { dealDamage } from '../../creature/injury/damage';
import type { DamagePart } from '../../points/injury';
import { killOutright, recordDeath, slay } from '../../creature/injury/death-effects';
import { heal } from '../../creature/injury/healing';
import { settleLife } from '../../creature/injury/life';
import { hitPoints } from '../../creature/injury/thresholds';
import { after, runningFight } from '../../creature/agenda';
import { formChosen, type FormChoice } from '../../points/forms';
import { withAmounts, withParams } from '../effects/amounts';
import { bindToArea } from '../effects/areas';
import { powerScripts } from '../../points/powers';
import { resolveOn } from './powers';
import { summonBy } from './summoning';
import { dispel } from './dispelling';
import { isSpell, provenanceOf, type Use } from './use';

type Of<Kind extends Outcome['kind']> = Extract<Outcome, { kind: Kind }>;
/** `place` is the outcome's place in its list. */
type Apply<Kind extends Outcome['kind']> = (use: Use, target: Creature, outcome: Of<Kind>, place: number) => void;

export const causeOf = ({ user, power }: Use): string =>
  user ? `${user.name}’s ${power.name.toLowerCase()}` : power.name.toLowerCase();

const ending = (use: Use, target: Creature, rounds?: string): Moment | null =>
  rounds === undefined ? null : after(use.table, Math.max(1, use.duration(rounds, target)));

/** Marks a fresh effect with where it came from, and adds it. */
export function leave(use: Use, target: Creature, effect: NewEffect): void {
  const { table, user, power } = use;
  const { lingers } = power;
  if (lingers !== undefined && user) effect.lingers = lingers;
  // With nobody to keep it up, a performance is over in the round in which it began.
  if (lingers !== undefined && !user) effect.ends ??= after(table, 1 + lingers);
  if (power.instantaneous) effect.instantaneous = true;
  if (power.metamagic && effect.features?.some(({ id }) => id)) effect.metamagic = [...power.metamagic];
  if (use.area !== undefined && !effect.instantaneous) bindToArea(table, effect, use.area);
  addEffect(table, target, Object.assign(effect, provenanceOf(use)));
}

/** Temporary hit points from one source overlap: the larger amount stands. */
export function grantTemporaryHp(use: Use, creature: Creature, amount: number, ends: Moment | null): void {
  const key = `${use.power.key}-hp`;
  const held = creature.effects.find((effect) => effect.key === key)?.temporaryHp ?? 0;
  if (amount < Math.max(1, held)) return;
  detach(use.table, creature, (effect) => effect.key === key);
  leave(use, creature, { key, name: `Temporary hp (${use.power.name.toLowerCase()})`, temporaryHp: amount, ends });
}

function amountOf(use: Use, target: Creature, { kind, amount }: Of<'damage' | 'heal'>, place: number): Breakdown {
  const what = kind === 'heal' ? 'healing' : 'damage';
  // A cure is one roll, whether it heals the living or burns the undead.
  const rolled = use.power.missiles ? use.roll(what, amount, target) : use.rollOnce(what, amount, target, place);
  return adjusted(rolled, Math.max(0, rolled.total), 'Never below 0');
}

/** Rolls the damage and healing that all the targets share. */
export function rollShared(use: Use, target: Creature, outcomes: readonly Outcome[]): void {
  outcomes.forEach((outcome, place) => {
    if (outcome.kind === 'damage' || outcome.kind === 'heal') amountOf(use, target, outcome, place);
  });
}

function damageParts(use: Use, target: Creature, outcome: Of<'damage'>, place: number): DamagePart[] {
  const { type, split, nonlethal = false } = outcome;
  let amount = amountOf(use, target, outcome, place);
  // What rides on a weapon's critical hit is not multiplied, but a touch spell's own damage is.
  if (use.critical && use.power.touch)
    amount = adjusted(amount, amount.total + use.roll('critical damage', outcome.amount, target).total, 'Critical hit');
  if (use.precision && place === 0)
    amount = adjusted(amount, amount.total + use.roll('sneak attack', use.precision, target).total, 'Sneak attack');
  if (outcome.halved) amount = adjusted(amount, Math.floor(amount.total / 2), 'Half strength');
  if (!split) return [{ types: [type], amount, nonlethal }];
  const half = Math.floor(amount.total / 2);
  return [
    { types: [type], amount: adjusted(amount, half, 'Half is of another kind'), nonlethal },
    { types: [split], amount: adjusted(amount, amount.total - half, `Half is ${type}`), nonlethal },
  ];
}

/** All of a power's damage is one blow, so that it counts together towards massive damage. */
function hurt(use: Use, target: Creature, outcomes: readonly Outcome[], halved?: string): number {
  const parts: DamagePart[] = [];
  outcomes.forEach((each, place) => each.kind === 'damage' && parts.push(...damageParts(use, target, each, place)));
  if (parts.length === 0) return 0;
  const { table, user, power } = use;
  const any = (flag: 'spares' | 'feeds' | 'disintegrates') =>
    outcomes.some((each) => each.kind === 'damage' && each[flag]);
  const properties = [...(power.tags ?? [])];
  if (power.origin !== 'extraordinary') properties.push('magic', 'spell');
  if (power.area) properties.push('area');
  const life = any('feeds') ? hitPoints(table, target) + 10 : 0;
  const cause = causeOf(use);
  const alive = target.life !== 'dead';
  const dealt = dealDamage({
    table,
    creature: target,
    source: user,
    cause,
    parts,
    properties,
    halved,
    spares: any('spares'),
  });
  if (any('disintegrates') && alive && dealt > 0 && hitPoints(table, target) <= 0) {
    killOutright(table, target, cause);
    recordDeath(table, target, { body: 'remains' });
  }
  if (user && life > 0) grantTemporaryHp(use, user, Math.min(dealt, life), after(table, HOUR));
  return dealt;
}

function fromRecipe(use: Use, target: Creature, { effect, rounds }: Of<'effect'>): NewEffect {
  const { features, points, ...traits } = use.table.snapshot(effect);
  const made: NewEffect = { ends: ending(use, target, rounds), ...traits };
  const worth = (formula: string) => use.roll('amount', formula, target).total;
  if (features) made.features = withParams(withAmounts(features, worth), worth);
  if (points) made.points = worth(points);
  const save = made.eachTurn?.save;
  if (made.eachTurn && save) made.eachTurn = { ...made.eachTurn, save: { ...save, dc: save.dc ?? use.dc() } };
  return made;
}

const appliers: { [Kind in Exclude<Outcome['kind'], 'damage' | 'effect'>]: Apply<Kind> } = {
  heal: (use, target, outcome, place) => heal(use.table, target, amountOf(use, target, outcome, place)),
  'temporary-hp': (use, target, { amount, rounds }) =>
    grantTemporaryHp(use, target, use.roll('temporary hit points', amount, target).total, ending(use, target, rounds)),
  condition(use, target, { condition, rounds, encounter, upheld }) {
    const effect = conditionEffect(condition, ending(use, target, rounds));
    if (encounter && runningFight(use.table.state)) effect.tags = ['encounter'];
    else if (encounter) effect.ends ??= after(use.table, MINUTE);
    // With no duration it is a state that the power has left, such as lying prone or being stone.
    else if (!effect.ends && !upheld) effect.instantaneous = true;
    leave(use, target, effect);
  },
  ability(use, target, { ability, amount, drain, fatal, feeds }) {
    const { table, user, critical } = use;
    const before = table.stats(target).score(ability);
    harmAbility(
      table,
      target,
      ability,
      use.roll('ability loss', critical ? `${amount} + ${amount}` : amount, target),
      drain,
    );
    const score = table.stats(target).score(ability);
    if (score === before) return;
    if (user && feeds) grantTemporaryHp(use, user, critical ? 2 * feeds : feeds, after(table, HOUR));
    if (fatal && score === 0) killOutright(table, target, causeOf(use));
    else if (ability === 'con' && score === 0) settleLife(table, target);
  },
  'negative-levels'(use, target, { amount, dc, rounds, feeds }) {
    const { table, user, power } = use;
    const total = use.roll('negative levels', amount, target).total * (use.critical ? 2 : 1);
    const source = causeOf(use);
    const provenance = provenanceOf(use);
    const saveDc = () => use.dc(dc ?? (isSpell(power) ? undefined : '10 + floor(level / 2) + cha'));
    const gained =
      rounds === undefined
        ? gainNegativeLevels(table, target, total, { source, provenance, kind: 'drain', dc: saveDc() })
        : gainNegativeLevels(
            table,
            target,
            total,
            { source, provenance, kind: 'fading', dc: null },
            use.duration(rounds, target),
          );
    if (user && feeds && gained > 0) grantTemporaryHp(use, user, feeds * gained, after(table, HOUR));
  },
  remedy: (use, target, { spell }) =>
    use.table.rules.fire(remedyCast, {
      table: use.table,
      creature: target,
      remedy: spell,
      provenance: provenanceOf(use),
    }),
  affliction(use, target, { affliction }) {
    const kin =
      affliction.type === 'poison' &&
      !isSpell(use.power) &&
      !!target.sheet.monster &&
      target.sheet.monster === use.user?.sheet.monster &&
      target.sheet.type !== 'Humanoid';
    if (kin) use.table.log?.('plain', `${target.name} is immune to the poison of its own kind.`);
    else afflict(use.table, target, affliction, provenanceOf(use));
  },
  death(use, target, { outright, body }) {
    if (target.life === 'dead') return;
    if (outright) killOutright(use.table, target, causeOf(use));
    else slay(use.table, target, causeOf(use), use.casterLevel);
    if (body) recordDeath(use.table, target, { body });
  },
  dispel: (use, target, { most }) => dispel(use, target, most),
  form(use, target, { rounds, wild, sort }) {
    const { table, power, casterLevel } = use;
    const { name, sheet } = use.form ?? refuse(`Choose a form for ${power.name.toLowerCase()}.`);
    const choice: FormChoice = {
      creature: target,
      stats: table.stats(target),
      form: table.snapshot(sheet),
      casterLevel,
      wild,
      sort,
      problem: null,
      gained: {},
    };
    const { problem, gained } = table.rules.pipe(formChosen, choice);
    if (problem) overrule(table, target, `${name} is ${problem}.`);
    endEffects(table, target, ['form']);
    leave(use, target, {
      key: 'form',
      name: `${power.name}: ${name}`.slice(0, 200),
      ...structuredClone(gained),
      ends: ending(use, target, rounds),
    });
  },
  // A summons that is among a power's own outcomes has been taken out of them, since it happens once for all its targets.
  summon: (use, _, outcome) => summonBy(use, outcome),
  save: (use, target, resolution) => resolveOn(use, target, resolution),
  script(use, target, { script, params = {} }) {
    const found = use.table.rules.list(powerScripts).find(({ item }) => item.id === script);
    (found ?? refuse(`${use.power.name} needs a rule that this version lacks.`)).item.run(use, target, params);
  },
  remove: (use, target, { what }) => cure(use.table, target, what, provenanceOf(use)),
  cue: (use, target, { text }) => use.table.log?.('cue', `${use.power.name} on ${target.name}: ${text}`),
};

function leaveRecipe(use: Use, target: Creature, outcome: Of<'effect'>, dealt: number): void {
  const effect = fromRecipe(use, target, outcome);
  const harms = (effect.eachTurn?.outcomes ?? effect.afterwards)?.some(({ kind }) => kind === 'damage');
  // Damage that is dealt afresh each round, as by a flaming sphere, is not continuous.
  if (harms && !effect.tags?.includes('repeated')) effect.dealt = dealt;
  leave(use, target, effect);
}

/** `halved` says why the damage is halved, if it is. Returns the damage dealt. */
export function applyOutcomes(use: Use, target: Creature, outcomes: readonly Outcome[], halved?: string): number {
  if (target.effects.length > 0 && resistsHealing(use.table, target, provenanceOf(use))) return 0;
  const alive = target.life !== 'dead';
  const dealt = hurt(use, target, outcomes, halved);
  outcomes.forEach((outcome, place) => {
    if (outcome.kind === 'effect') leaveRecipe(use, target, outcome, dealt);
    else if (outcome.kind !== 'damage') (appliers[outcome.kind] as Apply<Outcome['kind']>)(use, target, outcome, place);
  });
  if (alive && target.death) recordDeath(use.table, target, { provenance: provenanceOf(use) });
  return dealt;
}
