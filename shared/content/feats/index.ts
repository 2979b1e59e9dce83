import type { FeatureDefinition } from '../../features/definition';
import type { Feat } from '../../model/content';
import { archeryFeats } from './archery';
import { castingFeats } from './casting';
import { craftingFeats } from './crafting';
import { defenseFeats } from './defense';
import { manoeuvreFeats } from './manoeuvres';
import { meleeFeats } from './melee';
import { monsterFeats } from './monstrous';
import { mountedFeats } from './mounted';
import { movementFeats } from './movement';
import type { FeatEntry } from './notation';
import { plainFeats } from './table';
import { travelFeats } from './travel';
import { weaponFeats } from './weapon-use';
import { psionicFeats } from '../psionics/feats';

export const featEntries: FeatEntry[] = [
  ...plainFeats,
  ...travelFeats,
  ...castingFeats,
  ...craftingFeats,
  ...meleeFeats,
  ...defenseFeats,
  ...manoeuvreFeats,
  ...archeryFeats,
  ...mountedFeats,
  ...movementFeats,
  ...weaponFeats,
  ...monsterFeats,
  ...psionicFeats,
];

export const feats: Feat[] = featEntries.map(({ feat }) => feat);

export const featFeatures: FeatureDefinition[] = featEntries.flatMap(({ feature }) => feature ?? []);
