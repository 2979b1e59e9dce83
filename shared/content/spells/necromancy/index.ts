import type { SpellDraft } from '../draft';

export const necromancy: SpellDraft[] = [];
