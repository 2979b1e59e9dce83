import { mapValues, omit } from 'es-toolkit';
import { skillNamed } from '../../model/tables/skills';
import { stack, term } from '../../engine/stacking';
import { diceText, splitDice } from '../../formula/evaluate';
import type { Creature, Effect } from '../../model/creature';
import { featureName } from '../../model/feature-text';
import { movementOf } from '../../model/movement';
import { modifiersIn } from '../../model/passive-features';
import type { Power } from '../../model/power';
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
  type CreatureType,
  type Modifiable,
} from '../../model/vocabulary';
import { resized } from '../../model/tables/sized-dice';

/** The special attacks that a sheet lists among its features. */
export const BODILY_ATTACK = /^(improved grab|pounce|rake|rend|constrict|powerful charge|trample|trip)\b/;
const RACIAL_SENSE = /^(scent|darkvision|low-light vision|blindsense|blindsight|tremorsense|stability|ferocity)\b/;
/** The kinds of bonus that come from what is worn. */
const WORN = /^(armor|shield|deflection|resistance|enhancement|competence|natural armor enhancement)/;
const HANDED: CreatureType[] = ['Fey', 'Giant', 'Humanoid', 'Monstrous Humanoid', 'Outsider'];

export const isBrute = ({ type }: Sheet): boolean => type === 'Animal' || type === 'Ooze' || type === 'Vermin';
export const wearsGear = ({ type }: Sheet): boolean => HANDED.includes(type);

export const presentForm = ({ effects }: Pick<Creature, 'effects'>): Sheet | undefined =>
  effects.findLast((effect) => effect.form)?.form;

/** Gear melds into a form that has no hands, and does nothing. */
export function isMelded(creature: Creature): boolean {
  const form = presentForm(creature);
  return !!form && !wearsGear(form);
}

/** Magic that makes a creature larger does not stack, so an effect that enlarges it waits while a form has done so. */
export function effectsInForce(creature: Creature): Effect[] {
  const form = presentForm(creature);
  const growth = form ? sizes.indexOf(form.size) - sizes.indexOf(creature.sheet.size) : 0;
  if (growth <= 0) return creature.effects;
  const enlarges = ({ features }: Effect) =>
    modifiersIn(features).some(({ stat, amount }) => stat === 'size' && Number(amount) > 0);
  return creature.effects.filter((effect) => !enlarges(effect));
}

/** Most stat blocks' powers do not say what they are, so venom and whatever a plain beast does count too. */
export const isExtraordinary = ({ origin, key }: Power, sheet: Sheet): boolean =>
  origin ? origin === 'extraordinary' : isBrute(sheet) || key === 'poison' || key === 'blood-drain';

const modifierOf = (sheet: Sheet, ability: Ability) => abilityModifier(sheet.abilities[ability]);
const sizeBonus = ({ size }: Sheet) => bySize(SIZE_MODIFIERS, size);
const has = ({ feats }: Sheet, feat: string) => feats.some((each) => each.toLowerCase() === feat);

const held = (included: readonly Included[], ...stats: Modifiable[]): number =>
  stack(
    included
      .filter(({ stat, when }) => stats.includes(stat) && !when)
      .map(({ amount, label, type }) => term(amount, label ?? '', type)),
  ).total;

const heldFor = ({ included }: Sheet, skill: string): number =>
  held(
    included
      .filter(({ when }) => when?.length === 1 && when[0] === skill)
      .map((each) => ({ ...each, when: undefined })),
    'skills',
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

/** One sheet's attacks as another body makes them. Weapon Focus and Multiattack are the wielder's, not the form's. */
function refitted(from: Sheet, to: Sheet, kept: (attack: Attack) => boolean, offset: number) {
  const abilityOf = ({ ability, range, natural }: Attack): Ability => {
    const nimble = natural && has(from, 'weapon finesse') && modifierOf(from, 'dex') > modifierOf(from, 'str');
    return ability ?? (range === 'ranged' || nimble ? 'dex' : 'str');
  };
  const skill = (sheet: Sheet, attack: Attack) =>
    sheet.bab +
    sizeBonus(sheet) +
    modifierOf(sheet, abilityOf(attack)) +
    held(sheet.included, 'attack') +
    Number(has(sheet, `weapon focus (${attack.name.toLowerCase().replace(/s$/, '')})`));
  const secondary = (sheet: Sheet) => (has(sheet, 'multiattack') ? -2 : -5);
  const bonusOf = (attack: Attack, printed: number) => {
    const lesser = attack.natural && printed - skill(from, attack) <= secondary(from);
    return printed + skill(to, attack) - skill(from, attack) + (lesser ? secondary(to) - secondary(from) : 0);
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
function armament(own: Sheet, now: Sheet, form: Sheet): Pick<Sheet, 'attacks' | 'routines'> {
  const weapons = refitted(own, now, ({ natural }) => !natural && wearsGear(form), 0);
  const natural = refitted(form, now, (attack) => attack.natural, weapons.attacks.length);
  const attacks = [...weapons.attacks, ...natural.attacks];
  // Once any routine is printed none is implied, so a weapon needs its own.
  const implied = weapons.attacks.map(({ bonus }, attack) =>
    [0, 5, 10, 15].filter((step) => step === 0 || now.bab > step).map((step) => ({ attack, bonus: bonus - step })),
  );
  const spelledOut = weapons.routines.length === 0 && natural.routines.length > 0;
  return { attacks, routines: [...(spelledOut ? implied : weapons.routines), ...natural.routines] };
}

/** The form's racial skill bonuses and the bonus feats that the creature lacks. */
function birthright(own: Sheet, { racial }: Sheet): Pick<Sheet, 'feats' | 'included'> {
  const feats = racial?.feats.filter((feat) => !has(own, feat.toLowerCase())) ?? [];
  const included = [
    ...Object.entries(racial?.skills ?? {}).map(([skill, amount]): Included => ({
      stat: 'skills',
      type: 'racial',
      amount,
      when: [skill],
    })),
  ];
  return { feats, included };
}

/** The new size and scores, with what gear that melds into the form no longer gives. */
function embodied(own: Sheet, form: Sheet): Sheet {
  const physical = (stat: Modifiable) => physicalAbilities.some((ability) => ability === stat);
  const included = own.included.filter((each) => {
    const worn = WORN.test(each.type ?? '') || each.label === 'Armor check penalty' || each.when?.includes(AS_FORCE);
    if (worn) return wearsGear(form);
    if (each.stat === 'skills' && each.type === 'racial') return false;
    return !isNatural(each) && !physical(each.stat) && each.stat !== 'speed';
  });
  const scores = { ...own.abilities };
  for (const ability of abilities) {
    const source = physical(ability) ? form : own;
    const score = source.abilities[ability];
    scores[ability] = score && score - held(source.included, ability) + held(included, ability);
  }
  const maxDex = wearsGear(form) ? own.maxDex : undefined;
  const born = birthright(own, form);
  return {
    ...own,
    size: form.size,
    type: form.type,
    subtypes: form.subtypes,
    abilities: scores,
    feats: [...own.feats, ...born.feats],
    included: [...included, ...born.included],
    maxDex,
  };
}

/**
 * The sheet of a creature in another body. It keeps its mind, hit points, base attack bonus, base saves, class features
 * and magic, and loses its own body's weapons, senses and powers of healing.
 */
function inForm(own: Sheet, form: Sheet): Sheet {
  const now = embodied(own, form);
  const gain = (ability: Ability) => modifierOf(now, ability) - modifierOf(own, ability);
  const save = (stat: 'fort' | 'ref' | 'will', ability: Ability) =>
    own[stat] + gain(ability) + held(now.included, stat, 'saves') - held(own.included, stat, 'saves');
  const bulk = bySize(GRAPPLE_MODIFIERS, now.size) - bySize(GRAPPLE_MODIFIERS, own.size);
  return {
    ...now,
    ...armorClasses(own, now, form),
    ...armament(own, now, form),
    ...movementOf(form),
    space: form.space,
    reach: form.reach,
    speed: form.speed + held(now.included, 'speed'),
    grapple: form.grapple === null ? null : undefined,
    fort: save('fort', 'con'),
    ref: save('ref', 'dex'),
    will: save('will', 'wis'),
    initiative: own.initiative + gain('dex') + held(now.included, 'initiative') - held(own.included, 'initiative'),
    skills: mapValues(own.skills, (total, skill) => {
      const ability = skillNamed(skill)?.ability;
      // A stat block's totals hold its racial bonuses without declaring them.
      const declared = heldFor(now, skill) - heldFor(own, skill) - (own.racial?.skills[skill] ?? 0);
      return total + declared + (ability ? gain(ability) : 0) - (skill === 'hide' ? bulk : 0);
    }),
    defenses: omit(own.defenses, ['fastHealing', 'regeneration']),
    features: own.features.filter(
      (feature) => !BODILY_ATTACK.test(featureName(feature)) && !RACIAL_SENSE.test(featureName(feature)),
    ),
    powers: [...own.powers.filter((power) => power.aim === 'self' || !isExtraordinary(power, own)), ...form.powers],
    spellLike: [...own.spellLike, ...form.spellLike],
  };
}

/** The creature's own sheet is never touched, so ending the effect takes the change back. */
export function presentSheet({ sheet, effects }: Pick<Creature, 'sheet' | 'effects'>): Sheet {
  const form = effects.findLast((effect) => effect.form)?.form;
  return form ? inForm(sheet, form) : sheet;
}
