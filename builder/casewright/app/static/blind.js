// The screens on which a reviewer guesses, before they see a group's answers.

import { button, h, kbd, notify } from "./dom.js";
import { route, wording } from "./facts.js";
import { Stage } from "./stage.js";

const ASKED = {
  text: "From the text alone, what happens? If the prompt is good, you cannot tell.",
  media: "With the media, what happens? If the case is good, you can tell.",
};
const WHERE_TEXT_DECIDES = { text: "From the text alone, what happens? If the case is good, you can tell.", media: "With the media too, what happens?" };

export function blindScreen(shown, app) {
  const { case: subject, round, options } = shown;
  const stage = subject.media && new Stage(subject.media, [], route(subject.route));
  const named = { round, case_id: subject.id, content_hash: subject.content_hash, stage: shown.stage };
  const guess = (choice) => () => (stage?.unready ? notify(stage.unready, true) : app.guess({ ...named, choice }));
  const skip = () => app.open({ skip: subject.id });
  const option = (key, text, onclick) => button({ class: "option", onclick }, key && kbd(key), h("span", null, text));
  const element = h("div", { class: "screen", "data-case": subject.id, "data-stage": shown.stage },
    h("article", null,
      h("p", { class: "meta" }, h("b", null, subject.suite), h("span", { class: "badge unsure" }, `blind guess ${stage ? 2 : 1} of ${shown.stages}`)),
      h("div", { class: "words" }, wording(subject)),
      stage ? stage.element : h("p", { class: "veil" }, `The ${shown.stages > 1 ? "media" : "answer"} comes after your guess.`)),
    h("aside", null,
      h("p", null, h("b", null, (shown.text_decides ? WHERE_TEXT_DECIDES : ASKED)[shown.stage])),
      options.map((text, choice) => option(choice < 9 && choice + 1, text, guess(choice))),
      option("Q", "I cannot tell.", guess(null)),
      h("small", null, "A guess cannot be taken back. It measures the case, not you."),
      h("div", { class: "tools" }, button({ onclick: skip }, kbd("S"), "Skip"))));
  const choices = Object.fromEntries(options.slice(0, 9).map((_, choice) => [choice + 1, guess(choice)]));
  return { element, leave: () => stage?.pause(), keys: { ...stage?.keys, ...choices, q: guess(null), s: skip } };
}
