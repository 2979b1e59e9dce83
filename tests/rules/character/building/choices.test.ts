import { describe, expect, test } from 'vitest';
import { built, levels, problemsIn, termsIn } from '../../../support/builds';
import { d10, scene } from '../../../support/scene';
import { startService } from '../../../support/service';

describe('an illegal choice', () => {
  test.each([
    ['Cleave needs Strength 13 and Power Attack.', built(levels('Fighter', 1, { feats: [{ name: 'Cleave' }] }))],
    ['Spot can have at most 2 ranks at level 1.', built(levels('Fighter', 1, { skills: { spot: 3 } }))],
    [
      'The ranks cost 16 skill points, and there are 12.',
      built(levels('Fighter', 1, { skills: { spot: 2, listen: 2, ride: 4, jump: 4 } })),
    ],
    [
      'This level has no slot left that Run can fill.',
      built([...levels('Fighter'), ...levels('Fighter', 1, { feats: [{ name: 'Run' }] })]),
    ],
    ['Run was already taken', built(levels('Rogue', 1, { feats: [{ name: 'Run' }, { name: 'Run' }] }))],
    ['Paladin needs an alignment of LG.', built(levels('Paladin'), { alignment: 'Chaotic Good' })],
    [
      'A monk who has taken up another class cannot return.',
      built([...levels('Monk'), ...levels('Rogue'), ...levels('Monk')]),
    ],
    ['The scores cost 26 points, and there are 25.', built(levels('Rogue'), { method: 'bought', scores: { str: 18 } })],
  ])('is refused until the DM allows it: %s', (reason, hero) => {
    const table = scene();
    expect(() => table.add('hero', hero)).toThrow(reason);
    table.add('hero', { ...hero, allow: true });
    const illegal = problemsIn(table, 'hero').filter(({ kind }) => kind === 'illegal');
    expect(illegal).toEqual([expect.objectContaining({ allowed: true })]);
  });

  test('is not one where a monk’s bonus feat waives the prerequisites, or a domain adds the skill', () => {
    const table = scene({
      monk: built(levels('Monk', 1, { feats: [{ name: 'Stunning Fist' }] })),
      cleric: built(levels('Cleric', 1, { domains: ['Trickery', 'Luck'], skills: { hide: 4 } })),
    });
    expect(table.get('monk').sheet.feats).toContain('Stunning Fist');
    expect(table.get('cleric').sheet.skills.hide).toBe(4);
  });
});

test('a new level rolls its Hit Die, and brings the XP for it', () => {
  const table = scene({ hero: built(levels('Fighter'), { scores: { con: 14 } }) });
  table.dice(d10(7));
  table.run('build.levelUp', { creature: 'hero', level: { className: 'Fighter' } });
  expect(table.get('hero')).toMatchObject({ hp: 12 + 9, xp: 1000, level: 2 });
  expect(table.log).toContain('reaches level 2, as fighter, with 7 on the Hit Die');
});

describe('the DM’s own content', () => {
  const blade = {
    name: 'Spellblade',
    kind: 'prestige',
    attack: 1,
    advancesCasting: [2],
    prerequisites: { casterLevel: 3 },
    traits: [{ name: 'Ward', from: 2, modifiers: [{ stat: 'will', amount: 'level + int' }] }],
  };
  const put = (table, content) => table.run('content.put', { content });

  test('a prestige class has prerequisites, features and another class’s spells', () => {
    const table = scene();
    put(table, { classes: [blade] });
    const career = (wizard) =>
      built([...levels('Wizard', wizard), ...levels('Spellblade', 2)], { scores: { int: 16 } });
    expect(() => table.add('hero', career(2))).toThrow('Spellblade needs caster level 3.');
    table.add('hero', career(3));
    expect(table.get('hero').figures).toMatchObject({ bab: 3, casterLevel: 4 });
    expect(termsIn(table, 'hero', 'will')).toEqual([
      [3, 'Wizard 3'],
      [5, 'Ward'],
    ]);
    expect(() => table.run('content.remove', { kind: 'classes', name: 'Spellblade' })).toThrow('hero has “Spellblade”');
  });

  test('a race under the book’s name re-derives the party, until it is deleted', () => {
    const table = scene({ hero: built(levels('Fighter'), { race: 'Dwarf' }) });
    put(table, { races: [{ name: 'dwarf', adjustments: { con: 4 } }] });
    expect(table.get('hero').hp).toBe(12);
    table.run('content.remove', { kind: 'races', name: 'Dwarf' });
    expect(table.get('hero').hp).toBe(11);
  });

  test('a formula that names something unknown is refused', () => {
    const feat = { name: 'Lucky', modifiers: [{ stat: 'ac', amount: 'luck' }] };
    expect(() => put(scene(), { feats: [feat] })).toThrow(/In “Lucky”.*luck/);
  });

  test('is copied from another campaign, and survives a restart with the character that uses it', async () => {
    let app = await startService();
    await app.request('createCampaign', { name: 'Old', preset: 'by-the-book' });
    const campaign = app.campaign.id;
    await app.run('content.put', { content: { classes: [{ ...blade, text: 'Pasted <b>text</b>' }] } });
    await app.request('createCampaign', { name: 'New', preset: 'by-the-book' });
    await app.run('content.put', { content: await app.request('contentOf', { campaign }) });
    await app.run('build.create', { name: 'Hero', ...built([...levels('Wizard', 3), ...levels('Spellblade')]) });
    app = await app.restart();
    expect(app.named('Hero').figures.bab).toBe(2);
    expect((await app.request('content')).classes.at(-1)).toMatchObject({ own: true, text: 'Pasted <b>text</b>' });
  });
});

test('editing a built sheet keeps its spell-like abilities, and says why its totals stay', () => {
  const table = scene({ hero: built(levels('Fighter')) });
  const spellLike = [{ name: 'Dancing lights', uses: 1 }];
  table.run('creature.edit', { creature: 'hero', sheet: { ...table.get('hero').sheet, spellLike } });
  expect(table.log).not.toContain('only in the builder');
  table.run('creature.edit', { creature: 'hero', sheet: { ...table.get('hero').sheet, hp: 50 } });
  expect(table.get('hero').sheet).toMatchObject({ hp: 10, spellLike });
  expect(table.log).toContain('only in the builder');
});
