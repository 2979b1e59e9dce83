import { isEqual, omit, omitBy, pick } from 'es-toolkit';
import { untrack } from 'svelte';
import type { RuleChanges } from '#shared/house-rules/commands';
import type { OwnRule } from '#shared/model/own-rule';
import type { RuleChoice, RuleChoices } from '#shared/model/state';
import { roles } from '#shared/model/vocabulary';
import { client } from '../app/client.svelte';

const untouched: RuleChoice = { on: false, settings: {}, scope: [...roles] };

interface Kept {
  changes?: RuleChanges;
  /** Those rules as the campaign then had them. */
  over?: RuleChoices;
}

/** Local storage reaches the disk late, so after a crash a change may be older than its rule, and must not undo it. */
function recover(key: string): RuleChanges {
  const { changes = {}, over = {} } = JSON.parse(localStorage.getItem(key) ?? '{}') as Kept;
  const held = untrack(() => client.campaign?.rules);
  return omitBy(changes, (_, id) => !isEqual(over[id], held?.[id])) as RuleChanges;
}

/** Changes that the DM has made on the screen and not yet applied. They wait in local storage, through a restart too. */
class Draft {
  readonly #key = $derived(`draft:${client.campaign?.id}:rules`);
  #stored = $derived(recover(this.#key));
  /** Without those that the campaign has come to have by another way, such as a preset. */
  readonly changes = $derived(
    omitBy(this.#stored, (choice, id) =>
      choice ? isEqual(choice, this.#held(`${id}`)) : !client.campaign?.rules[id],
    ) as RuleChanges,
  );
  readonly size = $derived(Object.keys(this.changes).length);

  /** The DM's own rules as they would stand, by id. */
  readonly own = $derived(
    Object.entries({ ...client.campaign?.rules, ...this.changes }).flatMap(([id, choice]) =>
      choice?.own ? { id, ...choice.own } : [],
    ),
  );

  #keep(changes: RuleChanges) {
    this.#stored = changes;
    const ids = Object.keys(changes);
    const over = pick(client.campaign?.rules ?? {}, ids);
    if (ids.length > 0) localStorage.setItem(this.#key, JSON.stringify({ changes, over } satisfies Kept));
    else localStorage.removeItem(this.#key);
  }

  #held(id: string): RuleChoice {
    return client.campaign?.rules[id] ?? untouched;
  }

  choice(id: string): RuleChoice {
    return this.changes[id] ?? this.#held(id);
  }

  change(id: string, fields: Partial<RuleChoice>) {
    const choice = { ...this.choice(id), ...fields };
    this.#keep(isEqual(choice, this.#held(id)) ? omit(this.changes, [id]) : { ...this.changes, [id]: choice });
  }

  /** Returns the new rule's id, which is random so that it meets no other table's on import. */
  add(own: OwnRule): string {
    const id = `own-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
    this.change(id, { on: true, own });
    return id;
  }

  remove(id: string) {
    if (client.campaign?.rules[id]) this.#keep({ ...this.changes, [id]: null });
    else this.discard([id]);
  }

  /** Forgets the changes to these rules, or to all. */
  discard(ids = Object.keys(this.changes)) {
    this.#keep(omit(this.changes, ids));
  }

  async apply() {
    const rules = this.changes;
    if (await client.run({ type: 'rules.set', rules }))
      this.discard(Object.keys(rules).filter((id) => this.#stored[id] === rules[id]));
  }
}

export const draft = new Draft();
