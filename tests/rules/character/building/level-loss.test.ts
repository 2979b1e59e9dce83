import fc from 'fast-check';
import { expect, test } from 'vitest';
import { perform } from '#shared/campaign/commands';
import { newState } from '#shared/campaign/session';
import { classes } from '#shared/content/classes/classes';
import { feats } from '#shared/content/feats';
import { allRaces } from '#shared/content/races';
import { skills } from '#shared/model/tables/skills';
import { diceFrom } from '#shared/engine/dice';
import { Table } from '#shared/engine/table';
import { presetChoices, presets } from '#shared/house-rules/presets';
import { rulesetFor } from '#shared/house-rules/registry';
import { abilities } from '#shared/model/vocabulary';
import { loseLevel, restoreLevel } from '#shared/rules/downtime/drain/level-loss';
import { creatureView } from '#shared/views/creature-view';
import { prestigeClasses } from '#shared/content/classes/prestige';

const nameIn = (entries) => fc.constantFrom(...entries.map(({ name }) => name));
const level = fc.record({
  className: nameIn([...classes, ...prestigeClasses]),
  skills: fc.dictionary(nameIn(skills), fc.integer({ min: 1, max: 5 }), { maxKeys: 3 }),
  feats: fc.array(fc.record({ name: nameIn([...feats, { name: 'Sturdy' }]) }), { maxLength: 2 }),
  ability: fc.constantFrom(undefined, ...abilities),
});
const build = fc.record({
  race: nameIn(
    allRaces()
      .slice(0, 7)
      .map(({ race }) => race),
  ),
  scores: fc.record(Object.fromEntries(abilities.map((ability) => [ability, fc.integer({ min: 5, max: 18 })]))),
  levels: fc.array(level, { minLength: 1, maxLength: 22, size: 'max' }),
});

test('draining a built character of a level gives the character as it was, and restoring undoes that', () => {
  const property = fc.property(fc.constantFrom(...presets), build, level, (preset, build, level) => {
    const state = newState('Drain', presetChoices(preset.id), 1);
    const table = new Table(state, rulesetFor(state), { dice: diceFrom(state.generator) });
    perform(table, { type: 'build.create', name: 'Hero', build, allow: true });
    const hero = table.creature(state.party[0]);
    function character() {
      table.settle();
      const { build, sheet, figures, fullAttacks, hp } = creatureView(structuredClone(hero), table.rules);
      return { build, sheet, figures, fullAttacks, hp };
    }
    const before = character();
    perform(table, { type: 'build.levelUp', creature: hero.id, level, allow: true });
    const after = character();
    expect(after.sheet).not.toEqual(before.sheet);
    loseLevel(table, hero, true);
    expect(character()).toEqual(before);
    restoreLevel(table, hero);
    expect(character()).toEqual(after);
  });
  fc.assert(property, { seed: 6, numRuns: 40 });
});
