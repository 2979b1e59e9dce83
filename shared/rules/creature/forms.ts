import { mapValues } from 'es-toolkit';
import { skillNamed } from '../../model/tables/skills';
import { stack, term } from '../../engine/stacking';
import { diceText, splitDice } from '../../formula/evaluate';
import type { Creature, Effect } from '../../model/creature';
import { movementOf } from '../../model/movement';
import { modifiersIn } from '../../model/passive-features';
import type { Attack, Blow, Included, Sheet } from '../../model/sheet';
import {
  abilities,
  abilityModifier,
  AS_FORCE,
  bySize,
  GRAPPLE_MODIFIERS,
  physicalAbilities,
  SIZE_MODIFIERS,
  sizes,
  strengthDamage,
  type Ability,
  type BonusType,
  type CreatureType,
  type Modifiable,
} from '../../model/vocabulary';
import { resized } from '../../model/tables/sized-dice';
import { workingEffects } from './antimagic';
import type { Held } from './statistics/printed';

/** The kinds of bonus that come from what is worn. */
// prettier-ignore
const WORN: BonusType[] = ['armor', 'armor (helmet)', 'armor enhancement', 'shield', 'shield enhancement', 'natural armor enhancement', 'competence', 'deflection', 'enhancement', 'insight', 'luck', 'resistance'];
const HANDED: CreatureType[] = ['Fey', 'Giant', 'Humanoid', 'Monstrous Humanoid', 'Outsider'];

export const wearsGear = ({ type }: Sheet): boolean => HANDED.includes(type);

export const presentForm = (creature: Pick<Creature, 'effects'>): Sheet | undefined =>
  workingEffects(creature).findLast((effect) => effect.form)?.form;

/** Gear melds into a form that has no hands, and does nothing. */
export function isMelded(creature: Creature): boolean {
  const form = presentForm(creature);
  return !!form && !wearsGear(form);
}

/** Magic that makes a creature larger does not stack, so an effect that enlarges it waits while a form has done so. */
export function effectsInForce(creature: Creature): Effect[] {
  const form = presentForm(creature);
  const growth = form ? sizes.indexOf(form.size) - sizes.indexOf(creature.sheet.size) : 0;
  if (growth <= 0) return workingEffects(creature);
  const enlarges = ({ features }: Effect) =>
    modifiersIn(features).some(({ stat, amount }) => stat === 'size' && Number(amount) > 0);
  return workingEffects(creature).filter((effect) => !enlarges(effect));
}

/** How a creature's feats have it use natural weapons. */
export interface Training {
  finesse: boolean;
  secondaryPenalty: number;
}

const modifierOf = (sheet: Sheet, ability: Ability) => abilityModifier(sheet.abilities[ability]);
const sizeBonus = ({ size }: Sheet) => bySize(SIZE_MODIFIERS, size);

const held = (included: readonly Included[], ...stats: Modifiable[]): number =>
  stack(
    included
      .filter(({ stat, when }) => stats.includes(stat) && !when)
      .map(({ amount, label, type }) => term(amount, label ?? '', type)),
  ).total;

/** What a figure holds in a situation, such as with one weapon or for one skill. */
const heldFor = ({ included }: Sheet, stat: Modifiable, ...tags: string[]): number =>
  held(
    included.flatMap(({ when = [], ...each }) => (when.every((tag) => tags.includes(tag)) ? each : [])),
    stat,
  );

const isNatural = ({ type }: Included) => type === 'natural armor';
const isArmor = ({ type = 'untyped' }: Included) => /armor|shield/.test(type);

/** The form's hide takes the place of its own, and what it still wears goes on top. `now` has the new body. */
function armorClasses(own: Sheet, now: Sheet, form: Sheet) {
  const agility = (sheet: Sheet) => Math.min(modifierOf(sheet, 'dex'), sheet.maxDex ?? Infinity);
  const aura = (sheet: Sheet) =>
    held(
      sheet.included.filter((each) => !isArmor(each)),
      'ac',
    );
  const touch = own.touch + sizeBonus(now) - sizeBonus(own) + agility(now) - agility(own) + aura(now) - aura(own);
  const hide =
    form.ac -
    form.touch -
    held(
      form.included.filter((each) => isArmor(each) && !isNatural(each)),
      'ac',
    );
  const worn = wearsGear(form) ? own.ac - own.touch - held(own.included.filter(isNatural), 'ac') : 0;
  const ac = touch + hide + worn;
  const dodge = held(
    now.included.filter(({ type }) => type === 'dodge'),
    'ac',
  );
  const uncanny = own.flatFooted === own.ac && agility(own) > 0;
  const included: Included[] =
    hide > 0 ? [...now.included, { stat: 'ac', amount: hide, type: 'natural armor' }] : now.included;
  return { ac, touch, flatFooted: uncanny ? ac : ac - Math.max(0, agility(now)) - dodge, included };
}

/** One sheet's attacks as another body makes them. The training in them is the wielder's, not the form's. */
function refitted(
  from: Sheet,
  to: Sheet,
  kept: (attack: Attack) => boolean,
  offset: number,
  [was, is]: [Training, Training],
) {
  const abilityOf = ({ ability, range, natural }: Attack): Ability => {
    const nimble = natural && was.finesse && modifierOf(from, 'dex') > modifierOf(from, 'str');
    return ability ?? (range === 'ranged' || nimble ? 'dex' : 'str');
  };
  const skill = (sheet: Sheet, attack: Attack) =>
    sheet.bab +
    sizeBonus(sheet) +
    modifierOf(sheet, abilityOf(attack)) +
    heldFor(sheet, 'attack', `with ${attack.weapon.kind}`);
  const bonusOf = (attack: Attack, printed: number) => {
    const lesser = attack.natural && printed - skill(from, attack) <= was.secondaryPenalty;
    return (
      printed + skill(to, attack) - skill(from, attack) + (lesser ? is.secondaryPenalty - was.secondaryPenalty : 0)
    );
  };
  const damageOf = (attack: Attack, printed: string, strength = attack.strength) => {
    const share = strength ?? (attack.range === 'melee' && !attack.touch ? 1 : 0);
    const might = (sheet: Sheet) => strengthDamage(modifierOf(sheet, 'str'), share) + held(sheet.included, 'damage');
    const { dice, fixed } = splitDice(printed);
    const sized = dice.map((each, index) => (index === 0 ? resized(each, from.size, to.size) : each));
    return [...sized.map(diceText), fixed + might(to) - might(from)].join('+').replace('+-', '-');
  };
  const attacks = from.attacks.filter(kept);
  const refit = (blow: Blow): Blow[] => {
    const attack = from.attacks[blow.attack] as Attack;
    if (!kept(attack)) return [];
    const damage = blow.damage && damageOf(attack, blow.damage, blow.strength);
    return [{ ...blow, attack: offset + attacks.indexOf(attack), bonus: bonusOf(attack, blow.bonus), damage }];
  };
  return {
    attacks: attacks.map((attack) => ({
      ...attack,
      ...(attack.natural && { ability: abilityOf(attack) }),
      bonus: bonusOf(attack, attack.bonus),
      damage: attack.damage && damageOf(attack, attack.damage),
    })),
    routines: from.routines.map((routine) => routine.flatMap(refit)).filter((routine) => routine.length > 0),
  };
}

/** The form's natural weapons, after the creature's own weapons if the form has hands for them. */
function armament(
  own: Sheet,
  now: Sheet,
  form: Sheet,
  training: [Training, Training],
): Pick<Sheet, 'attacks' | 'routines'> {
  const weapons = refitted(own, now, ({ natural }) => !natural && wearsGear(form), 0, training);
  const natural = refitted(form, now, (attack) => attack.natural, weapons.attacks.length, training);
  const attacks = [...weapons.attacks, ...natural.attacks];
  // Once any routine is printed none is implied, so a weapon needs its own.
  const implied = weapons.attacks.map(({ bonus }, attack) =>
    [0, 5, 10, 15].filter((step) => step === 0 || now.bab > step).map((step) => ({ attack, bonus: bonus - step })),
  );
  const spelledOut = weapons.routines.length === 0 && natural.routines.length > 0;
  return { attacks, routines: [...(spelledOut ? implied : weapons.routines), ...natural.routines] };
}

/** Whether a bonus that a sheet declares outlasts its body, and the melding of its gear if the form has no hands. */
function outlasts({ stat, type, amount, when }: Included, form: Sheet): boolean {
  const hampers = amount < 0 && (stat === 'attack' || stat === 'skills');
  if ((type && WORN.includes(type)) || hampers || when?.includes(AS_FORCE)) return wearsGear(form);
  return type !== 'racial' && type !== 'natural armor' && !isPhysical(stat) && stat !== 'speed';
}

const isPhysical = (stat: Modifiable) => physicalAbilities.some((ability) => ability === stat);

/** The new size and scores, with the bonuses that the creature keeps and those of the form's race. */
function embodied(own: Sheet, kept: Sheet, form: Sheet): Sheet {
  const included = [
    ...kept.included.filter((each: Held) => each.ofFeature || outlasts(each, form)),
    ...Object.entries(form.racial?.skills ?? {}).map(([skill, amount]): Included => ({
      stat: 'skills',
      type: 'racial',
      amount,
      when: [skill],
    })),
  ];
  const guise = form.asForm === 'guise';
  const scores = { ...own.abilities };
  for (const ability of abilities) {
    const source =
      isPhysical(ability) && form.asForm !== 'likeness' && !(guise && own.abilities[ability] === null) ? form : own;
    const score = source.abilities[ability];
    scores[ability] = score && score - held(source.included, ability) + held(included, ability);
  }
  const maxDex = wearsGear(form) ? own.maxDex : undefined;
  return {
    ...kept,
    size: form.size,
    type: (form.asForm ? own : form).type,
    subtypes: (form.asForm ? own : form).subtypes,
    abilities: scores,
    included,
    maxDex,
  };
}

/**
 * The sheet of a creature in another body. It keeps its mind, hit points, base attack bonus, base saves, class features
 * and magic. `kept` is its own sheet with only the feats, features and powers that it has in the form. `training` is the
 * form's and then its own.
 */
export function inForm(own: Sheet, kept: Sheet, form: Sheet, training: [Training, Training]): Sheet {
  const now = embodied(own, kept, form);
  const gain = (ability: Ability) => modifierOf(now, ability) - modifierOf(own, ability);
  const save = (stat: 'fort' | 'ref' | 'will', ability: Ability) =>
    own[stat] + gain(ability) + held(now.included, stat, 'saves') - held(own.included, stat, 'saves');
  const bulk = bySize(GRAPPLE_MODIFIERS, now.size) - bySize(GRAPPLE_MODIFIERS, own.size);
  return {
    ...now,
    ...armorClasses(own, now, form),
    ...armament(own, now, form, training),
    ...movementOf(form),
    space: form.space,
    reach: form.reach,
    speed: form.speed + held(now.included, 'speed'),
    grapple: form.grapple === null ? null : undefined,
    fort: save('fort', 'con'),
    ref: save('ref', 'dex'),
    will: save('will', 'wis'),
    initiative:
      own.initiative +
      gain('dex') +
      held(now.included, 'initiative', 'checks') -
      held(own.included, 'initiative', 'checks'),
    skills: mapValues(own.skills, (total, skill) => {
      const ability = skillNamed(skill)?.ability;
      // A stat block's totals hold its racial bonuses without declaring them.
      const declared = heldFor(now, 'skills', skill) - heldFor(own, 'skills', skill) - (own.racial?.skills[skill] ?? 0);
      return total + declared + (ability ? gain(ability) : 0) - (skill === 'hide' ? bulk : 0);
    }),
    powers: [...kept.powers, ...form.powers],
    spellLike: [...kept.spellLike, ...form.spellLike],
  };
}
