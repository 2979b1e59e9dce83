import { expect, test } from 'vitest';
import { withArticle } from '#shared/model/words';

test.each(['an elf', 'an orc', 'an Ogre', 'a half-elf', 'a unicorn', 'an undead', 'an hour', 'an 8', 'an 11', 'a 1'])(
  '%s',
  (phrase) => expect(withArticle(phrase.split(' ')[1])).toBe(phrase),
);
