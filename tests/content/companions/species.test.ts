import { expect, test } from 'vitest';
import { animals, familiars, mounts, servants, shades } from '#shared/content/companions/lists';
import { monsterNamed } from '#shared/content/monsters';
import { rulesetFor } from '#shared/house-rules/registry';
import { contentFor } from '#shared/rules/creature/content';

test('every species of companion is a monster of the bestiary, and its template exists', () => {
  const { templates } = contentFor(rulesetFor({ rules: {} }), null);
  const lacking = [...animals, ...familiars, ...mounts, ...servants, ...shades].filter(
    ({ monster, template }) => !monsterNamed(monster) || (template && !templates.get(template)),
  );
  expect(lacking.map(({ id }) => id)).toEqual([]);
});
