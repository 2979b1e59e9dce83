import type { z } from 'zod';

const figure = (bound: number | bigint) => bound.toLocaleString('en').replace('-', '−');
const counted = (bound: number | bigint, one: string, many: string) => `${figure(bound)} ${bound === 1 ? one : many}`;

const kinds: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'on or off',
  array: 'a list',
};

/** A schema's objection in plain words, to follow the name of a field. It stands in for every message of zod's own. */
export function complaint(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined || issue.input === null) return 'is missing';
      return `must be ${kinds[issue.expected] ?? 'a group of fields'}`;
    case 'too_small': {
      const { origin, minimum, inclusive } = issue;
      if (origin === 'string') return minimum === 1 ? 'is empty' : `is shorter than ${figure(minimum)} characters`;
      if (origin === 'array') return `must have at least ${counted(minimum, 'entry', 'entries')}`;
      return `must be ${inclusive ? 'at least' : 'more than'} ${figure(minimum)}`;
    }
    case 'too_big': {
      const { origin, maximum, inclusive } = issue;
      if (origin === 'string') return `is longer than ${figure(maximum)} characters`;
      if (origin === 'array') return `can have at most ${counted(maximum, 'entry', 'entries')}`;
      return `must be ${inclusive ? 'at most' : 'less than'} ${figure(maximum)}`;
    }
    case 'not_multiple_of':
      return `must be a multiple of ${issue.divisor}`;
    case 'invalid_value':
      return issue.values.length > 8 ? 'is not one of its choices' : `must be ${issue.values.map(String).join(' or ')}`;
    case 'unrecognized_keys':
      return 'has a field that Rule Zero does not know';
    case 'invalid_key':
      return 'has a name that cannot be used';
    default:
      return 'is not in a form that Rule Zero can read';
  }
}
