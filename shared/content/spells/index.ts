import { once, sortBy } from 'es-toolkit';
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
import { definitionOf, spellDefinitions } from './schools';
import { restoringSpells } from './restoring-spells';
import { DAY } from '../../model/time';

export { classPowers, hazards, keyOf as spellKey, potions, thrownItems, type Spell };

const older: Spell[] = [...attackSpells, ...lifeSpells, ...restoringSpells, ...hinderingSpells, ...helpfulSpells]
  .filter(({ name }) => !definitionOf(bareKey(name)))
  .map((spell) => ({ ...headerOf(bareKey(spell.name)), ...spell }));

/** The power of every built-in spell, by name. */
export const allSpells = once((): Power[] =>
  sortBy([...spellDefinitions.map(({ power }) => power), ...older], [({ name }) => name.toLowerCase()]),
);

const others = new Map<string, Power>(
  [...older, ...classPowers, ...potions, ...thrownItems, ...hazards].map((each) => [each.key, each]),
);

export const powerByKey = (key: string): Power | undefined => definitionOf(key)?.power ?? others.get(key);

/** The version that the words in brackets name, as in “resist energy (fire)”. */
function inVersionNamed(power: Power, typed: string): Power {
  const wanted = keyOf(/\(([^)]*)\)/.exec(typed)?.[1] ?? '');
  const { versions, ...plain } = power;
  const version = wanted ? versions?.find(({ name }) => keyOf(name) === wanted) : undefined;
  return version ? { ...plain, ...version, name: `${power.name} (${version.name.toLowerCase()})` } : power;
}

/** Finds "Cure Light Wounds, Mass", "invisibility (self only)" and a name with its inventor before it, as stat blocks write them. */
export function spellNamed(name: string): Power | undefined {
  const typed = readMetamagic(name).name;
  const key = bareKey(typed);
  const whole = powerByKey(keyOf(typed));
  if (whole) return whole;
  const owner = /^\w+['’]s /;
  const found =
    powerByKey(key) ??
    powerByKey(bareKey(typed.replace(owner, ''))) ??
    powerByKey(bareKey(typed.replace(owner, 'mage’s ')));
  return found && inVersionNamed(found, typed);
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
  return { ...fixed(known), dc, ...(known.cases && { cases: known.cases.map(fixed) }) };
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

export const spellLikeAbility = ({ uses, casterLevel, everyDays, ...spell }: SpellLike): Power => ({
  ...referredTo(spell),
  origin: 'spell-like',
  ...(uses !== undefined && { uses }),
  ...(everyDays && { recharge: `${everyDays * DAY}` }),
  ...(casterLevel !== undefined && { casterLevel }),
});
