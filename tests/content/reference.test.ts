import { describe, expect, test } from 'vitest';
import { blocksIn } from '#renderer/widgets/reference/prose';
import { EntrySearch } from '#renderer/widgets/reference/search';
import { entriesOf } from '#shared/content/entries';
import { entryKinds } from '#shared/model/entry';
import { EntryNames } from '#shared/model/entry-names';
import { conditions } from '#shared/model/tables/conditions';
import { skills } from '#shared/model/tables/skills';
import pointIds from '../rules/point-ids.json';
import { readReference, referenceTest } from '../support/reference';

const entries = (await Promise.all(entryKinds.map((kind) => entriesOf(kind)))).flat();
const rules = entries.filter(({ kind }) => ['conditions', 'skills', 'actions', 'rules'].includes(kind));
const names = new EntryNames(entries);
const search = new EntrySearch(entries);

test('every condition and skill that the rules know has an entry', () => {
  expect(Object.values(conditions).filter(({ name }) => names.find(name)?.kind !== 'conditions')).toEqual([]);
  expect(skills.filter(({ name }) => names.find(name, 'skills')?.kind !== 'skills')).toEqual([]);
});

referenceTest('so has every condition of the SRD', () => {
  const chapter = readReference('srd/rules/special-abilities-and-conditions.md').split('## Conditions')[1];
  const printed = [...chapter.matchAll(/^\*\*(.+?):/gm)].map(([, name]) => name);
  expect(printed).toHaveLength(38);
  expect(printed.filter((name) => names.find(name)?.kind !== 'conditions')).toEqual([]);
});

test('a rule’s tables are square, and its points exist', () => {
  const isRagged = ({ rows }) => rows?.some((row) => row.length !== rows[0].length);
  expect(rules.filter(({ description }) => blocksIn(description).some(isRagged)).map(({ name }) => name)).toEqual([]);
  const known = [...pointIds, 'critical-result', 'sheet-spells'];
  expect(entries.flatMap(({ points = [] }) => points.filter((id) => !known.includes(id)))).toEqual([]);
});

describe('the search', () => {
  test.each([
    ['wall of force', 'Wall of force'],
    ['wall of froce', 'Wall of force'],
    ['Spring Attack', 'Spring Attack'],
    ['nausiated', 'Nauseated'],
    ['disentigrate', 'Disintegrate'],
    ['bulls strenght', 'Bull’s strength'],
    ['cure light wounds, mass', 'Mass cure light wounds'],
    ['Quillon’s black tentacles', 'Black tentacles'],
    ['hardness', 'Breaking objects'],
  ])('“%s” finds %s first', (query, name) => expect(search.find(query)[0].name).toBe(name));

  // Of the SRD's 4th-level druid spells, only these name a Fortitude save.
  test.each([
    'druid 4, Fortitude',
    'fortitude druid 4',
    'driud 4, fort',
    '4th-level druid, fort',
    'druid level 4, fort',
  ])('“%s” filters', (query) => expect(search.find(query).map(({ name }) => name)).toEqual(['Blight']));

  test('a number is matched whole', () =>
    expect(new Set(search.find('cr 1').map(({ filters }) => filters[0].replace(/\/\d+/, '')))).toEqual(
      new Set(['cr 1']),
    ));

  test('nonsense finds nothing', () => expect(search.find('qqqzzz')).toEqual([]));
});

test.each([
  ['Empowered fireball', undefined, 'spells/Fireball'],
  ['Wand of cure light wounds', 'spells', 'spells/Cure light wounds'],
  ['Weapon Focus (longsword)', undefined, 'feats/Weapon Focus'],
  ['Ogre 3', 'monsters', 'monsters/Ogre'],
  ['Jump +7', 'skills', 'skills/Jump'],
  ['jump', 'spells', 'spells/Jump'],
  ['Aunt Mabel', undefined, undefined],
])('on a sheet, “%s” stands for its entry', (written, kind, meant) => {
  const entry = names.find(written, kind);
  expect(entry && `${entry.kind}/${entry.name}`).toBe(meant);
});

test.each([
  ['Mira: Hold person on the guard, who is paralyzed.', true, ['spells/Hold person', 'conditions/Paralyzed']],
  ['Mira makes the Heal check. Mira: Heal.', true, ['skills/Heal', 'spells/Heal']],
  ['In dim light a shield is turned aside, and they fly.', false, []],
  [
    'It takes a Jump check, or Power Attack, and provokes attacks of opportunity.',
    false,
    ['skills/Jump', 'feats/Power Attack', 'actions/Attack of opportunity'],
  ],
])('“%s” links its names and no other word', (text, terse, linked) => {
  const pieces = names.mentions(text, { terse });
  expect(pieces.flatMap(({ entry }) => (entry ? `${entry.kind}/${entry.name}` : []))).toEqual(linked);
  expect(pieces.map((piece) => piece.text).join('')).toBe(text);
});
