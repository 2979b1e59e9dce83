import type { PowerDraft } from '../../draft';
import { asSpells } from './as-spells';
import { bodies } from './bodies';
import { forces } from './forces';
import { minds } from './minds';
import { senses } from './senses';
import { travel } from './travel';
import { weapons } from './weapons';

export const powersGToW: PowerDraft[] = [...asSpells, ...bodies, ...forces, ...minds, ...senses, ...travel, ...weapons];
