// Hit Dice, class levels and templates on any monster, with its feats, skills, scores, DCs and Challenge Rating following.
import { mapValues, sumBy } from 'es-toolkit';
import { refuse } from '../../../engine/refusal';
import type { Ruleset } from '../../../engine/ruleset';
import type { Improvement } from '../../../model/improvement';
import type { Sheet } from '../../../model/sheet';
import { typeSkillPoints } from '../../../model/tables/progressions';
import { abilities, hitDiceOf, sizes, statNames, type Ability } from '../../../model/vocabulary';
import { fraction, plural } from '../../../model/words';
import { contentFor } from '../../../rules/creature/content';
import { templatedName, templateProblem } from '../../../rules/creature/templates';
import type { Content } from '../../../rules/points/building';
import { withTemplate } from '../../templates/printed';
import { withChanges } from '../following';
import { racialAdjustments } from '../race';
import { inHumanoidForm } from '../templated/were-forms';
import { chanceFrom } from '../../npcs/chance';
import { withGear } from '../../npcs/monster-gear';
import { choosePowers } from '../../npcs/powers';
import { monsterNamed } from '..';
import { withDomains } from './domains';
import * as classLevels from './class-levels';
import { chooseFeats, featCount } from './feats';
import { sizeAt, typeOfHitDice, withHitDice } from './hit-dice';
import { ratingOf, totalRating, type Rating, type Taken } from './rating';
import { ownSkills, skillPointsFor, withSkillPoints } from './skills';

export interface Improved {
  name: string;
  sheet: Sheet;
  /** The feats and ability increases that it was given, by the DM or in the DM's place. */
  feats: string[];
  increases: Partial<Record<Ability, number>>;
  /** How many of each it has earned. */
  earned: { feats: number; increases: number };
  /** For each of the plan's classes. */
  associated: boolean[];
  /** What its Challenge Rating is made of. */
  rating: Rating;
}

const MOST_HIT_DICE = 200;

function takenClasses(sheet: Sheet, { levels = [] }: Improvement, content: Content): Taken[] {
  return levels.map(({ name, count, associated }) => {
    const characterClass = content.classes.get(name) ?? refuse(`This campaign has no class “${name}”.`);
    const { maxLevel = 100, name: title } = characterClass;
    if ((sheet.abilities.int ?? 0) < 3) refuse('It needs an Intelligence of 3 or more to take class levels.');
    if (
      classLevels.levelsIn(sheet, characterClass) + sumBy(levels, (each) => (each.name === name ? each.count : 0)) >
      maxLevel
    )
      refuse(`${title} has only ${maxLevel} levels.`);
    return { characterClass, count, associated: associated ?? classLevels.isAssociated(sheet, characterClass) };
  });
}

function checkGrowth(sheet: Sheet, { hitDice = sheet.racialHitDice, size = sheet.size }: Improvement): void {
  if (hitDice > sheet.racialHitDice && sheet.racialHitDice === 0)
    refuse('It has no Hit Dice of its own kind, so give it class levels.');
  if (hitDice < sheet.racialHitDice)
    refuse(`It has ${fraction(sheet.racialHitDice)} Hit Dice already, and cannot lose any.`);
  if (hitDice > MOST_HIT_DICE) refuse(`A creature has at most ${MOST_HIT_DICE} Hit Dice.`);
  if (sizes.indexOf(size) < sizes.indexOf(sheet.size)) refuse('Advancing cannot make it smaller.');
}

/** A class's, or else the creature's own best. */
const prioritiesOf = (sheet: Sheet, [first]: Taken[]): Ability[] =>
  (first
    ? classLevels.prioritiesOf(first.characterClass)
    : abilities.toSorted((one, other) => (sheet.abilities[other] ?? 0) - (sheet.abilities[one] ?? 0))
  ).filter((ability) => sheet.abilities[ability] !== null && (ability !== 'int' || (sheet.abilities.int ?? 0) > 2));

/** The scores before race. Undefined keeps the creature's own. */
function rolledScores(
  sheet: Sheet,
  { scores }: Improvement,
  taken: Taken[],
): Partial<Record<Ability, number>> | undefined {
  if (typeof scores === 'object') return scores;
  const isPlain = sheet.racialHitDice === hitDiceOf(sheet) || hitDiceOf(sheet) <= 1;
  const array =
    scores ??
    (taken.length === 0 || !isPlain
      ? 'own'
      : taken.every(({ characterClass }) => characterClass.kind === 'npc')
        ? 'nonelite'
        : 'elite');
  if (array === 'own') return undefined;
  return Object.fromEntries(
    prioritiesOf(sheet, taken).map((ability, place) => [ability, classLevels.scoreArrays[array][place]]),
  );
}

function withScores(sheet: Sheet, to: (score: number, ability: Ability) => number, rules: Ruleset): Sheet {
  return withChanges(
    sheet,
    { abilities: mapValues(sheet.abilities, (score, ability) => (score === null ? null : to(score, ability))) },
    rules,
  );
}

function increasesFor(sheet: Sheet, plan: Improvement, earned: number, best: Ability = 'str') {
  const increases = mapValues(plan.increases ?? {}, (points = 0) => points);
  const spent = sumBy(Object.values(increases), Number);
  if (spent > earned) refuse(`It has earned ${plural(earned, 'ability point')}, and ${spent} are spent.`);
  for (const ability of abilities)
    if (increases[ability] && sheet.abilities[ability] === null) refuse(`It has no ${statNames[ability]} score.`);
  return plan.increases || earned === 0 ? increases : { [best]: earned };
}

function withSkills(before: Sheet, grown: Sheet, taken: Taken[], rules: Ruleset): Sheet {
  const added = Math.floor(grown.racialHitDice) - Math.ceil(before.racialHitDice);
  let sheet = grown;
  if (added > 0)
    sheet = withSkillPoints(
      sheet,
      skillPointsFor(sheet, typeSkillPoints(typeOfHitDice(sheet)), added),
      ownSkills(sheet),
      added,
      rules,
    );
  taken.forEach(({ characterClass, count }, index) => {
    const shares = count + (index === 0 && hitDiceOf(before) === 0 ? 3 : 0);
    const points = skillPointsFor(sheet, characterClass.skillPoints, shares);
    sheet = withSkillPoints(sheet, points, classLevels.skillsOfClass(characterClass), shares, rules);
  });
  return sheet;
}

function titleOf(name: string, base: Sheet, sheet: Sheet, taken: Taken[]): string {
  const classes = [...new Set(taken.map(({ characterClass }) => characterClass))].map(
    (each) => `${each.name} ${classLevels.levelsIn(sheet, each)}`,
  );
  const isGrown = sheet.racialHitDice > base.racialHitDice;
  return [name, classes.join('/'), isGrown && `(${sheet.racialHitDice} HD)`].filter(Boolean).join(' ');
}

function trained(name: string, base: Sheet, plan: Improvement, content: Content, rules: Ruleset): Improved {
  checkGrowth(base, plan);
  const { hitDice = base.racialHitDice, size = sizeAt(base, hitDice) } = plan;
  const taken = takenClasses(base, plan, content);
  const replaced = taken.length > 0 && hitDice === base.racialHitDice && classLevels.givesWayToClass(base, rules);
  const rolled = rolledScores(base, plan, taken);
  const adjustments = racialAdjustments(base, monsterNamed(base.monster ?? '')?.block);
  const scored = withScores(
    base,
    (score, key) =>
      rolled?.[key] ? Math.max(key === 'int' ? Math.min(3, score) : 1, rolled[key] + adjustments[key]) : score,
    rules,
  );
  const start = replaced ? classLevels.withoutHitDie(scored, rules) : scored;
  let sheet = hitDice > base.racialHitDice || size !== base.size ? withHitDice(start, hitDice, size, rules) : start;
  const slots: string[][] = [];
  for (const { characterClass, count } of taken) {
    const from = classLevels.levelsIn(sheet, characterClass);
    slots.push(...classLevels.bonusFeatSlots(characterClass, from, from + count));
    sheet = classLevels.withLevels(sheet, characterClass, count, rules);
  }
  const earned = Math.floor(hitDiceOf(sheet) / 4) - Math.floor(hitDiceOf(start) / 4);
  const increases = increasesFor(sheet, plan, earned, prioritiesOf(sheet, taken)[0]);
  sheet = withScores(sheet, (score, ability) => score + (increases[ability] ?? 0), rules);
  for (const { characterClass } of taken) {
    sheet = withDomains(sheet, characterClass, plan.domains ?? [], chanceFrom(plan.seed ?? 0), rules);
    sheet = classLevels.withSpells(sheet, characterClass, classLevels.innateLevels(start, characterClass), rules);
  }
  if (taken.some(({ characterClass }) => characterClass.manifesting)) {
    const stats = rules.derive(classLevels.asMonster(sheet), rules);
    sheet = { ...sheet, powersKnown: choosePowers(stats, chanceFrom(plan.seed ?? 0), sheet.powersKnown) };
  }
  const racial = replaced ? (content.races.get(base.race)?.bonusFeats ?? 0) : 0;
  slots.push(...Array.from({ length: featCount(sheet) - featCount(start) + racial }, () => []));
  const feats = chooseFeats(sheet, slots, plan.feats ?? [], taken[0]?.characterClass.casting === 1, content);
  sheet = withSkills(start, withChanges(sheet, { feats: [...sheet.feats, ...feats] }, rules), taken, rules);
  const rating = ratingOf(base, plan, taken, replaced).filter(([, amount]) => amount > 0);
  return {
    name: titleOf(name, base, sheet, taken),
    sheet: { ...sheet, cr: base.cr === null && !replaced ? null : totalRating(rating) },
    feats,
    increases,
    earned: { feats: slots.length, increases: earned },
    associated: taken.map(({ associated }) => associated),
    rating: base.cr === null && !replaced ? [] : rating,
  };
}

/**
 * A monster with more Hit Dice, then class levels, then templates, then the gear that its levels are worth. Whatever the plan leaves open is chosen for it, the
 * same way every time. It is refused, with the reason, if the monster cannot take what is asked.
 */
export function improve(monster: { name: string; sheet: Sheet }, plan: Improvement, rules: Ruleset): Improved {
  const content = contentFor(rules, classLevels.asMonster(monster.sheet));
  const base = inHumanoidForm(monster, (name) => monsterNamed(name)?.sheet);
  const made = trained(base.name, base.sheet, plan, content, rules);
  for (const name of plan.templates ?? []) {
    const template = content.templates.get(name) ?? refuse(`This campaign has no template “${name}”.`);
    const problem =
      template.animal && !monsterNamed(template.animal)
        ? `The bestiary has no “${template.animal}”.`
        : templateProblem(template, made.sheet);
    if (problem) refuse(`${template.name}: ${problem}`);
    const before = made.sheet.cr ?? 0;
    made.sheet = withTemplate(made.sheet, template, rules);
    made.name = templatedName(template, made.name);
    const gain = (made.sheet.cr ?? 0) - Math.floor(before);
    if (template.corpse) made.rating = [[template.name, made.sheet.cr ?? 0]];
    else if (made.sheet.cr !== before) made.rating.push([template.name, gain]);
  }
  const taken = takenClasses(base.sheet, plan, content);
  if (taken.length > 0 && plan.gear !== false && made.sheet.abilities.int !== null)
    made.sheet = withGear(made.sheet, taken, chanceFrom(plan.seed ?? 0), rules);
  return { ...made, name: made.name.slice(0, 200) };
}
