export const englishSelfCheck = {
  lead: "A browser cannot run this language, so your code will test itself wherever you run it.",
  place: "Where will you run it?",
  places: { site: "On the site", ide: "In my IDE" },
  copyStep: "Copy your code, wrapped with a checker.",
  copy: "Copy the wrapped code",
  runStep: {
    site: "In the site's editor, replace all the code with it, and press Run. Do not submit it.",
    ide: "Put it in an empty project, as Main.java, main.cpp or Main.kt, and run it. An online compiler works too. Give javac -encoding UTF-8.",
  },
  editorIsSaved:
    "Programmers saves its editor when you press Run. Your own code is kept here, so paste it back there afterwards.",
  copyOriginal: "Copy my own code",
  copyEarlier: "Copy it as it was last wrapped",
  mendHere: "Mend your code in this page's box, and not in the wrapped file.",
  toSteps: "Test it in three steps",
  pasteStep: "Paste all that it printed.",
  originalIsKept: "The code that you last wrapped is still here.",
  restore: "Put it back",
  passed: (cases: number) =>
    `It was right on ${cases} cases. That is few, and none has more than 50 words, while LeetCode's have thousands. If you changed the wrapped file, make the same change in the box.`,
  limited: "Cases could not be kept apart where it ran, so the check was limited. An IDE may allow the full one.",
  unsure: "No sure verdict",
  unconfirmed: (answer: string) =>
    `This case failed, perhaps only because globals could not be renewed. Try it by itself, on your own code. Its answer is ${answer}.`,
  otherCode: "This result is for other code",
  checkAgain: "Take the three steps again for the code in the box.",
  caveat:
    "This is for practice, and not for contests or hiring tests. It has been run on simulated judges, but not on the real sites.",
};
