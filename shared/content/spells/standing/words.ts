// Pieces that the entries of several schools are made of.
import type { Feature } from '../../../model/feature';
import { modifying } from '../../../model/passive-features';
import type { Area, Outcome } from '../../../model/power';
import { DURATION, feature, lasting, penalty } from '../notation';

/** A speed penalty that leaves half, in whole squares. */
export const halfSpeed = penalty('5 * floor(speed / 10) - speed', 'speed');
export const rooted = modifying(penalty('-speed', 'speed'));
export const HINDERED = 'hindered movement';

export const cloud: Area = { shape: 'cloud', feet: 20, note: 'radius, 20 ft. high' };

/** The miss chances of blows from next door and from farther off. */
export const obscured = (near = 20, far = 50): Feature => feature('obscured', undefined, { near, far });

export const inFog: Outcome = lasting(DURATION, {
  name: 'In fog',
  summary: 'Attacks by it or on it miss 20% of the time within 5 ft., and 50% from farther off.',
  features: [obscured()],
});

/** Creatures that sunlight destroys or disables, as a formula. */
export const SUN_HARMED =
  '(has_daylight_powerlessness or has_sunlight_powerlessness or has_vulnerability_to_sunlight or has_aversion_to_daylight or has_gaseous_at_hp or has_vampire_weaknesses)';
/** Those, and the creatures to which it is unnatural. */
export const SUN_SHY = `(${SUN_HARMED} or has_light_sensitivity or has_light_blindness or has_daylight_sensitivity)`;
