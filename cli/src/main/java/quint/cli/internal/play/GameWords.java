package quint.cli.internal.play;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import quint.cli.internal.inspect.LastMove;
import quint.effects.BadInput;
import quint.engine.Refusal;
import quint.presenter.internal.GamePresenter;
import quint.presenter.internal.view.Command;
import quint.presenter.internal.view.GameView;
import quint.presenter.internal.view.Intent;
import quint.saves.Positions;
import quint.saves.Save;
import quint.saves.internal.FileKind;
import quint.saves.internal.OutputGuard;

/** The words that can be typed during a game. Each stands for one of the presenter's commands. */
final class GameWords {
  /**
   * A word, and what is said when it has been obeyed and when it can't be.
   *
   * @param done may be empty
   */
  private record Word(String word, Command command, String help, String done, String refusal) {}

  private static final String OVER = "This puzzle is over.";
  private static final Word HINT =
      new Word(
          "hint", Command.HINT, "get a hint", "", "There is no move to give a hint for just now.");
  private static final List<Word> WORDS =
      List.of(
          HINT,
          new Word(
              "back",
              Command.TAKE_BACK,
              "take back a choice that has shown nothing new",
              "",
              "There is no choice to take back."),
          new Word(
              "undo",
              Command.UNDO,
              "take back your last move",
              "Undone.",
              "There is nothing to undo."),
          new Word("redo", Command.REDO, "make it again", "Redone.", "There is nothing to redo."),
          new Word("restart", Command.RESTART, "start this puzzle again", "", OVER),
          new Word("solution", Command.SOLUTION, "give up, and see it played out", "", OVER),
          new Word("skip", Command.SKIP, "go on to the next puzzle", "", OVER),
          new Word("resign", Command.RESIGN, "give up this game", "", "This game is over."));

  private final Terminal terminal;
  private final GamePresenter game;
  private final boolean attended;
  private final OutputGuard guard;

  GameWords(Terminal terminal, GamePresenter game, boolean attended) {
    this.terminal = terminal;
    this.game = game;
    this.attended = attended;
    guard = new OutputGuard(terminal::notice);
  }

  void install() {
    GameView view = game.view();
    boolean networked = view.action(Command.CHAT).isPresent();
    for (Word word : WORDS) {
      if (networked && word.command() == Command.RESIGN) {
        terminal.addWordAtAnyTime(word.word(), word.help(), rest -> resignToPeer(word));
      } else if (view.action(word.command()).isPresent()) {
        terminal.addWord(word.word(), word.help(), rest -> run(word, word.refusal()));
      } else if (view.puzzle() != null && word.command() != Command.RESIGN) {
        String refusal = word.equals(HINT) ? "There are no hints just now." : word.refusal();
        terminal.addWord(word.word(), word.help(), rest -> run(word, refusal));
      }
    }
    if (networked) {
      terminal.addWordAtAnyTime("say TEXT", "chat", text -> game.handle(new Intent.Say(text)));
    } else if (view.puzzle() == null) {
      terminal.addWord(
          "save FILE", "save the game; as a position if FILE ends in .yaml", this::save);
      terminal.addWord(
          "why [FILE]",
          "explain the computer's last move, or save a test that forbids it",
          this::why);
    }
    String kept = view.puzzle() == null ? "an unfinished game stays saved" : "progress is kept";
    if (networked && attended) {
      terminal.addWordAtAnyTime("quit", "leave; " + kept, rest -> terminal.stop());
    } else {
      terminal.addWord("quit", "leave; " + kept, rest -> terminal.stop());
    }
  }

  private void run(Word word, String refusal) {
    String reply = game.handle(new Intent.Run(word.command())) ? word.done() : refusal;
    if (!reply.isEmpty()) {
      terminal.notice(reply);
    }
  }

  private void resignToPeer(Word resign) {
    if (!attended) {
      // A script's input may end here, and the session ends by itself once the result is agreed.
      terminal.atEndOfInput(() -> {});
    }
    run(resign, resign.refusal());
  }

  private void why(String file) {
    if (refusesSecrets()) {
      return;
    }
    LastMove last =
        game.save().flatMap(save -> LastMove.of(save.header(), save.transcript())).orElse(null);
    if (last == null) {
      terminal.notice("No computer player has moved yet.");
    } else if (file.isEmpty()) {
      terminal.print(last.reasons(terminal.columns()));
      terminal.notice("To save a test that forbids this move: why odd.yaml");
    } else {
      try {
        terminal.notice(last.forbid(output(file), guard));
      } catch (Refusal | BadInput | InvalidPathException failure) {
        terminal.warn(String.valueOf(failure.getMessage()));
      }
    }
  }

  /** Says so if the hidden cards must stay hidden, as in a journey. */
  private boolean refusesSecrets() {
    if (!game.mayShowAll()) {
      terminal.notice("That would show hidden cards, which this game keeps until it is over.");
    }
    return !game.mayShowAll();
  }

  private void save(String typed) {
    if (refusesSecrets()) {
      return;
    }
    Save save = game.save().orElse(null);
    if (save == null || typed.isEmpty()) {
      terminal.notice(
          save == null ? "This game can't be saved." : "Name the file, as in: save game.jsonl");
      return;
    }
    try {
      Path file = output(typed);
      if (file.toString().matches("(?i).*\\.ya?ml")) {
        guard.write(file, FileKind.POSITION, Positions.write(game.pack(), save.transcript()));
      } else {
        guard.save(file, save.header(), save.transcript());
      }
      terminal.notice("Saved to " + file + ".");
    } catch (Refusal refused) {
      Consumer<String> say = refused.getCause() == null ? terminal::notice : terminal::warn;
      say.accept(String.valueOf(refused.getMessage()));
    } catch (InvalidPathException failure) {
      terminal.warn(typed + " can't be a file's name: " + failure.getReason());
    }
  }

  /** The file that a word is to write, which {@code --force} may follow. */
  private Path output(String typed) {
    String name = typed.replaceFirst("\\s+--force$", "");
    guard.force(!name.equals(typed));
    return path(name);
  }

  /** Reads quotes and {@code ~/} as a shell would have. */
  private static Path path(String typed) {
    String name = typed.replaceFirst("^([\"'])(.+)\\1$", "$2");
    return name.startsWith("~/")
        ? Path.of(System.getProperty("user.home"), name.substring(2))
        : Path.of(name);
  }
}
