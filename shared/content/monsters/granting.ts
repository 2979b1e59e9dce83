// Giving a built-in ability to any creature, and changing its figures afterwards.
import { isEqual, mapValues, pick, pickBy } from 'es-toolkit';
import type { Feature, Params } from '../../model/feature';
import type { Power } from '../../model/power';
import type { Sheet } from '../../model/sheet';
import type { Ability } from '../../model/vocabulary';
import { monsterAbilities } from './abilities';
import type { AbilityEntry, Figures } from './abilities/ability';
import { isOnWeapons, precedentsFor } from './holdings';
import { usualDc } from './save-dcs';
import * as make from './special-attacks';

/** A creature, or one of its weapons with its riders as the powers. */
export interface Holder {
  features: Feature[];
  powers: Power[];
}
export type Body = Pick<Sheet, 'racialHitDice' | 'abilities' | 'feats' | 'classes'>;

/** Those that are a kind of power, whose dice the DM then sets. Each starts with the DC that the creature would have. */
const starters: Record<string, [Ability, (dc: number) => Power]> = {
  poison: ['con', (dc) => make.poison(dc, '1d6 con')],
  disease: ['con', make.filthFever],
  paralysis: ['con', (dc) => make.paralysis(dc, '1d4+1')],
  petrification: ['con', (dc) => make.petrification('Petrification', dc)],
  'energy-drain': ['cha', make.energyDrain],
  'ability-damage': ['cha', () => make.abilityDamage('Ability damage', '1d4 str')],
  'ability-drain': ['cha', () => make.abilityDrain('Ability drain', '1d4 con')],
  'breath-weapon': ['con', (dc) => make.breath({ shape: 'cone', feet: 30 }, '4d6', 'fire', dc)],
  fear: ['cha', (dc) => make.aura(30, make.fear(dc, 5))],
  gaze: ['cha', (dc) => make.gaze(make.petrification('Petrifying gaze', dc))],
  'frightful-presence': ['cha', (dc) => make.frightfulPresence(dc, 30)],
  'death-throes': ['con', (dc) => make.deathThroes(dc, make.damage('6d6', 'untyped'))],
  domination: ['cha', (dc) => make.domination(dc, 12)],
  trample: ['str', (dc) => make.trample('2d6', dc)],
  'swallow-whole': ['str', () => make.swallowWhole('2d6', '1d6', 'acid', 25, 15)],
};
const alwaysRiders = [
  'poison',
  'disease',
  'paralysis',
  'petrification',
  'energy-drain',
  'ability-damage',
  'ability-drain',
];

const starterOf = ({ about: { id } }: AbilityEntry) => (Object.hasOwn(starters, id) ? starters[id] : undefined);

/** Left out are those that a sheet has fields for, such as damage reduction and spells. */
export function abilityChoices() {
  return monsterAbilities.flatMap((entry) => {
    const { id, name, of, kind } = entry.about;
    const held = precedentsFor(id).filter((each) => each.entry === entry);
    if (held.length === 0 && !starterOf(entry) && !entry.makesPowers && !entry.feature?.changes) return [];
    const examples: Params = Object.assign(
      {},
      ...held.flatMap(({ features }) => features.map(({ feature }) => feature.params)),
    );
    return {
      id,
      name,
      of,
      kind,
      figures: entry.figures,
      examples: pick(examples, Object.keys(entry.figures)),
      onWeapon: starterOf(entry) ? alwaysRiders.includes(id) : held.length > 0 && held.every(isOnWeapons),
    };
  });
}
export type AbilityChoice = ReturnType<typeof abilityChoices>[number];

function withNewKeys(added: Power[], held: Power[]): Power[] {
  return added.map((power) => {
    let key = power.key;
    for (let number = 2; held.some((each) => each.key === key); number++) key = `${power.key}-${number}`;
    return key === power.key ? power : { ...power, key, entry: power.entry ?? power.key };
  });
}

export function withAbility(holder: Holder, entry: AbilityEntry, body: Body): Holder {
  const { id, name } = entry.about;
  const [basis, start] = starterOf(entry) ?? [];
  const dcFrom = (ability: Ability) =>
    usualDc(body, body.abilities[ability] === null ? 'cha' : ability, { key: id, name });
  if (basis && start)
    return { ...holder, powers: [...holder.powers, ...withNewKeys([start(dcFrom(basis))], holder.powers)] };
  const { dcAbility } = entry.grant().powers[0] ?? entry.grant().feature?.params ?? {};
  const dc = 'dc' in entry.figures && dcAbility ? { dc: dcFrom(dcAbility as Ability) } : {};
  // It is held as a feature even where its powers say all, so that its figures can be changed later.
  const { powers, feature = { id, name, params: { ...dc, ...(dcAbility && { dcAbility }) } } } = entry.grant(dc);
  const rest = withoutAbility(holder, entry);
  const usual = powers.length > 0 ? [] : (precedentsFor(id).find((each) => each.entry === entry)?.powers ?? []);
  const needed = entry.needsPower && !('dice' in entry.figures) ? usual.slice(0, 1).map(({ power }) => power) : [];
  return { features: [...rest.features, feature], powers: [...rest.powers, ...powers, ...needed] };
}

const isFeatureOf = (entry: AbilityEntry) => (feature: Feature) => feature.id === entry.about.id;

export const withoutAbility = ({ features, powers }: Holder, entry: AbilityEntry): Holder => ({
  features: features.filter((feature) => !isFeatureOf(entry)(feature)),
  powers: powers.filter((power) => (power.entry ?? power.key) !== entry.about.id),
});

/** Whatever the DM has changed in its powers, and the new figures do not touch, stays. */
export function withFigures({ features, powers }: Holder, entry: AbilityEntry, figures: Figures): Holder {
  const held = features.find(isFeatureOf(entry));
  const params = { ...held?.params, ...figures };
  const [before, after] = [entry.grant(held?.params).powers, entry.grant(params).powers];
  const follow = (power: Power): Power => {
    const at = power.entry === entry.about.id ? before.findIndex(({ key }) => key === power.key) : -1;
    const [old, now] = [before[at], after[at]];
    if (!old || !now) return power;
    const all: Power = { ...(mapValues(old, () => undefined) as object), ...now };
    return { ...power, ...pickBy(all, (value, field) => !isEqual(value, old[field])) };
  };
  return {
    features: features.map((feature) => (feature === held ? { ...feature, name: entry.about.name, params } : feature)),
    powers: powers.map(follow),
  };
}
