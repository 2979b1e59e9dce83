import { refuse } from '../../../engine/refusal';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Power } from '../../../model/power';
import { count, id, name, z } from '../../../model/zod';
import { withinListLimits } from './list-limits';
import { catalogueOf, innatePowers, listedPower } from './repertoire';
import { castingOf, type Listing } from './spending';
import { powerCatalogue } from '../../points/powers';

/** How a command names a power that is on no spell list and in no item. */
export const referenceSchema = z.discriminatedUnion('from', [
  /** One of the user's own, or of its features'. */
  z.object({ from: z.literal('sheet'), key: id }),
  /** `place` tells apart two of one name. */
  z.object({ from: z.literal('spell-like'), name, place: count.default(0) }),
  /** Any spell or built-in power, which costs its user nothing. */
  z.object({ from: z.literal('book'), name }),
  /** The same for a psionic power, which may share its name with a spell. */
  z.object({ from: z.literal('psionics'), name }),
]);
export type PowerReference = z.input<typeof referenceSchema>;

function referredTo(table: Table, user: Creature | null, reference: PowerReference): Power | undefined {
  const catalogue = catalogueOf({ rules: table.rules, creature: user });
  if (reference.from === 'book') return catalogue.spellNamed(reference.name);
  if (reference.from === 'psionics')
    return table.rules.decide(powerCatalogue, { rules: table.rules, creature: null }).find(reference.name)?.power;
  if (!user) return undefined;
  const stats = table.stats(user);
  if (reference.from === 'sheet') return innatePowers(stats).find(({ key }) => key === reference.key);
  const ability = stats.sheet.spellLike.filter((each) => each.name === reference.name)[reference.place ?? 0];
  return ability && catalogue.spellLikeAbility(ability);
}

/** The power that a command means: the one that it holds, or else the one that it refers to. */
export function powerMeant(
  table: Table,
  user: Creature | null,
  { power, reference, listing }: { power?: Power; reference?: PowerReference; listing?: Listing },
): Power {
  if (power) return power;
  if (user && listing) {
    const source = castingOf(table, user, listing);
    return withinListLimits(table, user, listedPower(table.stats(user), listing.className, source.spell), source);
  }
  const found = reference ? referredTo(table, user, reference) : refuse('Choose a spell or a power.');
  return (
    found ??
    refuse(reference?.from === 'book' ? `There is no spell “${reference.name}”.` : 'That power is no longer there.')
  );
}
