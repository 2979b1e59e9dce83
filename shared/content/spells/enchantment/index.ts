import type { SpellDraft } from '../draft';
import { afflictions } from './afflictions';
import { charms } from './charms';
import { moods } from './moods';
import { symbols } from './symbols';

export const enchantment: SpellDraft[] = [...afflictions, ...charms, ...moods, ...symbols];
