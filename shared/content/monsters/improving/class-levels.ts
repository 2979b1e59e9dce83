// Levels in a character class, on a sheet of totals.
import { range } from 'es-toolkit';
import type { Ruleset } from '../../../engine/ruleset';
import type { CharacterClass } from '../../../model/content';
import type { Sheet } from '../../../model/sheet';
import { rowAt } from '../../../model/tables/spell-tables';
import { hitDiceOf, type Ability } from '../../../model/vocabulary';
import { castingByTheBook, tablesOf } from '../../../rules/character/spells/slots';
import { contentFor } from '../../../rules/creature/content';
import { freshCreature } from '../../../rules/creature/new-creature';
import { careerOf, featsWith, traitsOf } from '../../../rules/creature/statistics/granted';
import { withChanges } from '../following';
import { domainsIn, spellsInForce, withDomainSpells } from './domains';
import { withDice } from './dice';
import { progressed, racialProgression } from './hit-dice';
import { unrankedBonus } from '../reshape';
import { favoriteSpells, filledSpells } from './spells';

export const asMonster = (sheet: Sheet) => freshCreature('', { name: '', role: 'monster', side: 'foe', sheet });

export const levelsIn = ({ classes }: Sheet, { name }: CharacterClass): number =>
  classes.find((each) => each.name === name)?.level ?? 0;

/** It has one Hit Die or less, which its first class level takes the place of. */
export const givesWayToClass = (sheet: Sheet, rules: Ruleset): boolean =>
  hitDiceOf(sheet) <= 1 && sheet.classes.every(({ name }) => contentFor(rules, null).classes.get(name)?.kind === 'npc');

/** The sheet without what its one Hit Die gave it: attack bonus, saves, feat, skill ranks and hit points. */
export function withoutHitDie(sheet: Sheet, rules: Ruleset): Sheet {
  const progression =
    contentFor(rules, null).classes.get(sheet.classes[0]?.name ?? '') ?? racialProgression(sheet, rules);
  const from = hitDiceOf(sheet);
  const bare = withChanges(
    sheet,
    { feats: sheet.racial?.feats ?? [], ...progressed(sheet, progression, from, 0) },
    rules,
  );
  const skills = Object.keys(sheet.racial?.skills ?? {}).map((skill) => [skill, unrankedBonus(sheet, skill)]);
  return { ...bare, classes: [], racialHitDice: 0, hp: 0, hpDice: '0', skills: Object.fromEntries(skills) };
}

/** Its Hit Dice, attack bonus, saves and class features. */
export function withLevels(sheet: Sheet, characterClass: CharacterClass, count: number, rules: Ruleset): Sheet {
  const { name, hitDie } = characterClass;
  const from = levelsIn(sheet, characterClass);
  const level = from + count;
  const classes =
    from > 0
      ? sheet.classes.map((each) => (each.name === name ? { name, level } : each))
      : [...sheet.classes, { name, level }];
  const content = contentFor(rules, asMonster(sheet));
  const feats = featsWith(sheet, traitsOf(careerOf({ ...sheet, classes }, undefined, content), content));
  const sides = sheet.type === 'Undead' && sheet.subtypes.some((each) => each.startsWith('augmented')) ? 12 : hitDie;
  return withChanges(
    withDice(sheet, { from, to: level, sides }),
    { classes, feats, ...progressed(sheet, characterClass, from, level) },
    rules,
  );
}

export const bonusFeatSlots = ({ bonusFeats }: CharacterClass, from: number, to: number): string[][] =>
  range(from + 1, to + 1).flatMap((level) =>
    bonusFeats.filter(({ levels, chosen }) => levels.includes(level) && !chosen).map((slot) => slot.from),
  );

/** The levels at which it casts as this class by its nature, which its levels in the class add to. */
export function innateLevels(sheet: Sheet, characterClass: CharacterClass): number {
  const casting = sheet.spellcasting.find(({ className }) => className === characterClass.name);
  return casting ? Math.max(0, (casting.casterLevel ?? sheet.casterLevel) - levelsIn(sheet, characterClass)) : 0;
}

/** Slots and spells for its levels in a class, and for `innate` more. */
export function withSpells(sheet: Sheet, characterClass: CharacterClass, innate: number, rules: Ruleset): Sheet {
  const { name, spellList = name } = characterClass;
  const level = levelsIn(sheet, characterClass) + innate;
  const [book] = castingByTheBook(rules, asMonster(sheet), { classes: [{ name, level }], abilities: sheet.abilities });
  if (!book || book.slots.length === 0) return sheet;
  const { known } = tablesOf(characterClass);
  const listed = (spellLevel: number) =>
    spellsInForce(rules).flatMap((spell) => (spell.levels[spellList] === spellLevel ? spell.name : []));
  const wishes = (spellLevel: number) => favoriteSpells(spellList, sheet.type)[spellLevel] ?? listed(spellLevel);
  const held = sheet.spellcasting.find(({ className }) => className === name);
  const spells = filledSpells(
    withDomainSpells(held?.spells ?? [], characterClass.domains ? domainsIn(sheet, rules) : [], book.slots, rules),
    known ? rowAt(known, level).slice(0, book.slots.length) : book.slots,
    wishes,
    !known,
  );
  const { className, ability, casterLevel, slots } = book;
  const keepsOwn = sheet.spellLike.length > 0 && sheet.casterLevel > 0;
  return {
    ...sheet,
    spellcasting: [
      ...sheet.spellcasting.filter((each) => each !== held),
      { className, ability, casterLevel, slots, spells },
    ],
    casterLevel: keepsOwn ? sheet.casterLevel : Math.max(sheet.casterLevel, casterLevel),
  };
}

export const scoreArrays = { elite: [15, 14, 13, 12, 10, 8], nonelite: [13, 12, 11, 10, 9, 8] };

/** Its spells or its psionic powers are what the class is for. */
export const livesByMagic = ({ casting, manifesting }: CharacterClass): boolean =>
  casting === 1 || !!manifesting?.highest.includes(9);

/** The scores that matter to a class, the most first. */
export function prioritiesOf(characterClass: CharacterClass): Ability[] {
  const { attack, skillPoints, goodSaves, manifesting } = characterClass;
  const castingAbility = characterClass.castingAbility ?? manifesting?.ability;
  const first: Ability[] =
    livesByMagic(characterClass) && castingAbility
      ? [castingAbility, 'con', 'dex']
      : attack === 1 || manifesting
        ? castingAbility
          ? ['str', 'con', castingAbility]
          : ['str', 'con', 'dex']
        : goodSaves.length === 3
          ? ['wis', 'str', 'dex']
          : skillPoints >= 6
            ? ['dex', 'con', 'int']
            : ['con', 'str', 'dex'];
  return [...new Set<Ability>([...first, 'dex', 'wis', 'int', 'str', 'cha'])];
}

// prettier-ignore
export const usefulSkills = ['spot', 'listen', 'hide', 'move silently', 'tumble', 'intimidate', 'survival', 'bluff', 'sense motive', 'search', 'climb', 'jump', 'diplomacy', 'ride', 'swim'];

/** Its class skills, the most useful to a foe first. */
export function skillsOfClass({ classSkills, casting, manifesting }: CharacterClass): string[] {
  const own = classSkills
    .map((skill) => (skill === 'knowledge' ? 'knowledge (arcana)' : skill))
    .filter((skill) => !/^(craft|profession|speak language)$/.test(skill));
  const first = [...(casting === 1 || manifesting ? ['concentration', 'spellcraft', 'psicraft'] : []), ...usefulSkills];
  return own.length === 0 ? usefulSkills : [...new Set([...first.filter((skill) => own.includes(skill)), ...own])];
}

/** Whether a class plays to what the creature is good at already. An NPC class never does. */
export function isAssociated(sheet: Sheet, characterClass: CharacterClass): boolean {
  const { kind, attack, casting, classSkills, skillPoints, name } = characterClass;
  if (kind === 'npc') return false;
  if (levelsIn(sheet, characterClass) > 0 || kind === 'prestige') return true;
  if (casting === 1) return sheet.spellcasting.some(({ className }) => className === name);
  const isStealthy = Math.max(sheet.skills.hide ?? 0, sheet.skills['move silently'] ?? 0) >= hitDiceOf(sheet) + 4;
  if (isStealthy && skillPoints >= 6 && classSkills.includes('hide')) return true;
  return (
    attack === 1 &&
    sheet.spellcasting.length === 0 &&
    sheet.attacks.some(({ damage, touch }) => damage !== null && !touch)
  );
}

/** Half a point for each level that is not associated, until there are as many as its own Hit Dice. */
export function crFromLevels(sheet: Sheet, { kind }: CharacterClass, count: number, associated: boolean): number {
  const halves = associated ? 0 : kind === 'npc' ? count : Math.min(count, Math.floor(sheet.racialHitDice));
  return Math.floor(halves / 2) + count - halves;
}
