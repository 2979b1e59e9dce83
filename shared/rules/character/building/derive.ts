import { partition, sumBy, uniqBy } from 'es-toolkit';
import type { Ruleset } from '../../../engine/ruleset';
import type { Table } from '../../../engine/table';
import type { Build } from '../../../model/build';
import type { Creature } from '../../../model/creature';
import type { Defenses } from '../../../model/modifier';
import type { Sheet } from '../../../model/sheet';
import { defaultSheet } from '../../../model/defaults';
import { abilities, type Modifiable } from '../../../model/vocabulary';
import { featuresAt, amountOf } from '../../creature/statistics/granted';
import { contentFor } from '../../creature/content';
import { featTitle, takenFeats } from './feats';
import { raceOf, raceTitle } from './lineage';
import {
  sheetDerived,
  type Building,
  type Scores,
  type SheetDraft,
  type Step,
  type TakenFeat,
} from '../../points/building';
import { stamping } from './decisions';
import { castersOf, scoreTerms, stepsOf } from './steps';
import { addUp, itemise, totalOf } from './totals';
import { combined, favoredEnemies, traitsAt, worksUnder, type HeldTrait } from './traits';

export function buildingOf(creature: Creature, build: Build, rules: Ruleset): Building {
  const content = contentFor(rules, creature);
  return { creature, build, race: raceOf(build, content), content, rules };
}

/** A read-only copy of a creature's build, with what it is judged by. Null for a creature entered as totals. */
export function buildingOn(table: Table, held: Creature): Building | null {
  const creature = table.snapshot(held);
  return creature.build ? buildingOf(creature, creature.build, table.rules) : null;
}

const isScore = (stat: Modifiable) => abilities.some((ability) => ability === stat);

function include(sheet: Sheet, held: HeldTrait, scores: Scores, wanted: (stat: Modifiable) => boolean): void {
  const { trait, level, rule, choice } = held;
  for (const modifier of trait.modifiers ?? []) {
    const amount = wanted(modifier.stat) ? amountOf(modifier.amount, level, scores) : 0;
    if (amount === 0) continue;
    const when = modifier.when?.length ? modifier.when.map((tag) => tag.replace('{choice}', choice ?? '?')) : undefined;
    const label = modifier.label ?? featTitle({ name: trait.name, choice });
    // With no type a bonus adds to any other, even one of the same name.
    const type = modifier.type === 'untyped' ? undefined : modifier.type;
    sheet.included.push({
      stat: modifier.stat,
      amount,
      label,
      ...(type && { type }),
      ...(when && { when }),
      ...(rule && { rule }),
    });
  }
}

export function defend(
  all: Defenses,
  { reduction, immunities, vulnerabilities, resistances, ...rest }: Defenses,
): void {
  if (reduction) all.reduction = [...(all.reduction ?? []), ...reduction];
  if (immunities) all.immunities = [...new Set([...(all.immunities ?? []), ...immunities])];
  if (vulnerabilities) all.vulnerabilities = [...(all.vulnerabilities ?? []), ...vulnerabilities];
  if (resistances) all.resistances = { ...all.resistances, ...resistances };
  if (rest.regeneration) all.regeneration = rest.regeneration;
  for (const key of ['spellResistance', 'fastHealing', 'missChance'] as const)
    if (rest[key]) all[key] = Math.max(all[key] ?? 0, rest[key]);
}

function grant({ sheet, steps, burden }: SheetDraft, traits: HeldTrait[]): void {
  const scores = sheet.abilities as Scores;
  const working = traits.filter(({ trait }) => worksUnder(trait, burden));
  for (const held of working) {
    const { defenses, reduction, spellResistance, powers, spellLike } = held.trait;
    const amount = (formula: string) => Math.max(0, amountOf(formula, held.level, scores));
    include(sheet, held, scores, (stat) => !isScore(stat));
    if (powers) sheet.powers = [...sheet.powers, ...powers];
    if (spellLike) sheet.spellLike = uniqBy([...sheet.spellLike, ...spellLike], ({ name }) => name.toLowerCase());
    if (defenses) defend(sheet.defenses, defenses);
    if (reduction) defend(sheet.defenses, { reduction: [{ ...reduction, amount: amount(reduction.amount) }] });
    if (spellResistance) defend(sheet.defenses, { spellResistance: amount(spellResistance) });
  }
  const ofLevels = working.filter(({ feat }) => !feat).flatMap(({ trait, level }) => featuresAt(trait, level, scores));
  sheet.features.push(...combined(ofLevels), ...favoredEnemies(steps));
}

function startDraft(building: Building, steps: Step[]): SheetDraft {
  const { race, build } = building;
  const { classes, scores } = steps.at(-1) as Step;
  const [racial, trained] = partition(classes, ({ characterClass }) => characterClass.kind === 'racial');
  const casters = castersOf(steps);
  const sheet: Sheet = {
    ...defaultSheet(),
    hp: 1,
    size: race.size,
    type: race.type,
    subtypes: [...race.subtypes],
    race: raceTitle(build, race),
    alignment: build.alignment,
    classes: trained.map(({ characterClass, level }) => ({ name: characterClass.name, level })),
    racialHitDice: sumBy(racial, ({ level }) => level),
    levelAdjustment: race.levelAdjustment,
    abilities: { ...scores },
    languages: [...new Set([...race.languages, ...build.languages])],
    casterLevel: Math.max(0, ...casters.map(({ casterLevel }) => casterLevel)),
    spellcasting: casters.map(({ characterClass: { name }, ability, casterLevel }) => ({
      className: name,
      ability,
      casterLevel,
      slots: [],
      spells: [],
    })),
    spellLike: [...(build.spellLike ?? [])],
    notes: build.notes,
  };
  return {
    ...building,
    sheet,
    steps,
    classes,
    casters,
    proficiencies: new Set(
      [race, ...classes.map(({ characterClass }) => characterClass)].flatMap((each) => each.proficiencies ?? []),
    ),
    burden: { armor: 'none', shield: false, load: 'light', checkPenalty: 0 },
    bonus: (...stats) => totalOf(sheet.included.filter(({ stat, when }) => stats.includes(stat) && !when)),
  };
}

/** Lists the feats on the sheet, and returns what they and the other traits give. */
function listFeats(draft: SheetDraft, feats: readonly TakenFeat[]): HeldTrait[] {
  const { sheet, steps, content, proficiencies } = draft;
  const traits = traitsAt(draft, steps);
  const counted = feats.map(({ taken }) => taken);
  for (const name of traits.flatMap(({ trait }) => trait.feats ?? []))
    if (!counted.some((each) => each.name === name)) counted.push({ name });
  for (const { name, choice } of counted) {
    const feat = content.feats.get(name);
    sheet.feats.push(featTitle({ name: feat?.name ?? name, choice }));
    if (!feat) continue;
    traits.push({ trait: feat, level: steps.length, rule: feat.rule, choice, feat: true });
    for (const each of feat.proficiencies ?? []) proficiencies.add(each.replace('{choice}', choice ?? '?'));
  }
  return traits;
}

/** The sheet that a build comes to under its rules. It changes nothing, and never fails for an illegal build. */
export function deriveSheet(building: Building): Sheet {
  const steps = stepsOf(building);
  const feats = takenFeats(building, steps).filter(({ dormant, repeats, stacks }) => !dormant && (stacks || !repeats));
  const draft = startDraft(building, steps);
  const { sheet, rules } = draft;
  const run = (stage: keyof typeof sheetDerived) =>
    rules.pipe(
      sheetDerived[stage],
      draft,
      stamping(() => sheet.included),
    );
  const traits = listFeats(draft, feats);
  for (const held of traits) include(sheet, held, sheet.abilities as Scores, isScore);
  run('equipment');
  for (const ability of abilities) {
    const own = itemise(sheet, ability, scoreTerms(building, ability, steps.length));
    sheet.abilities[ability] = Math.max(0, own + draft.bonus(ability));
  }
  run('load');
  grant(draft, traits);
  addUp(draft, feats);
  for (const stage of ['attacks', 'spells', 'finish'] as const) run(stage);
  return sheet;
}
