import { expect, test } from 'vitest';
import { perform } from '#shared/campaign/commands';
import { newState } from '#shared/campaign/session';
import { spellDefinitions } from '#shared/content/spells/schools';
import { diceFrom } from '#shared/engine/dice';
import { Table } from '#shared/engine/table';
import { rulesetFor } from '#shared/house-rules/registry';
import { sheetSchema } from '#shared/model/sheet';
import { stateSchema } from '#shared/model/state';

const rules = rulesetFor({});
const sword = [{ name: 'Longsword', weapon: { kind: 'longsword' }, bonus: 9, damage: '1d8' }];
const form = { name: 'Elf', sheet: sheetSchema.parse({ hp: 5 }) };

/** With nobody to ask, every question takes its default. */
function run(state, command) {
  const table = new Table(state, rules, { dice: diceFrom(state.generator), record: true });
  perform(table, command);
  table.settle();
  return table.lines.map(({ parts }) => parts.join(''));
}

function fight() {
  const state = newState('Spells', {}, 7);
  run(state, { type: 'party.add', name: 'Mage', sheet: { hp: 200, bab: 30, abilities: { int: 30 }, attacks: sword } });
  run(state, { type: 'fight.addParty' });
  run(state, { type: 'fight.add', name: 'Foe', role: 'npc', sheet: { hp: 200, racialHitDice: 3, attacks: sword } });
  const [mage, foe] = Object.keys(state.creatures);
  for (const [creature, initiative] of [
    [mage, 20],
    [foe, 10],
  ])
    run(state, { type: 'fight.initiative', creature, initiative });
  run(state, { type: 'fight.start' });
  return { state, mage, foe };
}

test('every spell spends its slot and its action, says what is left to the DM, and leaves a state that can be stored', () => {
  const start = fight();
  const faults = [];
  for (const { name, level, power, leftToDm } of spellDefinitions) {
    const { state, mage, foe } = structuredClone(start);
    const spells = [{ name, level, prepared: 1 }];
    state.creatures[mage].sheet.spellcasting = [
      { className: 'Caster', ability: 'int', casterLevel: 20, slots: [], spells },
    ];
    const targets = [power.aim === 'ally' || power.aim === 'allies' ? mage : foe];
    const listing = { className: 'Caster', name, level };
    try {
      const lines = run(state, {
        type: 'power.use',
        creature: mage,
        listing,
        targets,
        form,
        switches: { 'at once': 1 },
      });
      if (!state.creatures[mage].spent?.[`slot:Caster:${level}`]) faults.push(`${name}: no slot`);
      // Time stop gives its caster fresh turns.
      if (power.action !== 'free' && power.key !== 'time-stop' && !state.fight.combatants[mage].spent?.standard)
        faults.push(`${name}: no action`);
      if (!leftToDm.every((clause) => lines.some((line) => line.endsWith(clause)))) faults.push(`${name}: no reminder`);
      for (let turn = 0; turn < 4; turn++) run(state, { type: 'fight.next' });
      const issue = stateSchema.safeParse(state).error?.issues[0];
      if (issue) faults.push(`${name}: ${issue.path.join('.')} ${issue.message}`);
    } catch (error) {
      // A spell for the dead is refused on the living.
      if (!/is not dead/.test(error.message)) faults.push(`${name}: ${error.message}`);
    }
  }
  expect(faults).toEqual([]);
});
