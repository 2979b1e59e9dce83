import { monsterNamed } from '#shared/content/monsters';
import { featureFrom } from '#shared/model/feature-text';
import { sampleBlocks } from '../../support/reference';

export { hasReference, readReference } from '../../support/reference';

/** The SRD's stat blocks, each with its `text` and the answers in `expect`. */
export const srdBlocks = () => sampleBlocks('srd');

export const sheetOf = (name) => monsterNamed(name).sheet;

/** For a scene: a monster of the bestiary, with any changes. */
export const foe = (name, changes = {}) => ({ role: 'monster', ...sheetOf(name), ...changes });

/** For a scene: a monster with these abilities, powers and features by name. */
export const having = (...specials) => ({
  role: 'monster',
  powers: specials.flatMap((each) => each.powers ?? (each.key ? each : [])),
  features: specials.flatMap((each) => (typeof each === 'string' ? featureFrom(each) : (each.feature ?? []))),
});

export const powerOf = (table, key, name) => table.get(key).sheet.powers.find((power) => power.name === name);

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
