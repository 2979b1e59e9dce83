// What the enchantments' entries share.
import { remove } from '../notation';

export const CHARM = 'charm mind-affecting';
export const COMPULSION = 'compulsion mind-affecting';
export const SPOKEN = 'compulsion language-dependent mind-affecting';

export const UNDERSTANDS = 'intelligence > 2 and not(deafened)';

export const resisted = { save: 'Will negates', sr: 'yes' } as const;

export const ifAsked = (amount: number, label: string, ask: string) => ({ amount, label, ask });

/** Of two opposite spells, each ends the other on a creature in place of doing anything else. */
export const dispelsOpposite = (key: string) => [{ when: key.replaceAll('-', '_'), outcomes: [remove(key)] }];
