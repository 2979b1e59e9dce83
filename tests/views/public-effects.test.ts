import { describe, expect, test } from 'vitest';
import { answered } from '#shared/campaign/answers';
import { perform } from '#shared/campaign/commands';
import { conditions } from '#shared/model/tables/conditions';
import { monsters } from '#shared/content/monsters';
import { allSpells } from '#shared/content/spells';
import { step } from '#shared/engine/step';
import { presets } from '#shared/house-rules/presets';
import { rulesetFor } from '#shared/house-rules/registry';
import { actions } from '#shared/rules/points/offers';
import { playersView } from '#shared/views/players-view';
import { longsword } from '../support/arms';
import { cast, effectsOn, spell } from '../support/casting';
import { d20, scene } from '../support/scene';

const shownOn = (view, who) => view.creatures.find(({ name }) => name === who).effects.map(({ name }) => name);
const fighter = { classes: [{ name: 'Fighter', level: 6 }], attacks: [{ name: 'Sword', bonus: 30, damage: '1' }] };

/** Oda, who fails every save that she can, and a foe that the players know as a stranger. */
function facing(name, preset = 'by-the-book') {
  const table = scene({ preset, Oda: { ...fighter, hp: 900 }, foe: { ...fighter, role: 'monster', hp: 900, name } });
  table.run('fight.alias', { creature: 'foe', alias: 'Stranger' });
  table.start({ Oda: 20, foe: 10 });
  return table;
}

/** What the players see after a command, with the campaign's own dice and every default. Null if it is refused. */
function seenAfter(start, command, attempted = { command, answers: {} }) {
  const state = structuredClone(start);
  const rules = rulesetFor(start);
  const result = step(state, rules, (table) => perform(table, command), { ...attempted, mode: 'app' });
  if (result.kind !== 'ask') return result.kind === 'done' ? playersView(state, rules) : null;
  const defaults = Object.fromEntries(result.asks.map(({ key }) => [key, null]));
  return seenAfter(start, command, answered({ ...attempted, ...result }, defaults));
}

test('an effect that names a foe follows its alias, and goes when it hides', () => {
  const table = facing('Count Orlo', 'young-lords');
  table.act('foe', 'threaten', 'Oda');
  expect(shownOn(table.players(), 'Oda')).toEqual(['In Stranger’s reach']);
  table.run('fight.alias', { creature: 'foe', alias: null });
  expect(shownOn(table.players(), 'Oda')).toEqual(['In Count Orlo’s reach']);
  table.run('fight.hide', { creatures: ['foe'], hidden: true });
  expect(shownOn(table.players(), 'Oda')).toEqual([]);
});

test.each(['Charm person', 'Charm monster', 'Suggestion', 'Dominate person'])(
  '%s shows nothing, whoever casts it, until the DM names it',
  (name) => {
    const table = facing('Count Orlo');
    table.dice(d20(1));
    cast(table, spell(name), 'Oda');
    expect(shownOn(table.players(), 'Oda')).toEqual([]);
    const [effect] = table.get('Oda').effects;
    table.run('effect.show', { creature: 'Oda', effect: effect.id, visible: true });
    expect(shownOn(table.players(), 'Oda')).toEqual([effect.name]);
  },
);

test('a foe’s spell shows as what it does, and the party’s own by name', () => {
  const table = facing('Count Orlo');
  table.use('Oda', spell('Mage armor'), 'Oda');
  table.dice(d20(1));
  table.use('foe', spell('Hold person'), 'Oda');
  expect(shownOn(table.players(), 'Oda')).toEqual(['Mage armor', 'Paralyzed']);
});

test('a foe’s lost weapon does not give away its magic', () => {
  const attacks = [longsword({ name: '+2 unholy longsword' })];
  const table = scene({
    Oda: { attacks: [longsword()], feats: ['Improved Disarm'] },
    Orc: { role: 'monster', attacks },
  });
  table.start({ Oda: 20, Orc: 10 });
  table.dice(d20(20), d20(1));
  table.act('Oda', 'disarm', 'Orc');
  expect(effectsOn(table, 'Orc')).toContain('+2 unholy longsword on the ground');
  expect(shownOn(table.players(), 'Orc')).toEqual(['Weapon on the ground']);
});

describe.each(presets.map(({ id }) => id))('under %s', (preset) => {
  test('no action, by either side, lets a foe’s real name move the players’ view', () => {
    const tables = ['Count Orlo', 'Mother Sedge'].map((name) => facing(name, preset));
    const [{ state, id }] = tables;
    let played = 0;
    for (const [creature, target] of [['foe', 'Oda'].map(id), ['Oda', 'foe'].map(id)]) {
      const rules = rulesetFor(state);
      for (const { item } of rules.list(actions, rules.derive(state.creatures[creature], rules))) {
        const command = { type: 'creature.act', creature, action: item.id, targets: [target] };
        const [one, other] = tables.map((table) => seenAfter(table.state, command));
        expect(one, item.label).toEqual(other);
        if (one) played++;
      }
    }
    expect(played).toBeGreaterThan(20);
  });
});

test('whatever spell or power a foe uses, the players read only what a character would feel', () => {
  const { state, id } = facing('Count Orlo');
  const felt = [...Object.values(conditions).map(({ name }) => name), 'Poisoned', 'Diseased'];
  const innate = monsters.flatMap(({ sheet }) => [...sheet.powers, ...sheet.attacks.flatMap(({ riders }) => riders)]);
  const read = new Set();
  for (const power of new Map([...allSpells(), ...innate].map((each) => [each.name, each])).values()) {
    // Whoever is cured knows of it.
    if (power.outcomes.some(({ kind }) => kind === 'remedy')) continue;
    const irresistible = { ...power, casterLevel: 10, ...(power.save && { save: { ...power.save, dc: 60 } }) };
    const command = { type: 'power.use', creature: id('foe'), power: irresistible, targets: [id('Oda')], switches: {} };
    for (const { effects } of seenAfter(state, command)?.creatures ?? [])
      for (const { name } of effects) read.add(name);
  }
  expect([...read]).toEqual(expect.arrayContaining(['Paralyzed', 'Poisoned', 'Sickened']));
  expect([...read].filter((name) => !felt.includes(name) && !/^\d+ negative levels?$/.test(name))).toEqual([]);
}, 60_000);
