// A printed sheet's totals hold its scores, size and features. When those change, the totals can be made to follow.
import { mapValues } from 'es-toolkit';
import type { Ruleset } from '../../engine/ruleset';
import { stack, term } from '../../engine/stacking';
import { diceText, splitDice } from '../../formula/evaluate';
import { extentOf, unusualExtent } from '../../model/movement';
import type { Attack, Included, Sheet } from '../../model/sheet';
import { skillNamed } from '../../model/tables/skills';
import { hitDiceOf, type Modifiable } from '../../model/vocabulary';
import { featureBonuses } from '../../rules/creature/statistics/basis';
import { resized } from '../../model/tables/sized-dice';
import { modifierOf, naturalArmor, reshape } from './reshape';
import { withFollowingDcs } from './save-dcs';
import { fixedPart, withBonus } from './stat-block';

export const causes = ['size', 'abilities', 'feats', 'features'] as const;
type Causes = Partial<Pick<Sheet, (typeof causes)[number]>>;

const plus = (text: string, gain: number) => withBonus(text.replace(/[+-]\d+$/, ''), fixedPart(text) + gain);

export const withHitPoints = (sheet: Sheet, gain: number): Sheet => ({
  ...sheet,
  hp: Math.max(1, sheet.hp + gain),
  ...(sheet.hpDice && { hpDice: plus(sheet.hpDice, gain) }),
});

/** `sheet` with what the features of `after` add to the totals, in place of what those of `before` did. */
function withFeatureBonuses(sheet: Sheet, before: Included[], after: Included[]): Sheet {
  const gain = (stats: Modifiable[], tags: string[] = [], counts = (_: Included) => true) => {
    const total = (bonuses: Included[]) =>
      stack(
        bonuses
          .filter(
            (each) => stats.includes(each.stat) && (each.when ?? []).every((tag) => tags.includes(tag)) && counts(each),
          )
          .map(({ amount, label, type }) => term(amount, label ?? '', type)),
      ).total;
    return total(after) - total(before);
  };
  const withWeapon = (stat: Modifiable, attack?: Attack) =>
    gain([stat], attack ? [attack.range, `with ${attack.weapon.kind}`] : []);
  const skillTags = (skill: string) => [skill, skillNamed(skill)?.name ?? skill];
  const favored = after.flatMap(({ stat, when }) => (stat === 'skills' && when?.length === 1 ? when : []));
  const untrained = favored.flatMap((skill) => {
    const { ability, trainedOnly } = skillNamed(skill) ?? {};
    return ability && !trainedOnly && gain(['skills'], [skill]) !== 0
      ? [[skill, modifierOf(sheet, ability)] as const]
      : [];
  });
  return {
    ...withHitPoints(sheet, gain(['hp'])),
    ac: sheet.ac + gain(['ac']),
    touch: sheet.touch + gain(['ac'], [], ({ type = '' }) => !/armor|shield/.test(type)),
    flatFooted: sheet.flatFooted + gain(['ac'], [], ({ type }) => type !== 'dodge'),
    fort: sheet.fort + gain(['fort', 'saves']),
    ref: sheet.ref + gain(['ref', 'saves']),
    will: sheet.will + gain(['will', 'saves']),
    initiative: sheet.initiative + gain(['initiative']),
    speed: Math.max(0, sheet.speed + gain(['speed'])),
    ...(typeof sheet.grapple === 'number' && { grapple: sheet.grapple + gain(['grapple']) }),
    skills: mapValues(
      { ...Object.fromEntries(untrained), ...sheet.skills },
      (total, skill) => total + gain(['skills'], skillTags(skill)),
    ),
    attacks: sheet.attacks.map((attack) => ({
      ...attack,
      bonus: attack.bonus + withWeapon('attack', attack),
      damage: attack.damage && plus(attack.damage, withWeapon('damage', attack)),
    })),
    routines: sheet.routines.map((routine) =>
      routine.map((blow) => ({
        ...blow,
        bonus: blow.bonus + withWeapon('attack', sheet.attacks[blow.attack]),
        ...(blow.damage && { damage: plus(blow.damage, withWeapon('damage', sheet.attacks[blow.attack])) }),
      })),
    ),
  };
}

/** The sheet with some changes made, and carried through to every total and DC that holds them. */
export function withChanges(before: Sheet, changes: Causes, rules: Ruleset, natural = naturalArmor(before)): Sheet {
  const { size = before.size } = changes;
  const dice = (old: string) => {
    const [first] = size === before.size ? [] : splitDice(old).dice;
    return first ? old.replace(diceText(first), diceText(resized(first, before.size, size))) : old;
  };
  const shaped = reshape(before, changes, natural, dice);
  const { space, reach } = size === before.size ? before : unusualExtent(shaped, extentOf(before, size));
  const constitution = modifierOf(shaped, 'con') - modifierOf(before, 'con');
  const hardened = withHitPoints(
    { ...shaped, space, reach },
    constitution * Math.max(1, Math.floor(hitDiceOf(before))),
  );
  const featured = withFeatureBonuses(hardened, featureBonuses(before, rules), featureBonuses(shaped, rules));
  return withFollowingDcs(before, featured);
}
