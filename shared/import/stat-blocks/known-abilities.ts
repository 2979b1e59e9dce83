// Takes the abilities that a block names to those that the built-in monsters have, with the block's own figures.
import { groupBy, isEqual, mapValues, minBy, omit, once, partition, sortBy, uniq, xorWith } from 'es-toolkit';
import { monsterNamed, monsters, type Monster } from '../../content/monsters';
import {
  entryOfFeature,
  holdingsOf,
  precedentsFor,
  type Holding,
  type Precedent,
} from '../../content/monsters/holdings';
import { printedDc, usualDc } from '../../content/monsters/save-dcs';
import { featureId } from '../../model/feature-text';
import type { Power } from '../../model/power';
import type { Sheet } from '../../model/sheet';
import { abilities } from '../../model/vocabulary';
import { listed } from '../../model/words';
import { dcsOf, diceIn, fitOf, unsaidNumbers, withDc, type Parts } from './ability-fit';
import { addRake, readGrab } from './grabs';
import { addAbility, addWeapons, mentionsIn, removeAbility, type Mention } from './mentions';
import { carriersIn, dcIn, feetIn } from './phrases';
import type { Reading } from './reading';
import { hasOwnReader } from './specials';

/** The sheet has fields for these. */
const PLAIN =
  /^(?:spells|spell-like-abilities|psionics|damage-reduction|regeneration|fast-healing|spell-resistance|immunities|(?:immunity|resistance|vulnerability)-to-(?!magic).*)$/;

const marksOf = ({ size, type, hp, ac, abilities: scores }: Sheet) =>
  [size, type, hp, ac, ...abilities.map((each) => scores[each])].join();
const byMarks = once(() => groupBy(monsters, ({ sheet }) => marksOf(sheet)));

/** The built-in monster that the block is a version of. A twin has its very figures, under whatever name. */
function kinOf(name: string, sheet: Sheet): { kin?: Monster; isTwin: boolean } {
  const named = [name, name.replace(/ \(.*/, '')].map(monsterNamed).find((each) => each?.sheet.type === sheet.type);
  const twins = byMarks()[marksOf(sheet)] ?? [];
  const twin = twins.find((each) => each === named) ?? (twins.length === 1 ? twins[0] : undefined);
  return { kin: twin ?? named, isTwin: !!twin };
}

const powersOf = ({ powers, attacks }: Sheet) => [...powers, ...attacks.flatMap(({ riders }) => riders)];
const hasFigures = ({ powers, features, entry }: Holding) =>
  powers.length > 0 || features.some(({ feature }) => feature.params) || Object.keys(entry?.figures ?? {}).length > 0;

/** The DC that the bestiary's holder would have with this creature's Hit Dice and scores. */
function followingDc({ monster, powers, features, name }: Precedent, parts: Parts, sheet: Sheet): number | undefined {
  const [dc] = dcsOf(parts);
  const power = powers[0]?.power;
  const ability = power?.dcAbility ?? abilities.find((each) => each === features[0]?.feature.params?.dcAbility);
  return dc === undefined || power?.fixedDc
    ? dc
    : dc + usualDc(sheet, ability, power ?? { name }) - usualDc(monster.sheet, ability, power ?? { name });
}

interface Lineage extends ReturnType<typeof kinOf> {
  holdings: Precedent[];
}

/** Takes the bestiary's ability in place of what the words gave, if there is one that fits. */
function settle(reading: Reading, sheet: Sheet, mention: Mention, { kin, isTwin, holdings }: Lineage): void {
  const { name, id, item, paragraph } = mention;
  const read = powersOf(sheet).find((power) => featureId(power.name) === id);
  const isUnderstood = read?.outcomes.some(({ kind }) => kind !== 'cue') ?? false;
  const isDescribed = !!paragraph || diceIn(item).length > 0;
  const kins = holdings.filter(({ names }) => names.includes(id));
  const ofKin = kins.length > 0;
  if (!ofKin && (hasOwnReader(name) || (!mention.isListed && (isTwin || !read)))) return;
  // Under a table, a paragraph that its column does not list may be for another of its creatures.
  if (!mention.isListed && reading.shared && !isTwin) return;

  // Under a table of creatures or of sizes, the paragraph's figures are another's, and a twin's own are better.
  const { variant, fields, descriptions } = reading;
  const isBorrowed =
    !paragraph ||
    /\btable\b|\bvar(?:y|ies)\b/.test(paragraph) ||
    (variant !== undefined && !variant.includes(paragraph));
  const isTrusted = isTwin && ofKin && isBorrowed;
  const own = isTrusted ? item : `${item} ${paragraph}`;
  const lines = [fields.attack, fields.fullAttack, fields.melee, fields.specialAttacks];
  const weapons = sheet.attacks.map(({ damage, extra }) => [damage, ...extra.map(({ dice }) => dice)]).join(' ');
  // One ability's figures may stand in the paragraph of another that goes with it.
  const around = ({ monster }: Precedent) => {
    const names = ofKin ? undefined : holdingsOf(monster.sheet).flatMap((each) => each.names);
    const related = descriptions.filter((each) => !names || names.includes(featureId(each.name)));
    return [...lines, ...related.map(({ text }) => text)].join(' ');
  };
  const fits = (ofKin ? kins : precedentsFor(id).filter(({ entry }) => entry)).map((held) => ({
    held,
    ...fitOf(held, { own, weapons, around: isTrusted ? undefined : around(held) }),
  }));
  const isArmedAlike = ({ monster }: Precedent) =>
    monster.sheet.attacks[0]?.weapon.kind === sheet.attacks[0]?.weapon.kind;
  const best = minBy(
    fits,
    ({ held, doubts, isAltered }) =>
      8 * doubts.length + 2 * Number(isAltered) + Number(!isArmedAlike(held)) + unsaidNumbers(held, own),
  );
  if (!best) return;
  const { held, doubts, parts } = best;
  if (!ofKin && !hasFigures(held) && !held.entry?.about.of && !isUnderstood) {
    // A shared ability with no figures is the same for every creature.
    reading.forget(name);
    const features = held.features.slice(0, 1).map(({ feature }) => ({ feature }));
    removeAbility(sheet, mention);
    return addAbility(sheet, { features, powers: [] });
  }
  if (!ofKin && held.entry?.about.kind === 'sense' && 'amount' in held.entry.figures) {
    const feet = feetIn(paragraph);
    for (const feature of sheet.features) if (feet && feature.id === id) feature.params = { amount: feet };
    return;
  }
  if (isDescribed && doubts.length > 0 && (!ofKin || (isUnderstood && hasOwnReader(name)))) return;
  if (!ofKin && held.powers.length === 0 && (isUnderstood || (!read && !isDescribed && !held.entry?.about.of))) return;

  const printed = !isTrusted && read && !read.derived ? (printedDc(read) ?? dcIn(own)) : dcIn(own);
  const dcs = dcsOf(parts);
  const isPrinted = printed !== undefined && dcs.includes(printed) && dcs.every((dc) => own.includes(`${dc}`));
  const dc = isPrinted ? undefined : (printed ?? followingDc(held, parts, sheet));
  const carriers = removeAbility(sheet, mention);
  // A touch or a ray that only its paragraph speaks of is an attack too.
  if (isTwin && carriers.length === 0) addWeapons(sheet, parts, held.monster.sheet);
  const described = sheet.attacks.filter(({ weapon }) => !ofKin && carriersIn(paragraph).includes(weapon.kind));
  addAbility(
    sheet,
    dc === undefined ? parts : withDc(parts, dc),
    held.monster.sheet,
    carriers.length > 0 ? carriers : described,
  );
  // The other forms of it, such as a chimera's breath in each color.
  if (isTwin) for (const other of kins) if (other !== held) addAbility(sheet, other, held.monster.sheet);

  reading.forget(name);
  const played = `played as the bestiary’s ${held.monster.name} has it`;
  if (!isDescribed && hasFigures(held) && held.entry?.about.kind !== 'sense' && (held.powers.length > 0 || !kin))
    reading.remark('derived', `${name} is not described, so it is ${played}.`, name);
  else if (isDescribed && doubts.length > 0)
    reading.remark('inconsistent', `${name} is ${played}, which differs from the text in ${listed(doubts)}.`, name);
  else if (!ofKin || best.isAltered)
    reading.remark('derived', `${name} is ${played}, with the figures given here. Check that it is the same.`, name);
}

/** An ability's rules and figures, and the weapons that have it, in a form that can be compared. */
function playOf({ features, powers }: Holding, { attacks }: Sheet) {
  const on = (weapon?: string) => attacks.find(({ name }) => name === weapon)?.damage;
  const figures = features.flatMap(({ weapon, feature }) => {
    const usual = entryOfFeature(feature)?.figures;
    return usual ? [[on(weapon), mapValues(usual, (value, key) => feature.params?.[key] ?? value)]] : [];
  });
  return [
    ...figures,
    ...powers.map(({ weapon, power }) => [on(weapon), { origin: 'supernatural', ...omit(power, ['dcAbility']) }]),
  ];
}

/** A block with a built-in monster's very figures is that monster, so whatever sets the two apart is worth a mark. */
function compareWithTwin(reading: Reading, sheet: Sheet, twin: Monster, holdings: Holding[]): void {
  sheet.monster = twin.id;
  const like = (held: Holding, all: Holding[]) =>
    all.find(({ name }) => name === held.name) ?? all.find(({ entry }) => entry && entry === held.entry);
  const names = (all: Holding[]) => listed(uniq(all.map(({ name }) => name.toLowerCase())));
  const read = holdingsOf(sheet);
  // Stat blocks leave much to their prose. But an attack that the text lacks may have been cut on purpose.
  const [implied, lacking] = partition(
    holdings.filter((held) => !like(held, read)),
    ({ powers }) => powers.length === 0,
  );
  for (const held of implied) addAbility(sheet, held, twin.sheet);
  const told = implied.filter(
    ({ entry }) => entry && entry.about.kind !== 'sense' && !entry.about.id.endsWith('-traits'),
  );
  if (told.length > 0)
    reading.remark('derived', `It has the figures of the bestiary’s ${twin.name}, and so is given ${names(told)} too.`);
  if (lacking.length > 0)
    reading.remark('unread', `The bestiary’s ${twin.name} also has ${names(lacking)}, which this text does not list.`);
  const differing = read.filter((held) => {
    const other = like(held, holdings);
    const [mine, theirs] = [playOf(held, sheet), other ? playOf(other, twin.sheet) : []];
    return !PLAIN.test(featureId(held.name)) && xorWith(mine, theirs, isEqual).length > 0;
  });
  if (differing.length > 0)
    reading.remark('inconsistent', `The bestiary’s ${twin.name} differs in ${names(differing)}. The text is followed.`);
}

/** Changes the sheet that the block's words gave. */
export function takeKnownAbilities(reading: Reading, name: string, sheet: Sheet): void {
  const { kin, isTwin } = kinOf(name, sheet);
  const holdings = kin ? holdingsOf(kin.sheet).map((held) => ({ ...held, monster: kin })) : [];
  const printed = powersOf(sheet).map((power) => power.name);
  for (const mention of mentionsIn(reading, sheet)) {
    const { id, paragraph } = mention;
    if (id === 'rake') addRake(reading, sheet, mention);
    const ofKin = holdings.some(({ names }) => names.includes(id));
    const hasAmount = sheet.features.some((feature) => feature.id === id && feature.params?.amount);
    if (hasAmount || (PLAIN.test(id) && !ofKin)) continue;
    if (id === 'improved-grab' && !(ofKin && (isTwin || !paragraph))) readGrab(reading, sheet, mention);
    else if (ofKin || !sheet.spellLike.some((spell) => featureId(spell.name) === id))
      settle(reading, sheet, mention, { kin, isTwin, holdings });
    else {
      removeAbility(sheet, mention);
      reading.forget(mention.name);
    }
  }
  // What rides on a hit comes in the order that the attack line gives.
  const place = (power: Power) => printed.indexOf(power.name) + 1 || Infinity;
  for (const attack of sheet.attacks) attack.riders = sortBy(attack.riders, [place]);
  if (kin && isTwin) compareWithTwin(reading, sheet, kin, holdings);
}
