// Deeds that store, give back or undo magic.
import { refuse } from '../../../engine/refusal';
import { stack, term } from '../../../engine/stacking';
import type { Creature } from '../../../model/creature';
import { titleOf } from '../../../model/item-figures';
import { markUsed, timesUsed } from '../../../model/item-uses';
import { gearChanged, ownedBy, takeItem } from '../../../rules/character/gear/belongings';
import { endEffect } from '../../../rules/creature/effects';
import { gearOf } from '../../../rules/creature/gear';
import { isDispellable, isOfKind } from '../../../rules/creature/provenance';
import { saveBonus } from '../../../rules/creature/statistics/numbers';
import { rollD20, succeeds } from '../../../rules/creature/statistics/checks';
import type { Doing } from '../../../rules/points/gear';
import { pick } from '../../../rules/resolution/attacks/arms';
import { endArea } from '../../../rules/resolution/effects/areas';
import { dispelCheck } from '../../../rules/resolution/powers/dispelling';
import {
  castingsLeft,
  preparedKey,
  slotKey,
  spend,
  spentOf,
  usesKey,
} from '../../../rules/resolution/powers/resources';
import { touchAttack } from '../../../rules/resolution/powers/touch';
import { targetOf, type Deed } from './deed';

const spellsOf = ({ table }: Doing, caster: Creature) =>
  table
    .snapshot(caster)
    .sheet.spellcasting.flatMap((casting) => casting.spells.map((spell) => ({ caster, casting, spell })));
type Listed = ReturnType<typeof spellsOf>[number];

const chooseSpell = ({ table, creature }: Doing, spells: Listed[], none: string) =>
  pick(
    table,
    creature,
    'Which spell?',
    spells,
    ({ caster, spell }) => `${spell.name} (${caster.name}, level ${spell.level})`,
  ) ?? refuse(none);

/** A negative count gives the casting back. */
function count({ caster, casting, spell }: Listed, times: number): void {
  spend(caster, slotKey(casting, spell.level), times);
  if (spell.prepared) spend(caster, preparedKey(casting, spell), times);
}

const wasCast = ({ caster, casting, spell }: Listed) =>
  spentOf(caster, spell.prepared ? preparedKey(casting, spell) : slotKey(casting, spell.level)) > 0;

function storeSpell(doing: Doing): void {
  const {
    table,
    creature,
    owned,
    item: { stores, held = [] },
  } = doing;
  const room =
    stores?.single && held.length > 0
      ? -1
      : held.reduce((left, { level }) => left - Math.max(0.5, level), stores?.levels ?? 0);
  const casters = [
    ...new Set([creature, ...(creature.side === 'party' ? table.state.party.map((id) => table.creature(id)) : [])]),
  ];
  const ready = casters
    .flatMap((caster) => spellsOf(doing, caster))
    .filter(({ caster, casting, spell }) => spell.level <= room && castingsLeft(caster, casting, spell).left > 0);
  const chosen = chooseSpell(doing, ready, `Nobody has a spell ready that “${titleOf(owned)}” has room for.`);
  const {
    caster,
    casting,
    spell: { name, level },
  } = chosen;
  count(chosen, 1);
  const casterLevel = stores?.release ? (casting.casterLevel ?? caster.sheet.casterLevel) : 2 * level - 1;
  owned.held = [...held, { name, level, casterLevel: Math.max(1, casterLevel) }];
  table.log?.('plain', `${caster.name} casts ${name.toLowerCase()} into it.`);
}

function recallSpell(doing: Doing): void {
  const {
    table,
    creature,
    owned,
    params: { amount, most },
  } = doing;
  const { now } = table.state;
  const fits = (level: number) =>
    most ? level <= Number(most) && timesUsed(owned, `level-${level}`, now) === 0 : level === amount;
  const cast = spellsOf(doing, creature).filter(
    (each) => each.spell.prepared && fits(each.spell.level) && wasCast(each),
  );
  const chosen = chooseSpell(doing, cast, `${creature.name} has cast no prepared spell that this pearl can recall.`);
  count(chosen, -1);
  if (most) markUsed(owned, { key: `level-${chosen.spell.level}` }, now);
  table.log?.('heal', `${creature.name} has ${chosen.spell.name.toLowerCase()} prepared again.`);
}

function releaseEnergy(doing: Doing): void {
  const { table, creature, owned } = doing;
  const { energy = 0 } = owned;
  const cast = spellsOf(doing, creature).filter((each) => each.spell.level <= energy && wasCast(each));
  const chosen = chooseSpell(
    doing,
    cast,
    `Cast a spell first. The rod then pays for it from its ${energy} stored levels.`,
  );
  count(chosen, -1);
  owned.energy = energy - chosen.spell.level;
  table.log?.('plain', `The rod pays for ${chosen.spell.name.toLowerCase()}, and has ${owned.energy} levels left.`);
}

/** One of the target's magic items, if a touch reaches it. */
function touchedItem(doing: Doing, range: 'melee' | 'ranged') {
  const { table, creature, use, switches } = doing;
  const target = targetOf(doing);
  const magic = gearOf(table.rules, table.snapshot(target)).filter(
    (item) => !item.artifact && (item.casterLevel ?? item.enhancement ?? item.spell),
  );
  const item =
    pick(table, creature, 'Which item?', magic, titleOf) ?? refuse(`${target.name} has no magic item listed.`);
  return touchAttack(table, creature, target, use.power.name, range, switches).hit
    ? { target, item, level: item.casterLevel ?? item.spell?.casterLevel ?? 3 * (item.enhancement ?? 1) }
    : null;
}

export const spellDeeds: Record<string, Deed> = {
  'store-spell': storeSpell,
  'recall-spell': recallSpell,
  'release-energy': releaseEnergy,
  regain({ creature, params: { choice = '' } }) {
    if (spentOf(creature, usesKey({ key: choice })) === 0)
      refuse(`${creature.name} has used no ${choice.replaceAll('-', ' ')} today.`);
    spend(creature, usesKey({ key: choice }), -1);
  },
  'fixed-points'(doing) {
    const { outcomes } = doing.use.power;
    const points = `${doing.params.amount}`;
    doing.proceed({
      ...doing.use.power,
      outcomes: outcomes.map((each) =>
        each.kind === 'effect' ? { ...each, effect: { ...each.effect, points } } : each,
      ),
    });
  },
  'dispel-fire'({ table, creature, targets }) {
    const beats = (name: string, level = 1) => dispelCheck(table, creature, 14, name, level);
    for (const target of targets)
      for (const effect of table.snapshot(target.effects))
        if (isOfKind(effect, 'fire') && (!isDispellable(effect) || beats(effect.name, effect.casterLevel)))
          endEffect(table, target, effect.id);
    for (const { id, name, provenance } of table.snapshot(table.state.areas ?? []))
      if (provenance.descriptors?.includes('fire') && beats(name, provenance.casterLevel)) endArea(table, id);
  },
  cancel(doing) {
    const {
      table,
      creature,
      params: { amount },
    } = doing;
    const { target, item, level = 1 } = touchedItem(doing, 'melee') ?? {};
    if (!target || !item) return;
    const own = stack([term(2 + Math.floor(level / 2), 'The item’s own save')]);
    const holders = saveBonus(table.stats(target), 'will');
    const saved = succeeds(
      rollD20(
        table,
        target,
        'save',
        `Will save for “${titleOf(item)}”`,
        holders.total > own.total ? holders : own,
        amount,
      ),
    );
    table.log?.(saved ? 'plain' : 'harm', `“${titleOf(item)}” ${saved ? 'keeps' : 'loses'} its magic.`);
    if (saved) return;
    const { id, name, kind, weapon, armor, weight, slot, material, quantity, equipped } = table.snapshot(
      ownedBy(target, item.id),
    );
    const drained = {
      id,
      name: `${name.slice(0, 180)} (drained)`,
      kind,
      weapon,
      armor,
      weight,
      slot,
      material,
      quantity,
      equipped,
      masterwork: !!(weapon ?? armor),
    };
    target.gear = target.gear?.map((each) => (each.id === id ? structuredClone(drained) : each));
    gearChanged(table, target);
    takeItem(table, creature, doing.item, 1);
  },
  negate(doing) {
    const { table, creature } = doing;
    const { target, item, level } = touchedItem(doing, 'ranged') ?? {};
    if (!target || !item || !dispelCheck(table, creature, 15, titleOf(item), level ?? 1)) return;
    for (const { id, origin, source, keptUpBy } of table.snapshot(target.effects))
      if (keptUpBy ? keptUpBy.item === item.id : origin === 'item' && source === target.id)
        endEffect(table, target, id);
    table.log?.('cue', `The spells of “${titleOf(item)}” are negated.`);
  },
};
