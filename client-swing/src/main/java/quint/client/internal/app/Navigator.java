package quint.client.internal.app;

import java.nio.file.Path;
import java.util.function.Consumer;
import quint.ai.Computer;
import quint.effects.Pack;
import quint.engine.Transcript;
import quint.presenter.internal.Lineup;
import quint.presenter.internal.LocalGame;
import quint.saves.Save;
import quint.saves.internal.GameFile;
import quint.studio.internal.inspect.Inspection;

/**
 * Every way from one part of the window to another. Screens ask for these instead of making each
 * other, so that their packages don't depend on one another. A screen opens over the present one,
 * which comes back afterwards, unless the method says otherwise.
 */
public interface Navigator {
  /** Plays a game directly over the title. */
  void play(LocalGame game);

  /** Plays a game over the present screen. */
  void playOn(LocalGame game);

  /** Asks for the seats, then plays on from a moment of a game. */
  void branch(Pack pack, Lineup players, Transcript from);

  /** Teaches the pack with this name or path, directly over the title. */
  void tutorial(String pack);

  /** Reads a save or a position, and opens it on the screen that suits it. */
  void open(Path file);

  /** As {@link #open(Path)}, for a file that has been read. */
  void open(GameFile file);

  /** Plays the position on the clipboard. */
  void pastePosition();

  void load();

  /** Shows how to play, or with {@code gallery} every card. */
  void rules(Pack pack, boolean gallery);

  /** Opens a file on the timeline. It may be damaged, or an unfinished network game. */
  void timeline(GameFile file);

  /** Opens a game that is being played on the timeline, at its last event. */
  void timeline(Save game);

  void review(Save finished);

  /**
   * Opens the inspector on a position's first decision. {@code kept} is told the computer that was
   * asked last.
   */
  void explain(Pack pack, Transcript position, Computer computer, Consumer<Computer> kept);

  /** Opens the table editor on the table that a game's last turn began with. */
  default void editor(Pack pack, Transcript game) {
    editor(pack, game, Inspection.STAND_IN);
  }

  /** The same, with the computer that is to explain and play that table. */
  void editor(Pack pack, Transcript game, Computer computer);

  /** Opens the start of a journey, directly over the title. */
  void journey();

  void puzzles();

  /** Opens the screen for hosting or joining. */
  void lan();

  /** Starts the booth mode with the pack that was last played. */
  void expo();
}
