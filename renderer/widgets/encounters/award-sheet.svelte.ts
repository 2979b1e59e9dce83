import type { Params } from '#shared/campaign/contract';
import type { CreatureView } from '#shared/views/creature-view';
import { client } from '../../client/client.svelte';
import { Asked } from '../../client/asked.svelte';
import { toast } from '../../ui/toasts.svelte';
import { navigation } from '../../client/navigation.svelte';
import { listed } from '#shared/model/words';

type Earned = Params<'proposeAwards'>['earned'];

/** What each character is to get: the rules' proposal, under whatever the DM has ticked and typed. */
export class AwardSheet {
  readonly ticked = $state<Record<string, boolean>>({});
  readonly typed = $state<Record<string, number | null>>({});
  readonly proposals: Asked<'proposeAwards'>;

  constructor(
    private readonly earned: () => Earned | undefined,
    private readonly sharesByDefault: (character: CreatureView) => boolean,
  ) {
    this.proposals = new Asked('proposeAwards', () => this.#asked());
  }

  get characters(): CreatureView[] {
    const { campaign } = client;
    return campaign?.party.flatMap((id) => campaign.creatures[id] ?? []).filter(({ role }) => role === 'pc') ?? [];
  }

  shares = (character: CreatureView): boolean => this.ticked[character.id] ?? this.sharesByDefault(character);

  amount(id: string, proposals = this.proposals.value): number {
    return this.typed[id] ?? proposals?.[id]?.total ?? 0;
  }

  #asked() {
    const earned = this.earned();
    return earned === undefined
      ? undefined
      : { earned, characters: this.characters.filter(this.shares).map(({ id }) => id) };
  }

  /** Asks afresh, since a quick Enter can come before the proposals on screen. Resolves to whether they were given. */
  async give(send: (awards: { creature: string; amount: number }[]) => Promise<boolean>): Promise<boolean> {
    const asked = this.#asked();
    const proposals = asked && (await client.attempt('proposeAwards', asked));
    if (!proposals?.ok) return false;
    const sharing = this.characters.filter(this.shares);
    const rising = sharing.filter(
      ({ id, progress: { needs } }) => needs > 0 && this.amount(id, proposals.value) >= needs,
    );
    if (!(await send(sharing.map(({ id }) => ({ creature: id, amount: this.amount(id, proposals.value) })))))
      return false;
    const [first] = rising;
    if (first) {
      const action = { label: 'Show', run: () => navigation.go('Party', first.id) };
      toast(`${listed(rising.map(({ name }) => name))} can advance a level.`, { action });
    }
    return true;
  }
}
