<script lang="ts">
  import { skills, skillTitle } from '#shared/model/tables/skills';
  import { abilities, saves, statNames } from '#shared/model/vocabulary';
  import type { GroupTest } from '#shared/rules/resolution/rolls/commands';
  import { client } from '../../client/client.svelte';
  import { navigation } from '../../client/navigation.svelte';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import Picker from '../../ui/picker.svelte';
  import { search } from '../../ui/search';
  import Switch from '../../ui/switch.svelte';
  import { casting } from './casting.svelte';
  import TargetChoice from './target-choice.svelte';

  let { selected, onclose }: { selected: string[]; onclose: () => void } = $props();

  interface Test {
    label: string;
    test: GroupTest;
  }

  const party = $derived(
    casting.present.filter(({ side, life, absent }) => side === 'party' && life !== 'dead' && !absent),
  );
  let creatures = $derived(selected.length > 1 ? selected : party.map(({ id }) => id));
  let query = $state('');
  let switchedOn = $state(localStorage.getItem('secret-rolls') === 'true');
  const SECRET = /\b(in\s+)?secret(ly)?\b/i;
  const secret = $derived(switchedOn || SECRET.test(query));
  let picker: Picker<Test>;

  const dc = $derived(/\d+/.exec(query)?.[0]);
  const skillNames = $derived(
    new Set([
      'spot',
      'listen',
      ...skills.map(({ name }) => name),
      ...casting.present.flatMap(({ sheet }) => Object.keys(sheet.skills)),
    ]),
  );
  const tests = $derived<Test[]>([
    ...saves.map((save): Test => ({ label: `${statNames[save]} save`, test: { kind: 'save', save } })),
    ...[...skillNames].map((skill): Test => ({ label: skillTitle(skill), test: { kind: 'skill', skill } })),
    ...abilities.map((ability): Test => ({ label: `${statNames[ability]} check`, test: { kind: 'ability', ability } })),
  ]);

  function setSecret(on: boolean) {
    switchedOn = on;
    query = query.replace(SECRET, '');
  }

  async function roll({ test }: Test) {
    localStorage.setItem('secret-rolls', String(switchedOn));
    const command = { type: 'roll.group', creatures, test, dc: dc ? Number(dc) : null, secret } as const;
    if (!(await client.run(command, secret ? 'app' : undefined))) return;
    onclose();
    // The results are in the log, which is there.
    navigation.go('Table');
  }
</script>

<Dialog title="Roll for a group" width="56rem" {onclose} onsubmit={() => picker.pick()}>
  <Picker
    entryKind="skills"
    bind:this={picker}
    label="Save, skill or ability, and any DC"
    placeholder="spot, will 15, or listen secret"
    items={search(tests, query.replace(SECRET, '').replace(/(dc\s*)?\d+/i, ''), ({ label }) => label)}
    filter={false}
    bind:query
    text={({ label }) => label}
    detail={() => dc && `DC ${dc}`}
    onpick={roll}
    --list-height="10.5rem"
  />
  <Switch
    label="In secret"
    hint="The app rolls for the players, and only you see the results."
    checked={secret}
    onchange={setSecret}
  />
  <TargetChoice label="Who rolls" chosen={creatures} onchange={(ids) => (creatures = ids)} --least-height="12rem" />
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary" keys="Enter" disabled={creatures.length === 0}>Roll</Button>
  {/snippet}
</Dialog>
