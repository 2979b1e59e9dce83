import { expect, test } from 'vitest';
import { perform } from '#shared/campaign/commands';
import { newState } from '#shared/campaign/session';
import { monsters } from '#shared/content/monsters/index';
import { diceFrom } from '#shared/engine/dice';
import { Table } from '#shared/engine/table';
import { presetChoices } from '#shared/house-rules/presets';
import { rulesetFor } from '#shared/house-rules/registry';
import { hasReference, readReference } from './reference';

test.each(monsters)('$name can use each of its attacks and powers in a fight', ({ name, sheet }) => {
  const state = newState('Trial', presetChoices('by-the-book'), 1);
  const table = new Table(state, rulesetFor(state), { dice: diceFrom(state.generator) });
  const add = (fields) => {
    const id = `c${state.nextId}`;
    perform(table, { type: 'fight.add', ...fields });
    return id;
  };
  const creature = add({ name, sheet });
  const victim = () =>
    add({
      name: 'Victim',
      side: 'party',
      sheet: { hp: 5000, ac: -20, touch: -20, flatFooted: -20, fort: -30, ref: -30, will: -30 },
    });
  const uses = [
    ...sheet.routines.map((_, routine) => (target) => ({ type: 'attack.full', target, routine })),
    ...sheet.powers.map((power) => (target) => ({ type: 'power.use', targets: [target], power })),
  ];
  for (const use of uses) expect(() => perform(table, { creature, ...use(victim()) })).not.toThrow();
  expect(() => perform(table, { type: 'clock.advance', rounds: 20 })).not.toThrow();
});

test.skipIf(!hasReference)('every spell named is one of the SRD’s (skipped without the reference folder)', () => {
  const words = (text) =>
    text
      .toLowerCase()
      .replace(/^empowered | \(.*/, '')
      .split(/[ ,]+/)
      .sort()
      .join(' ');
  const files = ['a-b', 'c', 'd-e', 'f-g', 'h-l', 'm-o', 'p-r', 's', 't-z'];
  const known = new Set(
    files.flatMap((file) =>
      [...readReference(`srd/spells/spells-${file}.md`).matchAll(/^#+ (.*)/gm)].map(([, title]) => words(title)),
    ),
  );
  const named = monsters.flatMap(({ sheet }) => [
    ...sheet.spellLike,
    ...sheet.spellcasting.flatMap(({ spells }) => spells),
  ]);
  expect([...new Set(named.map(({ name }) => name))].filter((name) => !known.has(words(name)))).toEqual([]);
});
