import { client } from '../../client/client.svelte';
import type { FindProvider } from '../../client/finds';
import { navigation } from '../../client/navigation.svelte';
import { namesOfRule } from './rule-search';

const finds: FindProvider = async () => {
  const catalogue = await client.request('catalogue', {});
  return (catalogue.ok ? catalogue.value : []).map(({ id, title }) => ({
    label: title,
    names: namesOfRule({ id, title }),
    kind: 'House rule',
    run: () => navigation.go('House rules', id),
  }));
};

export default finds;
