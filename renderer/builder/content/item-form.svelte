<script lang="ts">
  import type { Item } from '#shared/model/item';
  import { figuresOf } from '../../gear/describe';

  let { entry = $bindable() }: { entry: Item } = $props();
</script>

<p>{figuresOf(entry)}</p>
<small class="soft">To change its figures, give it to a character, edit it under Gear…, and keep it again.</small>
