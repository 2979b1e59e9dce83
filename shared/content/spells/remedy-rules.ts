import { remedies } from '../remedies';
import type { Chapter } from '../../engine/house-rule';
import { on } from '../../engine/points';
import { refuse } from '../../engine/refusal';
import { stack, term } from '../../engine/stacking';
import type { Table } from '../../engine/table';
import type { Creature, Effect } from '../../model/creature';
import { defending, modifiersIn } from '../../model/passive-features';
import type { Provenance } from '../../model/provenance';
import { DAY, formatSpan, MINUTE, WEEK } from '../../model/time';
import { abilities, statNames, type Ability, type RemedyId } from '../../model/vocabulary';
import { sentenceCase } from '../../model/words';
import { addEffect, endEffect, endEffects } from '../../rules/creature/effects';
import { cureAbilityDamage, cureAllAbilityDamage } from '../../rules/creature/injury/abilities';
import { heal } from '../../rules/creature/injury/healing';
import { restorationReach } from '../../rules/points/drain';
import { remedyCast } from '../../rules/points/effects';
import { easeExhaustion } from '../../rules/downtime/rest/fatigue';
import { after } from '../../rules/creature/agenda';
import { cure, resistsHealing } from '../../rules/creature/curing';
import { CURSE, isOfKind } from '../../rules/creature/provenance';
import { lastDrainedLevel, restoreLevel } from '../../rules/downtime/drain/level-loss';
import { removeNegativeLevels } from '../../rules/creature/injury/negative-levels';

type Cure = (table: Table, creature: Creature, casterLevel: number, spell: Provenance) => void;

const TIREDNESS = ['fatigued', 'exhausted'];
const MADNESS = ['confused', 'insanity'];
const CURED_BY_HEAL = [
  ...TIREDNESS,
  ...MADNESS,
  ...['blinded', 'dazed', 'dazzled', 'deafened', 'disease', 'feeblemind', 'nauseated', 'poison', 'sickened', 'stunned'],
];

/** Gives back the last drained level if it went no more than `reach` rounds ago. */
function restoreRecentLevel(table: Table, creature: Creature, reach: number): boolean {
  const lost = lastDrainedLevel(creature);
  if (!lost) return false;
  const since = table.state.now - lost.at;
  if (since <= reach) restoreLevel(table, creature);
  else
    table.log?.(
      'cue',
      `${creature.name} lost a level ${formatSpan(since)} ago, and this casting reaches back ${formatSpan(reach)}.`,
    );
  return since <= reach;
}

function restoreDrain(table: Table, creature: Creature, ability: Ability): void {
  const points = creature.abilityDrain[ability];
  if (!points) return;
  delete creature.abilityDrain[ability];
  table.changed(creature);
  table.log?.('heal', `${creature.name} regains ${points} drained ${statNames[ability]}.`);
}

/** Magic that does nothing to abilities but lower them. A curse takes its own remedy. */
function weakens(effect: Effect): boolean {
  const onAbilities = modifiersIn(effect.features).filter(({ stat }) =>
    (abilities as readonly string[]).includes(stat),
  );
  return (
    effect.origin !== undefined &&
    effect.origin !== 'extraordinary' &&
    !isOfKind(effect, CURSE) &&
    onAbilities.length > 0 &&
    onAbilities.every(({ amount }) => Number(amount) < 0)
  );
}

function endWeakening(table: Table, creature: Creature, which: readonly string[]): void {
  for (const effect of table.snapshot(creature.effects))
    if (weakens(effect) && modifiersIn(effect.features).some(({ stat }) => which.includes(stat)))
      endEffect(table, creature, effect.id);
}

/** Asks only if there is a choice. */
function pick<Option extends string>(
  table: Table,
  creature: Creature,
  question: string,
  options: [Option, string][],
): Option | undefined {
  return options.length > 1
    ? table.choose(creature, question, Object.fromEntries(options) as Record<Option, string>)
    : options[0]?.[0];
}

const lesserRestoration: Cure = (table, creature) => {
  const weakened = creature.effects
    .filter(weakens)
    .flatMap(({ features }) => modifiersIn(features).map(({ stat }) => stat));
  const chosen = pick(table, creature, 'What does the spell mend?', [
    ...abilities
      .filter((each) => creature.abilityDamage[each])
      .map((each): [string, string] => [each, `${statNames[each]} damage`]),
    ...abilities
      .filter((each) => weakened.includes(each))
      .map((each): [string, string] => [`${each}-penalty`, `The penalty to ${statNames[each]}`]),
  ]);
  for (const ability of abilities) {
    if (chosen === `${ability}-penalty`) endWeakening(table, creature, [ability]);
    if (chosen === ability)
      cureAbilityDamage(table, creature, ability, table.rollFormula(null, 'Lesser restoration', '1d4').total);
  }
  easeExhaustion(table, creature);
};

const restoration: Cure = (table, creature, casterLevel) => {
  removeNegativeLevels(table, creature, ({ kind }) => kind === 'drain' || kind === 'fading');
  const { levels } = table.rules.pipe(restorationReach, { creature, levels: 1 });
  const permanent = creature.negativeLevels.filter(({ kind }) => kind === 'permanent').slice(0, levels);
  if (permanent.length > 0) removeNegativeLevels(table, creature, (level) => permanent.includes(level));
  else restoreRecentLevel(table, creature, casterLevel * DAY);
  const drained = abilities
    .filter((each) => creature.abilityDrain[each])
    .map((each): [Ability, string] => [each, statNames[each]]);
  const ability = pick(table, creature, 'Which drained ability comes back?', drained);
  if (ability) restoreDrain(table, creature, ability);
  cureAllAbilityDamage(table, creature);
  endWeakening(table, creature, abilities);
  endEffects(table, creature, TIREDNESS);
};

const greaterRestoration: Cure = (table, creature, casterLevel, spell) => {
  removeNegativeLevels(table, creature, ({ kind }) => kind !== 'fixed');
  while (restoreRecentLevel(table, creature, casterLevel * WEEK));
  for (const ability of abilities) restoreDrain(table, creature, ability);
  cureAllAbilityDamage(table, creature);
  endWeakening(table, creature, abilities);
  endEffects(table, creature, [...TIREDNESS, ...MADNESS]);
  if (spell.source === undefined) table.log?.('cue', 'Greater restoration costs its caster 500 XP.');
};

const cures: Record<RemedyId, Cure> = {
  'lesser-restoration': lesserRestoration,
  restoration,
  'greater-restoration': greaterRestoration,
  heal(table, creature, casterLevel, spell) {
    if (creature.sheet.type === 'Undead' && !spell.descriptors?.includes('negative'))
      refuse(`${creature.name} is undead, so heal acts on it as harm does.`);
    cureAllAbilityDamage(table, creature);
    cure(table, creature, CURED_BY_HEAL, spell);
    heal(table, creature, stack([term(10 * Math.min(15, casterLevel), '10 for each caster level, up to 15')]));
  },
  'neutralize-poison'(table, creature, casterLevel, spell) {
    cure(table, creature, ['poison'], spell);
    addEffect(table, creature, {
      key: 'neutralize-poison',
      name: 'Neutralize poison',
      ...spell,
      features: [defending({ immunities: ['poison'] })],
      ends: after(table, casterLevel * 10 * MINUTE),
    });
  },
  'remove-disease': (table, creature, _, spell) => cure(table, creature, ['disease'], spell),
};

function castRemedy(table: Table, creature: Creature, remedy: RemedyId, spell: Provenance): void {
  const { casterLevel = 1 } = spell;
  const { name } = remedies[remedy];
  if (creature.life === 'dead') refuse(`${creature.name} is dead, and ${name} works only on the living.`);
  table.log?.('heal', `${sentenceCase(name)} is cast on ${creature.name} at caster level ${casterLevel}.`);
  cures[remedy](table, creature, casterLevel, spell);
}

export const remedyRules: Chapter = {
  changes: [
    on(remedyCast, ({ table, creature, remedy, provenance }) => castRemedy(table, creature, remedy, provenance)),
  ],
};

/** Casts one with no caster, as a temple does. */
export function buyRemedy(table: Table, creature: Creature, remedy: RemedyId, casterLevel: number): void {
  const spell: Provenance = { power: remedy, casterLevel, origin: 'spell', descriptors: ['conjuration', 'healing'] };
  if (creature.life === 'dead' || !resistsHealing(table, creature, spell)) castRemedy(table, creature, remedy, spell);
}
