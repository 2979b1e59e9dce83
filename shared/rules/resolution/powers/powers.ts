import type { Term } from '../../../model/breakdown';
import { term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Outcome, Power, Resolution } from '../../../model/power';
import { DAY } from '../../../model/time';
import { statNames } from '../../../model/vocabulary';
import { spellAimed } from '../../points/attacks';
import { findsVitals } from '../attacks/weapon-damage';
import { rollSave } from '../../creature/statistics/checks';
import type { Stats } from '../../creature/statistics/stats';
import { after, schedule } from '../../creature/agenda';
import { saveTags } from '../../creature/provenance';
import { openArea } from '../effects/areas';
import { dispelAreas, dispelElsewhere } from './dispelling';
import { holdCharge } from './held-charge';
import { endOnAttack } from './offence';
import { applyOutcomes, causeOf, rollShared } from './outcomes';
import { throwFlask } from './splash';
import { resists, safetyKey, takeAim, type Aimed } from './targeting';
import { keepForLater } from './using-again';
import { beginDuration } from './keeping-up';
import { summonOnce } from './summoning';
import { touchAttack } from './touch';
import { beginUse, isSpell, provenanceOf, type Use, type UseOptions } from './use';
import { powerLanded } from '../../points/abilities';

/** A target that the power has reached, and how well its touch attack struck. */
type Shot = Aimed & Pick<UseOptions, 'critical' | 'precision'>;

/** What has got past a target's defences. */
interface Landing {
  shot: Shot;
  outcomes: readonly Outcome[];
  halved?: string;
  saved?: true;
}

function evasionOf(stats: Stats): 'improved' | 'plain' | null {
  if (stats.is('helpless')) return null;
  if (stats.hasFlag('halves-damage-on-failure')) return 'improved';
  return stats.hasFlag('avoids-damage-on-save') ? 'plain' : null;
}

/** What the power itself makes of a target's save or of the touch attack on it, such as a charm cast in the middle of a fight. */
const circumstanceTerms = (use: Use, target: Creature, modifiers: Power['touchModifiers'] = []): Term[] =>
  modifiers.flatMap(({ amount, label, when, ask, likely }) => {
    if (when && use.roll('save', when, target).total === 0) return [];
    const answers = likely ? { yes: 'Yes', no: 'No' } : { no: 'No', yes: 'Yes' };
    return ask && use.table.choose(null, `${target.name}: ${ask}`, answers) === 'no' ? [] : term(amount, label);
  });

function afterSave(use: Use, shot: Shot): Landing {
  const { target } = shot;
  const { save, outcomes, onSave } = shot.resolution;
  if (!save) return { shot, outcomes };
  const { table, user, power } = use;
  const tags = saveTags(table, provenanceOf(use));
  const cover = save.kind === 'ref' && power.area && use.switches?.cover ? [term(2, 'Cover')] : undefined;
  const circumstances = save.modifiers ? [...(cover ?? []), ...circumstanceTerms(use, target, save.modifiers)] : cover;
  const made = rollSave(table, target, save.kind, use.dc(save.dc), power.name.toLowerCase(), tags, circumstances, user);
  const evasion = save.kind === 'ref' && save.half ? evasionOf(table.stats(target)) : null;
  if (!made) return { shot, outcomes, halved: evasion === 'improved' ? 'Improved evasion' : undefined };
  if (user && power.onceADay) {
    const label = `Safe from ${causeOf(use)}`;
    schedule(table, target, { kind: 'safe', label, due: after(table, DAY), data: safetyKey(user, power) });
  }
  if (evasion) table.log?.('plain', `${target.name} evades it all.`);
  if (evasion || !save.half) return { shot, outcomes: (!evasion && onSave) || [], saved: true };
  const halved = `${statNames[save.kind]} save for half`;
  return { shot, outcomes: onSave ?? outcomes.filter(({ kind }) => kind === 'damage'), halved, saved: true };
}

/** Asks a target's save, if there is one, and does what follows from it. */
export function resolveOn(use: Use, target: Creature, resolution: Resolution): void {
  const { outcomes, halved } = afterSave(use, { target, resolution, harmless: false });
  applyOutcomes(use, target, outcomes, halved);
}

/** Missiles go to the targets in turn, so that the first named get any left over. */
function shareOut(use: Use, aimed: Aimed[]): Aimed[] {
  const { missiles } = use.power;
  if (!missiles || aimed.length === 0) return aimed;
  const length = Math.min(100, use.roll('missiles', missiles).total);
  return Array.from({ length }, (_, index) => aimed[index % aimed.length] as Aimed);
}

/** Null for a miss. Of several rays, only the first can be a sneak attack. */
function shoot(use: Use, aimed: Aimed, first: boolean): Shot | null {
  const { table, user, power, delivered, switches } = use;
  if (aimed.harmless || !user || delivered) return aimed;
  if (!power.touch) {
    if (power.area || !isSpell(power)) return aimed;
    const aim = { table, creature: user, target: aimed.target, power, astray: false };
    return table.rules.pipe(spellAimed, aim).astray ? null : aimed;
  }
  const terms = power.touchModifiers && circumstanceTerms(use, aimed.target, power.touchModifiers);
  const strike = touchAttack(table, user, aimed.target, power.name, power.touch, switches, terms);
  if (!strike.hit) return null;
  const sneak = first && findsVitals(strike) ? strike.extra.find(({ precision }) => precision) : undefined;
  return { critical: strike.multiplier > 1, precision: sneak?.dice, ...aimed };
}

/** Spell resistance is checked once for each creature, however many missiles strike it. */
function pastResistance(use: Use, shots: Shot[]): Shot[] {
  if (!use.power.spellResistance) return shots;
  const struck = [...new Set(shots.filter(({ harmless }) => !harmless).map(({ target }) => target))];
  const { table, user, area, power } = use;
  // A spell that goes on working is checked only the first time that it meets each.
  const spell = area
    ? table.state.areas?.find(({ id }) => id === area)
    : user?.effects.findLast(({ again }) => again?.key === power.key);
  const resisting = table.each(struck, (target) => {
    const resisted = spell?.resisted?.[target.id] ?? resists(use, target);
    if (spell && table.stats(target).defenses.spellResistance > 0) (spell.resisted ??= {})[target.id] = resisted;
    return resisted && target;
  });
  return shots.filter(({ target }) => !resisting.includes(target));
}

/** Does what a power does to each target, asking for all their saves together. */
export function usePower(
  table: Table,
  user: Creature | null,
  offered: Power,
  targets: Creature[],
  options: UseOptions = {},
): void {
  if (offered.splash) return throwFlask(table, user, offered, targets, options);
  const use = beginUse(table, user, offered, targets, options);
  if (!use.provenance) beginDuration(use);
  summonOnce(use);
  const { power } = use;
  keepForLater(use);
  if (user && power.onUser) applyOutcomes(use, user, power.onUser);
  if (power.again && targets.length === 0) return;
  if (power.persists) use.area ??= openArea(use);
  const aimed = takeAim(use);
  // What every target shares is settled outside the batches, or it would be asked for once for each of them.
  for (const { resolution } of aimed) if (resolution.save) use.dc(resolution.save.dc);
  const shots = table
    .each(shareOut(use, aimed), (shot, index) => shoot(use, shot, index === 0))
    .filter((shot) => shot !== null);
  // A touch that finds its target immune is spent all the same.
  holdCharge(use, targets.length - aimed.length + shots.length);
  const landings = table.each(pastResistance(use, shots), (shot) => afterSave(use, shot));
  if (!power.missiles) for (const { shot, outcomes } of landings) rollShared(use, shot.target, outcomes);
  table.each(landings, ({ shot: { target, critical, precision }, outcomes, halved, saved = false }) => {
    const dealt = applyOutcomes(
      critical || precision ? { ...use, critical, precision } : use,
      target,
      outcomes,
      halved,
    );
    if (user) table.rules.fire(powerLanded, { table, creature: user, target, use, saved, dealt });
  });
  dispelAreas(use);
  dispelElsewhere(use);
  endOnAttack(use, aimed);
}
