import { expect, test } from 'vitest';
import { searchRules } from '#renderer/screens/house-rules/rule-search';
import { findTopics, topicOf } from '#renderer/widgets/features/topics';
import { usageWords } from '#shared/features/usages';
import { catalogue } from '#shared/house-rules/catalogue';
import { ruleNicknames } from '#shared/model/common-names';

const rules = catalogue({});
const topics = Object.values(usageWords()).flatMap((usages) => usages.map(topicOf));

test.each([
  ['E6', 'epic-six'],
  ['mana', 'spell-points'],
  ['3d6', 'bell-curve-rolls'],
  ['hero points', 'action-points'],
  ['armour as DR', 'armor-as-damage-reduction'],
  ['vp/wp', 'vitality-and-wounds'],
  ['death saves', 'death-and-dying-saves'],
  ['max crits', 'maximum-criticals'],
  ['LA buyoff', 'level-adjustment-buy-off'],
  ['subdual', 'nonlethal-overflow'],
  ['Perception', 'observation'],
])('“%s” finds its rule first', (typed, id) => {
  expect(searchRules(rules, typed)[0]?.id).toBe(id);
});

test('every nickname belongs to a rule', () => {
  expect(rules.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(ruleNicknames)));
});

test.each([
  ['potions as a move action', 'The action that drinking a potion takes'],
  ['a feat at every second level', 'Feats that a level brings'],
  ['massive damage threshold', 'Massive damage threshold'],
  ['failed save against massive damage', 'fails a save against massive damage'],
  ['cost of raise dead', 'Cost of coming back, in levels'],
  ['AoO', 'Attacks of opportunity in a round'],
  ['fumbles', 'rolls a natural 1 on an attack'],
  ['point buy', 'Points with which ability scores must be bought'],
  ['multiclass penalty', 'Percentage of XP that uneven classes cost'],
])('“%s” is among the first three things to change', (typed, label) => {
  expect(
    findTopics(topics, typed)
      .slice(0, 3)
      .map((topic) => topic.label),
  ).toContain(label);
});

test('with nothing typed everything is listed, a chapter at a time', () => {
  const chapters = findTopics(topics, ' ').map(({ chapter }) => chapter);
  expect(chapters).toHaveLength(topics.length);
  expect(chapters.filter((chapter, at) => chapter !== chapters[at - 1])).toEqual([...new Set(chapters)]);
  expect(findTopics(topics, 'xyzzy')).toEqual([]);
});
