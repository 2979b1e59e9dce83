import type { Method, Params, Reply, Result } from '#shared/campaign/contract';
import type { CampaignView, DmView } from '#shared/views/dm-view';
import { host } from '../host/connect';
import type { Host, Projection } from '../host/host';
import { toast } from '../ui/toasts.svelte';
import { followFields } from './fields';
import { afterPaint } from './after-paint.svelte';
import { LiveView } from './live-view.svelte';

export type Command = Params<'run'>['command'];

class Client extends LiveView<DmView> {
  readonly host: Host;
  #open = $state.raw<ReturnType<typeof followFields<CampaignView>> | null>(null);
  /** The same object for as long as the campaign is open. `view.campaign` is a new one after every change. */
  readonly campaign = $derived(this.#open?.fields ?? null);
  projection = $state.raw<Projection>({ open: false, secondDisplay: false });
  hostFault = $state<string | null>(null);

  constructor(host: Host) {
    super(host.port);
    this.host = host;
    host.watchProjection((projection) => (this.projection = projection));
    host.watchFaults((reason) => (this.hostFault = reason));
  }

  protected override show(view: DmView) {
    const { campaign } = view;
    super.show(view);
    if (campaign && campaign.id === this.#open?.fields.id) this.#open.follow(campaign);
    else this.#open = campaign && followFields(campaign);
  }

  /** Leaves a refusal to the caller, to show beside the field that caused it. */
  request<M extends Method>(method: M, params: Params<M>): Promise<Result<Reply<M>>> {
    return this.service.request(method, $state.snapshot(params as unknown)) as Promise<Result<Reply<M>>>;
  }

  /** As `request`, and a refusal's reason is shown as a toast. */
  async attempt<M extends Method>(method: M, params: Params<M>): Promise<Result<Reply<M>>> {
    const result = await this.request(method, params);
    if (!result.ok) toast(result.reason, { tone: 'problem' });
    return result;
  }

  /** Inside an effect: has the service work out a command that is likely to come next, again after every change. */
  expect(command: Command) {
    void this.campaign?.step;
    return afterPaint(() => this.request('expect', { command }));
  }

  /** Resolves to whether the command was accepted: saved, or now waiting on a question. */
  async run(command: Command, dice?: Params<'run'>['dice']): Promise<boolean> {
    return (await this.attempt('run', dice ? { command, dice } : { command })).ok;
  }
}

export const client = new Client(host);
