import { compact, isEqual, pick } from 'es-toolkit';
import { onDestroy, untrack } from 'svelte';
import type { DocumentKind } from '#shared/model/documents';
import { client, type Command } from './client.svelte';

const PAUSE_MS = 2500;

const draftKey = (kind: DocumentKind, id: string) => `draft:${client.campaign?.id}:${kind}:${id}`;

/** Whether it has typed text that the campaign has not got yet. */
export const hasDraft = (kind: DocumentKind, id: string): boolean => localStorage.getItem(draftKey(kind, id)) !== null;

const fieldsOf = <Value>(draft: Partial<Value>) => Object.keys(draft) as (keyof Value)[];

interface Kept<Value> {
  draft: Partial<Value>;
  /** What the draft's fields were typed over: the saved document, and one that was on its way to being saved. */
  over: Partial<Value>[];
}

interface Source<Value> {
  kind: DocumentKind;
  id: string;
  /** Null if there is no such document, or it cannot be read. */
  read(): Promise<Value | null>;
  write(value: Value): Command;
}

/**
 * A document open for editing, for as long as the component that makes it. Every key goes into a draft in local storage,
 * so a crash loses nothing; the campaign gets it at a pause or on leaving the field, so a passage is one undo step.
 */
export class EditedDocument<Value extends object> {
  #saved = $state.raw<Value | null>(null);
  #draft = $state.raw<Partial<Value>>({});
  /** Null until loaded. */
  readonly value = $derived<Value | null>(this.#saved && { ...this.#saved, ...this.#draft });
  readonly unsaved = $derived(Object.keys(this.#draft).length > 0);
  readonly #source: Source<Value>;
  readonly #campaign = client.campaign?.id;
  readonly #draftKey: string;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #sent: Value | null = null;

  constructor(source: Source<Value>) {
    this.#source = source;
    this.#draftKey = draftKey(source.kind, source.id);
    const step = $derived(client.campaign?.step);
    // An undo or a redo may have changed it.
    $effect(() => {
      void step;
      untrack(() => this.#load());
    });
    onDestroy(() => this.save());
  }

  async #load() {
    const saved = await this.#source.read();
    const first = this.#saved === null;
    this.#saved = saved;
    if (!first || !saved) return;
    this.#recover(saved);
    await this.save();
  }

  /** Local storage reaches the disk late, so after a crash a draft may be older than the document, and must not undo it. */
  #recover(saved: Value) {
    const kept = localStorage.getItem(this.#draftKey);
    if (!kept) return;
    const { draft, over } = JSON.parse(kept) as Kept<Value>;
    const current = fieldsOf(draft).filter((field) => over.some((base) => isEqual(base[field], saved[field])));
    this.#keep(pick(draft, current) as Partial<Value>);
  }

  #keep(draft: Partial<Value>) {
    this.#draft = draft;
    const fields = fieldsOf(draft);
    const over = compact([this.#saved, this.#sent]).map((base) => pick(base, fields));
    if (fields.length > 0) localStorage.setItem(this.#draftKey, JSON.stringify({ draft, over }));
    else localStorage.removeItem(this.#draftKey);
  }

  /** For text, as it is typed. */
  type(fields: Partial<Value>) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), PAUSE_MS);
    this.#keep({ ...this.#draft, ...fields });
  }

  /** For a change that is a step of its own. */
  change(fields: Partial<Value>) {
    this.type(fields);
    return this.save();
  }

  async save() {
    clearTimeout(this.#timer);
    // After a switch of campaign the draft waits for this one to be opened again.
    if (!this.#saved || client.campaign?.id !== this.#campaign) return;
    const value = { ...this.#saved, ...this.#draft };
    if (isEqual(value, this.#sent)) return;
    if (!isEqual(value, this.#sent ?? this.#saved)) {
      this.#sent = value;
      const accepted = await client.run(this.#source.write(value));
      if (this.#sent === value) this.#sent = null;
      if (!accepted) return;
      this.#saved = value;
    }
    if (this.#sent) return;
    const newer = fieldsOf(this.#draft).filter((field) => !isEqual(this.#draft[field], value[field]));
    this.#keep(pick(this.#draft, newer) as Partial<Value>);
  }
}
