import type { SpellDraft } from '../draft';
import { antimagicField } from './antimagic-field';

export const abjuration: SpellDraft[] = [antimagicField];
