<script lang="ts">
  import type { Names } from '#shared/formula/names';
  import { DAY, HOUR, MINUTE, WEEK } from '#shared/model/time';
  import FormulaField from '../../ui/formula-field.svelte';
  import SelectField from '../../ui/select-field.svelte';

  interface Props {
    /** A formula in rounds. A longer unit is kept in it as `(1d4) * 600`. */
    rounds: string | undefined;
    names: Names;
    /** What leaving it empty means. */
    empty?: string;
    onchange: (rounds: string | undefined) => unknown;
  }

  let { rounds = '', names, empty, onchange }: Props = $props();

  const units: Record<string, string> = {
    1: 'rounds',
    [MINUTE]: 'minutes',
    [HOUR]: 'hours',
    [DAY]: 'days',
    [WEEK]: 'weeks',
  };
  let lastUnit = $state('1');
  const [amount, unit] = $derived.by(() => {
    const [, inner, size = ''] = /^\((.*)\) \* (\d+)$/.exec(rounds) ?? [];
    return inner !== undefined && size in units ? [inner, size] : [rounds, rounds ? '1' : lastUnit];
  });

  function set(amount: string, unit: string) {
    lastUnit = unit;
    onchange(amount === '' ? undefined : unit === '1' ? amount : `(${amount}) * ${unit}`);
  }
</script>

<FormulaField label="Lasts" value={amount} {names} {empty} onchange={(text) => set(text, unit)} />
<SelectField label="Unit" value={unit} options={units} onchange={(size) => set(amount, size)} />
