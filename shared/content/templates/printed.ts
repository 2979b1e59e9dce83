// A template on a sheet of printed totals. A build takes it through its race, in `rules/creature/lineage.ts`.
import { cloneDeep, isEqual, mapValues, mergeWith, sumBy, uniqBy, uniqWith } from 'es-toolkit';
import type { Ruleset } from '../../engine/ruleset';
import { diceText, evaluate, splitDice } from '../../formula/evaluate';
import { formulaFault } from '../../formula/names';
import type { Template } from '../../model/content';
import type { Feature } from '../../model/feature';
import type { Defenses } from '../../model/modifier';
import { defensesIn, mapAmounts } from '../../model/passive-features';
import type { Power } from '../../model/power';
import type { Sheet } from '../../model/sheet';
import { typeProgressions, typeSkillPoints } from '../../model/tables/progressions';
import { abilities, hitDiceOf } from '../../model/vocabulary';
import { hideOf } from '../../rules/creature/lineage';
import { amountOf, featuresAt } from '../../rules/creature/statistics/granted';
import { naturalArmorFrom, templatedAlignment, templatedBody } from '../../rules/creature/templates';
import { resized } from '../../model/tables/sized-dice';
import { withChanges } from '../monsters/following';
import { naturalWeaponOf } from '../monsters/natural-weapons';
import { modifierOf, naturalArmor } from '../monsters/reshape';
import { animated } from './corpse';
import { withNaturalWeapons, type NaturalWeapon } from './natural-weapons';
import { crWithTemplate } from '../monsters/improving/rating';
import { ownSkills, skillPointsFor, withSkillPoints } from '../monsters/improving/skills';
import { finished } from './finishing';

function withLargerHitDie(sheet: Sheet): Sheet {
  const count = Math.floor(sheet.racialHitDice);
  const sides =
    splitDice(sheet.hpDice ?? '0').dice.find((dice) => dice.count === count)?.sides ??
    typeProgressions[sheet.type].hitDie;
  if (count === 0 || sides >= 12) return sheet;
  return {
    ...sheet,
    hp: sheet.hp + count,
    hpDice: sheet.hpDice?.replace(`${count}d${sides}`, `${count}d${sides + 2}`),
  };
}

/** Its scores, hide, Hit Dice and Challenge Rating, before its traits. */
function altered(base: Sheet, template: Template, rules: Ruleset): Sheet {
  const scores = mapValues(base.abilities, (score, ability) => {
    const least = template.minimums?.[ability];
    return score === null ? (least ?? null) : Math.max(least ?? 1, score + (template.adjustments[ability] ?? 0));
  });
  const natural = Math.max(template.leastNaturalArmor ?? 0, naturalArmor(base) + naturalArmorFrom(template, base.size));
  const sheet = withChanges(
    template.largerHitDie ? withLargerHitDie(base) : base,
    { abilities: scores },
    rules,
    natural,
  );
  const { skillPoints, treasure = base.treasure } = template;
  const shares = skillPoints && base.racialHitDice > 0 ? Math.ceil(base.racialHitDice) + 3 : 0;
  const points =
    skillPointsFor(sheet, skillPoints ?? 0, shares) - skillPointsFor(base, typeSkillPoints(base.type), shares);
  return {
    ...withSkillPoints(sheet, points, ownSkills(sheet), shares, rules),
    ...templatedBody(template, base),
    cr: crWithTemplate(base, template),
    ...(treasure && { treasure }),
  };
}

/** Of two like defences the better counts. */
const withDefenses = (own: Defenses, added: Defenses): Defenses =>
  mergeWith(cloneDeep(own), added, (one, other, key) => {
    if (key === 'regeneration') return one ?? other;
    if (Array.isArray(one)) return uniqWith([...one, ...other], isEqual);
    return typeof one === 'number' ? Math.max(one, other) : undefined;
  });

/** A stat block prints defences, special attacks and weapons in their own lines, and the rest as features. */
const isPrintedApart = ({ id, condition, parts }: Feature) =>
  id === 'natural-weapon' ||
  (!id && !condition && !!parts?.every(({ kind }) => kind === 'defense' || kind === 'power'));

/** A DC that is a formula of the creature's scores and Hit Dice, as a number. */
export function withDcWorkedOut(power: Power, sheet: Sheet): Power {
  const { save } = power;
  const numbers = new Map([
    ...abilities.map((ability): [string, number] => [ability, modifierOf(sheet, ability)]),
    ...Object.entries({ level: hitDiceOf(sheet), racial_hd: sheet.racialHitDice }),
  ]);
  if (typeof save?.dc !== 'string' || formulaFault(save.dc, mapValues(Object.fromEntries(numbers), String), false))
    return power;
  const dc = Math.max(0, evaluate(save.dc, { value: (name) => numbers.get(name), roll: () => 0 }));
  return { ...power, save: { ...save, dc } };
}

/** With its DC worked out, and a key that none of the creature's own powers has. */
const asPrinted = (power: Power, sheet: Sheet): Power => ({
  ...withDcWorkedOut(power, sheet),
  key: sheet.powers.some((own) => own.key === power.key) ? `${power.key}-${sheet.powers.length}` : power.key,
});

function withTraits(base: Sheet, template: Template, rules: Ruleset): Sheet {
  const level = Math.max(1, Math.floor(hitDiceOf(base)));
  const amount = (formula: string | number) => amountOf(`${formula}`, level, base.abilities);
  const traits = template.traits.filter(({ from = 1 }) => from <= level);
  const given = traits.flatMap((trait) =>
    hideOf(trait) === undefined ? featuresAt(trait, level, base.abilities) : [],
  );
  const apart = mapAmounts(given.filter(isPrintedApart), amount);
  const isNew = (feature: Feature) =>
    !isPrintedApart(feature) && !base.features.some(({ id }) => id && id === feature.id);
  const feats = [...new Set(traits.flatMap((trait) => trait.feats ?? []))].filter((feat) => !base.feats.includes(feat));
  const sheet = withChanges(
    base,
    { feats: [...base.feats, ...feats], features: [...base.features, ...given.filter(isNew)] },
    rules,
    naturalArmor(base) + sumBy(traits, (trait) => amount(hideOf(trait) ?? 0)),
  );
  const powers = apart.flatMap(({ parts = [] }) => parts.flatMap((part) => (part.kind === 'power' ? part.power : [])));
  const weapons = apart
    .flatMap(({ id, params }) => (id === 'natural-weapon' && naturalWeaponOf(params)) || [])
    .map(({ dice, ...weapon }): NaturalWeapon => {
      const [medium] = splitDice(dice).dice;
      return { ...weapon, dice: medium ? diceText(resized(medium, 'Medium', base.size)) : dice };
    });
  return {
    ...withNaturalWeapons(sheet, weapons, rules, !template.corpse),
    defenses: defensesIn(apart).reduce(withDefenses, sheet.defenses),
    powers: [...sheet.powers, ...powers.map((power) => asPrinted(power, sheet))],
    spellLike: uniqBy([...sheet.spellLike, ...traits.flatMap(({ spellLike }) => spellLike ?? [])], ({ name }) =>
      name.toLowerCase(),
    ),
  };
}

/** Ask `templateProblem` first. */
export function withTemplate(base: Sheet, template: Template, rules: Ruleset): Sheet {
  const body = template.corpse ? animated(base, template, template.corpse, rules) : altered(base, template, rules);
  return {
    ...finished(withTraits(body, template, rules), template, rules),
    alignment: templatedAlignment(template, base.alignment),
  };
}
