// How prestige classes add to the spellcasting of earlier ones, for built characters and sheets of totals alike.
import { maxBy } from 'es-toolkit';
import type { Level } from '../../../model/build';
import type { CharacterClass } from '../../../model/content';
import type { Caster, ClassLevels } from '../../points/building';
import { isLevelIn } from '../../../model/level-classes';

/** A class that gains half a caster level for each level has no spells before its 4th. */
export const castsAt = ({ casting }: CharacterClass, level: number): boolean =>
  casting !== undefined && level >= (casting === 0.5 ? 4 : 1);

export const magicOf = ({ magic = 'divine' }: CharacterClass) => magic;

/** The choices that say whose spells a level advances, each with the classes that it can name. */
export function advancedBy(prestige: CharacterClass, classes: readonly ClassLevels[]) {
  const { advancesMagic } = prestige;
  const among = (name: string, magic?: string) => ({
    name,
    classes: classes.filter(
      ({ characterClass }) =>
        characterClass.casting &&
        characterClass.name !== prestige.name &&
        (!magic || magicOf(characterClass) === magic),
    ),
  });
  if (advancesMagic === 'both') return [among('Arcane class', 'arcane'), among('Divine class', 'divine')];
  return [among('Spellcasting class', advancesMagic)];
}

/** The classes that cast. Where `records` do not say which one a level advanced, it is the strongest that it could. */
export function castingLevels(
  classes: readonly ClassLevels[],
  records: readonly Pick<Level, 'className' | 'secondClass' | 'choices'>[],
): Omit<Caster, 'domains'>[] {
  const advances = classes.flatMap(({ characterClass: prestige, level }) => {
    if (!prestige.advancesCasting) return [];
    const own = records.filter((record) => isLevelIn(record, prestige.name));
    return advancedBy(prestige, classes).flatMap(({ name, classes: open }) => {
      const usual = maxBy(open, (each) => each.level * (each.characterClass.casting ?? 0));
      return (prestige.advancesCasting ?? [])
        .filter((each) => each <= level)
        .map((each) => ({
          advanced: open.find(({ characterClass }) => characterClass.name === own[each - 1]?.choices[name]) ?? usual,
          givesSpells: !prestige.casterLevelOnly,
        }));
    });
  });
  return classes.flatMap((held) => {
    const { characterClass } = held;
    const added = advances.filter(({ advanced }) => advanced === held);
    const level = held.level + added.filter(({ givesSpells }) => givesSpells).length;
    if (!castsAt(characterClass, level)) return [];
    const casterLevel = Math.floor((held.level + added.length) * (characterClass.casting ?? 0));
    return { characterClass, level, casterLevel, ability: characterClass.castingAbility ?? 'int' };
  });
}
