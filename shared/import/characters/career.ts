import { maxBy, sortBy } from 'es-toolkit';
import type { FeatChoice, Level } from '../../model/build';
import { abilities, type Ability } from '../../model/vocabulary';
import { attainments, featSlots, fits, unmet } from '../../rules/character/building/feats';
import { raisesAbility } from '../../rules/creature/lineage';
import type { Building } from '../../rules/points/building';
import { skillBudgets } from '../../rules/character/building/skills';
import { stepsOf } from '../../rules/character/building/steps';
import type { CharacterRecord } from './record';

// Files give what a character has now, and a build needs the level at which each thing came. Each goes to the earliest
// level that can legally take it, and whatever is left goes to the last, so the totals are always the file's.

/** Takes the increases out of the scores. One that the file does not place goes on the highest score. */
function placeIncreases({ race, build: { scores, levels } }: Building): void {
  const highest = maxBy(abilities, (ability) => scores[ability]) as Ability;
  levels.forEach((level, index) => {
    const ability = raisesAbility(race, index + 1) ? (level.ability ?? highest) : level.ability;
    if (!ability || scores[ability] <= 1) return;
    level.ability = ability;
    scores[ability]--;
  });
}

function placeRanks(building: Building, bought: CharacterRecord['ranks']): void {
  const steps = stepsOf(building);
  const owed = sortBy(bought, ['skill']).map((each) => ({ ...each }));
  const held = new Map<string, number>();
  const give = ({ skills }: Level, entry: (typeof owed)[number], ranks: number) => {
    if (ranks <= 0) return;
    skills[entry.skill] = (skills[entry.skill] ?? 0) + ranks;
    held.set(entry.skill, (held.get(entry.skill) ?? 0) + ranks);
    entry.ranks -= ranks;
  };
  skillBudgets(building, steps).forEach(({ points, cost, most }, index) => {
    const record = building.build.levels[index] as Level;
    let left = points.total;
    const open = owed.filter(({ className = record.className }) => className === record.className);
    for (const entry of open.toSorted((one, other) => cost(one.skill) - cost(other.skill) || other.ranks - one.ranks)) {
      const ranks = Math.min(entry.ranks, most(entry.skill) - (held.get(entry.skill) ?? 0), left / cost(entry.skill));
      const halves = Math.max(0, Math.floor(ranks * 2) / 2);
      give(record, entry, halves);
      left -= halves * cost(entry.skill);
    }
  });
  const { levels } = building.build;
  for (const entry of owed)
    give(
      levels.findLast(({ className }) => className === entry.className) ?? (levels.at(-1) as Level),
      entry,
      entry.ranks,
    );
}

function placeFeats(building: Building, feats: readonly FeatChoice[]): void {
  const steps = stepsOf(building);
  const owed = [...feats];
  for (const step of steps) {
    for (const slot of featSlots(building, step)) {
      const has = attainments(building, steps.slice(0, step.level));
      const index = owed.findIndex(({ name, choice }) => {
        const feat = building.content.feats.get(name);
        return fits(slot, name, feat) && (slot.waived || unmet(feat?.prerequisites, has, choice).length === 0);
      });
      if (index >= 0) step.record.feats.push(...owed.splice(index, 1));
    }
  }
  steps.at(-1)?.record.feats.push(...owed);
}

/** Fills in the levels of `building.build`. */
export function placeCareer(building: Building, { ranks, feats, domains }: CharacterRecord): void {
  const { levels } = building.build;
  const priest = levels.find(({ className }) => building.content.classes.get(className)?.domains) ?? levels[0];
  priest?.domains.push(...domains);
  placeIncreases(building);
  placeRanks(building, ranks);
  placeFeats(building, feats);
}
