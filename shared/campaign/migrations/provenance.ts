import { mapValues } from 'es-toolkit';
import { powerByKey } from '../../content/spells';
import type { Creature, Death, Effect } from '../../model/creature';
import { featureFrom } from '../../model/feature-text';
import type { Power } from '../../model/power';
import { casterLevelLasting, summoning } from '../../rules/fight/summons';
import type { Fields, RecordStep } from './records';

const AILMENTS = ['poison', 'disease'];

function powerBehind({ source, power }: Effect, creatures: Record<string, Creature>): Power | undefined {
  const sheet = source === undefined ? undefined : creatures[source]?.sheet;
  const own = [...(sheet?.powers ?? []), ...(sheet?.attacks ?? []).flatMap(({ riders = [] }) => riders)];
  return own.find(({ key }) => key === power) ?? powerByKey(power ?? '');
}

/** Version 1 kept the key of an effect's power, and tagged `spell` what could be dispelled. */
function remembering(effect: Effect, creatures: Record<string, Creature>): Effect {
  if (effect.origin) return effect;
  const { key, ends, tags = [] } = effect;
  if (AILMENTS.includes(key)) {
    const magical = tags.includes('lasting');
    const cursed = magical && /^mummy rot$/i.test(effect.name) && { tags: [...tags, 'curse'], curseDc: 20 };
    return { ...effect, origin: magical ? 'supernatural' : 'extraordinary', descriptors: [key], ...cursed };
  }
  const power = powerBehind(effect, creatures);
  const tagged = tags.includes('spell');
  if (!tagged && effect.power === undefined) return effect;
  const isState = !ends && !tagged && effect.conditions?.[0] === key && effect.power !== 'power-word-blind';
  return {
    ...effect,
    origin: power?.origin ?? (tagged ? 'spell' : 'supernatural'),
    ...(power?.tags && { descriptors: power.tags }),
    ...((isState || power?.instantaneous) && { instantaneous: true }),
    ...(tagged && { tags: tags.filter((tag) => tag !== 'spell') }),
  };
}

/** A summoned creature had a timer in place of an effect. Its caster level was not kept. */
function withSummoning(creature: Creature, now: number): Creature {
  const timer = creature.timers.find(({ kind }) => kind === 'summons-end');
  if (!timer) return creature;
  const spell = { ...summoning, id: timer.id, casterLevel: casterLevelLasting(timer.due.at - now), ends: timer.due };
  return {
    ...creature,
    effects: [...creature.effects, spell],
    timers: creature.timers.filter((each) => each !== timer),
  };
}

/** All that a death kept of a spell was its name, at the end of the cause. */
function withSpellRecorded(death: Death): Death {
  const [, spell] = /(?:^|’s )(?:\w+ed )*(cloudkill|destruction|disintegrate)$/.exec(death.cause) ?? [];
  if (!spell || death.provenance) return death;
  const known: Death = { ...death, provenance: { power: spell, origin: 'spell' } };
  if (spell === 'cloudkill') return { ...known, deathEffect: false };
  return { body: spell === 'destruction' ? 'destroyed' : 'remains', ...known };
}

function withProvenance(record: Fields): Fields {
  const creatures = record.creatures as Record<string, Creature>;
  const now = Number(record.now ?? record.pausedAt);
  const upgraded = (creature: Creature) =>
    withSummoning({ ...creature, effects: creature.effects.map((effect) => remembering(effect, creatures)) }, now);
  return { ...record, creatures: mapValues(creatures, upgraded) };
}

const isRecord = (value: unknown): value is Fields => typeof value === 'object' && !!value && !Array.isArray(value);
const isCreature = (value: unknown) => isRecord(value) && Array.isArray(value.effects) && Array.isArray(value.timers);
const listIn = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isRecord) : []);

/** Effects, summons and deaths learn what left them, as far as version 1 allows. So do the powers that its monsters hold. */
export const provenance: RecordStep = (record, key) => {
  if (isRecord(record.creatures) && 'fight' in record && Object.values(record.creatures).every(isCreature))
    return withProvenance(record);
  if (key === 'death' && typeof record.cause === 'string') return withSpellRecorded(record as Death);
  if (record.key === 'delay-poison' && (key === 'effect' || key === 'effects') && !record.features)
    return { ...record, features: [{ parts: [{ kind: 'flag', flag: 'delays-poison' }] }] };
  if (key === 'affliction' && record.name === 'Mummy rot' && record.supernatural && record.curseDc === undefined)
    return {
      ...record,
      curseDc: 20,
      body: 'remains',
      ...(record.incubation === '0' && { incubation: '1', inMinutes: true }),
    };
  if (record.key === 'strength-damage' && !record.tags && listIn(record.outcomes).some(({ fatal }) => fatal))
    return { ...record, tags: ['negative'] };
  const features = listIn(record.features).map(({ id }) => id);
  if (features.includes('carapace') && features.includes('rush') && !features.includes('survives-instant-death'))
    return { ...record, features: [...listIn(record.features), featureFrom('survives instant death')] };
  return record;
};
