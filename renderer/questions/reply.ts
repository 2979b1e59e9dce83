import type { Ask } from '#shared/model/questions';
import { figure } from '#shared/model/words';

/** What the DM has typed or chosen for one question. A roll is given as the dice alone or as the total. */
export interface Entry {
  text: string;
  as: 'dice' | 'total';
}

/** A null value leaves the roll to the app. */
export type Reading = { value: number | string | null; error?: undefined } | { value?: undefined; error: string };

export function read(ask: Ask, entry: Entry | undefined): Reading {
  const text = entry?.text.trim() ?? '';
  if (ask.kind === 'choice') return { value: text || (ask.options[0]?.id ?? null) };
  if (!text) return { value: ask.kind === 'number' ? ask.suggested : null };

  const added = ask.kind === 'roll' && entry?.as === 'total' ? ask.modifier : 0;
  const digits = text.replace(/^[−–]/, '-');
  const value = Number(digits) - added;
  if (/^[+-]?\d+$/.test(digits) && value >= ask.min && value <= ask.max) return { value };

  const range = `${figure(ask.min + added)} to ${figure(ask.max + added)}`;
  if (ask.kind === 'number') return { error: `Type a whole number from ${range}.` };
  return { error: entry?.as === 'total' ? `The total runs from ${range}.` : `${ask.dice} gives ${range}.` };
}
