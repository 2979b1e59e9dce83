import type { Prerequisites } from '../../model/content';
import type { Building } from '../../rules/points/building';
import type { Chance } from './chance';
import type { Levels, Phrase } from './phrase';
import type { Style } from './style';

/** An NPC on its way. Each step of the making fills in more of `build`. */
export interface Draft extends Building {
  phrase: Phrase;
  /** In the order that they are taken, with any that a prestige class called for. */
  levels: Levels[];
  /** What its prestige classes ask of it. */
  needs: Prerequisites[];
  style: Style;
  chance: Chance;
}
