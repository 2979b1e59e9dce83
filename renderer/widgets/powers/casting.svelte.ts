import type { SpellEntry } from '#shared/model/content';
import type { Power } from '#shared/model/power';
import { targetLimit } from '#shared/model/power-extent';
import type { SheetInput } from '#shared/model/sheet';
import type { Switches } from '#shared/rules/points/attacks';
import type { CreatureView } from '#shared/views/creature-view';
import { client, type Command } from '../../client/client.svelte';
import { loadShelves } from '../gear/shelves';
import { everything, itemsOf, openTo, repertoire, spontaneous, type Catalogue, type Entry } from './repertoire';

/** A casting that is being put together. It is sent as soon as nothing is missing. */
export interface Draft {
  caster: string | null;
  targets: string[];
  entry?: Entry;
  /** The DM has seen the targets. */
  confirmed?: boolean;
  form?: { name: string; sheet: SheetInput };
}

const isFriendly = ({ aim }: Power) => aim === 'ally' || aim === 'allies';

/** The DC and the caster level that each would have for this caster now. */
export async function figuresFor(creature: string, entries: readonly Entry[]) {
  const powers = entries.map(({ power, listing, item, spell }) => ({
    power,
    className: listing?.className,
    item,
    spell,
  }));
  const result = await client.request('powerFigures', { creature, powers });
  return result.ok ? result.value : null;
}

class Casting {
  catalogue = $state.raw<Catalogue | null>(null);
  /** The effects that the DM has made and kept. */
  kept = $state.raw<Power[]>([]);
  /** The class lists, loaded once someone can cast from a whole list. */
  lists = $state.raw<SpellEntry[]>([]);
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

  async load() {
    this.#loads++;
    const catalogue = import('#shared/content/spells').then((loaded) => (this.catalogue = loaded));
    await Promise.all([catalogue, this.#readKept(), this.#readLists()]).finally(() => this.#loads--);
  }

  async #readKept() {
    const result = await client.request('documents', { kind: 'power' });
    if (result.ok) this.kept = result.value.map(({ value }) => value as Power);
  }

  async #readLists() {
    if (this.present.some(({ sheet }) => sheet.spellcasting.some(({ open }) => open === 'class')))
      this.lists = (await loadShelves()).spells;
  }

  own(creature: CreatureView | undefined): Entry[] {
    if (!creature || !this.catalogue) return [];
    const entries = [
      ...repertoire(creature, this.catalogue, client.campaign?.now ?? 0),
      ...itemsOf(creature, this.catalogue),
    ];
    return entries.map((entry) => this.#withOwnEffect(entry));
  }

  /** A spell that the book leaves to the DM does what the DM's effect of the same name does. */
  #withOwnEffect(entry: Entry): Entry {
    const { key, name, origin, level, casterLevel, outcomes, cases } = entry.power;
    const effect =
      outcomes.length === 0 && !cases && this.kept.find((each) => this.catalogue?.spellKey(each.name) === key);
    return effect ? { ...entry, power: { ...entry.power, ...effect, key, name, origin, level, casterLevel } } : entry;
  }

  #open(caster: string | null): Entry[] {
    const creature = client.campaign?.creatures[caster ?? ''];
    if (!creature || !this.catalogue) return [];
    return [...openTo(creature, this.catalogue, this.lists), ...spontaneous(creature, this.catalogue)];
  }

  offered(caster: string | null): Entry[] {
    return this.catalogue
      ? everything(
          [...this.own(client.campaign?.creatures[caster ?? '']), ...this.#open(caster)],
          this.kept,
          this.catalogue,
        )
      : [];
  }

  /** A selection left over from an attack must not be hasted, so a helpful power checks whom it is about to help. */
  #suggested({ caster, targets }: Draft, power: Power): string[] | null {
    const creatures = client.campaign?.creatures ?? {};
    if ((power.aim === 'self' && caster !== null) || power.targets === '0') return null;
    if (!isFriendly(power)) return targets.length > 0 || power.outcomes.length === 0 ? null : [];
    const side = creatures[caster ?? '']?.side;
    const allies = targets.filter((id) => side === undefined || creatures[id]?.side === side);
    // An area such as prayer's takes in both sides.
    if (allies.length > 0) return allies.length === targets.length || (power.area && power.cases) ? null : allies;
    if (targetLimit(power) === '1') return caster === null ? [] : [caster];
    return this.present
      .filter((each) => each.side === (side ?? 'party') && each.life !== 'dead' && !each.absent)
      .map(({ id }) => id);
  }

  /** Sends the casting, or leaves it open at the step that it needs next. */
  advance(draft: Draft) {
    const { caster, targets, entry, form } = draft;
    this.draft = draft;
    if (!entry) return;
    const { power, listing, item, spell } = entry;
    const suggested = draft.confirmed ? null : this.#suggested(draft, power);
    if (suggested) this.draft = { ...draft, targets: suggested };
    else if (!form && power.outcomes.some(({ kind }) => kind === 'form')) this.draft = { ...draft, confirmed: true };
    else {
      const use = { power, targets, form, switches: this.switchesOf(caster) };
      this.draft = this.#switched = null;
      const command: Command =
        item && caster
          ? { type: 'gear.use', creature: caster, id: item, spell, ...use }
          : { type: 'power.use', creature: caster, listing, ...use };
      void this.#send(command, draft, use.switches);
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
