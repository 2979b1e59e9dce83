// How a spell is written down. `definition.ts` makes its power and its place on the lists from this.
import type { Timers } from '../../engine/house-rule';
import type { Change } from '../../engine/points';
import type { FeatureDefinition } from '../../features/definition';
import type { Plays } from '../../model/entry';
import type { Area, Outcome, Power } from '../../model/power';
import type { namedRanges } from '../../model/power-extent';
import type { PowerScript } from '../../rules/points/powers';
import type { WrittenDuration } from './duration';

/** The lists that each abbreviation stands for. */
export const classesByAbbreviation = {
  wiz: ['Wizard', 'Sorcerer'],
  wizOnly: ['Wizard'],
  clr: ['Cleric'],
  drd: ['Druid'],
  brd: ['Bard'],
  pal: ['Paladin'],
  rgr: ['Ranger'],
  adept: ['Adept'],
  assassin: ['Assassin'],
  blackguard: ['Blackguard'],
};

// prettier-ignore
type Domain = 'air' | 'animal' | 'chaos' | 'death' | 'destruction' | 'earth' | 'evil' | 'fire' | 'good' | 'healing' | 'knowledge' | 'law'
  | 'luck' | 'magic' | 'plant' | 'protection' | 'strength' | 'sun' | 'travel' | 'trickery' | 'war' | 'water';

export type SpellLevels = Partial<Record<keyof typeof classesByAbbreviation | Domain, number>>;

// prettier-ignore
export const subschools = ['calling', 'creation', 'healing', 'summoning', 'teleportation', 'scrying', 'charm', 'compulsion', 'figment',
  'glamer', 'pattern', 'phantasm', 'shadow'];
// prettier-ignore
export const descriptors = ['acid', 'air', 'chaotic', 'cold', 'darkness', 'death', 'earth', 'electricity', 'evil', 'fear', 'fire', 'force',
  'good', 'language-dependent', 'lawful', 'light', 'mind-affecting', 'sonic', 'water'];

type NamedRange = (typeof namedRanges)[number];

interface Header {
  /** Its subschool, its descriptors and any other words that rules match on, with spaces between. */
  tags?: string;
  /** Such as `V S M/DF XP`. */
  components?: string;
  /** `focus` is the price of a costly focus, which is not used up. */
  cost?: Power['cost'] & { focus?: number };
  /** In rounds. Absent: a standard action. */
  time?: number | 'free';
  /** What the header says where `time` does not say it all. */
  timeText?: string;
  /** A number or a formula is in feet. `as` is the range that is played where the words give a choice. */
  range?: NamedRange | number | (string & {}) | { text: string; as?: NamedRange | number | (string & {}) };
  area?: Area;
  /** Whom or what it is cast on, in words. `targets` is the number of creatures. */
  target?: string;
  /** What it makes, in words. */
  effect?: string;
  duration?: WrittenDuration;
  /** Such as `Reflex half` or `Will negates (harmless)`. Absent: none. */
  save?: string;
  /** Such as `yes` or `yes (harmless)`. Absent: no. */
  sr?: string;
}

// prettier-ignore
type AsInPower = 'targets' | 'missiles' | 'touches' | 'hitDice' | 'inOrder' | 'affects' | 'onSave' | 'cases' | 'versions' | 'onUser' | 'persists'
  | 'splash' | 'spellResistance' | 'instantaneous' | 'onceADay' | 'action' | 'again' | 'hitPoints' | 'touchModifiers';

/** Whatever is left out here follows from the header. */
interface Play extends Pick<Power, AsInPower> {
  does?: Outcome[];
  aim?: Power['aim'] | 'nobody';
  touch?: Power['touch'] | false;
  /** The save that is rolled. */
  rolls?: Power['save'] | false;
  /** False if its duration needs no timer of its own. */
  timer?: false;
  /** The names of the other spells that it counters, and that counter it. */
  counters?: string[];
}

/** Code that the spell's outcomes and effects refer to by id. */
interface Code {
  features?: FeatureDefinition[];
  scripts?: Record<string, PowerScript['run']>;
  timers?: Timers;
  /** What it changes in the book's rules for everyone, whether or not it has been cast. */
  changes?: Change[];
}

export interface SpellDraft extends Header, Play, Code {
  name: string;
  /** The spell from which it takes every field that it does not give. */
  like?: string;
  levels: SpellLevels;
  /** One line, for lists and for the effects that it leaves. */
  summary: string;
  /** Its description. That of the spell that it is like follows it. */
  text: string;
  leftToDm?: string[];
  /** Absent: `partly` if anything is left to the DM, `full` if it has outcomes, and otherwise `reference`. */
  plays?: Plays;
}
