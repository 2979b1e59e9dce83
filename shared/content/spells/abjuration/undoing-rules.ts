// The abjurations that end spells and send creatures away.
import { groupBy } from 'es-toolkit';
import type { Creature, Effect } from '../../../model/creature';
import { casterLevelCheck } from '../../../rules/creature/curing';
import { endEffect } from '../../../rules/creature/effects';
import { CURSE, isDispellable, isFromSpell, isOfKind } from '../../../rules/creature/provenance';
import type { PowerScript } from '../../../rules/points/powers';
import { endArea } from '../../../rules/resolution/effects/areas';
import { dispelCheck } from '../../../rules/resolution/powers/dispelling';
import { applyOutcomes } from '../../../rules/resolution/powers/outcomes';
import { resolveOn } from '../../../rules/resolution/powers/powers';
import { resists } from '../../../rules/resolution/powers/targeting';
import type { Use } from '../../../rules/resolution/powers/use';
import { script } from '../notation';
import { byChance } from '../standing/lasting';
import { suppress } from '../standing/suppression';
import { sentHome } from './alignment-rules';

function breakEnchantment(use: Use, target: Creature): void {
  const { table, user, casterLevel } = use;
  const isAffliction = (effect: Effect) => {
    if (isOfKind(effect, CURSE) || isOfKind(effect, 'petrified')) return true;
    const friendly = table.state.creatures[effect.source ?? '']?.side === target.side;
    return !friendly && ['enchantment', 'transmutation'].some((school) => effect.descriptors?.includes(school));
  };
  const found = table.snapshot(target.effects).filter(isAffliction);
  if (found.length === 0)
    table.log?.('plain', `${target.name} has no enchantment, transmutation or curse to be freed from.`);
  for (const effects of Object.values(groupBy(found, ({ power, key, source }) => `${power ?? key} ${source}`))) {
    const effect = effects[0] as Effect;
    const { name, spellLevel = 0, origin } = effect;
    if (spellLevel > 5 && !isDispellable(effect) && !isOfKind(effect, 'petrified')) {
      table.log?.('plain', `${name} is too mighty to be broken.`);
      continue;
    }
    const level =
      effect.casterLevel ??
      table.number(null, `${name}: its caster level, or 14 for a cursed item`, 10, { min: 1, max: 100 });
    const dc = origin === 'item' && isOfKind(effect, CURSE) ? 25 : 11 + level;
    if (
      casterLevelCheck(
        table,
        { source: user?.id, casterLevel: Math.min(15, casterLevel) },
        `Caster level check against ${name.toLowerCase()}`,
        dc,
      )
    )
      for (const { id } of effects) endEffect(table, target, id);
  }
}

function dispelCurses(use: Use, target: Creature): void {
  const { table, user, casterLevel } = use;
  for (const curse of table.snapshot(target.effects))
    if (
      isOfKind(curse, CURSE) &&
      isFromSpell(curse) &&
      dispelCheck(table, user, Math.min(20, casterLevel), curse.name, curse.casterLevel ?? 1)
    )
      endEffect(table, target, curse.id);
}

function disjoin(use: Use, target: Creature): void {
  const { table, user, casterLevel } = use;
  if (target === user) return;
  for (const { id, name, power, inside } of table.snapshot(table.state.areas ?? [])) {
    if (!inside.includes(target.id)) continue;
    if (
      power.key === 'antimagic-field' &&
      !byChance(table, user ?? target, `Destroying ${name.toLowerCase()}`, casterLevel, 'It falls.')
    )
      return;
    if (power.origin !== 'extraordinary') endArea(table, id);
  }
  for (const effect of table.snapshot(target.effects))
    if (isDispellable(effect) && table.state.creatures[target.id]) endEffect(table, target, effect.id);
}

function dismissal(use: Use, target: Creature): void {
  const dc = Math.max(0, use.roll('DC', 'dc - hd + cl', target).total);
  resolveOn(use, target, { save: { kind: 'will', dc }, outcomes: [script('dismissed')] });
}

function dismissed(use: Use, target: Creature): void {
  const astray = byChance(
    use.table,
    use.user ?? target,
    'The wrong plane',
    20,
    `${target.name} goes to a plane that is not its own.`,
  );
  applyOutcomes(use, target, [astray ? script('send-away') : sentHome]);
}

function banishment(use: Use, target: Creature): void {
  const hated = use.table.number(use.user, `Things presented that ${target.name} hates (a rare one counts twice)`, 0, {
    max: 20,
  });
  if (!resists({ ...use, casterLevel: use.casterLevel + hated }, target))
    resolveOn(use, target, { save: { kind: 'will', dc: use.dc() + 2 * hated }, outcomes: [sentHome] });
}

const FEAR = ['fear', 'shaken', 'frightened', 'panicked'];

export const undoingScripts: Record<string, PowerScript['run']> = {
  'break-enchantment': breakEnchantment,
  'dispel-curses': dispelCurses,
  disjoin,
  dismissal,
  dismissed,
  banishment,
  'suppress-fear': ({ table }, target) => suppress(table, target, 'remove-fear', FEAR),
};
