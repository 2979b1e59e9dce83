import { uniq } from 'es-toolkit';
import type { CharacterClass } from '../../model/content';
import { skillBudgets, skillsFor, type SkillBudget } from '../../rules/character/building/skills';
import { stepsOf } from '../../rules/character/building/steps';
import { livesByMagic, skillsOfClass, usefulSkills } from '../monsters/improving/class-levels';
import type { Draft } from './draft';
import { hasFeature } from './style';

/** The ranks that its prestige classes ask for. */
function neededRanks({ needs }: Draft, offered: readonly string[]): [skill: string, ranks: number][] {
  return needs.flatMap(({ skills = {}, someSkills = [] }) => [
    ...Object.entries(skills),
    ...someSkills.flatMap(({ count, skill, ranks }) =>
      offered
        .filter((each) => each.startsWith(`${skill} (`))
        .slice(0, count)
        .map((each): [string, number] => [each, ranks]),
    ),
  ]);
}

/** Spends every level's points: on what is needed, then on its calling, then on class skills, then on any. */
export function spendSkillPoints(draft: Draft): void {
  const { phrase, chance } = draft;
  const offered = [...skillsFor(draft).keys()].filter((skill) => !/^(craft|profession|speak language)$/.test(skill));
  const needed = neededRanks(draft, offered);
  const performs = draft.levels.some(({ characterClass }) => hasFeature(characterClass, 'bardic-music'));
  const calling = [...(performs ? ['perform (sing)'] : []), ...(phrase.folk?.skills ?? [])];
  const steps = stepsOf(draft);
  const wishes = new Map<CharacterClass['name'], string[]>();
  for (const { characterClass, classLevel, record } of steps) {
    if (classLevel > 1) continue;
    const own = skillsOfClass(characterClass);
    const kept = livesByMagic(characterClass) ? 2 : 0;
    const liked = [...own.slice(0, kept), ...chance.jostled(own.slice(kept), 4), ...usefulSkills];
    const wanted = uniq([
      ...calling,
      ...liked.filter((skill) => offered.includes(skill)),
      ...offered,
      'craft',
      'profession',
    ]);
    wishes.set(characterClass.name, wanted);
    // The first skills that such a class names become its class skills.
    const picked = uniq([...needed.map(([skill]) => skill), ...wanted]).slice(0, characterClass.chosenSkills ?? 0);
    for (const skill of picked) record.skills[skill] = 0;
  }
  const budgets = skillBudgets(draft, steps);
  const held = new Map<string, number>();
  steps.forEach(({ characterClass, record }, index) => {
    const budget = budgets[index] as SkillBudget;
    let left = budget.points.total;
    const buy = (skill: string, wanted: number) => {
      const ranks = held.get(skill) ?? 0;
      const room = Math.min(wanted, budget.most(skill)) - ranks;
      if (left < 1 || room <= 0) return;
      const cost = budget.cost(skill);
      const step = cost % 2 === 0 ? 0.5 : 1;
      const gained = step * Math.floor(Math.min(room, left / cost) / step);
      if (gained === 0) return;
      record.skills[skill] = (record.skills[skill] ?? 0) + gained;
      held.set(skill, ranks + gained);
      left -= gained * cost;
    };
    const wanted = wishes.get(characterClass.name) ?? [];
    for (const [skill, ranks] of needed) if (budget.isClassSkill(skill)) buy(skill, ranks);
    for (const [skill, ranks] of needed) buy(skill, ranks);
    for (const skill of calling) buy(skill, budget.isClassSkill(skill) ? Infinity : 1);
    for (const skill of wanted) if (left >= 1 && budget.isClassSkill(skill)) buy(skill, Infinity);
    for (const skill of wanted) if (left >= 1) buy(skill, Infinity);
  });
}
