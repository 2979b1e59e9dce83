import type { Feat, Prerequisites } from '../../model/content';
import { featureId, featuresFrom } from '../../model/feature-text';
import { modifierParts, type ModifierRecipe } from '../../model/passive-features';
import { skillTitle } from '../../model/tables/skills';
import { plus, skilled, words } from '../characters/notation';
import { combatFeats } from './combat';

type More = Partial<Feat> & { modifiers?: ModifierRecipe[] };

const general = (
  name: string,
  summary: string,
  prerequisites?: Prerequisites,
  { modifiers, ...more }: More = {},
): Feat => ({
  name,
  summary,
  features: [{ id: featureId(name), ...(modifiers && { parts: modifierParts(modifiers) }) }],
  ...(prerequisites && { prerequisites }),
  ...more,
});
const inGroup =
  (group: string): typeof general =>
  (name, summary, prerequisites, more) =>
    general(name, summary, prerequisites, { groups: [group], ...more });
const fighter = inGroup('fighter');

const knack = (name: string, skills: string) =>
  general(name, `+2 on ${words(skills).map(skillTitle).join(' and ')}.`, undefined, { modifiers: skilled(2, skills) });
const crafting = (name: string, casterLevel: number, what: string) =>
  inGroup('item creation')(name, `Makes ${what}.`, { casterLevel });
const metamagic = (name: string, summary: string) => inGroup('metamagic')(`${name} Spell`, summary);
const withWeapon = (amount: number, stat: 'attack' | 'damage'): More => ({
  choice: 'weapon',
  modifiers: plus(amount, stat, undefined, 'with {choice}'),
});
const oneWeapon: Partial<Feat> = { choice: 'weapon', proficiencies: ['{choice}'] };

const after = (feats: string, more: Prerequisites = {}): Prerequisites => ({ feats: words(feats), ...more });
const dex = (score: number, bab?: number): Prerequisites => ({ abilities: { dex: score }, ...(bab && { bab }) });
const fighterLevel = (level: number, feats: string) => after(feats, { classLevels: { Fighter: level } });
const turning = { features: featuresFrom('turn or rebuke undead') };
const none = undefined;

// prettier-ignore
export const feats: Feat[] = [
  knack('Acrobatic', 'jump, tumble'), knack('Agile', 'balance, escape artist'), knack('Alertness', 'listen, spot'),
  knack('Animal Affinity', 'handle animal, ride'), knack('Athletic', 'climb, swim'), knack('Deceitful', 'disguise, forgery'),
  knack('Deft Hands', 'sleight of hand, use rope'), knack('Diligent', 'appraise, decipher script'), knack('Investigator', 'gather information, search'),
  knack('Magical Aptitude', 'spellcraft, use magic device'), knack('Negotiator', 'diplomacy, sense motive'), knack('Nimble Fingers', 'disable device, open lock'),
  knack('Persuasive', 'bluff, intimidate'), knack('Self-Sufficient', 'heal, survival'), knack('Stealthy', 'hide, move silently'),
  general('Skill Focus', '+3 on one skill.', none, { choice: 'skill', modifiers: skilled(3, '{choice}') }),
  general('Great Fortitude', '+2 Fortitude.', none, { modifiers: plus(2, 'fort') }),
  general('Lightning Reflexes', '+2 Reflex.', none, { modifiers: plus(2, 'ref') }),
  general('Iron Will', '+2 Will.', none, { modifiers: plus(2, 'will') }),
  general('Toughness', '+3 hit points.', none, { stacks: true, modifiers: plus(3, 'hp') }),
  general('Endurance', '+4 against hunger, thirst, weather and long effort.', none, { modifiers: plus(4, 'fort', none, 'endurance') }),
  general('Diehard', 'Stable and able to act below 0 hit points.', after('Endurance')),
  general('Run', 'Runs at five times its speed, and +4 on a running jump.', none, { modifiers: skilled(4, 'jump', none, 'running') }),
  general('Track', 'Follows tracks with Survival.'),
  general('Leadership', 'Draws a cohort and followers.', { level: 6 }),
  general('Armor Proficiency (Light)', 'Fights in light armor without penalty.', none, { proficiencies: ['light armor'] }),
  general('Armor Proficiency (Medium)', 'Fights in medium armor without penalty.', { features: featuresFrom('light armor') }, { proficiencies: ['medium armor'] }),
  general('Armor Proficiency (Heavy)', 'Fights in heavy armor without penalty.', { features: featuresFrom('light armor', 'medium armor') }, { proficiencies: ['heavy armor'] }),
  general('Shield Proficiency', 'Fights with a shield without penalty.', none, { proficiencies: ['shields'] }),
  general('Tower Shield Proficiency', 'Fights with a tower shield at only its own penalty.', { features: featuresFrom('shields') }, { proficiencies: ['tower shields'] }),
  general('Simple Weapon Proficiency', 'No −4 with simple weapons.', none, { proficiencies: ['simple weapons'] }),
  general('Martial Weapon Proficiency', 'No −4 with one martial weapon.', none, oneWeapon),
  fighter('Exotic Weapon Proficiency', 'No −4 with one exotic weapon.', { bab: 1 }, oneWeapon),

  general('Augment Summoning', 'Summoned creatures have +4 Strength and Constitution.', after('Spell Focus (conjuration)')),
  general('Combat Casting', '+4 on Concentration to cast defensively or in a grapple.', none, { modifiers: skilled(4, 'concentration', none, 'defensively') }),
  general('Eschew Materials', 'Needs no components that cost 1 gp or less.'),
  general('Extra Turning', 'Four more turnings a day.', turning, { stacks: true }),
  general('Improved Turning', 'Turns as if a level higher.', turning),
  general('Improved Counterspell', 'Counters with any higher spell of the same school.'),
  general('Improved Familiar', 'A wider choice of familiars.', { features: featuresFrom('summon familiar') }),
  general('Natural Spell', 'Casts while in wild shape.', { abilities: { wis: 13 }, features: featuresFrom('wild shape') }),
  general('Spell Focus', '+1 to the DCs of one school.', none, { choice: 'school' }),
  general('Greater Spell Focus', 'Another +1 to the DCs of one school.', after('Spell Focus'), { choice: 'school' }),
  general('Spell Mastery', 'Prepares some spells with no spellbook.', { classLevels: { Wizard: 1 } }, { stacks: true }),
  general('Spell Penetration', '+2 against spell resistance.'),
  general('Greater Spell Penetration', 'Another +2 against spell resistance.', after('Spell Penetration')),
  crafting('Scribe Scroll', 1, 'scrolls'), crafting('Brew Potion', 3, 'potions'), crafting('Craft Wondrous Item', 3, 'wondrous items'),
  crafting('Craft Magic Arms and Armor', 5, 'magic weapons, armor and shields'), crafting('Craft Wand', 5, 'wands'),
  crafting('Craft Rod', 9, 'rods'), crafting('Craft Staff', 12, 'staffs'), crafting('Forge Ring', 12, 'rings'),
  metamagic('Empower', 'Half as much again, two levels higher.'), metamagic('Enlarge', 'Twice the range, a level higher.'),
  metamagic('Extend', 'Twice the duration, a level higher.'), metamagic('Heighten', 'Cast as a spell of a higher level.'),
  metamagic('Maximize', 'Every die at its highest, three levels higher.'), metamagic('Quicken', 'A free action, four levels higher.'),
  metamagic('Silent', 'No words, a level higher.'), metamagic('Still', 'No gestures, a level higher.'), metamagic('Widen', 'Twice the area’s measure, three levels higher.'),

  ...combatFeats.map(({ feat }) => feat),
  fighter('Spring Attack', 'Moves before and after a melee attack.', after('Dodge, Mobility', dex(13, 4))),
  fighter('Improved Critical', 'Doubles one weapon’s threat range.', { bab: 8 }, { choice: 'weapon' }),
  fighter('Improved Initiative', '+4 initiative.', none, { modifiers: plus(4, 'initiative') }),
  fighter('Improved Shield Bash', 'Keeps the shield’s AC while bashing.', { features: featuresFrom('shields') }),
  fighter('Snatch Arrows', 'Catches a missile that it would deflect.', after('Deflect Arrows, Improved Unarmed Strike', dex(15))),
  fighter('Stunning Fist', 'An unarmed hit can stun for a round.', after('Improved Unarmed Strike', { abilities: { dex: 13, wis: 13 }, bab: 8 })),
  fighter('Ride-by Attack', 'Rides on after a charge.', after('Mounted Combat', { skills: { ride: 1 } })),
  fighter('Far Shot', 'Longer range increments.', after('Point Blank Shot')),
  fighter('Shot on the Run', 'Moves before and after a ranged attack.', after('Dodge, Mobility, Point Blank Shot', dex(13, 4))),
  fighter('Quick Draw', 'Draws a weapon as a free action.', { bab: 1 }),
  fighter('Rapid Reload', 'Reloads one kind of crossbow faster.', none, { choice: 'weapon' }),
  fighter('Two-Weapon Fighting', 'Smaller penalties with two weapons.', dex(15)),
  fighter('Improved Two-Weapon Fighting', 'A second off-hand attack.', after('Two-Weapon Fighting', dex(17, 6))),
  fighter('Greater Two-Weapon Fighting', 'A third off-hand attack.', after('Improved Two-Weapon Fighting, Two-Weapon Fighting', dex(19, 11))),
  fighter('Weapon Finesse', 'Dexterity to hit with light weapons, rapiers, whips and spiked chains.', { bab: 1 }),
  fighter('Weapon Focus', '+1 to hit with one weapon.', { bab: 1 }, withWeapon(1, 'attack')),
  fighter('Greater Weapon Focus', 'Another +1 to hit with one weapon.', fighterLevel(8, 'Weapon Focus'), withWeapon(1, 'attack')),
  fighter('Weapon Specialization', '+2 damage with one weapon.', fighterLevel(4, 'Weapon Focus'), withWeapon(2, 'damage')),
  fighter('Greater Weapon Specialization', 'Another +2 damage with one weapon.', fighterLevel(12, 'Greater Weapon Focus, Weapon Focus, Weapon Specialization'), withWeapon(2, 'damage')),
];
