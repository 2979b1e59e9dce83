import { advancement } from './advancement';
import { attacks } from './attacks';
import { building } from './building';
import { damage } from './damage';
import type { Described } from './description';
import { checks, dice } from './dice';
import { dying } from './dying';
import { effects } from './effects';
import { gear } from './gear';
import { returning } from './returning';
import { spells } from './spells';
import { fights, time } from './time';

/** The points that are open to the DM's rules, under the headings and in the order that the editor lists them. */
export const describedByChapter: Record<string, Described[]> = {
  Attacks: attacks,
  Dice: dice,
  'Saves and checks': checks,
  'Damage and dying': [...damage, ...dying],
  'Conditions and effects': effects,
  Spells: spells,
  'Negative levels and coming back': returning,
  Fights: fights,
  'Rest and time': time,
  Advancement: [...advancement, ...building],
  Gear: gear,
};
