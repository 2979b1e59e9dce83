import type { SpellDraft } from '../draft';
import { summons } from './summons';

export const conjuration: SpellDraft[] = [...summons];
