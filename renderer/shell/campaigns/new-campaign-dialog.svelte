<script lang="ts">
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import NewCampaignFields from './new-campaign-fields.svelte';

  let { onclose }: { onclose: () => void } = $props();
  let fields: NewCampaignFields;
</script>

<Dialog title="New campaign" {onclose} onsubmit={() => fields.create()}>
  <NewCampaignFields bind:this={fields} />
  {#snippet footer()}
    <Button onclick={onclose}>Cancel</Button>
    <Button type="submit" variant="primary">Create campaign</Button>
  {/snippet}
</Dialog>
