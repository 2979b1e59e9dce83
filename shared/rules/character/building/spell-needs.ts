// Prerequisites that speak of spells.
import { uniqBy } from 'es-toolkit';
import type { Prerequisites, SpellEntry } from '../../../model/content';
import { featureId } from '../../../model/feature-text';
import { plural } from '../../../model/words';
import { listsInForce, type Building, type Caster, type Step } from '../../points/building';
import { magicOf } from '../spells/advancement';
import { leaningsOf } from '../spells/preparing';
import { tablesOf } from '../spells/slots';
import { spellLevelsOf } from './choices';
import { castersOf } from './steps';

type SpellNeed = NonNullable<Prerequisites['spells']>[number];

/** A caster who has yet to write down any spell is judged by what its list holds. */
function spellsOf(building: Building, caster: Caster, levels: number[]): SpellEntry[] {
  const { name, spellList } = caster.characterClass;
  const { list, domains, prohibited } = leaningsOf(building.build.levels, name, spellList);
  const { known: isLimited, spellbook } = tablesOf(caster.characterClass);
  const written = isLimited || spellbook ? (building.creature.spellChoices?.[name]?.known ?? []) : [];
  const ids = new Set(written.map((spell) => featureId(spell.name)));
  return building.rules
    .decide(listsInForce, building)
    .spells()
    .filter((spell) => {
      if (
        prohibited.includes(spell.school) ||
        ![list, ...domains].some((each) => levels.includes(spell.levels[each] ?? -1))
      )
        return false;
      // A spellbook begins with every cantrip.
      return ids.size === 0 || ids.has(featureId(spell.name)) || (spellbook && spell.levels[list] === 0);
    });
}

export function meetsSpellNeed(building: Building, steps: readonly Step[], need: SpellNeed): boolean {
  const { magic, level = 0, spontaneous, named, school, count = 1, schools } = need;
  const able = castersOf(steps)
    .filter(
      ({ characterClass }) =>
        (!magic || magicOf(characterClass) === magic) && (!spontaneous || tablesOf(characterClass).known),
    )
    .map((caster) => ({ caster, levels: spellLevelsOf(caster, steps.at(-1) as Step).filter((each) => each >= level) }))
    .filter(({ levels }) => levels.length > 0);
  if (able.length === 0 || !(named ?? school ?? schools)) return able.length > 0;
  const spells = able
    .flatMap(({ caster, levels }) => spellsOf(building, caster, levels))
    .filter((spell) => (!named || featureId(spell.name) === featureId(named)) && (!school || spell.school === school));
  if (schools)
    return (
      uniqBy(
        spells.filter((spell) => spell.school !== 'universal'),
        (spell) => spell.school,
      ).length >= schools
    );
  return uniqBy(spells, (spell) => spell.name).length >= count;
}

export function spellNeedText({ magic, level, spontaneous, named, school, count = 1, schools }: SpellNeed): string {
  if (named) return `the spell ${named.toLowerCase()}`;
  return [
    school ? plural(count, `${school} spell`) : magic ? `${magic} spells` : 'spells',
    level && `of level ${level}${(school ?? schools) ? ' or higher' : ''}`,
    schools && `from ${schools} schools`,
    spontaneous && 'cast without preparing',
  ]
    .filter(Boolean)
    .join(' ');
}
