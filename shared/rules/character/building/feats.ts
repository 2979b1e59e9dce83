import type { Feat } from '../../../model/content';
import { featStanding, type Building, type Step, type TakenFeat } from '../../points/building';
import { attainments, featTitle, sameName, unmet } from './prerequisites';
import { giftsOf } from './gifts';
import { isAsked, sidesOf } from './steps';
import { sentenceCase } from '../../../model/words';

export { attainments, featTitle, sameName, unmet };

export interface FeatSlot {
  label: string;
  /** Feats' names and groups. Absent: any feat. */
  from?: string[];
  waived?: boolean;
  /** It may stay empty. */
  optional?: boolean;
  /** The place of the feat that fills it among the level's. */
  filledBy?: number;
}

export const fits = ({ from }: FeatSlot, name: string, feat: Feat | undefined): boolean =>
  !from || from.some((each) => sameName(each, name) || feat?.groups?.includes(each.toLowerCase()));

/** A level's feat slots. The narrow ones come first, so that each feat leaves the wide ones for the others. */
export function featSlots(building: Building, step: Step): FeatSlot[] {
  const { race, content } = building;
  const { level, record } = step;
  const { feats, optionalFeats } = giftsOf(building, level);
  const slots: FeatSlot[] = [
    ...record.domains.flatMap((name) =>
      (content.domains.get(name)?.bonusFeats ?? []).map((feat) => ({
        label: `${feat} from the ${name} domain`,
        from: [feat],
        waived: true,
      })),
    ),
    ...optionalFeats.map((group) => ({ label: sentenceCase(group), from: [group], optional: true })),
    ...sidesOf(step).flatMap(({ characterClass, classLevel }) =>
      characterClass.bonusFeats
        .filter((list) => isAsked(list, classLevel, record))
        .map(({ from, waived }) => ({
          label: `${characterClass.name} bonus feat`,
          from: from.length > 0 ? from : undefined,
          waived,
        })),
    ),
    ...Array.from({ length: feats }, () => ({ label: 'Feat' })),
    ...Array.from({ length: level === 1 ? race.bonusFeats : 0 }, () => ({ label: `${race.name} bonus feat` })),
  ];
  record.feats.forEach(({ name }, index) => {
    const slot = slots.find((each) => each.filledBy === undefined && fits(each, name, content.feats.get(name)));
    if (slot) slot.filledBy = index;
  });
  return slots;
}

export function takenFeats(building: Building, steps: readonly Step[]): TakenFeat[] {
  const now = attainments(building, steps);
  const all: TakenFeat[] = [];
  for (const step of steps.filter(({ record }) => record.feats.length > 0)) {
    const then = attainments(building, steps.slice(0, step.level));
    const slots = featSlots(building, step);
    step.record.feats.forEach((taken, index) => {
      const feat = building.content.feats.get(taken.name);
      const needs = slots.find(({ filledBy }) => filledBy === index)?.waived ? undefined : feat?.prerequisites;
      const standing: TakenFeat = {
        taken,
        feat,
        level: step.level,
        repeats: all.filter((each) => sameName(featTitle(each.taken), featTitle(taken))).length,
        stacks: feat?.stacks ?? !feat,
        unmetThen: unmet(needs, then, taken.choice),
        unmetNow: unmet(needs, now, taken.choice),
        early: false,
        dormant: false,
      };
      all.push(building.rules.pipe(featStanding, { ...building, standing }).standing);
      // A dormant feat is no footing for another.
      if (standing.dormant) now.feats = now.feats.filter((each) => each !== taken);
    });
  }
  return all;
}
