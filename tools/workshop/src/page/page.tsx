import { chosenLanguage, LanguagePicker, rememberLanguage, showLanguage } from '@manyhands/page-kit';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { classroomOf } from '../classroom.ts';
import type { Project } from '../project.ts';
import { StartScreen } from '../start/screen.tsx';
import type { Visit } from '../store/door.tsx';
import { Fault, useTask } from '../task.tsx';
import { Bench, ProjectName } from './bench.tsx';
import { sayIn } from './words.ts';

/** The address names the open project, so that a reload, a bookmark and the back button all work. */
function useOpenProject({ projects }: Visit) {
  const [id, setId] = useState(location.hash.slice(1));
  const [opened, setOpened] = useState<{ id: string; project?: Project; fault?: unknown }>();
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('hashchange', () => setId(location.hash.slice(1)), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  useEffect(() => {
    let isWanted = true;
    if (id)
      projects.open(id).then(
        (project) => isWanted && setOpened({ id, project }),
        (fault) => isWanted && setOpened({ id, fault }),
      );
    return () => {
      isWanted = false;
    };
  }, [id, projects]);
  return opened?.id === id ? opened : { id };
}

export function Page({ visit }: { visit: Visit }) {
  const { student, projects, SaveStatus, signOut } = visit;
  const [language, setLanguage] = useState(chosenLanguage);
  const classroom = useMemo(() => classroomOf(student, () => document.documentElement.lang), [student]);
  const { id, project, fault } = useOpenProject(visit);
  const leaving = useTask();
  const say = sayIn(language);
  useLayoutEffect(() => {
    showLanguage(language);
    document.title = `${say('title')} · Manyhands`;
  }, [language]);

  return (
    <div class="workshop">
      <header class="top">
        <h1>{say('title')}</h1>
        {id && (
          <a class="button" href={`${location.pathname}${location.search}#`}>
            {say(projects.isReadOnly ? 'their-projects' : 'projects')}
          </a>
        )}
        {project && <ProjectName project={project} />}
        <span class="grow">
          <SaveStatus language={language} />
          <Fault fault={leaving.fault} language={language} />
        </span>
        <a class="button" href="/">
          {say('gallery')}
        </a>
        <LanguagePicker
          label={say('language')}
          language={language}
          onChoose={(chosen) => {
            rememberLanguage(chosen);
            setLanguage(chosen);
          }}
        />
        {signOut && (
          <button type="button" onClick={() => leaving.run(signOut)}>
            {say('sign-out')} <bdi class="quiet">{student.id}</bdi>
          </button>
        )}
      </header>
      {project ? (
        <Bench key={project.id} {...{ project, classroom, language }} />
      ) : id && !fault ? (
        <main class="start">
          <p role="status">{say('opening')}</p>
        </main>
      ) : (
        <main class="start">
          <Fault fault={fault} language={language} />
          <StartScreen
            {...{ projects, classroom, language }}
            onOpen={(opened) => location.assign(`#${opened.id}`)}
          />
        </main>
      )}
    </div>
  );
}
