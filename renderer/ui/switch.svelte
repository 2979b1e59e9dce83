<script lang="ts">
  interface Props {
    label: string;
    checked?: boolean;
    hint?: string;
    hideLabel?: boolean;
    disabled?: boolean;
    tabindex?: number;
    /** With this, the switch only asks: it moves when `checked` does, so a refused change never shows as made. */
    onchange?: (checked: boolean) => unknown;
  }

  let { label, checked = $bindable(false), hint, hideLabel, disabled, tabindex, onchange }: Props = $props();
  const id = $props.id();
</script>

<div class="switch">
  <button
    {id}
    type="button"
    role="switch"
    aria-checked={checked}
    aria-labelledby="{id}-label"
    aria-describedby={hint ? `${id}-hint` : undefined}
    {disabled}
    {tabindex}
    onclick={() => (onchange ? onchange(!checked) : (checked = !checked))}
  ></button>
  <label id="{id}-label" for={id} class={{ 'visually-hidden': hideLabel }}>{label}</label>
  {#if hint}<small id="{id}-hint" class="faint">{hint}</small>{/if}
</div>

<style>
  .switch {
    position: relative;
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
  }

  label,
  small {
    grid-column: 2;
    padding-left: var(--space-2);
  }

  label {
    cursor: pointer;
  }

  button {
    justify-content: start;
    width: 1.875rem;
    min-height: 1.125rem;
    padding: 0 0.125rem;
    border-color: var(--line-strong);
    border-radius: 1rem;
    background: var(--sunken);

    &::before {
      content: '';
      width: 0.75rem;
      height: 0.75rem;
      border-radius: 50%;
      background: var(--ink-faint);
      transition: translate 0.1s;
    }

    &[aria-checked='true'] {
      border-color: var(--ink);
      background: var(--ink);

      &::before {
        background: var(--page);
        translate: 100%;
      }
    }
  }
</style>
