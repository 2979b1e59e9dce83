import type { Effect } from '../model/creature';
import { powerSchema, type Power } from '../model/power';
import { attackSchema, sheetSchema, type Sheet } from '../model/sheet';
import type { NewEffect } from '../rules/points/effects';

// Records that all have every field, in one order, are much quicker to read than those that each have their own.

export const uniform = <Whole>(record: Whole, shape: Record<keyof Whole, unknown>): Whole =>
  Object.fromEntries(Object.keys(shape).map((key) => [key, record[key as keyof Whole]])) as Whole;

export const uniformPower = (power: Power): Power => uniform(power, powerSchema.shape);

/** It is frozen too, since every fight shares it. */
export function uniformSheet(sheet: Sheet): Sheet {
  const attacks = sheet.attacks.map((attack) =>
    uniform({ ...attack, riders: attack.riders.map(uniformPower) }, attackSchema.shape),
  );
  return Object.freeze(uniform({ ...sheet, attacks, powers: sheet.powers.map(uniformPower) }, sheetSchema.shape));
}

/** Written out, since a fight makes dozens. */
export const uniformEffect = (id: string, effect: NewEffect): Effect =>
  ({
    id,
    key: effect.key,
    name: effect.name,
    conditions: effect.conditions,
    features: effect.features,
    tags: effect.tags,
    summary: effect.summary,
    eachTurn: effect.eachTurn,
    escape: effect.escape,
    afterwards: effect.afterwards,
    source: effect.source,
    power: effect.power,
    casterLevel: effect.casterLevel,
    origin: effect.origin,
    descriptors: effect.descriptors,
    instantaneous: effect.instantaneous,
    curseDc: effect.curseDc,
    area: effect.area,
    priorLoss: effect.priorLoss,
    ends: effect.ends,
    temporaryHp: effect.temporaryHp,
    points: effect.points,
    turnsLeft: effect.turnsLeft,
    dealt: effect.dealt,
    lingers: effect.lingers,
    charge: effect.charge,
    suppressed: effect.suppressed,
    form: effect.form,
    item: effect.item,
    onWeapon: effect.onWeapon,
    visible: effect.visible,
    publicName: effect.publicName,
  }) satisfies Record<keyof Effect, unknown>;
