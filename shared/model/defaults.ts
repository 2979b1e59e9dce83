// What a field holds when nothing is said of it. The schemas fill gaps from here, and so do rules that make one up.
import { weaponTypes } from './vocabulary';

export const defaultAttack = () => ({
  weapon: { kind: '' },
  range: 'melee' as const,
  natural: false,
  touch: false,
  types: [...weaponTypes],
  threat: 20,
  multiplier: 2,
  enhancement: 0,
  properties: [],
  extra: [],
  riders: [],
});

const defaultBody = () => ({
  size: 'Medium' as const,
  type: 'Humanoid' as const,
  subtypes: [],
  speed: 30,
  levelAdjustment: 0,
});

export const defaultSheet = () => ({
  ...defaultBody(),
  race: '',
  alignment: '',
  classes: [],
  racialHitDice: 0,
  cr: null,
  ac: 10,
  touch: 10,
  flatFooted: 10,
  fort: 0,
  ref: 0,
  will: 0,
  initiative: 0,
  bab: 0,
  attacks: [],
  routines: [],
  feats: [],
  skills: {},
  included: [],
  defenses: {},
  features: [],
  powers: [],
  spellLike: [],
  spellcasting: [],
  casterLevel: 0,
  assumed: false,
  notes: '',
});

export const defaultRace = () => ({
  ...defaultBody(),
  adjustments: {},
  bonusFeats: 0,
  skillPoints: 0,
  languages: [],
  traits: [],
});

export const defaultClass = () => ({
  kind: 'base' as const,
  hitDie: 8,
  attack: 0.75 as const,
  goodSaves: [],
  skillPoints: 2,
  classSkills: [],
  proficiencies: [],
  bonusFeats: [],
  choices: [],
  traits: [],
});

export const defaultOwned = () => ({ kind: 'goods' as const, quantity: 1, equipped: false });
