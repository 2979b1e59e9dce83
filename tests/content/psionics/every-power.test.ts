import { expect, test } from 'vitest';
import { perform } from '#shared/campaign/commands';
import { newState } from '#shared/campaign/session';
import { psionicPowers } from '#shared/content/psionics/powers';
import { diceFrom } from '#shared/engine/dice';
import { Table } from '#shared/engine/table';
import { rulesetFor } from '#shared/house-rules/registry';
import { sheetSchema } from '#shared/model/sheet';
import { stateSchema } from '#shared/model/state';

const rules = rulesetFor({});
const attacks = [{ name: 'Longsword', weapon: { kind: 'longsword' }, bonus: 9, damage: '1d8' }];
const form = { name: 'Elf', sheet: sheetSchema.parse({ hp: 5 }) };

/** With nobody to ask, every question takes its default. */
function run(state, command) {
  const table = new Table(state, rules, { dice: diceFrom(state.generator), record: true });
  perform(table, command);
  table.settle();
  return table.lines.map(({ parts }) => parts.join('')).join('\n');
}

test('every power spends its points, says what is left to the DM, and leaves a state that can be stored', () => {
  const start = newState('Powers', {}, 7);
  const sheet = { hp: 200, bab: 30, abilities: { int: 30 }, attacks, classes: [{ name: 'Psion', level: 20 }] };
  run(start, { type: 'party.add', name: 'Psion', sheet });
  run(start, { type: 'fight.addParty' });
  run(start, { type: 'fight.add', name: 'Foe', role: 'npc', sheet: { hp: 200, racialHitDice: 3, attacks } });
  run(start, { type: 'fight.start' });
  const [psion, foe] = Object.keys(start.creatures);
  const faults = [];
  for (const { name, key, power, leftToDm } of psionicPowers) {
    const state = structuredClone(start);
    state.creatures[psion].sheet.powersKnown = [{ name, className: 'Psion', allowed: true }];
    const targets = [power.aim === 'ally' || power.aim === 'allies' ? psion : foe];
    try {
      const log = run(state, {
        type: 'power.use',
        creature: psion,
        reference: { from: 'sheet', key },
        targets,
        form,
        switches: { 'at once': 1 },
      });
      if (!/Psion spends \d+ power point/.test(log)) faults.push(`${name}: no points`);
      if (!leftToDm.every((clause) => log.includes(clause))) faults.push(`${name}: no reminder`);
      for (let turn = 0; turn < 2; turn++) run(state, { type: 'fight.next' });
      const issue = stateSchema.safeParse(state).error?.issues[0];
      if (issue) faults.push(`${name}: ${issue.path.join('.')} ${issue.message}`);
    } catch (error) {
      if (!/is not dead/.test(error.message)) faults.push(`${name}: ${error.message}`);
    }
  }
  expect(faults).toEqual([]);
});
