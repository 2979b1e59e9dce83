import type { CharacterClass } from '../../../model/content';
import type { ClassFeature } from '../features/notation';
import { arcaneArcher, arcaneArcherFeatures } from './arcane-archer';
import { archmage, archmageFeatures } from './archmage';
import { assassin, assassinFeatures } from './assassin';
import { blackguard, blackguardFeatures } from './blackguard';
import { blendedCasterFeatures, blendedCasters } from './blended-casters';
import { dragonDisciple, dragonDiscipleFeatures } from './dragon-disciple';
import { duelist, duelistFeatures } from './duelist';
import { dwarvenDefender, dwarvenDefenderFeatures } from './dwarven-defender';
import { hierophant, hierophantFeatures } from './hierophant';
import { highMagicFeatures } from './high-magic';
import { horizonWalker, horizonWalkerFeatures } from './horizon-walker';
import { loremaster, loremasterFeatures } from './loremaster';
import { shadowdancer, shadowdancerFeatures } from './shadowdancer';

// prettier-ignore
export const prestigeClasses: CharacterClass[] = [
  arcaneArcher, archmage, assassin, blackguard, dragonDisciple, duelist, dwarvenDefender, hierophant, horizonWalker, loremaster, shadowdancer, ...blendedCasters,
].sort((one, other) => (one.name < other.name ? -1 : 1));

export const prestigeFeatures: ClassFeature[] = [
  ...arcaneArcherFeatures,
  ...archmageFeatures,
  ...assassinFeatures,
  ...blackguardFeatures,
  ...blendedCasterFeatures,
  ...dragonDiscipleFeatures,
  ...duelistFeatures,
  ...dwarvenDefenderFeatures,
  ...hierophantFeatures,
  ...highMagicFeatures,
  ...horizonWalkerFeatures,
  ...loremasterFeatures,
  ...shadowdancerFeatures,
];
