import type { Power } from '../../model/power';
import { damage, half, heal, power } from './notation';

/** Each is brewed at the lowest caster level that can cast its spell. */
export const potions: Power[] = ['light', 'moderate', 'serious'].map((degree, index) => {
  const [level, casterLevel] = [index + 1, 2 * index + 1];
  const amount = `${level}d8+${casterLevel}`;
  const cases = [{ when: 'undead', save: half('will'), outcomes: [damage(amount, 'positive')] }];
  const details = { origin: 'potion', level, casterLevel, aim: 'ally', affects: 'not(construct)', cases } as const;
  return power(`Potion of cure ${degree} wounds`, `Heals ${amount}.`, { ...details, tags: ['healing'] }, heal(amount));
});
