// What happens between picking a power and using it: its augments, its feats, and what they cost.
import { omit, pick, sumBy, uniqBy } from 'es-toolkit';
import type { Chapter } from '../../engine/house-rule';
import { byTheBook, offer, on, stage } from '../../engine/points';
import type { Ruleset } from '../../engine/ruleset';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import type { Power } from '../../model/power';
import { metamagicFeats, statNames } from '../../model/vocabulary';
import { listed, plural, sentenceCase } from '../../model/words';
import { cached } from '../../rules/creature/statistics/cached';
import type { Stats } from '../../rules/creature/statistics/stats';
import { overrule } from '../../rules/fight/acting';
import { knownPowers, powerCatalogue, powerChosen, powerUsed, type PowerChoice } from '../../rules/points/powers';
import { knownCasterLevel } from '../../rules/resolution/powers/use';
import { mapOutcomes } from '../../model/map-outcomes';
import { catalogueFor, pastedPower } from './catalogue';
import { costAt, isPsionic, type Augment } from './draft';
import { learnedBy, lostToDrain, powersInForce } from './known';
import { CHAIN, DELAY, optionsFor, OVERCHANNEL, SPECIALIZATION, SURGE, withMoreDamage } from './options';
import { psionicPower } from './powers';
import { augmentKey, priceOf, timesOf, type Terms } from './price';
import {
  checkFocus,
  expendFocus,
  focusesOf,
  losePoints,
  manifestersOf,
  pointsLeft,
  POWER_POINTS,
  reserveOf,
} from './reserve';

/** Each power that it knows, from the highest level down, with the class that it knows it in. */
export const repertoireOf = cached((stats) => {
  const rows = learnedBy(stats).flatMap((row) => {
    const manifester = manifestersOf(stats).find(({ className }) => className === row.chosen.className);
    const found = row.by && powersInForce(stats.rules).find(row.chosen.name);
    if (!manifester || !found) return [];
    const figures = { level: row.level, casterLevel: manifester.level, keyAbility: manifester.ability };
    const power: Power = {
      ...found.power,
      ...figures,
      pool: POWER_POINTS,
      uses: reserveOf(stats),
      takes: costAt(row.level),
    };
    return { power, manifester, drained: lostToDrain(stats).powers.includes(row) };
  });
  const strongest = uniqBy(
    rows.toSorted((one, other) => other.manifester.level - one.manifester.level),
    ({ power }) => power.key,
  );
  return strongest.sort((one, other) => (other.power.level ?? 0) - (one.power.level ?? 0));
});

export const isKnown = ({ pool }: Power): boolean => pool === POWER_POINTS;

function augmentsOf(rules: Ruleset, { key }: Power): Augment[] {
  const pasted = pastedPower(rules, key)?.augment;
  return psionicPower(key)?.augments ?? (pasted ? [pasted] : []);
}

/** Only a power that it knows can take a creature's feats. */
export const termsFor = (rules: Ruleset, stats: Stats | null, power: Power) =>
  ({
    cost: costAt(power.level ?? 1),
    augments: augmentsOf(rules, power).map(({ points, gives, most = 99 }, index) => ({
      id: augmentKey(index),
      label: sentenceCase(gives),
      points,
      most,
    })),
    options: stats && isKnown(power) ? optionsFor(stats, power) : [],
  }) satisfies Terms;

/** What a power has from whoever manifests it. */
const OF_MANIFESTER = ['origin', 'level', 'casterLevel', 'keyAbility', 'dc', 'uses', 'pool', 'takes'] as const;

function augmented(rules: Ruleset, power: Power, counts: number[]): Power {
  const [times = 0] = counts;
  if (!counts.some(Boolean)) return power;
  const definition = psionicPower(power.key);
  if (definition) return { ...definition.powerWith(counts), ...pick(power, OF_MANIFESTER) };
  const { dice, dc = 0 } = pastedPower(rules, power.key)?.augment ?? {};
  const more = dice && `${times * dice.count}d${dice.sides}`;
  const stronger = mapOutcomes(power, (each) =>
    more && (each.kind === 'damage' || each.kind === 'heal') ? { ...each, amount: `${each.amount} + ${more}` } : each,
  );
  return { ...stronger, dcBonus: Math.floor(dc * times) };
}

/** The switch that names a further target of a chained power. */
export const arcKey = ({ id }: Creature): string => `arc:${id}`;

function shape(choice: PowerChoice): void {
  const { table, creature, power, switches, selected } = choice;
  if (!isPsionic(power)) return;
  // Metamagic is for spells.
  choice.switches = omit(switches, [...metamagicFeats]);
  const stats = creature && table.stats(creature);
  const terms = termsFor(table.rules, stats, power);
  const { total, paid, raised } = priceOf(terms, switches);
  const taken = terms.options.filter((option) => timesOf(option, switches) > 0);
  const has = (id: string) => taken.some((option) => option.id === id);
  choice.power = augmented(
    table.rules,
    power,
    terms.augments.map((each) => timesOf(each, switches)),
  );
  if (!stats || !isKnown(power)) {
    if (total > terms.cost) table.log?.('plain', `${power.name} is augmented to ${plural(total, 'power point')}.`);
    return;
  }
  const altered = taken.reduce((made, { alter }) => alter?.(made, stats) ?? made, choice.power);
  choice.power = { ...altered, takes: paid, casterLevel: (power.casterLevel ?? 1) + raised };
  if (power.touch === 'ranged' && stats.features.has(SPECIALIZATION))
    choice.power = withMoreDamage(
      choice.power,
      has(SPECIALIZATION) ? Math.max(0, stats.modifier(power.keyAbility ?? 'int')) : 2,
    );
  choice.switches = {
    ...choice.switches,
    ...Object.fromEntries(terms.options.map((each) => [each.id, timesOf(each, switches)])),
  };
  if (has(CHAIN)) {
    const arcs = selected.slice(1, 1 + Math.min(20, choice.power.casterLevel ?? 1));
    choice.switches = { ...choice.switches, ...Object.fromEntries(arcs.map((each) => [arcKey(each), 1])) };
    choice.selected = selected.slice(0, 1);
  }
  if (has(DELAY) && power.area) {
    choice.power.again = { label: 'Loose the delayed power', action: 'standard', rounds: '6', times: '1' };
    choice.selected = [];
  }
  object(table, stats, choice, power, terms);
  const added = taken
    .filter(({ points, focus, raises }) => points || focus || raises)
    .map(({ label }) => label.toLowerCase());
  const how = [...(total > terms.cost + sumBy(taken, ({ points }) => points) ? ['augments'] : []), ...added];
  if (how.length > 0)
    table.log?.('plain', `${power.name}, with ${listed(how)}, comes to ${plural(total, 'power point')}.`);
}

/** Tells the DM what the book holds against it, and expends the focus that it takes. */
function object(
  table: Table,
  stats: Stats,
  { creature, power, switches }: PowerChoice,
  plain: Power,
  terms: Terms,
): void {
  if (!creature) return;
  const { name, level = 1, keyAbility = 'int', key } = plain;
  const say = (why: string) => overrule(table, creature, why);
  const { total, focuses } = priceOf(terms, switches);
  const limit = knownCasterLevel(table, creature, power) ?? 1;
  const score = stats.score(keyAbility) ?? 0;
  // A 10 on a sheet of totals is taken to have been left blank.
  const blank = score === 10 && !creature.build;
  if (repertoireOf(stats).some((each) => each.drained && each.power.key === key))
    say(`A negative level has taken ${name.toLowerCase()} from ${creature.name}.`);
  else if (total > limit)
    say(`That is ${plural(total, 'power point')}, and ${creature.name}’s manifester level allows ${limit}.`);
  if (score < 10 + level && !blank)
    say(`${name} takes ${statNames[keyAbility]} ${10 + level}, and ${creature.name} has ${score}.`);
  if (stats.hasFlag('cannot-cast')) say(`${creature.name} is in no state to manifest powers.`);
  if (switches[SURGE] && switches[OVERCHANNEL]) say('A wild surge cannot be overchanneled.');
  if (focuses > focusesOf(creature))
    say(
      focuses === 1
        ? `${creature.name} is not psionically focused.`
        : `That takes ${focuses} psionic focuses, and ${creature.name} has ${focusesOf(creature)}.`,
    );
  for (let spent = 0; spent < focuses; spent++) expendFocus(table, creature);
}

/** The points that some minds make a manifester waste. They do not count towards its limit. */
function toll(stats: Stats, power: Power): number {
  const { features, creature } = stats;
  const guarded = power.tags?.includes('telepathy') && !creature.effects.some(({ key }) => key === 'open-mind');
  const volatile = guarded ? sumBy(features.paramsOf('volatile-mind'), ({ amount = 1 }) => amount) : 0;
  return volatile + (features.has('psionic-hole') && !power.area ? Math.max(0, stats.modifier('wis')) : 0);
}

function pay(choice: PowerChoice): void {
  const { table, creature, power, selected } = choice;
  if (!creature || !isKnown(power) || choice.lost) return;
  const left = pointsLeft(table.stats(creature), creature);
  const others = power.aim === 'self' ? [] : selected.filter((each) => each !== creature);
  const wasted = sumBy(others, (each) => toll(table.stats(each), power));
  const { takes = 1 } = power;
  if (wasted > 0)
    table.log?.('plain', `Its target’s mind makes ${creature.name} waste ${plural(wasted, 'power point')}.`);
  if (takes > left)
    overrule(table, creature, `${power.name} takes ${plural(takes, 'power point')}, and ${creature.name} has ${left}.`);
  else if (takes + wasted > left) {
    table.log?.('harm', `${power.name} fails for want of them.`);
    losePoints(table, creature, left);
    choice.lost = true;
    return;
  }
  const paid = Math.min(left, takes + wasted);
  choice.power = { ...power, takes: paid, uses: paid > 0 ? power.uses : undefined };
  table.log?.('plain', `${creature.name} spends ${plural(paid, 'power point')}, and has ${left - paid} left.`);
}

export const manifesting: Chapter = {
  changes: [
    byTheBook(powerCatalogue, ({ rules }) => catalogueFor(rules)),
    offer(knownPowers, (stats) => repertoireOf(stats).map(({ power }) => power)),
    stage(powerChosen, 'shape', shape),
    stage(powerChosen, 'pay', pay),
    on(powerUsed, ({ table, creature, power }) => void (isKnown(power) && checkFocus(table, creature))),
  ],
};
