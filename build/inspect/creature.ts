import { faultsOf, stranger } from '#shared/content/npcs/npc';
import { creaturesFrom, type Made } from '#shared/content/npcs';
import { gearValue } from '#shared/content/npcs/gear';
import { monsterNamed, monsters } from '#shared/content/monsters';
import { monsterEntries } from '#shared/content/monsters/entries';
import { featureId } from '#shared/model/feature-text';
import { refuse } from '#shared/engine/refusal';
import type { Ruleset } from '#shared/engine/ruleset';
import { rulesetFor } from '#shared/house-rules/registry';
import type { Individual } from '#shared/model/individual';
import { titleOf } from '#shared/model/item-figures';
import { sheetSchema } from '#shared/model/sheet';
import { sentenceCase } from '#shared/model/words';
import { buildingOf } from '#shared/rules/character/building/derive';
import { inFull } from '#shared/rules/creature/gear';
import { MOST_COMBATANTS } from '#shared/rules/creature/selection';
import { search } from '../../renderer/ui/search';
import { readArrival } from '../../renderer/widgets/table/shorthand';
import type { Options } from './calls';
import { chosenRules } from './chosen-rules';
import { describeCreature } from './statblock';

/** The first thing that the Table's Add would offer: a monster of that name, a phrase, a likely monster, or a name with hit points. */
function firstOffer(text: string, seed: number, rules: Ruleset): Made {
  const { name, count, hp, mayBeCount } = readArrival(text);
  const sought = name.replace(/(?<=..)s$/i, '');
  const alike = ({ name, sheet }: Individual, count: number): Made => ({
    kind: name,
    groupName: name,
    role: 'monster',
    count,
    individuals: [{ name, sheet }],
    totals: sheet,
    remarks: [],
  });
  const named = hp === null && (monsterNamed(name) ?? monsterNamed(sought));
  const made = named ? alike(named, count) : creaturesFrom(text, { seed }, rules);
  if (made) return made;
  const [likely] = sought && (hp === null || mayBeCount) ? search(monsters, sought, (each) => each.name) : [];
  if (likely) return alike(likely, hp ?? count);
  if (!hp) refuse(`“${text}” names no monster and no NPC. Try “6 human fighter 6” or “guard”.`);
  return alike({ name: sentenceCase(name), sheet: sheetSchema.parse({ hp, assumed: true }) }, count);
}

function describe({ kind, role, remarks }: Made, { name, sheet, build, spellChoices }: Individual, rules: Ruleset) {
  const gear = (sheet.possessions ?? []).map((item) => inFull(rules, item));
  const creature = { ...stranger(role), name, sheet, build, spellChoices, gear };
  const entry = sheet.monster ? monsterEntries().find(({ id }) => id === sheet.monster) : undefined;
  return {
    id: entry?.name === name ? entry.id : featureId(kind),
    description: entry?.name === name ? entry.description : kind,
    plays: entry?.plays ?? 'full',
    leftToDm: entry?.leftToDm ?? [],
    ...describeCreature({ name, sheet, remarks: [] }, rules),
    skills: sheet.skills,
    feats: sheet.feats,
    race: sheet.race,
    classes: sheet.classes,
    alignment: sheet.alignment,
    gear: gear.map((item) => ({ name: titleOf(item), quantity: item.quantity, value: gearValue([item]) })),
    gearValue: gearValue(gear),
    spells: sheet.spellcasting.flatMap(({ className, spells }) => spells.map((spell) => ({ ...spell, className }))),
    powers: (sheet.powersKnown ?? []).map((power) => power.name),
    problems: build ? faultsOf(buildingOf(creature, build, rules)).map(({ text }) => text) : [],
    remarks,
  };
}

/** One entry for each creature that the text adds. */
export function creature(text = '', options: Options) {
  const seed = Number(options.seed ?? 1);
  if (!Number.isSafeInteger(seed) || seed < 0) refuse('--seed takes a whole number, from 0 up.');
  const rules = rulesetFor({ rules: chosenRules(options) });
  const made = firstOffer(text, seed, rules);
  if (made.count < 1 || made.count > MOST_COMBATANTS) refuse(`Add from 1 to ${MOST_COMBATANTS} creatures at a time.`);
  const described = made.individuals.map((each) => describe(made, each, rules));
  return Array.from({ length: made.count }, (_, index) => described[index % described.length]);
}
