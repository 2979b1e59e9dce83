/** Twelve levels. `runs` are `[class, count, what each Hit Die shows]`, and `at` adds to a level by its number. */
function career(runs, ability, at = {}) {
  return runs
    .flatMap(([className, count, hitPoints]) => Array.from({ length: count }, () => ({ className, hitPoints })))
    .map((level, index) => ({ ...level, ...(index % 4 === 3 && { ability }), ...at[index + 1] }));
}
const feats = (...names) => ({ feats: names.map((name) => ({ name })) });
const secret = (Secret) => ({ choices: { Secret } });

const blast = {
  key: 'blast',
  name: 'Blast',
  outcomes: [{ kind: 'damage', amount: '(ceil(cl / 2))d6', type: 'untyped' }],
};

export const hexbinder = {
  name: 'Hexbinder',
  hitDie: 6,
  attack: 0.75,
  goodSaves: ['will'],
  traits: [{ name: 'Blast', features: [{ parts: [{ kind: 'power', power: blast, uses: 'level + cha' }] }] }],
};

// prettier-ignore
export const builds = {
  Ilka: { race: 'Human', alignment: 'N', scores: { dex: 12, con: 14, wis: 17 }, levels: career([['Druid', 12, 5]], 'wis', { 1: { hitPoints: 8 } }) },
  Orrin: { race: 'Human', scores: { str: 8, dex: 14, con: 12, int: 17 },
    levels: career([['Wizard', 7, 3], ['Loremaster', 5, 3]], 'int', { 1: { hitPoints: 4 }, 8: secret('Secrets of inner strength'), 10: secret('The lore of true stamina'), 12: secret('Dodge trick') }) },
  Vex: { race: 'Drow', alignment: 'NE', scores: { dex: 16, con: 12, int: 14 }, levels: career([['Rogue', 5, 4], ['Assassin', 5, 4]], 'dex', { 1: { hitPoints: 6 } }) },
  Borin: { race: 'Dwarf', alignment: 'LG', scores: { str: 15, dex: 13, con: 14 },
    levels: career([['Fighter', 7, 6], ['Dwarven Defender', 5, 7]], 'str', { 1: { hitPoints: 10, ...feats('Dodge', 'Toughness') }, 3: feats('Endurance') }) },
  Sael: { race: 'Human', scores: { con: 12, int: 17 }, levels: career([['Psion', 12, 3]], 'int', { 1: { hitPoints: 4, choices: { Discipline: 'Kineticist' } } }) },
  Morwen: { race: 'Human', scores: { cha: 15 }, levels: career([['Hexbinder', 12, 4]], 'cha', { 1: { hitPoints: 6 } }) },
};
