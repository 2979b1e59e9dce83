import { expect, test } from 'vitest';
import { perform } from '#shared/campaign/commands';
import { readPart } from '#shared/campaign/file';
import { newState } from '#shared/campaign/session';
import { entriesOf } from '#shared/content/entries';
import { sampleTraps } from '#shared/content/traps/samples';
import { diceFrom } from '#shared/engine/dice';
import { Table } from '#shared/engine/table';
import { rulesetFor } from '#shared/house-rules/registry';
import { stateSchema } from '#shared/model/state';
import { readReference, referenceTest } from '../../support/reference';

test('there are 105, each an entry with an id of its own', async () => {
  const entries = await entriesOf('traps');
  expect(new Set(entries.map(({ id }) => id)).size).toBe(105);
  expect(entries.filter(({ description }) => /undefined|See the spell|its notes/.test(description))).toEqual([]);
});

const number = (text) => text && Number(text.replaceAll(',', ''));
const damageText = ({ damage, threat, multiplier }) =>
  damage ? `${damage}${threat < 20 ? `/${threat}–20` : ''}${multiplier > 2 ? `/x${multiplier}` : ''}` : undefined;
const symptoms = (list) =>
  list
    .map(({ amount, ability, drain, condition }) =>
      ability ? `${amount} ${ability}${drain ? ' drain' : ''}` : `${condition}ness`,
    )
    .join(' plus ') || '0';

function printed(line) {
  const read = (pattern) => pattern.exec(line)?.[1];
  const magic = line.includes('spell effect');
  const attacks = magic
    ? []
    : [...line.matchAll(/Atk \+(\d+) (melee|ranged)(?: touch)?(?: \((\d[\dd+/x–]*)|.*? for (\S+))?/g)];
  return {
    name: read(/^(.*?):/),
    cr: number(read(/CR (\d+)/)),
    kind: read(/; (mechanical|magic device|spell)[;,]/),
    trigger: read(/(\w+) trigger/),
    reset: read(/(\w+) reset/).replace(/^no$/, 'none'),
    search: number(read(/[;,] search DC (\d+); disable/i)),
    disable: number(read(/Disable Device DC (\d+)/)),
    gold: number(read(/(?:Price|Cost): ([\d,]+) gp/)),
    xp: number(read(/([\d,]+) XP/)),
    bypass: read(/; ([a-z ]+) bypass/),
    delay: number(read(/(?:onset delay \(|floods in )(\d+)/)),
    reflex: magic ? undefined : number(read(/DC (\d+) Reflex save avoids/)),
    fall: number(read(/(\d+) ft\. deep/)),
    attacks: attacks.map(([, bonus, range, damage, spikes]) => [Number(bonus), range, damage ?? spikes]),
    count: read(/(\dd\d) (?:darts|spikes|spears)/),
    damage: read(/\((\d+d6), (?:crush|cold)/),
    poison: read(/; poison \(.*?DC (\d+) Fortitude/),
    symptoms: read(/save resists[^,]*, (.*?)\)/)
      ?.replace('/ ', '/')
      .toLowerCase(),
    casterLevel: number(read(/(\d+)\w\w-level/)),
    dc: magic ? number(read(/DC (\d+) (?:Reflex|Will|Fortitude)/)) : undefined,
    touch: number(read(/Atk \+(\d+) ranged touch/)),
  };
}

function ours(trap) {
  const { name, cr, kind, reset, search, disable, cost, delay, reflex, fall, attacks, poison, spells } = trap;
  return {
    ...{ name, cr, kind, reset, search, disable, delay, reflex, fall, ...cost },
    trigger: trap.trigger.split(' ')[0],
    bypass: trap.bypass?.match(/^a (.*) \(/)[1],
    attacks: attacks.map((each) => [
      each.bonus,
      each.range,
      damageText(each)?.replace(each.name === 'Spike' && fall ? '/19–20' : '', ''),
    ]),
    count: attacks.find(({ count }) => count !== '1')?.count,
    damage: trap.damage?.amount,
    // One trap names its poison and gives no figures.
    ...(poison &&
      !(cr === 1 && name.includes('needle')) && {
        poison: `${poison.dc}`,
        symptoms: `${symptoms(poison.initial)}/${symptoms(poison.secondary)}`,
      }),
    casterLevel: spells[0]?.casterLevel,
    dc: spells[0]?.dc,
    touch: spells[0]?.attack,
  };
}

referenceTest('each has the SRD’s figures', () => {
  const lines = readReference('srd/rules/traps.md')
    .replaceAll(/[*_]/g, '')
    .split('\n')
    .filter((line) => /^[^:]+: CR \d+;/.test(line));
  const lowered = (figures) => ({ ...figures, name: figures.name.toLowerCase() });
  expect(lines).toHaveLength(105);
  for (const [index, { trap }] of sampleTraps().entries())
    expect(lowered(ours(trap))).toEqual(lowered(printed(lines[index])));
});

test('every one goes off, does something to the helpless, and leaves a campaign that can be saved', () => {
  const rules = rulesetFor({});
  for (const { id, trap } of sampleTraps()) {
    const table = new Table(newState('Traps', {}, 21), rules, { dice: diceFrom([1, 2, 3, 4]), record: true });
    const { state } = table;
    const sheet = {
      hp: 140,
      ac: 1,
      touch: 1,
      fort: -30,
      ref: -30,
      will: -30,
      racialHitDice: 8,
      alignment: 'lawful good',
    };
    for (const name of ['Ann', 'Bo', 'Cy']) perform(table, { type: 'party.add', name, sheet });
    perform(table, { type: 'trap.place', trap });
    perform(table, { type: 'trap.spring', id: state.traps[0].id, targets: state.party });
    table.settle();
    const touched = (each) =>
      each.wounds + each.nonlethal + each.effects.length + each.timers.length + each.negativeLevels.length > 0 ||
      each.death;
    expect(Boolean(Object.values(state.creatures).some(touched) || state.areas?.length || state.fight), id).toBe(true);
    readPart(stateSchema, JSON.parse(JSON.stringify(state)));
  }
});
