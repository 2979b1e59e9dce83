<script lang="ts">
  import Images from '~icons/lucide/images';
  import Plus from '~icons/lucide/plus';
  import type { Reply } from '#shared/campaign/contract';
  import { grouped, listed } from '#shared/model/words';
  import { client } from '../../client/client.svelte';
  import Button from '../../ui/button.svelte';
  import Confirm from '../../ui/confirm.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import EmptyState from '../../ui/empty-state.svelte';
  import { search } from '../../ui/search';
  import { toast } from '../../ui/toasts.svelte';
  import PictureCard from './picture-card.svelte';
  import PictureInput from './picture-input.svelte';
  import { SCREEN_SIZE, type ScaledPicture } from './pictures';

  type Picture = Reply<'pictures'>[number];

  let { onclose }: { onclose: () => void } = $props();

  const PAGE = 24;

  let pictures = $state.raw<Picture[] | null>(null);
  let query = $state('');
  let most = $state(PAGE);
  let deleting = $state.raw<Picture | null>(null);
  let input: PictureInput;
  const found = $derived(search(pictures ?? [], query, ({ name, portraitOf }) => [name, ...portraitOf].join(' ')));
  const curtain = $derived(client.campaign?.curtain);
  const isShown = ({ id }: Picture) => curtain?.kind === 'picture' && curtain.picture === id;

  $effect(() => {
    if (client.view?.campaign) client.attempt('pictures', {}).then((result) => result.ok && (pictures = result.value));
  });

  async function add(scaled: ScaledPicture) {
    const id = (await import('#shared/model/picture-id')).pictureId(scaled.url);
    const twin = pictures?.find((picture) => picture.id === id);
    if (twin) toast(`You already have that picture, as “${twin.name}”.`);
    else await client.run({ type: 'picture.save', ...scaled });
  }

  async function remove(picture: Picture) {
    if (isShown(picture)) await client.run({ type: 'campaign.curtain', curtain: { kind: 'blank' } });
    if (!(await client.run({ type: 'picture.delete', id: picture.id }))) return;
    const deletion = client.campaign?.undo;
    const undo = () =>
      client.campaign?.undo === deletion
        ? client.attempt('undo', {})
        : toast('More has happened since. Use Undo in the top bar to go back to it.');
    toast(`Deleted “${picture.name}”.`, { action: { label: 'Undo', run: undo } });
  }

  const askOrRemove = (picture: Picture) =>
    picture.portraitOf.length > 0 || isShown(picture) ? (deleting = picture) : remove(picture);
</script>

<Dialog title="Pictures" width="56rem" {onclose}>
  {#if pictures?.length === 0}
    <EmptyState
      icon={Images}
      title="No pictures yet"
      text="Add maps, handouts and portraits, to show when the time comes."
    />
  {:else}
    <input type="search" aria-label="Find a picture" placeholder="Find a picture" bind:value={query} />
    <ul class="plain-list" aria-label="Pictures">
      {#each found.slice(0, most) as picture (picture.id)}
        <PictureCard {picture} shown={isShown(picture)} ondelete={() => askOrRemove(picture)} />
      {/each}
    </ul>
    {#if found.length > most}
      <Button onclick={() => (most += PAGE)}>Show more of the {grouped(found.length)}</Button>
    {:else if pictures && found.length === 0}
      <p class="faint">Nothing by that name.</p>
    {/if}
  {/if}
  <PictureInput bind:this={input} {...SCREEN_SIZE} multiple onscaled={add} />
  {#snippet footer()}
    <Button icon={Plus} onclick={() => input.choose()}>Add pictures…</Button>
    <Button variant="primary" onclick={onclose}>Done</Button>
  {/snippet}
</Dialog>

{#if deleting}
  {const picture = $derived(deleting)}
  <Confirm
    title="Delete “{picture.name}”?"
    action="Delete"
    onconfirm={() => remove(picture)}
    onclose={() => (deleting = null)}
  >
    {#if picture.portraitOf.length > 0}<p>It is the portrait of {listed(picture.portraitOf)}.</p>{/if}
    {#if isShown(picture)}<p>The players are looking at it, and their screen will go blank.</p>{/if}
    <p class="soft">Undo brings it back.</p>
  </Confirm>
{/if}

<style>
  ul {
    display: grid;
    flex: none;
    grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr));
    gap: var(--space-3);
  }

  input {
    flex: none;
  }
</style>
