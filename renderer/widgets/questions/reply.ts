import { sum, uniq } from 'es-toolkit';
import type { Ask } from '#shared/model/questions';
import { figure } from '#shared/model/words';

/** What the DM has typed or chosen for one question. A roll is given as the dice alone or as the total. */
export interface Entry {
  text: string;
  as: 'dice' | 'total';
}

/** Stands for a choice while what is typed matches no option. */
export const NO_MATCH = '?';

/** A null value leaves the roll to the app. */
export type Reading = { value: number | string | null; error?: undefined } | { value?: undefined; error: string };

/** Reads `4+6+1`. There must be a face for each die, so that a bonus is not taken for one and counted twice. */
function readFaces({ dice, min: count, max }: Extract<Ask, { kind: 'roll' }>, text: string): Reading {
  const faces = text.split('+').map(Number);
  if (faces.length === count && faces.every((face) => face >= 1 && face <= max / count)) return { value: sum(faces) };
  return { error: `Type what ${dice} shows, without the bonus.` };
}

export function read(ask: Ask, entry: Entry | undefined): Reading {
  const text = entry?.text.trim() ?? '';
  if (ask.kind === 'choice' && text === NO_MATCH) return { error: 'Nothing by that name.' };
  if (ask.kind === 'choice') return { value: text || (ask.options[0]?.id ?? null) };
  if (!text) return { value: ask.kind === 'number' ? ask.suggested : null };

  const added = ask.kind === 'roll' && entry?.as === 'total' ? ask.modifier : 0;
  if (ask.kind === 'roll' && entry?.as === 'dice' && /^\d+(\s*\+\s*\d+)+$/.test(text)) return readFaces(ask, text);
  const digits = text.replace(/^[−–]/, '-');
  const value = Number(digits) - added;
  if (/^[+-]?\d+$/.test(digits) && value >= ask.min && value <= ask.max) return { value };

  const range = `${figure(ask.min + added)} to ${figure(ask.max + added)}`;
  if (ask.kind === 'number') return { error: `Type a whole number from ${range}.` };
  return { error: entry?.as === 'total' ? `The total runs from ${range}.` : `${ask.dice} gives ${range}.` };
}

/** What a batch of questions is about. Each row says the rest of its own label. */
export function headingOf(asks: readonly Ask[]): string {
  const [first = '', ...others] = uniq(asks.map(({ label }) => label));
  if (others.length === 0) return first;
  const [topic, ...otherTopics] = uniq(
    [first, ...others].map((label) => label.replace(/(:| against | for level ).*/, '')),
  );
  if (topic && otherTopics.length === 0) return topic;
  return asks.some(({ kind }) => kind === 'roll') ? 'Several rolls' : 'The details';
}

/** The one roll that several creatures are all asked for, or null if their questions differ. */
export function sharedRoll([first, ...others]: readonly Ask[]) {
  if (first?.kind !== 'roll' || others.length === 0) return null;
  const alike = others.every(
    (ask) => ask.kind === 'roll' && ask.label === first.label && ask.against === first.against,
  );
  return alike ? first : null;
}
