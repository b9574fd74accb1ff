package quint.presenter.internal;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import quint.ai.internal.Hint;
import quint.engine.Game;
import quint.engine.PlayerId;
import quint.engine.Transcript;
import quint.engine.text.Narrator;
import quint.presenter.internal.view.Command;

/** The commands that several kinds of game share. Each method gives a game one or more of them. */
final class StandardCommands {
  private StandardCommands() {}

  /** Undo and redo, back to the game's first {@code fixed} events. */
  static void allowUndo(GamePresenter game, int fixed) {
    Undo undo = new Undo(game.seating.here(), fixed);
    MatchMirror mirror = game.mirror;
    game.commands.allow(
        CommandHandler.attempt(Command.UNDO, () -> game.rewindTo(undo.undo(game.transcript())))
            .enabledWhen(() -> undo.canUndo(mirror.events())));
    game.commands.allow(
        CommandHandler.attempt(Command.REDO, () -> game.rewindTo(undo.redo(game.transcript())))
            .enabledWhen(() -> undo.canRedo(mirror.events())));
    // A game that was loaded or rewound has no draft, so there the match itself is wound back.
    game.commands.allow(
        CommandHandler.attempt(
                Command.TAKE_BACK,
                () -> mirror.takeBack() || game.rewindTo(oneChoiceAgo(game, undo)))
            .enabledWhen(game::isAsking));
  }

  /** The expert's hint. */
  static void allowHints(GamePresenter game) {
    Narrator names = game.seating.narrator();
    allowHints(
        game,
        now -> Hint.of(now.game().view(now.game().askedPlayer()), names),
        hint -> new Hints.Tip(hint.move().text() + ". " + hint.why(), hint.move().answers(), 1, 1));
  }

  /** A hint that is worked out from the game so far on another thread, and then worded. */
  static <T> void allowHints(
      GamePresenter game, Function<Transcript, T> work, Function<T, Hints.Tip> wording) {
    Runnable ask =
        () -> {
          Transcript now = game.transcript();
          game.hints.request(() -> work.apply(now), wording);
        };
    game.commands.allow(CommandHandler.of(Command.HINT, ask).enabledWhen(game::isAsking));
  }

  /** Lets whoever has the screen give up. */
  static void allowResigning(GamePresenter game, Consumer<PlayerId> resign) {
    BeatQueue shown = game.beats;
    game.commands.allow(
        CommandHandler.of(Command.RESIGN, () -> resign.accept(shown.side()))
            .enabledWhen(() -> shown.table().result() == null && !game.seating.here().isEmpty())
            .withWarning(() -> "The game will count as lost."));
  }

  private static Optional<Transcript> oneChoiceAgo(GamePresenter game, Undo undo) {
    Game now = game.mirror.asking().orElseThrow();
    return undo.beforeLastAnswer(game.transcript())
        .filter(
            earlier ->
                earlier.game().decision() == now.decision() - 1
                    && MatchMirror.isReversible(earlier.game(), now));
  }
}
