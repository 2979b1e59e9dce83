// Electron crashes on an IPC message of about 512 MB, and text takes two bytes a character there. So a file's text goes
// ahead in pieces, and the message that it belongs in follows with a claim in its place.
import { clone, isPlainObject } from 'es-toolkit';

const PIECE = 4_000_000;
/** A file's text is never deeper in a message than `reply.r.value.text`. */
const DEPTH = 3;

interface Claim {
  longText: string;
  pieces: number;
}

const isClaim = (value: unknown): value is Claim => isPlainObject(value) && 'longText' in value;

/** Copies only what holds something that was swapped. */
function swapped(value: unknown, swap: (value: unknown) => unknown, depth = DEPTH): unknown {
  const result = swap(value);
  if (result !== value || depth === 0 || !(Array.isArray(value) || isPlainObject(value))) return result;
  let copy: object | undefined;
  for (const [key, child] of Object.entries(value)) {
    const next = swapped(child, swap, depth - 1);
    if (!Object.is(next, child)) Reflect.set((copy ??= clone(value)), key, next);
  }
  return copy ?? value;
}

/** Sends the message's long texts, and returns what is left of it to send. */
export const sendLongTexts = (message: unknown, send: (id: string, piece: string) => void) =>
  swapped(message, (value) => {
    if (typeof value !== 'string' || value.length <= PIECE) return value;
    const longText = crypto.randomUUID();
    for (let start = 0; start < value.length; start += PIECE) send(longText, value.slice(start, start + PIECE));
    return { longText, pieces: Math.ceil(value.length / PIECE) } satisfies Claim;
  });

/** Holds the pieces that have arrived, until their message does. */
export class LongTexts {
  readonly #held = new Map<string, string[]>();

  add(id: string, piece: string) {
    this.#held.set(id, [...(this.#held.get(id) ?? []), piece]);
  }

  haveArrived(message: unknown) {
    let all = true;
    swapped(message, (value) => {
      if (isClaim(value)) all &&= this.#held.get(value.longText)?.length === value.pieces;
      return value;
    });
    return all;
  }

  /** The message as it was sent. */
  restore(message: unknown) {
    if (this.#held.size === 0) return message;
    return swapped(message, (value) => {
      const pieces = isClaim(value) && this.#held.get(value.longText);
      if (!pieces || pieces.length !== value.pieces) return value;
      this.#held.delete(value.longText);
      return pieces.join('');
    });
  }
}
