import { isEqual, omit, omitBy } from 'es-toolkit';
import type { RuleChanges } from '#shared/house-rules/commands';
import type { OwnRule } from '#shared/model/own-rule';
import type { RuleChoice } from '#shared/model/state';
import { roles } from '#shared/model/vocabulary';
import { client } from '../../client/client.svelte';
import { keptDraft } from '../../client/kept-draft';

export const NEW_TITLE = 'New rule';

const untouched: RuleChoice = { on: false, settings: {}, scope: [...roles] };

/** Changes that the DM has made on the screen and not yet applied. They wait, through a restart too. */
class Draft {
  #kept: ReturnType<typeof keptDraft<RuleChanges>> | undefined;
  #stored = $state.raw<RuleChanges>({});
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

  /** Takes up the changes that wait for the open campaign. */
  async load() {
    if (this.#kept?.campaign === client.campaign?.id) return;
    const kept = (this.#kept = keptDraft<RuleChanges>('house rules'));
    this.#stored = {};
    const left = await kept.read();
    if (kept === this.#kept && Object.keys(left).length > 0) this.#keep({ ...left, ...this.#stored });
  }

  #keep(changes: RuleChanges) {
    this.#stored = changes;
    this.#kept?.keep(changes);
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
