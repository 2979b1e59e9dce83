<script lang="ts">
  import { roleNames, roles, type CreatureRole } from '#shared/model/vocabulary';

  let { scope, onchange }: { scope: CreatureRole[]; onchange: (scope: CreatureRole[]) => unknown } = $props();
</script>

<fieldset>
  <legend>Applies to</legend>
  <div class="row wrap">
    {#each roles as role (role)}
      {const checked = $derived(scope.includes(role))}
      <label class="row">
        <input
          type="checkbox"
          {checked}
          disabled={checked && scope.length === 1}
          onchange={() => onchange(roles.filter((each) => (each === role) !== scope.includes(each)))}
        />
        {roleNames[role]}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    column-gap: var(--space-5);
  }

  label {
    min-height: var(--control-sm);
  }
</style>
