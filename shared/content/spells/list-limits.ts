import { offer, type Change } from '../../engine/points';
import { listLimits } from '../../rules/points/spell-lists';
import { keyOf } from './notation';

/** For a spell's `changes`: by the name of a class or a domain, the only kinds of it that the list gives. */
export const limitedOn = (spell: string, limits: Record<string, string>): Change[] =>
  Object.entries(limits).map(([list, kinds]) =>
    offer(listLimits, { spell: keyOf(spell), list, kinds: kinds.split(' ') }),
  );
