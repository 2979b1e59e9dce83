import type { SpellDraft } from '../draft';
import { afflictions } from './afflictions';
import { charms } from './charms';
import { moods } from './moods';

export const enchantment: SpellDraft[] = [...afflictions, ...charms, ...moods];
