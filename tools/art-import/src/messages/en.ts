export const en = {
  unknown:
    '{file} is not a kind of file that can be used. Pictures can be PNG, JPEG, WebP, AVIF, BMP, SVG, GIF, Aseprite or Piskel, and sounds WAV, MP3, M4A, AAC, Ogg, Opus, FLAC or WebM.',
  empty: '{file} is empty. Save or export it again.',
  damaged: '{file} is damaged or was not saved to its end. Save or export it again.',
  heic: '{file} is a HEIC photo. Share or export it as JPEG. On an iPhone, Settings › Camera › Formats › Most Compatible takes JPEG photos.',
  'export-picture':
    '{file} is in the {format} format. Open it in your drawing program, and export it as PNG.',
  'export-sound': '{file} is in a format that browsers do not play. Export its sound as WAV or MP3.',
  archive: '{file} is an archive. Unpack it, and use the files inside.',
  tilemap:
    '{file} has tiles that are too many, or are kept in another file. In Aseprite, use File › Export Sprite Sheet, with JSON Data.',
  'too-many-bytes': '{file} is {size} MB, and the most is {most} MB. Export it smaller.',
  'too-many-pixels':
    '{file} is {width} × {height} pixels. The most is {most} megapixels, and {side} on a side. Export it smaller.',
  'too-many-frames':
    '{file} is too much animation. The most is {most} frames and {pixels} megapixels in all. Export fewer or smaller frames.',
  'too-long': '{file} lasts {seconds} seconds, and the most is {most}. Cut it shorter.',
  'svg-size':
    '{file} does not say how large it is. Set its page size in your drawing program, and save it again.',
  'no-sheet': '{file} describes the picture {picture}. Bring both files together.',
  'outside-sheet': '{file} has a frame outside {picture}. Export both files again, together.',
  'not-frames':
    '{file} cannot be a frame beside the other files. Use it alone, or bring only still pictures of one kind.',
  'no-tag': '{file} has no animation called {tag}. It has: {tags}.',
  'bad-cut':
    '{file} cannot be cut into {columns} × {rows} frames. Only a still picture can be cut, into frames of a pixel or more.',
  'no-drawing':
    'No drawing was found on the paper in {file}. Crop it closer, or go over its lines with a darker pen.',
  'scaled-down': '{file} was scaled down from {width} × {height} pixels.',
  'svg-cleaned':
    '{file} had scripts, outside links or other parts that a game cannot use. They were left out.',
  'left-out': '{file} was left out.',
  'no-slot': '{file} is not named after a slot. Name it after what it shows, such as {example}.',
  'near-slot': '{file} is not named after a slot. Did you mean {slot}?',
  'two-slots': '{file} could be {slots}. Put the game in its name.',
  'same-slot': '{files} are all for {slot}. Keep one, or number them as frames.',
  'wants-pictures': '{file} is a sound, and {slot} needs a picture.',
  'wants-sounds': '{file} is a picture, and {slot} needs a sound.',
  'credits-header':
    '{file} needs a row of headings: file, author, licence and, if you like, source. Save it as CSV UTF-8.',
  'credits-encoding': '{file} is not UTF-8 text. Save it as CSV UTF-8.',
  'credits-row': '{file}, row {row}: no file of the pack is called {name}.',
  'credits-twice': '{file}, row {row}: {name} already has another author or licence.',
  'bad-name':
    '{name} cannot name a package. Use small Latin letters, digits and dashes, as in @sara/sandcastles.',
  'bad-version': '{version} is not a version. Write three numbers, as in 1.0.0.',
  'empty-pack': 'The pack is empty. Add a picture, a sound or an effect first.',
  'no-credit': '{slot} needs an author and a licence.',
  'big-pack': 'The pack is over {most} MB. Remove some pictures or sounds, or use smaller ones.',
  'not-a-pack': '{file} is not an art pack. Choose the .tgz file that you downloaded.',
  'program-pack': '{file} makes its art with a program, so it cannot be opened for editing.',
  'newer-pack': '{file} needs a newer Manyhands.',
  'bad-pack': '{file} has a mistake at {place}.',
  'lost-file': '{file} names {name}, which is not a picture or sound inside it.',
};
