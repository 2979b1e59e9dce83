import type { Chapter } from '../../../engine/house-rule';
import { byTheBook } from '../../../engine/points';
import { keenRange } from '../../points/attacks';

export const weaponQualities: Chapter = { changes: [byTheBook(keenRange, ({ own }) => own * 2)] };
