import { expect, test } from 'vitest';
import { formatSpan } from '#shared/model/time';

test.each([
  [19, '19 rounds'],
  [20, '2 minutes'],
  [600, '1 hour'],
  [1190, '119 minutes'],
  [1199, '2 hours'],
  [28_799, '2 days'],
])('%i rounds read as %s', (rounds, text) => expect(formatSpan(rounds)).toBe(text));
