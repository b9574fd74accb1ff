package quint.cli.internal.play;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import quint.ai.internal.Hint;
import quint.cli.internal.Seats;
import quint.cli.internal.inspect.LastMove;
import quint.effects.BadInput;
import quint.engine.Match;
import quint.engine.Refusal;
import quint.engine.Transcript;
import quint.engine.View;
import quint.saves.Positions;
import quint.saves.internal.FileKind;
import quint.saves.internal.OutputGuard;
import quint.saves.internal.Undo;

/** The words that a person can type during a game on this machine. */
final class GameWords {
  private final Terminal terminal;
  private final TerminalTable table;
  private final Match match;
  private final Setup setup;
  private final Undo undo;
  private final OutputGuard guard;

  GameWords(Terminal terminal, TerminalTable table, Match match, Setup setup) {
    this.terminal = terminal;
    this.table = table;
    this.match = match;
    this.setup = setup;
    this.guard = new OutputGuard(terminal::notice);
    this.undo = new Undo(setup.people());
  }

  void install() {
    terminal.word("hint", "ask what the expert would do with your cards", rest -> hint());
    terminal.word(
        "undo", "take back your last answer", rest -> rewind(undo::undo, "Undone.", "undo"));
    terminal.word("redo", "give it again", rest -> rewind(undo::redo, "Redone.", "redo"));
    terminal.word("save FILE", "save the game; as a position if FILE ends in .yaml", this::save);
    terminal.word(
        "why [FILE]",
        "explain the computer's last move, or save a test that forbids it",
        this::why);
    terminal.word("resign", "give up this game", rest -> resign());
    terminal.word(
        "quit", "leave; quint play --continue brings the game back", rest -> terminal.stop());
  }

  private void hint() {
    Optional<View> view = table.asking();
    if (view.isEmpty()) {
      terminal.notice("There is no move to give a hint for just now.");
      return;
    }
    Hint hint = Hint.of(view.get(), Seats.narrator(setup.header()));
    terminal.notice(
        "Hint: answer " + (hint.answer() + 1) + ". " + hint.move().text() + ". " + hint.why());
  }

  private void why(String file) {
    LastMove last = LastMove.of(setup.header(), match.transcript()).orElse(null);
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

  private void rewind(Function<Transcript, Optional<Transcript>> step, String done, String verb) {
    Optional<Transcript> to = step.apply(match.transcript());
    terminal.notice(to.isPresent() ? done : "There is nothing to " + verb + ".");
    to.ifPresent(match::rewind);
  }

  private void resign() {
    table
        .asking()
        .ifPresentOrElse(
            view -> match.resign(view.player()),
            () -> terminal.notice("You can resign when it is your move."));
  }

  private void save(String typed) {
    if (typed.isEmpty()) {
      terminal.notice("Name the file, as in: save game.jsonl");
      return;
    }
    try {
      Path file = output(typed);
      if (file.toString().matches("(?i).*\\.ya?ml")) {
        guard.write(
            file, FileKind.POSITION, Positions.write(setup.header().pack(), match.transcript()));
      } else {
        guard.save(file, setup.header(), match.transcript());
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
