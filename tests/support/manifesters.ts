import { keyOf } from '#shared/content/spells/notation';
import { augmenting } from './power-scenes';

/** A sheet of totals with levels in one class, a key ability of 18, and these powers. */
export const manifester = (className, level, names = [], more = {}) => ({
  classes: [{ name: className, level }],
  abilities: { int: 18, wis: 18, cha: 18 },
  powersKnown: names.map((name) => ({ name, className })),
  ...more,
});

/** Manifests a power that the creature knows, and pays for it. */
export const manifestKnown = (table, creature, name, targets = [], { augment, ...switches } = {}) =>
  table.run('power.use', {
    creature,
    reference: { from: 'sheet', key: keyOf(name) },
    targets,
    switches: { 'at once': 1, ...augmenting(augment), ...switches },
  });

export const pointsOf = (table, key) => table.get(key).psionics.points;
