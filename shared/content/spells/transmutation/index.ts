import type { SpellDraft } from '../draft';

export const transmutation: SpellDraft[] = [];
