<script lang="ts">
  import CircleUser from '~icons/lucide/circle-user';
  import Eye from '~icons/lucide/eye';
  import Trash from '~icons/lucide/trash-2';
  import type { Reply } from '#shared/campaign/contract';
  import { listed } from '#shared/model/words';
  import { client } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import Picker from '../../ui/picker.svelte';
  import Popover from '../../ui/popover.svelte';
  import { pictureUrl } from './pictures';

  interface Props {
    picture: Reply<'pictures'>[number];
    /** The players are looking at it. */
    shown: boolean;
    ondelete: () => unknown;
  }

  let { picture, shown, ondelete }: Props = $props();

  const id = $derived(picture.id);
  const loading = $derived(pictureUrl(id));
  const users = $derived(picture.portraitOf.length > 0 ? `Portrait of ${listed(picture.portraitOf)}` : '');

  async function rename({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    const name = field.value.trim();
    if (!name || !(await client.run({ type: 'picture.rename', id, name }))) field.value = picture.name;
  }

  // Taking a picture down leaves the screen blank, since what is behind it may not be ready.
  const toggle = () =>
    client.run({ type: 'campaign.curtain', curtain: shown ? { kind: 'blank' } : { kind: 'picture', picture: id } });
</script>

<li class={{ shown }} aria-label={picture.name}>
  <div class="thumbnail">
    {#await loading then url}
      {#if url}<img src={url} alt="" decoding="async" />{/if}
    {/await}
  </div>
  <input
    class="seamless name truncate"
    aria-label="Name"
    maxlength="200"
    autocomplete="off"
    value={picture.name}
    onchange={rename}
  />
  <small class="soft truncate" title={users}>{users}</small>
  <div class="row">
    <Button small icon={Eye} aria-pressed={shown} onclick={toggle}>{shown ? 'Showing' : 'Show'}</Button>
    <span class="grow"></span>
    <Popover small variant="quiet" icon={CircleUser} label="Use as a portrait">
      {#snippet children(close)}
        <Picker
          label="Portrait of"
          placeholder="Whose portrait?"
          items={Object.values(client.campaign?.creatures ?? {})}
          text={({ name }) => name}
          onpick={(creature) => {
            close();
            return client.run({ type: 'creature.edit', creature: creature.id, portrait: id });
          }}
        />
      {/snippet}
    </Popover>
    <Button small variant="quiet" icon={Trash} label="Delete" onclick={ondelete} />
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--page);
  }

  .shown {
    border-color: var(--turn);
  }

  .thumbnail {
    aspect-ratio: 16 / 10;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--sunken);
  }

  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }

  small {
    min-height: 1lh;
    padding-inline: var(--space-2);
  }

  .row {
    gap: var(--space-1);
  }
</style>
