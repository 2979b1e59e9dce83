import { refuse } from '../engine/refusal';
import { splitDice } from '../formula/evaluate';
import type { Answer } from '../model/questions';
import type { Attempted, Waiting } from './session';

/** By the question's key. Null leaves a die to the app, and takes the default of anything else. */
type Replies = Record<string, number | string | null>;

function inRange(label: string, value: number | string, min: number, max: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  return refuse(`${label} must be a whole number from ${min} to ${max}.`);
}

/** The waiting command with the replies added. A question that has no reply is asked again. */
export function answered({ command, mode, answers: before, asks }: Waiting, replies: Replies): Attempted {
  const answers = { ...before };
  const rollForMe: string[] = [];
  for (const ask of asks) {
    const reply = replies[ask.key];
    if (reply === undefined) continue;
    const label = ask.who ? `${ask.who}: ${ask.label}` : ask.label;
    if (ask.kind === 'roll') {
      if (reply === null) rollForMe.push(ask.key);
      else
        answers[ask.key] = {
          label,
          dice: ask.dice,
          value: inRange(`The ${ask.dice} for “${ask.label}”`, reply, ask.min, ask.max),
        };
    } else if (ask.kind === 'number') {
      answers[ask.key] = { label, value: inRange(`“${ask.label}”`, reply ?? ask.suggested, ask.min, ask.max) };
    } else {
      const option =
        ask.options.find(({ id }) => reply === null || id === reply) ?? refuse('That is not one of the choices.');
      answers[ask.key] = { label, value: option.id };
    }
  }
  return { command, mode, answers, rollForMe };
}

/** A finished command with some of its dice changed, or with null rolled again. */
export function amended(
  last: Attempted,
  command: Attempted['command'],
  dice: Record<string, number | null>,
): Attempted {
  const answers = { ...last.answers };
  for (const [key, value] of Object.entries(dice)) {
    const { label, dice: rolled }: Answer = answers[key] ?? refuse('That die was not part of the last action.');
    if (value === null || !rolled) {
      delete answers[key];
      continue;
    }
    const [{ count, sides } = { count: 0, sides: 0 }] = splitDice(rolled).dice;
    answers[key] = { label, dice: rolled, value: inRange(`The ${rolled}`, value, count, count * sides) };
  }
  return { command, mode: last.mode, answers, rollForMe: Object.keys(dice) };
}
