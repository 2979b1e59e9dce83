// Where magic does not work, it is held off and not ended, so statistics leave it out for as long as that lasts.
import type { Creature, Effect } from '../../model/creature';
import type { BonusType } from '../../model/vocabulary';

/** The tag of an effect under which its bearer's magic does nothing. */
export const ANTIMAGIC = 'antimagic';

const holdsOffMagic = ({ tags }: Effect) => tags !== undefined && tags.includes(ANTIMAGIC);

export const inAntimagic = ({ effects }: Pick<Creature, 'effects'>): boolean => effects.some(holdsOffMagic);

const isMagical = (effect: Effect) =>
  effect.origin !== undefined && effect.origin !== 'extraordinary' && !effect.instantaneous && !holdsOffMagic(effect);

/** Its effects, but for those that are held off. */
export const workingEffects = (creature: Pick<Creature, 'effects'>): Effect[] =>
  inAntimagic(creature) ? creature.effects.filter((effect) => !isMagical(effect)) : creature.effects;

/** A bonus of one of these types that a sheet declares is taken to come from magic. */
// prettier-ignore
export const MAGICAL_BONUSES: readonly (BonusType | undefined)[] = ['enhancement', 'armor enhancement', 'shield enhancement', 'natural armor enhancement', 'deflection', 'resistance'];
