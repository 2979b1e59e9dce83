import { describe, expect, test } from 'vitest';
import { resolver, tiesOf, withPresentNames } from '#shared/model/links';
import { readMarkdown } from '#renderer/widgets/journal/markdown';
import { nightOf, spanOf } from '#renderer/screens/journal/nights';
import { sampleCampaign } from '#shared/campaign/sample';

const flat = (pieces) =>
  pieces
    .map((piece) =>
      piece.tag ? `${piece.tag}(${flat(piece.children)})` : typeof piece === 'string' ? piece : `→${piece.link}`,
    )
    .join('');

test.each([
  ['# Loot\n- **one**\n- [[Old Tom]]’s', 'h3(Loot)ul(li(strong(one))li(→Old Tom’s))'],
  ['one\r\ntwo', 'p(onebr()two)'],
  ['`[[as typed]]`', 'p(code([[as typed]]))'],
  ['<b>Bob</b> <img src=x>', 'p(<b>Bob</b> <img src=x>)'],
  ['![map](map.png) [site](page.html)', 'p(![map](map.png) [site](page.html))'],
  ['[Owed]: 50gp', 'p([Owed]: 50gp)'],
])('%j reads as %s', (text, shape) => expect(flat(readMarkdown(text))).toBe(shape));

test('a game night runs past midnight, until six', () => {
  const at = (day, hour) => new Date(2027, 0, day, hour).getTime();
  expect([at(31, 20), at(32, 1), at(32, 6)].map(nightOf)).toEqual(['2027-01-31', '2027-01-31', '2027-02-01']);
  expect(spanOf('2027-01-31')).toEqual({ from: at(31, 6), until: at(32, 6) });
});

describe('a link', () => {
  const tom = { id: 'Note:1', label: 'Old Tom' };
  const saved = (text, targets, links = []) => ({ text, links: tiesOf({ text, links }, targets) });

  test('follows its target to a new name, even when another takes the old one', () => {
    const note = saved('Ask [[old tom]] about [[Nobody]].', [tom]);
    const later = [
      { id: 'Note:2', label: 'Old Tom' },
      { ...tom, label: 'Tom [deceased]' },
    ];
    const shown = withPresentNames(note, later);
    expect(shown.text).toBe('Ask [[Tom (deceased)]] about [[Nobody]].');
    expect(resolver(shown.links, later)('Tom (deceased)').id).toBe(tom.id);
    expect(tiesOf(shown, later)).toEqual([{ name: 'tom (deceased)', id: tom.id }]);
  });

  test('stays as it was typed while the name holds', () => {
    const note = saved('[[old tom]]', [tom]);
    expect(withPresentNames(note, [tom])).toBe(note);
  });

  test('keeps its tie while its target is deleted, and goes to a namesake if there is one', () => {
    const note = saved('[[Old Tom]]', [tom]);
    expect(tiesOf(note, [])).toEqual(note.links);
    expect(resolver(note.links, [{ ...tom, id: 'Monster:9' }])('Old Tom').id).toBe('Monster:9');
  });
});

test('the sample’s note follows a renaming before it has ever been edited', () => {
  const { state, documents } = sampleCampaign(1);
  const { text } = withPresentNames(documents.find(({ kind }) => kind === 'note').value, [
    { id: `Character:${state.party[1]}`, label: 'Mother Ysolde' },
    { id: 'Encounter:kings-chamber', label: 'The throne' },
  ]);
  expect(text).toContain('[[Mother Ysolde]] knew');
  expect(text).toContain('Below it is [[The throne]]');
});
