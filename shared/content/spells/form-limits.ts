// Which forms *polymorph* and wild shape allow. The list of forms is sorted by it, so it imports no rules.
import type { Sheet, SheetInput } from '../../model/sheet';
import { hitDiceOf, type CreatureType, type Size } from '../../model/vocabulary';
import type { FormChoice } from '../../rules/points/forms';

type Wild = FormChoice['wild'];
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
