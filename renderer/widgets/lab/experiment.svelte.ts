import { sumBy, throttle } from 'es-toolkit';
import type { RuleChanges } from '#shared/house-rules/commands';
import type { Scenario, Trial } from '#shared/simulation/scenario';
import { combined, noTotals, type Totals } from '#shared/simulation/totals';
import { client } from '../../client/client.svelte';
import { Crew, type Hand } from './crew';

export interface RuleSet {
  name: string;
  /** Null for the table's own rules. */
  preset: string | null;
  changes: RuleChanges;
}

export interface Plan extends Omit<Scenario, 'campaign'> {
  sets: RuleSet[];
  fights: number;
  seed: number;
}

/** The first batches are small so that results show at once, and none is so long that a cancel has to wait. */
const FIRST_BATCH = 20;
const LARGEST_BATCH = 200;
const SHOW_EVERY_MS = 500;

function* batches(trials: number, fights: number): Generator<[trial: number, from: number, to: number]> {
  for (let from = 0; from < fights;) {
    const to = Math.min(fights, from + Math.min(LARGEST_BATCH, Math.max(FIRST_BATCH, from)));
    for (let trial = 0; trial < trials; trial++) yield [trial, from, to];
    from = to;
  }
}

async function trialsOf({ sets, fights, seed, ...scenario }: Plan): Promise<Trial[]> {
  const setup = await client.request('labSetup', { sets });
  if (!setup.ok) throw new Error(setup.reason);
  const { campaign, ruleSets } = setup.value;
  return ruleSets.map((rules) => ({ scenario: { ...scenario, campaign }, rules, seed }));
}

/** Runs plans in workers, and holds their results. */
export class Experiment {
  /** The plan that the results are of. */
  plan = $state.raw<Plan | null>(null);
  results = $state.raw<{ name: string; totals: Totals }[]>([]);
  names = $state.raw<string[]>([]);
  unused = $state.raw<Awaited<ReturnType<Hand['load']>>>([]);
  running = $state(false);
  problem = $state<string | null>(null);
  readonly played = $derived(sumBy(this.results, ({ totals }) => totals.fights));

  readonly crew: Crew;
  #trials: Trial[] = [];
  #run = 0;

  constructor(workers: number) {
    this.crew = new Crew(workers);
  }

  cancel() {
    this.#run++;
    this.running = false;
  }

  async start(plan: Plan) {
    const run = ++this.#run;
    this.running = true;
    this.problem = null;
    const campaign = client.campaign?.id;
    const release = this.crew.hold();
    try {
      await this.#play(plan, () => run === this.#run && client.campaign?.id === campaign);
    } catch (error) {
      if (run === this.#run) [this.problem, this.results] = [(error as Error).message, []];
    }
    release();
    if (run === this.#run) this.cancel();
  }

  /** Readies the workers for plans like this one. Whatever is wrong with it is told when it is played. */
  warmUp(plan: Plan) {
    trialsOf(plan)
      .then(([trial]) => trial && Promise.all(this.crew.hands.map((hand) => hand.warmUp(trial))))
      .catch(() => {});
  }

  async #play(plan: Plan, wanted: () => boolean) {
    const { sets, fights } = plan;
    const trials = await trialsOf(plan);
    if (!wanted()) return;
    const [unused = []] = await Promise.all(this.crew.hands.map((hand) => hand.load(trials)));
    if (!wanted()) return;
    this.#trials = trials;
    this.plan = plan;
    this.unused = unused;
    this.names = plan.party.map((id) => trials[0]?.scenario.campaign.creatures[id]?.name ?? '');
    this.results = sets.map(({ name }) => ({ name, totals: noTotals(plan.party.length) }));
    const queue = batches(trials.length, fights);
    let { results } = this;
    // Painting takes a core from the workers, so it is done only a few times a second.
    const show = throttle(() => wanted() && (this.results = results), SHOW_EVERY_MS);
    const work = async (hand: Hand) => {
      for (let batch = queue.next(); !batch.done && wanted(); batch = queue.next()) {
        const [trial] = batch.value;
        const played = await hand.play(...batch.value);
        results = results.map((each, index) =>
          index === trial ? { ...each, totals: combined(each.totals, played) } : each,
        );
        show();
      }
    };
    await Promise.all(this.crew.hands.map(work));
    if (wanted()) this.results = results;
  }

  replay(set: number, fight: number) {
    return (this.crew.hands[0] as Hand).replay(this.#trials[set] as Trial, fight);
  }
}
