import { describe, expect, test } from 'vitest';
import { creaturesFrom } from '#shared/content/npcs';
import { gearValue } from '#shared/content/npcs/gear';
import { stranger } from '#shared/content/npcs/npc';
import { improve } from '#shared/content/monsters/improving';
import { monsterNamed } from '#shared/content/monsters';
import { learnedBy } from '#shared/content/psionics/known';
import { presetChoices } from '#shared/house-rules/presets';
import { rulesetFor } from '#shared/house-rules/registry';
import { inFull } from '#shared/rules/creature/gear';
import { freshCreature } from '#shared/rules/creature/new-creature';
import { creatureView } from '#shared/views/creature-view';
import { creature as inspected } from '../../../build/inspect/creature';
import { startService } from '../../support/service';

const rules = rulesetFor({});
const made = (text, seed = 1) => creaturesFrom(text, { seed }, rules);
const one = (text, seed) => made(text, seed).individuals[0];
const worth = ({ possessions }) => gearValue(possessions.map((item) => inFull(rules, item)));

describe('a phrase', () => {
  test.each([
    ['6 human fighter 6', 6, 'Human fighter 6'],
    ['Six 6th-level Human FIGHTERS', 6, 'Human fighter 6'],
    ['Ftr6 human x6', 6, 'Human fighter 6'],
    ['  Level 9 cleric, drow ', 1, 'Drow cleric 9'],
    ['2 dwarves fighter lvl. 3', 2, 'Dwarf fighter 3'],
    ['elven vampire sorceress 12', 1, 'Vampire elf sorcerer 12'],
    ['half elf fighter/wizard 5/3', 1, 'Half-elf fighter 5/wizard 3'],
    ['half-red dragon fighter 4', 1, 'Half-dragon (red) human fighter 4'],
    ['rogue 5 / assassin 3', 1, 'Human rogue 5/assassin 3'],
    ['dwarven defender 2', 1, 'Dwarf fighter 7/dwarven defender 2'],
    ['a guard', 1, 'Guard (warrior 1)'],
    ['6 guards 6', 6, 'Guard (warrior 6)'],
    ['3 orc thieves', 3, 'Orc thief (rogue 2)'],
    ['vampire spawn rogue 3', 1, 'Vampire Spawn Rogue 3'],
    ['2 fiendish dire wolves', 2, 'Fiendish Dire Wolf'],
  ])('“%s” is %i × %s', (text, count, kind) => expect(made(text)).toMatchObject({ count, kind }));

  test.each([
    '',
    'goblin',
    '6 ogres',
    'vampire',
    'vampire spawn',
    'Bandit 11',
    'guard 5 hp',
    'human fig',
    'elf dwarf fighter 2',
    'constructor',
  ])('“%s” is left to the bestiary', (text) => expect(made(text)).toBeNull());

  test.each([
    ['lich wizard 5', 'caster level of 11'],
    ['chaotic paladin 3', 'alignment of LG'],
    ['human arcane archer 2', 'blood of an elf'],
    ['assassin 11', 'only 10 levels'],
    ['wolf fighter 2', 'Intelligence of 3'],
    ['fighter 0', 'from 1 to 40'],
    ['0 guards', 'from 1 to 2,000'],
  ])('“%s” is refused', (text, reason) => expect(() => made(text)).toThrow(reason));

  test('can give an alignment, domains and a name', () => {
    const { name, build } = one('lawful evil cleric 5 war death named Ser Osk');
    expect([name, build.alignment, build.levels[0].domains]).toEqual(['Ser Osk', 'Lawful evil', ['War', 'Death']]);
  });
});

describe('an NPC', () => {
  test('is the same for one seed, and another for the next', () => {
    expect(made('drow cleric 9', 4)).toEqual(made('drow cleric 9', 4));
    expect(one('drow cleric 9', 4).build).not.toEqual(one('drow cleric 9', 5).build);
    expect(new Set(made('6 guards').individuals.map(({ name }) => name)).size).toBe(6);
  });

  test.each([
    ['human fighter 6', 6, 6000],
    ['drow cleric 9', 10, 13_500],
    ['ogre barbarian 4', 7, 3600],
    ['vampire elf sorcerer 12', 14, 29_400],
    ['warrior 1', 0.5, 900],
    ['aristocrat 5', 4, 4800],
    ['mummy cleric 10', 11, 17_400],
  ])('%s has Challenge Rating %d and gear worth %i gp', (text, cr, gold) => {
    const { sheet } = one(text);
    expect(sheet.cr).toBe(cr);
    expect(worth(sheet)).toBeCloseTo(gold, -0.31);
  });

  test('uses only what its class is trained in and allowed', () => {
    for (let seed = 0; seed < 5; seed++) {
      const worn = (text) => one(text, seed).sheet.possessions.flatMap(({ armor, stock }) => (armor ? stock : []));
      expect([worn('wizard 7'), worn('monk 7')]).toEqual([[], []]);
      expect(worn('druid 7').join()).toMatch(/^(hide|leather|padded)-armor,heavy-wooden-shield$/);
      expect(one('rogue 7', seed).sheet.included.filter(({ label }) => label?.startsWith('Not proficient'))).toEqual(
        [],
      );
    }
  });

  test.each([
    ['psion 1', 3],
    ['wilder 9', 5],
    ['psychic warrior 1', 1],
    ['mummy psion 1', 3],
  ])('%s knows %i powers, all of which it could have learned', (text, count) => {
    const { sheet, build } = one(text);
    const known = learnedBy(rules.derive({ ...stranger('npc'), sheet, build }, rules));
    expect(known.map(({ by }) => by)).toEqual(Array(count).fill('class'));
  });

  test('is kept with its DCs as numbers, and in a group goes without its levels', () => {
    const { totals } = made('vampire elf sorcerer 12');
    expect(totals.powers.find(({ name }) => name === 'Dominate').save.dc).toBe(16 + (totals.abilities.cha - 10) / 2);
    expect(['6 guards', '2 fighter 4/rogue 2'].map((text) => made(text).groupName)).toEqual([
      'Guard',
      'Human fighter/rogue',
    ]);
  });

  test('lists the racial bonuses of its race and its template together, as it rolls them', () => {
    const { sheet, build } = one('vampire elf sorcerer 1');
    const [wisdom, elf, vampire, alertness] = [Math.floor((sheet.abilities.wis - 10) / 2), 2, 8, 2];
    const spot = (build.levels[0].skills.spot ?? 0) + wisdom + elf + vampire + alertness;
    const { figures } = creatureView({ ...stranger('npc'), sheet, build }, rules);
    expect([sheet.skills.spot, figures['skill:spot']]).toEqual([spot, spot]);
  });

  test('has the elite array, with the best of it where its class needs it', () => {
    const { scores } = one('wizard 1').build;
    expect([scores.int, Object.values(scores).sort((a, b) => b - a)]).toEqual([15, [15, 14, 13, 12, 10, 8]]);
  });

  test.each([
    'drow cleric 9',
    'vampire elf sorcerer 12',
    'dwarf fighter 12',
    'ranger 11',
    'monk 9',
    'ogre barbarian 4',
  ])('%s has the same numbers when it is kept as totals', (text) => {
    const { sheet, build, spellChoices } = one(text);
    const creature = (sheet) => freshCreature('c1', { name: 'It', role: 'npc', side: 'foe', sheet });
    const numbers = (creature) => {
      const { figures, attacks, fullAttacks, defenses } = creatureView(creature, rules);
      return { figures, attacks, fullAttacks, defenses };
    };
    expect(numbers(creature(made(text).totals))).toEqual(numbers({ ...creature(sheet), build, spellChoices }));
  });

  test('of a race that the table’s point buy has no room for keeps its strength', () => {
    const lords = rulesetFor({ rules: presetChoices('young-lords') });
    const [{ sheet }] = creaturesFrom('ogre barbarian 4', { seed: 1 }, lords).individuals;
    expect(sheet.abilities.str).toBeGreaterThanOrEqual(26);
  });
});

test('class levels give a monster domains, and gear that its totals hold', () => {
  const plan = { levels: [{ name: 'Cleric', count: 10 }], domains: ['Death', 'Protection'] };
  const [bare, equipped] = [false, true].map((gear) => improve(monsterNamed('Mummy'), { ...plan, gear }, rules).sheet);
  const granted = bare.spellcasting[0].spells.filter(({ domain }) => domain).map(({ name }) => name);
  expect(granted).toEqual(['Sanctuary', 'Death knell', 'Protection from energy', 'Death ward', 'Spell resistance']);
  const plus = (kind) => Number(equipped.possessions.find(({ stock }) => stock?.startsWith(kind))?.stock.at(-1) ?? 0);
  expect(plus('periapt-of-wisdom')).toBeGreaterThan(0);
  expect(equipped.will).toBe(bare.will + plus('periapt-of-wisdom') / 2 + plus('cloak-of-resistance'));
  expect(equipped.touch).toBe(bare.touch + plus('ring-of-protection') + plus('gloves-of-dexterity') / 2);
  expect(
    creatureView({ ...stranger('monster'), sheet: equipped, gear: equipped.possessions }, rules).figures.will,
  ).toBe(equipped.will);
});

test('the DM’s own class is built, added to a fight, and stays as it was when it is derived again', async () => {
  const app = await startService();
  await app.request('createCampaign', { name: 'Own', preset: 'by-the-book' });
  const witch = {
    name: 'Fen witch',
    hitDie: 4,
    attack: 0.5,
    casting: 1,
    castingAbility: 'cha',
    magic: 'arcane',
    skillPoints: 4,
    bonusFeats: [{ levels: [2], from: ['Mire Step'] }],
  };
  await app.run('content.put', { content: { classes: [witch], feats: [{ name: 'Mire Step' }] } });
  const { kind, count, role, individuals, remarks } = await app.request('creaturesFrom', {
    text: '2 gnome fen witches 5',
    seed: 1,
  });
  expect([kind, remarks]).toEqual(['Gnome fen witch 5', []]);
  await app.run('fight.add', { name: kind, sheet: individuals[0].sheet, count, role, individuals });
  const before = Object.values(app.view.campaign.creatures).map(({ sheet }) => sheet);
  expect(before[1].feats).toContain('Mire Step');
  expect(before[1].spellcasting[0].spells.filter(({ level }) => level === 3)).not.toEqual([]);
  await app.run('content.put', { content: { feats: [{ name: 'Another' }] } });
  expect(Object.values(app.view.campaign.creatures).map(({ sheet }) => sheet)).toEqual(before);
});

test('inspect prints each creature that the Table would add', () => {
  const fighters = inspected('6 human fighter 6', { seed: '7' });
  expect(fighters.map(({ bab, cr, problems }) => [bab, cr, problems])).toEqual(Array(6).fill([6, 6, []]));
  expect(inspected('2 ogres', {}).map(({ name, hp }) => [name, hp])).toEqual(Array(2).fill(['Ogre', 29]));
  expect(inspected('Bandit 11', {})).toMatchObject([{ name: 'Bandit', hp: 11 }]);
  expect(() => inspected('flumph of doom', {})).toThrow('names no monster');
});
