import { describe, expect, test } from 'vitest';
import { average } from '#shared/formula/evaluate';
import { filed, readEntries, splitEntries } from '#shared/import/entries';
import { CHAPTER, HERON_BOOTS, MARSH_FIRE, REED_STEP } from '../../support/pasted-books';
import { readReference, referenceTest } from '../../support/reference';

const read = (text) => readEntries(splitEntries(text).entries.map(filed));
const one = async (text) => (await read(text))[0];

const FIGURES = {
  Level: 'Drd 3, Sor/Wiz 2',
  Components: 'V, S, M',
  'Casting time': '1 standard action',
  Range: 'Medium (100 ft. + 10 ft./level)',
  Area: '15-ft.-radius burst',
  Duration: 'Instantaneous',
  'Saving throw': 'Reflex half',
  'Spell resistance': 'Yes',
};
const BODY =
  'Pale flames well up from the ground and deal 1d8 points of fire damage per two caster levels (maximum 5d8) to every creature in the area.';
const PEAT = 'Material Component: A pinch of peat.';
const lines = (write, joint = '\n') =>
  Object.entries(FIGURES)
    .map(([label, value]) => write(label, value))
    .join(joint);

describe('a spell is read the same', () => {
  test.each([
    ['from a PDF', MARSH_FIRE],
    ['with Windows line ends and a byte order mark', `\uFEFF${MARSH_FIRE.replaceAll('\n', '\r\n')}`],
    ['with control characters', MARSH_FIRE.replace('MARSH FIRE', '\u001b[32mMARSH FIRE\u001b[0m\0')],
    ['with no-break spaces', MARSH_FIRE.replaceAll(' ', '\u00A0')],
    [
      'with its header on one line',
      `Marsh Fire\nEvocation [Fire]\n${lines((label, value) => `${label}: ${value}`, '; ')}\n${BODY}\n${PEAT}`,
    ],
    [
      'with each value under its label',
      `Marsh Fire\nEvocation [Fire]\n${lines((label, value) => `${label}:\n${value}`)}\n\n${BODY}\n${PEAT}`,
    ],
    [
      'from Markdown',
      `# Spells\n\n## Marsh Fire\n\n*Evocation* \\[Fire\\]\n\n${lines((label, value) => `**${label}:** ${value}`)}\n\n${BODY}\n\n_Material Component:_ A pinch of peat.\n\n## Afterword\n\nThe end.`,
    ],
    [
      'from a web page',
      `<html><style>p{}</style><h6>Marsh Fire</h6><p>Evocation [<a href="#">Fire</a>]</p><table>${lines((label, value) => `<tr><th>${label}:</th>\n<td>${value}</td></tr>`)}</table><p>${BODY}</p><script>alert(1)</script><p><i>Material Component:</i> A pinch of&nbsp;peat.</p>`,
    ],
  ])('%s', async (_, text) => {
    const spell = await one(text);
    expect([spell.name, spell.brief, spell.description]).toEqual([
      'Marsh Fire',
      'Evocation [Fire]',
      `${BODY}\n\n${PEAT}`,
    ]);
    expect(Object.fromEntries(spell.figures)).toEqual(FIGURES);
    expect(spell.content.spells).toMatchObject({
      school: 'evocation',
      levels: { Druid: 3, Sorcerer: 2, Wizard: 2 },
      power: {
        range: 'medium',
        area: { shape: 'radius', feet: 15 },
        save: { kind: 'ref', half: true },
        spellResistance: true,
      },
    });
  });
});

const saying = (words, header = '') =>
  one(MARSH_FIRE.replace(/Pale flames[^]*/, words).replace('Spell Res', `${header}Spell Res`));
/** Rounded down. */
const atLevel = (formula, level) => average(formula, (name) => (name === 'cl' ? level : undefined));

test.each([
  ['It deals 1d6 points of cold damage per caster level (maximum 10d6).', 'cold', 24, 35],
  ['It deals 1d8 points of damage per two caster levels (maximum 5d8).', 'fire', 13, 22],
  ['It deals 2d6 acid damage.', 'acid', 7, 7],
  ['It deals 1d4+1 points of force damage.', 'force', 3, 3],
  ['It deals 2d8 points of damage +1 point per caster level (maximum +10).', 'fire', 9 + 7, 9 + 10],
  ['It deals 1d4 sonic damage/level (max 5d4).', 'sonic', 12, 12],
  ['It cures 1d8 points of damage +1 point per caster level (maximum +5).', 'heal', 9, 9],
])('“%s” is read, and marked as a guess', async (words, type, at7, at20) => {
  const { content, guesses } = await saying(words);
  const [outcome] = content.spells.power.outcomes;
  expect([outcome.type ?? outcome.kind, atLevel(outcome.amount, 7), atLevel(outcome.amount, 20)]).toEqual([
    type,
    at7,
    at20,
  ]);
  expect(guesses).toEqual([expect.stringMatching(/^It (deals|heals) “/)]);
});

test('ability damage is not taken for hit points', async () => {
  expect((await saying('It deals 1d6 points of Strength damage.')).content.spells.power.outcomes).toEqual([]);
});

test('a Damage line settles what the description leaves open', async () => {
  const stated = await saying('It deals 9d6 damage.', 'Damage: 1d6 cold per level (maximum 10d6)\n');
  const [{ type, amount }] = stated.content.spells.power.outcomes;
  expect([type, atLevel(amount, 12), stated.guesses]).toEqual(['cold', 35, []]);
  expect((await saying('It deals 9d6 damage.', 'Damage: none\n')).content.spells.power.outcomes).toEqual([]);
});

test('a spell that is like another takes its missing lines from it, and says so', async () => {
  const spell = await one(
    'Bogball\nEvocation [Acid]\nLevel: Sor/Wiz 4\nRange: 30 ft.\nThis spell functions like fireball, but is wet.',
  );
  expect(spell.facts()).toMatchObject({
    range: '30 ft.',
    duration: 'Instantaneous',
    save: 'ref',
    spellResistance: true,
  });
  expect(spell.guesses).toEqual([expect.stringContaining('of fireball')]);
});

test('two spells that are each like the other are still read', async () => {
  const like = (name, other) => `${name}\nIllusion\nLevel: Brd 1\nThis spell functions like ${other}.`;
  expect((await read(`${like('Tick', 'tock')}\n\n${like('Tock', 'tick')}`)).map(({ name }) => name)).toEqual([
    'Tick',
    'Tock',
  ]);
});

test('a feat’s prerequisites and plain bonus are read, and what cannot be checked is marked', async () => {
  const { content, guesses } = await one(REED_STEP);
  expect(content.feats).toMatchObject({
    groups: ['fighter'],
    prerequisites: { abilities: { dex: 13 }, feats: ['Dodge'], skills: { balance: 4 }, bab: 1, other: 'born in a fen' },
  });
  expect(content.feats.features[0].parts.map(({ modifier }) => modifier)).toEqual([
    { stat: 'skills', amount: 2, when: ['balance'] },
    { stat: 'skills', amount: 2, when: ['move silently'] },
  ]);
  expect(guesses[1]).toContain('born in a fen');
});

test('a bonus that holds only sometimes is left to the DM', async () => {
  const feat = await one(REED_STEP.replace('Silently checks.', 'Silently checks made in a swamp.'));
  expect([feat.content.feats.features, feat.plays]).toEqual([undefined, 'partly']);
});

test.each([
  ['closed by its aura', HERON_BOOTS],
  [
    'headed by its price',
    'BOOTS OF THE HERON\nPrice (Item Level): 2,400 gp (7th)\nBody Slot: Feet\nCaster Level: 3rd\nWeight: 1 lb.\nThe wearer wades through bogs at full speed.',
  ],
])('an item is read %s', async (_, text) => {
  const { content, description } = await one(text);
  expect(content.items).toMatchObject({ name: 'Boots of the Heron', price: 2400, weight: 1, slot: 'feet' });
  expect(description).toBe('The wearer wades through bogs at full speed.');
});

test('a chapter is parted into its entries, and what is left over is told', () => {
  const { entries, skipped } = splitEntries(CHAPTER);
  expect(entries.map(({ kind, name }) => `${kind}: ${name}`)).toEqual([
    'spells: Marsh Fire',
    'feats: Reed Step',
    'items: Boots of the Heron',
  ]);
  expect(skipped).toEqual(['New magic of the fens.']);
});

test('a table in the text is kept as one', async () => {
  const spell = await one(
    `## Fen Luck\n\nDivination\n\n**Level:** Clr 1\n\nRoll below.\n\n| d4 | Omen |\n|---|---|\n| 1 | Ill |`,
  );
  expect(spell.description).toBe('Roll below.\n\n|d4 |Omen\n|1 |Ill');
});

/** Each section's heading, the line under it and its bold labels, by the Markdown's own marks. */
function printedIn(markdown) {
  const bare = (text) =>
    text
      .replace(/<[^>]+>|[\\_*]/g, '')
      .replace(/\s+/g, ' ')
      .trim();
  return markdown
    .split(/^## /m)
    .slice(1)
    .filter((section) => section.includes('**Level:**'))
    .map((section) => {
      const [name, school, ...rest] = section.split('\n').filter((line) => line.trim());
      const header = rest.slice(
        0,
        rest.findIndex((line) => !line.startsWith('**')),
      );
      return {
        name: bare(name),
        school: bare(school),
        values: header.map((line) => bare(line.replace(/^\*\*.*?\*\*/, ''))),
      };
    });
}

const asPlainText = (markdown) => markdown.replace(/^#+ |<[^>]+>|[\\_*]/gm, '').replace(/\n+/g, '\n');
const asInAColumn = (markdown) => asPlainText(markdown).replace(/(.{45,}?) /g, '$1\n');

for (const [form, write] of Object.entries({
  Markdown: (text) => text,
  'plain text': asPlainText,
  'a narrow column': asInAColumn,
}))
  referenceTest(`99% of the SRD’s spell headers are read right from ${form}`, async () => {
    const files = ['a-b', 'c', 'd-e', 'f-g', 'h-l', 'm-o', 'p-r', 's', 't-z'].map((part) =>
      readReference(`srd/spells/spells-${part}.md`),
    );
    const printed = files.flatMap(printedIn);
    const spells = new Map((await read(write(files.join('\n')))).map((spell) => [spell.name, spell]));
    const wrong = printed.flatMap(({ name, school, values }) => {
      const spell = spells.get(name);
      const found = [spell?.brief, ...(spell?.figures ?? []).map(([, value]) => value)];
      return [school, ...values].filter((value) => !found.includes(value)).map((value) => `${name}: ${value}`);
    });
    const fields = printed.reduce((sum, { values }) => sum + values.length + 1, 0);
    expect(printed).toHaveLength(605);
    expect(wrong.length, wrong.join('\n')).toBeLessThan(fields / 100);
  });

referenceTest('the SRD’s powers, feats and rings are found', async () => {
  const named = async (file, name) =>
    (await read(readReference(`srd/${file}.md`))).find((entry) => entry.name === name);
  expect((await named('psionics/psionic-powers-d-f', 'Energy Ball')).facts()).toMatchObject({
    school: 'psychokinesis',
    levels: { Kineticist: 4 },
    save: 'ref',
  });
  expect((await named('rules/feats', 'Cleave')).content.feats).toMatchObject({
    groups: ['fighter'],
    prerequisites: { abilities: { str: 13 }, feats: ['Power Attack'] },
  });
  expect((await named('items/magic-items-iii-potions-rings-and-rods', 'Ring of Invisibility')).facts()).toMatchObject({
    price: 20_000,
    slot: 'ring',
  });
});
