import { attackDeeds } from './attacks';
import { chanceDeeds } from './chance';
import type { Deed } from './deed';
import { lastingDeeds } from './lasting';
import { spellDeeds } from './spells';

/** What items do that data cannot say, by the ids that their activations give. */
export const deeds = new Map<string, Deed>(
  Object.entries({ ...attackDeeds, ...chanceDeeds, ...lastingDeeds, ...spellDeeds }),
);
