import { monsters } from '#shared/content/monsters/index';
import { sampleBlocks } from '../../support/reference';

export { hasReference, readReference } from '../../support/reference';

/** The SRD's stat blocks, each with its `text` and the answers in `expect`. */
export const srdBlocks = () => sampleBlocks('srd');

export const sheetOf = (name) => monsters.find((monster) => monster.name === name).sheet;

/** A sheet's figures, under the names that the answers use. */
export function answersOf(sheet) {
  const { size, type, hp, initiative, ac, touch, flatFooted, bab, grapple, fort, ref, will, cr, abilities } = sheet;
  const [first] = sheet.attacks;
  return {
    size,
    type,
    hp,
    initiative,
    ac,
    touch,
    flatFooted,
    bab,
    grapple,
    fort,
    ref,
    will,
    cr,
    ...abilities,
    firstAttackBonus: first?.bonus,
    // The answers count a touch's ability loss as its damage.
    firstAttackDamage: first?.damage ?? first?.riders[0]?.outcomes[0].amount,
  };
}
