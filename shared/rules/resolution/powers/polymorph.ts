import { mapValues } from 'es-toolkit';
import type { Effect } from '../../../model/creature';
import { featureFrom, featureName } from '../../../model/feature-text';
import { movementFrom, speedsByMode, type Movement } from '../../../model/movement';
import { defending } from '../../../model/passive-features';
import type { Outcome, Power } from '../../../model/power';
import type { Sheet, SheetInput } from '../../../model/sheet';
import { hitDiceOf, type CreatureType, type Size } from '../../../model/vocabulary';
import { BODILY_ATTACK, isBrute, isExtraordinary, wearsGear } from '../../creature/forms';

type Wild = Extract<Outcome, { kind: 'form' }>['wild'];
type Body = Pick<SheetInput, 'size' | 'type' | 'subtypes' | 'classes' | 'racialHitDice'>;

// prettier-ignore
const OPEN_TYPES: CreatureType[] = ['Aberration', 'Animal', 'Dragon', 'Fey', 'Giant', 'Humanoid', 'Magical Beast', 'Monstrous Humanoid', 'Ooze', 'Plant', 'Vermin'];

/** The druid level at which each size opens. */
const wildSizes: Record<NonNullable<Wild>, Partial<Record<Size, number>>> = {
  beast: { Small: 5, Medium: 5, Large: 8, Tiny: 11, Huge: 15 },
  elemental: { Small: 16, Medium: 16, Large: 16, Huge: 20 },
};

function openTypes(own: Sheet, level: number, wild: Wild): CreatureType[] {
  if (!wild) return [own.type, ...OPEN_TYPES];
  return wild === 'elemental' ? ['Elemental'] : level >= 12 ? ['Animal', 'Plant'] : ['Animal'];
}

/** What the book holds against a form, in words that follow "is", or null. `level` is the caster's or the druid's. */
export function formProblem(own: Sheet, form: Body, level: number, wild: Wild): string | null {
  const { type = 'Humanoid', size = 'Medium', subtypes = [] } = form;
  if (!openTypes(own, level, wild).includes(type)) return 'of a type that is not allowed';
  if (subtypes.includes('incorporeal')) return 'incorporeal';
  if (subtypes.some((subtype) => subtype.startsWith('augmented'))) return 'made with a template';
  if (wild && level < (wildSizes[wild][size] ?? Infinity)) return 'of a size that is not allowed at this level';
  const most = wild ? level : Math.min(15, level, Math.max(1, hitDiceOf(own)));
  return hitDiceOf(form) > most ? `above the limit of ${most} Hit Dice` : null;
}

/** A form flies at no more than 120 feet, and moves in any other way at no more than 60. */
function cappedSpeeds(form: Sheet): Movement {
  const capped = mapValues(speedsByMode(form), (feet = 0, mode) => Math.min(feet, mode === 'fly' ? 120 : 60));
  return movementFrom(capped, form.maneuverability);
}

/**
 * What a form gives: its body and its extraordinary attacks, but none of its qualities, magic or equipment. A druid in
 * an elemental's shape gains everything but its type.
 */
export function gainedFrom(own: Sheet, form: Sheet, wild: Wild): Pick<Effect, 'form' | 'features'> {
  const whole = wild === 'elemental';
  const gained = (power: Power) => whole || isExtraordinary(power, form);
  const features = whole ? [...form.features] : form.features.filter((each) => BODILY_ATTACK.test(featureName(each)));
  const mute = wild ? !own.feats.some((feat) => /^natural spell$/i.test(feat)) : isBrute(form);
  if (mute && !whole) features.push(featureFrom('no speech or hands'));
  if (!wearsGear(form)) features.push(featureFrom('gear melded'));
  return {
    features: [...features.slice(0, 200), ...(whole ? [defending(form.defenses)] : [])],
    form: {
      ...form,
      ...(whole && { type: own.type, racial: { skills: form.racial?.skills ?? {}, feats: form.feats } }),
      ...cappedSpeeds(form),
      attacks: form.attacks.map((attack) => ({ ...attack, riders: attack.riders.filter(gained) })),
      powers: form.powers.filter(gained),
      spellLike: whole ? form.spellLike : [],
      spellcasting: [],
      notes: '',
    },
  };
}
