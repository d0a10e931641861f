import { describeInBrowser } from '@manyhands/testing';
import { expect, test } from 'vitest';
import { solution } from '../../../tools/scaffold/test/solutions/index.ts';
import { LEADER, MAGENTA_CASTLE, OWN, playToTheEnd } from '../coursework.ts';
import { appendToFile, readFile, replaceInFile, writeFile } from './editor.ts';
import { commit, keep, openShared, pressGit, pull, push } from './git.ts';
import { addPackage } from './mates.ts';
import { foresee, publish, send, startProject } from './publish.ts';
import { previewOf } from './run.ts';
import { showPanel, useWorkshop } from './workshop.ts';

const ROSTER = `id,name,email,team
sara,سارا (sample),sara@example.org,
noam,נועם (sample),noam@example.org,owls
tal,טל (sample),tal@example.org,owls
mina,Mina (sample),mina@example.org,
omid,Omid (sample),omid@example.org,
`;

describeInBrowser('a whole relay, with no terminal on the students’ side', () => {
  const school = useWorkshop({ 'roster.csv': ROSTER });

  test('goes from an engine’s skeleton to the right totals at the desk', { timeout: 900_000 }, async () => {
    // Sara writes an engine. The skeleton leads her, and would earn nothing as it is.
    const sara = await school.sitDown('sara');
    await startProject(sara, 'engine');
    expect(await foresee(sara)).toMatch(/step 1 of 7.*earn your team nothing.*Publish anyway/s);
    await writeFile(sara, 'leader.js', OWN.engine);
    await writeFile(sara, 'index.js', solution('engine') + LEADER);
    await commit(sara, 'Write the engine');
    await publish(sara);
    await sara.close();

    // Mina draws a castle, and does not use git.
    const mina = await school.sitDown('mina');
    await startProject(mina, 'art');
    await writeFile(mina, 'duel-castle.svg', MAGENTA_CASTLE);
    expect(await foresee(mina)).toContain('you would miss the 2 points for git');
    await send(mina);
    await mina.close();

    // A pair makes an app at two computers.
    const noam = await school.sitDown('noam');
    await startProject(noam, 'app', 'game');
    await addPackage(noam, '@sara/engine');
    await commit(noam, 'Start on Sara’s engine');
    await push(noam);
    const tal = await school.sitDown('tal');
    await openShared(tal, '@owls/game');

    // Both name it, in the same line.
    await writeFile(noam, 'greet.js', OWN.omid);
    await appendToFile(noam, 'config.js', "import './greet.js';\n");
    await replaceInFile(noam, 'config.js', "'@owls/game'", "'Night castles'");
    await commit(noam, 'Greet the player');
    await push(noam);
    await writeFile(tal, 'wins.js', OWN.reza);
    await replaceInFile(tal, 'config.js', 'import ', "import './wins.js';\nimport ");
    await replaceInFile(tal, 'config.js', "'@owls/game'", "'Owl wars'");
    await commit(tal, 'Count the wins');
    expect(await push(tal)).toMatch(/pull/i);
    await pull(tal);
    expect(await foresee(tal)).toContain('A merge is half done');
    await keep(tal, 'config.js', 'current');
    await pressGit(tal, 'commit');
    expect(await readFile(tal, 'config.js')).toMatch(/wins\.js.*'Owl wars'.*greet\.js/s);

    await addPackage(tal, '@mina/art');
    await commit(tal, 'Add Mina’s castle');
    await push(tal);
    await tal.close();
    expect(await foresee(noam)).toContain('Your partner has pushed work that this version lacks');
    await pull(noam);
    await showPanel(noam, 'Run');
    await previewOf(noam).getByText('Owl wars').first().waitFor();
    const said = await foresee(noam);
    for (const name of ['@sara/engine', '@mina/art'])
      expect(said).toContain(`You use ${name} unchanged. Such a use gives you 1.5 and its author 2.`);
    await send(noam);
    await noam.getByText('It is scored, and nothing was found').waitFor({ timeout: 240_000 });
    await noam.close();

    // Omid plays it from the gallery, with Mina's castle on Sara's engine.
    const omid = await school.sitDown('omid', { viewport: { width: 1100, height: 620 } });
    await omid.clock.install();
    await omid.getByRole('link', { name: 'Gallery' }).click();
    await omid.getByRole('link', { name: 'Play @owls/game' }).click();
    await omid.getByText('Engine @sara/engine').waitFor();
    expect(await playToTheEnd(omid)).toBe(20);
    await omid.close();

    const teacher = await school.newPage();
    teacher.setDefaultTimeout(120_000);
    await teacher.goto(/http\S+desk\?key=\w+/.exec(school.server.printed)[0]);
    await teacher.getByRole('link', { name: 'Grades' }).click();
    const totalOf = async (name) =>
      Number(await teacher.getByRole('row', { name }).getByRole('cell').first().innerText());
    expect({
      sara: await totalOf('سارا'),
      mina: await totalOf('Mina'),
      noam: await totalOf('נועם'),
      tal: await totalOf('טל'),
      omid: await totalOf('Omid'),
    }).toEqual({
      sara: 4, // used 2, git 2
      mina: 2, // used 2
      noam: 3.25, // (two uses 3, git 2) × 0.65
      tal: 3.25,
      omid: 0,
    });
  });
});
