// The words that classes are written in.
import type { CharacterClass, Trait } from '../../model/content';
import { featuresFrom } from '../../model/feature-text';
import { classProgressions } from '../../model/tables/progressions';
import type { SpellTableName } from '../../model/tables/spell-tables';
import type { Ability } from '../../model/vocabulary';
import { giving, plus, words } from '../characters/notation';

type ClassName = keyof typeof classProgressions;

export function row(
  name: ClassName,
  skillPoints: number,
  classSkills: string,
  proficiencies: string,
  more: Partial<CharacterClass> = {},
): CharacterClass {
  const { goodSaves, ...progression } = classProgressions[name];
  return {
    name,
    kind: 'base',
    countsAs: name.toLowerCase(),
    ...progression,
    goodSaves: [...goodSaves],
    skillPoints,
    classSkills: classSkills ? words(classSkills) : [],
    proficiencies: proficiencies ? words(proficiencies) : [],
    bonusFeats: [],
    choices: [],
    traits: [],
    ...more,
  };
}

export const prestige: typeof row = (name, skillPoints, classSkills, proficiencies, more) =>
  row(name, skillPoints, classSkills, proficiencies, { kind: 'prestige', maxLevel: 10, ...more });

export const casts = (name: SpellTableName, magic: 'arcane' | 'divine', castingAbility: Ability) =>
  ({ spellTable: name, spellList: name, magic, castingAbility }) as const;

export const levelsFrom = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

export const SIMPLE = 'simple weapons';
export const MARTIAL = `${SIMPLE}, martial weapons`;
export const ALL_ARMOR = 'light armor, medium armor, heavy armor, shields';

export const feat = (name: string, from: number, more: Partial<Trait> = {}): Trait => ({
  name,
  from,
  feats: [name],
  ...more,
});

/** A trait whose features are written as a stat block would have them, with formulas in braces. */
export const written = (name: string, from: number, ...features: string[]): Trait => ({
  name,
  from,
  features: featuresFrom(...features),
});

export const trapSenseEvery = (levels: number): Trait =>
  giving(
    'Trap sense',
    levels,
    plus(`floor(level / ${levels})`, 'ref', undefined, 'trap'),
    plus(`floor(level / ${levels})`, 'ac', 'dodge', 'trap'),
  );
