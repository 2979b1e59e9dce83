interface About {
  key: string;
  label: string;
  creature: string | null;
  who: string | null;
}

/** Answered with the sum of the dice, without `modifier`. `dice` reads like `2d6`. */
interface RollAsk extends About {
  kind: 'roll';
  dice: string;
  min: number;
  max: number;
  modifier: number;
  /** What the roll is up against, such as `DC 14`. */
  against: string | null;
}

/** Answered with an option's id. The first option is the default. */
interface ChoiceAsk extends About {
  kind: 'choice';
  options: { id: string; label: string }[];
}

interface NumberAsk extends About {
  kind: 'number';
  min: number;
  max: number;
  suggested: number;
}

export type Ask = RollAsk | ChoiceAsk | NumberAsk;

export interface Answer {
  value: number | string;
  label: string;
  /** A roll is kept only while the same dice are asked for. */
  dice?: string;
  /** Absent when the sum was typed in. */
  faces?: number[];
}

/** By the key of each question. */
export type Answers = Record<string, Answer>;

/** Who rolls: the players for their own characters, the app for everything, or people for everything. */
export const diceModes = ['players', 'app', 'typed'] as const;
export type DiceMode = (typeof diceModes)[number];
