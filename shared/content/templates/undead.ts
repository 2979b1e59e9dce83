// The undead that keep their minds.
import type { Template } from '../../model/content';
import { featuresFrom } from '../../model/feature-text';
import { alternateForm } from '../monsters/abilities/shapes';
import * as ghost from '../monsters/templated/abilities/ghost';
import * as lich from '../monsters/templated/abilities/lich';
import * as vampire from '../monsters/templated/abilities/vampire';
import { defenses, qualities, racialSkills, traitOf } from './traits';

const risen = { type: 'Undead', crGain: '2' } as const;
const ofTheGrave = qualities('Darkvision', 'Turn resistance +4');

// prettier-ignore
const hauntings = [ghost.corruptingGaze, ghost.drainingTouch, ghost.frightfulMoan, ghost.horrificAppearance, ghost.malevolence, ghost.telekinesis];

// prettier-ignore
export const undead: Template[] = [
  { ...risen, name: 'Ghost', summary: 'A restless spirit with a corrupting touch.', subtypes: ['incorporeal'], adjustments: { cha: 4 }, flight: 'ghostly', levelAdjustment: 5,
    treasure: { coins: 0, goods: 0, items: 0 },
    unfit: [
      { when: 'construct or elemental or fey or ooze or outsider or undead or vermin', because: 'A creature of its type leaves no ghost.' },
      { when: 'cha_score < 6', because: 'It needs a Charisma of 6 or more.' }],
    traits: [...ofTheGrave, racialSkills(8, 'hide, listen, search, spot'), ...[ghost.manifestation, ghost.corruptingTouch, ghost.rejuvenation].map((each) => traitOf(each))] },
  ...hauntings.map((attack): Template => ({
    name: `Ghost’s ${attack.about.name.toLowerCase()}`, title: '', summary: 'One more special attack for a ghost.', subtypes: [], adjustments: {}, levelAdjustment: 0,
    unfit: [{ when: 'not(manifestation)', because: 'Make it a ghost first.' }], traits: [traitOf(attack)] })),
  { ...risen, name: 'Lich', summary: 'A spellcaster who keeps its life in a phylactery.', subtypes: [], alignment: 'evil', adjustments: { int: 2, wis: 2, cha: 2 }, leastNaturalArmor: 5, levelAdjustment: 4,
    treasure: { coins: 1, goods: 2, items: 2 },
    unfit: [{ when: 'not(humanoid)', because: 'It is not a humanoid.' }, { when: 'caster_level < 11', because: 'Making a phylactery takes a caster level of 11.' }],
    traits: [...ofTheGrave, racialSkills(8, 'hide, listen, move silently, search, sense motive, spot'),
      defenses('Withered body', { reduction: [{ amount: 15, bypass: [['bludgeoning', 'magic']] }], immunities: ['cold', 'electricity', 'polymorph'] }),
      ...[lich.paralyzingTouch, lich.fearAura, lich.phylactery].map((each) => traitOf(each))] },
  { ...risen, name: 'Vampire', summary: 'A drinker of blood and of life.', subtypes: [], alignment: 'evil', adjustments: { str: 6, dex: 4, int: 2, wis: 2, cha: 4 }, naturalArmor: 6, levelAdjustment: 8,
    treasure: { coins: 2, goods: 2, items: 2 },
    unfit: [{ when: 'not(humanoid or monstrous_humanoid)', because: 'It is neither a humanoid nor a monstrous humanoid.' }],
    traits: [...ofTheGrave, ...qualities('Gaseous at 0 hp'), racialSkills(8, 'bluff, hide, listen, move silently, search, sense motive, spot'),
      { name: 'Slam', features: featuresFrom('natural weapon (slam 1d6)') },
      { name: 'Hunter’s gifts', feats: ['Alertness', 'Combat Reflexes', 'Dodge', 'Improved Initiative', 'Lightning Reflexes'] },
      defenses('Undying body', { reduction: [{ amount: 10, bypass: [['silver', 'magic']] }], fastHealing: 5, resistances: { cold: 10, electricity: 10 } }),
      traitOf(alternateForm, { forms: 'Bat; Dire Bat; Wolf; Dire Wolf' }),
      ...[vampire.bloodDrain, vampire.drainingBlow, vampire.dominate, vampire.childrenOfTheNight, vampire.vampireSpawn, vampire.gaseousForm, vampire.spiderClimb, vampire.weaknesses].map((each) => traitOf(each))] },
];
