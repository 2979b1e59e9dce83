<script lang="ts">
  import type { Breakdown } from '#shared/model/breakdown';
  import { grouped } from '#shared/model/words';

  let { breakdown, label = 'Total' }: { breakdown: Breakdown; label?: string } = $props();

  const written = (amount: number, plus = '') => `${amount < 0 ? '−' : plus}${grouped(Math.abs(amount))}`;

  /** Terms that follow one another under one house rule name it once. */
  const endsItsRun = (index: number) => breakdown.terms[index]?.rule !== breakdown.terms[index + 1]?.rule;
</script>

<table>
  <tbody>
    {#each breakdown.terms as { amount, label, type, rule, lost }, index (index)}
      <tr class={{ faint: lost }}>
        <td>
          <span class={{ house: rule, lost }}>{label}</span>
          {#if type && type !== 'untyped' && type !== label.toLowerCase()}<small class="faint">{type}</small>{/if}
          {#if rule && endsItsRun(index) && rule !== label}<small class="note">House rule: {rule}</small>{/if}
          {#if lost}<small class="note">{lost}</small>{/if}
        </td>
        <td class={['number', { lost }]}>{written(amount, index === 0 ? '' : '+')}</td>
      </tr>
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th scope="row" class="name">{label}</th>
      <td class="number"><b>{written(breakdown.total)}</b></td>
    </tr>
  </tfoot>
</table>

<style>
  table {
    min-width: 14rem;
  }

  tr {
    border: 0;
  }

  th,
  td {
    padding: 0.125rem 0;
    vertical-align: baseline;
  }

  .number {
    padding-left: var(--space-5);
  }

  .lost {
    text-decoration: line-through;
  }

  .note {
    display: block;
    color: var(--ink-faint);
  }

  tfoot tr {
    border-top: 3px double var(--line-strong);
  }

  tfoot :is(th, td) {
    padding-top: var(--space-1);
  }
</style>
