export const he = {
  'duel/victory': 'גביע',
  'moment duel/march': 'צעד',
  'moment duel/hit': 'פגיעה בטירה',
  'hint pictures duel/castle': 'ציירו אותה פונה ימינה, קצת יותר גבוהה מרחבה, בלי רקע.',
  'hint pictures duel/soldier': 'ציירו אותו פונה ימינה, עם הרגליים בקצה התחתון. כמה פריימים יגרמו לו ללכת.',
  'hint pictures duel/background': 'נוף רחב מהצד, עם קרקע ברבע התחתון. גם צילום מתאים.',
  'hint pictures duel/field': 'קרקע במבט מלמעלה. היא מופיעה רק בקרב של שלוש או ארבע טירות.',
  'hint pictures duel/portrait': 'התמונה הקטנה שעל כפתור אימון החייל.',
  'hint sounds duel/march': 'הצליל מושמע בכל צעד, אז שיהיה קצר ושקט.',
};
