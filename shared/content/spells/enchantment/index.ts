import type { SpellDraft } from '../draft';

export const enchantment: SpellDraft[] = [];
