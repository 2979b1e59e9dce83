import { expect, test } from 'vitest';
import { loadRules, ruleFiles } from '#shared/house-rules/loading';

test('each line of the registry loads the rule that it names', async () => {
  const ids = ruleFiles.flatMap(({ files }) => Object.keys(files));
  expect((await loadRules(ids)).map(({ id }) => id)).toEqual(ids);
});
