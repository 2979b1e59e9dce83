import { typeProgressions, typeSkillPoints } from '../../model/tables/progressions';
import type { Build } from '../../model/build';
import type { CharacterClass, Race, Template, Trait } from '../../model/content';
import { defaultClass, defaultRace } from '../../model/defaults';
import { movementOf } from '../../model/movement';
import { modifiersIn, modifying } from '../../model/passive-features';
import { abilities, creatureTypes, physicalAbilities, type CreatureType } from '../../model/vocabulary';
import type { Content } from '../points/building';
import { naturalArmorFrom, templatedBody } from './templates';

/** The amount of a trait that is only natural armour. */
export function hideOf({ features }: Trait): string | number | undefined {
  const [only, ...others] = modifiersIn(features);
  return only?.type === 'natural armor' && others.length === 0 ? only.amount : undefined;
}
const isHide = (trait: Trait) => hideOf(trait) !== undefined;

const hide = (amount: string | number): Trait => ({
  name: 'Natural armor',
  features: [modifying([{ stat: 'ac', type: 'natural armor', amount }])],
});

/** A template's natural armour improves the race's, where two such bonuses would otherwise overlap. */
function withOneHide(traits: Trait[], least = 0): Trait[] {
  const hides = traits.filter(isHide);
  if (hides.length < 2 && least === 0) return traits;
  const amount = hides.map((trait) => `(${hideOf(trait)})`).join(' + ') || '0';
  return [...traits.filter((trait) => !isHide(trait)), hide(least > 0 ? `max(${least}, ${amount})` : amount)];
}

function withTemplate(race: Race, template: Template): Race {
  const natural = naturalArmorFrom(template, race.size);
  const { hitDice } = race;
  const sides = hitDice && (hitDice.sides ?? typeProgressions[hitDice.type].hitDie);
  return {
    ...race,
    ...templatedBody(template, race),
    adjustments: Object.fromEntries(
      abilities.map((each) => [each, (race.adjustments[each] ?? 0) + (template.adjustments[each] ?? 0)]),
    ),
    traits: withOneHide(
      [...race.traits, ...template.traits, ...(natural > 0 ? [hide(natural)] : [])],
      template.leastNaturalArmor,
    ),
    hitDice: hitDice && {
      ...hitDice,
      sides: sides && template.largerHitDie ? Math.min(12, sides + 2) : sides,
      skillPoints: template.skillPoints ?? hitDice.skillPoints,
    },
  };
}

/** *Reincarnate* keeps the mind, and with it the Hit Dice, feats, skills and languages. */
function inBody(race: Race, body: Race): Race {
  const { size, type, subtypes, space, reach, traits, adjustments } = body;
  const physical = Object.fromEntries(physicalAbilities.map((each) => [each, adjustments[each] ?? 0]));
  return {
    ...race,
    ...movementOf(body),
    size,
    type,
    subtypes,
    space,
    reach,
    traits,
    adjustments: { ...race.adjustments, ...physical },
  };
}

export const templatesOf = ({ templates = [] }: Pick<Build, 'templates'>, content: Content): Template[] =>
  templates.flatMap((name) => content.templates.get(name) ?? []);

/** A build's race, with its templates and its present body. One that the campaign lacks gives nothing. */
export function raceOf(build: Build, content: Content): Race {
  const { race: name, body } = build;
  const { races } = content;
  const born = templatesOf(build, content)
    .filter(({ corpse }) => !corpse)
    .reduce(withTemplate, races.get(name) ?? { ...defaultRace(), name });
  const present = body && races.get(body);
  return present ? inBody(born, present) : born;
}

export const typeNamed = (name: string): CreatureType | undefined =>
  creatureTypes.find((type) => type.toLowerCase() === name.toLowerCase());

const plainClass: CharacterClass = { ...defaultClass(), name: 'Racial', kind: 'racial' };

/** Racial Hit Dice are levels in a creature type, which works as a class does. */
export function racialClass({ hitDice }: Race, type: CreatureType): CharacterClass {
  const own = hitDice?.type === type ? hitDice : undefined;
  const { hitDie, attack, goodSaves } = typeProgressions[type];
  return {
    ...plainClass,
    name: type,
    attack,
    hitDie: own?.sides ?? hitDie,
    goodSaves: own?.goodSaves ?? [...goodSaves],
    skillPoints: own?.skillPoints ?? typeSkillPoints(type),
    classSkills: own?.classSkills ?? [],
  };
}

/** A race's own scores already hold the increases for the Hit Dice that it begins with. */
export const raisesAbility = ({ hitDice }: Race, level: number): boolean =>
  level % 4 === 0 && level > (hitDice?.count ?? 0);

/** Such as “Half-dragon (red) ogre” or “Kobold, born dwarf”. */
export function raceTitle({ templates = [], body }: Build, { name }: Race): string {
  const born = templates.length > 0 ? [...templates, name.toLowerCase()].join(' ') : name;
  return (body && body !== name ? `${body}, born ${born.toLowerCase()}` : born).slice(0, 300);
}
