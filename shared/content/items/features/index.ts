import { armorFeatures } from './armor';
import { wardFeatures } from './wards';
import { weaponQualityFeatures } from './weapon-qualities';
import { namedWeaponFeatures } from './weapons';

export const itemFeatures = [...weaponQualityFeatures, ...namedWeaponFeatures, ...armorFeatures, ...wardFeatures];
