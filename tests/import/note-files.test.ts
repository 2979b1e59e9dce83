import { expect, test } from 'vitest';
import { fileNamer, readNoteFile, withJournalLinks, writeNoteFile } from '#shared/import/note-files';

const filed = [
  { id: 'Note:a', label: 'Who rang: the bell?', path: 'Vault/Places/Who rang_ the bell_.md' },
  { id: 'Note:b', label: 'Old Mill', path: 'Vault/Old Mill.md' },
  { id: 'Picture:p', label: 'Marsh', path: 'Vault/maps/Marsh.png' },
];

test.each([
  ['[[Old Mill]]', '[[Old Mill]]', ['Note:b']],
  ['[[old mill#Cellar]]', '[[Old Mill]]', ['Note:b']],
  ['[[Old Mill|the ruin]]', 'the ruin ([[Old Mill]])', ['Note:b']],
  ['[Old Mill](../Old%20Mill.md)', '[[Old Mill]]', ['Note:b']],
  ['[[Places/Who rang_ the bell_]]', '[[Who rang: the bell?]]', ['Note:a']],
  ['![[Marsh.png|300]] ![a map](maps/Marsh.png)', '![[Marsh]] ![[Marsh]]', ['Picture:p', 'Picture:p']],
  ['[[Mill]] [[Wight]] [site](https://example.org/Old%20Mill.md) [x](100%)', null, []],
])('the link in %s', (text, right, ids) => {
  const read = withJournalLinks(text, filed);
  expect([read.text, read.links.map(({ id }) => id)]).toEqual([right ?? text, ids]);
});

test.each([
  ['a/Old Mill.MD', 'Damp.\r\nCold.', { title: 'Old Mill', text: 'Damp.\nCold.', night: null }],
  ['2026-03-07 Marsh.md', 'Wet.', { title: '2026-03-07 Marsh', text: 'Wet.', night: '2026-03-07' }],
  ['2026-02-31.md', '', { title: '2026-02-31', text: '', night: null }],
  [
    'x.md',
    '---\nTitle: "A: B"\ndate: 2026-03-07\ntags: [fen]\n---\nWet.',
    { title: 'A: B', text: '---\ntags: [fen]\n---\n\nWet.', night: '2026-03-07' },
  ],
])('the file %s', (path, contents, note) => expect(readNoteFile(path, contents)).toEqual(note));

test('every file gets a name of its own that any system allows', () => {
  const name = fileNamer();
  expect(['a/b?', 'A/B?', '.hidden.'].map((label) => name(label, 'md'))).toEqual([
    'a_b_.md',
    'A_B_ (2).md',
    '_hidden_.md',
  ]);
});

test('a note comes back from its file with its title, night, links and picture', () => {
  const note = { title: 'Night: 1', night: '2026-03-07', text: '[[Who rang: the bell?]], [[Wight]]\n\n![[Marsh]]' };
  const pathOf = (name) =>
    filed
      .find(({ label }) => label === name)
      ?.path.split('/')
      .at(-1);
  const written = writeNoteFile(note, 'Night_ 1.md', pathOf);
  expect(written).toContain('[[Who rang_ the bell_|Who rang: the bell?]], [[Wight]]\n\n![[Marsh.png]]');
  const read = readNoteFile('Night_ 1.md', written);
  expect({ ...read, text: withJournalLinks(read.text, filed).text }).toEqual(note);
});
