import type { Switches } from '#shared/rules/points/attacks';

/** The switches that show as on beside a creature's attacks, by its id. Its maneuvers and other attack actions take them too. */
export const litSwitches = new Map<string, Switches>();
