import { armorCheckSkills, skillNamed } from '../../../model/tables/skills';
import { stack, term } from '../../../engine/stacking';
import type { Term } from '../../../model/breakdown';
import type { Included, Sheet } from '../../../model/sheet';
import {
  abilityModifier,
  bySize,
  GRAPPLE_MODIFIERS,
  saves,
  SIZE_MODIFIERS,
  type Ability,
} from '../../../model/vocabulary';
import { saveAbilities } from '../../creature/statistics/numbers';
import { abilityTags } from '../../creature/statistics/skills';
import { hitPoints, type HitDie, type SheetDraft, type Step, type TakenFeat } from '../../points/building';
import { skillsFor, synergyBonuses } from './skills';
import { baseTerms, sum, termFrom } from './steps';

export const totalOf = (included: readonly Included[]): number =>
  stack(included.map(({ amount, type }) => term(amount, '', type))).total;

const modifier = ({ abilities }: Sheet, ability: Ability) => abilityModifier(abilities[ability]);

/** Keeps the terms for the figure's breakdown, and returns their sum. */
export function itemise(sheet: Sheet, figure: string, terms: Term[]): number {
  (sheet.parts ??= {})[figure] = terms.filter(({ amount }) => amount !== 0);
  return sum(terms);
}

function totalHitPoints(draft: SheetDraft, feats: readonly TakenFeat[]): void {
  const { sheet, steps, rules } = draft;
  const rolled = (dice: HitDie[]) =>
    rules.figure(hitPoints, { ...draft, dice, constitution: sheet.abilities.con ?? 10 });
  let dice = steps.map(({ characterClass: { name, hitDie }, record, level }) => ({
    className: name,
    sides: hitDie,
    rolled: record.hitPoints,
    full: level === 1,
  }));
  const terms = [...rolled(dice).terms];
  for (const { feat, level } of feats) {
    if (!feat?.fullHitDie) continue;
    const before = rolled(dice).total;
    dice = dice.map((die, index) => (index === level - 1 ? { ...die, full: true } : die));
    terms.push(termFrom(rolled(dice).total - before, feat.name, feat));
  }
  // A sheet's hit points hold no declared bonuses, so those become parts of the total.
  const isHeld = ({ stat, when }: Included) => stat === 'hp' && !when;
  const held = sheet.included
    .filter(isHeld)
    .map((each) => ({ ...termFrom(each.amount, each.label ?? 'Bonus', each), type: each.type }));
  sheet.included = sheet.included.filter((each) => !isHeld(each));
  for (const { type, lost, ...part } of stack(held).terms) if (!lost) terms.push(part);
  sheet.hp = Math.max(1, itemise(sheet, 'maxHp', terms));
}

function totalArmorClass({ sheet, bonus }: SheetDraft): void {
  const always = sheet.included.filter(({ stat, when }) => stat === 'ac' && !when);
  const dexterity = Math.min(modifier(sheet, 'dex'), sheet.maxDex ?? Infinity);
  const agile = Math.max(0, dexterity) + totalOf(always.filter(({ type, amount }) => type === 'dodge' && amount > 0));
  sheet.ac = 10 + bySize(SIZE_MODIFIERS, sheet.size) + dexterity + bonus('ac');
  sheet.touch = sheet.ac - totalOf(always.filter(({ type = '' }) => /armor|shield/.test(type)));
  sheet.flatFooted = sheet.features.some(({ id }) => id === 'uncanny-dodge') ? sheet.ac : sheet.ac - agile;
}

function totalSpeed({ sheet, race, burden, bonus }: SheetDraft): void {
  const full =
    race.speed +
    totalOf(sheet.included.filter(({ stat, when, type }) => stat === 'speed' && !when && type !== 'enhancement'));
  const burdened = burden.load !== 'light' || burden.armor === 'medium' || burden.armor === 'heavy';
  const slowed =
    burdened && !sheet.features.some(({ id }) => id === 'steady-pace') ? Math.ceil((full * 2) / 15) * 5 - full : 0;
  sheet.speed = itemise(sheet, 'speed', [term(race.speed, race.name), term(slowed, 'Armor or load')]) + bonus('speed');
}

function totalSkills(draft: SheetDraft): void {
  const { sheet, burden, steps } = draft;
  const { ranks } = steps.at(-1) as Step;
  const include = ({ amount, label, rule }: Term, when: string[]) =>
    amount !== 0 && sheet.included.push({ stat: 'skills', amount, label, when, ...(rule && { rule }) });
  for (const { term, when } of synergyBonuses(draft, ranks)) include(term, when);
  for (const skill of armorCheckSkills)
    include(term(burden.checkPenalty * (skill === 'swim' ? 2 : 1), 'Armor check penalty'), [skill]);
  const paces = Math.trunc((sheet.speed - 30) / 10);
  include(term(paces * (paces < 0 ? 6 : 4), 'Speed'), ['jump']);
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
export function addUp(draft: SheetDraft, feats: readonly TakenFeat[]): void {
  const { sheet, steps, bonus } = draft;
  sheet.bab = itemise(sheet, 'bab', baseTerms(draft, 'bab', steps.length));
  for (const save of saves) {
    const base = itemise(sheet, save, baseTerms(draft, save, steps.length));
    sheet[save] = base + modifier(sheet, saveAbilities[save]) + bonus(save, 'saves');
  }
  sheet.initiative = modifier(sheet, 'dex') + bonus('initiative', 'checks');
  totalHitPoints(draft, feats);
  totalArmorClass(draft);
  totalSpeed(draft);
  totalSkills(draft);
}
