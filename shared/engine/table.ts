import { evaluate, type Quantity, type Scope } from '../formula/evaluate';
import { FormulaError } from '../formula/parse';
import type { Breakdown, Term } from '../model/breakdown';
import type { Creature, Effect } from '../model/creature';
import type { DocumentKind, DocumentValue, DocumentWrite } from '../model/documents';
import type { LogLine } from '../model/log';
import type { Ask } from '../model/questions';
import type { State } from '../model/state';
import type { Stats } from '../rules/creature/statistics/stats';
import type { DiceSource } from './dice';
import { diceName, diceTerm, Question, type Interview, type Roll } from './interview';
import { trigger } from './points';
import { refuse } from './refusal';
import type { Ruleset } from './ruleset';
import { adjusted } from './stacking';

/** Fired for each changed creature before a command ends. */
export const creatureChanged = trigger<{ table: Table; creature: Creature }>('creature-changed', 'A creature changed');

export interface FormulaOptions extends Pick<Roll, 'against' | 'modifier' | 'automatic'> {
  kind?: Quantity;
  /** Makes each roll, in place of the table. */
  roller?: (roll: Roll) => Term;
}

export interface TableOptions {
  dice: DiceSource;
  /** Without one nobody is there: the app rolls everything, and every choice takes its default. */
  interview?: Interview;
  /** Whether to keep a log. */
  record?: boolean;
  /** Gives a cheap read-only copy of a part of the state, where reading the state itself is slow. */
  snapshot?: <Part>(part: Part) => Part;
  /** Supplies statistics that other tables have worked out already. */
  pool?: { statsOf(creature: Creature): Stats };
}

const itself = <Part>(part: Part) => part;

const DEEPEST_RULES = 40;

/** What the rules play on: the state, which they mutate, with its dice, its people and its log. */
export class Table {
  /** The players do not see this step's rolls, so no rule may offer them a say in one. */
  secret = false;
  /** A command that clears this is kept, but is no step in the history: undo passes it by. */
  undoable = true;
  readonly lines: LogLine[] = [];
  readonly documents: DocumentWrite[] = [];
  /** Absent when nothing is recorded, so `table.log?.(…)` costs the simulator nothing. */
  readonly log?: (tone: LogLine['tone'], ...parts: LogLine['parts']) => void;
  readonly snapshot: <Part>(part: Part) => Part;
  /** The command that carries on from this one once it is committed. */
  sequel: { type: string } | null = null;

  private readonly derived = new Map<Creature, Stats | undefined>();
  /** The last two whose statistics were asked for: a blow asks for its striker's and its target's dozens of times. */
  private latest?: Creature;
  private latestStats?: Stats;
  private former?: Creature;
  private formerStats?: Stats;
  private readonly unsettled: Creature[] = [];
  private readonly acting: string[] = [];

  constructor(
    readonly state: State,
    public rules: Ruleset,
    private readonly options: TableOptions,
  ) {
    this.snapshot = options.snapshot ?? itself;
    if (!options.record) return;
    this.log = (tone, ...parts) => {
      const rule = this.rule;
      this.lines.push(rule ? { tone, parts, rule } : { tone, parts });
    };
  }

  /** The title of the house rule that is acting. */
  get rule(): string | undefined {
    return this.acting.at(-1);
  }

  underRule<Result, Input>(title: string, run: (input: Input) => Result, input?: Input): Result {
    if (this.acting.length >= DEEPEST_RULES) refuse(`“${title}” keeps setting itself off, so nothing was changed.`);
    this.acting.push(title);
    try {
      return run(input as Input);
    } catch (error) {
      if (error instanceof FormulaError) refuse(`A formula in “${title}” failed: ${error.message}.`);
      throw error;
    } finally {
      this.acting.pop();
    }
  }

  creature(id: string): Creature {
    return this.state.creatures[id] ?? refuse('That creature is no longer here.');
  }

  /** `what` tells the thing from others that the command makes, so that it keeps its id through an amendment. */
  newId(prefix: string, what = ''): string {
    const fresh = () => `${prefix}${this.state.nextId++}`;
    return this.options.interview?.id(`${prefix} ${what}`, fresh) ?? fresh();
  }

  newEffect(holder: Creature, effect: Omit<Effect, 'id'>): Effect {
    const id = this.newId('e', this.options.interview && `${holder.id} ${effect.name}`);
    return { id, ...effect };
  }

  stats(creature: Creature): Stats {
    if (creature === this.latest) return this.latestStats as Stats;
    return creature === this.former ? (this.formerStats as Stats) : this.recall(creature);
  }

  private recall(creature: Creature): Stats {
    const stats = this.derived.get(creature) ?? this.derive(creature);
    this.former = this.latest;
    this.formerStats = this.latestStats;
    this.latest = creature;
    return (this.latestStats = stats);
  }

  private derive(creature: Creature): Stats {
    const stats = this.options.pool?.statsOf(creature) ?? this.rules.derive(this.snapshot(creature), this.rules);
    this.derived.set(creature, stats);
    return stats;
  }

  /** Call after changing anything about a creature but its wounds, nonlethal damage, timers and history. */
  changed(creature: Creature): void {
    this.derived.set(creature, undefined);
    this.latest = this.former = undefined;
    if (!this.unsettled.includes(creature)) this.unsettled.push(creature);
  }

  /** Lets the rules catch up with every creature that has changed. */
  settle(): void {
    while (this.unsettled.length > 0)
      this.rules.fire(creatureChanged, { table: this, creature: this.unsettled.shift() as Creature });
  }

  /** The sum of some dice, as a term that says how it came about. */
  roll(roll: Roll): Term {
    if (this.options.interview) return this.options.interview.roll(this.secret ? { ...roll, secret: true } : roll);
    const { count = 1, sides } = roll;
    const faces: number[] | undefined = this.log && [];
    let amount = 0;
    for (let rolled = 0; rolled < count; rolled++) {
      const face = this.options.dice.die(sides);
      faces?.push(face);
      amount += face;
    }
    return faces ? diceTerm(diceName(count, sides), amount, faces) : { amount, label: '' };
  }

  rollFormula(
    by: Creature | null,
    label: string,
    formula: string,
    value: Scope['value'] = () => undefined,
    { kind, against, modifier, automatic, roller }: FormulaOptions = {},
  ): Breakdown {
    const dice: Breakdown = { total: 0, terms: [] };
    const roll = (count: number, sides: number) => {
      const wanted = { by, label, count, sides, against, modifier, automatic };
      const rolled = roller ? roller(wanted) : this.roll(wanted);
      dice.terms.push(rolled);
      dice.total += rolled.amount;
      return rolled.amount;
    };
    const faces = (length: number, sides: number) => this.each(Array.from({ length }), () => roll(1, sides));
    const total = evaluate(formula, { value, roll, faces }, kind);
    return adjusted(dice, total, dice.terms.length > 0 ? `rest of ${formula}` : label);
  }

  /** The first option is the default. Option ids must not look like whole numbers, which objects reorder. */
  choose<Option extends string>(by: Creature | null, label: string, options: Record<Option, string>): Option {
    return this.options.interview?.choose(by, label, options) ?? (Object.keys(options)[0] as Option);
  }

  number(by: Creature | null, label: string, suggested: number, { min = 0, max = 1_000_000 } = {}): number {
    return this.options.interview?.number(by, label, suggested, min, max) ?? suggested;
  }

  /** Maps over items, and asks whatever they need in one batch rather than one by one. */
  each<Item, Result>(items: readonly Item[], run: (item: Item, index: number) => Result): Result[] {
    const asks: Ask[] = [];
    const results: Result[] = [];
    for (let index = 0; index < items.length; index++) {
      try {
        results.push(run(items[index] as Item, index));
      } catch (thrown) {
        if (!(thrown instanceof Question)) throw thrown;
        asks.push(...thrown.asks);
      }
    }
    if (asks.length > 0) throw new Question(asks);
    return results;
  }

  /** Writes a document in the command's transaction, or with null deletes it. */
  put<Kind extends DocumentKind>(kind: Kind, id: string, value: DocumentValue<Kind> | null): void {
    this.documents.push({ kind, id, value });
  }
}
