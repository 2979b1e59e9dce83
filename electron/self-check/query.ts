import { z } from 'zod';

/** All that the self-check can do to a page: read the first element that matches, and perhaps click it. */
export const querySchema = z.object({
  page: z.enum(['dm', 'players']),
  selector: z.string(),
  text: z.string().optional(),
  click: z.boolean().optional(),
});

export type Query = z.infer<typeof querySchema>;

/** This runs in the page, so it can use nothing outside itself. */
function answer({ selector, text = '', click }: Query) {
  const element = [...document.querySelectorAll<HTMLElement>(selector)].find(
    (each) => each.checkVisibility() && !each.matches(':disabled') && each.textContent.includes(text),
  );
  if (click) element?.click();
  return element?.textContent.trim() ?? null;
}

/** A script whose value is the element's text, or null while there is no such element. */
export const scriptFor = (query: Query) => `(${answer})(${JSON.stringify(query)})`;

export const showsPage = (url: string, page: Query['page']) =>
  (page === 'dm' ? /^\/(index\.html)?$/ : /^\/players\.html$/).test(URL.parse(url)?.pathname ?? '');
