// The fields of an attack's form that say what it is made with. A new attack's blanks are read from its name.
import { isEqual, omitBy, uniqWith } from 'es-toolkit';
import { qualityNamed } from '../content/items/weapon-qualities';
import type { Feature } from '../model/feature';
import type { Attack, Weapon } from '../model/sheet';
import { gripOf, isKnownAs, naturalWeaponKinds, weaponFigures } from '../model/tables/weapons';
import { grips, weaponTraits } from '../model/vocabulary';
import { isNone, NONE, readOneOf, readTags, readWhole } from './notation';
import { readWeapon, readWeaponWords } from './weapon-name';

/** One of the book's abilities, which the form lists among the properties. */
export const isQuality = (feature: Feature): boolean => isEqual(feature, qualityNamed(feature.name ?? ''));

export const ownFeatures = ({ features = [] }: Pick<Attack, 'features'>): Feature[] =>
  features.filter((feature) => !isQuality(feature));

export const weaponTexts = ({ natural, properties, features = [], weapon, hand }: Attack) => ({
  properties: [
    ...(natural ? ['natural'] : []),
    ...features.filter(isQuality).map(({ name }) => name),
    ...properties,
    ...(weapon.rating ? [`mighty +${weapon.rating}`] : []),
  ].join(', '),
  kind: weapon.kind,
  grip: weapon.grip ?? '',
  hand: hand ?? '',
  traits: weapon.traits ? weapon.traits.join(', ') || NONE : '',
  plainThreat: `${weapon.threat ?? ''}`,
  hardness: `${weapon.hardness ?? ''}`,
  hp: `${weapon.hp ?? ''}`,
});
type WeaponKey = keyof ReturnType<typeof weaponTexts>;

/** What the blanks stand for. */
export function weaponProposals(attack: Attack): Record<WeaponKey, string> {
  const { traits, threat = attack.threat, hardness, hp } = weaponFigures(attack.weapon);
  return weaponTexts({ ...attack, weapon: { ...attack.weapon, grip: gripOf(attack), traits, threat, hardness, hp } });
}

const changed = (weapon: Weapon, changes: Partial<Weapon>) => ({
  weapon: omitBy({ ...weapon, ...changes }, (value) => value === undefined) as Weapon,
});

type Reader = (text: string, attack: Attack, isNew: boolean) => Partial<Attack>;

const figure =
  <Key extends keyof Weapon>(key: Key, read: (text: string) => Weapon[Key]): Reader =>
  (text, { weapon }, isNew) =>
    text || !isNew ? changed(weapon, { [key]: text ? read(text) : undefined }) : {};

function readProperties(text: string, attack: Attack, isNew: boolean): Partial<Attack> {
  const typed = isNone(text) ? [] : readTags(text);
  const proposing = isNew && !text;
  const natural = proposing ? naturalWeaponKinds.includes(readWeapon(attack.name).kind) : typed.includes('natural');
  const named = isNew ? readWeaponWords({ name: attack.name, natural }) : undefined;
  const listed = readWeaponWords({ name: '', properties: typed.filter((word) => word !== 'natural') });
  const { properties, features = [] } = (proposing && named) || listed;
  const { grip = attack.weapon.grip, rating = named?.weapon.rating } = listed.weapon;
  return {
    natural,
    properties,
    features: uniqWith([...features, ...ownFeatures(attack)], isEqual),
    hand: listed.hand ?? named?.hand ?? attack.hand,
    ...changed(named?.weapon ?? attack.weapon, { ...(grip && { grip }), rating }),
  };
}

function readKind(text: string, { name, natural, weapon }: Attack, isNew: boolean): Partial<Attack> {
  const found = readWeapon(text || name, natural);
  const kind = !text || isKnownAs(found, text) ? found.kind : text.toLowerCase().slice(0, 95);
  // A new attack's figures may have been borrowed for the kind that its name suggested.
  return isNew && text ? changed({ kind }, { rating: weapon.rating }) : changed(weapon, { kind });
}

export const weaponReaders: Record<WeaponKey, Reader> = {
  properties: readProperties,
  kind: readKind,
  grip: figure('grip', (text) => readOneOf(text, grips)),
  hand: (text, _, isNew) =>
    text || !isNew ? { hand: text && readOneOf(text, ['main', 'off']) === 'off' ? 'off' : undefined } : {},
  traits: figure('traits', (text) => (isNone(text) ? [] : readTags(text).map((each) => readOneOf(each, weaponTraits)))),
  plainThreat: figure('threat', (text) => readWhole(text.replace(/\s*[-–]\s*20$/, ''), 2, 20)),
  hardness: figure('hardness', (text) => readWhole(text, 0)),
  hp: figure('hp', (text) => readWhole(text, 1)),
};
