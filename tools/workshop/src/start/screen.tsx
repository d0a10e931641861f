import './start.css';
import { GitStarts } from '../git/starts.tsx';
import type { StartProps } from '../panel.ts';
import { Deleted } from '../store/deleted.tsx';
import { useWatched } from '../store/watched.ts';
import { Fault } from '../task.tsx';
import { useAsked } from './asked.ts';
import { CarryOn, type Published } from './carry-on.tsx';
import { MyProjects } from './mine.tsx';
import { NewProjects } from './new.tsx';

function Starts(props: StartProps) {
  const { classroom, projects, language } = props;
  const { value, fault } = useAsked(
    () => Promise.all([classroom.outlook(), classroom.read<Published[]>('/api/mine')]),
    [classroom],
  );
  const [outlook, published = []] = value ?? [];
  const taken = [...projects.list(), ...published].map(({ name }) => name);
  return (
    <>
      <Fault fault={fault} language={language} />
      {outlook && <CarryOn {...props} outlook={outlook} published={published} />}
      {outlook && <NewProjects {...props} outlook={outlook} taken={taken} />}
      <GitStarts {...props} />
    </>
  );
}

/** The first screen: the student's projects, and every way to begin another. */
export function StartScreen(props: StartProps) {
  useWatched(props.projects);
  return (
    <div class="start-screen">
      <MyProjects {...props} />
      <Deleted projects={props.projects} language={props.language} />
      {!props.projects.isReadOnly && <Starts {...props} />}
    </div>
  );
}
