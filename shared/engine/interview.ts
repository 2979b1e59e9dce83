import type { Term } from '../model/breakdown';
import type { Creature } from '../model/creature';
import type { Answers, Ask, DiceMode } from '../model/questions';
import type { DiceSource } from './dice';

/** Thrown out of a command that needs answers. The command is run again from the start once it has them. */
export class Question {
  constructor(readonly asks: Ask[]) {}
}

export interface Roll {
  /** Whose roll it is, which decides who makes it. */
  by: Creature | null;
  /** What it is for. It keys the die, so it leaves out whatever an amendment may change, such as the target. */
  label: string;
  count?: number;
  sides: number;
  /** Shown beside the question, and not added to the result. */
  modifier?: number;
  against?: string;
  /** The app makes it whoever rolls, as for breaking a tie. */
  automatic?: boolean;
  /** No player may roll it. */
  secret?: boolean;
}

export const diceName = (count: number, sides: number): string =>
  `${count === 1 ? '' : count}d${sides === 100 ? '%' : sides}`;

/** Without `faces`, the sum was typed in. */
export function diceTerm(dice: string, amount: number, faces?: number[]): Term {
  const shown = !faces ? ', typed' : faces.length > 1 && faces.length <= 20 ? ` (${faces.join(', ')})` : '';
  return { amount, label: dice + shown };
}

/** A table that keeps no log leaves its dice unlabelled. */
export const isDiceTerm = ({ label }: Term): boolean => /^(\d*d[\d%]|$)/.test(label);

/** What a command is given when it runs again. */
export interface Given {
  answers?: Answers;
  /** The keys of the dice that people left to the app. */
  rollForMe?: readonly string[];
  /** The ids that it gave out before, which later commands may name. */
  ids?: Record<string, string>;
  /** Ends every key, so that a sequel's keys differ from those of the command before it. */
  scope?: string;
}

/** Gets a command its dice, decisions and ids, and records each under a key that is the same when it runs again. */
export class Interview {
  /** The answers that this run used. */
  readonly used: Answers = {};
  readonly ids: Record<string, string> = {};
  private readonly asked = new Map<string, number>();

  constructor(
    private readonly source: DiceSource,
    private readonly mode: DiceMode,
    private readonly given: Given,
  ) {}

  private keyOf(stem: string): string {
    const times = (this.asked.get(stem) ?? 0) + 1;
    this.asked.set(stem, times);
    return `${stem}|${times}${this.given.scope ?? ''}`;
  }

  private about(creature: Creature | null, label: string) {
    const key = this.keyOf(`${creature?.id ?? ''}|${label}`);
    return { key, label, creature: creature?.id ?? null, who: creature?.name ?? null };
  }

  id(what: string, fresh: () => string): string {
    const key = this.keyOf(what);
    return (this.ids[key] = this.given.ids?.[key] ?? fresh());
  }

  roll({ by, label, count = 1, sides, modifier = 0, against, automatic, secret }: Roll): Term {
    const about = this.about(by, label);
    const dice = diceName(count, sides);
    let answer = this.given.answers?.[about.key];
    if (answer?.dice !== dice) {
      const byHand = this.mode === 'typed' || (this.mode === 'players' && by?.role === 'pc' && !secret);
      if (byHand && !automatic && !this.given.rollForMe?.includes(about.key)) {
        const range = { min: count, max: count * sides };
        throw new Question([{ kind: 'roll', ...about, dice, ...range, modifier, against: against ?? null }]);
      }
      const faces = Array.from({ length: count }, () => this.source.die(sides));
      answer = {
        value: faces.reduce((sum, face) => sum + face, 0),
        label: by ? `${by.name}: ${label}` : label,
        dice,
        faces,
      };
    }
    this.used[about.key] = answer;
    return diceTerm(dice, Number(answer.value), answer.faces);
  }

  choose<Option extends string>(by: Creature | null, label: string, options: Record<Option, string>): Option {
    const about = this.about(by, label);
    const answer = this.given.answers?.[about.key];
    if (!answer || !Object.hasOwn(options, answer.value)) {
      const offered = Object.entries<string>(options).map(([id, text]) => ({ id, label: text }));
      throw new Question([{ kind: 'choice', ...about, options: offered }]);
    }
    this.used[about.key] = answer;
    return answer.value as Option;
  }

  number(by: Creature | null, label: string, suggested: number, min: number, max: number): number {
    const about = this.about(by, label);
    const answer = this.given.answers?.[about.key];
    if (typeof answer?.value !== 'number' || answer.value < min || answer.value > max) {
      throw new Question([{ kind: 'number', ...about, min, max, suggested }]);
    }
    this.used[about.key] = answer;
    return answer.value;
  }
}
