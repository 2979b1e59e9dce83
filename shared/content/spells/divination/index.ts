import type { SpellDraft } from '../draft';

export const divination: SpellDraft[] = [];
