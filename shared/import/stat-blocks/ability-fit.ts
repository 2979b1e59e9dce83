// Whether a built-in monster's ability is what a paragraph describes, and what must change to make it so.
import { difference, uniq } from 'es-toolkit';
import { entryOfFeature, type Holding } from '../../content/monsters/holdings';
import { energyTypes, statNames, type Ability, type Save } from '../../model/vocabulary';
import { abilityLossesIn, conditionIn, DICE, limitsIn, saveIn, tidyDice } from './phrases';

export type Parts = Pick<Holding, 'features' | 'powers'>;

const dicePattern = new RegExp(DICE, 'g');
export const diceIn = (text: string): string[] => uniq((text.match(dicePattern) ?? []).map(tidyDice));

/** Its parts as text, with every figure spelled out, the usual ones too. */
const spelledOut = ({ features, powers }: Parts): string =>
  JSON.stringify({
    features: features.map(({ weapon, feature }) => {
      const params = { ...entryOfFeature(feature)?.figures, ...feature.params };
      return { weapon, feature: { ...feature, ...(Object.keys(params).length > 0 && { params }) } };
    }),
    powers,
  });

const valuesOf = (json: string, keys: string): string[] =>
  uniq(Array.from(json.matchAll(new RegExp(`"(?:${keys})":"?([\\w ]+)`, 'g')), ([, value = '']) => value));

const DC = /(?<="dc":"?)\d+/g;
export const dcsOf = (parts: Parts): number[] => uniq((spelledOut(parts).match(DC) ?? []).map(Number));

/** The first DC becomes `dc`, and the others move with it. */
export function withDc(parts: Parts, dc: number): Parts {
  const [first = dc] = dcsOf(parts);
  return first === dc
    ? parts
    : (JSON.parse(spelledOut(parts).replace(DC, (old) => `${Math.max(0, Number(old) + dc - first)}`)) as Parts);
}

export interface Evidence {
  /** The ability's item in a list, and its paragraph. */
  own: string;
  /** Other text in which its figures may stand, such as a table or the attack line. Absent: they need stand nowhere. */
  around?: string;
  /** The attack lines, whose dice a paragraph may repeat. */
  weapons: string;
}

export interface Fit {
  parts: Parts;
  /** The figures in which it and the text still disagree. */
  doubts: string[];
  /** It was given dice or a figure of the text's. */
  isAltered: boolean;
}

const energyWords: Record<string, string> = {
  electricity: 'electric|lightning',
  fire: 'fire|flam|heat|steam',
  cold: 'cold|frost',
  sonic: 'sonic|sound',
};

export function fitOf(held: Holding, { own, around, weapons }: Evidence): Fit {
  const said = `${held.entry?.about.description ?? ''} ${held.entry?.about.leftToDm.join(' ') ?? ''}`;
  const original = spelledOut(held);
  const all = `${own} ${around ?? original}`;
  let json = original;
  const strayDice = () => difference(diceIn(own), diceIn(`${json} ${said} ${weapons}`));
  const [missing, stray] = [difference(diceIn(json), diceIn(all)), strayDice()];
  const unowned = difference(diceIn(json), diceIn(own));
  // Its usual dice may have given way to the text's, unless the text has both.
  if (stray.length === 1 && (missing.length === 1 || unowned.length === 1))
    json = json.replace(dicePattern, (dice) => (dice === (missing[0] ?? unowned[0]) ? `${stray[0]}` : dice));
  else if (stray.length === 1 && json.includes('"dice":""')) json = json.replace('"dice":""', `"dice":"${stray[0]}"`);
  const { uses } = limitsIn(own);
  if (uses && valuesOf(json, 'uses').length === 1) json = json.replace(/(?<="uses":)\d+/g, `${uses}`);

  const says = (pattern: string) => new RegExp(`\\b(?:${pattern})`, 'i').test(all);
  const saves = valuesOf(json, 'kind').filter((kind) => /^(?:fort|ref|will)$/.test(kind));
  const scores = valuesOf(json, 'ability');
  const [save, state] = [saveIn(own), conditionIn(own)];
  const distances = Array.from(own.matchAll(/(\d+)[- ](?:foot|feet|ft)\b/g), ([, feet = '']) => feet);
  const doubts = [
    ...difference(diceIn(json), diceIn(all)),
    ...strayDice(),
    ...scores.flatMap((each) => (says(each) ? [] : statNames[each as Ability])),
    ...abilityLossesIn(own).flatMap(({ ability }) =>
      (scores.length > 0 ? scores.includes(ability) : said.includes(statNames[ability])) ? [] : statNames[ability],
    ),
    ...valuesOf(json, 'type').filter(
      (type) => energyTypes.some((each) => each === type) && !says(energyWords[type] ?? type),
    ),
    ...(save && saves.length > 0 && !saves.includes(save) ? [`${statNames[saves[0] as Save]} save`] : []),
    ...valuesOf(json, 'condition').filter((each) => around !== undefined && !says(each.slice(0, 4))),
    ...(state && !`${json} ${said}`.includes(state.id) ? [state.id] : []),
    ...(state?.rounds &&
    /"rounds"/.test(json) &&
    !json.replaceAll(' ', '').includes(state.rounds.replace(/\(|\).*/g, ''))
      ? ['its duration']
      : []),
    ...valuesOf(json, 'feet').flatMap((feet) =>
      distances.length === 0 || says(`${feet}[- ](?:f|by)`) || around === undefined ? [] : `${feet} feet`,
    ),
  ];
  const isAltered = json !== original;
  return { parts: isAltered ? (JSON.parse(json) as Parts) : held, doubts: uniq(doubts), isAltered };
}

const numberWords = ['two', 'three', 'four', 'five', 'six', 'seven', 'eight'];

/** How many of its plain figures the text does not give. That only settles which of several holders it is most like. */
export const unsaidNumbers = ({ features }: Holding, text: string): number =>
  features
    .flatMap(({ feature }) => Object.entries({ ...entryOfFeature(feature)?.figures, ...feature.params }))
    .filter(([key, value]) => key !== 'dc' && typeof value === 'number' && value > 1)
    .filter(([, value]) => !new RegExp(`\\b(?:${value}|${numberWords[Number(value) - 2] ?? value})\\b`).test(text))
    .length;
