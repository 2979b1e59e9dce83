import type { PowerDraft } from '../../draft';
import { asSpells } from './as-spells';
import { blasts } from './blasts';
import { bodies } from './bodies';
import { forces } from './forces';
import { minds } from './minds';
import { senses } from './senses';
import { travel } from './travel';

export const powersAToF: PowerDraft[] = [...asSpells, ...blasts, ...bodies, ...forces, ...minds, ...senses, ...travel];
