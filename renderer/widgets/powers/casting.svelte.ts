import type { Power } from '#shared/model/power';
import { targetLimit } from '#shared/model/power-extent';
import type { SheetInput } from '#shared/model/sheet';
import type { Switches } from '#shared/rules/points/attacks';
import type { Offer } from '#shared/views/power-offers';
import { client, type Command } from '../../client/client.svelte';

/** A casting that is being put together. It is sent as soon as nothing is missing. */
export interface Draft {
  caster: string | null;
  targets: string[];
  entry?: Offer;
  /** One that the DM has typed. */
  casterLevel?: number;
  /** For a psionic power, its augments and feats. */
  bought?: Switches;
  /** The DM has seen the targets. */
  confirmed?: boolean;
  form?: { name: string; sheet: SheetInput };
}

/** What a creature can use, as the service has worked it out. */
export async function ownPowers(creature: string, unlisted = false): Promise<Offer[] | null> {
  const result = await client.request('ownPowers', { creature, unlisted });
  return result.ok ? result.value : null;
}

/** It takes no targets. */
export const isAlone = ({ caster }: Draft, { takes, power }: Offer): boolean =>
  takes === 'nobody' || (power.aim === 'self' && caster !== null);

/** A psionic power that can be augmented, or given a feat, waits to be told how. */
export const hasChoices = ({ terms }: Offer): boolean => !!terms && terms.augments.length + terms.options.length > 0;

class Casting {
  /** The effects that the DM has made and kept. */
  kept = $state.raw<Power[]>([]);
  /** What anyone can use at no cost. */
  #free = $state.raw<Offer[]>([]);
  #own = $state.raw<{ caster: string | null; offers: Offer[] }>({ caster: null, offers: [] });
  draft = $state.raw<Draft | null>(null);

  #loads = $state(0);
  /** They last for one caster's next casting. */
  #switched = $state.raw<{ caster: string | null; switches: Switches } | null>(null);

  /** Those who can cast or be targets: everyone in the fight, then the rest of the party. */
  readonly present = $derived.by(() => {
    const { campaign } = client;
    if (!campaign) return [];
    const order = campaign.fight?.order ?? [];
    return [...order, ...campaign.party.filter((id) => !order.includes(id))].flatMap(
      (id) => campaign.creatures[id] ?? [],
    );
  });

  switchesOf(caster: string | null): Switches {
    return this.#switched?.caster === caster ? this.#switched.switches : {};
  }

  setSwitches(caster: string | null, switches: Switches) {
    this.#switched = { caster, switches };
  }

  get loading() {
    return this.#loads > 0;
  }

  /** Reads afresh everything that this caster can be offered. */
  async load(caster: string | null) {
    this.#loads++;
    try {
      const [own, free] = await Promise.all([
        caster === null ? [] : ownPowers(caster, true),
        client.request('freePowers', {}),
      ]);
      this.#own = { caster, offers: own ?? [] };
      if (free.ok) this.#free = free.value;
    } finally {
      // Only once the list is there, or an Enter that is waiting would pick from the old one.
      this.#loads--;
    }
  }

  async readKept() {
    const result = await client.request('documents', { kind: 'power' });
    if (result.ok) this.kept = result.value.map(({ value }) => value as Power);
  }

  /** The caster's own powers, then the DM's, then the rest of the book. Only its own cost it anything. */
  offered(caster: string | null): Offer[] {
    const own = this.#own.caster === caster ? this.#own.offers : [];
    const owned = new Set(own.flatMap(({ power, source }) => (source.item ? [] : power.key)));
    return [...own, ...this.#free.filter(({ power }) => !owned.has(power.key))];
  }

  /** A selection left over from an attack must not be hasted, so a helpful power checks whom it is about to help. */
  #suggested(draft: Draft, entry: Offer): string[] | null {
    const [{ caster, targets }, { power, takes }] = [draft, entry];
    const creatures = client.campaign?.creatures ?? {};
    if (isAlone(draft, entry)) return null;
    if (power.aim !== 'ally' && power.aim !== 'allies')
      return targets.length > 0 || (takes === 'may' && !power.area) ? null : [];
    const side = creatures[caster ?? '']?.side;
    const allies = targets.filter((id) => side === undefined || creatures[id]?.side === side);
    // An area such as prayer's takes in both sides.
    if (allies.length > 0) return allies.length === targets.length || takes === 'both sides' ? null : allies;
    if (targetLimit(power) === '1') return caster === null ? [] : [caster];
    return this.present
      .filter((each) => each.side === (side ?? 'party') && each.life !== 'dead' && !each.absent)
      .map(({ id }) => id);
  }

  /** Sends the casting, or leaves it open at the step that it needs next. */
  advance(draft: Draft) {
    const { caster, targets, entry, form, casterLevel } = draft;
    this.draft = draft;
    if (!entry) return;
    const { power, listing, reference, item, place } = entry.source;
    const suggested = draft.confirmed ? null : this.#suggested(draft, entry);
    if (suggested) this.draft = { ...draft, targets: suggested };
    else if (!draft.confirmed && hasChoices(entry)) return;
    else if (!form && entry.form) this.draft = { ...draft, confirmed: true };
    else {
      const switches = this.switchesOf(caster);
      const use = {
        power,
        targets: isAlone(draft, entry) ? [] : targets,
        form,
        switches: { ...switches, ...draft.bought },
      };
      this.draft = this.#switched = null;
      const command: Command =
        item && caster
          ? { type: 'gear.use', creature: caster, id: item, place, ...use }
          : { type: 'power.use', creature: caster, listing, reference, casterLevel, ...use };
      void this.#send(command, draft, switches);
    }
  }

  /** Targets that were picked by hand are offered again if the casting is dropped at a question. */
  async #send(command: Command, draft: Draft, switches: Switches) {
    const campaign = client.campaign;
    const result = await client.submit(command);
    if (!result.ok) client.showRefusal(result.reason);
    else if (!result.value && draft.confirmed && !this.draft && campaign === client.campaign) {
      this.draft = { ...draft, confirmed: false };
      this.setSwitches(draft.caster, switches);
    }
  }
}

export const casting = new Casting();
