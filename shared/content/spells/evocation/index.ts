import type { SpellDraft } from '../draft';

export const evocation: SpellDraft[] = [];
