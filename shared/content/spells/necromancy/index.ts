import type { SpellDraft } from '../draft';
import { curseSpells } from './curses';
import { deathSpells } from './death';
import { undeadAndSouls } from './undead-and-souls';

export const necromancy: SpellDraft[] = [...curseSpells, ...deathSpells, ...undeadAndSouls];
