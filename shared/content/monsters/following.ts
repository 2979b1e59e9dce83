// A printed sheet's totals hold its scores, size and features. When those change, the totals can be made to follow.
import { difference, mapValues } from 'es-toolkit';
import type { Ruleset } from '../../engine/ruleset';
import { stack, term } from '../../engine/stacking';
import { diceText, splitDice } from '../../formula/evaluate';
import { extentOf, unusualExtent } from '../../model/movement';
import type { Attack, Included, Sheet } from '../../model/sheet';
import { skillNamed } from '../../model/tables/skills';
import { hitDiceOf, strengthDamage, type Modifiable } from '../../model/vocabulary';
import { featureBonuses } from '../../rules/creature/statistics/basis';
import { resized } from '../../model/tables/sized-dice';
import { modifierOf, naturalArmor, reshape, unrankedBonus } from './reshape';
import { mapPowers, withFollowingDcs } from './save-dcs';
import { fixedPart, withBonus } from './stat-block';
import type { Feature } from '../../model/feature';
import type { Outcome } from '../../model/power';
import { freshCreature } from '../../rules/creature/new-creature';
import { bodyArmed } from '../../rules/points/weapons';

export const causes = ['size', 'abilities', 'feats', 'features'] as const;

export const plus = (text: string, gain: number) => withBonus(text.replace(/[+-]\d+$/, ''), fixedPart(text) + gain);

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
      ? [[skill, unrankedBonus(sheet, skill)] as const]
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

/** The special attacks that are blows of the body. */
const BODILY = [
  'constrict',
  'dragon-crush',
  'dragon-tail-sweep',
  'powerful-charge',
  'rend',
  'swallow-whole',
  'trample',
];

/** Their dice follow its size, and their bonuses its Strength. */
function withBodilyDamage(before: Sheet, after: Sheet, dice: (old: string) => string): Sheet {
  const [was, is] = [modifierOf(before, 'str'), modifierOf(after, 'str')];
  if (was === is && before.size === after.size) return after;
  const follow = (amount: string) => {
    if (!/^\d+d\d+([+-]\d+)?$/.test(amount)) return amount;
    const share = [1, 1.5, 2, 0.5].find((each) => strengthDamage(was, each) === fixedPart(amount)) ?? 1;
    return plus(dice(amount), strengthDamage(is, share) - strengthDamage(was, share));
  };
  const outcome = (each: Outcome, place: number) =>
    place === 0 && each.kind === 'damage' ? { ...each, amount: follow(each.amount) } : each;
  const feature = (each: Feature) =>
    BODILY.includes(each.id ?? '') && typeof each.params?.dice === 'string'
      ? { ...each, params: { ...each.params, dice: follow(each.params.dice) } }
      : each;
  return {
    ...mapPowers(after, (power) =>
      BODILY.includes(power.entry ?? power.key) ? { ...power, outcomes: power.outcomes.map(outcome) } : power,
    ),
    features: after.features.map(feature),
  };
}

/** A new feat may give a natural weapon larger dice. Those of its other feats are in the printed ones already. */
function withArmedBody(before: Sheet, sheet: Sheet, rules: Ruleset): Sheet {
  const feats = difference(sheet.feats, before.feats);
  if (feats.length === 0) return sheet;
  const creature = freshCreature('', {
    name: '',
    role: 'monster',
    side: 'foe',
    sheet: { ...sheet, feats, features: [], classes: [] },
  });
  const stats = rules.derive(creature, rules);
  const armed = (damage: string, attack?: Attack) =>
    damage.replace(/^\d+d\d+/, (dice) => {
      const natural = attack?.natural ? [{ kind: attack.weapon.kind, count: 1, dice }] : [];
      return (
        (attack?.natural &&
          rules.pipe(bodyArmed, { creature, stats, natural, rocks: [], held: [] }).natural[0]?.dice) ||
        dice
      );
    });
  return {
    ...sheet,
    attacks: sheet.attacks.map((attack) => ({ ...attack, damage: attack.damage && armed(attack.damage, attack) })),
    routines: sheet.routines.map((routine) =>
      routine.map((blow) => (blow.damage ? { ...blow, damage: armed(blow.damage, sheet.attacks[blow.attack]) } : blow)),
    ),
  };
}

function changed(
  before: Sheet,
  changes: Partial<Sheet>,
  rules: Ruleset,
  natural: number,
  dice: (old: string) => string,
): Sheet {
  const { size = before.size } = changes;
  const shaped = reshape(before, changes, natural, rules, dice);
  const { space, reach } = size === before.size ? before : unusualExtent(shaped, extentOf(before, size));
  const constitution = modifierOf(shaped, 'con') - modifierOf(before, 'con');
  const hardened = withHitPoints(
    { ...shaped, space, reach },
    constitution * Math.max(1, Math.floor(hitDiceOf(before))),
  );
  const featured = withFeatureBonuses(hardened, featureBonuses(before, rules), featureBonuses(shaped, rules));
  return withFollowingDcs(before, withBodilyDamage(before, withArmedBody(before, featured, rules), dice));
}

/** The sheet with some changes made, and carried through to every total and DC that holds them. */
export function withChanges(
  before: Sheet,
  changes: Partial<Sheet>,
  rules: Ruleset,
  natural = naturalArmor(before),
): Sheet {
  const { size = before.size } = changes;
  return changed(before, changes, rules, natural, (old) => {
    const [first] = size === before.size ? [] : splitDice(old).dice;
    return first ? old.replace(diceText(first), diceText(resized(first, before.size, size))) : old;
  });
}

/** The same, for a creature whose weapons do not grow with it. */
export const withWeaponsKept = (before: Sheet, changes: Partial<Sheet>, rules: Ruleset, natural: number): Sheet =>
  changed(before, changes, rules, natural, (old) => old);
