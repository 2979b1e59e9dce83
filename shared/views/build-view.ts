import { skillTitle } from '../model/tables/skills';
import type { Breakdown } from '../model/breakdown';
import { featureNames } from '../model/feature-text';
import { abilities } from '../model/vocabulary';
import { deriveSheet } from '../rules/character/building/derive';
import { attainments, featSlots, fits, takenFeats, unmet } from '../rules/character/building/feats';
import { giftsOf, increasesAt } from '../rules/character/building/gifts';
import { abilityDice, hitPoints, type Building, type Step } from '../rules/points/building';
import { choicesAt } from '../rules/character/building/choices';
import { domainsAt, problemsOf, purchaseOf } from '../rules/character/building/problems';
import { skillBudgets, skillsFor, type SkillBudget } from '../rules/character/building/skills';
import { betterOf, levelIn, sidesOf, stepsOf } from '../rules/character/building/steps';
import { figures, type FigureKey } from '../rules/resolution/figures';
import { skillBonus } from '../rules/creature/statistics/skills';
import type { Stats } from '../rules/creature/statistics/stats';
import { difference, uniq } from 'es-toolkit';
import { sentenceCase } from '../model/words';
import { featuresAt } from '../rules/creature/statistics/granted';

const shown = [...abilities, 'maxHp', 'ac', 'initiative', 'fort', 'ref', 'will', 'bab', 'grapple', 'speed'] as const;

/** The traits that are new at a level, and those whose figures have grown, as sneak attack's do. */
function gainsAt({ characterClass, classLevel, scores }: Step): string[] {
  const gains = characterClass.traits.flatMap((trait) => {
    const { name, from = 1, chosen, withLevels } = trait;
    if (chosen || withLevels || from > classLevel) return [];
    if (from === classLevel) return name;
    const [before, now] = [classLevel - 1, classLevel].map((level) => featureNames(featuresAt(trait, level, scores)));
    return difference(now ?? [], before ?? []).map(sentenceCase);
  });
  return uniq(gains);
}

/** What one level has to spend, and on what. */
function levelView(building: Building, steps: Step[], stats: Stats) {
  const step = steps.at(-1) as Step;
  const { record } = step;
  const budget = skillBudgets(building, steps).at(-1) as SkillBudget;
  const slots = featSlots(building, step);
  const has = attainments(building, steps);
  const before = steps.length > 1 ? attainments(building, steps.slice(0, -1)) : undefined;
  const held = new Set(has.feats.map(({ name }) => name.toLowerCase()));
  return {
    level: step.level,
    hitDie: betterOf(building, step.level).hitDie,
    increases: increasesAt(building, step.level),
    twoClasses: giftsOf(building, step.level).classes > 1 && step.characterClass.kind !== 'racial',
    hitPointRule: building.rules.owner(hitPoints, building.creature),
    gains: sidesOf(step).flatMap(gainsAt),
    choices: choicesAt(building, steps).map(({ name, options, needs, typed, implied, once }) => ({
      /** A choice among things that come once is a feature of the class, which the player will want to read. */
      isFeature: !!once,
      name,
      typed,
      implied,
      options: options.map((option) => ({
        name: option,
        unmet: unmet(needs?.[option], has),
      })),
    })),
    /** What each prestige class needs that the levels before this one lack. */
    unmetClasses: Object.fromEntries(
      building.content.classes.all
        .filter(({ name, prerequisites }) => prerequisites && levelIn(before?.step.classes ?? [], name) === 0)
        .map(({ name, prerequisites }) => [name, before ? unmet(prerequisites, before) : ['a level in another class']]),
    ),
    domains: domainsAt(step),
    points: budget.points,
    spent: budget.spent,
    skills: [...skillsFor(building).keys()].sort().map((name) => ({
      name,
      title: skillTitle(name),
      classSkill: budget.isClassSkill(name),
      cost: budget.cost(name),
      /** The most ranks that this level can add. */
      room: budget.most(name) - (step.ranks.get(name) ?? 0) + (record.skills[name] ?? 0),
      total: skillBonus(stats, name).total,
    })),
    slots,
    feats: building.content.feats.all.map((feat) => {
      const slot = slots.find((each) => each.filledBy === undefined && fits(each, feat.name, feat));
      return {
        name: feat.name,
        summary: feat.summary,
        choice: feat.choice,
        held: held.has(feat.name.toLowerCase()) && !feat.choice && !feat.stacks,
        hasSlot: slot !== undefined,
        unmet: slot?.waived ? [] : unmet(feat.prerequisites, has),
      };
    }),
  };
}

/** A build as the builder shows it while one of its levels is open. Effects and harm are left out of its figures. */
export function buildView(building: Building, level: number) {
  const { creature, rules, race } = building;
  const steps = stepsOf(building);
  const { dice, kept, lowestFace, bonus } = rules.pipe(abilityDice, {
    ...building,
    dice: 4,
    kept: 3,
    lowestFace: 1,
    bonus: 0,
  });
  const sheet = deriveSheet(building);
  const rested = { life: 'up' as const, effects: [], negativeLevels: [], abilityDamage: {} };
  const stats = rules.derive({ ...creature, ...rested, sheet }, rules);
  const figure = (key: FigureKey) => ({ label: figures[key].label, breakdown: figures[key].of(stats) as Breakdown });
  return {
    figures: Object.fromEntries(shown.map((key) => [key, figure(key)])) as Record<
      (typeof shown)[number],
      ReturnType<typeof figure>
    >,
    race: sheet.race,
    racialHitDice: sheet.racialHitDice,
    racialType: race.hitDice?.type,
    classes: sheet.classes,
    abilities: [...sheet.feats, ...featureNames(sheet.features)],
    spells: sheet.spellcasting.map(({ className, casterLevel, slots }) => ({ className, casterLevel, slots })),
    freeIncreases: race.freeIncreases,
    purchase: purchaseOf(building),
    abilityDice: { dice, kept: Math.min(kept, dice), lowestFace, bonus },
    problems: problemsOf(building, steps, takenFeats(building, steps)),
    open: levelView(building, steps.slice(0, level), stats),
  };
}
export type BuildView = ReturnType<typeof buildView>;
export type LevelView = BuildView['open'];
