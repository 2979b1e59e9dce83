// The one place that reads what a power has left behind, for later saves, immunities, cures, dispelling and death.
import type { Table } from '../../engine/table';
import type { Effect } from '../../model/creature';
import type { Provenance } from '../../model/provenance';
import type { ConditionId } from '../../model/vocabulary';
import type { Stats } from './statistics/stats';

/** The tag of an effect that death does not end. */
export const LASTING = 'lasting';
export const CURSE = 'curse';
/** The tag of an effect that only keeps track of a spell for its caster: the spell itself is on a door, a page or a place. */
export const ELSEWHERE = 'elsewhere';

type Nature = Omit<Effect, 'id' | 'name' | 'ends'>;

export const provenanceIn = (from: Provenance): Provenance => {
  const { source, power, casterLevel, spellLevel, castingId, dismissible, origin, descriptors } = from;
  return { source, power, casterLevel, spellLevel, castingId, dismissible, origin, descriptors };
};

export const isFromSpell = ({ origin }: Provenance): boolean =>
  origin !== undefined && origin !== 'extraordinary' && origin !== 'supernatural';

/** Whether a word names the effect: as its key or its power's, a tag, a condition, a descriptor or `spell`. */
export function isOfKind(effect: Nature, word: string): boolean {
  const { key, power, tags, conditions, descriptors, instantaneous } = effect;
  if (word === key || word === power || tags?.includes(word) || conditions?.includes(word as ConditionId)) return true;
  return !instantaneous && (word === 'spell' ? isFromSpell(effect) : !!descriptors?.includes(word));
}

export const isDispellable = (effect: Nature): boolean =>
  isOfKind(effect, 'spell') && !isOfKind(effect, CURSE) && !isOfKind(effect, ELSEWHERE);

export const outlastsDeath = (effect: Nature): boolean =>
  [LASTING, CURSE, ELSEWHERE].some((kind) => isOfKind(effect, kind));

/** Whether whatever has this descriptor can do nothing to the creature for now. */
export const isProofAgainst = (stats: Stats, descriptor: string): boolean =>
  stats.immuneTo(descriptor) || (descriptor === 'poison' && stats.hasFlag('delays-poison'));

const ALIGNMENTS = ['vs evil', 'vs good', 'vs lawful', 'vs chaotic'];

/** What a save is against, for conditional bonuses. It is the same for the first save and for any later one. */
export function saveTags(table: Table, { source, origin, descriptors = [] }: Provenance): string[] {
  const tags = origin ? [...descriptors, origin === 'item' ? 'spell' : origin] : [...descriptors];
  const creature = source === undefined ? undefined : table.state.creatures[source];
  if (creature) tags.push(`vs ${creature.sheet.type.toLowerCase()}`);
  if (creature) for (const tag of ALIGNMENTS) if (table.stats(creature).answersTo(tag)) tags.push(tag);
  return tags;
}
