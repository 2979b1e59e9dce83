import { once, sortBy } from 'es-toolkit';
import type { Power } from '../../model/power';
import { classPowers } from '../classes/powers';
import { hazards, thrownItems } from './hazards';
import { potions } from './potions';
import { readMetamagic } from '../feats/metamagic';
import { bareKey } from './listings';
import { keyOf } from './notation';
import { definitionOf, spellDefinitions } from './schools';
import { psionicPower } from '../psionics/powers';

/** The power of every built-in spell, by name. */
export const allSpells = once((): Power[] =>
  sortBy(
    spellDefinitions.map(({ power }) => power),
    [({ name }) => name.toLowerCase()],
  ),
);

const others = new Map<string, Power>(
  [...classPowers, ...potions, ...thrownItems, ...hazards].map((each) => [each.key, each]),
);

export const powerByKey = (key: string): Power | undefined =>
  definitionOf(key)?.power ?? others.get(key) ?? psionicPower(key)?.power;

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
