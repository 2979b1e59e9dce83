// The words that the psionic feats are written in.
import type { FeatureChange } from '../../../engine/feature-set';
import type { Prerequisites } from '../../../model/content';
import { featuresFrom } from '../../../model/feature-text';
import type { Stats } from '../../../rules/creature/statistics/stats';
import { general, type FeatEntry } from '../../feats/notation';
import { isFocused, isPsionicCreature } from '../reserve';

export const manifesterLevel = (level: number): Prerequisites => ({
  features: featuresFrom(`manifester level ${level}`),
});

/** The entry, with code that runs only while this holds of its holder. */
function onlyWhile(holds: (stats: Stats) => boolean, entry: FeatEntry): FeatEntry {
  const { feature } = entry;
  const changes = feature?.changes;
  if (!changes) return entry;
  const guarded = (change: FeatureChange): FeatureChange => ({
    ...change,
    active: (stats) => holds(stats) && (change.active?.(stats) ?? true),
  });
  return { ...entry, feature: { ...feature, changes: (params, times) => changes(params, times).map(guarded) } };
}

/** It needs power points, and is supernatural. */
const inGroup =
  (group: string): typeof general =>
  (name, summary, { prerequisites, ...rules } = {}) =>
    onlyWhile(
      ({ unmagical }) => !unmagical,
      general(name, summary, {
        groups: [group],
        prerequisites: { features: featuresFrom('power points'), ...prerequisites },
        ...rules,
      }),
    );

export const psionic = inGroup('psionic');
export const metapsionic = inGroup('metapsionic');
export const itemCreation = inGroup('psionic item creation');

export const whileFocused: typeof general = (...entry) =>
  onlyWhile(({ creature }) => isFocused(creature), psionic(...entry));

/** A feat for those who have no psionics of their own. It is no help against magic. */
export const antipsionic: typeof general = (name, summary, { prerequisites, text, ...rules } = {}) =>
  onlyWhile(
    (stats) => !isPsionicCreature(stats),
    general(name, summary, {
      ...rules,
      prerequisites: { ...prerequisites, barredFeatures: featuresFrom('power points') },
      text: `${text} Nobody who has power points or psi-like abilities can take it or use it.`,
    }),
  );
