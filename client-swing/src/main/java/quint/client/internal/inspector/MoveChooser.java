package quint.client.internal.inspector;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import quint.ai.Move;
import quint.ai.internal.Analyst;
import quint.client.internal.app.App;
import quint.client.internal.ui.Dialog;
import quint.client.internal.ui.ScrollList;
import quint.engine.Game;
import quint.engine.text.Narrator;

/**
 * Lets the user put a move together, prompt by prompt, whether or not the computer has listed it.
 */
final class MoveChooser {
  private static final int LIST_HEIGHT = 120;

  private final App app;
  private final InspectedDecision inspected;
  private final Consumer<Move> chosen;

  private MoveChooser(App app, InspectedDecision inspected, Consumer<Move> chosen) {
    this.app = app;
    this.inspected = inspected;
    this.chosen = chosen;
  }

  static void open(App app, InspectedDecision inspected, Consumer<Move> chosen) {
    new MoveChooser(app, inspected, chosen).goOn(List.of());
  }

  private void goOn(List<Integer> answers) {
    app.prepare(
        () ->
            inspected
                .inspection()
                .analyst()
                .map(analyst -> next(analyst, answers))
                .orElse(() -> app.notice("There was nothing to choose.")),
        Runnable::run);
  }

  private Runnable next(Analyst analyst, List<Integer> answers) {
    Optional<Game> asking = analyst.after(answers);
    if (asking.isPresent()) {
      return () -> ask(asking.get(), answers);
    }
    Move move = analyst.move(answers);
    return () -> chosen.accept(move);
  }

  private void ask(Game game, List<Integer> answers) {
    Narrator names = inspected.recording().players().narrator();
    List<String> labels = names.labels(game.table(), game.prompt(), game.rules());
    ScrollList<Integer> list = new ScrollList<>("Answers", labels::get);
    list.setItems(IntStream.range(0, labels.size()).boxed().toList());
    Dialog dialog =
        new Dialog("A move to compare with", names.question(game.table(), game.prompt()))
            .width(300)
            .content(list, Math.min(LIST_HEIGHT, 12 * labels.size()))
            .button("Cancel", () -> {});
    list.onChoose(
        answer ->
            dialog.closeAndRun(
                () -> goOn(Stream.concat(answers.stream(), Stream.of(answer)).toList())));
    app.push(dialog);
  }
}
