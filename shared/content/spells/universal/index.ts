import type { SpellDraft } from '../draft';

export const universal: SpellDraft[] = [];
