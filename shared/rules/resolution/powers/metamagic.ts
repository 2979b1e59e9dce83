import { refuse } from '../../../engine/refusal';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Power } from '../../../model/power';
import { sentenceCase } from '../../../model/words';
import type { Switches } from '../../points/attacks';
import { metamagicAdded } from '../../points/costs';
import { metamagicInForce, metamagicKnown, type MetamagicFeat } from '../../points/powers';
import { overrule } from '../../fight/acting';
import { classCalled } from '../../creature/classes';
import { rodIn } from './rods';
import type { Source } from './spending';
import { isCast } from './use';

const inForce = (table: Table) => table.rules.list(metamagicInForce).map(({ item }) => item);

/** The feats among a casting's switches, each as often as it is applied. */
export function switchedFeats(table: Table, switches: Switches): MetamagicFeat[] {
  if (Object.keys(switches).length === 0) return [];
  return inForce(table).flatMap((feat) =>
    Array<MetamagicFeat>(Math.min(switches[feat.id] ?? 0, feat.most ?? 1)).fill(feat),
  );
}

/** The feat of the rod that is switched on, if one is. */
export function rodFeat(table: Table, user: Creature | null, power: Power, switches: Switches): MetamagicFeat[] {
  const rod = user && rodIn(user, power, switches)?.rod;
  return rod ? inForce(table).filter(({ id }) => id === rod.feat) : [];
}

/** The spell as the feats and the rod among the switches leave it. Neither changes what comes from an item. */
export function asSwitched(table: Table, user: Creature | null, power: Power, switches: Switches): Power {
  const feats = switchedFeats(table, switches);
  for (const feat of rodFeat(table, user, power, switches)) {
    if (!feat.most && (feats.includes(feat) || power.metamagic?.includes(feat.id)))
      refuse(`${feat.name} cannot be applied twice to one spell.`);
    feats.push(feat);
  }
  if (feats.length === 0 || !isCast(power)) return power;
  const name = sentenceCase([...new Set(feats.map(({ adjective }) => adjective)), power.name.toLowerCase()].join(' '));
  return { ...feats.reduce((altered, feat) => feat.apply(altered), power), name: name.slice(0, 200) };
}

/**
 * Tells the DM what the book holds against the caster's own `feats`, and against `all` that are applied on the spot.
 * True if the spell takes longer for them.
 */
export function addMetamagic(
  table: Table,
  user: Creature,
  power: Power,
  { spontaneous, casting }: Source,
  feats: MetamagicFeat[],
  all: MetamagicFeat[],
): boolean {
  const { free } = table.rules.pipe(metamagicAdded, { table, creature: user, power, casting, free: false as boolean });
  const stats = table.stats(user);
  const object = (why: string) => overrule(table, user, why);
  const known = table.rules.list(metamagicKnown, stats).map(({ item }) => item);
  const lacking = feats.find(({ id }) => !known.includes(id));
  if (lacking) object(`${user.name} lacks the feat ${lacking.name}.`);
  else if (feats.length > 0 && !free && !spontaneous && !casting.open)
    object(`${user.name} must prepare metamagic in advance.`);
  const hasty = all.find(({ action }) => action);
  if (hasty && spontaneous && !free) object(`A spell that is cast spontaneously cannot be ${hasty.adjective}.`);
  const wordless = all.find(({ removes }) => removes === 'verbal');
  if (wordless && classCalled(stats, casting.className)?.alwaysVerbal)
    object(`A ${casting.className.toLowerCase()}’s spell cannot be made ${wordless.adjective}.`);
  return spontaneous && !free && !hasty;
}
