import { feature, type ClassFeature } from '../classes/features/notation';
import { soulknifeFeatures } from './mind-blade';
import { wilderFeatures } from './wilder';

export const psionicClassFeatures: ClassFeature[] = [
  feature(
    'Discipline',
    'A psion picks one discipline for good. It opens that discipline’s own list of powers, adds class skills, and gives +2 on Psicraft checks about its powers. The other disciplines’ own powers are closed to him, even in items.\n\n|Psion|Discipline|Class skills\n|Egoist|Psychometabolism|Autohypnosis, Balance, Heal\n|Kineticist|Psychokinesis|Autohypnosis, Disable Device, Intimidate\n|Nomad|Psychoportation|Climb, Jump, Ride, Survival, Swim\n|Seer|Clairsentience|Gather Information, Listen, Spot\n|Shaper|Metacreativity|Bluff, Disguise, Use Psionic Device\n|Telepath|Telepathy|Bluff, Diplomacy, Gather Information, Sense Motive',
    { applied: true },
  ),
  ...soulknifeFeatures,
  ...wilderFeatures,
];
