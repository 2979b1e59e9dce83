import type { FeatChoice } from '../../model/build';
import type { Sheet } from '../../model/sheet';
import type { Ability } from '../../model/vocabulary';

/** A possession as a file names it. */
export interface Thing {
  name: string;
  /** The ordinary item that it was made from. */
  base?: string;
  quantity: number;
  equipped: boolean;
  place?: 'to hand' | 'left behind';
  hand?: 'off' | 'both';
  weight?: number;
  price?: number;
  masterwork?: boolean;
  enhancement?: number;
  /** A composite bow's Strength rating. */
  rating?: number;
  /** Materials and special abilities, in the file's own words. */
  extras?: string[];
}

/** What another program's file says of a character, before it is matched to this campaign. */
export interface CharacterRecord {
  name: string;
  player: string;
  xp: number;
  race: string;
  templates?: string[];
  alignment: string;
  /** Before race, but with the increases from levels. */
  scores: Record<Ability, number>;
  languages: string[];
  levels: { className: string; hitPoints: number; ability?: Ability }[];
  /** `className` is the class whose points bought them, where the file says. */
  ranks: { skill: string; ranks: number; className?: string }[];
  feats: FeatChoice[];
  domains: string[];
  things: Thing[];
  copper: number;
  /** With no preparations it is a spell known. */
  spells: { className: string; name: string; level: number; prepared: number }[];
  /** What has no place in a build, such as a follower. */
  unread: string[];
  notes: string[];
  /** The file's own totals, if it holds any. */
  printed?: Sheet;
}
