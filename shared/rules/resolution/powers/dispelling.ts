import { groupBy, lowerFirst, partition } from 'es-toolkit';
import type { Table } from '../../../engine/table';
import type { Creature, Effect } from '../../../model/creature';
import type { Provenance } from '../../../model/provenance';
import type { Power } from '../../../model/power';
import { ANTIMAGIC } from '../../creature/antimagic';
import { casterLevelCheck } from '../../creature/curing';
import { endEffect } from '../../creature/effects';
import { ELSEWHERE, isDispellable, isFromSpell, isOfKind } from '../../creature/provenance';
import { isSummoning } from '../../fight/summons';
import { effectDispelled } from '../../points/effects';
import { endArea } from '../effects/areas';
import { CONCENTRATING, endCasting } from './keeping-up';
import type { Use } from './use';

/** `level` is the dispeller's caster level, as far as the spell allows, and `against` that of the spell to be ended. */
export const dispelCheck = (
  table: Table,
  user: Creature | null,
  level: number,
  spell: string,
  against: number,
): boolean =>
  casterLevelCheck(table, { source: user?.id, casterLevel: level }, `Dispel check against ${spell}`, 11 + against);

/** A caster needs no check against a spell of its own. */
function undoes({ table, user, casterLevel }: Use, most: number, name: string, spell: Provenance): boolean {
  if (user && spell.source === user.id) return true;
  const { casterLevel: against = 1, descriptors = [] } = spell;
  const least = descriptors.includes('dispelled-by-betters')
    ? against + 1
    : descriptors.includes('dispelled-by-peers')
      ? against
      : 0;
  if (casterLevel < least) table.log?.('plain', `${name} yields only to a caster of level ${least} or more.`);
  return casterLevel >= least && dispelCheck(table, user, Math.min(casterLevel, most), name, against);
}

/** The effects that one casting left stand or fall together. */
function dispelCasting(use: Use, target: Creature, most: number, effects: Effect[]): boolean {
  const { table } = use;
  const effect = effects[0] as Effect;
  if (!undoes(use, most, `${effect.name} on ${target.name}`, effect)) return false;
  for (const { id } of effects) endEffect(table, target, id);
  table.rules.fire(effectDispelled, { table, creature: target, effect });
  return true;
}

/**
 * A targeted dispel checks against every spell on the creature. On several targets it is an area dispel, which starts
 * with each one's strongest spell and stops at the first that it ends. The spell that summoned it is checked besides.
 */
export function dispel(use: Use, target: Creature, most: number): void {
  const { table, targets } = use;
  // It was summoned along with an earlier target, and has gone with it.
  if (!table.state.creatures[target.id]) return;
  const held = table
    .snapshot(target.effects)
    .filter((effect) => isDispellable(effect) && !isOfKind(effect, 'undispellable') && effect.area === undefined)
    .sort((one, other) => (other.casterLevel ?? 0) - (one.casterLevel ?? 0));
  if (held.length === 0) return table.log?.('plain', `${target.name} has no spell to dispel.`);
  const [summoning, spells] = partition(held, isSummoning);
  if (summoning.length > 0 && dispelCasting(use, target, most, summoning)) return;
  const castings = groupBy(spells, ({ power, key, source, casterLevel }) => `${power ?? key} ${source} ${casterLevel}`);
  const ways = { targeted: 'On it alone', area: 'On an area' };
  const inArea =
    targets.length > 1 ||
    (Object.keys(castings).length > 1 &&
      table.choose(use.user, `${use.power.name} at ${target.name}: how?`, ways) === 'area');
  for (const effects of Object.values(castings)) if (dispelCasting(use, target, most, effects) && inArea) return;
}

const holdsOffMagic = ({ outcomes }: Power) =>
  outcomes.some((outcome) => outcome.kind === 'effect' && outcome.effect.tags?.includes(ANTIMAGIC));

/** A dispel that is cast on nobody can reach a glyph, an image or a light, which is listed with its caster. */
export function dispelElsewhere(use: Use): void {
  const { table, power, targets } = use;
  const outcome = targets.length === 0 && power.outcomes.find((each) => each.kind === 'dispel');
  if (!outcome) return;
  const spells = Object.values(table.snapshot(table.state.creatures)).flatMap(({ id, name, effects }) =>
    effects
      .filter((effect) => isOfKind(effect, ELSEWHERE) && isOfKind(effect, 'spell') && effect.key !== CONCENTRATING)
      .filter((effect) => !isOfKind(effect, 'undispellable'))
      .map((effect) => ({ id, effect, label: `${name}’s ${lowerFirst(effect.name)}` })),
  );
  const aimed = table.each(spells, ({ label }) =>
    table.choose(null, `${power.name}: is it aimed at ${label}?`, { no: 'No', yes: 'Yes' }),
  );
  spells.forEach(({ id, effect, label }, index) => {
    if (aimed[index] === 'no' || !undoes(use, outcome.most, label, effect)) return;
    endCasting(table, effect);
    endEffect(table, table.creature(id), effect.id);
  });
}

/** There is no grid, so the DM says which areas a dispel is aimed at. */
export function dispelAreas(use: Use): void {
  const { table, power, targets } = use;
  const areas = table.state.areas;
  const outcome = areas?.length && power.outcomes.find((each) => each.kind === 'dispel');
  if (!outcome) return;
  const spells = table
    .snapshot(areas)
    .filter((area) => !holdsOffMagic(area.power) && !area.power.tags?.includes('undispellable'))
    .filter(({ provenance }) => isFromSpell(provenance));
  const answers = targets.length === 0 ? { yes: 'Yes', no: 'No' } : { no: 'No', yes: 'Yes' };
  const aimed = table.each(spells, ({ name }) =>
    table.choose(null, `${power.name}: is it aimed at ${name.toLowerCase()}?`, answers),
  );
  spells.forEach(({ id, name, provenance }, index) => {
    if (aimed[index] === 'yes' && undoes(use, outcome.most, name, provenance)) {
      endArea(table, id);
      endCasting(table, provenance);
    }
  });
}
