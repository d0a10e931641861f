export const en = {
  meanwhile:
    '{file} was changed by hand or in another tab after you opened this page, so nothing was saved. Open the page again to see it as it is now.',
  'by-hand': '{file} is written in a form that the desk cannot change safely. Make this change in the file.',
  'ruled-already': 'That is already among your rulings, so it was not added again.',
  'no-levels': 'A course needs at least one level.',
  'announced-already': 'That announcement is already there, so it was not added again.',
  'open-fence': 'The text has a line of ``` with no second one to close it. Close it or remove it.',
  'choose-encoding': 'Choose its encoding under “Old file?”, or save it again as “CSV UTF-8”.',
  'old-excel': 'This is an .xls file. Open it, and save it again as .xlsx or as “CSV UTF-8”.',
};
