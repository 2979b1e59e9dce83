import { sum } from 'es-toolkit';
import { describeAffliction } from '../../../content/afflictions';
import type { Chapter } from '../../../engine/house-rule';
import { offer, on } from '../../../engine/points';
import { refuse } from '../../../engine/refusal';
import type { Table } from '../../../engine/table';
import type { Affliction, Disease, Poison, Symptom } from '../../../model/affliction';
import type { Creature, Timer } from '../../../model/creature';
import { DAY, MINUTE } from '../../../model/time';
import { abilities, statNames } from '../../../model/vocabulary';
import type { Json } from '../../../model/zod';
import { actions } from '../../points/offers';
import { addCondition, attach, endEffect } from '../../creature/effects';
import { effectEnded } from '../../points/effects';
import { canTend, healCheck } from '../../fight/heal-skill';
import { LASTING } from '../../creature/injury/life';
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

function awaitNext(table: Table, creature: Creature, course: Course, rounds: number): void {
  const { name, dc, type } = course.affliction;
  const label =
    type === 'disease' && !course.begun ? `${name} sets in` : `Fortitude DC ${dc} against ${name.toLowerCase()}`;
  schedule(table, creature, { kind: 'affliction', label, due: after(table, rounds), data: course as unknown as Json });
}

/** A healer's check stands in for a failed save. */
function resists(table: Table, creature: Creature, { type, name, dc }: Affliction, healerId: string | null): boolean {
  if (rollSave(table, creature, 'fort', dc, name.toLowerCase(), [type])) return true;
  const healer = healerId === null ? undefined : table.state.creatures[healerId];
  return !!healer && canTend(table, healer) && healCheck(table, healer, creature, dc);
}

function suffer(table: Table, creature: Creature, { type, name }: Affliction, outcomes: Symptom[]): void {
  const known = new Set(creature.effects.map(({ id }) => id));
  usePower(table, null, { key: type, name, outcomes }, [creature]);
  // A poison's sleep or paralysis ends when the poison is neutralized.
  for (const effect of creature.effects)
    if (!known.has(effect.id) && effect.ends) effect.tags = [...(effect.tags ?? []), type];
  table.settle();
}

function runPoison(table: Table, creature: Creature, course: Course<Poison>): void {
  const { affliction, begun } = course;
  const delayed = creature.effects.find(({ key }) => key === 'delay-poison')?.ends;
  if (delayed) return awaitNext(table, creature, course, Math.max(1, delayed.at - table.state.now));
  if (table.stats(creature).immuneTo('poison')) return endEffect(table, creature, course.effect);
  const symptoms = begun ? affliction.secondary : affliction.initial;
  if (symptoms.length > 0 && !resists(table, creature, affliction, course.healer))
    suffer(table, creature, affliction, symptoms);
  if (creature.life === 'dead') return;
  if (begun || affliction.secondary.length === 0) endEffect(table, creature, course.effect);
  else awaitNext(table, creature, { ...course, begun: true }, MINUTE);
}

function sufferBout(table: Table, creature: Creature, { affliction, healer }: Course<Disease>): void {
  const before = { ...creature.abilityDamage };
  suffer(table, creature, affliction, affliction.damage);
  if (!affliction.complication || creature.life === 'dead') return;
  const taken = abilities.map((ability) => (creature.abilityDamage[ability] ?? 0) - (before[ability] ?? 0));
  const ability = abilities[taken.findIndex((points) => points > 0)];
  const blinding = affliction.complication === 'blindness';
  if (!ability || (blinding && (sum(taken) < 2 || table.stats(creature).is('blinded')))) return;
  if (resists(table, creature, affliction, healer)) return;
  if (blinding) return void addCondition(table, creature, 'blinded', null);
  creature.abilityDamage[ability] = (creature.abilityDamage[ability] ?? 0) - 1;
  creature.abilityDrain[ability] = (creature.abilityDrain[ability] ?? 0) + 1;
  table.changed(creature);
  table.log?.('harm', `A point of ${creature.name}’s ${statNames[ability]} damage is drain instead.`);
}

function runDisease(table: Table, creature: Creature, course: Course<Disease>): void {
  const { savesToRecover = 2 } = course.affliction;
  const made = course.begun && resists(table, creature, course.affliction, course.healer);
  const savesInARow = made ? course.savesInARow + 1 : 0;
  if (savesInARow === savesToRecover) return endEffect(table, creature, course.effect);
  const effect = creature.effects.find(({ id }) => id === course.effect);
  if (effect?.visible === false && !course.begun) effect.visible = undefined;
  if (!made) sufferBout(table, creature, course);
  if (creature.effects.some(({ id }) => id === course.effect))
    awaitNext(table, creature, { ...course, begun: true, savesInARow }, DAY);
}

function begin(table: Table, creature: Creature, affliction: Affliction): Course {
  const { type, name } = affliction;
  const lasting = affliction.type === 'disease' && affliction.supernatural;
  const summary = table.log && describeAffliction(affliction).slice(0, 300);
  const effect = attach(table, creature, {
    key: type,
    name,
    summary,
    tags: lasting ? [type, LASTING] : [type],
    ends: null,
    // The players learn of a disease only when it sets in.
    ...(type === 'disease' && { visible: false }),
  });
  return { affliction, effect: effect.id, begun: false, savesInARow: 0, healer: null };
}

/** Exposes a creature to a dose of poison or to a disease, with the first save. */
export function afflict(table: Table, creature: Creature, offered: Affliction): void {
  const affliction = table.snapshot(offered);
  if (creature.life === 'dead') return;
  if (table.stats(creature).immuneTo(affliction.type))
    return table.log?.('plain', `${creature.name} is immune to ${affliction.type}.`);
  if (affliction.type === 'poison') {
    table.log?.('harm', `${creature.name} is exposed to ${affliction.name.toLowerCase()}.`);
    return runPoison(table, creature, begin(table, creature, affliction) as Course<Poison>);
  }
  if (creature.effects.some(({ key, name }) => key === 'disease' && name === affliction.name))
    return table.log?.('plain', `${creature.name} already has ${affliction.name.toLowerCase()}.`);
  if (resists(table, creature, affliction, null)) return;
  const days = table.rollFormula(null, `${affliction.name}: days of incubation`, affliction.incubation);
  table.log?.('harm', `${creature.name} catches ${affliction.name.toLowerCase()}. Days until it sets in: `, days, '.');
  awaitNext(table, creature, begin(table, creature, affliction), days.total * DAY);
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
