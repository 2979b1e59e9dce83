import { armorCheckSkills, skillNamed } from '../../../model/tables/skills';
import { stack, term } from '../../../engine/stacking';
import type { Term } from '../../../model/breakdown';
import type { Flag } from '../../../model/flags';
import type { Included, Sheet } from '../../../model/sheet';
import {
  abilityModifier,
  bySize,
  GRAPPLE_MODIFIERS,
  saves,
  SIZE_MODIFIERS,
  type Ability,
} from '../../../model/vocabulary';
import {
  checkPenalty,
  dexterityLimit,
  isSlowing,
  printedLoad,
  slowing,
  type Carried,
} from '../../creature/statistics/load';
import { saveAbilities } from '../../creature/statistics/numbers';
import { abilityTags, checkPenaltyTimes, jumpModifier } from '../../creature/statistics/skills';
import { withEnhancementsBound } from '../../creature/statistics/worn';
import { hitPoints, type HitDie, type SheetDraft, type Step, type TakenFeat } from '../../points/building';
import { skillsFor, synergyBonuses } from './skills';
import { baseTerms, betterOf, sum, termFrom } from './steps';

export const totalOf = (included: readonly Included[]): number =>
  stack(included.map(({ amount, label = '', type }) => term(amount, label, type))).total;

const modifier = ({ abilities }: Sheet, ability: Ability) => abilityModifier(abilities[ability]);

/** Keeps the terms for the figure's breakdown, and returns their sum. */
export function itemise(sheet: Sheet, figure: string, terms: Term[]): number {
  (sheet.parts ??= {})[figure] = terms.filter(({ amount }) => amount !== 0);
  return sum(terms);
}

/** A bonus that a sheet declares for hit points or base attack would be added on top, so these hold theirs undeclared. */
function withdraw({ sheet, bonus }: SheetDraft, stat: 'hp' | 'bab'): number {
  const total = bonus(stat);
  sheet.included = sheet.included.filter((each) => each.stat !== stat || each.when);
  return total;
}

function totalHitPoints(draft: SheetDraft, feats: readonly TakenFeat[]): void {
  const { sheet, steps, rules } = draft;
  const rolled = (dice: HitDie[]) =>
    rules.figure(hitPoints, { ...draft, dice, constitution: sheet.abilities.con ?? 10 });
  let dice = steps.map(({ record, level }) => {
    const { name, hitDie } = betterOf(draft, level);
    return { className: name, sides: hitDie, rolled: record.hitPoints, full: level === 1 };
  });
  const terms = [...rolled(dice).terms];
  for (const { feat, level } of feats) {
    if (!feat?.fullHitDie) continue;
    const before = rolled(dice).total;
    dice = dice.map((die, index) => (index === level - 1 ? { ...die, full: true } : die));
    terms.push(termFrom(rolled(dice).total - before, feat.name, feat));
  }
  sheet.hp = Math.max(1, itemise(sheet, 'maxHp', terms) + withdraw(draft, 'hp'));
}

function totalArmorClass({ sheet }: SheetDraft, carried: Carried, flags: readonly Flag[]): void {
  const bonuses = sheet.included
    .filter(({ stat, when }) => stat === 'ac' && !when)
    .map(({ amount, type }) => term(amount, '', type));
  const worn = { armor: carried.armorBonus, shield: carried.shieldBonus };
  const always = withEnhancementsBound(bonuses, worn);
  const dexterity = Math.min(modifier(sheet, 'dex'), sheet.maxDex ?? Infinity);
  const agile =
    Math.max(0, dexterity) + stack(always.filter(({ type, amount }) => type === 'dodge' && amount > 0)).total;
  sheet.ac = 10 + bySize(SIZE_MODIFIERS, sheet.size) + dexterity + stack(always).total;
  sheet.touch = sheet.ac - stack(always.filter(({ type = '' }) => /armor|shield/.test(type))).total;
  sheet.flatFooted = flags.includes('keeps-dexterity') ? sheet.ac : sheet.ac - agile;
}

function totalSpeed({ sheet, race, bonus }: SheetDraft, slowed: boolean): void {
  const bonuses = sheet.included.filter(({ stat, when }) => stat === 'speed' && !when);
  const terms = bonuses.map(({ amount, type }) => term(amount, '', type));
  sheet.speed = itemise(sheet, 'speed', [term(race.speed, race.name)]) + bonus('speed');
  if (slowed) sheet.speed += slowing(race.speed, terms).amount;
}

function totalSkills(draft: SheetDraft, penalty: number): void {
  const { sheet, steps } = draft;
  const { ranks } = steps.at(-1) as Step;
  const include = ({ amount, label, rule }: Term, when: string[]) =>
    amount !== 0 && sheet.included.push({ stat: 'skills', amount, label, when, ...(rule && { rule }) });
  for (const { term, when } of synergyBonuses(draft, ranks)) include(term, when);
  for (const skill of armorCheckSkills)
    include(term(-penalty * checkPenaltyTimes(skill), 'Armor check penalty'), [skill]);
  include(term(jumpModifier(sheet.speed), 'Speed'), ['jump']);
  const bonuses = sheet.included.filter(({ stat }) => stat === 'skills');
  for (const [skill, ability] of skillsFor(draft)) {
    const known = skillNamed(skill);
    const held = Math.floor(ranks.get(skill) ?? 0);
    const named = bonuses.some(({ when, amount }) => amount > 0 && when?.length === 1 && when[0] === skill);
    if (skill === 'speak language' || (held === 0 && (!named || known?.trainedOnly))) continue;
    const tags = [skill, known?.name, ...abilityTags(ability)];
    sheet.skills[skill] =
      itemise(sheet, `skill:${skill}`, [term(held, 'Ranks')]) +
      (ability ? modifier(sheet, ability) : 0) -
      (skill === 'hide' ? bySize(GRAPPLE_MODIFIERS, sheet.size) : 0) +
      totalOf(bonuses.filter(({ when = [] }) => when.every((tag) => tags.includes(tag))));
  }
}

/** Adds up every total, once the scores and the included bonuses are known. */
export function addUp(draft: SheetDraft, feats: readonly TakenFeat[], carried: Carried, flags: readonly Flag[]): void {
  const { sheet, steps, bonus } = draft;
  sheet.bab = itemise(sheet, 'bab', baseTerms(draft, 'bab', steps.length)) + withdraw(draft, 'bab');
  for (const save of saves) {
    const base = itemise(sheet, save, baseTerms(draft, save, steps.length));
    sheet[save] = base + modifier(sheet, saveAbilities[save]) + bonus(save, 'saves');
  }
  sheet.initiative = modifier(sheet, 'dex') + bonus('initiative', 'checks');
  totalHitPoints(draft, feats);
  const load = printedLoad(sheet, carried);
  const maxDex = dexterityLimit(carried, load);
  if (maxDex < Infinity) sheet.maxDex = maxDex;
  totalArmorClass(draft, carried, flags);
  totalSpeed(draft, isSlowing(carried, load) && !flags.includes('keeps-speed-under-load'));
  totalSkills(draft, checkPenalty(carried, load));
}
