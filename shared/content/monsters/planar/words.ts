// Lines that several creatures of the planes share.
import type { Power } from '../../../model/power';
import { disease } from '../special-attacks';
import type { AttackTraits } from '../weapons';

export const elementalTongues = { Air: 'Auran', Earth: 'Terran', Fire: 'Ignan', Water: 'Aquan' };

export const devilChills = (dc: number): Power =>
  disease('Devil chills', dc, '1d4', ['1d4 str'], { savesToRecover: 3, supernatural: true });

/** A magic weapon with one special ability. */
export const magic = (enhancement: number, quality: string, kind: string): AttackTraits => ({
  name: `+${enhancement} ${quality} ${kind}`,
  weapon: { kind },
  enhancement,
  features: [{ id: quality, name: quality }],
});
