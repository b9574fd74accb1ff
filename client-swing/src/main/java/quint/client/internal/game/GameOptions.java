package quint.client.internal.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import quint.client.internal.sound.Scene;
import quint.client.internal.table.Sight;
import quint.engine.Transcript;
import quint.saves.SaveHeader;

/** How a {@link GameScreen} differs from the plainest one. Each method returns these options. */
public final class GameOptions {
  final List<Action> menu = new ArrayList<>();
  final List<Function<Transcript, Optional<Action>>> endings = new ArrayList<>();
  final List<Runnable> onClose = new ArrayList<>();
  boolean hints = true;
  boolean aid = true;
  boolean undo = true;
  boolean secret;
  boolean resignable = true;
  Sight sight = Sight.SIDE;
  Scene scene = Scene.GAME;
  Consumer<Transcript> onEnd = transcript -> {};

  Optional<Runnable> hint = Optional.empty();
  Optional<Runnable> resign = Optional.empty();
  Optional<Runnable> leave = Optional.empty();
  Optional<Supplier<SaveHeader>> header = Optional.empty();
  Optional<Coach> coach = Optional.empty();

  public GameOptions withoutHints() {
    hints = false;
    return this;
  }

  /** Leaves out each board's nearest winning row, whatever the setting says. */
  public GameOptions withoutAid() {
    aid = false;
    return this;
  }

  /** Replaces the expert's hint. */
  public GameOptions onHint(Runnable action) {
    hint = Optional.of(action);
    return this;
  }

  /** The match is then never rewound. Choices that it has not yet been sent can be taken back. */
  public GameOptions withoutUndo() {
    undo = false;
    return this;
  }

  /**
   * For a game against a peer: no hint or undo, and nothing that shows hidden cards until the end.
   */
  public GameOptions keepingSecrets() {
    secret = true;
    return withoutHints().withoutUndo();
  }

  public GameOptions sight(Sight shown) {
    sight = shown;
    return this;
  }

  public GameOptions music(Scene tunes) {
    scene = tunes;
    return this;
  }

  /** Says who is playing, which adds Save and the timeline to the menu. */
  public GameOptions savedAs(Supplier<SaveHeader> seats) {
    header = Optional.of(seats);
    return this;
  }

  public GameOptions menuItem(Action action) {
    menu.add(action);
    return this;
  }

  /** Adds a button to those that are offered when the game is over. Leave always comes last. */
  public GameOptions endButton(Action action) {
    return endButtonFor(finished -> Optional.of(action));
  }

  /** As {@link #endButton}, for a button that depends on how the game ended. */
  public GameOptions endButtonFor(Function<Transcript, Optional<Action>> offer) {
    endings.add(offer);
    return this;
  }

  /** Is told once the end has been shown. It may {@link GameScreen#offer} something of its own. */
  public GameOptions onEnd(Consumer<Transcript> action) {
    onEnd = action;
    return this;
  }

  /** Replaces resigning through the match. The player has already confirmed. */
  public GameOptions onResign(Runnable action) {
    resign = Optional.of(action);
    return this;
  }

  public GameOptions withoutResigning() {
    resignable = false;
    return this;
  }

  /** Replaces what Leave does, which is to close the screen. */
  public GameOptions onLeave(Runnable action) {
    leave = Optional.of(action);
    return this;
  }

  /** Adds something to do when the screen closes, for whatever reason. */
  public GameOptions onClose(Runnable action) {
    onClose.add(action);
    return this;
  }

  public GameOptions coachedBy(Coach guide) {
    coach = Optional.of(guide);
    return this;
  }
}
