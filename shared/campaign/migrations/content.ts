import { dwarvenStability, usesInATurn } from './combat-features';
import { effectFeatures } from './effect-features';
import { fleeingMist } from './fleeing-mist';
import { ownTemplates } from './own-templates';
import { partsByPoint } from './parts-by-point';
import { passiveContent } from './passive-content';
import { provenance } from './provenance';
import { rewriteRecords, type RecordStep } from './records';
import { skeletalByName } from './skeletal-by-name';
import { typedClasses, typedWards } from './typed-classes';
import { typedFeatures } from './typed-features';
import { typedMovement } from './typed-movement';
import { typedPowers } from './typed-powers';
import { typedWeapons } from './typed-weapons';

/** Each leaves alone a record that is in its new shape already. */
const steps: RecordStep[] = [
  partsByPoint,
  typedFeatures,
  passiveContent,
  dwarvenStability,
  usesInATurn,
  fleeingMist,
  ownTemplates,
  skeletalByName,
  typedMovement,
  typedPowers,
  typedWeapons,
  effectFeatures,
  provenance,
  typedClasses,
  typedWards,
];

/** Brings sheets, attacks, powers, effects, items and the DM's own content from version 1's shapes, wherever they lie. */
export const withTypedContent = (value: unknown): unknown => rewriteRecords(value, steps);

export const typedContent = {
  state: withTypedContent,
  rules: withTypedContent,
  document: withTypedContent,
  draft: withTypedContent,
};
