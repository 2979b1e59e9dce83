import * as builders from '../../content/monsters/special-attacks';
import type { Symptom } from '../../model/affliction';
import type { Area, Outcome, Power } from '../../model/power';
import type { Sheet } from '../../model/sheet';
import { abilities, abilityModifier, type Ability } from '../../model/vocabulary';
import { sentenceCase } from '../../model/words';
import { areaIn, rangeIn } from '../power-extent';
import { originIn } from './descriptions';
import * as phrases from './phrases';
import { DICE, type Loss } from './phrases';
import type { Reading } from './reading';
import { sizeRow } from './size-tables';
import { find, withoutBrackets } from './text';

export type Body = Pick<Sheet, 'abilities' | 'racialHitDice' | 'feats' | 'classes' | 'size'>;

/** A special attack as the block names and describes it. */
interface Special {
  name: string;
  /** What follows its name in a list, and its paragraph. */
  text: string;
  hitDice: number;
  size: Sheet['size'];
  /** The creature is a shadow, whose touch kills at Strength 0 whether or not the block says so. */
  shadow: boolean;
  /** Its damage for a creature of this size, where a table gives that. */
  tabled?: string;
  /** The printed DC, or else the rulebook's: 10 + half its Hit Dice + an ability modifier. */
  dc(ability: Ability): number;
  assume(what: string): void;
  /** Marks a power that follows no fixed form of words. */
  guess(power: Power): Power;
}

const UNSAID = 'what it does is not given, so a failed save only reminds the DM';

function symptoms(text = ''): Symptom[] {
  const losses: Symptom[] = phrases.abilityLossesIn(text);
  if (losses.length > 0) return losses;
  if (/\bdeath\b/i.test(text)) return [{ kind: 'death' }];
  const state = /paralysis/i.test(text) ? 'paralyzed' : /unconscious/i.test(text) ? 'unconscious' : null;
  const rounds = phrases.spanIn(text);
  if (state && rounds) return [builders.condition(state, rounds)];
  return [builders.cue(text.trim().slice(0, 500) || 'The stat block does not say what it does.')];
}

function poison({ text, tabled, dc, assume }: Special): Power {
  if (tabled) return builders.poison(dc('con'), symptoms(tabled), symptoms(tabled));
  const both = /initial and secondary damage(?: the same)? ([^.]*)|\beffect ([^;]*)/i.exec(text);
  const initial = both?.[1] ?? both?.[2] ?? /initial damage (.*?)(?:[,;] secondary|\.|$)/i.exec(text)?.[1];
  const secondary = both?.[1] ?? both?.[2] ?? /secondary damage ([^.]*)/i.exec(text)?.[1];
  // The late layout gives only "(DC 14, 1d6 Con/1d6 Con)".
  const [first = initial, second = secondary] = initial ? [] : (/DC \d+, ([^/]+)\/([^)]+)/.exec(text)?.slice(1) ?? []);
  if (!first) assume(UNSAID);
  return builders.poison(dc('con'), symptoms(first), symptoms(second));
}

function disease({ name, text, dc, assume }: Special): Power {
  const [, incubation, unit = ''] =
    new RegExp(`(?:incubation period|onset) (${DICE}|\\d+) (\\w+)`, 'i').exec(text) ?? [];
  const damage = /(?:damage|effect) ([^.;]*)/i.exec(text)?.[1];
  if (!damage) assume(UNSAID);
  const inMinutes = /^minute/.test(unit);
  const wait =
    incubation && (inMinutes || unit.startsWith('day')) ? phrases.tidyDice(incubation) : incubation ? '0' : '1';
  const curseDc = /\bcurse\b/i.test(text) ? find(text, /DC (\d+) caster level check/) : undefined;
  return builders.disease(name, dc('con'), wait, [], {
    damage: symptoms(damage),
    ...(inMinutes && { inMinutes }),
    ...((curseDc || /supernatural disease/i.test(text)) && { supernatural: true }),
    ...(curseDc && { curseDc, savesToRecover: null }),
    ...(/\bdies\b[^.]*\bdust\b/i.test(text) && { body: 'remains' }),
  });
}

function paralysis({ text, dc, assume }: Special): Power {
  const rounds = phrases.spanIn(text);
  if (!rounds) assume('its duration is not given, and is taken as 1d4+1 rounds');
  const sparesElves = /elves (?:have immunity|are immune)/i.test(text);
  return builders.paralysis(dc('con'), rounds ?? '1d4+1', ...(sparesElves ? ['ghoul paralysis'] : []));
}

const feeding = (text: string) => find(text, /gains (\d{1,2}) temporary hit points/);

function energyDrain({ text, dc }: Special): Power {
  const [, count = 'one'] = /\b(one|two|three|four|\d) (?:negative )?levels?/i.exec(text) ?? [];
  const levels = Number(count) || ['one', 'two', 'three', 'four'].indexOf(count.toLowerCase()) + 1;
  return builders.energyDrain(dc('cha'), levels, feeding(text));
}

/** Ability damage or drain, with the save that its paragraph allows. */
function sapping({ name, text, dc, shadow }: Special, losses: Loss[]): Power {
  const kind = phrases.saveIn(text);
  // Blood drain is only damage.
  const drains = /^(?:str|dex|con|int|wis|cha|ability)\w* drain/i.test(name) || losses.some(({ drain }) => drain);
  const kills = /reduced to \w+ 0\b[^.]*\bdies\b/i.test(text);
  const outcomes = losses.map((loss) => ({
    ...loss,
    ...(drains && { drain: true, feeds: feeding(text) ?? 5 }),
    ...((kills || (shadow && loss.ability === 'str')) && { fatal: true }),
  }));
  return builders.power(name, outcomes, {
    ...(drains ? { tags: ['ability drain'] } : { affects: 'living' }),
    ...(!drains && (shadow || /negative energy/i.test(text)) && { tags: ['negative'] }),
    ...(kind && builders.save(kind, dc('cha'))),
  });
}

/** What a failed save brings, where one sentence says so plainly. */
function outcomeOf({ name, text, tabled }: Special): { outcomes: Outcome[]; tags: string[]; half?: true } | undefined {
  if (/^death\b/i.test(name) && /^death\b|\bor die\b/i.test(text))
    return { outcomes: [{ kind: 'death' }], tags: ['death'] };
  const amount = phrases.damageIn(tabled ?? text);
  const energy = phrases.energyIn(`${name} ${text}`);
  const half = (tabled ? /\bhalf damage|\bfor half\b/ : /\bhalf\b/).test(text) || undefined;
  const nonlethal = /\bnonlethal\b|subdual/i.test(text) && { nonlethal: true };
  if (amount && (half || tabled))
    return {
      outcomes: [{ ...builders.damage(amount, energy ?? 'untyped'), ...nonlethal }],
      tags: energy ? [energy] : [],
      half,
    };
  const state = /^petrif/i.test(name) ? { id: 'petrified' as const } : phrases.conditionIn(text);
  if (!state) return undefined;
  const fearful = /shaken|frightened|panicked/.test(state.id) || /\bfear\b/i.test(`${name} ${text}`);
  const tags = [
    ...(fearful ? ['fear', 'mind-affecting'] : []),
    ...(state.id === 'petrified' ? ['petrification'] : state.id === 'paralyzed' ? ['paralysis'] : []),
    ...(/immun\w+ to poison/.test(text) ? ['poison'] : []),
  ];
  return { outcomes: [builders.condition(state.id, state.rounds)], tags };
}

const ITS_BREATH: Area = { shape: 'other', note: 'its breath' };

/** What the engine cannot do is still offered, with its save if it has one, and reminds the DM of its text. */
function general(found: Special): Power {
  const { name, text, dc } = found;
  const losses = /damage|drain/i.test(name) ? phrases.abilityLossesIn(text).slice(0, 1) : [];
  if (losses.length > 0) return found.guess(sapping(found, losses));
  const breathed = /^breath/i.test(name);
  const kind = phrases.saveIn(text);
  const area = areaIn(text) ?? (breathed ? ITS_BREATH : undefined);
  const range = area ? undefined : rangeIn(text);
  const rest = { ...phrases.limitsIn(text), ...(area && { area }), ...(range && { range }) };
  const reminder = text.slice(0, 2000) || 'The stat block only names it.';
  if (!kind && /\bDC \d/.test(text)) {
    found.assume('it gives a DC and not which save, so using it only reminds the DM');
    return builders.special(name, reminder, rest);
  }
  if (!kind) return found.guess(builders.special(name, reminder, rest));
  const { outcomes = [builders.cue(reminder)], tags, half } = outcomeOf(found) ?? {};
  const save = { kind, dc: dc(breathed ? 'con' : 'cha'), ...(half && { half }) };
  const power = found.guess(builders.power(name, outcomes, { ...rest, save, ...(tags && { tags }) }));
  if (/gaze/i.test(name)) return builders.gaze(power);
  const radius = /aura|stench/i.test(name) && phrases.feetIn(text);
  return radius ? builders.aura(radius, power) : power;
}

const withDamage = (build: (amount: string, found: Special) => Power | undefined) => (found: Special) => {
  const amount = phrases.damageIn(found.text);
  return (amount && build(amount, found)) || general(found);
};

function constrict(amount: string, { text }: Special): Power {
  const [, more, words = ''] = new RegExp(`^${DICE} plus (${DICE}) (\\w+)`).exec(text) ?? [];
  const energy = phrases.energyIn(words);
  return builders.constrict(amount, ...(more && energy ? [builders.damage(phrases.tidyDice(more), energy)] : []));
}

function swallowWhole(crushing: string, { text, size }: Special): Power | undefined {
  const [, digesting, words = ''] = new RegExp(`(?:plus|and) (${DICE}|\\d+) points of (\\w+)`).exec(text) ?? [];
  const [, hp, ac] = /(\d+) points of damage to the [a-z ]+ \(AC (\d+)/.exec(text) ?? [];
  const energy = phrases.energyIn(words);
  const largest = phrases.largestIn(text.split('. ')[0] ?? '', size);
  if (digesting && energy && hp)
    return builders.swallowWhole(
      crushing,
      phrases.tidyDice(digesting),
      energy,
      Number(hp),
      Number(ac),
      largest === 'any' ? 'Colossal' : largest,
    );
}

function breath(amount: string, found: Special): Power | undefined {
  const { text, dc } = found;
  if ((phrases.saveIn(text) ?? 'ref') !== 'ref') return undefined;
  const type = phrases.energyIn(text) ?? 'untyped';
  const { recharge, ...power } = builders.breath(areaIn(text) ?? ITS_BREATH, amount, type, dc('con'));
  const limits = phrases.limitsIn(text);
  return { ...power, ...(limits.uses ? {} : { recharge }), ...limits };
}

const readers: [RegExp, (found: Special) => Power][] = [
  [/energy drain/i, energyDrain],
  [/^paraly[sz]\w+(?: touch)?$/i, paralysis],
  [/^poison$|venom$/i, poison],
  [/disease|fever|\brot$/i, disease],
  [/^breath/i, withDamage(breath)],
  [/^rend$/i, withDamage((amount) => builders.rend(amount))],
  [/^constrict$/i, withDamage(constrict)],
  [/^trample$/i, withDamage((amount, { dc }) => builders.trample(amount, dc('str')))],
  [/^swallow whole$/i, withDamage(swallowWhole)],
  [/^frightful presence$/i, ({ text, dc }) => builders.frightfulPresence(dc('cha'), phrases.feetIn(text) ?? 30)],
  [
    /^dominat(?:e|ion)$/i,
    ({ text, dc, hitDice }) => builders.domination(dc('cha'), find(text, /caster level (\d+)/) ?? Math.ceil(hitDice)),
  ],
];

/** Stat blocks describe these in much the same words. */
export const hasOwnReader = (name: string): boolean => readers.some(([pattern]) => pattern.test(name));

/** The name in a list's item, without its dice and brackets. */
export const specialName = (item: string): string =>
  sentenceCase(
    withoutBrackets(item)
      .replace(/ [+-]?\d.*$/, '')
      .toLowerCase(),
  ).slice(0, 90);

/** A tougher kind's paragraph may only amend the DC of the one that it shares. */
export function paragraphOf({ descriptions }: Reading, name: string): string {
  const [own = '', shared = ''] = descriptions.flatMap((each) =>
    each.name.toLowerCase() === name.toLowerCase() ? each.text : [],
  );
  return /^the save DC/i.test(own) ? `${own} ${shared}` : own;
}

/** A tougher kind's section gives its DCs in passing: "The save DC for its breath weapon (DC 21) is adjusted". */
function variantDc(reading: Reading, name: string): number | undefined {
  const { variant, remark } = reading;
  const own = reading.descriptions.find((each) => each.name.toLowerCase() === name.toLowerCase())?.text ?? '';
  if (variant === undefined || variant.includes(own)) return undefined;
  const at = variant.toLowerCase().indexOf(name.toLowerCase());
  const dc = at < 0 ? undefined : phrases.dcIn(variant.slice(at).split('. ')[0] ?? '');
  const text = `${name} is described for the first creature in the table. Check its ${dc ? 'dice' : 'DC and dice'} for this one.`;
  remark('unread', text, name);
  return dc;
}

/**
 * Turns a special attack into a power. `item` is as a list or an attack's "plus" gives it, and `losses` the ability
 * damage that an attack line prints for it.
 */
export function readSpecial(reading: Reading, body: Body, item: string, losses: Loss[] = []): Power {
  const name = specialName(item) || 'Special attack';
  const paragraph = paragraphOf(reading, name);
  const text = `${item.slice(name.length)} ${paragraph}`.trim();
  const row = sizeRow(reading, name, paragraph);
  let derived = false;
  const dc = (usual: Ability) => {
    const printed = phrases.dcIn(item) ?? row?.dc ?? variantDc(reading, name) ?? phrases.dcIn(paragraph);
    if (printed !== undefined) return printed;
    const ability = body.abilities[usual] === null ? 'cha' : usual;
    const focus = body.feats.some((feat) => feat.toLowerCase() === `ability focus (${name.toLowerCase()})`) ? 2 : 0;
    const value = 10 + Math.floor(body.racialHitDice / 2) + abilityModifier(body.abilities[ability]) + focus;
    const formula = `10 + ½ Hit Dice + ${sentenceCase(ability)}`;
    reading.remark('derived', `${name}: no DC is given. By ${formula} it is ${value}.`, name);
    derived = true;
    return Math.max(0, value);
  };
  const assume = (what: string) => reading.remark('unread', `${name}: ${what}.`, name);
  const guess = (power: Power) => {
    const isPlayed = power.outcomes.some(({ kind }) => kind !== 'cue');
    if (isPlayed) reading.remark('derived', `${name}: what it does is guessed from its words. Check it.`, name);
    else assume(`its effect is left to you${text ? ', with its text as a reminder' : ''}`);
    return power;
  };
  const shadow = body.abilities.con === null && /\bshadow\b/i.test(reading.fields.header ?? '');
  const special = {
    name,
    text,
    hitDice: body.racialHitDice,
    size: body.size,
    shadow,
    tabled: row?.damage,
    dc,
    assume,
    guess,
  };
  const read = /^disease\b/i.test(paragraph) ? disease : readers.find(([pattern]) => pattern.test(name))?.[1];
  const found = losses.length > 0 ? sapping(special, losses) : (read ?? general)(special);
  const [, basis = ''] = /\bDCs? (?:is|are) (\w{3})\w*-based/i.exec(paragraph) ?? [];
  const dcAbility = abilities.find((ability) => ability === basis.toLowerCase());
  const origin =
    originIn(item) ?? reading.descriptions.find((each) => each.name.toLowerCase() === name.toLowerCase())?.origin;
  return { ...found, ...(origin && { origin }), ...(dcAbility && { dcAbility }), ...(derived ? { derived } : {}) };
}
