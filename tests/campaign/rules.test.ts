import { expect, test } from 'vitest';
import { houseRules } from '#shared/house-rules/registry';
import { startService } from '../support/service';

async function sample() {
  const app = await startService();
  await app.request('createSample');
  await app.run('rules.set', { rules: {}, only: true });
  return app;
}

const titleOf = (id) => houseRules.find((rule) => rule.id === id).title;
const choice = (fields) => ({ on: true, settings: {}, scope: ['pc', 'npc', 'monster'], ...fields });
const inForce = (app) => Object.keys(app.campaign.rules).filter((id) => app.campaign.rules[id].on);
const preview = (app, rules) => app.request('preview', { command: { type: 'rules.set', rules } });
const grit = choice({
  own: { title: 'Grit', parts: [{ kind: 'number', point: 'death-threshold', formula: '-con_score' }] },
});

test('the catalogue lists every rule, with the campaign’s settings in its sentences', async () => {
  const app = await sample();
  await app.run('rules.set', { rules: { 'death-number': choice({ settings: { toughness: 7 } }) } });
  const catalogue = await app.request('catalogue');
  expect(catalogue.map(({ id }) => id)).toEqual(houseRules.map(({ id }) => id));
  expect(catalogue.find(({ id }) => id === 'death-number').says).toContain('7 for each Toughness feat');
});

test('a rule is tried on the party against the campaign without it, whether or not it is on', async () => {
  const app = await sample();
  // Constitution 16, 5 for Medium, base attack bonus 5 and 3 for Toughness.
  const brannoc = { label: 'Dead at', before: '−10', after: '−29' };
  const tried = async () => (await app.request('tryRule', { id: 'death-number', changes: {} })).example[0].changes;
  expect(await tried()).toContainEqual(brannoc);
  await app.run('rules.set', { rules: { 'death-number': choice() } });
  expect(await tried()).toContainEqual(brannoc);
});

test('a preview tells of a conflict and of who would die, and changes nothing', async () => {
  const app = await sample();
  await app.run('rules.set', { rules: { 'death-number': choice() } });
  await app.run('hp.set', { creature: app.named('Brannoc Stonehelm').id, hp: -20 });
  const before = app.campaign;
  const { lines, creatures } = await preview(app, { 'own-grit': grit });
  expect(lines[0].parts[0]).toBe(
    '“The death number” and “Grit” both change the death rule for the same creatures. “The death number” is switched off.',
  );
  expect(creatures[0].changes).toContainEqual({ label: 'State', before: 'dying', after: 'dead' });
  expect(app.campaign).toBe(before);
});

test('two new rules that conflict, a bad setting and an unknown rule are refused', async () => {
  const app = await sample();
  const set = (rules) => app.run('rules.set', { rules });
  await expect(set({ 'death-number': choice(), 'deaths-door': choice() })).rejects.toThrow(
    new RegExp(`(?=.*${titleOf('death-number')})(?=.*${titleOf('deaths-door')})`),
  );
  await expect(set({ 'death-number': choice({ on: false, settings: { toughness: 'many' } }) })).rejects.toThrow(
    '“For each Toughness feat” must be a whole number',
  );
  await expect(set({ homebrew: choice() })).rejects.toThrow('There is no such house rule.');
  await expect(set({ 'death-number': grit })).rejects.toThrow('in the place of a built-in rule');
  expect(inForce(app)).toEqual([]);
});

test('a preset that is mixed in leaves my settings alone', async () => {
  const app = await sample();
  const mine = choice({ settings: { toughness: 7 }, scope: ['pc'] });
  await app.run('rules.set', { rules: { 'death-number': mine, 'risky-resurrection': choice() } });
  await app.run('rules.set', { rules: await app.request('mixedPreset', { id: 'death-number' }) });
  expect(app.campaign.rules['death-number']).toEqual(mine);
  expect(inForce(app)).toEqual(expect.arrayContaining(['risky-resurrection', 'permanent-negative-levels']));
});

test('a rule of my own survives a restart, and its deletion is logged and undone', async () => {
  const first = await sample();
  await first.run('rules.set', { rules: { 'own-grit': grit } });
  const app = await first.restart();
  await app.run('rules.set', { rules: { 'own-grit': null } });
  expect(Object.values(app.campaign.log).at(-1).lines[0].parts).toEqual(['House rule “Grit” is deleted.']);
  await app.request('undo');
  expect(app.named('Brannoc Stonehelm').figures.deadAt).toBe(-16);
});

test('a rule set goes to another campaign as it is, from its own file or from a campaign’s', async () => {
  const app = await sample();
  const rules = {
    'own-grit': grit,
    'death-number': choice({ on: false }),
    'risky-resurrection': choice({ scope: ['npc'] }),
  };
  await app.run('rules.set', { rules });
  const { 'death-number': off, ...shared } = rules;
  const { text } = await app.request('exportRules');
  expect(JSON.parse(text)).toMatchObject({ format: 'rulezero', kind: 'rules' });
  for (const file of [`\uFEFF${text}\r\n`, JSON.stringify(await app.exported())])
    expect((await app.request('readRules', { text: file })).rules).toEqual(shared);
  await expect(app.request('importCampaign', { text })).rejects.toThrow('holds house rules, not a campaign');
});

test.each([
  [{ kind: 'bestiary' }, 'holds a bestiary, not house rules'],
  [{ rules: { 'death-number': choice({ settings: { size: [1] } }) } }, 'In “The death number”'],
  [
    {
      rules: {
        'own-x': choice({ own: { title: 'X', parts: [{ kind: 'number', point: 'death-threshold', formula: '(' }] } }),
      },
    },
    'In “X”',
  ],
  [{ rules: { 'death-number': choice(), 'own-grit': grit } }, 'both change the death rule'],
])('a bad rules file is refused with its cause (%#)', async (fields, cause) => {
  const app = await sample();
  const text = JSON.stringify({ format: 'rulezero', version: 1, kind: 'rules', name: 'Theirs', rules: {}, ...fields });
  await expect(app.request('readRules', { text })).rejects.toThrow(cause);
});

test('a formula is tried on each of the party', async () => {
  const app = await sample();
  const { results, assumed } = await app.request('tryFormula', { formula: '12 / str + damage' });
  expect([results.map(({ result, fault }) => result ?? fault), assumed]).toEqual([
    ['4', '12', 'it divides by zero', '−12'],
    ['damage'],
  ]);
});

test.each([
  // Level 5, Fortitude +7.
  ['fortitude-healing', { label: 'A night heals', before: '5', after: '7' }],
  ['risky-resurrection', { label: 'Raising fails', before: '0%', after: '18%' }],
])('%s has an example, though it moves no number on the sheet', async (id, change) => {
  const app = await sample();
  expect((await app.request('tryRule', { id, changes: {} })).example[0].changes).toEqual([change]);
});

test('every built-in rule can be tried on the party, and printed', async () => {
  const app = await sample();
  for (const { id, title } of houseRules) {
    expect(await app.request('tryRule', { id, changes: {} }), id).toMatchObject({ problem: null });
    await app.run('rules.set', { rules: { [id]: choice() }, only: true });
    expect(await app.request('handout'), id).toMatchObject([{ title }]);
  }
}, 60_000);

test('a formula that fails in a built-in rule’s setting is refused with the rule’s name', async () => {
  const app = await sample();
  const rows = [{ from: 1, to: 20, title: 'Oops', outcomes: [{ kind: 'damage', amount: '1 / 0', type: 'untyped' }] }];
  await app.run('rules.set', { rules: { 'fumble-dexterity': choice({ settings: { chart: { die: 20, rows } } }) } });
  const attack = { creature: app.named('Brannoc Stonehelm').id, target: app.named('Wight').id, attack: 0 };
  await app.run('attack.single', attack);
  const play = async () => {
    while (app.campaign.waiting) await app.answer(app.campaign.waiting.asks[0].kind === 'roll' ? 1 : null);
  };
  await expect(play()).rejects.toThrow(`A formula in “${titleOf('fumble-dexterity')}” failed: it divides by zero.`);
});

test('a preview says “defeated” where the threshold does not kill', async () => {
  const app = await sample();
  const brannoc = async (rules) => (await preview(app, rules)).creatures[0].changes;
  // 11 and his Fortitude bonus of 7.
  expect(await brannoc({ defeated: choice() })).toContainEqual({
    label: 'Dead at',
    before: '−10',
    after: 'defeated at −18',
  });
  await app.run('rules.set', { rules: { defeated: choice() } });
  expect(await brannoc({ defeated: choice({ settings: { base: 12 } }) })).toEqual([
    { label: 'Defeated at', before: '−18', after: '−19' },
  ]);
});

test('a rule says where the DM finds what it offers, under the name that is set', async () => {
  const app = await sample();
  const changes = { 'one-round-full-attack': choice({ settings: { name: 'Flurry' } }) };
  const { whereabouts } = await app.request('tryRule', { id: 'one-round-full-attack', changes });
  expect(whereabouts).toEqual([{ place: 'In a creature’s Actions', labels: ['Flurry'] }]);
});
