// What a wish or a limited wish can be spent on.
import { sumBy } from 'es-toolkit';
import { stage } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import { stack, term } from '../../../engine/stacking';
import type { FeatureDefinition } from '../../../features/definition';
import type { SpellEntry } from '../../../model/content';
import type { Creature } from '../../../model/creature';
import type { Params } from '../../../model/feature';
import { modifiersIn, modifying } from '../../../model/passive-features';
import { atLevel } from '../../../model/power-extent';
import { prohibitedIn } from '../../../model/tables/specialists';
import { abilities, statNames, type Ability } from '../../../model/vocabulary';
import { listed, sentenceCase } from '../../../model/words';
import { attach, detach, endEffect, endEffects } from '../../../rules/creature/effects';
import { cureAllAbilityDamage } from '../../../rules/creature/injury/abilities';
import { heal } from '../../../rules/creature/injury/healing';
import { removeNegativeLevels } from '../../../rules/creature/injury/negative-levels';
import { LASTING } from '../../../rules/creature/provenance';
import { planReturn, returnToLife } from '../../../rules/downtime/return/return-to-life';
import { overrule } from '../../../rules/fight/acting';
import { swingPrepared } from '../../../rules/points/attacks';
import { spellCostDue } from '../../../rules/points/powers';
import { pick } from '../../../rules/resolution/attacks/arms';
import type { Use } from '../../../rules/resolution/powers/use';
import { bonus } from '../notation';
import { returnSpells } from '../returning/spells';
import {
  asCopy,
  castInstead,
  chooseSpell,
  isFirstCall,
  lowestLevel,
  spellsUpTo,
  type Candidate,
} from '../standing/other-spells';

/** `amount` is the highest wizard spell, and `other` the highest of any other list. A prohibited school is one lower. */
function duplicate(use: Use, target: Creature, params: Params): void {
  if (!isFirstCall(use, target, params)) return;
  const { table, user, power, targets } = use;
  const { amount = 0, other, free } = params;
  const barred = user?.build?.levels.flatMap(prohibitedIn).map((school) => school.toLowerCase()) ?? [];
  const isAllowed = ({ entry }: Candidate) => {
    const step = Number(barred.includes(entry.school));
    return (entry.levels.Wizard ?? Infinity) + step <= amount || lowestLevel(entry) + step <= Number(other);
  };
  const levelOf = (entry: SpellEntry) =>
    (entry.levels.Wizard ?? Infinity) <= amount ? entry.levels.Wizard : lowestLevel(entry);
  const copy = asCopy(
    use,
    chooseSpell(use, 'which spell does it duplicate?', spellsUpTo(use, amount, levelOf, isAllowed)).power,
  );
  const price = (cost: number | string = 0) =>
    atLevel(cost, use.casterLevel) ?? sumBy(targets, (each) => use.roll('cost', `${cost}`, each).total);
  const [gp, xp] = [price(copy.cost?.gp), price(copy.cost?.xp) - price(power.cost?.xp)];
  if (user && power.origin === 'spell')
    table.rules.fire(spellCostDue, {
      table,
      creature: user,
      power: copy,
      gp: gp > Number(free) ? gp : 0,
      xp: Math.max(0, xp),
    });
  castInstead(use, copy);
}

function undoHarm({ table, user }: Use, target: Creature): void {
  const held = table.snapshot(target.effects).filter(({ power }) => power !== 'imprisonment');
  const harm = pick(table, user, `What is ${target.name} freed of?`, held, ({ name }) => name);
  for (const { id, power, source } of held)
    if (id === harm?.id || (power && power === harm?.power && source === harm.source)) endEffect(table, target, id);
}

/** The bonus is as great as the wishes that are cast in a row, and only the best one counts. */
function raiseScore(use: Use, target: Creature): void {
  const { table, user } = use;
  const ability = pick(table, user, 'Which score?', abilities, (each) => statNames[each]) as Ability;
  const amount = table.number(user, 'Which wish in a row is this, for that score?', 1, { min: 1, max: 5 });
  const key = `inherent-${ability}`;
  if (target.effects.some((effect) => effect.key === key && Number(modifiersIn(effect.features)[0]?.amount) >= amount))
    return;
  detach(table, target, (effect) => effect.key === key);
  attach(table, target, {
    key,
    name: `Inherent ${statNames[ability]} +${amount}`,
    features: [modifying(bonus(amount, 'inherent', ability))],
    tags: [LASTING],
    ends: null,
  });
}

function cureAll({ table }: Use, target: Creature, { choice = '' }: Params): void {
  if (choice === 'damage') heal(table, target, stack([term(Math.max(target.wounds, target.nonlethal), 'Wish')]));
  else if (choice === 'ability damage') cureAllAbilityDamage(table, target);
  else if (choice === 'negative levels') removeNegativeLevels(table, target, ({ kind }) => kind !== 'fixed');
  else endEffects(table, target, [choice]);
}

function revive({ table, casterLevel }: Use, target: Creature): void {
  if (target.life !== 'dead') refuse(`${target.name} is not dead.`);
  const plan = planReturn(table, target, returnSpells.resurrection, casterLevel);
  if (plan.obstacles.length > 0) overrule(table, null, `${sentenceCase(listed(plan.obstacles))}.`);
  returnToLife(table, target, returnSpells.resurrection, plan);
}

export const wishScripts = {
  'duplicate-spell': duplicate,
  'undo-harm': undoHarm,
  'raise-score': raiseScore,
  'cure-all': cureAll,
  'wish-back': revive,
};

export const sureHit: FeatureDefinition = {
  id: 'sure-hit',
  name: 'Sure to hit',
  changes: () => [stage(swingPrepared, 'circumstances', (swing) => void (swing.automatic = true))],
};
