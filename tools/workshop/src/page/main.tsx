import '@manyhands/page-kit/theme.css';
import '@manyhands/page-kit/controls.css';
import './page.css';
import { render } from 'preact';
import { openForStudent } from '../store/door.tsx';
import { Page } from './page.tsx';

const element = document.body.appendChild(document.createElement('div'));

void openForStudent(element, (visit) => {
  render(<Page visit={visit} />, element);
  return () => render(null, element);
});
