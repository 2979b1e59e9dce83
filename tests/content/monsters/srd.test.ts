// Holds the bestiary to the SRD's blocks.
import { isEqual } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { monsterNamed, monsters } from '#shared/content/monsters';
import natural from './departures/natural';
import planar from './departures/planar';
import templated from './departures/templated';
import unnatural from './departures/unnatural';
import { detailsOf, faultsIn, figuresOf } from './printed';
import { hasReference, srdBlocks } from './reference';

const departures = { ...natural, ...planar, ...templated, ...unnatural };

const entryFor = ({ name }) =>
  [
    name,
    name.replace(/, 1st-level warrior|, hybrid form| \(.*\)|^angel, |^snake, /gi, ''),
    name.replace('Hellhound', 'Hell Hound').replace('Average ', ''),
  ]
    .map(monsterNamed)
    .find(Boolean);

/** A departure takes the place of what is printed, or for a `missing…` list names what may be missing. */
const differences = (pairs, allowed = {}) =>
  Object.entries(pairs).flatMap(([key, [ours, printed]]) => {
    if (key.startsWith('missing'))
      return printed.filter((each) => !allowed[key]?.includes(each)).map((each) => `${key}: ${each}`);
    const right = key in allowed ? allowed[key] : printed;
    return isEqual(ours ?? null, right ?? null)
      ? []
      : `${key}: ${JSON.stringify(ours)}, and the SRD has ${JSON.stringify(right)}`;
  });

describe.skipIf(!hasReference)('against the SRD (skipped without the reference folder)', () => {
  const blocks = hasReference ? srdBlocks().filter(({ source }) => source.path.startsWith('monsters/')) : [];

  test.each(blocks.filter(entryFor))('$name is as printed', (block) => {
    const monster = entryFor(block);
    const pairs = { ...figuresOf(monster, block), ...detailsOf(monster, block) };
    expect(differences(pairs, departures[monster.name])).toEqual([]);
  });

  test('every block has an entry', () => {
    expect(blocks.filter((block) => !entryFor(block)).map(({ name }) => name)).toEqual([]);
  });
});

test('each entry describes all that it has', () => {
  expect(monsters.flatMap((monster) => faultsIn(monster).map((fault) => `${monster.name}: ${fault}`))).toEqual([]);
});

test('every entry has a description', () => {
  expect(monsters.filter(({ block }) => !block.description).map(({ name }) => name)).toEqual([]);
});
