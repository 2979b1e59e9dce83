import { skills } from '../../model/tables/skills';
import type { Reading } from './reading';

const BONUS = /\+ ?(\d{1,2}) racial bonus (?:on|to) ([^.+]{1,200}?) checks?\b([^.+]{0,12})/gi;
const CONDITIONAL = /^\W*(when|while|in|within|if|made|during|against|for|under|at|that|to (?!perform))\b/i;
/** A sentence that opens with a place or a time. */
const ELSEWHERE = /^\*?(in|when|while|if|under\w*|during)\b/i;

/** From sentences such as “It has a +4 racial bonus on Hide and Spot checks.” One with a condition is left out. */
export function readRacialSkills({ descriptions }: Reading): Record<string, number> {
  const found: Record<string, number> = {};
  const sentences = descriptions.flatMap(({ text }) => text.replace(/^Skills: ?/, '').split(/(?<=\.) /));
  for (const sentence of sentences.filter((each) => !ELSEWHERE.test(each)))
    for (const [, amount, names = '', after = ''] of sentence.matchAll(BONUS))
      for (const { name } of CONDITIONAL.test(after) ? [] : skills)
        if (new RegExp(`\\b${name}\\b(?! \\()`, 'i').test(names)) found[name] ??= Number(amount);
  return found;
}
