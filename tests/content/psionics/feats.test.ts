import { expect, test } from 'vitest';
import { psionicFeats } from '#shared/content/psionics/feats';
import { built, levels, problemsIn } from '../../support/builds';
import { times } from '../../support/casting';
import { manifest } from '../../support/power-scenes';
import { readReference, referenceTest } from '../../support/reference';
import { d6, d8, d20, d100, scene } from '../../support/scene';
import { castSpell } from '../../support/spell-scenes';

referenceTest('every feat of the SRD’s psionics is there, and of its kind', () => {
  const printed = [...readReference('srd/psionics/psionic-feats.md').matchAll(/^### (.*) <small>\[([\w ]+)/gm)];
  const kinds = { Psionic: 'psionic', Metapsionic: 'metapsionic', 'Item Creation': 'psionic item creation' };
  expect(
    Object.fromEntries(psionicFeats.map(({ feat }) => [feat.name, feat.groups?.find((each) => each !== 'fighter')])),
  ).toEqual(Object.fromEntries(printed.map(([, name, kind]) => [name, kinds[kind]])));
});

const sword = { name: 'Longsword', bonus: 5, damage: '1d8' };
const bow = { name: 'Longbow', bonus: 5, damage: '1d8', range: 'ranged' };
function focused(feats, hero = {}, foe = {}) {
  const abilities = { str: 13, dex: 13, wis: 13 };
  const table = scene({
    hero: { feats: ['Wild Talent', ...feats], abilities, attacks: [sword], ...hero },
    foe: { role: 'npc', attacks: [sword], ...foe },
  });
  table.act('hero', 'gain-focus');
  return table;
}
const claw = { name: 'Claw', bonus: 5, damage: '1d8', natural: true };
const armored = { ac: 30, touch: 10 };

// prettier-ignore
for (const [feats, attack, foe, dice, gives] of [
  [['Psionic Weapon'], sword, {}, times(2, d6(3)), { wounds: 10 }],
  [['Psionic Fist', 'Greater Psionic Fist'], claw, {}, times(4, d6(3)), { wounds: 16 }],
  [['Psionic Shot'], bow, {}, times(2, d6(3)), { wounds: 10 }],
  [['Deep Impact'], sword, armored, [], { wounds: 4 }],
  [['Unavoidable Strike'], claw, armored, [], { wounds: 4 }],
  [['Fell Shot'], bow, armored, [], { wounds: 4 }],
  [['Aligned Attack (law)'], sword, { defenses: { reduction: [{ amount: 10, bypass: [['lawful']] }] } }, [d6(3)], { wounds: 7 }],
  [['Wounding Attack'], sword, {}, [], { abilityDamage: { con: 1 } }],
])
  test(`${feats.at(-1)} expends the focus on a blow`, () => {
    const table = focused(feats, { attacks: [attack] }, foe);
    table.dice(d20(10), d8(4), dice);
    table.attack('hero', 'foe', { switches: { [feats[0].toLowerCase().replace(' (law)', '')]: 1 } });
    expect(table.get('foe')).toMatchObject(gives);
    expect([table.get('hero').psionics.focused, table.asked]).toEqual([false, []]);
  });

test('Speed of Thought and Psionic Dodge need the focus', () => {
  const table = focused(['Speed of Thought', 'Dodge', 'Psionic Dodge']);
  expect(table.get('hero').figures.speed).toBe(40);
  table.act('hero', 'dodge', 'foe');
  table.dice(d20(6));
  table.attack('foe', 'hero');
  expect(table.log).toMatch(/misses hero: 11 against AC 12/);
  table.act('hero', 'focus-on-concentration');
  expect(table.get('hero').figures.speed).toBe(30);
});

test('Ghost Attack has two tries', () => {
  const table = focused(['Ghost Attack'], {}, { subtypes: ['incorporeal'] });
  table.dice(d20(10), d100(10), d100(51), d8(4));
  table.attack('hero', 'foe');
  expect(table.damageTo('foe')).toBe(4);
});

test('Return Shot sends an arrow back', () => {
  const table = focused(['Return Shot'], {}, { attacks: [bow] });
  table.dice(d20(10), d20(10), d8(4));
  table.attack('foe', 'hero');
  expect([table.damageTo('hero'), table.damageTo('foe')]).toEqual([0, 4]);
});

test('Sidestep Charge gives +4, and an attack on a miss', () => {
  const table = focused(['Sidestep Charge']);
  table.dice(d20(6), d20(10), d8(4));
  table.attack('foe', 'hero', { switches: { charge: 1 } });
  expect([table.damageTo('hero'), table.damageTo('foe')]).toEqual([0, 4]);
});

test('Stand Still halts in place of damage, and Reckless Offense trades 4 AC for +2', () => {
  const table = focused(['Stand Still', 'Reckless Offense']);
  table.dice(d20(3), d8(4), d20(13));
  table.attack('hero', 'foe', { switches: { 'stand still': 1, 'reckless offense': 1 } });
  expect([table.damageTo('foe'), table.get('hero').figures.ac, table.log]).toEqual([
    0,
    6,
    expect.stringMatching(/DC 14[^]*stops where/),
  ]);
});

test('Body Fuel burns three scores for 2 points each', () => {
  const table = focused(['Body Fuel']);
  table.reply(0, 1);
  table.act('hero', 'set-power-points');
  table.act('hero', 'body-fuel');
  expect(table.get('hero')).toMatchObject({ psionics: { points: 2 }, abilityDamage: { str: 1, dex: 1, con: 1 } });
});

test('the feats against psionics', () => {
  const feats = ['Closed Mind', 'Hostile Mind', 'Mental Resistance', 'Force of Will'];
  const table = scene({ psion: {}, hero: { role: 'npc', feats, will: 5, racialHitDice: 4, abilities: { cha: 16 } } });
  // Will DC 10 + 2 + 3 for the manifester, and then 4 + 5 + 2 against DC 11.
  table.dice(d20(14), d6(1), d6(2), d20(4));
  manifest(table, 'psion', 'Psionic daze', ['hero']);
  expect([table.damageTo('psion'), table.get('hero').conditions]).toEqual([3, []]);
  table.dice(d20(10), d20(9), times(5, d6(2)));
  manifest(table, 'psion', 'Psionic disintegrate', ['hero']);
  expect(table.damageTo('hero')).toBe(7);
});

test('a rest heals more with Rapid Metabolism and Mind Over Body', () => {
  const table = scene({
    hero: { feats: ['Rapid Metabolism', 'Mind Over Body'], abilities: { con: 16 }, racialHitDice: 2 },
  });
  table.damage('hero', 20);
  table.use(null, { key: 'sap', name: 'Sap', outcomes: [{ kind: 'ability', ability: 'str', amount: '6' }] }, 'hero');
  table.run('rest.take');
  expect([table.damageTo('hero'), table.get('hero').figures.str]).toEqual([12, 8]);
});

test('a build has the psicrystal’s bonus and Psionic Body, and is held to the prerequisites', () => {
  const feats = [
    { name: 'Psicrystal Affinity', choice: 'nimble' },
    { name: 'Psionic Body' },
    { name: 'Psionic Talent' },
  ];
  const table = scene({ psion: built(levels('Psion', 1, { feats })) });
  expect(table.get('psion').figures).toMatchObject({ initiative: 2, maxHp: 10, 'skill:spot': 2 });
  table.add(
    'fighter',
    built(levels('Fighter', 1, { feats: [{ name: 'Overchannel' }], allowed: ['prerequisites:Overchannel'] })),
  );
  table.add(
    'wilder',
    built(
      levels('Wilder', 1, {
        feats: [{ name: 'Closed Mind' }, { name: 'Expanded Knowledge' }],
        allowed: ['prerequisites:Closed Mind', 'prerequisites:Expanded Knowledge'],
      }),
    ),
  );
  const illegal = (key) => problemsIn(table, key).flatMap(({ kind, text }) => (kind === 'illegal' ? text : []));
  expect([illegal('psion'), illegal('fighter'), illegal('wilder')]).toEqual([
    [],
    ['Overchannel needs power points.'],
    ['Closed Mind needs no power points.', 'Expanded Knowledge needs manifester level 3.'],
  ]);
});

test('Mental Leap adds 10 to a jump, and a Psionic Hole takes the focus of whoever hits it', () => {
  const table = focused(['Mental Leap'], {}, { feats: ['Psionic Hole'] });
  table.dice(d20(5));
  table.run('roll.group', { creatures: ['hero'], test: { kind: 'skill', skill: 'jump' } });
  expect(table.log).toMatch(/Jump check: 16/);
  table.act('hero', 'gain-focus');
  table.dice(d20(10), d8(1));
  table.attack('hero', 'foe');
  expect(table.get('hero').psionics.focused).toBe(false);
});

test('Cloak Dance gives concealment, and Greater Manyshot rolls for each arrow at −4', () => {
  const table = focused(['Cloak Dance', 'Greater Manyshot'], {
    bab: 6,
    attacks: [{ ...bow, weapon: { kind: 'longbow' } }],
  });
  table.dice(d20(9), d8(3), d20(8));
  table.act('hero', 'greater-manyshot', 'foe');
  table.act('hero', 'cloak-dance');
  table.dice(d20(10), d100(20));
  table.attack('foe', 'hero');
  expect([table.damageTo('foe'), table.damageTo('hero')]).toEqual([3, 0]);
});

test('Open Minded pays for 5 more ranks', () => {
  const skills = { climb: 4, jump: 4, swim: 4, ride: 4, intimidate: 1 };
  const table = scene({ hero: built(levels('Fighter', 1, { feats: [{ name: 'Open Minded' }], skills })) });
  expect(problemsIn(table, 'hero').filter(({ id }) => id.startsWith('skill-points'))).toEqual([]);
});

test('Chaotic Mind takes off only what a power adds to other insight', () => {
  const table = scene({
    hero: { feats: ['Chaotic Mind'], abilities: { cha: 15 } },
    foe: { role: 'npc', attacks: [sword] },
  });
  manifest(table, 'foe', 'Offensive precognition');
  table.dice(d20(4));
  table.attack('foe', 'hero');
  castSpell(table, 'foe', 'True strike');
  table.dice(d20(4), d8(1));
  table.attack('foe', 'hero');
  expect(table.log).toMatch(/: 9 against AC 10.*: 29 against AC 10/s);
});
