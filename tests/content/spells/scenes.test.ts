// Plays the scenes in each school's folder. They are loaded together so that a spell without one is noticed.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { spellDefinitions } from '#shared/content/spells/schools';
import { schools } from '#shared/model/vocabulary';
import { withScenes } from '../../support/spell-scenes';

for (const school of schools)
  for (const file of readdirSync(`${import.meta.dirname}/${school}`))
    await import(`./${school}/${file.replace('.scenes.ts', '')}.scenes.ts`);

test('each spell that plays, fully or partly, has a scene', () => {
  const unplayed = spellDefinitions.filter(({ name, plays }) => plays !== 'reference' && !withScenes.has(name));
  expect(unplayed.map(({ name }) => name)).toEqual([]);
});
