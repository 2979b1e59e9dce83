import { upTo } from '../../model/armor-limits';
import type { CharacterClass, Trait } from '../../model/content';
import { featuresFrom } from '../../model/feature-text';
import { modifierParts } from '../../model/passive-features';
import {
  giving,
  immune,
  madeOf,
  plus,
  quality,
  reduction,
  skilled,
  spellResistance,
  words,
} from '../characters/notation';
import { specialties, SPECIALTY } from '../../model/tables/specialists';
import { alignmentsWith } from '../../model/alignment';
import { ALL_ARMOR, casts, feat, MARTIAL, row, SIMPLE, trapSenseEvery } from './notation';

const UNLAWFUL = words('NG, CG, N, CN, NE, CE');
/** From 1d6, a step for every four levels, up to 2d10. */
const FISTS = 'unarmed damage {1 + (level >= 12)}d{6 + 2 * floor(min(level, 20) / 4) - 6 * (level >= 12)}';
const FIFTHS = [5, 10, 15, 20];

const trapSense = trapSenseEvery(3);
const style = (chosen: string, ...feats: string[]) =>
  feats.map((name, index) => feat(name, [2, 6, 11][index] ?? 1, { chosen, condition: upTo('light') }));
const unburdened = { condition: upTo('none', 'light') };

// prettier-ignore
const FOES = words('Aberration, Animal, Construct, Dragon, Elemental, Fey, Giant, Magical beast, Monstrous humanoid, Ooze, Plant, Undead, Vermin, '
  + 'Aquatic, Dwarf, Elf, Gnoll, Gnome, Goblinoid, Halfling, Human, Orc, Reptilian, Air, Chaotic, Earth, Evil, Fire, Good, Lawful, Native, Water');
// prettier-ignore
const SIMPLE_WEAPONS = words('Club, Dagger, Dart, Gauntlet, Heavy crossbow, Heavy mace, Javelin, Light crossbow, Light mace, Longspear, Morningstar, Punching dagger, ' +
  'Quarterstaff, Shortspear, Sickle, Sling, Spear, Spiked gauntlet');
const ROGUE_ABILITIES = words(
  'Crippling strike, Defensive roll, Improved evasion, Opportunist, Skill mastery, Slippery mind',
);

// prettier-ignore
const FAMILIARS = {
  Bat: skilled(3, 'listen'), Cat: skilled(3, 'move silently'), Hawk: skilled(3, 'spot', undefined, 'bright light'), Lizard: skilled(3, 'climb'),
  Owl: skilled(3, 'spot', undefined, 'shadows'), Rat: plus(2, 'fort'), Raven: skilled(3, 'appraise'), Snake: skilled(3, 'bluff'), Toad: plus(3, 'hp'), Weasel: plus(2, 'ref'),
};
const familiarAt = (level: number) => ({
  name: 'Familiar',
  levels: [level],
  options: Object.keys(FAMILIARS),
  optional: true,
});
const familiars = (from: number): Trait[] => [
  quality('Summon familiar', from),
  ...Object.entries(FAMILIARS).map(([chosen, gives]) => ({ ...giving(`${chosen} familiar`, from, gives), chosen })),
];

// prettier-ignore
export const classes: CharacterClass[] = [
  row('Barbarian', 4, 'climb, craft, handle animal, intimidate, jump, listen, ride, survival, swim', `${MARTIAL}, light armor, medium armor, shields`, { summary: 'A fierce warrior who fights in a rage.',
    alignments: UNLAWFUL, lapse: ['Rage', 'Greater rage', 'Indomitable will', 'Tireless rage', 'Mighty rage'],
    traits: [{ ...giving('Fast movement', 1, plus(10, 'speed')), condition: upTo('medium', 'medium') }, { name: 'Illiteracy' }, quality('Rage'), quality('Uncanny dodge', 2), trapSense,
      quality('Improved uncanny dodge', 5), madeOf('Damage reduction', 7, reduction('floor((level - 4) / 3)')),
      quality('Greater rage', 11), quality('Indomitable will', 14), quality('Tireless rage', 17), quality('Mighty rage', 20)] }),
  row('Bard', 6, 'appraise, balance, bluff, climb, concentration, craft, decipher script, diplomacy, disguise, escape artist, gather information, hide, jump, knowledge, listen, move silently, perform, profession, sense motive, sleight of hand, speak language, spellcraft, swim, tumble, use magic device',
    `${SIMPLE}, longsword, rapier, sap, short sword, shortbow, whip, light armor, shields`, { summary: 'A performer whose music and spells lift friends and beguile foes.',
    alignments: UNLAWFUL, lapse: [], ...casts('Bard', 'arcane', 'cha'), castsInLightArmor: true, alwaysVerbal: true, swapsSpells: [5, 8, 11, 14, 17, 20],
    traits: [quality('Bardic music'), { name: 'Countersong' }, { name: 'Fascinate' }, { name: 'Inspire courage' }, { name: 'Inspire competence', from: 3 }, { name: 'Suggestion', from: 6 },
      { name: 'Inspire greatness', from: 9 }, { name: 'Song of freedom', from: 12 }, { name: 'Inspire heroics', from: 15 }, { name: 'Mass suggestion', from: 18 },
      { name: 'Bardic knowledge', features: featuresFrom('bardic knowledge +{max(0, level + int)}') }] }),
  row('Cleric', 2, 'concentration, craft, diplomacy, heal, knowledge (arcana), knowledge (history), knowledge (religion), knowledge (the planes), profession, spellcraft', `${SIMPLE}, ${ALL_ARMOR}`, { summary: 'A priest, within one step of a god’s alignment, who casts divine spells and turns the undead.',
    ...casts('Cleric', 'divine', 'wis'), spontaneous: 'cures', domains: 2, lapse: 'all',
    choices: [{ name: 'Channels', levels: [1], options: ['Positive energy', 'Negative energy'], optional: true,
      needs: { 'Positive energy': { alignments: alignmentsWith('E', true) }, 'Negative energy': { alignments: alignmentsWith('G', true) } } }],
    traits: [{ name: 'Aura' }, { name: 'Domains' }, { name: 'Spontaneous casting' }, quality('Opposed spells'),
      { name: 'Turn or rebuke undead', features: featuresFrom('turning level {level}') }, quality('Turn undead', 1, { chosen: 'Positive energy' }), quality('Rebuke undead', 1, { chosen: 'Negative energy' })] }),
  row('Druid', 4, 'concentration, craft, diplomacy, handle animal, heal, knowledge (nature), listen, profession, ride, spellcraft, spot, survival, swim',
    'club, dagger, dart, quarterstaff, scimitar, sickle, shortspear, sling, spear, light armor, medium armor, shields', { summary: 'A priest of nature, with an animal companion, who takes the shapes of beasts.',
    alignments: words('NG, LN, N, CN, NE'), ...casts('Druid', 'divine', 'wis'), spontaneous: 'summons', lapse: 'all', languages: ['Druidic'],
    traits: [{ name: 'Spontaneous casting' }, quality('Opposed spells'), quality('No metal armor'),
      quality('Animal companion'), giving('Nature sense', 1, skilled(2, 'knowledge (nature), survival')), quality('Wild empathy'), quality('Woodland stride', 2),
      quality('Trackless step', 3), giving('Resist nature’s lure', 4, plus(4, 'saves', undefined, 'vs fey', 'spell-like')), quality('Wild shape', 5),
      immune('Venom immunity', 9, 'poison'), quality('A thousand faces', 13), quality('Timeless body', 15)] }),
  row('Fighter', 2, 'climb, craft, handle animal, intimidate, jump, ride, swim', `${MARTIAL}, ${ALL_ARMOR}, tower shields`, { summary: 'A master of arms, with more combat feats than anyone.',
    bonusFeats: [{ levels: [1, ...Array.from({ length: 20 }, (_, index) => 2 * index + 2)], from: ['fighter'] }] }),
  row('Monk', 4, 'balance, climb, concentration, craft, diplomacy, escape artist, hide, jump, knowledge (arcana), knowledge (religion), listen, move silently, perform, profession, sense motive, spot, swim, tumble',
    'club, light crossbow, heavy crossbow, dagger, handaxe, javelin, kama, nunchaku, quarterstaff, sai, shuriken, siangham, sling', { summary: 'A disciplined fighter who needs neither weapon nor armor.',
    alignments: words('LG, LN, LE'), lapse: [], exclusive: true,
    bonusFeats: [{ levels: [1], from: ['Improved Grapple', 'Stunning Fist'], waived: true }, { levels: [2], from: ['Combat Reflexes', 'Deflect Arrows'], waived: true },
      { levels: [6], from: ['Improved Disarm', 'Improved Trip'], waived: true }],
    traits: [quality('Monk AC bonus', 1, { condition: `${unburdened.condition} and not(is_helpless or is_pinned)`, parts: modifierParts(plus('max(0, wis) + floor(level / 5)', 'ac')) }), quality('Flurry of blows', 1, unburdened),
      feat('Improved Unarmed Strike', 1), { name: 'Unarmed strike', features: featuresFrom(FISTS, 'stunning attacks') },
      quality('Evasion', 2, { condition: upTo('light') }),
      { ...giving('Fast movement', 3, plus('10 * floor(level / 3)', 'speed', 'enhancement')), ...unburdened },
      giving('Still mind', 3, plus(2, 'saves', undefined, 'enchantment')), quality('Ki strike (magic)', 4), quality('Slow fall', 4), immune('Purity of body', 5, 'natural disease'),
      quality('Wholeness of body', 7), quality('Improved evasion', 9, { condition: upTo('light') }), quality('Ki strike (lawful)', 10), immune('Diamond body', 11, 'poison'), quality('Abundant step', 12),
      madeOf('Diamond soul', 13, spellResistance('level + 10')), quality('Quivering palm', 15), quality('Ki strike (adamantine)', 16), quality('Timeless body', 17),
      quality('Tongue of the sun and moon', 17), quality('Empty body', 19), quality('Perfect self', 20, { parts: [reduction('10', ['magic'])], becomes: { type: 'Outsider', subtypes: ['native'] } })] }),
  row('Paladin', 2, 'concentration, craft, diplomacy, handle animal, heal, knowledge (nobility and royalty), knowledge (religion), profession, ride, sense motive', `${MARTIAL}, ${ALL_ARMOR}`, { summary: 'A holy warrior, bound by a code.',
    alignments: ['LG'], lapse: 'all', exclusive: true, ...casts('Paladin', 'divine', 'wis'),
    traits: [{ name: 'Code of conduct' }, { name: 'Aura of good' }, quality('Detect evil'), quality('Smite evil'), quality('Divine grace', 2, { parts: modifierParts(plus('max(0, cha)', 'saves')) }), quality('Lay on hands', 2),
      quality('Aura of courage', 3, { parts: [{ kind: 'defense', defenses: { immunities: ['fear'] } }] }), immune('Divine health', 3, 'disease'), { name: 'Turn or rebuke undead', from: 4, features: featuresFrom('turning level {level - 3}') }, quality('Special mount', 5),
      { name: 'Remove disease', from: 6, features: featuresFrom('remove disease {floor(level / 3) - 1}/week') }] }),
  row('Ranger', 6, 'climb, concentration, craft, handle animal, heal, hide, jump, knowledge (dungeoneering), knowledge (geography), knowledge (nature), listen, move silently, profession, ride, search, spot, survival, swim, use rope',
    `${MARTIAL}, light armor, shields`, { summary: 'A hunter and tracker, deadly to chosen foes.',
    ...casts('Ranger', 'divine', 'wis'),
    choices: [{ name: 'Favored enemy', levels: [1, ...FIFTHS], options: FOES, once: FOES, favoredEnemy: true },
      { name: 'Favored enemy to improve', levels: FIFTHS, options: [], among: 'Favored enemy', favoredEnemy: true },
      { name: 'Combat style', levels: [2], options: ['Archery', 'Two weapons'] }],
    traits: [feat('Track', 1), quality('Wild empathy'), feat('Endurance', 3), { name: 'Animal companion', from: 4, features: [{ id: 'animal-companion', name: 'animal companion', scaling: { amount: '{floor(level / 2)}' } }] },
     
      ...style('Archery', 'Rapid Shot', 'Manyshot', 'Improved Precise Shot'),
      ...style('Two weapons', 'Two-Weapon Fighting', 'Improved Two-Weapon Fighting', 'Greater Two-Weapon Fighting'),
      quality('Woodland stride', 7), quality('Swift tracker', 8), quality('Evasion', 9, { condition: upTo('light') }), quality('Camouflage', 13), quality('Hide in plain sight', 17)] }),
  row('Rogue', 8, 'appraise, balance, bluff, climb, craft, decipher script, diplomacy, disable device, disguise, escape artist, forgery, gather information, hide, intimidate, jump, knowledge (local), listen, move silently, open lock, perform, profession, search, sense motive, sleight of hand, spot, swim, tumble, use magic device, use rope',
    `${SIMPLE}, hand crossbow, rapier, sap, shortbow, short sword, light armor`, { summary: 'A scout and thief of many skills, who strikes where it hurts.',
    choices: [{ name: 'Special ability', levels: [10, 13, 16, 19], options: [...ROGUE_ABILITIES, 'Bonus feat'], once: ROGUE_ABILITIES.filter((name) => name !== 'Skill mastery') },
      { name: 'Mastered skill', levels: [10, 13, 16, 19], options: [], chosen: 'Skill mastery', of: 'skill', count: '3 + int', feature: 'skill-mastery' }],
    bonusFeats: [{ levels: [10, 13, 16, 19], from: [], chosen: 'Bonus feat' }],
    traits: [{ name: 'Sneak attack', features: featuresFrom('sneak attack +{ceil(level / 2)}d6') }, quality('Trapfinding'), quality('Evasion', 2, { condition: upTo('light') }), trapSense,
      quality('Uncanny dodge', 4), quality('Improved uncanny dodge', 8), ...ROGUE_ABILITIES.map((name) => quality(name, 10, { chosen: name }))] }),
  row('Sorcerer', 2, 'bluff, concentration, craft, knowledge (arcana), profession, spellcraft', SIMPLE, { summary: 'A born spellcaster, who knows few spells and casts them often.', ...casts('Sorcerer', 'arcane', 'cha'), swapsSpells: [4, 6, 8, 10, 12, 14, 16, 18, 20], choices: [familiarAt(1)], traits: familiars(1) }),
  row('Wizard', 2, 'concentration, craft, decipher script, knowledge, profession, spellcraft', 'club, dagger, heavy crossbow, light crossbow, quarterstaff', { summary: 'A scholar who prepares arcane spells from a book.',
    ...casts('Wizard', 'arcane', 'int'), choices: [familiarAt(1), { name: SPECIALTY, levels: [1], options: specialties, optional: true }],
    bonusFeats: [{ levels: FIFTHS, from: ['metamagic', 'item creation', 'Spell Mastery'] }], traits: [{ name: 'Spellbook' }, ...familiars(1), feat('Scribe Scroll', 1),
      ...specialties.map((chosen) => ({ ...giving('Specialist', 1, skilled(2, 'spellcraft', undefined, `learning ${chosen.toLowerCase()}`)), chosen }))] }),

  row('Adept', 2, 'concentration, craft, handle animal, heal, knowledge, profession, spellcraft, survival', SIMPLE, { summary: 'A village spellcaster.', kind: 'npc', ...casts('Adept', 'divine', 'wis'), choices: [familiarAt(2)], traits: familiars(2) }),
  row('Aristocrat', 4, 'appraise, bluff, diplomacy, disguise, forgery, gather information, handle animal, intimidate, knowledge, listen, perform, ride, sense motive, speak language, spot, swim, survival',
    `${MARTIAL}, ${ALL_ARMOR}, tower shields`, { summary: 'A noble, schooled in arms and manners.', kind: 'npc' }),
  row('Commoner', 2, 'climb, craft, handle animal, jump, listen, profession, ride, spot, swim, use rope', '', { summary: 'A farmer or a laborer.',
    kind: 'npc', choices: [{ name: 'Weapon', levels: [1], of: 'weapon', options: SIMPLE_WEAPONS }] }),
  row('Expert', 6, '', `${SIMPLE}, light armor`, { summary: 'A craftsman or a professional.', kind: 'npc', chosenSkills: 10 }),
  row('Warrior', 2, 'climb, handle animal, intimidate, jump, ride, swim', `${MARTIAL}, ${ALL_ARMOR}, tower shields`, { summary: 'A common soldier or guard.', kind: 'npc' }),
];
