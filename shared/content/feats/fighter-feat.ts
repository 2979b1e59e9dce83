import type { FeatureDefinition } from '../../features/definition';
import type { Feat, Prerequisites } from '../../model/content';
import { featureId } from '../../model/feature-text';
import type { Feature } from '../../model/feature';

/** A feat as the builder lists it, with what it does in play. */
export interface FeatEntry {
  feat: Feat;
  feature: FeatureDefinition;
}

interface Rules extends Pick<FeatureDefinition, 'parts' | 'changes'> {
  prerequisites?: Prerequisites;
  /** Its standing bonuses, which a printed creature's totals hold already. */
  bonuses?: Feature;
}

/** One of a fighter's bonus feats. */
export function fighterFeat(name: string, summary: string, { prerequisites, bonuses, ...rules }: Rules): FeatEntry {
  const id = featureId(name);
  const features = bonuses ? [{ id }, bonuses] : [{ id }];
  return {
    feat: { name, summary, groups: ['fighter'], features, ...(prerequisites && { prerequisites }) },
    feature: { id, name, ...rules },
  };
}
