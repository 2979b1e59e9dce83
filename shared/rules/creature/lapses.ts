// Leaving a class: by an alignment that it does not allow, or by a breach of its code, which is an effect.
import { initialsOf } from '../../model/alignment';
import type { CharacterClass, Trait } from '../../model/content';
import type { Creature, Effect } from '../../model/creature';
import { featureId } from '../../model/feature-text';

const PREFIX = 'lapsed-';

export const lapseKey = (className: string): string => (PREFIX + featureId(className)).slice(0, 100);

export const isLapse = ({ key }: Effect): boolean => key.startsWith(PREFIX);

export function hasStrayed({ lapse, alignments }: CharacterClass, alignment: string): boolean {
  const initials = lapse && alignments && initialsOf(alignment);
  return !!initials && !alignments.includes(initials);
}

export const hasLapsed = ({ sheet, effects }: Creature, characterClass: CharacterClass): boolean =>
  hasStrayed(characterClass, sheet.alignment) || effects.some(({ key }) => key === lapseKey(characterClass.name));

export const isLostInLapse = ({ trait, characterClass }: { trait: Trait; characterClass?: CharacterClass }): boolean =>
  characterClass?.lapse === 'all' || !!characterClass?.lapse?.includes(trait.name);
