import type { SpellDraft } from '../draft';
import { arms } from './arms';
import { crafts } from './crafts';
import { elements } from './elements';
import { enhancements } from './enhancements';
import { growth } from './growth';
import { shapes } from './shapes';
import { travel } from './travel';

export const transmutation: SpellDraft[] = [
  ...arms,
  ...crafts,
  ...elements,
  ...enhancements,
  ...growth,
  ...shapes,
  ...travel,
];
