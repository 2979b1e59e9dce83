// What a template does to the totals themselves, whether they were printed or have just been built.
import { mergeWith, sumBy, union } from 'es-toolkit';
import type { Ruleset } from '../../engine/ruleset';
import type { Dice } from '../../formula/evaluate';
import type { Template } from '../../model/content';
import type { Sheet } from '../../model/sheet';
import { typeProgressions } from '../../model/tables/progressions';
import { abilityModifier, hitDiceOf } from '../../model/vocabulary';
import { contentFor } from '../../rules/creature/content';
import { monsterNamed } from '../monsters';
import { withChanges } from '../monsters/following';
import { printedDice, withDiceLine } from '../monsters/improving/dice';
import { progressed, racialProgression, typeOfHitDice } from '../monsters/improving/hit-dice';
import { ownSkills, skillPointsFor, withSkillPoints } from '../monsters/improving/skills';
import { modifierOf, unrankedBonus } from '../monsters/reshape';
import { WERE_SHAPES } from '../monsters/templated/were-forms';

function diceOf(sheet: Sheet, rules: Ruleset): Dice[] {
  const { classes } = contentFor(rules, null);
  const groups = [
    { count: sheet.racialHitDice, sides: typeProgressions[typeOfHitDice(sheet)].hitDie },
    ...sheet.classes.map(({ name, level }) => ({ count: level, sides: classes.get(name)?.hitDie ?? 8 })),
  ];
  return printedDice(sheet)?.dice ?? groups.filter(({ count }) => count > 0);
}

/** No Constitution, d12 Hit Dice, and Concentration by Charisma. */
function lifeless(living: Sheet, rules: Ruleset): Sheet {
  const sheet = withChanges(living, { abilities: { ...living.abilities, con: null } }, rules);
  const dice = diceOf(sheet, rules);
  const { concentration } = sheet.skills;
  return {
    ...withDiceLine(sheet, dice, [{ count: sumBy(dice, ({ count }) => count), sides: 12 }], 0),
    ...(concentration !== undefined && {
      skills: { ...sheet.skills, concentration: concentration + modifierOf(sheet, 'cha') },
    }),
  };
}

/** The most Hit Dice of the animal for each gain in Challenge Rating, from +2. */
const WERE_RATINGS = [2, 5, 10, 20, Infinity];

function withAnimal(base: Sheet, name: string, rules: Ruleset): Sheet {
  const animal = monsterNamed(name)?.sheet;
  if (!animal) return base;
  const count = Math.max(1, animal.racialHitDice);
  const dice = diceOf(base, rules);
  // The animal's Hit Dice take the Constitution of its animal form, in every form.
  const constitution = abilityModifier((base.abilities.con ?? 10) + 2 * modifierOf(animal, 'con'));
  const racial = animal.racial?.skills ?? {};
  const skills = Object.entries(racial).map(([skill, bonus]) => [
    skill,
    (base.skills[skill] ?? unrankedBonus(base, skill)) + bonus,
  ]);
  const sheet = withChanges(
    withDiceLine(base, dice, [...dice, { count, sides: 8 }], constitution * count),
    {
      ...progressed(base, racialProgression(animal, rules), 0, count),
      racialHitDice: base.racialHitDice + count,
      feats: union(base.feats, animal.feats),
      skills: { ...base.skills, ...Object.fromEntries(skills) },
      racial: {
        feats: base.racial?.feats ?? [],
        skills: mergeWith({ ...base.racial?.skills }, racial, (own = 0, added) => own + added),
      },
      features: base.features.map((each) =>
        each.id === WERE_SHAPES ? { ...each, params: { ...each.params, animal: name } } : each,
      ),
    },
    rules,
  );
  return {
    ...withSkillPoints(sheet, skillPointsFor(sheet, 2, count), ownSkills(animal), count, rules),
    cr:
      base.cr === null ? null : Math.max(1, Math.floor(base.cr)) + 2 + WERE_RATINGS.findIndex((most) => count <= most),
  };
}

/** A template's spell-like abilities are cast at the creature's Hit Dice, unless they say otherwise. */
function withCasterLevels(sheet: Sheet, { traits }: Template): Sheet {
  const given = traits.flatMap(({ spellLike = [] }) => spellLike.map(({ name }) => name));
  const casterLevel = Math.max(1, Math.floor(hitDiceOf(sheet)));
  return {
    ...sheet,
    spellLike: sheet.spellLike.map((spell) => (given.includes(spell.name) ? { casterLevel, ...spell } : spell)),
  };
}

export function finished(base: Sheet, template: Template, rules: Ruleset): Sheet {
  const sheet = withCasterLevels(template.animal ? withAnimal(base, template.animal, rules) : base, template);
  return sheet.type === 'Undead' && sheet.abilities.con !== null ? lifeless(sheet, rules) : sheet;
}
