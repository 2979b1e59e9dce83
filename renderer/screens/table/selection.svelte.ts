import { intersection, xor } from 'es-toolkit';

/** The rows that the DM has picked. Creatures that leave the fight drop out, and come back with an undo. */
export class Selection {
  readonly #order: () => readonly string[];
  #picked = $state.raw<readonly string[]>([]);
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is replaced whole, never changed
  readonly #lookup: ReadonlySet<string> = $derived(new Set(this.#picked));
  #cursor = $state<string | null>(null);
  #anchor: string | null = null;

  constructor(order: () => readonly string[]) {
    this.#order = order;
  }

  /** In the order of play. */
  readonly ids = $derived.by(() => this.#order().filter((id) => this.has(id)));
  /** In the order of picking, which says whom a flask is thrown at and which undead are nearest. */
  readonly asPicked = $derived.by(() => intersection(this.#picked, this.ids));
  /** The row that the keys move from. */
  readonly cursor = $derived.by(() => this.#order().find((id) => id === this.#cursor) ?? null);
  /** The one creature that an attack is aimed at. */
  readonly target = $derived.by(() =>
    this.cursor !== null && this.has(this.cursor) ? this.cursor : (this.ids[0] ?? null),
  );

  has(id: string): boolean {
    return this.#lookup.has(id);
  }

  set(ids: readonly string[]) {
    this.#picked = ids;
    this.#cursor = this.#anchor = ids[0] ?? null;
  }

  toggle(id: string) {
    this.#picked = xor(this.#picked, [id]);
    this.#cursor = this.#anchor = id;
  }

  extendTo(id: string) {
    const order = this.#order();
    const to = order.indexOf(id);
    const from = order.indexOf(this.#anchor ?? id);
    if (from < 0 || this.#anchor === null) return this.set([id]);
    this.#picked = order.slice(Math.min(from, to), Math.max(from, to) + 1);
    this.#cursor = id;
  }

  /** With no cursor yet, the first step is taken from `start`, or else from an end of the order. */
  step(by: 1 | -1, how: 'select' | 'extend' | 'pass', start: string | null) {
    const order = this.#order();
    const from = order.indexOf(this.cursor ?? start ?? '');
    const id = from < 0 ? order.at(by > 0 ? 0 : -1) : (order[from + by] ?? order[from]);
    if (id === undefined) return;
    if (how === 'select') this.set([id]);
    else if (how === 'extend') this.extendTo(id);
    else this.#cursor = id;
  }
}
