import type { SpellDraft } from '../draft';

export const illusion: SpellDraft[] = [];
