import type { SpellDraft } from '../draft';
import { figments } from './figments';
import { glamers } from './glamers';
import { phantasms } from './phantasms';

export const illusion: SpellDraft[] = [...figments, ...glamers, ...phantasms];
