import type { SpellDraft } from '../draft';
import { detection } from './detection';
import { knowledge } from './knowledge';

export const divination: SpellDraft[] = [...detection, ...knowledge];
