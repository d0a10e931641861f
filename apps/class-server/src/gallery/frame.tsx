import { iconsOf, LanguageLinks } from '@manyhands/page-kit';
import { Document } from '@manyhands/page-kit/document';
import type { ComponentChildren } from 'preact';
import type { Visit } from './visit.ts';

const ICONS: Record<string, string> = {
  tutorial: 'M12 6c-2-2-5-2-9-2v14c4 0 7 0 9 2c2-2 5-2 9-2V4c-4 0-7 0-9 2v14',
  game: 'M8 7l-5 5l5 5M16 7l5 5l-5 5M13.5 5l-3 14',
  art: 'M3 4h18v16H3zM3 17l6-6l5 5l3-3l4 4M16 8.5v.1',
  renderer: 'M3 4h18v12H3zM8 20h8M12 16v4',
  bot: 'M5 8h14v12H5zM12 8V4M9.5 13v1M14.5 13v1M2 13v3M22 13v3',
  app: 'M7 4l13 8l-13 8z',
  team: 'M9 4a3.5 3.5 0 1 0 .01 0M2 20c0-7 14-7 14 0M17 5c3 1 3 5 0 6M19 15c2 1 3 2 3 5',
  download: 'M12 4v11M7 11l5 5l5-5M5 20h14',
  ok: 'M4 13l5 5L20 7',
  failed: 'M6 6l12 12M18 6L6 18',
  clock: 'M12 3a9 9 0 1 0 .01 0M12 7v5l3 3',
};

const Drawing = iconsOf(ICONS);

/** A kind that has no drawing of its own gets a game's. */
export const Icon = ({ name }: { name: string }) => (
  <Drawing name={Object.hasOwn(ICONS, name) ? name : 'game'} />
);

export const Section = (props: { title: string; children: ComponentChildren }) => (
  <section class="panel stack">
    <h2>{props.title}</h2>
    {props.children}
  </section>
);

export function Frame({
  visit,
  title,
  children,
}: {
  visit: Visit;
  title?: string;
  children: ComponentChildren;
}) {
  const { course, language, say, student } = visit;
  const kept = [...visit.url.searchParams].filter(([name]) => ['next', 'shelf', 'page', 'q'].includes(name));
  const inLanguage = (lang: string) => `?${new URLSearchParams([['lang', lang], ...kept])}`;
  return (
    <Document
      language={language}
      title={title ? `${title} · ${course.title}` : course.title}
      icon="/gallery/static/icon.svg"
      class="manyhands-page"
      head={[
        <link rel="stylesheet" href="/gallery/static/gallery.css" />,
        <script type="module" src="/gallery/static/gallery.js" />,
      ]}
    >
      <header class="top row apart">
        <a class="brand" href="/">
          <img src="/gallery/static/icon.svg" width="32" height="32" alt="" />
          <bdi>{title ? course.title : 'Manyhands'}</bdi>
        </a>
        <div class="row">
          <LanguageLinks label={say('language')} language={language} hrefOf={inLanguage} />
          {student && (
            <form
              class="row"
              method="post"
              action="/gallery/sign-out"
              data-student={student.id}
              data-unsent={say('sign-out.unsent')}
            >
              <a class="button primary" href="/gallery/points">
                {say('points')}
              </a>
              <button type="submit">
                {say('sign-out')}
                <bdi class="quiet">{student.id}</bdi>
              </button>
            </form>
          )}
        </div>
      </header>
      <main>{children}</main>
    </Document>
  );
}
