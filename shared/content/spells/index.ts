import { average } from '../../formula/evaluate';
import type { Power, Spellcasting, SpellLike } from '../../model/power';
import type { Sheet } from '../../model/sheet';
import { abilityModifier } from '../../model/vocabulary';
import { sentenceCase } from '../../model/words';
import { attackSpells } from './attack-spells';
import { classFeatures } from './class-features';
import { helpfulSpells } from './helpful-spells';
import { hinderingSpells } from './hindering-spells';
import { lifeSpells, potions } from './life-spells';
import { keyOf, type Spell } from './notation';
import { restoringSpells } from './restoring-spells';

export { classFeatures, keyOf as spellKey, potions, type Spell };

export const spells: Spell[] = [
  ...attackSpells,
  ...lifeSpells,
  ...restoringSpells,
  ...hinderingSpells,
  ...helpfulSpells,
].sort((one, other) => one.name.localeCompare(other.name));

const byKey = new Map<string, Power>([...spells, ...classFeatures, ...potions].map((each) => [each.key, each]));

/** Finds "Cure Light Wounds, Mass", "invisibility (self only)" and a name with its inventor before it, as stat blocks write them. */
export function spellNamed(name: string): Power | undefined {
  const turned = name.replace(/^(.*),\s*(mass|greater|lesser)$/i, '$2 $1');
  const bare = turned.replace(/\s*\(.*/, '');
  return byKey.get(keyOf(turned)) ?? byKey.get(keyOf(bare)) ?? byKey.get(keyOf(bare.replace(/^\w+['’]s /, '')));
}

/** A spell that the app does not know does nothing but spend its use. */
function referredTo({ name, dc }: { name: string; dc?: number }): Power {
  const known = spellNamed(name) ?? {
    key: keyOf(name).slice(0, 100) || 'spell',
    name: sentenceCase(name),
    outcomes: [],
  };
  if (dc === undefined) return known;
  const fixed = <Part extends Pick<Power, 'save'>>(part: Part): Part =>
    part.save ? { ...part, save: { ...part.save, dc } } : part;
  return { ...fixed(known), ...(known.cases && { cases: known.cases.map(fixed) }) };
}

export const listedSpell = (spell: Spellcasting['spells'][number]): Power => ({
  ...referredTo(spell),
  origin: 'spell',
  level: spell.level,
});

export const spellLikeAbility = ({ uses, casterLevel, ...spell }: SpellLike): Power => ({
  ...referredTo(spell),
  origin: 'spell-like',
  ...(uses !== undefined && { uses }),
  ...(casterLevel !== undefined && { casterLevel }),
});

/** The features that a sheet's class levels give, with their level and uses filled in. */
export const featuresOf = ({ classes, abilities }: Sheet): Power[] =>
  classFeatures.flatMap(({ className, from, perDay, ...feature }) => {
    const level = classes.find(({ name }) => name.toLowerCase() === className)?.level ?? 0;
    const value = (name: string) => (name === 'cha' ? abilityModifier(abilities.cha) : level);
    return level < from ? [] : { ...feature, casterLevel: level, uses: average(perDay, value) };
  });
