import { refuse } from '../engine/refusal';
import { splitDice } from '../formula/evaluate';
import type { Answer, Answers } from '../model/questions';
import type { Attempted, Waiting } from './session';

/** By the question's key. Null leaves a die to the app, and takes the default of anything else. */
type Replies = Record<string, number | string | null>;

function inRange(label: string, value: number | string, min: number, max: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return value;
  return refuse(`${label} must be a whole number from ${min} to ${max}.`);
}

/** The waiting command with the replies added. A question that has no reply is asked again. */
export function answered({ asks, lines, ...attempted }: Waiting, replies: Replies): Attempted {
  const answers = { ...attempted.answers };
  const rollForMe = [...(attempted.rollForMe ?? [])];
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
  return { ...attempted, answers, rollForMe };
}

/** A finished command's answers with some of their numbers changed. Null has one rolled or asked again. */
export function amended(before: Answers, changes: Record<string, number | null>): Answers {
  const answers = { ...before };
  for (const [key, value] of Object.entries(changes)) {
    if (!Object.hasOwn(before, key)) refuse('That die was not part of that step.');
    const { label, dice } = before[key] as Answer;
    if (value === null) delete answers[key];
    else if (dice) {
      const [{ count, sides } = { count: 0, sides: 0 }] = splitDice(dice).dice;
      answers[key] = { label, dice, value: inRange(`The ${dice}`, value, count, count * sides) };
    } else if (Number.isInteger(value)) answers[key] = { label, value };
    else refuse(`“${label}” must be a whole number.`);
  }
  return answers;
}
