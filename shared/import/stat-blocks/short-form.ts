// Creatures as people jot them down, with few labels and in any order: `Bandit: AC 15, 9 hp, club +2 (1d6+1)`.
import { abilities, creatureTypes, sizes } from '../../model/vocabulary';
import { kindPattern } from './blocks';
import type { Fields } from './fields';
import { cleanLine, flat, splitOutside } from './text';

const NUMBER = String.raw`[+-]? ?\d{1,4}\b`;
const labelled = (labels: string, value = NUMBER) =>
  new RegExp(String.raw`\b(?:${labels})\b\.? ?[:=]? ?(${value})`, 'i');
const HP = /\b(?:hp|hit points)\b ?[:=]? ?(?:\d{1,4} ?\/ ?)?(\d{1,4})\b(?!d\d)|\b(\d{1,4}) ?(?:hp|hit points)\b/i;
const AC = labelled('ac|armou?r class', String.raw`\d{1,3}`);
const AC_PARTS = /\(([+-]\d+ (?:armou?r|shield|dex|natural|size|deflection)[^()]*)\)/i;
const ATTACK = /[+-]\d{1,3}(?:\/[+-]?\d{1,3})* ?(?:melee|ranged)?(?: touch)?,? ?\(? ?\d{1,3}d\d/i;
const LISTS = {
  skills: 'skills',
  feats: 'feats',
  specialAttacks: 'sa|special attacks?',
  qualities: 'sq|special(?: qualities)?',
  possessions: 'gear|equipment|possessions',
  languages: 'languages',
};
const DEFENSES =
  /\b(?:dr|sr|damage reduction|spell resistance|fast healing|regeneration|darkvision|low-light|scent|resist|immun|vulnerab)/i;

const isCreature = (text: string) => HP.test(text) && AC.test(text);

/** The fields that its words give, and in `other` whatever is left. */
export function shortFields(block: string): Fields {
  let rest = block.trim();
  function take(pattern: RegExp): string | undefined {
    const match = pattern.exec(rest);
    if (match) rest = rest.replace(pattern, ';');
    return match?.slice(1).find(Boolean);
  }
  const joined = (...parts: [string, string | undefined][]) =>
    parts.flatMap(([label, value]) => (value ? `${label} ${value}` : [])).join(', ') || undefined;
  const nameEnd = rest.search(/[\n:;,]| - |\(?\b(?:cr|ac|hp|init)\b ?[:=]? ?[+-]?\d|\b\d+ ?hp\b/i);
  const name = rest.slice(0, Math.max(0, nameEnd)).replace(/[ (]+$/, '');
  rest = rest.slice(name.length);
  const lists = Object.entries(LISTS).map(([field, labels]) => [
    field,
    take(new RegExp(String.raw`(?<=^|[\n;.] ?)(?:${labels})\b:? ?([^\n;]*)`, 'i')),
  ]);
  const [fort, ref, will] =
    take(labelled('saves?|sv|f/r/w', `${NUMBER} ?/ ?${NUMBER} ?/ ?${NUMBER}`))?.split('/') ?? [];
  const hitDice =
    take(labelled('hd|hit dice', String.raw`\d+(?:d\d+(?: ?[+-] ?\d+)?)?`)) ??
    take(/\b(\d{1,3}) HD\b|(?<=\d|hp) \((\d+d\d+(?:[+-]\d+)?)\)(?<=(?:hp|points)[: ]+\d+ \S+|\d ?hp \S+)/i);
  const touch = take(labelled('touch(?: ac)?', String.raw`\d{1,2}\b(?!d)`));
  const flatFooted = take(labelled('flat[- ]?footed(?: ac)?|flat|ff', String.raw`\d{1,2}\b`));
  const [ac, parts] = [take(AC), take(AC_PARTS)];
  const fields: Fields = {
    ...Object.fromEntries(lists),
    hp: take(HP),
    hitDice,
    armorClass:
      ac && [`${ac}${parts ? ` (${parts})` : ''}`, joined(['touch', touch], ['flat-footed', flatFooted])].join(', '),
    initiative: take(labelled('init|initiative')),
    speed: take(
      labelled(
        'spd|speed|move',
        String.raw`\d+(?: ?(?:ft\.?|feet|'))?(?:, (?:fly|swim|climb|burrow) \d+(?: ?ft\.?)?(?: \(\w+\))?)*`,
      ),
    ),
    baseAttack: take(labelled('base at(?:tac)?k(?: bonus)?|bab')),
    grapple: take(labelled('grp|grapple')),
    rating: take(labelled('cr|challenge rating', String.raw`\d+(?:/\d+)?`)),
    saves: joined(
      ['Fort', take(labelled('fort|fortitude')) ?? fort],
      ['Ref', take(labelled('ref|reflex')) ?? ref],
      ['Will', take(labelled('will')) ?? will],
    ),
    abilities: joined(
      ...abilities.map((each): [string, string | undefined] => [each, take(labelled(each, String.raw`\d{1,3}\b|-`))]),
    ),
  };
  const left = (line: string) =>
    line.replace(
      /^(?:[\s;,.:()-]|\b(?:abilities|saves?|condition none|attacks?|atk|melee|ranged)\b)+|[\s;,.:(-]+$/gi,
      '',
    );
  const pieces = rest
    .split('\n')
    .flatMap((line) =>
      splitOutside(
        line.replace(/(?<=[+-]\d{1,3}),? (\d+d\d+(?: ?[+-] ?\d+)?)/g, ' ($1)').replace(/\(;\)?/g, ';'),
        /[;,]|\. /g,
      ),
    );
  const [attacks, qualities, about, other]: [string[], string[], string[], string[]] = [[], [], [], []];
  for (const piece of pieces.map(left).filter((each) => /\w/.test(each))) {
    if (ATTACK.test(piece)) attacks.push(piece.replace(/ \(\d+ (?:arrows|bolts|bullets)\)/i, ''));
    else if (DEFENSES.test(piece)) qualities.push(piece);
    else (ABOUT.test(piece) ? about : other).push(piece);
  }
  const found: Fields = {
    ...fields,
    header: `${name}\n${identityIn(about.join(' '))}`,
    attack: attacks.join(' or '),
    qualities: [fields.qualities, ...qualities].filter(Boolean).join(', '),
    // A sheet's summary lists the armour that it wears before the parts of its Armor Class.
    ...(parts ? { possessions: [fields.possessions, ...other.filter(isArmor)].filter(Boolean).join(', ') } : {}),
    other: other.filter((each) => !parts || !isArmor(each)).join(', '),
  };
  return Object.fromEntries(Object.entries(found).filter(([, value]) => value));
}

const isArmor = (words: string) => /mail|plate|leather|shield|buckler|shirt|armou?r/i.test(words);

const RACES = /\b(?:human|elf|dwarf|gnome|halfling|orc|goblin|hobgoblin|kobold)\b/i;
const ABOUT = new RegExp(
  String.raw`\b(?:${[...sizes, ...creatureTypes].join('|')}|(?:fe)?male|level \d+|[LNC][GE]|[LC]N)\b|${RACES.source}`,
  'i',
);

/** “Human Fighter Level 4” as a stat block would give it. */
function identityIn(words: string): string {
  const race = RACES.exec(words)?.[0].toLowerCase();
  const size = sizes.find((each) => new RegExp(`\\b${each}\\b`, 'i').test(words));
  const kind =
    race && !words.match(kindPattern)
      ? `${size ?? (/gnome|halfling|^goblin|kobold/.test(race) ? 'Small' : 'Medium')} Humanoid (${race})`
      : '';
  return `${words.replace(/ level (\d)/i, ' $1')}\n${kind}`;
}

/** Each creature's text. One starts at a paragraph or a line from which it takes both hit points and an Armor Class. */
export function shortBlocks(text: string): { lead: string; blocks: string[] } {
  const paragraphs = text
    .split(/\r\n?|\n/)
    .map((line) => flat(cleanLine(line)).slice(0, 2000))
    .join('\n')
    .split(/\n{2,}/);
  const blocks: string[] = [];
  let [lead, open] = ['', ''];
  for (const paragraph of paragraphs) {
    const lines = paragraph.split('\n');
    const pieces =
      lines.filter(isCreature).length > 1
        ? paragraph.split(/\n(?=.*\b(?:ac|armou?r class)\b ?[:=]? ?\d)/i)
        : [paragraph];
    for (const piece of pieces) {
      const hasFigures = HP.test(piece) || AC.test(piece);
      // A name may stand in a paragraph of its own.
      const startsUnnamed =
        /^(?:hp|ac|init|cr|hit points|armou?r class)\b/i.test(piece) ||
        (ABOUT.test(piece.split(/[ ,]/)[0] ?? '') && !RACES.test(piece.split(/[ ,]/)[0] ?? ''));
      if (hasFigures && open && !HP.test(open) && !AC.test(open) && !startsUnnamed) {
        if (blocks.length > 0) blocks.push(`${blocks.pop()}\n${open}`);
        else lead = open;
        open = '';
      }
      open = `${open}\n${piece}`.trim().slice(-6000);
      if (isCreature(open)) [open] = ['', blocks.push(open)];
    }
  }
  if (open && blocks.length > 0) blocks.push(`${blocks.pop()}\n${open}`);
  return { lead, blocks };
}
