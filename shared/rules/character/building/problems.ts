import { sumBy } from 'es-toolkit';
import { levelGives } from '../../points/advancement';
import { prohibitedIn } from '../../../model/tables/specialists';
import { skillTitle } from '../../../model/tables/skills';
import { listed, plural, withArticle, sentenceCase } from '../../../model/words';
import { raceOf } from '../../creature/lineage';
import { choicesAt, picksOf } from './choices';
import { featSlots } from './feats';
import { attainments, featTitle, needing, unmet } from './prerequisites';
import { initialsOf } from '../../../model/alignment';
import { hasStrayed } from '../../creature/lapses';
import { highestLevel } from '../experience/character-level';
import { adjustmentOf, giftsOf, increasesAt, raisedBy } from './gifts';
import { templateProblem } from '../../creature/templates';
import {
  abilityPurchase,
  buildProblems,
  type Purchase,
  type Building,
  type Problem,
  type Step,
  type TakenFeat,
} from '../../points/building';
import { stamping } from './decisions';
import { skillBudgets, type SkillBudget } from './skills';
import { betterOf, byAbility, castersOf, racialAdjustment, sidesOf, stepsOf } from './steps';
import type { CharacterClass, Prerequisites } from '../../../model/content';

type Found = Omit<Problem, 'level'> | false | undefined | '';
const illegal = (id: string, text: string, rule?: string): Found => ({ id, kind: 'illegal', text, rule });
const open = (id: string, text: string): Found => ({ id, kind: 'open', text });
const note = (id: string, text: string): Found => ({ id, kind: 'note', text });
const at = (level: number, found: Found[]): Problem[] => found.flatMap((each) => (each ? { ...each, level } : []));

export const purchaseOf = (building: Building): Purchase =>
  building.rules.decide(abilityPurchase, {
    ...building,
    racial: byAbility((ability) => racialAdjustment(building, ability)),
  });

function templateProblems(building: Building, name: string): Found[] {
  const { build, content } = building;
  const template = content.templates.get(name);
  if (!template) return [note('unknown-race', `This campaign has no template “${name}”, so it gives nothing.`)];
  const race = raceOf({ ...build, templates: build.templates?.slice(0, build.templates.indexOf(name)) }, content);
  const steps = stepsOf({ ...building, race });
  const racialHitDice = race.hitDice?.count ?? 0;
  const problem = templateProblem(template, {
    ...race,
    alignment: build.alignment,
    racialHitDice,
    classes: [{ name: '', level: build.levels.length - racialHitDice }],
    features: race.traits.flatMap(({ features = [] }) => features),
    casterLevel: Math.max(0, ...castersOf(steps).map(({ casterLevel }) => casterLevel)),
    abilities: steps.at(-1)?.scores ?? { int: 10, cha: 10 },
  });
  return [
    !!problem && illegal(`template:${name}`, `${template.name}: ${problem}`),
    template.forbidden && illegal(`forbidden:${template.name}`, template.forbidden, template.rule),
  ];
}

function originProblems(building: Building): Found[] {
  const { build, race, content, rules, creature } = building;
  const { required, budget, spent, faults } = purchaseOf(building);
  const rule = rules.owner(abilityPurchase, creature);
  const free = (race.freeIncreases?.count ?? 0) - new Set(build.racialChoices).size;
  const bought = [
    spent > budget && illegal('points', `The scores cost ${spent} points, and there are ${budget}.`, rule),
    budget - spent >= 1 && open('points-left', `${plural(budget - spent, 'ability point')} left to spend.`),
    ...faults.map((fault) => illegal(`scores:${fault}`, fault, rule)),
  ];
  return [
    !content.races.get(build.race) &&
      note('unknown-race', `This campaign has no race “${build.race}”, so it gives nothing.`),
    ...(build.templates ?? []).flatMap((name) => templateProblems(building, name)),
    race.hitDice &&
      build.levels.slice(0, race.hitDice.count).filter(({ className }) => className === race.hitDice?.type).length <
        race.hitDice.count &&
      illegal('racial-hit-dice', `${race.name}: the first ${race.hitDice.count} levels are racial Hit Dice.`),
    race.forbidden && illegal(`forbidden:${race.name}`, race.forbidden, race.rule),
    free > 0 && open('racial-increase', `${plural(free, 'racial increase')} to place.`),
    ...(build.method === 'bought' ? bought : [required && illegal('method', 'Scores are bought at this table.', rule)]),
  ];
}

/** A later class that no member of this one could join shows that the alignment changed on the way. */
const isLeftBehind = ({ lapse, alignments = [] }: CharacterClass, later: readonly Step[]): boolean =>
  !!lapse && later.some(({ characterClass }) => characterClass.alignments?.every((each) => !alignments.includes(each)));

function lapseNote({ name, lapse = [] }: CharacterClass): string {
  const lost = lapse === 'all' ? 'its spells and abilities' : listed(lapse.map((each) => each.toLowerCase()));
  return `With this alignment it is an ex-${name.toLowerCase()}, who ${lost ? `loses ${lost}, and ` : ''}gains no more levels in the class.`;
}

function classProblems(building: Building, steps: readonly Step[], step: Step): Found[] {
  const { characterClass, classLevel, level } = step;
  const { name, forbidden, alignments, exclusive, maxLevel = Infinity, prerequisites, rule } = characterClass;
  const { alignment } = building.build;
  const earlier = steps.slice(0, level - 1);
  if (classLevel > 1) {
    const left = exclusive && !sidesOf(earlier.at(-1) as Step).some((side) => side.characterClass.name === name);
    return [
      left &&
        illegal(
          `multiclassing:${name}`,
          `${sentenceCase(withArticle(name.toLowerCase()))} who has taken up another class cannot return.`,
        ),
      classLevel > maxLevel && illegal(`class-level:${name}`, `${name} has only ${plural(maxLevel, 'level')}.`),
    ];
  }
  const lacks =
    earlier.length > 0
      ? unmet(prerequisites, attainments(building, earlier))
      : characterClass.kind === 'prestige'
        ? ['a level in another class']
        : [];
  return [
    !building.content.classes.get(name) &&
      characterClass.kind !== 'racial' &&
      note(
        `unknown-class:${name}`,
        `This campaign has no class “${name}”, so it counts as a d8 with the poorest bonuses until you define it under Your own content.`,
      ),
    forbidden && illegal(`forbidden:${name}`, forbidden, rule),
    lacks.length > 0 && illegal(`prerequisites:${name}`, needing(name, lacks)),
    prerequisites?.other && note(`other:${name}`, `${name} also needs: ${prerequisites.other}`),
    hasStrayed(characterClass, alignment) && note(`lapsed:${name}`, lapseNote(characterClass)),
    alignment &&
      alignments?.includes(initialsOf(alignment) ?? '') === false &&
      !isLeftBehind(characterClass, steps.slice(level)) &&
      illegal(`alignment:${name}`, `${name} needs an alignment of ${listed(alignments, 'or')}.`),
  ];
}

/** What is wrong with the choices of the last of `steps`, or is still to be chosen. */
function choiceProblems(building: Building, steps: readonly Step[]): Found[] {
  const { record, level } = steps.at(-1) as Step;
  const lacks = (name: string, needs: Prerequisites | undefined, rule?: string) => {
    const missing = needs ? unmet(needs, attainments(building, steps)) : [];
    return missing.length > 0 && illegal(`prerequisites:${name}`, needing(name, missing), rule);
  };
  const choices = choicesAt(building, steps).flatMap((choice): Found[] => {
    const { name, options, optional, once, needs, typed, implied } = choice;
    const value = record.choices[name];
    if (!value) return [!optional && !implied && open(`choice:${name}`, `${name} to choose.`)];
    const isRepeat = () =>
      picksOf(building, steps).some((each) => each.level < level && each.choice.name === name && each.value === value);
    return [
      lacks(value, needs?.[value]),
      once?.includes(value) && isRepeat() && illegal(`repeated:${value}`, `${value} was already chosen.`),
      !typed &&
        (choice.slots ?? choice.among) &&
        !options.includes(value) &&
        illegal(`option:${name}`, `${name} cannot be “${value}” at this level.`),
    ];
  });
  const domains = record.domains.flatMap((name) => building.content.domains.get(name) ?? []);
  return [
    ...choices,
    ...domains.map(({ name, prerequisites, rule }) => lacks(`The ${name} domain`, prerequisites, rule)),
  ];
}

export const domainsAt = (step: Step): number =>
  sumBy(sidesOf(step), ({ characterClass, classLevel }) => (classLevel === 1 ? (characterClass.domains ?? 0) : 0));

/** What the table's rules make of a level: whether it can be reached, its classes, and the scores that it raises. */
function giftProblems(building: Building, step: Step): Found[] {
  const { record, level, characterClass, second } = step;
  const { increases, classes } = giftsOf(building, level);
  const highest = highestLevel(building.rules, building.creature);
  const raised = raisedBy(record);
  const left = increasesAt(building, level) - raised.length;
  return [
    level + adjustmentOf(building) > highest && illegal('level-cap', `Levels stop at ${highest} at this table.`),
    classes > 1 && !second && characterClass.kind !== 'racial' && open('second-class', 'A second class to choose.'),
    characterClass.kind === 'prestige' &&
      second?.characterClass.kind === 'prestige' &&
      illegal('two-prestige', 'A level cannot be in two prestige classes.'),
    left > 0 && open('ability', `${left > 1 ? `${left} ability scores` : 'An ability score'} to raise.`),
    raised.length > increases &&
      illegal(
        'early-ability',
        increases > 0
          ? `This level raises ${plural(increases, 'score')}.`
          : building.rules.changes(levelGives)
            ? 'No score rises at this level.'
            : 'A score rises only at every fourth level.',
      ),
    new Set(raised).size < raised.length && illegal('same-ability', 'The scores that a level raises must differ.'),
  ];
}

function levelProblems(building: Building, step: Step, budget: SkillBudget): Found[] {
  const { record, level, ranks } = step;
  const characterClass = betterOf(building, level);
  const left = budget.points.total - budget.spent;
  const slots = featSlots(building, step);
  const domains = domainsAt(step) - record.domains.length;
  return [
    (record.hitPoints ?? 0) > characterClass.hitDie &&
      note(
        'hit-die',
        `A d${characterClass.hitDie} cannot show ${record.hitPoints}, so it counts as ${characterClass.hitDie}.`,
      ),
    ...giftProblems(building, step),
    left < 0 &&
      illegal('skill-points', `The ranks cost ${budget.spent} skill points, and there are ${budget.points.total}.`),
    left >= 1 && open('skill-points-left', `${plural(left, 'skill point')} left to spend.`),
    ...Object.entries(record.skills).map(
      ([skill, gained]) =>
        gained > 0 &&
        (ranks.get(skill) ?? 0) > budget.most(skill) &&
        illegal(
          `ranks:${skill}`,
          `${skillTitle(skill)} can have at most ${budget.most(skill)} ranks at level ${level}.`,
        ),
    ),
    ...slots.map(
      ({ label, filledBy, optional }, index) =>
        filledBy === undefined && !optional && open(`empty-slot:${index}`, `${label} to choose.`),
    ),
    ...record.feats.map(
      (feat, index) =>
        !slots.some(({ filledBy }) => filledBy === index) &&
        illegal(`no-slot:${featTitle(feat)}`, `This level has no slot left that ${feat.name} can fill.`),
    ),
    new Set(prohibitedIn(record)).size < prohibitedIn(record).length &&
      illegal('prohibited', 'The two prohibited schools must differ.'),
    domains > 0 && open('domains', `${plural(domains, 'domain')} to choose.`),
    domains < 0 && illegal('extra-domains', `This level gives ${plural(domainsAt(step), 'domain')}.`),
  ];
}

function featProblems({ taken, feat, repeats, stacks, unmetThen, unmetNow, early, dormant }: TakenFeat): Found[] {
  const title = featTitle(taken);
  return [
    !feat && note(`unknown-feat:${title}`, `This campaign has no feat “${taken.name}”, so it changes no number.`),
    feat?.forbidden && illegal(`forbidden:${title}`, feat.forbidden, feat.rule),
    feat?.prerequisites?.other && note(`other:${title}`, `${title} also needs: ${feat.prerequisites.other}`),
    feat?.choice &&
      !taken.choice &&
      open(`feat-choice:${title}`, `${sentenceCase(withArticle(feat.choice))} to name for ${title}.`),
    !early && unmetThen.length > 0 && illegal(`prerequisites:${title}`, needing(title, unmetThen)),
    dormant &&
      note(`dormant:${title}`, `${title} is dormant${unmetNow.length > 0 ? `: it needs ${listed(unmetNow)}` : ''}.`),
    repeats > 0 && !stacks && illegal(`repeated:${title}`, `${title} was already taken, and does not add up.`),
  ];
}

export interface JudgedProblem extends Problem {
  allowed: boolean;
}

export function problemsOf(building: Building, steps: Step[], feats: TakenFeat[]): JudgedProblem[] {
  const budgets = skillBudgets(building, steps);
  const problems = [
    ...at(0, originProblems(building)),
    ...steps.flatMap((step, index) =>
      at(step.level, [
        ...sidesOf(step).flatMap((side) => classProblems(building, steps, side)),
        ...levelProblems(building, step, budgets[index] as SkillBudget),
        ...choiceProblems(building, steps.slice(0, step.level)),
        ...feats.filter(({ level }) => level === step.level).flatMap(featProblems),
      ]),
    ),
  ];
  const context = { ...building, steps, feats, problems };
  building.rules.pipe(
    buildProblems,
    context,
    stamping(() => context.problems),
  );
  const { build } = building;
  return context.problems.map((problem) => ({
    ...problem,
    allowed: (build.levels[problem.level - 1] ?? build).allowed.includes(problem.id),
  }));
}
