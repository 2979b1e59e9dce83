import { deathNumber } from './death-number';
import { deathsDoor } from './deaths-door';
import { defeated } from './defeated';
import { delayedBleeding } from './delayed-bleeding';
import { disabledToHalf } from './disabled-to-half';
import { fortitudeStabilize } from './fortitude-stabilize';
import { groggyRecovery } from './groggy-recovery';
import { lingeringDeathMagic } from './lingering-death-magic';
import { massiveGritty } from './massive-gritty';
import { massiveToughness } from './massive-toughness';
import { nonlethalOverflow } from './nonlethal-overflow';

export const dyingRules = [
  deathsDoor,
  disabledToHalf,
  massiveToughness,
  massiveGritty,
  deathNumber,
  defeated,
  fortitudeStabilize,
  groggyRecovery,
  delayedBleeding,
  nonlethalOverflow,
  lingeringDeathMagic,
];
