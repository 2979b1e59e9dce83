import type { PowerDraft } from '../../draft';
import { asSpells } from './as-spells';
import { blasts } from './blasts';

export const powersAToF: PowerDraft[] = [...asSpells, ...blasts];
