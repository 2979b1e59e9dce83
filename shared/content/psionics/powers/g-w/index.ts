import type { PowerDraft } from '../../draft';

export const powersGToW: PowerDraft[] = [];
