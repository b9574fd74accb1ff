package quint.presenter.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import quint.effects.BadInput;
import quint.effects.Pack;
import quint.effects.Packs;
import quint.effects.Problem;
import quint.effects.internal.yaml.Fields;
import quint.effects.internal.yaml.Node;
import quint.effects.internal.yaml.Problems;
import quint.effects.internal.yaml.Yaml;
import quint.engine.PlayerId;
import quint.engine.Result;
import quint.engine.Transcript;
import quint.saves.internal.position.ParsedPosition;
import quint.saves.internal.position.PositionReader;

/**
 * One table of a pack's {@code tutorial.yaml}.
 *
 * @param pack as the position sets it up
 * @param script the position played to its end, by all the players
 * @param prompts what to tell the learner at each of their prompts; none if they are on their own
 */
record Lesson(
    String title, String intro, Pack pack, Transcript script, List<String> prompts, String outro) {
  static final String FILE = "tutorial.yaml";
  static final PlayerId LEARNER = PlayerId.PLAYER1;

  /** Reads every lesson, and checks that each can be played as it is written. */
  static List<Lesson> readAll(Packs packs, Pack pack) {
    String text =
        pack.text(FILE)
            .orElseThrow(() -> new BadInput(Problem.in(pack.name(), "this pack has no " + FILE)));
    Problems problems = new Problems();
    List<Lesson> lessons = new ArrayList<>();
    for (Node node :
        Yaml.parse(FILE, text).fields(problems, List.of("lessons")).require("lessons").items()) {
      Fields fields =
          node.fields(problems, List.of("title", "intro", "position", "prompts", "outro"));
      problems.throwIfAny();
      ParsedPosition position =
          new PositionReader(packs).read(fields.require("position"), Path.of(""), () -> pack);
      Transcript script = position.transcript().settled();
      List<String> prompts = fields.items("prompts").stream().map(Node::text).toList();
      long asked =
          script.decisions().stream().filter(decision -> decision.chooser() == LEARNER).count();
      if (!Result.isWin(script.table().result(), LEARNER)) {
        throw node.error("this lesson's answers must end in a win for " + LEARNER.id());
      } else if (!prompts.isEmpty() && prompts.size() != asked) {
        throw node.error(
            "the learner is asked "
                + asked
                + " times, but there are "
                + prompts.size()
                + " prompts");
      }
      lessons.add(
          new Lesson(
              fields.require("title").text(),
              fields.require("intro").text(),
              position.pack(),
              script,
              prompts,
              fields.require("outro").text()));
    }
    return lessons;
  }

  /** The script's next answer, if play has kept to it. */
  Optional<Transcript.Decision> next(Transcript sofar) {
    int at = sofar.events().size();
    return script.decisions().stream()
        .filter(
            decision ->
                decision.at() == at && script.events().subList(0, at).equals(sofar.events()))
        .findAny();
  }

  Optional<OpenQuestion.Guidance> guide(Transcript sofar) {
    long given =
        sofar.decisions().stream().filter(decision -> decision.chooser() == LEARNER).count();
    return next(sofar)
        .filter(decision -> !prompts.isEmpty())
        .map(decision -> new OpenQuestion.Guidance(decision.answer(), prompts.get((int) given)));
  }
}
