import { monster, type Monster } from '../monster';
import { unicornEmpathy as wildEmpathy } from '../natural/abilities/beasts';
import type { StatBlock } from '../stat-block';
import { crossbow, dagger, longbow, shortbow, shortSword, slam } from '../weapons';
import * as own from './abilities/fey';

// prettier-ignore
const satyr = () => ({
  is: ['CN', 'Medium', 'Fey'], aligned: 'usually', hd: ['5d6+5', 22], init: 1, speed: 40, ac: [15, 11, 14, 4], bab: [2, 2], attacks: [[slam(2, '1d6', { name: 'Head butt' }), dagger(-3, '1d4')], shortbow(3, '1d6')], dr: '5/cold iron',
  saves: [2, 5, 5], scores: [10, 13, 12, 12, 13, 13], skills: 'bluff 9, diplomacy 3, disguise 1 (3 acting), hide 13, intimidate 3, knowledge (nature) 9, listen 15, move silently 13, perform (wind instruments) 9, spot 15, survival 1 (3 above ground)',
  racialSkills: '4 hide, listen, move silently, perform, spot', bonusFeats: 'Alertness', feats: 'Alertness, Dodge, Mobility', languages: 'Common, Sylvan',
  organization: 'Alone, a pair, a band of 3–5 or a troop of 6–11', treasure: 'standard', advancement: '6-10 Medium', la: 2, favoredClass: 'Bard' }) satisfies Partial<StatBlock>;

// prettier-ignore
const SPRITE = { aligned: 'always', bonusFeats: 'Dodge', feats: 'Dodge, Weapon Finesse', dr: '5/cold iron', languages: 'Common, Sylvan',
  organization: 'A gang of 2–4, a band of 6–11 or a tribe of 20–80', treasure: { coins: 0, goods: 0.5, items: 0.5 }, la: 3 } satisfies Partial<StatBlock>;

const PRANKS =
  'dancing lights, detect chaos, detect evil, detect good, detect law, detect thoughts 15, dispel magic, entangle 14, lesser confusion 14, permanent image 19, polymorph';

// prettier-ignore
const pixie = (more: string) => ({ ...SPRITE,
  description: `A bright, merry sprite of 2½ feet, which harries intruders and the wicked from hiding. It polymorphs only itself, and its permanent image has only sight and sound. ${more}`,
  leftToDm: ['Its spell resistance rises by 1 for each class level.'],
  is: ['NG', 'Small', 'Fey'], hd: ['1d6', 3], init: 4, speed: '20, fly 60 (good)', ac: [16, 15, 12, 1], bab: [0, -6], dr: '10/cold iron', sr: 15, casterLevel: 8, specials: [own.pixieInvisibility()],
  attacks: [shortSword(5, '1d4-2'), longbow(5, '1d6-2'), longbow(5, null, { name: 'Sleep arrow' }, own.specialArrows()), longbow(5, null, { name: 'Memory loss arrow' }, own.specialArrows({ arrow: 'memory' }))],
  saves: [0, 6, 4], scores: [7, 18, 11, 16, 15, 16], skills: 'bluff 7, concentration 4, escape artist 8, hide 8, listen 8, move silently 8, ride 8, search 9, sense motive 6, spot 8', racialSkills: '2 listen, search, spot',
  advancement: '2-3 Small', favoredClass: 'Sorcerer' }) satisfies Partial<StatBlock>;

// prettier-ignore
export const fey: Monster[] = [
  monster('Dryad', 'Temperate forests', 'The spirit of one oak, who charms intruders away from it.', () => ({
    description: 'She has an elf’s face, skin like fine wood and hair like leaves. She keeps out of sight and charms one foe against the rest, but fights wildly for her tree. Her DCs rest on Wisdom.',
    cr: 3, is: ['CG', 'Medium', 'Fey'], aligned: 'usually', hd: ['4d6', 14], init: 4, speed: 30, ac: [17, 14, 13, 3], bab: [2, 2], attacks: [dagger(6, '1d4'), longbow(7, '1d8', { properties: ['masterwork'] })], specials: [own.treeDependent(), wildEmpathy()], dr: '5/cold iron',
    saves: [3, 8, 6], scores: [10, 19, 11, 14, 15, 18], skills: 'escape artist 11, handle animal 11, hide 11, knowledge (nature) 11, listen 9, move silently 11, ride 6, spot 9, survival 9, use rope 4 (6 with bindings)', feats: 'Great Fortitude, Weapon Finesse',
    casterLevel: 6, keyAbility: 'wis', atWill: 'entangle 13, speak with plants, tree shape', daily: { 3: 'charm person 13, deep slumber 15, tree stride', 1: 'suggestion 15' },
    languages: 'Common, Elven, Sylvan', organization: 'Alone or a grove of 4–7', treasure: 'standard', advancement: 'class' })),
  monster('Nymph', 'Temperate forests', 'A guardian of wild places, too beautiful to look at.', () => ({
    description: 'She is as tall as an elf, and casts spells as a druid of 7th level.',
    cr: 7, is: ['CG', 'Medium', 'Fey'], aligned: 'usually', hd: ['6d6+6', 27], init: 3, speed: '30, swim 20', ac: [17, 17, 14, { deflection: 4 }], bab: [3, 3], attacks: [dagger(6, '1d4')], specials: [own.blindingBeauty(), own.stunningGlance(), own.unearthlyGrace(), wildEmpathy()], dr: '10/cold iron',
    saves: [7, 12, 12], scores: [10, 17, 12, 16, 17, 19], skills: 'concentration 10, diplomacy 6, escape artist 12, handle animal 13, heal 12, hide 12, listen 12, move silently 12, ride 5, sense motive 12, spot 12, swim 8, use rope 3 (5 with bindings)', racialSkills: '8 swim', feats: 'Combat Casting, Dodge, Weapon Finesse',
    casterLevel: 7, daily: { 1: 'dimension door' },
    casts: ['Druid', [6, 5, 4, 3, 1], 'cure minor wounds, detect magic, flare, guidance, light, resistance', 'calm animals, cure light wounds, entangle, longstrider, speak with animals', 'barkskin, heat metal, lesser restoration, tree shape', 'call lightning, cure moderate wounds, protection from energy', 'rusting grasp'],
    languages: 'Common, Sylvan', organization: 'Alone', treasure: 'standard', advancement: '7-12 Medium', la: 7 })),
  monster('Satyr', 'Temperate forests', 'A goat-legged reveler.', () => ({ ...satyr(), cr: 2,
    description: 'It is very hard to surprise, and shoots from hiding before it closes with its horns. One in each group has magic pipes: that one is the Satyr with Pipes, which is also the one to make a character from.' })),
  monster('Satyr with Pipes', 'Temperate forests', 'A goat-legged reveler whose music charms, lulls or terrifies.', () => ({ ...satyr(), cr: 4, specials: [own.pipes()],
    description: 'The one satyr in a group that carries pan pipes. It plays from hiding while the others shoot.' })),
  monster('Grig', 'Temperate forests', 'A cricket-legged sprite with a fiddle.', () => ({ ...SPRITE,
    description: 'A blue-skinned leaper of 18 inches, and the boldest of the sprites. It turns only itself invisible. Not every grig speaks Common.',
    cr: 1, is: ['NG', 'Tiny', 'Fey'], hd: ['1/2d6+1', 2], init: 4, speed: '20, fly 40 (poor)', ac: [18, 16, 14, 2], bab: [0, -11], attacks: [shortSword(6, '1d3-3'), longbow(6, '1d4-3')], specials: [own.fiddle()], sr: 17,
    saves: [1, 6, 3], scores: [5, 18, 13, 10, 13, 14], skills: 'craft (woodworking) 4, escape artist 8, hide 16, jump 3, listen 3, move silently 8 (13 in forest), perform (string instruments) 6, search 2, spot 3', racialSkills: '2 listen, search, spot; 8 jump',
    casterLevel: 9, daily: { 3: 'disguise self, entangle 13, invisibility, pyrotechnics 14, ventriloquism 13' }, advancement: '1-3 Tiny' })),
  monster('Nixie', 'Temperate aquatic', 'A lake sprite that charms passers-by into a day’s work.', () => ({ ...SPRITE,
    description: 'A pale green sprite of 4 feet that seldom leaves its lake, and fights only to defend it. Before a charm wears off, it leads the victim away and tells it to keep walking. Not every nixie speaks Common.',
    cr: 1, is: ['N', 'Small', 'Fey', 'aquatic'], hd: ['1d6', 3], init: 3, speed: '20, swim 30', ac: [14, 14, 11], bab: [0, -6], attacks: [shortSword(4, '1d4-2'), crossbow(4, '1d6')], specials: [own.lastingCharm(), own.grantsGills(), wildEmpathy()], has: 'amphibious', sr: 16,
    saves: [0, 5, 3], scores: [7, 16, 11, 12, 13, 18], skills: 'bluff 8, craft (weaving) 5, escape artist 6, handle animal 8, hide 7 (12 in water), listen 6, perform (sing) 7, search 3, sense motive 5, spot 6, swim 6', racialSkills: '2 listen, search, spot; 8 swim',
    casterLevel: 4, daily: { 3: 'charm person 15', 1: 'water breathing @12' }, languages: 'Aquan, Common, Sylvan', treasure: { ...SPRITE.treasure, goodsOnly: 'metal or stone', itemsOnly: 'no scrolls' }, advancement: '2-3 Small' })),
  monster('Pixie', 'Temperate forests', 'An invisible prankster with a bow.', () => ({ ...pixie('One in ten is a Pixie with Irresistible Dance.'), cr: 4, la: 4, daily: { 1: PRANKS } })),
  monster('Pixie with Irresistible Dance', 'Temperate forests', 'An invisible prankster that can set a foe capering.', () => ({ ...pixie('This is the one in ten that can make a foe dance.'), cr: 5, la: 6, daily: { 1: `${PRANKS}, irresistible dance` } })),
];
