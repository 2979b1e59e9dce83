// A lycanthrope's animal and hybrid forms, made from its humanoid one.
import { mapValues, uniqBy } from 'es-toolkit';
import type { Ruleset } from '../../../engine/ruleset';
import type { Feature } from '../../../model/feature';
import { featuresFrom } from '../../../model/feature-text';
import { extentOf, movementOf, unusualExtent } from '../../../model/movement';
import type { Attack, Sheet } from '../../../model/sheet';
import { physicalAbilities, sizes } from '../../../model/vocabulary';
import { contentFor } from '../../../rules/creature/content';
import { withNaturalWeapons } from '../../templates/natural-weapons';
import { withChanges, withWeaponsKept } from '../following';
import { modifierOf, naturalArmor, reshape } from '../reshape';
import { lycanthropy } from '../special-attacks';

export type WereForm = 'humanoid' | 'animal' | 'hybrid';
export const WERE_SHAPES = 'lycanthrope-alternate-form';
export const WERE_HIDE = 2;

/** From Fine to Colossal. */
const CLAWS = ['1', '1', '1d2', '1d3', '1d4', '1d6', '2d4', '2d6', '3d6'];
const BITES = ['1', '1d2', '1d3', '1d4', '1d6', '1d8', '2d6', '3d6', '4d6'];

const isWorn = ({ stat, type = 'untyped' }: Sheet['included'][number]) => stat === 'ac' && /^(armor|shield)/.test(type);

/** Armor does not change with its wearer. */
function stripped(sheet: Sheet, rules: Ruleset): Sheet {
  const worn = sheet.included.filter((each) => isWorn(each) && !each.when).reduce((sum, { amount }) => sum + amount, 0);
  const freed = Math.max(0, modifierOf(sheet, 'dex') - (sheet.maxDex ?? Infinity));
  return {
    ...sheet,
    ac: sheet.ac - worn + freed,
    touch: sheet.touch + freed,
    flatFooted: sheet.flatFooted - worn,
    maxDex: undefined,
    included: sheet.included.filter((each) => !isWorn(each)),
    speed: Math.max(sheet.speed, contentFor(rules, null).races.get(sheet.race)?.speed ?? 0),
  };
}

/** The bite carries the curse, or where there is none the gore. */
export function withCurse(attacks: Attack[], animal: string): Attack[] {
  const jaws = attacks.find(({ weapon }) => weapon.kind === 'bite') ?? attacks.find(({ natural }) => natural);
  return attacks.map((attack) =>
    attack === jaws ? { ...attack, riders: [...attack.riders, lycanthropy(animal)] } : attack,
  );
}

const inForm = (features: Feature[], form: WereForm): Feature[] =>
  features.map((feature) =>
    feature.id === WERE_SHAPES ? { ...feature, params: { ...feature.params, form } } : feature,
  );

interface Nature {
  /** The animal's name in the bestiary, and its sheet. */
  name: string;
  animal: Sheet;
  afflicted: boolean;
}

export function wereForm(
  humanoid: Sheet,
  form: Exclude<WereForm, 'humanoid'>,
  { name, animal, afflicted }: Nature,
  rules: Ruleset,
): Sheet {
  const own = stripped(humanoid, rules);
  const gain = (score: number | null) => (score ?? 10) - 10 - ((score ?? 10) % 2);
  const abilities = mapValues(own.abilities, (score, key) =>
    score !== null && physicalAbilities.some((each) => each === key)
      ? Math.max(1, score + gain(animal.abilities[key]))
      : score,
  );
  const isAnimal = form === 'animal';
  const size = isAnimal || sizes.indexOf(animal.size) > sizes.indexOf(own.size) ? animal.size : own.size;
  const hide = Math.max(naturalArmor(animal) + WERE_HIDE, isAnimal ? 0 : naturalArmor(own));
  const body = withWeaponsKept(own, { size, abilities }, rules, hide);
  const step = sizes.indexOf(size);
  const beast = () =>
    withChanges(reshape(animal, { bab: own.bab }, naturalArmor(animal), rules), { abilities, feats: own.feats }, rules);
  const armed = isAnimal
    ? beast()
    : withNaturalWeapons(
        body,
        [
          { kind: 'claw', count: 2, dice: CLAWS[step] ?? '1' },
          { kind: 'bite', count: 1, dice: BITES[step] ?? '1' },
        ],
        rules,
      );
  const { space, reach } = unusualExtent(body, extentOf(isAnimal ? animal : { size, type: own.type }));
  const features = [...own.features, ...(isAnimal ? [...animal.features, ...featuresFrom('no speech or hands')] : [])];
  return {
    ...body,
    ...(isAnimal && { ...movementOf(animal), powers: uniqBy([...body.powers, ...armed.powers], ({ key }) => key) }),
    space,
    reach,
    hp: humanoid.hp,
    hpDice: humanoid.hpDice,
    attacks: afflicted ? armed.attacks : withCurse(armed.attacks, name),
    routines: armed.routines,
    features: uniqBy(inForm(features, form), (feature) => feature.id ?? feature),
    defenses: {
      ...own.defenses,
      reduction: [...(own.defenses.reduction ?? []), { amount: afflicted ? 5 : 10, bypass: [['silver']] }],
    },
  };
}

/** A lycanthrope of the bestiary is improved in its humanoid form, from which the others are then made. */
export function inHumanoidForm(monster: { name: string; sheet: Sheet }, sheetOf: (name: string) => Sheet | undefined) {
  const [name = ''] = `${monster.sheet.features.find(({ id }) => id === WERE_SHAPES)?.params?.printed ?? ''}`.split(
    '; ',
  );
  const sheet = name ? sheetOf(name) : undefined;
  if (!sheet) return monster;
  const features = sheet.features.map((feature) =>
    feature.id === WERE_SHAPES ? { ...feature, params: { ...feature.params, printed: '' } } : feature,
  );
  return { name: name.replace(/,.*/, ''), sheet: { ...sheet, features } };
}
