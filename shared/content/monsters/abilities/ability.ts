// A special attack or quality: its description, its figures and its rules, in one place.
import { pickBy } from 'es-toolkit';
import type { Timers } from '../../../engine/house-rule';
import { on, type Change } from '../../../engine/points';
import type { Table } from '../../../engine/table';
import type { FeatureDefinition } from '../../../features/definition';
import { described, type Described } from '../../../model/entry';
import type { Params } from '../../../model/feature';
import { featureId } from '../../../model/feature-text';
import type { Part } from '../../../model/part';
import type { Power } from '../../../model/power';
import type { Ability } from '../../../model/vocabulary';
import { powerLanded, type Landed } from '../../../rules/points/abilities';
import { enteredFight } from '../../../rules/points/fight';
import type { Special } from '../stat-block';

export type Nature = 'Ex' | 'Su' | 'Sp';
export type Figures = Record<string, number | string>;

interface Definition<Own extends Figures> {
  /** As a stat block lists it. */
  name: string;
  /** The monster whose own it is, where another has a different ability by that name. It goes into the id. */
  of?: string;
  /** Other names that stat blocks give it. */
  aliases?: string[];
  nature?: Nature;
  /** Absent: a special attack. */
  kind?: 'quality' | 'sense';
  description: string;
  leftToDm?: string[];
  /** Those of its usual holder. Another gives the ones that differ. */
  figures?: Own;
  /** What the figure `dc`, and the DCs of its powers, rest on. */
  dcAbility?: Ability | 'fixed';
  /** What its holder can use, or what rides on the weapon that it is given to. */
  powers?(figures: Own): Power | Power[];
  parts?(figures: Own): Part[];
  changes?(figures: Own): Change[];
  /** After one of its powers has reached a target. */
  landed?(landed: Landed, figures: Own): void;
  timers?: Timers;
  combine?: FeatureDefinition['combine'];
  /** Its figures in a few words, for the stat block. */
  brief?(figures: Own): string;
  /** Its rules are elsewhere: in the `book`, the sheet's totals or a power that names it, or in another `feature` of this id. */
  playedBy?: 'book' | 'feature';
  /** A sheet that has a power with its id as the key has this too. */
  impliedByPower?: true;
}

export interface AbilityEntry {
  about: Described & Pick<Definition<Figures>, 'name' | 'of' | 'nature' | 'kind'> & { id: string; aliases: string[] };
  feature?: FeatureDefinition;
  timers?: Timers;
  /** Those of its usual holder. */
  figures: Figures;
  /** `grant` makes its powers. */
  makesPowers: boolean;
  /** It does nothing without a power, which its holder's entry gives. */
  needsPower: boolean;
  /** The ability with these figures in place of the usual ones. Any that it does not have are passed over. */
  grant(figures?: Params): Special;
  brief(figures?: Params): string;
}

/** Call it to give it to a monster, among its `specials` or to one of its weapons. */
export type MonsterAbility<Own extends Figures> = AbilityEntry & ((figures?: Partial<Own>) => Special);

const origins = { Ex: 'extraordinary', Su: 'supernatural', Sp: 'spell-like' } as const;

export const isOfEntry = ({ entry, key }: Power, id: string): boolean => (entry ?? key) === id;

/** What is left to the DM is said as its power is used, or else as the first creature that has it enters a fight. */
function reminders(id: string, { name, leftToDm = [], powers, impliedByPower }: Definition<Figures>): Change[] {
  if (leftToDm.length === 0) return [];
  const remind = (table: Table) => table.log?.('cue', `${name}: ${leftToDm.join(' ')}`);
  const isSaid = (table: Table) => table.lines.some(({ parts }) => parts[0] === `${name}: ${leftToDm.join(' ')}`);
  const once = ({ table }: { table: Table }) => void (isSaid(table) || remind(table));
  if (!powers && !impliedByPower) return [on(enteredFight, once)];
  return [on(powerLanded, (landed) => void (isOfEntry(landed.use.power, id) && once(landed)))];
}

const usualBrief = ({ dc, dice, feet }: Figures): string =>
  [feet && `${feet} ft.`, dice, dc && `DC ${dc}`].filter(Boolean).join(', ');

export function ability<Own extends Figures = Record<never, never>>(written: Definition<Own>): MonsterAbility<Own> {
  const definition = written as unknown as Definition<Figures>;
  const {
    name,
    of,
    nature,
    kind,
    figures: usual = {},
    dcAbility,
    powers,
    parts,
    changes,
    landed,
    playedBy,
  } = definition;
  const id = featureId(of ? `${of} ${name}` : name);
  const own = (given: Params = {}) => pickBy(given, (value, key) => key in usual && typeof value === typeof usual[key]);
  const figuresOf = (given?: Params) => ({ ...usual, ...own(given) }) as Figures;
  const hasRules = !!(parts ?? changes ?? landed);
  const aliases = definition.aliases ?? [];
  // One that is nothing without its power leaves its plain name free, as for the Trample feat.
  const [heldAs = id, ...others] = !definition.impliedByPower
    ? [id]
    : definition.figures
      ? [id, `power:${id}`]
      : [`power:${id}`];
  const feature: FeatureDefinition = {
    id: heldAs,
    name,
    aliases: [...others, ...(of ? [] : aliases.map(featureId))],
    ...(nature === 'Ex' && { bodily: kind ? 'quality' : 'attack' }),
    combine: definition.combine,
    parts: parts && ((params) => parts(figuresOf(params))),
    changes:
      changes || landed || definition.leftToDm
        ? (params) => [
            ...(changes?.(figuresOf(params)) ?? []),
            ...(landed
              ? [on(powerLanded, (each) => void (isOfEntry(each.use.power, id) && landed(each, figuresOf(params))))]
              : []),
            ...reminders(id, definition),
          ]
        : undefined,
  };
  const basis = dcAbility === 'fixed' ? { fixedDc: true } : dcAbility && { dcAbility };
  function grant(given?: Params): Special {
    const figures = figuresOf(given);
    const made = [powers?.(figures) ?? []].flat();
    // The DC is kept even where it is the usual one, so that it can follow its holder's scores.
    const params = { ...own(given), ...('dc' in usual && { dc: figures.dc, dcAbility }) };
    const isHeld = made.length === 0 || hasRules || definition.leftToDm;
    return {
      powers: made.map((power) => ({ ...(nature && { origin: origins[nature] }), ...basis, ...power, entry: id })),
      ...(isHeld && {
        feature: {
          id: heldAs,
          name,
          ...(Object.keys(params).length > 0 && { params: pickBy(params, (value) => value !== undefined) }),
        },
      }),
    };
  }
  const text = described(definition.description, hasRules || !!powers || !!playedBy, definition.leftToDm);
  return Object.assign((given?: Params) => grant(given), {
    about: { ...text, id, name, of, nature, kind, aliases },
    feature: playedBy === 'feature' ? undefined : feature,
    timers: definition.timers,
    figures: usual,
    makesPowers: !!powers,
    needsPower: !powers && (playedBy === 'book' || !!definition.impliedByPower),
    grant,
    brief: (given?: Params) => (definition.brief ?? usualBrief)(figuresOf(given)),
  }) as MonsterAbility<Own>;
}
