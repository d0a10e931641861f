import { readdirSync, readFileSync } from 'node:fs';
import { repositoryPath } from '@manyhands/testing';
import { expect, test } from 'vitest';

// A Markdown formatter takes the front matter for a heading, and nothing else notices before a release.
test('every changeset begins with its packages', () => {
  const damaged = readdirSync(repositoryPath('.changeset'))
    .filter((name) => name.endsWith('.md'))
    .filter(
      (name) =>
        !/^---\n(.+: (patch|minor|major)\n)+---\n/.test(
          readFileSync(repositoryPath('.changeset', name), 'utf8'),
        ),
    );
  expect(damaged).toEqual([]);
});
