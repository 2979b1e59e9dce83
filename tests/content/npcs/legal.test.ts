import { attempt } from 'es-toolkit';
import { expect, test } from 'vitest';
import { creaturesFrom } from '#shared/content/npcs';
import { chanceFrom } from '#shared/content/npcs/chance';
import { ordinaryFolk } from '#shared/content/npcs/folk';
import { stranger } from '#shared/content/npcs/npc';
import { presetChoices, presets } from '#shared/house-rules/presets';
import { rulesetFor } from '#shared/house-rules/registry';
import { creatureSchema } from '#shared/model/creature';
import { buildingOf } from '#shared/rules/character/building/derive';
import { leaningsOf, objectionTo } from '#shared/rules/character/spells/preparing';
import { contentFor } from '#shared/rules/creature/content';
import { catalogueOf } from '#shared/rules/resolution/powers/repertoire';
import { takenFeats } from '#shared/rules/character/building/feats';
import { problemsOf } from '#shared/rules/character/building/problems';
import { stepsOf } from '#shared/rules/character/building/steps';

/** `NPCS=all` makes every race in every class, and every class at every level, under every preset. It takes minutes. */
const EXHAUSTIVE = process.env.NPCS === 'all';

/** A table's own leave for a class, which the DM gives by asking for it. */
const ASKED_FOR = /^(approval|banned|forbidden):/;

function faultsIn(text, rules, seed) {
  const [individual] = creaturesFrom(text, { seed, role: 'npc' }, rules).individuals;
  const creature = creatureSchema.parse({
    ...stranger('npc'),
    ...individual,
    id: 'c1',
    gear: individual.sheet.possessions,
  });
  // The bestiary's entry takes the levels where the builder's rules do not fit its body.
  if (!creature.build) return creature.sheet.monster && creature.gear.length > 0 ? [] : `${text} has no build.`;
  const building = buildingOf(creature, creature.build, rules);
  const steps = stepsOf(building);
  const problems = problemsOf(building, steps, takenFeats(building, steps)).filter(
    ({ kind, id }) => kind !== 'note' && !ASKED_FOR.test(id),
  );
  const misprepared = creature.sheet.spellcasting.flatMap(({ className, slots, mostKnown }) => {
    const { known, prepared } = creature.spellChoices[className];
    const leanings = leaningsOf(creature.build.levels, className, building.content.classes.get(className).spellList);
    return slots.flatMap((count, level) => {
      const spells = (mostKnown ? known : prepared).filter((spell) => spell.level === level);
      if (spells.length !== (mostKnown?.[level] ?? count))
        return `${className} has ${spells.length} spells of level ${level}.`;
      const entries = spells.map(({ name }) => catalogueOf(building).entryNamed(name));
      return (!mostKnown && count > 0 && objectionTo(leanings, entries, level, count)) || [];
    });
  });
  return [...problems.map((each) => each.text), ...misprepared].map((fault) => `${text}, seed ${seed}: ${fault}`);
}

test.each(presets.map(({ id }, place) => [id, place] as const))(
  'under %s the builder finds no problem in an NPC of any race, class or level',
  (preset, place) => {
    const rules = rulesetFor({ rules: presetChoices(preset) });
    const { races, classes } = contentFor(rules, stranger('npc'));
    const open = classes.all.filter(({ kind }) => kind !== 'prestige');
    const prestige = classes.all.filter(({ kind }) => kind === 'prestige');
    const chance = chanceFrom(place);
    const levels = (most) => (EXHAUSTIVE ? Array.from({ length: most }, (_, index) => index + 1) : [chance.die(most)]);
    const share = (list) => list.filter((_, index) => EXHAUSTIVE || index % presets.length === place);
    const at = (race, { name }, level) => `${race.name}, ${name} ${level}`;
    const texts = [
      ...share(races.all).flatMap((race) =>
        (EXHAUSTIVE ? open : [chance.pick(open)]).map((each) => at(race, each, chance.die(20))),
      ),
      ...open.flatMap((each) => levels(20).map((level) => at(chance.pick(races.all), each, level))),
      ...share(prestige).flatMap(({ name, maxLevel = 10 }) => levels(maxLevel).map((level) => `${name} ${level}`)),
      ...share(open).map(({ name }) => `${name} ${chance.die(8)}/${chance.pick(['fighter', 'rogue', 'cleric'])} 4`),
      ...share(ordinaryFolk).map(({ names }) => names[0]),
    ];
    expect(
      texts.flatMap((text, seed) =>
        attempt(() => faultsIn(text, rules, seed)).flatMap((outcome) =>
          outcome instanceof Error ? `${text}: ${outcome.message}` : (outcome ?? []),
        ),
      ),
    ).toEqual([]);
  },
  EXHAUSTIVE ? 3_600_000 : 60_000,
);

test('every template that a human can take gives a legal NPC', () => {
  const rules = rulesetFor({});
  for (const template of [
    'vampire',
    'lich',
    'ghost',
    'half-dragon',
    'half-fiend',
    'half-celestial',
    'werewolf',
    'fiendish',
    'celestial',
  ])
    for (const seed of [1, 2])
      expect(creaturesFrom(`${template} cleric 11`, { seed }, rules).remarks, template).toEqual([]);
});
