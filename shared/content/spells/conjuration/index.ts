import type { SpellDraft } from '../draft';
import { cloudsAndSnares } from './clouds-and-snares';
import { creatures } from './creatures';
import { healing } from './healing';
import { summons } from './summons';
import { things } from './things';
import { travel } from './travel';

export const conjuration: SpellDraft[] = [
  ...cloudsAndSnares,
  ...creatures,
  ...healing,
  ...summons,
  ...things,
  ...travel,
];
