import { pipeline, trigger, slot } from '../../engine/points';
import type { Table } from '../../engine/table';
import type { Breakdown, Term } from '../../model/breakdown';
import type { Creature, Moment, Effect } from '../../model/creature';
import { type DamageType, type Life } from '../../model/vocabulary';
import { type Strike } from './attacks';
import type { StatsContext } from './statistics';

export interface TableContext {
  table: Table;
  creature: Creature;
}

export interface DamagePart {
  /** A weapon may deal several kinds at once. */
  types: readonly DamageType[];
  amount: Breakdown;
  nonlethal: boolean;
  /** Regeneration, rather than the blow itself, made it nonlethal. */
  regenerated?: boolean;
}

/** One attack, spell or fall, in all its parts. */
export interface Harm extends TableContext {
  source: Creature | null;
  /** In words, for the log and the death record: "Wight’s slam". */
  cause: string;
  parts: DamagePart[];
  /** What it counts as against defences: `magic`, `silver`, `good`, `spell`, `area`. */
  properties: readonly string[];
  /** Why it is halved, if it is: "Reflex save". */
  halved?: string;
  /** It leaves the creature at least 1 hit point. */
  spares?: boolean;
  /** Kinds of damage to which the creature's immunity does not apply. */
  waived?: readonly DamageType[];
  strike?: Strike;
  /** What a rule has taken out of it and put elsewhere, such as on a pool. The blow has still struck home. */
  diverted?: number;
}

/** Damage on its way to a creature. Stages change each part with `alter`, and may add or drop parts. */
export const damageIncoming = pipeline<Harm>('damage-incoming', 'Damage', {
  other: ({ source }) => source,
})('save', 'scaling', 'reduction', 'conversion', 'overflow');

/** `nonlethal` counts what was diverted, and `lost` is the hit points that went, however low they were. */
export type Taken = Harm & { lethal: number; nonlethal: number; lost: number };

/** Damage has left a living creature at 0 hp or lower, and its state is still what it was before. */
export const broughtDown = trigger<Taken>('brought-down', 'Damage left a creature at 0 hp or lower', {
  other: ({ source }) => source,
});

/** After the hit points are gone and life is settled. `lethal` counts what temporary hit points took. */
export const damaged = trigger<Taken>('damaged', 'A creature took damage', {
  other: ({ source }) => source,
});

/** The book does not raise it: `features/events.ts` watches for it on behalf of each rule that waits for it. */
export const droppedBelowZero = trigger<TableContext>('dropped-below-zero', 'A creature dropped below 0 hp');

/** A death effect that has taken hold. A stage that deals with it otherwise clears `kills`. */
export const deathEffect = pipeline<TableContext & { cause: string; casterLevel: number; kills: boolean }>(
  'death-effect',
  'A death effect',
)('alter');

/** When a dying creature next rolls, and what a failure then costs. `first` is the roll that follows the fall. */
export const dyingRound = pipeline<TableContext & { first: boolean; due: Moment; loss: number }>(
  'dying-round',
  'A round of dying',
)('timing');

/** Fired as a dying creature is about to roll. A listener that stabilizes it spares it the roll. */
export const aboutToBleed = trigger<TableContext>('about-to-bleed', 'A dying creature is about to roll');

export interface Healing extends TableContext {
  amount: Breakdown;
  magical: boolean;
  /** It is fast healing. */
  fast: boolean;
}

export const healingIncoming = pipeline<Healing>('healing-incoming', 'Healing')('alter');
/** `restored` is the hit points that came back. */
export const healed = trigger<Healing & { restored: number }>('healed', 'A creature was healed');

/** The state that a creature's hit points put it in, short of the death threshold. A stage may change `life`. */
export const lifeJudged = pipeline<TableContext & { hp: number; life: Life }>(
  'life-judged',
  'Disabled or dying',
)('judge');

/** A creature with no Constitution score is at 0 hp. A stage that keeps it in being sets `averted`. */
export const destructionNear = pipeline<TableContext & { averted: boolean }>(
  'destruction-near',
  'About to be destroyed',
)('avert');

/** `borne` is the effects that it had until now, which death strips. */
export const lifeChanged = trigger<TableContext & { from: Life; borne: readonly Effect[] }>(
  'life-changed',
  'A creature fell, got up, died or came back',
);

/** Whether a stable creature makes the hourly and daily rolls. A stage that holds it in another way clears `rolls`. */
export const slowRecovery = pipeline<TableContext & { rolls: boolean }>(
  'slow-recovery',
  'Recovering from dying',
)('alter');

export const firstAid = pipeline<TableContext & { dc: number }>('first-aid', 'First aid')('alter');

/** The highest that the death threshold can be, whatever its sum. */
export const earliestDeath = slot<StatsContext, number>('earliest-death', 'The earliest death', { group: 'death' });

/** The hit points, below zero, at which a creature dies. Never asked of one with no Constitution score. */
export const deathThreshold = slot<StatsContext, Term[]>('death-threshold', 'Dead at', { group: 'death' });

/** The highest that the dying threshold can be. */
export const earliestDying = slot<StatsContext, number>('earliest-dying', 'The earliest dying', { group: 'dying' });

/** The lowest that hit points go. */
export const lowestHitPoints = slot<StatsContext, number>('lowest-hit-points', 'The lowest hit points', {
  group: 'death',
});

/** Whether a living creature can suffer massive damage at all. */
export const massiveApplies = slot<StatsContext, boolean>('massive-applies', 'Whether there is massive damage', {
  group: 'massive',
});

/** What becomes of a stable creature that has lain unconscious for an hour more. */
export const stableHour = slot<TableContext, void>('stable-hour', 'An hour spent stable', { group: 'stabilize' });

/** What a creature is at its death threshold, in a word. */
export const fateAtThreshold = slot<StatsContext, string>('fate-at-threshold', 'The word for it', { group: 'death' });

/** The hit points at which dying starts. From 0 down to there a creature is disabled. */
export const dyingThreshold = slot<StatsContext, Term[]>('dying-threshold', 'Dying at', { group: 'dying' });

/** The damage from one blow that calls for a save. */
export const massiveThreshold = slot<StatsContext, Term[]>('massive-threshold', 'Massive damage', { group: 'massive' });

/** What becomes of a living creature at or below its death threshold. */
export const pastDeathThreshold = slot<TableContext & { cause: string }, void>(
  'past-death-threshold',
  'Past the death threshold',
  { group: 'death' },
);

export const massiveDc = slot<TableContext & { damage: number; threshold: number }, Term[]>(
  'massive-dc',
  'The DC against massive damage',
  { group: 'massive' },
);

export const massiveFailure = slot<TableContext & { damage: number }, void>(
  'massive-failure',
  'A failed save against massive damage',
  { group: 'massive' },
);

/** A dying creature's chance each round to stop bleeding. True if it does. */
export const stabilizationRoll = slot<TableContext, boolean>('stabilization-roll', 'The roll to become stable', {
  group: 'stabilize',
});
