import { test } from 'vitest';
import { psionicPower } from '#shared/content/psionics/powers';
import { keyOf } from '#shared/content/spells/notation';
import { play } from './spell-scenes';

export const augmenting = (augment = []) =>
  Object.fromEntries([augment].flat().map((count, index) => [`augment ${index + 1}`, count]));

function definitionOf(name) {
  const definition = psionicPower(keyOf(name));
  if (!definition) throw new Error(`There is no power “${name}”`);
  return definition;
}

/** Manifests a power of the book at no cost. `augment` is how often each of its augments is bought. A long one takes effect at once. */
export const manifest = (table, creature, name, targets = [], { cl = 10, augment, switches, form } = {}) =>
  table.run('power.use', {
    creature,
    power: { ...definitionOf(name).power, casterLevel: cl },
    targets,
    form,
    switches: { 'at once': 1, ...augmenting(augment), ...switches },
  });

/** As `playSpells`, with `augment`. The DC is the power's own: 10 + its level, since the caster's scores are 10. */
export function playPowers(rows) {
  for (const [name, details] of rows)
    test(details.title ? `${name}: ${details.title}` : name, () =>
      play(name, { ...details, power: definitionOf(name).power }, (table, creature, _, targets, options) =>
        manifest(table, creature, name, targets, { ...options, augment: details.augment }),
      ),
    );
}
