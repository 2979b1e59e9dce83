import { isEqual, pick } from 'es-toolkit';
import { onDestroy, untrack } from 'svelte';
import type { DocumentKind } from '#shared/model/documents';
import { client, type Command } from './client.svelte';
import { keptDraft } from './kept-draft';

const PAUSE_MS = 2500;

export const draftKey = (kind: DocumentKind, id: string) => `${kind} ${id}`;

const fieldsOf = <Value>(draft: Partial<Value>) => Object.keys(draft) as (keyof Value)[];

interface Source<Value> {
  kind: DocumentKind;
  id: string;
  /** Null if there is no such document, or it cannot be read. */
  read(): Promise<Value | null>;
  write(value: Value): Command;
  /** It was left with text still being typed. */
  onresume?(): void;
}

/**
 * A document open for editing, for as long as the component that makes it. Every key goes into a kept draft,
 * so a crash loses nothing; the campaign gets it at a pause or on leaving the field, so a passage is one undo step.
 */
export class EditedDocument<Value extends object> {
  #saved = $state.raw<Value | null>(null);
  #draft = $state.raw<Partial<Value>>({});
  /** Null until loaded. */
  readonly value = $derived<Value | null>(this.#saved && { ...this.#saved, ...this.#draft });
  readonly unsaved = $derived(Object.keys(this.#draft).length > 0);
  readonly #source: Source<Value>;
  readonly #kept: ReturnType<typeof keptDraft<Partial<Value>>>;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #sent: Value | null = null;

  constructor(source: Source<Value>) {
    this.#source = source;
    this.#kept = keptDraft(draftKey(source.kind, source.id));
    const step = $derived(client.campaign?.step);
    // An undo or a redo may have changed it.
    $effect(() => {
      void step;
      untrack(() => this.#load());
    });
    onDestroy(() => this.save());
  }

  async #load() {
    const [saved, left] = await Promise.all([this.#source.read(), this.#saved ? null : this.#kept.read()]);
    const first = this.#saved === null;
    this.#saved = saved;
    if (!first || !left) return;
    this.#draft = left;
    if (this.unsaved) this.#source.onresume?.();
    await this.save();
  }

  #keep(draft: Partial<Value>) {
    if (isEqual(draft, this.#draft)) return;
    this.#draft = draft;
    this.#kept.keep(draft);
  }

  /** For text, as it is typed. */
  type(fields: Partial<Value>) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), PAUSE_MS);
    this.#keep({ ...this.#draft, ...fields });
  }

  /** For a change that is a step of its own. `also` is done in the same step. */
  change(fields: Partial<Value>, also: Command[] = []) {
    this.#draft = { ...this.#draft, ...fields };
    return this.#save(also);
  }

  save() {
    return this.#save([]);
  }

  async #save(also: Command[]) {
    clearTimeout(this.#timer);
    // After a switch of campaign the draft waits for this one to be opened again.
    if (!this.#saved || client.campaign?.id !== this.#kept.campaign) return;
    const value = { ...this.#saved, ...this.#draft };
    if (isEqual(value, this.#sent)) return;
    if (!isEqual(value, this.#sent ?? this.#saved)) {
      this.#sent = value;
      const accepted = await client.runTogether([...also, this.#source.write(value)]);
      if (this.#sent === value) this.#sent = null;
      if (!accepted) return;
      this.#saved = value;
    }
    if (this.#sent) return;
    const newer = fieldsOf(this.#draft).filter((field) => !isEqual(this.#draft[field], value[field]));
    this.#keep(pick(this.#draft, newer) as Partial<Value>);
  }
}
