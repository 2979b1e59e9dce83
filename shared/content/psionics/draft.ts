// How a psionic power is written down: as a spell is, with a discipline, a display and ways to augment it.
import type { Power } from '../../model/power';
import type { School } from '../../model/vocabulary';
import type { SpellDraft } from '../spells/draft';

/** Each discipline's specialist, and the school of magic that it counts as. */
export const disciplines = {
  clairsentience: { specialist: 'Seer', school: 'divination' },
  metacreativity: { specialist: 'Shaper', school: 'conjuration' },
  psychokinesis: { specialist: 'Kineticist', school: 'evocation' },
  psychometabolism: { specialist: 'Egoist', school: 'transmutation' },
  psychoportation: { specialist: 'Nomad', school: undefined },
  telepathy: { specialist: 'Telepath', school: 'enchantment' },
} satisfies Record<string, { specialist: string; school?: School }>;
export type Discipline = keyof typeof disciplines;

/** The lists that each abbreviation stands for. */
export const listsByAbbreviation = {
  psion: ['Psion', 'Wilder'],
  warrior: ['Psychic warrior'],
  egoist: ['Egoist'],
  kineticist: ['Kineticist'],
  nomad: ['Nomad'],
  seer: ['Seer'],
  shaper: ['Shaper'],
  telepath: ['Telepath'],
};

/** The tag of every power, and of what it leaves. */
export const PSIONIC = 'psionic';
export const isPsionic = ({ tags }: Pick<Power, 'tags'>): boolean => !!tags?.includes(PSIONIC);

/** The power points that a power of this level costs. */
export const costAt = (level: number): number => Math.max(1, 2 * level - 1);

/** One way to spend more power points. */
export interface Augment {
  /** The points that it costs each time. */
  points: number;
  /** What it gives each time, in a few words, such as `+1d6 damage`. */
  gives: string;
  /** How often it can be bought. Absent: as often as the manifester level allows. */
  most?: number;
}

/** A power has up to four augments. These are how often each was bought, in order, and `extra` is the points that they took. */
export type Bought = Record<'a' | 'b' | 'c' | 'd' | 'extra', number>;

export interface PowerPlay
  extends
    Omit<SpellDraft, 'name' | 'like' | 'levels' | 'components' | 'time' | 'summary' | 'text'>,
    Pick<Power, 'dcBonus' | 'resistanceBonus'> {
  /** In rounds. Absent: a standard action. */
  time?: number | 'swift' | 'immediate';
  summary?: string;
}

export interface PowerDraft extends PowerPlay {
  /** With “Psionic”, “Mass” or “Greater” first. */
  name: string;
  discipline: Discipline;
  levels: Partial<Record<keyof typeof listsByAbbreviation, number>>;
  /** Such as `auditory visual`. Empty for none. */
  display?: string;
  /** The power from which it takes every field that it does not give. */
  like?: string;
  /** The spell from which it does so. It never takes the spell's components, cost, casting time or tags. */
  spell?: string;
  summary: string;
  /** Its description, without its augments. That of the spell or the power that it is like follows it. */
  text: string;
  augments?: Augment[];
  /** The fields that depend on its augments. With none bought, they are the plain power's. */
  augmented?(bought: Bought): PowerPlay;
}
