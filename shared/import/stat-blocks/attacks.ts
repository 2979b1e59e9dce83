import { clamp, uniq, uniqBy } from 'es-toolkit';
import { strengthShare } from '../../content/monsters/stat-block';
import type { Blows } from '../../content/monsters/weapons';
import type { Power } from '../../model/power';
import type { Blow, SheetInput } from '../../model/sheet';
import { weaponFigures } from '../../model/tables/weapons';
import { abilityModifier, statNames } from '../../model/vocabulary';
import { sentenceCase } from '../../model/words';
import { proposeDamageTypes } from '../proposals';
import { enhancementIn, readWeaponWords, withoutQualityDice } from '../weapon-name';
import { addDamageLine, readAttackLine, type Entry } from './attack-line';
import { abilityLossesIn, carriersIn, dcIn, DICE, energyIn, saveIn, tidyDice, type Loss } from './phrases';
import type { Reading } from './reading';
import { paragraphOf, readSpecial, specialName, type Body } from './specials';
import { find, items, splitOutside } from './text';

const naturalWeapons =
  /\b(?:bite|claw|talon|slam|gore|sting|hoof|tail|tentacle|wing|horn|touch|pincer|arm|tongue|rake|stamp|butt|tendril|swarm|quill|tusk|snake|beak)s?\b/i;

/** Special attacks that the combat rules look for by name, and that so need no power. */
const manoeuvres =
  /^(?:improved grab|grab|trip|pounce|powerful charge|spells|spell-like abilities|psionics|rock throwing|turn undead|rebuke undead|sneak attack|create spawn|\w+ traits|see text)$/i;

/** A class gives these, so a creature with levels needs no power for them. */
const ofClasses = /^(?:(?:greater )?rage|smite (?:good|evil)|wild shape|stunning fist|flurry of blows)$/i;

interface Arsenal {
  reading: Reading;
  body: Body;
  /** The Special Attacks line, item by item. */
  listed: string[];
  /** The names of those that ride on an attack. */
  riding: Set<string>;
}

function rider(arsenal: Arsenal, text: string, losses?: Loss[]): Power {
  const name = specialName(text);
  arsenal.riding.add(name);
  const item = arsenal.listed.find((each) => specialName(each) === name && each.length > text.length) ?? text;
  return readSpecial(arsenal.reading, arsenal.body, item, losses);
}

/** Ability damage in an attack line goes by the name that its paragraph has: "Constitution drain". */
const sappingRider = (arsenal: Arsenal, losses: Loss[]): Power[] =>
  losses
    .slice(0, 1)
    .map(({ ability, drain }) => rider(arsenal, `${statNames[ability]} ${drain ? 'drain' : 'damage'}`, losses));

/** Special attacks that the attack line leaves out, and whose paragraphs say that this weapon delivers them. */
const carried = (arsenal: Arsenal, weapon: string): string[] =>
  arsenal.listed.filter((item) =>
    carriersIn(paragraphOf(arsenal.reading, specialName(item))).some((carrier) =>
      weapon.toLowerCase().endsWith(carrier),
    ),
  );

function readBlows(arsenal: Arsenal, { name, count, bonuses, ranged, touch, detail }: Entry): Blows {
  const [main = '', ...added] = splitOutside(detail, /\bplus\b|\band\b|(?<=\S ?)\+ ?(?=[a-z]|\d+d\d)/gi);
  const losses = abilityLossesIn(main.replace(/\/.*/, ''));
  const dice = new RegExp(`^(?:${DICE}|\\d{1,3}\\b)`, 'i').exec(main)?.[0];
  const properties: string[] = [];
  const energy = energyIn(main);
  const riders = sappingRider(arsenal, losses);
  const extra: NonNullable<Blows['traits']['extra']> = [];
  for (const text of dice || !main ? added : [main, ...added]) {
    const more = new RegExp(`^(?:${DICE}|\\d{1,3}\\b)`, 'i').exec(text)?.[0];
    const drained = more ? abilityLossesIn(text) : [];
    if (drained.length > 0) riders.push(...sappingRider(arsenal, drained));
    else if (more) extra.push({ dice: tidyDice(more), ...(energyIn(text) && { type: energyIn(text) }) });
    else if (manoeuvres.test(text)) properties.push(text.toLowerCase().replace(/^grab/, 'improved grab'));
    else riders.push(rider(arsenal, text));
  }
  riders.push(...carried(arsenal, name).map((item) => rider(arsenal, item)));
  if (/nonlethal|subdual/i.test(main)) properties.push('nonlethal');
  const natural = naturalWeapons.test(name) || bonuses.length === 0;
  const words = readWeaponWords({ name, natural: natural && !ranged, properties });
  return {
    traits: {
      name: sentenceCase(name),
      range: ranged ? 'ranged' : 'melee',
      natural: natural && !ranged,
      touch,
      types: energy ? [energy] : touch ? ['untyped'] : proposeDamageTypes(name),
      threat: clamp(find(detail, /\b(1\d|[2-9]) ?- ?20\b/) ?? 20, 2, 20),
      multiplier: find(detail, /x ?([2-9])\b|\/([2-5])$/i) ?? 2,
      enhancement: enhancementIn(name),
      ...words,
      extra: withoutQualityDice(extra, words.features),
      ...(/incorporeal/i.test(name) && { ability: 'dex' }),
      ...(ranged && /javelin|rock|axe|spear|dagger|dart|sling|hammer|str\b/i.test(name) && { strength: 1 }),
    },
    bonuses: Array.from({ length: count }, () => (bonuses.length > 0 ? bonuses : [0]))
      .flat()
      .slice(0, 24),
    damage: dice && losses.length === 0 && dice !== '0' ? tidyDice(dice) : null,
    riders: uniqBy(riders, ({ key }) => key),
    twoHanded: !ranged && weaponFigures(words.weapon).grip === 'two-handed',
  };
}

/** A weapon that two lines give is one attack, and its full attack may say more than its single one. */
function reconcile(
  { remark }: Reading,
  known: NonNullable<SheetInput['attacks']>[number],
  { traits, damage, riders }: Blows,
  strength: number,
) {
  if (known.damage === null && damage !== null) Object.assign(known, { damage, strength });
  known.riders = uniqBy([...(known.riders ?? []), ...riders], ({ key }) => key);
  if (!known.extra?.length) known.extra = traits.extra;
  if (known.threat === 20 && known.multiplier === 2)
    Object.assign(known, { threat: traits.threat, multiplier: traits.multiplier });
  else if (
    (traits.threat !== 20 || traits.multiplier !== 2) &&
    (known.threat !== traits.threat || known.multiplier !== traits.multiplier)
  )
    remark('inconsistent', `${known.name} is given two different criticals. The first is used.`, known.name);
}

function attackLines({ fields, remark }: Reading): { singles: Entry[][]; routines: Entry[][] } {
  const read = (line: string | undefined, ranged = false) =>
    readAttackLine(
      line,
      (text) => remark('unread', `“${text.slice(0, 80)}” could not be read as an attack.`, text),
      ranged,
    );
  // PCGen runs its weapons on after the Armor Class, with no label.
  const unlabelled = /^\d+ \([^()]*\), (.*\d'\/.*)/.exec(fields.armorClass ?? '')?.[1];
  const singles = [...read(fields.attack ?? unlabelled), ...read(fields.melee), ...read(fields.ranged, true)];
  if (fields.damage) addDamageLine(singles, fields.damage);
  const routines = read(fields.fullAttack);
  if ([fields.attack, fields.fullAttack, fields.melee, fields.ranged, unlabelled].every((line) => line === undefined))
    remark('unread', 'No line of attacks was found.');
  return { singles, routines: routines.length > 0 ? routines : singles };
}

/** Attacks with their riders, full attacks, and the special attacks that are no riders. */
export function readAttacks(
  reading: Reading,
  body: Body,
): Required<Pick<SheetInput, 'attacks' | 'routines' | 'powers'>> & { features: string[] } {
  // The late layout lists feats among its attack options.
  const listed = items(reading.fields.specialAttacks?.replace(/^aura |(?<=, )aura (?!of)/gi, '')).filter(
    (item) => !body.feats.some((feat) => feat.toLowerCase() === item.toLowerCase()),
  );
  const arsenal: Arsenal = { reading, body, listed, riding: new Set() };
  const strength = abilityModifier(body.abilities.str);
  const attacks: NonNullable<SheetInput['attacks']> = [];
  const key = (name = '', range = '') => `${range} ${name.toLowerCase().replace(/s$/, '')}`;
  const enter = (entries: Entry[]): Blow[] =>
    entries
      .slice(0, 12)
      .map((entry) => readBlows(arsenal, entry))
      .flatMap((blows, _, routine) => {
        const { traits, bonuses, damage, riders } = blows;
        const share = strengthShare(blows, routine, strength);
        let attack = attacks.findIndex(({ name, range }) => key(name, range) === key(traits.name, traits.range));
        if (attack < 0)
          attack = attacks.push({ ...traits, bonus: bonuses[0] ?? 0, damage, strength: share, riders }) - 1;
        else reconcile(reading, attacks[attack]!, blows, share);
        return bonuses.map((bonus) => ({ attack, bonus, strength: share, ...(damage !== null && { damage }) }));
      });
  const { singles, routines: lines } = attackLines(reading);
  singles.slice(0, 10).forEach(enter);
  const routines = lines.slice(0, 10).map((line) => enter(line).slice(0, 50));
  const named = new Set(listed.map(specialName));
  const described = reading.descriptions
    .filter(
      ({ name, text }) =>
        name && !/^typical/i.test(name) && !named.has(specialName(name)) && saveIn(text) && dcIn(text),
    )
    .filter(({ text }) => !reading.shared || reading.variant?.includes(text))
    .map(({ name }) => name);
  const unused = uniq([...listed, ...described])
    .filter((item) => !arsenal.riding.has(specialName(item)))
    .filter((item) => body.classes.length === 0 || !ofClasses.test(specialName(item)))
    .slice(0, 100);
  return {
    attacks,
    routines,
    powers: unused
      .filter((item) => !manoeuvres.test(specialName(item)))
      .map((item) => readSpecial(reading, body, item)),
    features: listed
      .filter((item) => manoeuvres.test(specialName(item)))
      .map((item) =>
        (/^sneak/i.test(item) ? item : specialName(item)).toLowerCase().replace(/^grab$/, 'improved grab'),
      ),
  };
}
