import { expect, test } from 'vitest';
import { classes } from '#shared/content/classes/classes';
import { prestigeClasses } from '#shared/content/classes/prestige';
import { entriesOf } from '#shared/content/entries';
import { builtInFeatures } from '#shared/content/features';
import { featureId } from '#shared/model/feature-text';
import { linesOf } from '../../../renderer/widgets/sheet/paper-lines';
import { ranksAfterFirst } from '../../../renderer/widgets/builder/next-ranks';
import { career, paper } from '../../support/careers';
import { equip } from '../../support/gear';
import { readReference, referenceTest } from '../../support/reference';
import { scene } from '../../support/scene';
import { baseAttackOf } from '#shared/import/proposals';

const plain = (name) => featureId(name.replace(/\s*\(.*/, ''));
async function namesDescribed() {
  const entries = [...(await entriesOf('class-features')), ...(await entriesOf('feats'))];
  return new Set(entries.flatMap(({ name, aliases = [] }) => [name, ...aliases]).map(plain));
}

test('every trait of every class has an entry', async () => {
  const described = await namesDescribed();
  const traits = [...classes, ...prestigeClasses].flatMap((each) => each.traits.map(({ name }) => name));
  expect(traits.filter((name) => !described.has(plain(name)) && !name.endsWith(' familiar'))).toEqual([]);
});

referenceTest('every feature that a class’s table names has an entry', async () => {
  const described = await namesDescribed();
  const text = ['character-classes-i', 'character-classes-ii', 'prestige-classes']
    .map((name) => readReference(`srd/rules/${name}.md`))
    .join();
  const headed = [...text.matchAll(/^\*\*([^*:(]+?)\**:?\** ?\((?:Ex|Su|Sp)\)/gm)].map(([, name]) =>
    plain(name.replace(/[_*]/g, '')),
  );
  // These belong to a companion, and are told with it.
  const companions = /link|share|devotion|command$|spell-resistance|speak-with|deliver|scry|blood-bond|improved-speed/;
  expect(headed.length).toBeGreaterThan(100);
  expect(headed.filter((name) => !described.has(name) && !companions.test(name))).toEqual([]);
});

test('no two features share an id', () => {
  const ids = builtInFeatures.map(({ id }) => id);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});

test('a class’s entry has its requirements and its table', async () => {
  const assassin = (await entriesOf('classes')).find(({ id }) => id === 'assassin');
  expect(Object.fromEntries(assassin.figures).Requirements).toContain('8 ranks in Hide');
  expect(assassin.description).toMatch(/\|5\|\+3\|\+1\s\+4\s\+1\|Improved uncanny dodge\n.*\|5\|– 3 2 0\|– 4 3 2\n/s);
});

test('a second level is offered whole ranks', () => {
  expect(ranksAfterFirst({ climb: 2, swim: 3, hide: 4 })).toEqual({ swim: 1, hide: 1 });
});

test('a printed sheet has Weapon Focus once, in the attack', () => {
  const table = scene({ hero: career([['Fighter', 1, { feats: [{ name: 'Weapon Focus', choice: 'longsword' }] }]]) });
  equip(table, 'hero', 'Longsword');
  expect(table.get('hero').attacks[0].bonus).toBe(2);
  expect(Object.fromEntries(linesOf(table.get('hero'), []))).not.toHaveProperty('Sometimes');
});

test('a paper fighter 7 and dwarven defender 5 has a base attack bonus of +12', () => {
  expect(baseAttackOf(paper({ Fighter: 7, 'Dwarven Defender': 5 }, { type: 'Humanoid', racialHitDice: 0 }))).toBe(12);
});
