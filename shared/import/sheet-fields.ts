/** A sheet's fields as text. The form and the roster's CSV both read and write through this one table. */

import type { Creature } from '../model/creature';
import { growthText, hoardText, possessionsText } from '../model/ecology-text';
import { readGrowth, readHoard } from './ecology-text';
import { namesIn, retyped, typedNames } from '../model/feature-line';
import type { Defenses } from '../model/modifier';
import {
  extentOf,
  maneuverabilities,
  movementModes,
  unusualExtent,
  type Extent,
  type Movement,
} from '../model/movement';
import { feetText, movementText, readFeet, readMovement } from '../model/movement-text';
import type { Sheet } from '../model/sheet';
import { creatureTypes, damageTypes, roles, sizes, type Ability, type CreatureRole } from '../model/vocabulary';
import { figure, reductionText, sentenceCase, signed } from '../model/words';
import { isNone, misread, NONE, readList, readOneOf, readTags, readWhole } from './notation';
import * as notation from './notation';
import * as propose from './proposals';

export type Details = Pick<Creature, 'name' | 'player' | 'role' | 'xp' | 'sheet'>;

interface SheetField {
  label: string;
  write(details: Details): string;
  read(text: string, details: Details, rules?: propose.SheetRules): unknown;
  /** What a blank stands for, given the fields above it in the table. Without `rules` it is only a stand-in. */
  propose?(details: Details, rules?: propose.SheetRules): string;
}

export const roleLabels: Record<CreatureRole, string> = {
  pc: 'Player character',
  npc: 'Named NPC',
  monster: 'Monster or companion',
};

function readRole(text: string): CreatureRole {
  const typed = text.toLowerCase();
  const found = roles.find((role) => role === typed || roleLabels[role].toLowerCase().includes(typed));
  return found ?? misread(`“${text}” is not PC, NPC or companion.`);
}

const short = (text: string, most = 200) => (text.length > most ? misread(`Keep it to ${most} characters.`) : text);

function onSheet<Key extends keyof Sheet>(
  key: Key,
  label: string,
  write: (value: Sheet[Key]) => string,
  read: (text: string) => Sheet[Key],
  proposal?: (sheet: Sheet, rules: propose.SheetRules) => Sheet[Key],
): SheetField {
  return {
    label,
    write: ({ sheet }) => write(sheet[key]),
    read: (text, { sheet }) => (sheet[key] = read(text)),
    propose: proposal && (({ sheet }, rules) => write(rules ? proposal(sheet, rules) : sheet[key])),
  };
}

type Proposal = (sheet: Sheet, rules: propose.SheetRules) => number;
type Total = { [Key in keyof Sheet]-?: Sheet[Key] extends number ? Key : never }[keyof Sheet];
const bonus = (key: Total, label: string, proposal: Proposal) => onSheet(key, label, signed, readWhole, proposal);
const amount = (key: Total, label: string, proposal: Proposal, min?: number) =>
  onSheet(key, label, figure, (text) => readWhole(text, min), proposal);

const commas = (items: readonly string[] = []) => items.join(', ');
const optional = (value?: number | null) => (value === undefined || value === null ? '' : `${value}`);
const readOptional = (text: string) => (text ? readWhole(text, 0) : undefined);

function readFraction(text: string): number {
  const [, parts] = /^1\/([2-9]|10)$/.exec(text) ?? [];
  return parts ? 1 / Number(parts) : readWhole(text, 0, 1000);
}
const writeFraction = (value: number) => (value > 0 && value < 1 ? `1/${Math.round(1 / value)}` : `${value}`);

const score = (ability: Ability): SheetField => ({
  label: sentenceCase(ability),
  write: ({ sheet }) => `${sheet.abilities[ability] ?? NONE}`,
  read: (text, { sheet }) => (sheet.abilities[ability] = isNone(text) ? null : readWhole(text, 0)),
  propose: () => '10',
});

function defense<Key extends keyof Defenses>(
  key: Key,
  label: string,
  write: (value: NonNullable<Defenses[Key]>) => string,
  read: (text: string) => Defenses[Key],
): SheetField {
  return {
    label,
    write: ({ sheet: { defenses } }) => (defenses[key] === undefined ? '' : write(defenses[key])),
    read: (text, { sheet: { defenses } }) => (text ? (defenses[key] = read(text)) : delete defenses[key]),
  };
}

const MOVEMENT_WORDS = new RegExp(
  [...movementModes, ...maneuverabilities, 'land|feet|ft|squares?', "[\\d\\s.,;()']"].join('|'),
  'gi',
);

const speedText = (movement: Movement) =>
  movement.speedMode || movement.otherSpeeds ? movementText(movement) : figure(movement.speed);

const speed: SheetField = {
  label: 'Speed',
  write: ({ sheet }) => speedText(sheet),
  read(text, { sheet }) {
    const unknown = text.replace(MOVEMENT_WORDS, '');
    const movement = (!unknown && readMovement(text)) || misread('Type speeds like 30, fly 60 (good), swim 20.');
    for (const key of ['speedMode', 'otherSpeeds', 'maneuverability'] as const) delete sheet[key];
    Object.assign(sheet, movement);
  },
  propose: ({ sheet }, rules) => speedText(rules ? propose.proposeMovement(sheet, rules) : sheet),
};

/** A blank follows the size. */
const distance = (key: keyof Extent, label: string): SheetField => ({
  label,
  write: ({ sheet }) => (sheet[key] === undefined ? '' : feetText(sheet[key])),
  read(text, { sheet }) {
    const feet = (/^[\d½]/.test(text) ? readFeet(text) : undefined) ?? misread('Type a number of feet, like 10.');
    delete sheet[key];
    Object.assign(sheet, unusualExtent(sheet, { [key]: feet }));
  },
  propose: ({ sheet: { size, type } }) => feetText(extentOf({ size, type })[key]),
});

// prettier-ignore
const sheetFields = {
  name: { label: 'Name', write: ({ name }) => name, read: (text, details) => (details.name = short(text) || misread('Type a name.')) },
  player: { label: 'Player', write: ({ player }) => player, read: (text, details) => (details.player = short(text)) },
  role: { label: 'Role', write: ({ role }) => roleLabels[role], read: (text, details) => (details.role = readRole(text)), propose: () => roleLabels.pc },
  race: onSheet('race', 'Race', String, short),
  classes: onSheet('classes', 'Classes and levels', notation.writeClasses, notation.readClasses),
  size: onSheet('size', 'Size', String, (text) => readOneOf(text, sizes), propose.proposeSize),
  type: onSheet('type', 'Type', String, (text) => readOneOf(text, creatureTypes), () => 'Humanoid'),
  subtypes: onSheet('subtypes', 'Subtypes', commas, readTags),
  alignment: onSheet('alignment', 'Alignment', String, short),
  racialHitDice: onSheet('racialHitDice', 'Racial Hit Dice', writeFraction, readFraction, () => 0),
  levelAdjustment: amount('levelAdjustment', 'Level adjustment', () => 0, 0),
  cr: onSheet('cr', 'Challenge Rating', (cr) => (cr === null ? '' : writeFraction(cr)), (text) => (text ? readFraction(text) : null)),
  str: score('str'), dex: score('dex'), con: score('con'), int: score('int'), wis: score('wis'), cha: score('cha'),
  feats: onSheet('feats', 'Feats', commas, (text) => readList(text).map((feat) => short(feat))),
  features: { label: 'Features', write: ({ sheet }) => commas(typedNames(sheet.features)), read: (text, { sheet }) => (sheet.features = retyped(namesIn(text).map((name) => short(name)), sheet.features)) },
  maxDex: onSheet('maxDex', 'Max Dex bonus', optional, readOptional),
  hp: amount('hp', 'Hit points', propose.proposeHp, 1),
  ac: amount('ac', 'AC', propose.proposeAc),
  touch: amount('touch', 'Touch', propose.proposeTouch),
  flatFooted: amount('flatFooted', 'Flat-footed', propose.proposeFlatFooted),
  fort: bonus('fort', 'Fort', (sheet, rules) => propose.proposeSave(sheet, 'fort', rules)),
  ref: bonus('ref', 'Ref', (sheet, rules) => propose.proposeSave(sheet, 'ref', rules)),
  will: bonus('will', 'Will', (sheet, rules) => propose.proposeSave(sheet, 'will', rules)),
  initiative: bonus('initiative', 'Initiative', propose.proposeInitiative),
  bab: bonus('bab', 'Base attack', propose.proposeBab),
  grapple: onSheet('grapple', 'Grapple', (total) => (total === null ? NONE : optional(total)), (text) => (isNone(text) ? null : text ? readWhole(text) : undefined)),
  speed,
  space: distance('space', 'Space'),
  reach: distance('reach', 'Reach'),
  casterLevel: amount('casterLevel', 'Caster level', propose.proposeCasterLevel, 0),
  xp: { label: 'XP', write: ({ xp }) => `${xp}`, read: (text, details) => (details.xp = readWhole(text, 0, 1e9)), propose: ({ sheet }) => `${propose.proposeXp(sheet)}` },
  skills: onSheet('skills', 'Skills', notation.writeSkills, (text) => Object.fromEntries(notation.readNumbered(text, 'Spot +5'))),
  languages: onSheet('languages', 'Languages', commas, (text) => (text ? readList(text) : undefined)),
  reduction: defense('reduction', 'Damage reduction', (all) => commas(all.map(reductionText)), (text) => readList(text).map(notation.readReduction)),
  resistances: defense('resistances', 'Resistances', (all) => commas(Object.entries(all).map((pair) => pair.join(' '))), (text) =>
    Object.fromEntries(notation.readNumbered(text, 'fire 10', 0).map(([type, points]) => [readOneOf(type, damageTypes), points]))),
  immunities: defense('immunities', 'Immunities', commas, readTags),
  vulnerabilities: defense('vulnerabilities', 'Vulnerabilities', commas, readTags),
  spellResistance: defense('spellResistance', 'Spell resistance', String, readOptional),
  fastHealing: defense('fastHealing', 'Fast healing', String, readOptional),
  regeneration: defense('regeneration', 'Regeneration', reductionText, notation.readReduction),
  missChance: defense('missChance', 'Miss chance', (chance) => `${chance}%`, (text) => readWhole(text.replace(/\s*%$/, ''), 0, 100)),
  notes: onSheet('notes', 'Notes', String, String),
} satisfies Record<string, SheetField>;

function readHitDice(text: string): string {
  const dice = text
    .replace(/\(\d+ ?hp\)|\s/gi, '')
    .replace(/[−–]/g, '-')
    .toLowerCase();
  return /\dd\d/.test(dice) ? notation.readDice(dice) : misread('Type them as dice, such as 7d12+14.');
}

const orAbsent =
  <Value>(read: (text: string) => Value) =>
  (text: string) =>
    text ? read(text) : undefined;

/** The lines that only a stat block has. A roster's CSV has no columns for them. */
// prettier-ignore
const blockFields = {
  hpDice: onSheet('hpDice', 'Hit Dice', (dice = '') => dice, orAbsent(readHitDice)),
  organization: onSheet('organization', 'Organization', (text = '') => text, orAbsent(short)),
  treasure: onSheet('treasure', 'Treasure', (hoard) => (hoard ? hoardText(hoard) : ''), orAbsent(readHoard)),
  advancement: onSheet('advancement', 'Advancement', (growth) => (growth ? growthText(growth) : ''), orAbsent(readGrowth)),
  possessions: { label: 'Possessions', write: ({ sheet }) => possessionsText(sheet.possessions), read: (text, { sheet }, rules) => (sheet.possessions = text ? rules?.possessions(text, sheet.possessions) : undefined) },
} satisfies Record<string, SheetField>;

const allFields = { ...sheetFields, ...blockFields };
export type FieldKey = keyof typeof allFields;
export const fieldKeys = Object.keys(allFields) as FieldKey[];
export const rosterKeys = Object.keys(sheetFields) as FieldKey[];
export const fieldOf = (key: FieldKey): SheetField => allFields[key];
