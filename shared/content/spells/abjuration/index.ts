import type { SpellDraft } from '../draft';

export const abjuration: SpellDraft[] = [];
