import { sum } from 'es-toolkit';
import { describeAffliction } from '../../../model/affliction-text';
import type { Chapter } from '../../../engine/house-rule';
import { offer, on } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import type { Table } from '../../../engine/table';
import type { Affliction, Disease, Poison, Symptom } from '../../../model/affliction';
import type { Creature, Timer } from '../../../model/creature';
import type { Outcome } from '../../../model/power';
import type { Provenance } from '../../../model/provenance';
import { DAY, HOUR, MINUTE } from '../../../model/time';
import { abilities, statNames } from '../../../model/vocabulary';
import { sentenceCase } from '../../../model/words';
import type { Json } from '../../../model/zod';
import { actions } from '../../points/offers';
import { addCondition, attach, endEffect } from '../../creature/effects';
import { effectEnded } from '../../points/effects';
import { canTend, healCheck } from '../../fight/heal-skill';
import { recordDeath } from '../../creature/injury/death-effects';
import { CURSE, LASTING, provenanceIn, saveTags } from '../../creature/provenance';
import type { Stats } from '../../creature/statistics/stats';
import { lifeChanged } from '../../points/injury';
import { usePower } from '../powers/powers';
import { rollSave } from '../../creature/statistics/checks';
import { after, schedule, unschedule } from '../../creature/agenda';

/** A poison or disease in progress. Its effect is what shows and what cures remove; its timer carries this. */
interface Course<Kind extends Affliction = Affliction> {
  affliction: Kind;
  effect: string;
  /** Whether a poison's first save, or a disease's incubation, is over. */
  begun: boolean;
  savesInARow: number;
  healer: string | null;
}

const courseOf = (timer: Timer) => (timer.kind === 'affliction' ? (timer.data as unknown as Course) : null);

const isMagical = (affliction: Affliction) => affliction.type === 'disease' && !!affliction.supernatural;

export const isImmuneToAffliction = (stats: Stats, affliction: Affliction): boolean =>
  stats.immuneTo(affliction.type) ||
  (affliction.type === 'disease' && !affliction.supernatural && stats.immuneTo('natural disease'));

const provenanceOfCourse = (table: Table, { effects }: Creature, course: Course): Provenance =>
  provenanceIn(table.snapshot(effects).find(({ id }) => id === course.effect) ?? {});

function awaitNext(table: Table, creature: Creature, course: Course, rounds: number): void {
  const { name, dc, type } = course.affliction;
  const label =
    type === 'disease' && !course.begun ? `${name} sets in` : `Fortitude DC ${dc} against ${name.toLowerCase()}`;
  schedule(table, creature, { kind: 'affliction', label, due: after(table, rounds), data: course as unknown as Json });
}

/** A healer's check stands in for a failed save. */
function resists(
  table: Table,
  creature: Creature,
  { name, dc }: Affliction,
  from: Provenance,
  healerId: string | null,
): boolean {
  if (rollSave(table, creature, 'fort', dc, name.toLowerCase(), saveTags(table, from))) return true;
  const healer = healerId === null ? undefined : table.state.creatures[healerId];
  return !!healer && canTend(table, healer) && healCheck(table, healer, creature, dc);
}

function suffer(
  table: Table,
  creature: Creature,
  { type, name }: Affliction,
  from: Provenance,
  symptoms: Symptom[],
): void {
  // To die of a poison or a disease is no death effect.
  const outcomes = symptoms.map((each): Outcome => (each.kind === 'death' ? { ...each, outright: true } : each));
  usePower(table, null, { key: type, name, origin: from.origin, outcomes }, [creature], { provenance: from });
  table.settle();
}

/** The rounds until the effect that holds poison off ends. What has no end is looked at again in an hour. */
function delayOf(table: Table, { effects }: Creature): number {
  const delay = effects.find(({ features }) =>
    features?.some(({ parts }) => parts?.some((part) => part.kind === 'flag' && part.flag === 'delays-poison')),
  );
  return delay?.ends ? Math.max(1, delay.ends.at - table.state.now) : HOUR;
}

function runPoison(table: Table, creature: Creature, course: Course<Poison>): void {
  const { affliction, begun } = course;
  if (table.stats(creature).hasFlag('delays-poison'))
    return awaitNext(table, creature, course, delayOf(table, creature));
  if (table.stats(creature).immuneTo('poison')) return endEffect(table, creature, course.effect);
  const from = provenanceOfCourse(table, creature, course);
  const symptoms = begun ? affliction.secondary : affliction.initial;
  if (symptoms.length > 0 && !resists(table, creature, affliction, from, course.healer))
    suffer(table, creature, affliction, from, symptoms);
  if (creature.life === 'dead') return;
  if (begun || affliction.secondary.length === 0) endEffect(table, creature, course.effect);
  else awaitNext(table, creature, { ...course, begun: true }, MINUTE);
}

function sufferBout(table: Table, creature: Creature, { affliction, healer }: Course<Disease>, from: Provenance): void {
  const before = { ...creature.abilityDamage };
  suffer(table, creature, affliction, from, affliction.damage);
  if (creature.life === 'dead') return affliction.body && recordDeath(table, creature, { body: affliction.body });
  if (!affliction.complication) return;
  const taken = abilities.map((ability) => (creature.abilityDamage[ability] ?? 0) - (before[ability] ?? 0));
  const ability = abilities[taken.findIndex((points) => points > 0)];
  const blinding = affliction.complication === 'blindness';
  if (!ability || (blinding && (sum(taken) < 2 || table.stats(creature).is('blinded')))) return;
  if (resists(table, creature, affliction, from, healer)) return;
  if (blinding) return void addCondition(table, creature, 'blinded', null);
  creature.abilityDamage[ability] = (creature.abilityDamage[ability] ?? 0) - 1;
  creature.abilityDrain[ability] = (creature.abilityDrain[ability] ?? 0) + 1;
  table.changed(creature);
  table.log?.('harm', `A point of ${creature.name}’s ${statNames[ability]} damage is drain instead.`);
}

function runDisease(table: Table, creature: Creature, course: Course<Disease>): void {
  const { savesToRecover = 2 } = course.affliction;
  const from = provenanceOfCourse(table, creature, course);
  const made = course.begun && resists(table, creature, course.affliction, from, course.healer);
  const savesInARow = made ? course.savesInARow + 1 : 0;
  if (savesInARow === savesToRecover) return endEffect(table, creature, course.effect);
  const effect = creature.effects.find(({ id }) => id === course.effect);
  if (effect?.visible === false && !course.begun) effect.visible = undefined;
  if (!made) sufferBout(table, creature, course, from);
  if (creature.effects.some(({ id }) => id === course.effect))
    awaitNext(table, creature, { ...course, begun: true, savesInARow }, DAY);
}

function begin(table: Table, creature: Creature, affliction: Affliction, from: Provenance): Course {
  const { type, name } = affliction;
  const curseDc = type === 'disease' ? affliction.curseDc : undefined;
  const summary = table.log && describeAffliction(affliction).slice(0, 300);
  const effect = attach(table, creature, {
    key: type,
    name,
    summary,
    ...from,
    tags: [type, ...(isMagical(affliction) ? [LASTING] : []), ...(curseDc === undefined ? [] : [CURSE])],
    ...(curseDc !== undefined && { curseDc }),
    ends: null,
    // The players learn of a disease only when it sets in.
    ...(type === 'disease' && { visible: false }),
  });
  return { affliction, effect: effect.id, begun: false, savesInARow: 0, healer: null };
}

/** Exposes a creature to a dose of poison or to a disease, with the first save. A disease that strikes `atOnce` has none. */
export function afflict(
  table: Table,
  creature: Creature,
  offered: Affliction,
  bearer: Provenance = {},
  atOnce = false,
): void {
  const affliction = table.snapshot(offered);
  if (creature.life === 'dead') return;
  if (isImmuneToAffliction(table.stats(creature), affliction))
    return table.log?.('plain', `${creature.name} is immune to ${affliction.type}.`);
  // It works by itself, however it was brought, so there is no spell in it to dispel.
  const origin = isMagical(affliction) ? 'supernatural' : 'extraordinary';
  const from: Provenance = { ...bearer, origin, descriptors: [affliction.type] };
  if (affliction.type === 'poison') {
    table.log?.('harm', `${creature.name} is exposed to ${affliction.name.toLowerCase()}.`);
    return runPoison(table, creature, begin(table, creature, affliction, from) as Course<Poison>);
  }
  if (creature.effects.some(({ key, name }) => key === 'disease' && name === affliction.name))
    return table.log?.('plain', `${creature.name} already has ${affliction.name.toLowerCase()}.`);
  if (atOnce) return runDisease(table, creature, begin(table, creature, affliction, from) as Course<Disease>);
  if (resists(table, creature, affliction, from, null)) return;
  const [unit, rounds] = affliction.inMinutes ? ['minutes', MINUTE] : ['days', DAY];
  const wait = table.rollFormula(null, `${affliction.name}: ${unit} of incubation`, affliction.incubation);
  const caught = `${creature.name} catches ${affliction.name.toLowerCase()}.`;
  table.log?.('harm', `${caught} ${sentenceCase(unit)} until it sets in: `, wait, '.');
  awaitNext(table, creature, begin(table, creature, affliction, from), wait.total * rounds);
}

function dropCured(creature: Creature): void {
  unschedule(creature, (timer) => {
    const course = courseOf(timer);
    return course !== null && !creature.effects.some(({ id }) => id === course.effect);
  });
}

export const afflictions: Chapter = {
  changes: [
    on(effectEnded, ({ creature }) => dropCured(creature)),
    on(lifeChanged, ({ creature }) => dropCured(creature)),
    offer(actions, {
      id: 'treat',
      label: 'Treat poison or disease',
      group: 'Heal skill',
      summary: 'From now on a Heal check stands in for each save that the patient fails.',
      targets: 'one',
      when: ({ table, creature }) =>
        canTend(table, creature) && Object.values(table.state.creatures).some(({ timers }) => timers.some(courseOf)),
      run({ table, creature, targets }) {
        for (const patient of targets) {
          const courses = patient.timers.flatMap((timer) => courseOf(timer) ?? []);
          if (courses.length === 0) refuse(`${patient.name} has no poison or disease to treat.`);
          for (const course of courses) course.healer = creature.id;
          table.log?.('heal', `${creature.name} treats ${patient.name}.`);
        }
      },
    }),
  ],
  timers: {
    affliction({ table, creature, timer }) {
      const course = courseOf(table.snapshot(timer));
      if (!course || !creature.effects.some(({ id }) => id === course.effect)) return;
      if (course.affliction.type === 'poison') runPoison(table, creature, course as Course<Poison>);
      else runDisease(table, creature, course as Course<Disease>);
    },
  },
};
