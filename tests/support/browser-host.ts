import { join } from 'node:path';
import { launchChromium } from './chromium';
import { lag } from './lag';
import { watchContext, type Launch, type Running } from './running';

export async function runInBrowser(url: string, { profile, report, prepare }: Launch): Promise<Running> {
  const { context, kill } = await launchChromium(join(profile, 'chromium'));
  watchContext(context, new URL('/', url).href, report);
  if (process.env.LAG) await lag(context, Number(process.env.LAG));
  await prepare?.(context);
  const page = context.pages()[0] ?? (await context.newPage());
  // Listening from the start means that no chooser opens before Chromium has been told to hand it over.
  page.on('filechooser', () => {});
  await page.goto(url);

  return {
    page,
    pages: () => context.pages(),
    kill,
    async savedFile(folder, action) {
      const [download] = await Promise.all([page.waitForEvent('download'), action()]);
      const path = join(folder, download.suggestedFilename());
      await download.saveAs(path);
      return path;
    },
    async chooseFile(path, action) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), action()]);
      await chooser.setFiles(path);
    },
  };
}
