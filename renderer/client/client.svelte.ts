import type { Method, Params, Reply, Result } from '#shared/campaign/contract';
import type { CampaignView, DmView } from '#shared/views/dm-view';
import { host } from '../host/connect';
import type { Host, Projection } from '../host/host';
import { toast, toasts } from '../ui/toasts.svelte';
import { followFields } from './fields';
import { asPartOfGesture, leaveGesture } from './gestures';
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
  /** Each is called with every new view, until it returns true. */
  #watchers: (() => boolean)[] = [];

  constructor(host: Host) {
    super(host.port);
    this.host = host;
    host.watchProjection((projection) => (this.projection = projection));
    host.watchFaults((reason) => (this.hostFault = reason));
  }

  protected override show(view: DmView) {
    const { campaign } = view;
    leaveGesture();
    super.show(view);
    if (campaign && campaign.id === this.#open?.fields.id) this.#open.follow(campaign);
    else this.#open = campaign && followFields(campaign);
    this.#watchers = this.#watchers.filter((isOver) => !isOver());
  }

  /** Leaves a refusal to the caller, to show beside the field that caused it. */
  request<M extends Method>(method: M, params: Params<M>): Promise<Result<Reply<M>>> {
    return asPartOfGesture(this.inBackground(method, params));
  }

  /** For what the DM has not asked for, which must not keep busy whichever control was used last. */
  inBackground<M extends Method>(method: M, params: Params<M>): Promise<Result<Reply<M>>> {
    const reply = this.service.request(method, $state.snapshot(params as unknown));
    return reply as Promise<Result<Reply<M>>>;
  }

  /** A refusal that comes while a question is open goes with the question, which is nearly always its cause. */
  showRefusal(reason: string) {
    const shown = toast(reason, { tone: 'problem' });
    if (!this.view?.campaign?.waiting) return;
    this.#watchers.push(() => {
      if (this.view?.campaign?.waiting) return false;
      toasts.dismiss(shown);
      return true;
    });
  }

  /** As `request`, and a refusal's reason is shown as a toast. */
  async attempt<M extends Method>(method: M, params: Params<M>): Promise<Result<Reply<M>>> {
    const result = await this.request(method, params);
    if (!result.ok) this.showRefusal(result.reason);
    return result;
  }

  /** Inside an effect: has the service work out a command that is likely to come next, again after every change. */
  expect(command: Command) {
    void this.campaign?.step;
    return afterPaint(() => this.service.request('expect', $state.snapshot({ command } as unknown)));
  }

  /**
   * Sends a command and waits for any questions that it asks, so that a form can stay open until then. The value is
   * false if the DM drops it at a question. A refusal is left to the caller.
   */
  async submit(command: Command, dice?: Params<'run'>['dice']): Promise<Result<boolean>> {
    const result = await this.request('run', dice ? { command, dice } : { command });
    if (!result.ok) return result;
    const asking = this.view?.campaign;
    if (!result.value.asks || !asking?.waiting) return { ok: true, value: true };
    const { depth } = asking.waiting;
    return new Promise((resolve) =>
      this.#watchers.push(() => {
        const now = this.view?.campaign?.id === asking.id ? this.view.campaign : null;
        if (now?.step === asking.step && (now.waiting?.depth ?? 0) >= depth) return false;
        resolve({ ok: true, value: !!now && now.step > asking.step });
        return true;
      }),
    );
  }

  /** As `submit`, and a refusal's reason is shown as a toast. Resolves to whether the command was done. */
  async run(command: Command, dice?: Params<'run'>['dice']): Promise<boolean> {
    const result = await this.submit(command, dice);
    if (!result.ok) this.showRefusal(result.reason);
    return result.ok && result.value;
  }

  /** Runs these as one step, leaving out each that is `false`. The step has the last one's label, unless it is given one. */
  async runTogether(wanted: readonly (Command | false)[], label?: string): Promise<boolean> {
    const commands = wanted.filter((command) => command !== false);
    if (commands.length > 1) return this.run({ type: 'together', commands, label });
    return commands[0] ? this.run(commands[0]) : true;
  }
}

export const client = new Client(host);
