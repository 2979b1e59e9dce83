// Lines that several monsters share.
import type { Hoard } from '../../../model/ecology';
import { grouped } from '../../../model/words';

export const leftovers: Hoard = { coins: 0.1, goods: 0.5, items: 0.5 };
export const halfStandard: Hoard = { coins: 0.5, goods: 0.5, items: 0.5 };
export const richInGoods: Hoard = { coins: 1, goods: 2, items: 1 };
export const stonesOnly: Hoard = { coins: 0, goods: 0.5, items: 0, goodsOnly: 'stone' };
export const withGear = (plus: string): Hoard => ({ coins: 1, goods: 1, items: 1, plus });

export const carries = (light: number): string =>
  `A light load for it is up to ${light} pounds, a medium one twice that, and a heavy one three times.`;
export const hauls = (light: number): string => `${carries(light)} It can drag ${grouped(15 * light)}.`;

export const trained = (egg: number, young: number, fee: number): string =>
  `To bear a rider in a fight it must be willing, and needs an exotic saddle and six weeks of training with a DC 25 Handle Animal check. An egg sells for ${grouped(egg)} gp and a young one for ${grouped(young)}, and a trainer asks ${grouped(fee)}.`;
