import type { Included } from './sheet';

export const armorLimits = {
  none: 'armor_worn = 0 and not(has_shield)',
  light: 'armor_worn <= 1',
  medium: 'armor_worn <= 2',
};
export const loadLimits = { light: 'load_carried = 0', medium: 'load_carried <= 1' };

/** The condition for what works only up to some armour and load. No armour rules out a shield too. */
export const upTo = (armor?: keyof typeof armorLimits, load?: keyof typeof loadLimits): string =>
  [armor && armorLimits[armor], load && loadLimits[load]].filter(Boolean).join(' and ');

export const hefts = ['none', 'light', 'medium', 'heavy'] as const;

/** What is worn for a declared armor or shield bonus. Where it does not say, it is the usual for its amount. */
export const heftOf = ({ heft, amount }: Pick<Included, 'heft' | 'amount'>): (typeof hefts)[number] =>
  heft ?? (amount <= 0 ? 'none' : amount <= 4 ? 'light' : amount === 5 ? 'medium' : 'heavy');
