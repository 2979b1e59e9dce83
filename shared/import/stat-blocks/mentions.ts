// The abilities that a block names, and taking one off a sheet or putting one on.
import { uniqBy } from 'es-toolkit';
import { featureFrom, featureId } from '../../model/feature-text';
import type { Attack, Sheet } from '../../model/sheet';
import type { Parts } from './ability-fit';
import type { Reading } from './reading';
import { paragraphOf, specialName } from './specials';
import { items } from './text';

export interface Mention {
  name: string;
  id: string;
  /** As a list gives it, with any dice and brackets. */
  item: string;
  paragraph: string;
  /** Otherwise only a paragraph names it. */
  isListed: boolean;
}

export function mentionsIn(reading: Reading, sheet: Sheet): Mention[] {
  const { specialAttacks, qualities, senses } = reading.fields;
  const mention = (isListed: boolean) => (item: string) => {
    const name = specialName(item.replace(/^\+\d+ /, ''));
    return { name, id: featureId(name), item, paragraph: paragraphOf(reading, name), isListed };
  };
  // The “poison” of “immunity to fire, poison” is no ability.
  const isQuality = ({ id, paragraph }: Mention) => !!paragraph || sheet.features.some((feature) => feature.id === id);
  const isDefense = ({ name }: Mention) => sheet.defenses.immunities?.includes(name.toLowerCase());
  const all = [
    ...items(specialAttacks).map(mention(true)),
    ...[qualities, senses]
      .flatMap(items)
      .map(mention(true))
      .filter((each) => isQuality(each) && !isDefense(each)),
    ...sheet.attacks.flatMap(({ riders }) => riders.map(({ name }) => name)).map(mention(true)),
    ...reading.descriptions.map(({ name }) => name).map(mention(false)),
  ];
  return uniqBy(
    all.filter(({ id }) => id),
    ({ id }) => id,
  ).slice(0, 60);
}

/** Takes what the words alone gave off the sheet. Returns the weapons that had it. */
export function removeAbility(sheet: Sheet, { id, item }: Mention): Attack[] {
  const ids = [id, featureFrom(item).id];
  const isOther = (part: { name?: string; id?: string }) =>
    !ids.includes(featureId(part.name ?? '')) && !(part.id && ids.includes(part.id));
  sheet.powers = sheet.powers.filter(isOther);
  sheet.features = sheet.features.filter(isOther);
  const carriers = sheet.attacks.filter(({ riders }) => !riders.every(isOther));
  for (const attack of carriers) attack.riders = attack.riders.filter(isOther);
  return carriers;
}

/** The weapons that stand for one of another creature's. */
function counterparts({ attacks }: Sheet, other: Attack | undefined): Attack[] {
  const tests = [
    ({ name }: Attack) => name.toLowerCase() === other?.name.toLowerCase(),
    ({ weapon, range }: Attack) => !!weapon.kind && weapon.kind === other?.weapon.kind && range === other.range,
    ({ damage, range }: Attack) => damage === other?.damage && range === other.range,
  ];
  return tests.map((test) => attacks.filter(test)).find(({ length }) => length > 0) ?? [];
}

/** `holder` is the sheet that the parts come from. Without `carriers`, they go to the weapons that are like its own. */
export function addAbility(sheet: Sheet, parts: Parts, holder?: Sheet, carriers: Attack[] = []): void {
  const { features, powers } = structuredClone({ features: parts.features, powers: parts.powers });
  const like = (weapon?: string) =>
    counterparts(
      sheet,
      holder?.attacks.find(({ name }) => name === weapon),
    );
  const usual = [...features, ...powers].flatMap(({ weapon }) => like(weapon));
  function weaponsFor(weapon: string): Attack[] {
    if (!carriers.every((each) => usual.includes(each))) return carriers;
    return usual.length > 0 ? like(weapon) : sheet.attacks.slice(0, 1);
  }
  for (const { weapon, feature } of features)
    for (const each of weapon === undefined ? [sheet] : weaponsFor(weapon))
      each.features = [...(each.features ?? []).filter(({ id }) => !id || id !== feature.id), feature];
  for (const { weapon, power } of powers) {
    const others = (held: Sheet['powers']) => held.filter(({ key, name }) => key !== power.key || name !== power.name);
    if (weapon === undefined) sheet.powers = [...others(sheet.powers), power];
    else for (const attack of weaponsFor(weapon)) attack.riders = [...others(attack.riders), power];
  }
}

/** Gives the sheet those of the holder's weapons that have the parts, and that it lacks. */
export function addWeapons(sheet: Sheet, { features, powers }: Parts, holder: Sheet): void {
  const armed = holder.attacks.filter(({ name }) => [...features, ...powers].some(({ weapon }) => weapon === name));
  if (armed.some((attack) => counterparts(sheet, attack).length > 0)) return;
  for (const attack of armed) sheet.attacks.push({ ...structuredClone(attack), riders: [], features: [] });
}
