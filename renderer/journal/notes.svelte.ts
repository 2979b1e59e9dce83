import { client } from '../app/client.svelte';

const NOTE = { id: 'notes', title: 'Notes' };
const PAUSE_MS = 2500;

/**
 * The notes page's text. Every key goes into a draft in local storage, so a crash loses nothing;
 * the campaign gets it at a pause or on leaving the field, so a passage is one undo step.
 */
export class Notes {
  /** Null until loaded. */
  text = $state<string | null>(null);
  #saved = $state<string | null>(null);
  readonly unsaved = $derived(this.text !== this.#saved);
  readonly #campaign: string;
  readonly #draftKey: string;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(campaign: string) {
    this.#campaign = campaign;
    this.#draftKey = `notes-draft:${campaign}`;
  }

  async load() {
    const result = await client.attempt('document', { kind: 'note', id: NOTE.id });
    if (!result.ok) return;
    const first = this.text === null;
    this.#saved = result.value && 'text' in result.value ? result.value.text : '';
    this.text = localStorage.getItem(this.#draftKey) ?? this.#saved;
    if (first) await this.save();
  }

  type(text: string) {
    this.text = text;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), PAUSE_MS);
    localStorage.setItem(this.#draftKey, text);
  }

  async save() {
    clearTimeout(this.#timer);
    const { text } = this;
    // After a switch of campaign the draft waits for this one to be opened again.
    if (text === null || client.campaign?.id !== this.#campaign) return;
    const before = this.#saved;
    this.#saved = text;
    if (text !== before && !(await client.run({ type: 'note.save', ...NOTE, text }))) this.#saved = before;
    else if (localStorage.getItem(this.#draftKey) === text) localStorage.removeItem(this.#draftKey);
  }
}
