import type { RuleChanges } from '#shared/house-rules/commands';
import type { RuleChoice } from '#shared/model/state';
import { defaultTactics, type FoeGroup } from '#shared/simulation/scenario';
import type { CampaignView } from '#shared/views/dm-view';
import type { Plan, RuleSet } from './experiment.svelte';

const USUAL_FIGHTS = 2000;

export const ownRules: RuleSet = { name: 'This table’s rules', preset: null, changes: {} };
const byTheBook: RuleSet = { name: 'By the book', preset: 'by-the-book', changes: {} };

export const switched = (title: string, on: boolean): string => `${title}: ${on ? 'on' : 'off'}`;

export interface Bout {
  /** Empty for monsters picked in the lab. */
  name: string;
  groups: FoeGroup[];
}

export const ableMembers = ({ party, creatures }: CampaignView): string[] =>
  party.filter((id) => creatures[id]?.life !== 'dead' && !creatures[id]?.absent);

/** The creatures of the fight on the table that are not on the roster. */
export function tableBout({ fight, party, creatures }: CampaignView): Bout | null {
  const groups = (fight?.order ?? []).flatMap((id) => {
    const creature = party.includes(id) ? undefined : creatures[id];
    return creature
      ? {
          name: fight?.combatants[id]?.baseName ?? creature.name,
          sheet: creature.sheet,
          role: creature.role,
          side: creature.side,
          count: 1,
        }
      : [];
  });
  return fight && groups.some(({ side }) => side === 'foe') ? { name: fight.name, groups } : null;
}

/** What the DM has chosen. It waits through visits to other screens. */
class Setup {
  campaign: string | null = null;
  party = $state<string[]>([]);
  bouts = $state.raw<Bout[]>([]);
  sets = $state.raw<RuleSet[]>([]);
  rested = $state(true);
  tactics = $state({ ...defaultTactics });
  fights = $state<number | null>(USUAL_FIGHTS);
  seed = $state<number | null>(1);
  /** Another screen has filled it in, and the lab is to start as it opens. */
  eager = false;

  /** Starts afresh in a campaign that it has not seen. */
  follow(campaign: CampaignView) {
    if (this.campaign !== campaign.id) {
      this.campaign = campaign.id;
      this.party = [];
      this.bouts = [];
      this.sets = [ownRules, byTheBook];
    }
    const still = this.party.filter((id) => campaign.party.includes(id));
    this.party = still.length > 0 ? still : ableMembers(campaign);
    if (this.bouts.length === 0) this.bouts = [tableBout(campaign) ?? []].flat();
  }

  /** Compares the table's rules, with any changes not yet applied, without and with one rule. */
  tryRule(id: string, title: string, choice: RuleChoice, others: RuleChanges) {
    this.sets = [false, true].map((on) => ({
      name: switched(title, on),
      preset: null,
      changes: { ...others, [id]: { ...choice, on } },
    }));
    this.eager = true;
  }

  readonly plan = $derived<Plan>({
    party: [...this.party],
    encounters: this.bouts.map(({ groups }) => groups),
    sets: this.sets,
    rested: this.rested,
    tactics: { ...this.tactics },
    fights: this.fights ?? USUAL_FIGHTS,
    seed: this.seed ?? 1,
  });
}

export const setup = new Setup();
