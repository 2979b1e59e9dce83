import { refuse } from '../../engine/refusal';
import { abilities, type Ability } from '../../model/vocabulary';
import { byAbility } from '../../rules/character/building/steps';
import type { CharacterRecord, Thing } from './record';

const ENTITIES: Record<string, string> = {
  nl: '\n',
  lf: '\n',
  cr: '',
  colon: ':',
  pipe: '|',
  lbracket: '[',
  rbracket: ']',
  amp: '&',
};
const decoded = (text: string) =>
  text.replace(/&(nl|lf|cr|colon|pipe|lbracket|rbracket|amp);/g, (_, name: string) => ENTITIES[name] ?? '').trim();

/** `TAG:value|TAG:value|GROUP:[TAG:value|…]`. The tags inside a group are read with the rest, in order. */
class Line {
  readonly pairs: [tag: string, value: string][];

  constructor(
    text: string,
    readonly place: number,
  ) {
    this.pairs = text.split(/[|[\]]/).flatMap((part) => {
      const [, tag, value = ''] = /^\s*(\w+)\s*:(.*)/.exec(part) ?? [];
      return tag ? [[tag.toUpperCase(), decoded(value)]] : [];
    });
  }

  get tag(): string | undefined {
    return this.pairs[0]?.[0];
  }

  get value(): string {
    return this.pairs[0]?.[1] ?? '';
  }

  all(tag: string): string[] {
    return this.pairs.flatMap(([each, value]) => (each === tag ? value : []));
  }

  text(tag: string): string {
    return this.all(tag)[0] ?? '';
  }

  number(tag: string, text = this.text(tag)): number {
    if (!/^[-+]?\d+(\.\d+)?(E-?\d+)?$/.test(text))
      refuse(`Line ${this.place}: ${tag} should be a number, but is ${text ? `“${text.slice(0, 40)}”` : 'missing'}.`);
    return Number(text);
  }

  optional(tag: string): number | undefined {
    return this.text(tag) ? this.number(tag) : undefined;
  }
}

type Tagged = (tag: string) => Line[];

function levelsOf(tagged: Tagged): CharacterRecord['levels'] {
  const levels = tagged('CLASSABILITIESLEVEL').map((line) => {
    const raised = [...line.all('PRESTAT'), ...line.all('POSTSTAT')].map((each) => each.toLowerCase());
    return {
      className: line.value.replace(/\s*=.*/, ''),
      hitPoints: Math.max(1, line.number('HITPOINTS')),
      ability: abilities.find((ability) => raised.includes(`${ability}=1`)),
    };
  });
  for (const line of tagged('CLASS')) {
    const found = levels.filter(({ className }) => className === line.value).length;
    if (found !== line.number('LEVEL'))
      refuse(
        `Line ${line.place} gives ${line.text('LEVEL')} levels of ${line.value}, but the file records ${found}. It may be cut short.`,
      );
  }
  return levels;
}

function ranksOf(line: Line): CharacterRecord['ranks'] {
  const classes = line.all('CLASS');
  return line.all('RANKS').map((ranks, at) => ({
    skill: line.value.toLowerCase(),
    ranks: line.number('RANKS', ranks),
    className: classes[at],
  }));
}

const isFeat = (line: Line) => line.text('CATEGORY').toUpperCase() === 'FEAT';

/** Before version 5.12 a feat had a line of its own kind. What it applies to is listed once for each time it was taken. */
const featsOf = (tagged: Tagged): CharacterRecord['feats'] =>
  [...tagged('FEAT'), ...tagged('ABILITY').filter((line) => isFeat(line) && line.text('TYPE') === 'NORMAL')].flatMap(
    (line) =>
      line
        .all('APPLIEDTO')
        .join()
        .split(',')
        .map((choice) => ({ name: line.text('KEY') || line.value, choice: choice.trim().toLowerCase() || undefined })),
  );

/** A template that another one brought, which is listed again by itself, is part of that one. A tilde marks PCGen's bookkeeping. */
function templatesOf(tagged: Tagged): string[] {
  const names = tagged('TEMPLATESAPPLIED').map((line) => line.all('NAME'));
  const brought = names.flatMap((all) => all.slice(1));
  return names.flatMap(([name]) => (name && !name.includes('~') && !brought.includes(name) ? name : []));
}

const COINS: Record<string, number> = { copper: 1, silver: 10, gold: 100, platinum: 1000 };
const coinValue = ({ name }: Thing) => COINS[/^Coin \((\w+)\)$/i.exec(name)?.[1]?.toLowerCase() ?? ''] ?? 0;

/** Where each thing is in the set that is in use. What is in a container has a longer id, and is not equipped. */
function placesOf(tagged: Tagged): Map<string, string> {
  const set = tagged('CALCEQUIPSET')[0]?.value ?? '0.1';
  const inSet = tagged('EQUIPSET').filter((line) => line.text('ID').replace(/\.\d+$/, '') === set);
  return new Map(inSet.map((line) => [line.text('VALUE'), line.value]));
}

const PLAIN_MODIFIERS = /^(MWORK|PLUS\d|BOWSTR|STEEL$|WOOD$|LEATHER$|CLOTH$)/i;

function thingOf(line: Line, place = ''): Thing {
  const modifiers = /EQMOD=([^$]*)/.exec(line.text('DATA'))?.[1]?.split('.') ?? [];
  const figure = (pattern: RegExp) =>
    Number(modifiers.map((each) => pattern.exec(each)?.[1]).find(Boolean)) || undefined;
  return {
    name: line.value,
    base: line.text('BASEITEM') || undefined,
    quantity: Math.max(1, Math.round(line.optional('QUANTITY') ?? 1)),
    equipped: !/^$|carried/i.test(place),
    place: place === 'Carried' ? 'to hand' : place === 'Not Carried' ? 'left behind' : undefined,
    hand: /secondary/i.test(place) ? 'off' : /both/i.test(place) ? 'both' : undefined,
    weight: line.optional('WT'),
    price: line.optional('COST'),
    masterwork: modifiers.some((each) => /^MWORK/i.test(each)) || undefined,
    enhancement: figure(/^PLUS(\d+)/i),
    rating: figure(/^BOWSTR\|\+?(\d+)/i),
    extras: modifiers.filter((each) => !PLAIN_MODIFIERS.test(each)),
  };
}

const NOTES = ['CHARACTERBIO', 'CHARACTERDESC', 'CHARACTERCOMP', 'CHARACTERASSET', 'CHARACTERMAGIC'];
const DETAILS = { GENDER: 'Gender', AGE: 'Age', HEIGHT: 'Height (in.)', WEIGHT: 'Weight (lb.)', DEITY: 'Deity' };

export const isPcgen = (text: string): boolean => /^[ \t\uFEFF]*(PCGVERSION|CHARACTERNAME)\s*:/im.test(text);

/** A `.pcg` file of version 2. Throws a `Refusal` that names the line. */
export function readPcgen(text: string): CharacterRecord {
  const lines = text.split(/\r\n?|\n/).flatMap((line, at) => (/^\s*#/.test(line) ? [] : new Line(line, at + 1)));
  const tagged: Tagged = (tag) => lines.filter((line) => line.tag === tag);
  const first = (tag: string) => tagged(tag)[0]?.value ?? '';
  const amount = (tag: string) => tagged(tag)[0]?.optional(tag) ?? 0;
  const score = (ability: Ability) =>
    tagged('STAT')
      .find((line) => line.value.toLowerCase() === ability)
      ?.number('SCORE') ?? refuse(`The file has no line for ${ability.toUpperCase()}. It may be cut short.`);
  if (tagged('CHARACTERNAME').length > 1) refuse('The file holds more than one character. Import one at a time.');
  const places = placesOf(tagged);
  const things = tagged('EQUIPNAME')
    // Claws and the like are listed as equipment, and come here from the race.
    .filter(({ value }) => !value.includes('(Natural/'))
    .map((line) => thingOf(line, places.get(line.value)));
  const mode = first('GAMEMODE');
  return {
    name: first('CHARACTERNAME'),
    player: first('PLAYERNAME'),
    xp: amount('EXPERIENCE'),
    scores: byAbility(score),
    race: first('RACE'),
    templates: templatesOf(tagged),
    alignment: first('ALIGN').replace('TN', 'N'),
    languages: tagged('LANGUAGE').flatMap((line) => line.all('LANGUAGE')),
    levels: levelsOf(tagged),
    ranks: tagged('SKILL').flatMap(ranksOf),
    feats: featsOf(tagged),
    domains: tagged('DOMAIN').map(({ value }) => value),
    things: things.filter((thing) => !coinValue(thing)),
    copper: things.reduce((sum, thing) => sum + coinValue(thing) * thing.quantity, Math.round(amount('MONEY') * 100)),
    spells: tagged('SPELLNAME').map((line) => ({
      className: line.text('CLASS'),
      name: line.value,
      level: line.number('SPELLLEVEL'),
      prepared: /known|book/i.test(line.text('BOOK')) ? 0 : (line.optional('TIMES') ?? 1),
    })),
    unread: [
      ...(mode && !/^3\.?5e/i.test(mode) ? [`Made for the game mode ${mode}, not 3.5`] : []),
      ...tagged('CLASS').flatMap((line) =>
        line.all('SUBCLASS').flatMap((name) => (name === 'None' ? [] : `${line.value}: ${name}`)),
      ),
      ...tagged('ABILITY').flatMap((line) =>
        isFeat(line) ? [] : [`${line.value}: ${line.text('KEY')}`, ...line.all('APPLIEDTO')].filter(Boolean).join(', '),
      ),
      ...tagged('VFEAT').map(({ value }) => `Granted feat: ${value}`),
      ...tagged('FOLLOWER').map(({ value }) => `Follower: ${value}`),
    ],
    notes: [
      Object.entries(DETAILS)
        .flatMap(([tag, label]) => (['', '0'].includes(first(tag)) ? [] : `${label}: ${first(tag)}.`))
        .join(' '),
      ...NOTES.map(first),
      ...tagged('NOTE').map((line) => `${line.value}: ${line.text('VALUE')}`),
    ],
  };
}
