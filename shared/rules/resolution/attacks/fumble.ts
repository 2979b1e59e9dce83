import { slot } from '../../../engine/points';
import { inBlow, type Strike } from '../../points/attacks';

/** What a natural 1 does beyond missing. */
export const naturalOne = slot<Strike, void>('fumble', 'A natural 1 on an attack', () => {}, inBlow);
