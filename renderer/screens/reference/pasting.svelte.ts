import type { FiledBookEntry } from '#shared/model/book-entry';

/** Text that was pasted, or a file with its name. */
export interface Source {
  name?: string;
  text: string;
  /** The same as a web page or a word processor copied it, with its tables and italics. */
  html?: string;
}

export const textsIn = (data: DataTransfer): Source => ({
  text: data.getData('text/plain'),
  html: data.getData('text/html') || undefined,
});

/** What the Reference screen has been handed to read or to edit. */
class Pasting {
  /** An empty list asks for a paste. */
  sources = $state.raw<Source[] | null>(null);
  editing = $state.raw<FiledBookEntry | null>(null);
}

export const pasting = new Pasting();
