import { describe, expect, test } from 'vitest';
import { readStatBlocks } from '#shared/import/stat-blocks';
import { possessionsText } from '#shared/model/ecology-text';
import { referenceTest } from '../../support/reference';
import { d4, d20, scene } from '../../support/scene';
import { comparisons } from './abilities';
import { pageOf } from './pages';

const read = (text) => readStatBlocks(text)[0];
const marks = ({ remarks }) => remarks.map(({ text }) => text).join('\n');
const powerNamed = ({ sheet }, name) => sheet.powers.find((power) => power.name === name);
const grabbers = ({ sheet }) =>
  sheet.attacks.flatMap(({ name, features }) => (features?.some(({ id }) => id === 'improved-grab') ? name : []));

/** Under another name and with other hit points, so that the bestiary's monster is not recognized. */
const disguised = (page) =>
  pageOf(page)
    .replace(new RegExp(page, 'gi'), 'Grue')
    .replace(/\(\d+ hp\)/, '(99 hp)');

referenceTest('every entry of the SRD is read with the built-in monster’s abilities, or is marked', () => {
  const all = comparisons();
  const silent = all.filter(({ agrees, remarks }) => !agrees && remarks.length === 0);
  expect(silent.map(({ name, extra, missing }) => ({ name, extra, missing }))).toEqual([]);
  expect(all.length).toBeGreaterThan(400);
  expect(all.filter(({ agrees }) => agrees).length / all.length).toBeGreaterThan(0.85);
});

describe.each([
  ['as it is', pageOf],
  ['disguised', disguised],
])('an entry of the SRD, %s', (_, textOf) => {
  referenceTest('a stirge’s blood drain is Constitution damage', () => {
    const table = scene({ hero: {}, stirge: { role: 'monster', ...read(textOf('Stirge')).sheet } });
    table.start({ stirge: 20, hero: 10 });
    table.dice(d20(15));
    table.attack('stirge', 'hero');
    table.dice(d4(3));
    table.next(2);
    expect(table.state.creatures[table.id('hero')]).toMatchObject({ abilityDamage: { con: 3 }, abilityDrain: {} });
  });

  referenceTest('a shocker lizard’s stunning shock is nonlethal', () => {
    expect(powerNamed(read(textOf('Shocker Lizard')), 'Stunning shock')).toMatchObject({
      save: { kind: 'ref', dc: 12, half: true },
      outcomes: [{ amount: '2d8', nonlethal: true }],
    });
  });

  referenceTest('a wyvern grabs only with its talons', () => {
    const wyvern = read(textOf('Wyvern'));
    expect(grabbers(wyvern)).toEqual([expect.stringMatching(/^Talon/)]);
    expect(wyvern.sheet.features.map(({ id }) => id)).not.toContain('improved-grab');
  });

  referenceTest('a lion has its rake as a weapon, outside its full attack', () => {
    const { attacks, routines } = read(textOf('Lion')).sheet;
    expect(attacks.at(-1)).toMatchObject({ name: 'Rake', bonus: 7, damage: '1d4+2' });
    expect(routines.flat()).toHaveLength(3);
  });
});

referenceTest('figures that the DM has changed in an entry are followed, and marked', () => {
  const lizard = read(
    pageOf('Shocker Lizard').replace('2d8 points of nonlethal', '3d8 points of nonlethal').replace('DC 12', 'DC 15'),
  );
  expect(powerNamed(lizard, 'Stunning shock')).toMatchObject({
    save: { dc: 15 },
    outcomes: [{ amount: '3d8', nonlethal: true }],
  });
  expect(marks(lizard)).toContain('Stunning shock');
  const wyvern = read(pageOf('Wyvern').replace('2d6 Con', '1d4 Dex'));
  expect(wyvern.sheet.attacks[0].riders[0].outcomes[0].affliction.initial).toEqual([
    { kind: 'ability', ability: 'dex', amount: '1d4' },
  ]);
  expect(marks(wyvern)).toContain('differs in poison');
});

test('an ability that only shares a name with a built-in one is read from its words, and marked as a guess', () => {
  const creature = read(
    'Bog Hound: AC 14, hp 20, bite +4 (1d6)\nSpecial attacks: stench\n\nStench (Ex): Anyone within 20 feet makes a DC 13 Will save or be dazed for 2 rounds.',
  );
  expect(powerNamed(creature, 'Stench')).toMatchObject({
    save: { kind: 'will', dc: 13 },
    outcomes: [{ condition: 'dazed', rounds: '2' }],
  });
  expect(marks(creature)).toContain('Stench: what it does is guessed');
});

referenceTest('possessions become gear, for the one creature whose heading they stand under', () => {
  const [harpy, archer] = readStatBlocks(pageOf('Harpy'));
  expect(harpy.sheet.possessions).toBeUndefined();
  expect(possessionsText(archer.sheet.possessions).toLowerCase()).toBe(
    '+3 studded leather, +1 frost composite longbow (+1 str), 10 × cold iron arrow, 10 × silver arrow, 5 × +2 arrow, ' +
      'lesser bracers of archery, potion of cure moderate wounds, potion of cat’s grace, cloak of resistance +2, ring of protection +1',
  );
  expect(marks(archer)).not.toContain('possessions');
  const table = scene({ archer: { role: 'monster', ...archer.sheet } });
  expect(table.get('archer').figures).toMatchObject({ ac: 23, fort: 11, ref: 14, will: 11 });
  expect(table.get('archer').gear).toHaveLength(10);
});
