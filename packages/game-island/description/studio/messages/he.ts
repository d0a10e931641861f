export const he = {
  'island/victory': 'גביע',
  'island/award/road': 'הדרך הארוכה',
  'hint pictures island/terrain': 'משושה שצלעו העליונה אופקית. מספר מכסה את מרכזו.',
  'hint pictures island/settlement': 'ציירו אחד לכל צבע, כדי שיהיה ברור של מי הוא.',
  'hint pictures island/road': 'ציירו אותה אופקית, ארוכה פי ארבעה מרוחבה.',
};
