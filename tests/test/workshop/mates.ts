// What a student does in the Classmates panel, in English.
import { showPanel } from './workshop.ts';

export const panelOf = (page) => page.locator('.panel-classmates');

/** A package's card in the view that is open. */
export const cardOf = (page, name) =>
  panelOf(page)
    .locator('.mates-card:visible')
    .filter({ has: page.getByRole('heading', { name, exact: true }) });

export const buttonFor = (page, verb, name) =>
  panelOf(page).getByRole('button', { name: `${verb} ${name}`, exact: true });

export async function findPackage(page, name) {
  await showPanel(page, 'Classmates');
  await page.getByRole('radio', { name: 'Find' }).check();
  await panelOf(page).getByRole('searchbox').fill(name);
  await cardOf(page, name).waitFor();
}

export async function showUsed(page) {
  await showPanel(page, 'Classmates');
  await page.getByRole('radio', { name: /^In this project/ }).check();
}

/** It waits for the class server's check, without which an app cannot add it. */
export async function addPackage(page, name) {
  await findPackage(page, name);
  await buttonFor(page, 'Add', name).click();
  await buttonFor(page, 'Remove', name).waitFor();
}

export async function followTutorial(page, name) {
  await findPackage(page, name);
  await buttonFor(page, 'Follow', name).click();
  await buttonFor(page, 'Stop following', name).waitFor();
}
