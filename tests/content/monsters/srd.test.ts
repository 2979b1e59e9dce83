// Holds the bestiary to the SRD's blocks. `MONSTERS=Undead,Fey` takes only those types, and wants every one of them whole.
import { isEqual } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { monsterNamed, monsters } from '#shared/content/monsters';
import natural from './departures/natural';
import planar from './departures/planar';
import templated from './departures/templated';
import unnatural from './departures/unnatural';
import { detailsOf, faultsIn, figuresOf } from './printed';
import { hasReference, srdBlocks } from './reference';

const types = process.env.MONSTERS?.toLowerCase().split(',');
/** Whether a block with no entry, or an entry with no description, is a failure. */
const STRICT = !!types;

const departures = { ...natural, ...planar, ...templated, ...unnatural };
const isWanted = (name, type) =>
  !types || types.includes(/Skeleton|Zombie|Were|Vampire|^Lich|^Ghost/.test(name) ? 'templated' : type.toLowerCase());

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
  const core = hasReference ? srdBlocks().filter(({ source }) => source.path.startsWith('monsters/')) : [];
  const blocks = core.filter((block) => isWanted(block.name, block.expect.type));

  test.each(blocks.filter(entryFor))('$name is as printed', (block) => {
    const monster = entryFor(block);
    const pairs = { ...figuresOf(monster, block), ...(monster.block.description && detailsOf(monster, block)) };
    expect(differences(pairs, departures[monster.name])).toEqual([]);
  });

  test.skipIf(!STRICT)('every block has an entry', () => {
    expect(blocks.filter((block) => !entryFor(block)).map(({ name }) => name)).toEqual([]);
  });
});

const wanted = monsters.filter(({ name, glance }) => isWanted(name, glance.type));

test('each entry with a description describes all that it has', () => {
  const whole = wanted.filter(({ block }) => block.description);
  expect(whole.flatMap((monster) => faultsIn(monster).map((fault) => `${monster.name}: ${fault}`))).toEqual([]);
});

test.skipIf(!STRICT)('every entry has a description', () => {
  expect(wanted.filter(({ block }) => !block.description).map(({ name }) => name)).toEqual([]);
});
