import { baseAttack, baseSave, experienceFor, typeProgressions } from '../../../model/tables/progressions';
import { refuse } from '../../../engine/refusal';
import type { Table } from '../../../engine/table';
import type { Creature, LostLevel } from '../../../model/creature';
import type { Spellcasting } from '../../../model/power';
import type { Sheet } from '../../../model/sheet';
import { abilityModifier, hitDiceOf, saves, statNames } from '../../../model/vocabulary';
import { listed, plural } from '../../../model/words';
import { contentFor } from '../../creature/content';
import { chronicle } from '../../creature/injury/life';
import { levelGained } from '../../points/experience';
import { followTables } from '../spells/paper-slots';
import { castsAt } from '../spells/advancement';
import { characterLevel, highestLevel } from './character-level';
import { followFeatures } from './listed-features';
import { setXp } from './progress';
import { classCalled } from '../../creature/classes';
import { objectToLapsed } from '../building/lapses';
import { overrule } from '../../fight/acting';
import { giftsAt } from '../building/gifts';

/** What one level adds to a sheet of totals. */
export type LevelTotals = LostLevel['lost'];

export const castingOf = ({ spellcasting }: Sheet, name: string | null) =>
  spellcasting.find(({ className }) => className.toLowerCase() === name?.toLowerCase());

/** What a level of a class, or a racial Hit Die, most likely gives. */
export function totalsOfLevel(table: Table, creature: Creature, className: string | null, level: number): LevelTotals {
  const { sheet } = creature;
  const known = className === null ? undefined : contentFor(table.rules, creature).classes.get(className);
  const progression = known ?? typeProgressions[sheet.type];
  const step = (at: (level: number) => number) => at(level) - at(level - 1);
  const [fort = 0, ref = 0, will = 0] = saves.map((save) => step((each) => baseSave(progression, save, each)));
  const ownCasting = step((each) => (known && castsAt(known, each) ? Math.floor(each * (known.casting ?? 0)) : 0));
  return {
    hp: Math.max(1, Math.floor(progression.hitDie / 2) + 1 + abilityModifier(sheet.abilities.con)),
    bab: step((each) => baseAttack(progression, each)),
    fort,
    ref,
    will,
    casterLevel: ownCasting || Number(known?.advancesCasting?.includes(level) ?? false),
  };
}

/** The one place where a level changes a sheet's totals, in either direction. */
export function shiftTotals(sheet: Sheet, className: string | null, totals: LevelTotals, direction: 1 | -1): void {
  const casting = castingOf(sheet, className);
  if (casting?.casterLevel !== undefined) casting.casterLevel += direction * totals.casterLevel;
  for (const key of Object.keys(totals) as (keyof LevelTotals)[]) sheet[key] += direction * totals[key];
  for (const blow of [...sheet.attacks, ...sheet.routines.flat()]) blow.bonus += direction * totals.bab;
  if (typeof sheet.grapple === 'number') sheet.grapple += direction * totals.bab;
}

/** The choices made at a level, which a printed sheet does not tell apart from the others. */
export function choicesAt({ rules }: Table, creature: Creature): string[] {
  const { sheet } = creature;
  const { feats, increases } = giftsAt(rules, creature, Math.floor(hitDiceOf(sheet)));
  const counted = (count: number, thing: string) => count > 0 && (count > 1 ? plural(count, thing) : thing);
  return [
    'skill ranks',
    counted(feats, 'feat'),
    counted(increases, 'ability increase'),
    sheet.casterLevel > 0 && 'spells',
  ].filter((choice) => choice !== false);
}

/** A plain copy, to compare with once the sheet has been changed. */
export const copyOfSheet = (table: Table, { sheet }: Creature): Sheet => structuredClone(table.snapshot(sheet));

/** Has a sheet's features and slots follow what has changed since `before`. Returns the spells that are out of reach. */
export function followLevels(table: Table, creature: Creature, before: Sheet): Spellcasting[] {
  followFeatures(table, creature, before);
  return followTables(table, creature, before);
}

function chooseClass(table: Table, creature: Creature): string {
  const { classes } = creature.sheet;
  const pick = (question: string, names: string[], labels = names) => {
    const options = Object.fromEntries(labels.map((label, index) => [`class-${index}`, label]));
    return names[Object.keys(options).indexOf(table.choose(creature, question, options))];
  };
  const own = classes.toReversed();
  const others = contentFor(table.rules, creature)
    .classes.all.filter(({ name }) => !classes.some((each) => each.name.toLowerCase() === name.toLowerCase()))
    .filter(({ forbidden }) => !forbidden)
    .map(({ name }) => name);
  const labels = [...own.map(({ name, level }) => `${name} ${level + 1}`), 'Another class'];
  const names = own.map(({ name }) => name);
  const kept = own.length > 0 ? pick('Which class is the new level in?', names, labels) : undefined;
  return kept ?? (pick('Which new class?', others) as string);
}

const totalNames: Record<keyof LevelTotals, string> = {
  hp: 'Hit points',
  bab: statNames.bab,
  fort: statNames.fort,
  ref: statNames.ref,
  will: statNames.will,
  casterLevel: statNames.casterLevel,
};

/** Proposes each new total for the DM to change, and returns what the answers add. */
function askForTotals(table: Table, creature: Creature, className: string, level: number): LevelTotals {
  const { sheet } = creature;
  const gains = totalsOfLevel(table, creature, className, level);
  // The sheet's caster level is that of its best class, and one that was left blank stays so.
  const isBest = level > 1 && (castingOf(sheet, className)?.casterLevel ?? Infinity) >= sheet.casterLevel;
  const advances = classCalled(table.stats(creature), className)?.advancesCasting;
  if (sheet.casterLevel === 0 || !(isBest || advances)) gains.casterLevel = 0;
  const keys = (Object.keys(gains) as (keyof LevelTotals)[]).filter((key) => key !== 'casterLevel' || gains[key] > 0);
  table.each(keys, (key) => {
    const label = `${totalNames[key]}, up from ${sheet[key]}`;
    gains[key] = table.number(creature, label, sheet[key] + gains[key], { min: sheet[key] }) - sheet[key];
  });
  return gains;
}

/** A level for a character that was entered as totals. Its features and spell slots follow. */
export function gainPaperLevel(table: Table, creature: Creature): void {
  const { sheet } = creature;
  if (creature.life === 'dead') refuse(`${creature.name} is dead, and gains no level.`);
  if (hitDiceOf(sheet) >= 100) refuse('A character has at most 100 levels.');
  const highest = highestLevel(table.rules, creature);
  if (characterLevel(sheet) >= highest) overrule(table, creature, `Levels stop at ${highest} at this table.`);
  const className = chooseClass(table, creature);
  const entry = sheet.classes.find(({ name }) => name === className);
  if (!entry && sheet.classes.length >= 20) refuse('A character has at most 20 classes.');
  objectToLapsed(table, creature, className);
  const level = (entry?.level ?? 0) + 1;
  const gains = askForTotals(table, creature, className, level);
  const before = copyOfSheet(table, creature);
  if (entry) entry.level = level;
  else sheet.classes.push({ name: className, level });
  shiftTotals(sheet, className, gains, 1);
  followLevels(table, creature, before);
  const total = characterLevel(sheet);
  setXp(table, creature, Math.max(creature.xp, experienceFor(total)), `Raised to level ${total}`);
  const reached = `level ${Math.floor(hitDiceOf(sheet))}, as ${className.toLowerCase()}`;
  table.log?.('heal', `${creature.name} reaches ${reached}, and gains ${gains.hp} hp.`);
  const gainsBlow = sheet.routines.length > 0 && Math.ceil(sheet.bab / 5) > Math.max(1, Math.ceil(before.bab / 5));
  const left = [...choicesAt(table, creature), ...(gainsBlow ? ['extra attack'] : [])];
  table.log?.('cue', `Enter the level’s ${listed(left)} on the sheet.`);
  chronicle(table, creature, 'level', `Reached ${reached}`);
  table.rules.fire(levelGained, { table, creature });
}
