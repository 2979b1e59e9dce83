import { isUndefined, omitBy, partition, sumBy } from 'es-toolkit';
import { featureKey } from '../../../engine/feature-set';
import type { Ruleset } from '../../../engine/ruleset';
import type { Table } from '../../../engine/table';
import type { Build, FeatChoice } from '../../../model/build';
import type { Creature } from '../../../model/creature';
import type { Included, Sheet } from '../../../model/sheet';
import { defaultSheet } from '../../../model/defaults';
import { movementOf } from '../../../model/movement';
import { abilities } from '../../../model/vocabulary';
import { featsWith, featuresAt, spellLikeWith, type Sources } from '../../creature/statistics/granted';
import { contentFor } from '../../creature/content';
import { featTitle, takenFeats } from './feats';
import { raceOf, raceTitle } from '../../creature/lineage';
import { atRest, sourcesOf } from '../../creature/statistics/basis';
import { unarmedDice } from '../../points/attacks';
import { sheetDerived, type Building, type SheetDraft, type Step, type TakenFeat } from '../../points/building';
import { featureFlags, featurePowers } from '../../points/statistics';
import { stamping } from './decisions';
import { castersOf, scoreTerms, stepsOf } from './steps';
import { addUp, itemise, totalOf } from './totals';
import { languagesAt, pickedFeatures, picksOf } from './choices';
import { traitsAt } from './traits';
import { adjustmentOf } from './gifts';

export function buildingOf(creature: Creature, build: Build, rules: Ruleset): Building {
  const content = contentFor(rules, creature);
  return { creature, build, race: raceOf(build, content), content, rules };
}

/** A read-only copy of a creature's build, with what it is judged by. Null for a creature entered as totals. */
export function buildingOn(table: Table, held: Creature): Building | null {
  const creature = table.snapshot(held);
  return creature.build ? buildingOf(creature, creature.build, table.rules) : null;
}

const isScore = ({ stat }: Included) => abilities.some((ability) => ability === stat);

function startDraft(building: Building, steps: Step[]): SheetDraft {
  const { race, build } = building;
  const { classes, scores } = steps.at(-1) as Step;
  const [racial, trained] = partition(classes, ({ characterClass }) => characterClass.kind === 'racial');
  const casters = castersOf(steps);
  const picks = picksOf(building, steps);
  const named = (kind: string) => picks.flatMap(({ choice, value }) => (choice.of === kind ? value : []));
  const changes = traitsAt(building, steps).flatMap(({ trait }) => trait.becomes ?? []);
  const sheet: Sheet = {
    ...defaultSheet(),
    hp: 1,
    size: race.size,
    type: changes.findLast(({ type }) => type)?.type ?? race.type,
    subtypes: [...race.subtypes, ...changes.flatMap(({ subtypes = [] }) => subtypes)],
    ...omitBy({ ...movementOf(race), space: race.space, reach: race.reach }, isUndefined),
    race: raceTitle(build, race),
    alignment: build.alignment,
    classes: trained.map(({ characterClass, level }) => ({ name: characterClass.name, level })),
    racialHitDice: sumBy(racial, ({ level }) => level),
    ...(steps.some(({ second }) => second) && { pairedLevels: steps.filter(({ second }) => second).length }),
    levelAdjustment: adjustmentOf(building),
    abilities: { ...scores },
    languages: languagesAt(building, steps),
    casterLevel: Math.max(0, ...casters.map(({ casterLevel }) => casterLevel)),
    spellcasting: casters.map(({ characterClass: { name }, ability, casterLevel }) => ({
      className: name,
      ability,
      casterLevel,
      slots: [],
      spells: [],
    })),
    spellLike: [...(build.spellLike ?? [])],
    features: pickedFeatures(picks),
    notes: build.notes,
    ...(build.powersKnown && { powersKnown: build.powersKnown.map((each) => ({ ...each })) }),
  };
  return {
    ...building,
    sheet,
    steps,
    classes,
    casters,
    proficiencies: new Set([
      ...[race, ...classes.map(({ characterClass }) => characterClass)].flatMap((each) => each.proficiencies ?? []),
      ...named('weapon').map((weapon) => weapon.toLowerCase()),
    ]),
    bonus: (...stats) => totalOf(sheet.included.filter(({ stat, when }) => stats.includes(stat) && !when)),
  };
}

function listFeats({ sheet, content, proficiencies }: SheetDraft, feats: readonly TakenFeat[], sources: Sources): void {
  sheet.feats = feats.map(({ taken, feat }) => featTitle({ ...taken, name: feat?.name ?? taken.name }));
  sheet.feats = featsWith(sheet, sources.traits);
  const given = sheet.feats.slice(feats.length).map((name): FeatChoice => ({ name }));
  for (const { name, choice } of [...feats.map(({ taken }) => taken), ...given])
    for (const each of content.feats.get(name)?.proficiencies ?? [])
      proficiencies.add(each.replace('{choice}', choice ?? '?'));
}

/** The sheet that a build comes to under its rules. It changes nothing, and never fails for an illegal build. */
export function deriveSheet(building: Building): Sheet {
  const steps = stepsOf(building);
  const feats = takenFeats(building, steps).filter(({ dormant, repeats, stacks }) => !dormant && (stacks || !repeats));
  const draft = startDraft(building, steps);
  const { sheet, rules, creature, build } = draft;
  const run = (stage: keyof typeof sheetDerived) =>
    rules.pipe(
      sheetDerived[stage],
      draft,
      stamping(() => sheet.included),
    );
  const sources = sourcesOf(sheet, { ...creature, build }, rules);
  listFeats(draft, feats, sources);
  sheet.included.push(...atRest(sheet, sources, creature, rules).bonuses.filter(isScore));
  run('equipment');
  for (const ability of abilities) {
    const own = itemise(sheet, ability, scoreTerms(building, ability, steps.length));
    sheet.abilities[ability] = Math.max(0, own + draft.bonus(ability));
  }
  run('load');
  const rest = atRest(sheet, sources, creature, rules);
  const ofTraits = new Set(
    sources.traits.flatMap(({ trait, level }) => featuresAt(trait, level, sheet.abilities)).map(featureKey),
  );
  sheet.included.push(...rest.bonuses.filter((bonus) => !isScore(bonus)));
  const listed = rest.working().filter((feature) => feature.id && ofTraits.has(featureKey(feature)));
  sheet.features.push(...listed);
  [draft.unarmedDice] = rest.offered(unarmedDice);
  sheet.powers = [...sheet.powers, ...rest.offered(featurePowers)];
  sheet.spellLike = spellLikeWith(sheet, sources.traits);
  addUp(draft, feats, rest.carried, rest.offered(featureFlags));
  if (sources.traits.some(({ trait }) => trait.becomes?.wings) && sheet.speed > (sheet.otherSpeeds?.fly ?? 0)) {
    sheet.otherSpeeds = { ...sheet.otherSpeeds, fly: sheet.speed };
    sheet.maneuverability ??= 'average';
  }
  for (const stage of ['attacks', 'spells', 'finish'] as const) run(stage);
  return sheet;
}
