import type { SpellDraft } from '../draft';
import { energy } from './energy';
import { force } from './force';
import { holy } from './holy';
import { light } from './light';
import { windAndSound } from './wind-and-sound';

export const evocation: SpellDraft[] = [...energy, ...force, ...holy, ...light, ...windAndSound];
