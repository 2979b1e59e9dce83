import { armorCheckSkills, skillNamed, skillTitle } from '../../../model/tables/skills';
import { stack, term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Breakdown, Term } from '../../../model/breakdown';
import type { Creature } from '../../../model/creature';
import { bySize, statNames, type Ability } from '../../../model/vocabulary';
import { skillChosen, type SkillChoice, type D20Roll } from '../../points/statistics';
import { passes, rollD20 } from './checks';
import { checkPenalty, presentLoad } from './load';
import { abilityTerm, GRAPPLE_MODIFIERS, nonZero, speed } from './numbers';
import { tagged } from './situation';
import type { Stats } from './stats';
import { skillDcSet } from '../../points/rolls';

/** Modifiers to checks hold for their ability, and `physical` ones for Strength and Dexterity. */
export const abilityTags = (ability?: Ability): string[] =>
  ability === 'str' || ability === 'dex' ? [ability, 'physical'] : ability ? [ability] : [];

/** Jump is 4 higher for each 10 feet of speed over 30, and 6 lower for each 10 under. */
export function jumpModifier(feet: number): number {
  const paces = Math.trunc((feet - 30) / 10);
  return paces * (paces < 0 ? 6 : 4);
}

/** How many times an armour check penalty counts on a skill. */
export const checkPenaltyTimes = (skill: string): number =>
  skill === 'swim' ? 2 : Number(armorCheckSkills.some((each) => each === skill));

/** How far the load and the speed have moved a skill from what the sheet holds. */
function changedBurden(stats: Stats, skill: string): Term[] {
  const { carried, load, sheet } = stats.printed;
  const eased = checkPenalty(carried, load) - checkPenalty(carried, presentLoad(stats));
  return nonZero(
    term(eased * checkPenaltyTimes(skill), 'Changed load'),
    term(skill === 'jump' ? jumpModifier(speed(stats).total) - jumpModifier(sheet.speed) : 0, 'Changed speed'),
  );
}

function ownBonus(stats: Stats, skill: string, keyAbility: Ability | undefined, tags: readonly string[]): Breakdown {
  const { sheet } = stats;
  const known = skillNamed(skill);
  let ability = keyAbility ?? known?.ability;
  // Undead concentrate by Charisma, and whatever has no Strength climbs and swims by Dexterity.
  if (ability === 'con' && sheet.type === 'Undead') ability = 'cha';
  if (ability === 'str' && sheet.abilities.str === null) ability = 'dex';
  const own = [skill, known?.name ?? skill, ...abilityTags(ability)];
  const hiding = (size: Stats['size']) => (skill === 'hide' ? -bySize(GRAPPLE_MODIFIERS, size) : 0);
  const terms = nonZero(term(hiding(stats.size), 'Size'), ...(ability ? [abilityTerm(stats, ability)] : []));
  if (Object.hasOwn(sheet.skills, skill)) {
    const held = sheet.included.filter(({ stat, when = [] }) => stat === 'skills' && when.every(tagged(own)));
    const parts = (ability ? stats.printed.modifier(ability) : 0) + hiding(sheet.size);
    const declared = stack(held.map(({ amount, label = '', type }) => term(amount, label, type))).total;
    terms.unshift(
      ...nonZero(
        ...stats.printed.itemised(
          `skill:${skill}`,
          term((sheet.skills[skill] ?? 0) - parts - declared, 'Ranks and other'),
        ),
      ),
    );
  }
  terms.push(...changedBurden(stats, skill));
  return stats.total(`skill:${skill}`, stats.modifiers('skills', tagged([...own, ...tags]), terms));
}

const choose = (stats: Stats, skill: string): SkillChoice =>
  stats.rules.pipe(skillChosen, {
    creature: stats.creature,
    stats,
    skill,
    title: skillTitle(skill),
    candidates: [{ skill }],
  });

const bestOf = ({ stats, candidates }: SkillChoice, tags: readonly string[]): Breakdown =>
  candidates
    .map((each) => ownBonus(stats, each.skill, each.ability, tags))
    .reduce((best, bonus) => (bonus.total > best.total ? bonus : best));

/** `skill` is in lower case. `tags` are the circumstances, for conditional modifiers. */
export const skillBonus = (stats: Stats, skill: string, tags: readonly string[] = []): Breakdown =>
  bestOf(choose(stats, skill), tags);

export const abilityCheckBonus = (stats: Stats, ability: Ability, tags: readonly string[] = []): Breakdown =>
  stack(stats.modifiers('checks', tagged([...abilityTags(ability), ...tags]), nonZero(abilityTerm(stats, ability))));

export interface Check extends D20Roll {
  /** True where there is no DC. A natural 1 or 20 means nothing on a check. */
  made: boolean;
}

export function rollCheck(table: Table, creature: Creature, title: string, bonus: Breakdown, dc: number | null): Check {
  const roll = rollD20(table, creature, 'check', `${title} check`, bonus, dc);
  const made = dc === null || passes(roll);
  if (dc === null) table.log?.('plain', `${creature.name}’s ${roll.label}: `, roll.result, '.');
  else {
    const verdict = `${creature.name} ${made ? 'makes' : 'fails'} the ${roll.label}: `;
    table.log?.('plain', verdict, roll.result, ` against DC ${dc}.`);
  }
  return Object.assign(roll, { made });
}

export function rollSkill(
  table: Table,
  creature: Creature,
  skill: string,
  dc: number | null = null,
  tags: readonly string[] = [],
  circumstances: readonly Term[] = [],
): Check {
  const choice = choose(table.stats(creature), skill);
  const needs = dc === null ? null : table.rules.pipe(skillDcSet, { table, creature, skill, dc }).dc;
  return rollCheck(table, creature, choice.title, stack([...bestOf(choice, tags).terms, ...circumstances]), needs);
}

export const rollAbilityCheck = (
  table: Table,
  creature: Creature,
  ability: Ability,
  dc: number | null = null,
  tags: readonly string[] = [],
): Check => rollCheck(table, creature, statNames[ability], abilityCheckBonus(table.stats(creature), ability, tags), dc);
