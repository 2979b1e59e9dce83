import type { Power, Spellcasting, SpellLike } from '../../model/power';
import { sentenceCase } from '../../model/words';
import { classPowers } from '../classes/powers';
import { attackSpells } from './attack-spells';
import { headerOf } from './headers';
import { hazards, thrownItems } from './hazards';
import { helpfulSpells } from './helpful-spells';
import { hinderingSpells } from './hindering-spells';
import { lifeSpells, potions } from './life-spells';
import { levelsAdded, metamagicName, readMetamagic, withMetamagic } from '../feats/metamagic';
import { bareKey, entryOf } from './listings';
import { keyOf, type Spell } from './notation';
import { restoringSpells } from './restoring-spells';

export { classPowers, hazards, keyOf as spellKey, potions, thrownItems, type Spell };

export const spells: Spell[] = [
  ...attackSpells,
  ...lifeSpells,
  ...restoringSpells,
  ...hinderingSpells,
  ...helpfulSpells,
]
  .map((spell) => ({ ...headerOf(bareKey(spell.name)), ...spell }))
  .sort((one, other) => one.name.localeCompare(other.name));

const byKey = new Map<string, Power>(
  [...spells, ...classPowers, ...potions, ...thrownItems, ...hazards].map((each) => [each.key, each]),
);

/** Finds "Cure Light Wounds, Mass", "invisibility (self only)" and a name with its inventor before it, as stat blocks write them. */
export function spellNamed(name: string): Power | undefined {
  const turned = readMetamagic(name).name.replace(/^(.*),\s*(mass|greater|lesser)$/i, '$2 $1');
  const bare = turned.replace(/\s*\(.*/, '');
  return byKey.get(keyOf(turned)) ?? byKey.get(keyOf(bare)) ?? byKey.get(keyOf(bare.replace(/^\w+['’]s /, '')));
}

/** A spell that the app does not play has its school and its components, and does nothing but spend its use. */
function unplayed(name: string): Power {
  const school = entryOf(name)?.school;
  return {
    targets: 'any',
    ...headerOf(bareKey(name).slice(0, 100) || 'spell'),
    key: keyOf(name).slice(0, 100) || 'spell',
    name: sentenceCase(name),
    ...(school && { tags: [school] }),
    outcomes: [],
  };
}

function referredTo({ name, dc }: { name: string; dc?: number }): Power {
  const { feats } = readMetamagic(name);
  const found = spellNamed(name);
  const known = withMetamagic(found ? { ...found, name: metamagicName(found.name, feats) } : unplayed(name), feats);
  if (dc === undefined) return known;
  const fixed = <Part extends Pick<Power, 'save'>>(part: Part): Part =>
    part.save ? { ...part, save: { ...part.save, dc } } : part;
  return { ...fixed(known), ...(known.cases && { cases: known.cases.map(fixed) }) };
}

/** Metamagic takes a higher slot and leaves the spell's level alone, unless it heightens it. */
function levelOf({ name, level }: { name: string; level: number }): number {
  const { feats } = readMetamagic(name);
  return Math.max(0, level - levelsAdded(feats.filter((feat) => feat !== 'heighten')));
}

export const listedSpell = (spell: Spellcasting['spells'][number]): Power => ({
  ...referredTo(spell),
  origin: 'spell',
  level: levelOf(spell),
});

export const spellLikeAbility = ({ uses, casterLevel, ...spell }: SpellLike): Power => ({
  ...referredTo(spell),
  origin: 'spell-like',
  ...(uses !== undefined && { uses }),
  ...(casterLevel !== undefined && { casterLevel }),
});
