import type { CampaignContents } from './campaign-file';
import type { CampaignRepository } from './campaign-repository';
import { distinctName } from './distinct-name';

/** A campaign that arrives beside one of its name gets a number, and the DM is told which was played last. */
export async function nameOnArrival(
  repository: CampaignRepository,
  { state, log }: CampaignContents,
  wanted = state.name,
) {
  const kept = repository.campaigns.filter(({ deletedAt }) => deletedAt === null);
  const name = distinctName(
    wanted,
    kept.map((each) => each.name),
  );
  const twin = kept.find((each) => each.name.toLowerCase() === state.name.toLowerCase());
  if (!twin) return { name };
  // A twin whose log cannot be read is the very reason to bring in a copy.
  const [last] = await repository.host.store.log(twin.id, Number.MAX_SAFE_INTEGER, 1).catch(() => []);
  const lead = (log.at(-1)?.playedAt ?? 0) - (last?.playedAt ?? 0) || (log.at(-1)?.seq ?? 0) - (last?.seq ?? 0);
  const age =
    lead < 0
      ? 'is older: yours has been played since'
      : lead > 0
        ? 'was played more recently than yours'
        : 'ends where yours does';
  return {
    name,
    twinNotice: `You already have “${twin.name}”, which is unchanged. This copy is called “${name}”, and ${age}.`,
  };
}
