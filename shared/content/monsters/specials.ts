// The special attacks and qualities of a sheet, each with the entry that describes it.
import { uniqBy } from 'es-toolkit';
import type { Described } from '../../model/entry';
import type { Feature } from '../../model/feature';
import { featureName } from '../../model/feature-text';
import type { Power } from '../../model/power';
import type { Sheet } from '../../model/sheet';
import { sentenceCase } from '../../model/words';
import { abilityWithId } from './abilities';
import type { AbilityEntry, Nature } from './abilities/ability';

export interface ListedSpecial {
  name: string;
  kind: 'attack' | 'quality' | 'sense';
  nature?: Nature;
  /** Its holder's figures, where no power shows them. */
  brief: string;
  power?: Power;
  /** Absent for what the bestiary does not describe, such as a class feature or the DM's own. */
  entry?: Described & { id: string };
}

function listing(name: string, found: AbilityEntry | undefined, kind: ListedSpecial['kind']): ListedSpecial {
  if (!found) return { name: sentenceCase(name), kind, brief: '' };
  const { id, description, plays, leftToDm, nature } = found.about;
  return { name, kind: found.about.kind ?? 'attack', nature, brief: '', entry: { id, description, plays, leftToDm } };
}

export function specialsOf({ attacks, powers, features }: Sheet): ListedSpecial[] {
  const held: Feature[] = [
    ...features,
    ...attacks.flatMap((attack) =>
      attack.natural || attack.features?.some(({ id }) => abilityWithId(id)) ? (attack.features ?? []) : [],
    ),
  ];
  const all = uniqBy([...attacks.flatMap(({ riders }) => riders), ...powers], (power) =>
    JSON.stringify([power.key, power.save, power.outcomes]),
  );
  const used = all.map((power) => {
    const found = abilityWithId(power.entry ?? power.key);
    const feature = found && held.find(({ id }) => id === found.about.id);
    const says = power.outcomes.some(({ kind }) => kind !== 'effect');
    return {
      ...listing(power.name, found, 'attack'),
      power,
      brief: feature && !says && !power.save ? found.brief(feature.params) : '',
    };
  });
  const others = held.flatMap((feature) => {
    const found = abilityWithId(feature.id);
    const isInSkills =
      !feature.id && feature.parts?.every((part) => part.kind === 'modifier' && part.modifier.stat === 'skills');
    if (isInSkills || !featureName(feature) || (found && used.some(({ entry }) => entry?.id === found.about.id)))
      return [];
    return {
      ...listing(found?.about.name ?? featureName(feature), found, 'quality'),
      brief: found?.brief(feature.params) ?? '',
    };
  });
  return [
    ...used,
    ...uniqBy(
      others.toSorted((one, other) => Number(!one.brief) - Number(!other.brief)),
      ({ name }) => name,
    ),
  ];
}
