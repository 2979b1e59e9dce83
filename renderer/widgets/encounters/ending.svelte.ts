/** The id of the fight, running or paused, whose awards are being settled. */
export const ending = $state<{ fight?: string }>({});
