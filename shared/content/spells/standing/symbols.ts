import { MINUTE } from '../../../model/time';
import type { SpellDraft } from '../draft';
import { radius } from '../notation';

/**
 * What all symbols share. Cast with nobody selected, one waits among its caster's Actions; once it is set off it is an
 * area that meets whoever enters.
 */
export const symbol = {
  components: 'V S M',
  time: 10 * MINUTE,
  range: { text: '0 ft.; see text', as: 0 },
  effect: 'One symbol',
  area: radius(60, 'burst'),
  duration: 'see text',
  sr: 'yes',
  affects: 'not(self)',
  again: { label: 'The symbol is set off', action: 'free', times: '1' },
  persists: { rounds: '100 * cl' },
} satisfies Partial<SpellDraft>;
