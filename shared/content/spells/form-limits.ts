// Which forms *polymorph* and wild shape allow. The list of forms is sorted by it, so it imports no rules.
import type { Sheet, SheetInput } from '../../model/sheet';
import { hitDiceOf, sizes, type CreatureType, type FormSort, type Size } from '../../model/vocabulary';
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

/** The most Hit Dice that each sort of change allows. */
const MOST_HIT_DICE: Record<FormSort, (level: number, own: number) => number> = {
  kin: (level) => Math.min(5, level),
  animal: (level, own) => Math.min(20, level, own),
  harmless: () => 1,
  anything: () => Infinity,
  complete: (level) => Math.min(25, level),
};

function sortProblem(own: Sheet, { type = 'Humanoid', size = 'Medium' }: Body, sort: FormSort): string | null {
  if (sort === 'anything' || sort === 'complete') return null;
  if (type !== (sort === 'kin' ? own.type : 'Animal')) return 'of a type that is not allowed';
  const place = sizes.indexOf(size);
  const fits =
    sort === 'kin'
      ? Math.abs(place - sizes.indexOf(own.size)) <= 1
      : sort === 'animal' || place < sizes.indexOf('Medium');
  return fits ? null : 'of a size that is not allowed';
}

/** What the book holds against a form, in words that follow "is", or null. `level` is the caster's or the druid's. */
export function formProblem(own: Sheet, form: Body, level: number, wild: Wild, sort?: FormSort): string | null {
  const { type = 'Humanoid', size = 'Medium', subtypes = [] } = form;
  const misfit = sort && sortProblem(own, form, sort);
  if (misfit) return misfit;
  if (!sort && !openTypes(own, level, wild).includes(type)) return 'of a type that is not allowed';
  if (subtypes.includes('incorporeal') && sort !== 'complete') return 'incorporeal';
  if (subtypes.some((subtype) => subtype.startsWith('augmented'))) return 'made with a template';
  if (wild && level < (wildSizes[wild][size] ?? Infinity)) return 'of a size that is not allowed at this level';
  const ownDice = Math.max(1, hitDiceOf(own));
  const most = sort ? MOST_HIT_DICE[sort](level, ownDice) : wild ? level : Math.min(15, level, ownDice);
  return hitDiceOf(form) > most ? `above the limit of ${most} Hit Dice` : null;
}
